"""One decision: an ask with all that it forces, or the choice between dogs."""

from engine.contract import Card, Move, Outcome, Seat
from engine.diggity.pieces import Clues, DiggityState, Rules, matches, scores, waiting
from engine.piles import Piles


class Turn(Piles):
    def __init__(self, rules: Rules, state: DiggityState) -> None:
        super().__init__(state)
        self.rules, self.box = rules, rules.box
        self.dogs = state.dogs
        self.clues = list(state.clues)
        self.tugs = state.tugs
        self.choosing = False

    def play(self, move: Move) -> DiggityState:
        if move.what == "adopt":
            self._adopt(move.choices[0])
        else:
            self._ask(int(move.choices[0]), move.choices[1])
        if self._adopting_is_over() or (self.turns >= self.box.most_turns and not self.choosing):
            adopted = scores(self.dogs, len(self.hands))
            self.outcome = Outcome(tuple(seat for seat, dogs in enumerate(adopted) if dogs == max(adopted)))
        return DiggityState(*self.common_state(), self.dogs, tuple(self.clues), self.tugs, self.choosing)

    def draw(self, seat: Seat) -> Card | None:
        if card := super().draw(seat):
            self.tugs = 0
            self.clues[seat] = Clues(self.clues[seat].taken, (*self.clues[seat].unseen, ()))
        return card

    def _ask(self, other: Seat, item: Card) -> None:
        me = self.turn
        self.turns += 1
        if item in self.hands[other]:
            self._hand_over(other, item)
        else:
            self.announce("refused" if self.deck or self.discards else "refused-no-draw", me, str(other), item)
            self.clues[other] = self.clues[other].after_refusing(item)
            self.draw(me)
        found = matches(self.dogs, self.hands[me])
        if len(found) > 1:
            self.choosing = True
            self.announce("choosing", me)
        elif found:
            self._adopt(found[0].name)
        else:
            self.turn = (me + 1) % len(self.hands)

    def _hand_over(self, other: Seat, item: Card) -> None:
        me = self.turn
        self._give_up(other, item)
        self.hands[me].append(item)
        self.clues[me] = Clues(tuple(sorted((*self.clues[me].taken, item))), self.clues[me].unseen)
        self.announce("given", me, str(other), item)
        self.whisper("gave", other, item)
        self.tugs += 1
        self._fill_empty_hands()
        if self.tugs >= self.box.tug_of_war and (self.deck or self.discards):
            self.announce("tug-of-war", me)
            self.draw(me)

    def _adopt(self, name: str) -> None:
        dog = next(dog for dog in self.dogs if dog.name == name)
        for item in dog.wishes:
            self._give_up(self.turn, item)
        self.discard(*dog.wishes)
        self.dogs = tuple(dog._replace(home=self.turn) if other is dog else other for other in self.dogs)
        self.tugs = 0
        self.announce("adopted", self.turn, name)
        if not self._adopting_is_over():
            self._fill_empty_hands()

    def _adopting_is_over(self) -> bool:
        return not waiting(self.dogs) or self.rules.is_enough(max(scores(self.dogs, len(self.hands))))

    def _give_up(self, seat: Seat, item: Card) -> None:
        self.hands[seat].remove(item)
        self.clues[seat] = self.clues[seat].after_losing(item)

    def _fill_empty_hands(self) -> None:
        for step in range(len(self.hands)):
            seat = (self.turn + step) % len(self.hands)
            if not self.hands[seat] and (self.deck or self.discards):
                self.announce("empty-handed", seat)
                self.draw(seat)
