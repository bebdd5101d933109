"""Every game and set of rules that the shared suites cover. A new game or preset is picked up by itself."""

from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from engine.games import GAMES
from engine.mascotas.blanks import SLOTS
from engine.mascotas.game import Mascotas
from tests.tiny_game.registering import tiny_game
from tests.tiny_game.rules import Fetch

SETUPS = {
    f"{name}-{preset}": game.from_box(switches)
    for name, game in GAMES.items()
    for preset, switches in game.ways_to_play().items()
}
SETUPS |= {
    f"mascotas-{'+'.join(first)}-{'+'.join(second)}": Mascotas.from_box(
        [*SLOTS, "tornado"], {"blank1": first, "blank2": second}
    )
    for first, second in [
        (("take-care", "again"), ("clear-states",)),
        (("peek-target", "reverse"), ("peek-hand", "skip")),
        (("redraw", "again"), ("skip", "again")),
    ]
}
every_setup = pytest.mark.parametrize("game", SETUPS.values(), ids=SETUPS)
every_game = pytest.mark.parametrize("name", GAMES)
TINY = "the-tiny-game"


@contextmanager
def set_up(name):
    """One of `SETUPS`, or the tiny game, which is registered meanwhile."""
    if name == TINY:
        with tiny_game():
            yield Fetch.from_box(Fetch.presets["standard"])
    else:
        yield SETUPS[name]


def table_sizes(game):
    return sorted({game.seats[0], game.nearest_size(3), game.nearest_size(4), game.seats[-1]})


def as_many_as_fit(name, *people):
    return people[: GAMES[name].nearest_size(len(people))]


def computers_beside_two(name):
    """One, unless the game has no third seat."""
    return GAMES[name].nearest_size(3) - 2


def random_play(game, seats, seed):
    """Yields (state, move, next state, events) until the game ends, at the nearest size that it allows."""
    state, dice = game.start(game.nearest_size(seats), f"seed-{seed}"), Random(seed)
    while state.outcome is None:
        move = dice.choice(game.moves(game.view(state, state.turn)))
        after, events = game.apply(state, move)
        yield state, move, after, events
        state = after


def all_cards(game, state):
    on_pets = [
        card
        for pet in getattr(state, "pets", ())
        for card in (*pet.states, *(game.rules.care_card(pet.name, care) for care in pet.cares))
    ]
    return sorted([*state.deck, *state.discards, *on_pets, *(card for hand in state.hands for card in hand)])


def disguised(state, viewer, dice):
    """The same state with everything that the viewer may not know dealt again."""
    others = [seat for seat in range(len(state.hands)) if seat != viewer]
    pool = [*state.deck, *(card for seat in others for card in state.hands[seat])]
    dice.shuffle(pool)
    hands = [
        tuple(sorted(pool.pop() for _ in hand)) if seat in others else hand for seat, hand in enumerate(state.hands)
    ]
    state = replace(state, hands=tuple(hands), deck=tuple(pool), seed=f"other-{dice.random()}")
    if not hasattr(state, "targets"):
        return state
    unseen = [target.pet for target in (*state.targets, *state.spare) if viewer not in target.seen_by]
    dice.shuffle(unseen)

    def dealt_again(targets):
        return tuple(target if viewer in target.seen_by else target._replace(pet=unseen.pop()) for target in targets)

    return replace(state, targets=dealt_again(state.targets), spare=dealt_again(state.spare))
