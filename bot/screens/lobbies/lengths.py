"""How long a game is likely to take, in words."""

from bot.screens.times import roughly
from bot.screens.words import Words
from bot.services.lobbies.lengths import Estimate


def length_line(words: Words, estimate: Estimate) -> str:
    time = roughly(words, estimate.usual)
    if estimate.with_plans is None:
        return words("length-sitting", time=time, players=estimate.players)
    planned = roughly(words, estimate.with_plans)
    return words("length-slow", time=time, players=estimate.players, looks=estimate.looks_a_day, planned=planned)


def brief_length_line(words: Words, estimate: Estimate) -> str:
    """For someone who has just read what the estimate assumes."""
    if estimate.with_plans is None:
        return length_line(words, estimate)
    time, planned = roughly(words, estimate.usual), roughly(words, estimate.with_plans)
    return words("length-slow-brief", time=time, players=estimate.players, planned=planned)
