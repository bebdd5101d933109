"""A position with the targets and cards that one seat has not seen dealt afresh."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from engine.chance import dice, shuffled
from engine.contract import Event
from engine.mascotas.hard.encoding import PETS
from engine.mascotas.hard.sampling import Sampler
from engine.mascotas.pieces import MascotasState, MascotasView, Rules


def redealt(
    rules: Rules, state: MascotasState, view: MascotasView, history: Sequence[Event], seed: str
) -> MascotasState:
    """The new deal fits how the rivals have played, as the seat's own guesses would."""
    deal, seats = Sampler(rules, view, history, dice(seed, "redeal")).deal(), len(state.hands)
    deck = Counter(chain(state.deck, *state.hands)) - Counter(chain(*deal.hands))
    cards = (*state.targets, *state.spare)
    targets = tuple(card._replace(pet=PETS[pet]) for card, pet in zip(cards, deal.targets, strict=True))
    return replace(
        state,
        seed=seed,
        hands=tuple(tuple(sorted(hand)) for hand in deal.hands),
        deck=shuffled(sorted(deck.elements()), seed, "redeal"),
        targets=targets[:seats],
        spare=targets[seats:],
    )
