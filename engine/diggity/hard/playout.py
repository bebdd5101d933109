"""A guessed deal played forward on integers, with every seat asking for what its nearest dogs lack."""

from collections.abc import Sequence

from engine.contract import Move, Seat
from engine.diggity.hard import evaluation
from engine.diggity.hard.encoding import COUNT_MASK, ONE, kinds, packed, summarise, unpacked
from engine.diggity.hard.sampling import Deal
from engine.diggity.pieces import DiggityView, Rules, scores, waiting

ROUNDS = 2


class Playouts:
    """What all the playouts for one decision start from."""

    def __init__(self, rules: Rules, view: DiggityView, weights: Sequence[float], rounds: int = ROUNDS) -> None:
        self.me, self.tugs, self.tug_of_war = view.me, view.tugs, rules.box.tug_of_war
        self.wishes = {dog.name: packed(dog.wishes) for dog in waiting(view.dogs)}
        self.waiting = tuple(self.wishes.values())
        self.scores, self.discards = scores(view.dogs, len(view.hands)), packed(view.discards)
        self.shown = [packed(clues.taken) for clues in view.clues]
        self.weights, self.dogs_to_win, self.rounds = weights, rules.dogs_to_win, rounds

    def run(self, deal: Deal, move: Move) -> float:
        """The seat's expected share of the win."""
        playout = Playout(self, deal)
        if move.what == "adopt":
            playout.adopt(self.me, self.wishes[move.choices[0]])
            goes_again = True
        else:
            goes_again = playout.ask(self.me, int(move.choices[0]), ONE[move.choices[1]])
        if goes_again:
            playout.own_turn()
        playout.rivals_turns()
        for _ in range(self.rounds - 1):
            playout.own_turn()
            playout.rivals_turns()
        share = evaluation.settled_share(self.me, playout.waiting, playout.scores)
        if share is None:
            return evaluation.expected_share(self.weights, playout.features())
        return share


class Playout:
    """`shown` is the part of each hand that everyone has seen it take."""

    def __init__(self, start: Playouts, deal: Deal) -> None:
        self.me, self.tugs, self.tug_of_war = start.me, start.tugs, start.tug_of_war
        self.waiting, self.discards, self.dogs_to_win = start.waiting, start.discards, start.dogs_to_win
        self.scores, self.shown = start.scores.copy(), start.shown.copy()
        self.hands, self.deck = deal.hands.copy(), deal.deck.copy()
        self.seats, self.last_roll = len(deal.hands), deal.seed

    def features(self) -> dict[str, float]:
        tugs_left = self.tug_of_war - self.tugs
        return evaluation.features(self.me, self.waiting, self.scores, self.hands, self.shown, tugs_left)

    def own_turn(self) -> None:
        while self.waiting:
            other, item = self._informed_ask()
            if not self.ask(self.me, other, item):
                break

    def rivals_turns(self, first: int = 1) -> None:
        """Play up to the seat's own turn, beginning with the rival who sits `first` places after it."""
        for step in range(first, self.seats):
            seat = (self.me + step) % self.seats
            while self.waiting:
                other, item = self._random_ask(seat, summarise(self.waiting, kinds(self.hands[seat])).wanted)
                if not self.ask(seat, other, item):
                    break

    def ask(self, seat: Seat, other: Seat, item: int) -> bool:
        """Whether it ends in an adoption, and so in another turn."""
        hands, shown, any_copy = self.hands, self.shown, item * COUNT_MASK
        if hands[other] & any_copy:
            hands[other] -= item
            hands[seat] += item
            if shown[other] & any_copy:
                shown[other] -= item
            shown[seat] += item
            self.tugs += 1
            if not hands[other]:
                self._draw(other)
            if self.tugs >= self.tug_of_war:
                self._draw(seat)
        else:
            self._draw(seat)
        if matched := summarise(self.waiting, kinds(hands[seat])).matched:
            self.adopt(seat, matched[0])
            return True
        return False

    def adopt(self, seat: Seat, wishes: int) -> None:
        place = self.waiting.index(wishes)
        self.waiting = self.waiting[:place] + self.waiting[place + 1 :]
        self.hands[seat] -= wishes
        self.shown[seat] -= kinds(self.shown[seat]) & wishes
        self.discards += wishes
        self.scores[seat] += 1
        if self.scores[seat] == self.dogs_to_win:
            self.waiting = ()  # No more can be adopted, which ends the playout on this score.
        self.tugs = 0
        if not self.hands[seat]:
            self._draw(seat)

    def _informed_ask(self) -> tuple[Seat, int]:
        """The seat's own later asks go by what is shown. Looking at the guessed hands would flatter it."""
        wanted = summarise(self.waiting, kinds(self.hands[self.me])).wanted
        blind_ask = self._random_ask(self.me, wanted)  # Rolled even if unused, so each move meets the same later rolls.
        for step in range(1, self.seats):
            other = (self.me + step) % self.seats
            if shown := self.shown[other]:
                for item in wanted:
                    if shown & item * COUNT_MASK:
                        return other, item
        return blind_ask

    def _random_ask(self, seat: Seat, wanted: tuple[int, ...]) -> tuple[Seat, int]:
        """Any other seat and any wanted item, as `easy` asks. One roll picks both."""
        roll = self._roll()
        places_on = 1 + (roll >> 8) % (self.seats - 1)
        return (seat + places_on) % self.seats, wanted[roll % len(wanted)]

    def _draw(self, seat: Seat) -> None:
        if not self.deck:
            self.deck = unpacked(self.discards)
            self.deck.sort(key=lambda _: self._roll())
            self.discards = 0
            if not self.deck:
                return
        self.hands[seat] += self.deck.pop()
        self.tugs = 0

    def _roll(self) -> int:
        """The minimal standard generator. Seeding a `Random` would cost as much as a whole playout."""
        self.last_roll = (self.last_roll + 1) * 48271 % 2147483647
        return self.last_roll
