"""Ends a running game in one transaction, with the result that a test wants and a log that replays."""

from random import Random

from bot.services.tables import referee
from bot.services.tables.match import load
from engine.chance import computers_dice

TRIES = 200


def finish(tx, table_id, winners, seed):
    """`winners` is a set of seats, which is empty for a draw, or None for any result."""
    table, match = load(tx, table_id)
    assert table.status == "playing"
    run = referee.Run(tx, match)
    for move in line_to(winners, match, Random(seed)):
        run.make(move, "person" if match.player.user_id else "computer")
    run.carry_on()
    run.commit()
    assert table.status == "finished", "A game that is on hold cannot finish."


def line_to(winners, match, dice):
    """The moves from here to such an end."""
    for _ in range(TRIES):
        state, line = match.state, []
        while state.outcome is None:
            move, state = _step(winners, match, state, match.table.moves + len(line), dice)
            line.append(move)
        if _suits(winners, state):
            return line
    raise AssertionError(f"Found no way to end table {match.table.id} with seats {winners} as its winners.")


def _step(winners, match, state, moves_made, dice):
    """Those who may win play well and the rest at random, and no person ends the game wrongly if they can help it."""
    game, view = match.game, match.game.view(state, state.turn)
    is_computer = match.table.players[state.turn].user_id is None
    if is_computer:
        move = game.easy(view, computers_dice(match.secrets.seed, moves_made))
    elif winners is None or state.turn in winners:
        move = game.easy(view, dice)
    else:
        move = dice.choice(game.moves(view))
    after, _ = game.apply(state, move)
    if is_computer or _suits(winners, after):
        return move, after
    for other in game.moves(view):
        instead, _ = game.apply(state, other)
        if _suits(winners, instead):
            return other, instead
    return move, after


def _suits(winners, state):
    return winners is None or state.outcome is None or set(state.outcome.winners) == winners
