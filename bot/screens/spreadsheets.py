"""What a person's spreadsheet expects of a CSV file."""

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol


def decimal_mark(discord_locale: str) -> str:
    """Where this is a comma, Excel expects semicolons between cells."""
    try:
        return get_decimal_symbol(Locale.parse(discord_locale, sep="-"))
    except (UnknownLocaleError, ValueError):
        return "."
