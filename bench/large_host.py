"""Starts the bot as it runs on a machine with cores for every worker."""

import os
import sys

from bot.cli import main
from bot.runtime.workers import MOST_WORKERS


def run():
    os.cpu_count = lambda: MOST_WORKERS + 1
    sys.modules["__main__"].__spec__ = __spec__  # Workers import the main module, and `pawlor` brings `bot.cli`.
    return main()
