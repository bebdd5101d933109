"""What someone is called once they have deleted their data."""

from collections.abc import Iterable

from bot.screens.names import told_apart
from bot.screens.words import Words


def former_player(words: Words, entrant: int = 0) -> str:
    """In a tournament and at its tables, with their number among its entrants."""
    return words("player-forgotten") + (f" ({entrant})" if entrant else "")


def former_players(words: Words, stand_ins: Iterable[int]) -> dict[int, str]:
    """For a list that may have the same people more than once: by the numbers that took the place of their ids."""
    distinct = [*dict.fromkeys(stand_ins)]
    return dict(zip(distinct, told_apart([former_player(words)] * len(distinct)), strict=True))
