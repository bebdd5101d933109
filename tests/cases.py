"""Finished games to review, played by computers."""

from engine.chance import derived, dice
from engine.contract import visible_to
from engine.games import save_rules
from engine.players import PLAYERS
from engine.review import Case

SLIPS = 0.25


def casual(game, view, history, chance):
    """Stands in for a person: it plays as `easy` does, but now and then at random."""
    return chance.choice(game.moves(view)) if chance.random() < SLIPS else game.easy(view, chance)


def played(game, seats, seed, seat=0, player=casual, rival=PLAYERS["easy"]):
    opening, chance = game.start(seats, derived(seed, "deal")), dice(seed, "players")
    state, moves, own, happened = opening, [], set(), []
    while state.outcome is None:
        view, history = game.view(state, state.turn), visible_to(state.turn, happened)
        if state.turn == seat:
            own.add(len(moves))
        moves.append((player if state.turn == seat else rival)(game, view, history, chance))
        state, events = game.apply(state, moves[-1])
        happened += events
    return Case(game.name, save_rules(game), opening, tuple(moves), seat, frozenset(own))


def history_before(case, steps, number):
    return [*case.heard, *(event for step in steps[:number] for event in visible_to(case.seat, step.events))]
