"""A tie-break in words."""

from collections.abc import Iterator
from itertools import groupby

from bot.screens.tournaments.naming import names, points_counted, round_name
from bot.screens.words import Words
from bot.services.tournaments import ties
from bot.services.tournaments.board import Board
from bot.services.tournaments.ties import Tie


def tie_told(words: Words, board: Board, tie: Tie, reader: int | None = None) -> str:
    tournament = board.tournament
    upper, lower = names(words, tournament, (tie.upper, tie.lower))
    reached, _ = board.runs.get(tie.lower, (0, False))
    return words(
        f"tie-{tie.level}",
        upper=upper,
        lower=lower,
        you={tie.upper: "upper", tie.lower: "lower"}.get(-1 if reader is None else reader, "no"),
        points=points_counted(words, tie.points),
        stage=round_name(words, tournament, reached),
        why=words(f"tie-why-{tie.broken_by}"),
    )


def cut_told(words: Words, board: Board) -> str:
    """Nothing, if points alone decided who made it."""
    tie = ties.at_the_cut(board)
    return tie_told(words, board, tie) if tie else ""


def medals_explained(words: Words, board: Board) -> Iterator[str]:
    """A final's losers are nearly always level, so one line does for them all."""
    found = [tie for tie in ties.in_standings(board) if tie.upper in board.medallists]
    for run, group in groupby(found, key=lambda tie: board.runs.get(tie.upper)):
        level = [*group]
        if run is None or len(level) == 1:
            yield from (tie_told(words, board, tie) for tie in level)
            continue
        players = dict.fromkeys(player for tie in level for player in (tie.upper, tie.lower))
        named = words.listing(names(words, board.tournament, players))
        stage = round_name(words, board.tournament, run[0])
        yield words("tie-several", names=named, stage=stage, by=level[0].broken_by.value)


def place_explained(words: Words, board: Board, player: int) -> str:
    """For an entrant's DMs: the tie-break that cost them most, or else one that they won."""
    found = ties.of_player(board, player)
    lost = [tie for tie in found if tie.lower == player]
    return tie_told(words, board, (lost or found)[0], player) if found else ""
