"""CSV files that open rightly in a spreadsheet, wherever its owner lives."""

import csv
from collections.abc import Iterable, Sequence
from fractions import Fraction
from io import StringIO

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol

from bot.screens.parts import Upload

Cell = str | int | Fraction


def decimal_mark(discord_locale: str) -> str:
    """Where this is a comma, Excel expects semicolons between cells."""
    try:
        return get_decimal_symbol(Locale.parse(discord_locale, sep="-"))
    except (UnknownLocaleError, ValueError):
        return "."


def _cell(value: Cell, *, decimal_comma: bool) -> str:
    if isinstance(value, Fraction):
        return f"{round(float(value), 3):g}".replace(".", "," if decimal_comma else ".")
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@＝＋－＠")) else str(value)


def sheet(name: str, header: str, rows: Iterable[Sequence[Cell]], locale: str) -> Upload:
    text, semicolons = StringIO(), decimal_mark(locale) == ","  # Where Excel expects those, it splits on semicolons.
    # Text is always quoted, so that no separator in a name can start a new cell, whichever one Excel splits on.
    writer = csv.writer(text, delimiter=";" if semicolons else ",", quoting=csv.QUOTE_ALL)
    writer.writerow(header.split(", "))
    writer.writerows([_cell(value, decimal_comma=semicolons) for value in row] for row in rows)
    return Upload(name, text.getvalue().encode("utf-8-sig"))
