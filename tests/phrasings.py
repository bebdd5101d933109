"""The corpus in `bot/phrasings.toml`, and when and where it is taken to be typed."""

import tomllib
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

CORPUS = tomllib.loads((Path(__file__).parent / "bot" / "phrasings.toml").read_text("utf-8"))
MADRID = "Europe/Madrid"


def at(text, zone=MADRID):
    return datetime.fromisoformat(text if text.startswith("20") else f"2026-{text}").replace(tzinfo=ZoneInfo(zone))


NOW = at("03-02 12:00").timestamp()  # A Monday


def phrases(kind):
    return [(typed, meant) for meant, many in CORPUS[kind].items() for typed in many]
