"""What a tournament's people and rounds are called."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from bot.pictures.drawing import printable
from bot.pictures.faces import Face
from bot.screens.faces import people_faces
from bot.screens.former_players import former_player
from bot.screens.names import escaped
from bot.screens.words import Words
from bot.services.tournaments.board import Board
from db.tournament_facts import Tournament

LAST_ROUNDS = ("final", "semi-final", "quarter-final")


def title(words: Words, tournament: Tournament) -> str:
    return words("tournament-title", name=escaped(tournament.terms.name), number=str(tournament.id))


def plain_names(words: Words, tournament: Tournament) -> list[str]:
    """Every entrant's, for files and pictures."""
    return [name or former_player(words, number) for number, name in enumerate(tournament.names(), 1)]


def names(words: Words, tournament: Tournament, players: Iterable[int]) -> list[str]:
    known = plain_names(words, tournament)
    return [escaped(known[player]) for player in players]


def pictured(words: Words, board: Board, players: Sequence[int]) -> dict[int, tuple[Face, str]]:
    """The face of each, with their name if we can letter it."""
    tournament, known = board.tournament, plain_names(words, board.tournament)
    faces = people_faces([tournament.entrants[player].user_id for player in players], board.avatars)
    return {player: (face, printable(known[player], "")) for player, face in zip(players, faces, strict=True)}


def round_name(words: Words, tournament: Tournament, number: int) -> str:
    to_go = tournament.rounds - number
    if number > tournament.league_rounds and 0 <= to_go < len(LAST_ROUNDS):
        return words(f"round-{LAST_ROUNDS[to_go]}")
    return words("round-numbered", round=number)


def points_counted(words: Words, points: Fraction) -> str:
    return words("points-counted", points=words.decimal(points), count=float(points))
