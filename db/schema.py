"""Creates and migrates the database. `PRAGMA user_version` counts the migrations applied."""

from contextlib import closing
from importlib.resources import files
from pathlib import Path

from db.database import connect

MIGRATIONS = sorted((file for file in (files("db") / "migrations").iterdir()), key=lambda file: file.name)


def migrate(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(connect(path)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        db.execute("PRAGMA journal_mode = WAL")
        for number, file in enumerate(MIGRATIONS[version:], version + 1):
            db.executescript(f"BEGIN IMMEDIATE; {file.read_text('utf-8')}\nPRAGMA user_version = {number}; COMMIT;")
