"""Pawlor with the same deals in every run, so that a test does not pass or fail by the luck of the cards."""

from itertools import count

from bot import cli
from bot.services.tables import referee


def seeds():
    numbers = count()
    return lambda: f"{next(numbers):064x}"


def main():
    referee.new_seed = seeds()
    return cli.main()
