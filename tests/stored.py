"""Looks at a database from outside."""

import sqlite3
from contextlib import closing


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return "\n".join(db.iterdump())
