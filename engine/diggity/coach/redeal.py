"""A position with the cards that one seat has not seen dealt afresh."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.chance import dice
from engine.contract import Event, Hand
from engine.diggity.hard.encoding import unpacked
from engine.diggity.hard.sampling import NAMES, Sampler
from engine.diggity.pieces import Clues, DiggityState, DiggityView, Rules

TRIES = 50


def redealt(rules: Rules, state: DiggityState, view: DiggityView, history: Sequence[Event], seed: str) -> DiggityState:
    """The new deal fits every answer so far. If no guess does, those answers leave so few hands that they stay."""
    chance = dice(seed, "redeal")
    sampler = Sampler(rules, view, history, chance)
    for _ in range(TRIES):
        deal = sampler.deal()
        hands = tuple(tuple(sorted(NAMES[item] for item in unpacked(hand))) for hand in deal.hands)
        if all(_fits(hands[seat], view.clues[seat]) for seat in view.rivals):
            return replace(state, seed=seed, hands=hands, deck=tuple(NAMES[item] for item in deal.deck))
    return replace(state, seed=seed, deck=tuple(chance.sample(state.deck, len(state.deck))))


def _fits(hand: Hand, clues: Clues) -> bool:
    """An older card has every newer one's refusals too, so the choosiest item takes the first place that fits."""
    places = list(clues.unseen)
    hidden = (Counter(hand) - Counter(clues.taken)).elements()
    for item in sorted(hidden, key=lambda item: -sum(item in ruled_out for ruled_out in clues.unseen)):
        place = next((ruled_out for ruled_out in places if item not in ruled_out), None)
        if place is None:
            return False
        places.remove(place)
    return not places
