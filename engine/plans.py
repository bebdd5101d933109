"""Judges planned moves from the seat's own view, so that dropping a plan can give nothing away."""

from collections.abc import Iterable

from engine.contract import AnyGame, Move, View

MOST_STEPS = 3


def views_along(game: AnyGame, view: View, moves: Iterable[Move]) -> list[View]:
    """What the seat can count on before each planned move, and after the last."""
    views = [view]
    for move in moves:
        views.append(game.imagine(views[-1], move))
    return views


def first_stale(game: AnyGame, view: View, steps: Iterable[tuple[Move, str]]) -> int | None:
    """The first planned move that, as things stand, could not be played or would do something else."""
    for number, (move, effect) in enumerate(steps):
        if move not in game.moves(view) or (game.effect(view, move) != effect and not game.wins(view, move)):
            return number
        view = game.imagine(view, move)
    return None


def objection(game: AnyGame, view: View, move: Move, effect: str) -> str | None:
    """Why a planned move should not be played now."""
    legal = game.moves(view)
    if move not in legal:
        return "illegal"
    if game.wins(view, move):
        return None
    if any(game.wins(view, other) for other in legal):
        return "can-win"
    return None if game.effect(view, move) == effect else "changed"
