"""A tie-break in words."""

from bot.screens.tournaments.naming import names, round_name
from bot.screens.words import Words
from bot.services.tournaments import ties
from bot.services.tournaments.board import Board
from bot.services.tournaments.ties import Tie


def tie_told(words: Words, board: Board, tie: Tie, reader: int | None = None) -> str:
    tournament = board.tournament
    upper, lower = names(words, tournament, (tie.upper, tie.lower))
    reached, _ = board.runs.get(tie.upper, (0, False))
    return words(
        f"tie-{tie.level}",
        upper=upper,
        lower=lower,
        you={tie.upper: "upper", tie.lower: "lower"}.get(-1 if reader is None else reader, "no"),
        points=words("points-counted", points=words.decimal(tie.points), count=float(tie.points)),
        stage=round_name(words, tournament, reached),
        why=words(f"tie-why-{tie.broken_by}"),
    )


def cut_told(words: Words, board: Board) -> str:
    """Nothing, if points alone decided who made it."""
    tie = ties.at_the_cut(board)
    return tie_told(words, board, tie) if tie else ""


def place_explained(words: Words, board: Board, player: int) -> list[str]:
    """For an entrant's last DM, or the one that says that they have missed the cut."""
    found = ties.around(board, player)
    is_over = board.tournament.status == "finished"
    return [tie_told(words, board, tie, player) for tie in found if is_over or tie.level == "cut"]
