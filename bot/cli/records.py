"""The commands that read the database. They are safe beside a running bot."""

import json as jsonlib
from contextlib import closing

import rich
from rich.table import Table

from bot.settings import load_settings
from db.database import connect
from db.tables import Summary, summaries


def tables(*, json: bool = False) -> None:
    """List every table.

    Args:
        json: Print JSON for scripts.
    """
    path, found = load_settings().database, []
    if path.exists():
        with closing(connect(path, read_only=True)) as db:
            found = summaries(db)
    if json:
        print(
            jsonlib.dumps([{**row._asdict(), "waiting_for": row.waiting_for and str(row.waiting_for)} for row in found])
        )
    elif not found:
        print(f"There are no tables in {path} yet.")
    else:
        grid = Table(*(name.replace("_", " ") for name in Summary._fields), box=None)
        for row in found:
            grid.add_row(*("" if value is None else str(value) for value in row))
        rich.print(grid)
