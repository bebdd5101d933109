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
