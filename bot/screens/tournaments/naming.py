"""What a tournament's people and rounds are called."""

from collections.abc import Iterable

from bot.pictures.drawing import printable
from bot.screens.names import escaped
from bot.screens.words import Words
from db.tournament_facts import Tournament

LAST_ROUNDS = ("final", "semi-final", "quarter-final")


def title(words: Words, tournament: Tournament) -> str:
    return words("tournament-title", name=escaped(tournament.terms.name), number=str(tournament.id))


def names(words: Words, tournament: Tournament, players: Iterable[int]) -> list[str]:
    known = tournament.names()
    return [escaped(known[player] or words("player-forgotten")) for player in players]


def lettered(words: Words, entrants: Iterable[str]) -> list[str]:
    """Their names, for a picture."""
    return [printable(name, "") or words("entrant-number", number=n) for n, name in enumerate(entrants, 1)]


def round_name(words: Words, tournament: Tournament, number: int) -> str:
    to_go = tournament.rounds - number
    if number > tournament.league_rounds and 0 <= to_go < len(LAST_ROUNDS):
        return words(f"round-{LAST_ROUNDS[to_go]}")
    return words("round-numbered", round=number)
