"""A guessed deal played forward on integers, with every seat asking purposefully."""

from engine.contract import Move, Seat
from engine.diggity.deals import Deal
from engine.diggity.pieces import DiggityView, Rules, scores, waiting
from engine.diggity.prospects import chance
from engine.diggity.sketch import ITEMS, ONE, count, kinds, outlook, packed

ROUNDS = 2


class Opening:
    """What all the playouts for one decision start from."""

    def __init__(self, rules: Rules, view: DiggityView) -> None:
        self.me, self.tugs, self.tug_of_war = view.me, view.tugs, rules.box.tug_of_war
        self.wishes = {dog.name: packed(dog.wishes) for dog in waiting(view.dogs)}
        self.waiting = tuple(self.wishes.values())
        self.scores, self.discards = scores(view.dogs, len(view.hands)), packed(view.discards)
        self.shown = [packed(clues.taken) for clues in view.clues]

    def run(self, deal: Deal, move: Move) -> float:
        """The seat's expected share of the win."""
        playout = Playout(self, deal)
        if move.what == "adopt":
            playout.adopt(self.me, self.wishes[move.choices[0]])
        elif not playout.ask(self.me, int(move.choices[0]), ONE[move.choices[1]]):
            playout.rivals_play()
            return playout.carry_on(ROUNDS - 1)
        return playout.carry_on(ROUNDS)


class Playout:
    """`shown` is the part of each hand that everyone has seen it take."""

    def __init__(self, opening: Opening, deal: Deal) -> None:
        self.me, self.tugs, self.tug_of_war = opening.me, opening.tugs, opening.tug_of_war
        self.waiting, self.discards = opening.waiting, opening.discards
        self.scores, self.shown = opening.scores.copy(), opening.shown.copy()
        self.hands, self.deck, self.luck, self.seats = deal.hands.copy(), deal.deck.copy(), deal.luck, len(deal.hands)

    def carry_on(self, rounds: int) -> float:
        """Play on from the seat's own turn, and judge the table as a later one begins."""
        for _ in range(rounds):
            while self.waiting and self.ask(self.me, *self._informed_ask()):
                pass
            self.rivals_play()
        return chance(self.me, self.waiting, self.scores, self.hands, self.shown, self.tug_of_war - self.tugs)

    def rivals_play(self) -> None:
        seats = self.seats
        for step in range(1, seats):
            seat = (self.me + step) % seats
            while self.waiting:
                wanted, roll = outlook(self.waiting, kinds(self.hands[seat])).wanted, self._roll()
                if not self.ask(seat, (seat + 1 + (roll >> 8) % (seats - 1)) % seats, wanted[roll % len(wanted)]):
                    break

    def ask(self, seat: Seat, other: Seat, item: int) -> bool:
        """Whether it ends in an adoption, and so in another turn."""
        hands, shown = self.hands, self.shown
        if hands[other] & item * 63:
            hands[other] -= item
            hands[seat] += item
            shown[other] -= kinds(shown[other]) & item
            shown[seat] += item
            self.tugs += 1
            if not hands[other]:
                self._draw(other)
            if self.tugs >= self.tug_of_war:
                self._draw(seat)
        else:
            self._draw(seat)
        if matched := outlook(self.waiting, kinds(hands[seat])).matched:
            self.adopt(seat, matched[0])
        return bool(matched)

    def adopt(self, seat: Seat, wishes: int) -> None:
        place = self.waiting.index(wishes)
        self.waiting = self.waiting[:place] + self.waiting[place + 1 :]
        self.hands[seat] -= wishes
        self.shown[seat] -= kinds(self.shown[seat]) & wishes
        self.discards += wishes
        self.scores[seat] += 1
        self.tugs = 0
        if not self.hands[seat]:
            self._draw(seat)

    def _informed_ask(self) -> tuple[Seat, int]:
        """The seat's own later asks go by what is shown. Looking at the guessed hands would flatter it."""
        wanted, roll = outlook(self.waiting, kinds(self.hands[self.me])).wanted, self._roll()
        for step in range(1, self.seats):
            other = (self.me + step) % self.seats
            for item in wanted:
                if self.shown[other] & item * 63:
                    return other, item
        return (self.me + 1 + (roll >> 8) % (self.seats - 1)) % self.seats, wanted[roll % len(wanted)]

    def _draw(self, seat: Seat) -> None:
        if not self.deck:
            self.deck = [item for item in ITEMS for _ in range(count(self.discards, item))]
            self.deck.sort(key=lambda _: self._roll())
            self.discards = 0
        if self.deck:
            self.hands[seat] += self.deck.pop()
            self.tugs = 0

    def _roll(self) -> int:
        """The minimal standard generator. Seeding a `Random` would cost as much as a whole playout."""
        self.luck = (self.luck + 1) * 48271 % 2147483647
        return self.luck
