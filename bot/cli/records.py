"""Tables and their records. These commands are safe beside a running bot."""

import json as jsonlib
from pathlib import Path

import rich
from pydantic import ValidationError
from pydantic_core import from_json
from rich.table import Table

from bot.cli.storage import reading
from bot.runtime.refusal import RefusalError
from bot.screens.refusals import refusal_screen
from bot.screens.words import DEFAULT_LANGUAGE, words_in
from bot.services.tables import replays
from bot.settings import SetupError, load_settings
from db.database import UnreadableError
from db.tables import Summary, summaries
from engine import record as records
from engine.record import Record, RecordError
from seeds.text import decode

LARGEST_RECORD = 2_000_000


def tables(*, json: bool = False) -> None:
    """List every table.

    Args:
        json: Print JSON for scripts.
    """
    path, found = load_settings().database, []
    if path.exists():
        with reading(path) as tx:
            found = summaries(tx.db)
    if json:
        print(jsonlib.dumps([_for_scripts(row) for row in found]))
    elif not path.exists():
        print(f"There are no tables: {path} does not exist yet.")
    elif not found:
        print(f"There are no tables in {path} yet.")
    else:
        grid = Table(*(name.replace("_", " ") for name in Summary._fields), box=None)
        for row in found:
            grid.add_row(*("" if value is None else str(value) for value in row))
        rich.print(grid)


def _for_scripts(row: Summary) -> dict[str, object]:
    """A user's id is text, because it is too large for some readers' numbers."""
    return {**row._asdict(), "waiting_for": str(row.waiting_for) if row.waiting_for else None}


def export(table: int, /) -> None:
    """Print the record of a game that has ended.

    Args:
        table: Its id, from `pawlor tables`.
    """
    if not 0 < table < 2**63:
        raise SetupError(f"There is no table {table}. `pawlor tables` lists them.")
    with reading(load_settings().database) as tx:
        try:
            record = replays.record(tx, None, table)
        except UnreadableError:
            raise SetupError(f"Table {table} cannot be read. `pawlor check` examines the whole database.") from None
        except RefusalError as refusal:
            if refusal.reason == "no-such-table":
                raise SetupError(f"There is no table {table}. `pawlor tables` lists them.") from None
            raise SetupError(refusal_screen(words_in(DEFAULT_LANGUAGE), refusal).content) from None
    print(jsonlib.dumps(record.model_dump(), indent=1))


def verify(file: Path, /) -> None:
    """Replay a game's record, and print the two hashes to compare with the channel's.

    Args:
        file: A record, from the Record button or `pawlor export`.
    """
    try:
        record = _read(file)
        records.verify(record)
    except RecordError as error:
        raise SetupError(f"{file} does not verify. {error}") from None
    print(f"Verified: all {len(record.moves)} moves are legal, and table {record.table} {_result(record)}.")
    game = records.game_of(record)
    if game.rules.box != game.from_box(()).rules.box:
        print("Its card set differs from the one in this release.")
    print("Compare these with the channel's:\nDeal:  {}\nMoves: {}".format(*record.hashes()))


def _result(record: Record) -> str:
    if record.status == "cancelled":
        return "was ended early"
    if not record.winners:
        return "was a draw"
    return "was won by " + " and ".join(f"seat {seat} ({record.players[seat]!r})" for seat in record.winners)


def _read(file: Path) -> Record:
    try:
        with file.open("rb") as opened:
            data = opened.read(LARGEST_RECORD + 1)
        if len(data) > LARGEST_RECORD:
            raise RecordError("It is over 2 MB, far more than any record.")
        parsed = from_json(decode(data))
    except OSError as error:
        raise RecordError(f"It cannot be read: {error.strerror}.") from None
    except ValueError as error:
        raise RecordError(f"It is damaged, or is not JSON ({error}). Download it again.") from None
    if not isinstance(parsed, dict) or parsed.get("format") != "pawlor-record":
        raise RecordError("It is not a Pawlor record.")
    if parsed.get("version") != records.VERSION:
        raise RecordError(f"This release reads records of version {records.VERSION} only. Try a newer Pawlor.")
    try:
        return Record.model_validate(parsed)
    except ValidationError as error:
        problem = error.errors()[0]
        raise RecordError(f"It is damaged at {'.'.join(map(str, problem['loc']))}: {problem['msg']}.") from None
