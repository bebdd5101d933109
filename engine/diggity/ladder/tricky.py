"""`tricky` searches as `hard` does, but on recent clues alone, for one round, and with its eye on its own dogs."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine.contract import Event, Move, Seat
from engine.diggity.hard.encoding import EVERY_ITEM, ONE, kinds, packed, summarise, unpacked
from engine.diggity.hard.evaluation import FEATURES
from engine.diggity.hard.playout import Playouts
from engine.diggity.hard.sampling import SEEDS, Deal
from engine.diggity.ladder.memory import Impression, impressions
from engine.diggity.pieces import Clues, DiggityView, Rules, waiting
from engine.players import search

ASKS_REMEMBERED = 8
ROUNDS = 1
PLAYOUTS = 200
TRIES = 6  # At a hand that fits all that it remembers, before settling for the nearest.
# Its own rules of thumb, in log-odds, so that refitting `hard` does not move it.
HUNCHES = dict.fromkeys(FEATURES, 0.0) | {
    "lead over the best rival": 1.5,
    "my useful items": 0.4,
    "items that would bring me a match": 0.1,
    "rivals' useful items": -0.2,
}


def tricky_move(rules: Rules, view: DiggityView, history: Sequence[Event], moves: list[Move], dice: Random) -> Move:
    hands = impressions(view, history, ASKS_REMEMBERED)
    view = replace(view, clues=tuple(Clues(tuple(hand.taken), ()) for hand in hands))
    playouts = Playouts(rules, view, [HUNCHES[name] for name in FEATURES], ROUNDS)
    wanted = summarise(playouts.waiting, kinds(packed(view.hand))).wanted

    def is_tempting(move: Move) -> bool:
        """It has no patience for an ask that neither helps its nearest dogs nor is sure to get a card."""
        if move.what == "adopt":
            return True
        other, item = move.choices
        return ONE[item] in wanted or item in hands[int(other)].taken

    return search(list(filter(is_tempting, moves)), Guesser(rules, view, hands, dice).deal, playouts.run, PLAYOUTS)


class Guesser:
    """Samples deals that roughly fit its impressions."""

    def __init__(self, rules: Rules, view: DiggityView, hands: list[Impression], dice: Random) -> None:
        self.view, self.impressions, self.dice = view, hands, dice
        self.waiting = tuple(packed(dog.wishes) for dog in waiting(view.dogs))
        self.seen = [packed(hand.taken) for hand in hands]
        self.seen[view.me] = packed(view.hand)
        self.lacked = [packed(hand.lacked) for hand in hands]
        self.unseen = unpacked(EVERY_ITEM * rules.box.copies_per_item - packed(view.discards) - sum(self.seen))

    def deal(self) -> Deal:
        hands, deck = self.seen.copy(), self.unseen.copy()
        for seat in self.view.rivals:
            for card in self._hidden_cards(seat, deck):
                deck.remove(card)
                hands[seat] += card
        self.dice.shuffle(deck)
        return Deal(hands, deck, self.dice.randrange(SEEDS))

    def _hidden_cards(self, seat: Seat, deck: list[int]) -> list[int]:
        hidden = self.view.hand_sizes[seat] - len(self.impressions[seat].taken)
        guesses = [self.dice.sample(deck, hidden) for _ in range(TRIES)]
        return min(guesses, key=lambda cards: self._surprises(seat, kinds(self.seen[seat] + sum(cards))))

    def _surprises(self, seat: Seat, held: int) -> int:
        """How many things speak against the seat's holding these items."""
        surprises = (held & self.lacked[seat]).bit_count() + len(summarise(self.waiting, held).matched)
        if asked_for := self.impressions[seat].asked_for:
            item = ONE[asked_for]
            surprises += item not in summarise(self.waiting, held & ~item).wanted
        return surprises
