"""Looks at a database from outside."""

import sqlite3
from contextlib import closing


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA wal_autocheckpoint = 0")  # Only the bot's own connection may checkpoint.
        return db.execute(statement, values).fetchall()


def ruin_page(path, page):
    ((size,),) = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def ruin_moves(path):
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_schema WHERE name = 'moves'")
    ruin_page(path, page)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return "\n".join(db.iterdump())
