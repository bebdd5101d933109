"""One turn: the card, the win check, the draw, and any turns after it that need no decision."""

from engine.contract import Move, Outcome, Seat
from engine.mascotas.cards import result_of
from engine.mascotas.pieces import MascotasState, Rules, Target, pet_named, tornado_giver
from engine.piles import Piles


class Turn(Piles):
    def __init__(self, rules: Rules, state: MascotasState) -> None:
        super().__init__(state)
        self.rules, self.pets = rules, state.pets
        self.targets, self.spare = list(state.targets), state.spare
        self.direction, self.skips = state.direction, state.skips

    def play(self, move: Move) -> MascotasState:
        self.hands[self.turn].remove(move.what)
        self.turns += 1
        effect, self.pets, discarded = result_of(self.rules, self.pets, move)
        self.discard(*discarded)
        self.announce(effect, self.turn, move.what, *move.choices)
        self._swap(effect, move.choices)
        extras = () if effect == "discard" else self.rules.blanks.get(move.what, ())
        for extra in extras:
            self._carry_out(extra, move.choices)
        if "tense" not in self.rules.switches and self._pet_is_ready():
            self.outcome = Outcome((self.turn,))
        elif self.turns >= self.rules.box.most_turns:
            self.outcome = Outcome(())
        else:
            self._pass_on(again="again" in extras)
        return MascotasState(
            *self.common_state(), self.pets, tuple(self.targets), self.spare, self.direction, self.skips
        )

    def _carry_out(self, effect: str, choices: tuple[str, ...]) -> None:
        """A blank card's effects on the players. Those on the pets have already happened."""
        me = self.turn
        if effect == "peek-target":
            other = int(choices[0])
            self.targets[other] = self.targets[other].shown_to(me)
            self.whisper("saw-target", me, str(other), self.targets[other].pet)
        elif effect == "peek-hand":
            self.whisper("saw-hand", me, choices[0], *self.hands[int(choices[0])])
        elif effect == "skip":
            self.skips += 1
        elif effect == "reverse":
            self.direction = -self.direction
            self.announce("reversed", me)
        elif effect == "redraw":
            self.discard(*self.hands[me])
            self.hands[me] = []
            self.announce("redrew", me)

    def _swap(self, effect: str, choices: tuple[str, ...]) -> None:
        me, seats, targets = self.turn, len(self.hands), tuple(self.targets)
        if effect == "police":
            other = int(choices[0])
            self.hands[me], self.hands[other] = self.hands[other], self.hands[me]
            for seat in (me, other):
                self.whisper("new-hand", seat, *sorted(self.hands[seat]))
        elif effect == "shop":
            other = int(choices[0])
            self._hand_target(me, targets[other])
            self._hand_target(other, targets[me])
        elif effect == "spare":
            self._hand_target(me, self.spare[0])
            self.spare = (*self.spare[1:], targets[me])
        elif effect == "tornado":
            for seat in range(seats):
                self._hand_target(seat, targets[tornado_giver(seat, seats, self.direction, choices[0])])

    def _hand_target(self, seat: Seat, target: Target) -> None:
        self.targets[seat] = target.shown_to(seat)
        self.whisper("new-target", seat, target.pet)

    def _pass_on(self, *, again: bool) -> None:
        while True:
            self._refill()
            if again:
                self.announce("again", self.turn)
            else:
                self._next_seat()
            again = False
            if self._pet_is_ready():
                self.outcome = Outcome((self.turn,))
            if self.outcome or self.hands[self.turn]:
                return
            self.announce("empty-handed", self.turn)

    def _next_seat(self) -> None:
        while True:
            self.turn = (self.turn + self.direction) % len(self.hands)
            if not self.skips:
                return
            self.skips -= 1
            self.announce("skipped", self.turn)

    def _refill(self) -> None:
        for _ in range(self.rules.box.hand_size - len(self.hands[self.turn])):
            self.draw(self.turn)

    def _pet_is_ready(self) -> bool:
        return pet_named(self.pets, self.targets[self.turn].pet).ready
