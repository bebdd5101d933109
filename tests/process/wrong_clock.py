"""Pawlor with a system clock that is wrong by however many seconds the file `clock-error` says."""

from datetime import timedelta
from pathlib import Path

import discord

from bot import cli


def main():
    real, error = discord.utils.utcnow, Path("clock-error")
    discord.utils.utcnow = lambda: real() + timedelta(seconds=float(error.read_text() or 0) if error.exists() else 0)
    return cli.main()
