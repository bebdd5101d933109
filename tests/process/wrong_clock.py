"""Pawlor with a system clock that is wrong by however many seconds `set_clock` says.

Its `day` games take seconds too, so that reserves run out and are given back, and Events and the champion's role
wait less.
"""

from datetime import timedelta
from pathlib import Path

import discord

from bot import cli
from bot.delivery import showcase as delivery
from bot.services.community import showcase
from engine.clock import RESERVES, TURN_TIMES, Pace

WRONG_CLOCK = f"{__name__}:main"
ERROR_FILE = "clock-error"


def set_clock(folder, error):
    """For the bot that runs in that folder."""
    (folder / ERROR_FILE).write_text(str(error))


def main():
    real, error = discord.utils.utcnow, Path(ERROR_FILE)
    discord.utils.utcnow = lambda: real() + timedelta(seconds=float(error.read_text() or 0) if error.exists() else 0)
    TURN_TIMES[Pace.DAY], RESERVES[Pace.DAY] = 1, 1  # The bot is seldom up for longer.
    showcase.GATHERING, delivery.BETWEEN_TRIES = 0.1, 0.5
    return cli.main()
