"""Diggity Dogs behind the game contract."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from random import Random
from types import MappingProxyType
from typing import Self, get_args

from pydantic import TypeAdapter

from engine.contract import Blanks, Card, CommonState, Event, Game, Move, Seat, Viewer, common_view
from engine.diggity import ladder
from engine.diggity.coach import DiggityCoach
from engine.diggity.hard import hard_move
from engine.diggity.pieces import (
    DOGS_TO_WIN_SHORT,
    Clues,
    DiggityState,
    DiggityView,
    Dog,
    Rules,
    matches,
    scores,
    waiting,
)
from engine.diggity.turn import Turn
from engine.piles import deal
from seeds.boxes import DiggityBox, open_box
from seeds.boxes import Dog as DogName


class DiggityDogs(Game[Rules, DiggityState, DiggityView]):
    name = "diggity-dogs"
    seats = range(2, 5)
    switches = ("short", "memory")
    presets = MappingProxyType(
        {"standard": (), "short": ("short",), "memory": ("memory",), "short-memory": ("short", "memory")}
    )
    telling_switches = ("memory",)
    host_may_name_starter = True
    has_dialogue = True
    portrait_slots = get_args(DogName)
    rules_format = TypeAdapter(Rules)
    state_format = TypeAdapter(DiggityState)

    @classmethod
    def from_box(cls, switches: Collection[str], blanks: Blanks | None = None) -> Self:
        dogs_to_win = DOGS_TO_WIN_SHORT if "short" in switches else None
        return cls(Rules(open_box(cls.name, DiggityBox), dogs_to_win, from_memory="memory" in switches))

    @property
    def tests_memory(self) -> bool:
        return self.rules.from_memory

    def reminders(self, view: DiggityView, seat: Seat) -> Clues:
        """What we remember of that seat's hand on a person's behalf. Computers keep the view's own clues."""
        return Clues.unknown(view.hand_sizes[seat]) if self.tests_memory else view.clues[seat]

    def start(self, seats: int, seed: str) -> DiggityState:
        box = self.rules.box
        hands, deck = deal([*box.items] * box.copies_per_item, seats, box.hand_size, seed)
        return DiggityState(
            *CommonState.dealt(seed, hands, deck),
            dogs=tuple(Dog(name, wishes) for name, wishes in box.wishes.items()),
            clues=(Clues.unknown(box.hand_size),) * seats,
            tugs=0,
            choosing=False,
        )

    def view(self, state: DiggityState, viewer: Viewer) -> DiggityView:
        return DiggityView(*common_view(state, viewer), state.dogs, state.clues, state.tugs, state.choosing)

    def moves(self, view: DiggityView) -> list[Move]:
        if view.choosing and view.turn == view.seat:
            return [Move("adopt", (dog.name,)) for dog in matches(view.dogs, view.hand)]
        return list(_asks(tuple(view.rivals), self.rules.box.items))

    def effect(self, view: DiggityView, move: Move) -> str:
        if move.what == "adopt":
            return "adopt"
        needed = any(move.choices[1] in dog.lacking(view.hand) for dog in waiting(view.dogs))
        return "needed" if needed else "spare"

    def imagine(self, view: DiggityView, move: Move) -> DiggityView:
        return view

    def wins(self, view: DiggityView, move: Move) -> bool:
        """It goes by `reminders`, since a plan that stops for a sure win is one."""
        is_sure_to_get = move.what == "ask" and move.choices[1] in self.reminders(view, int(move.choices[0])).taken
        held = (*view.hand, move.choices[1]) if is_sure_to_get else view.hand
        adopted, left = scores(view.dogs, len(view.hands)), len(waiting(view.dogs))
        if matches(view.dogs, held):
            adopted[view.me] += 1
            left -= 1
        mine = adopted[view.me]
        return self.rules.is_enough(mine) or mine >= max(adopted[seat] for seat in view.rivals) + left

    def easy(self, view: DiggityView, dice: Random) -> Move:
        """The yardstick, which never changes. If every waiting dog is already matched, any item will do."""
        if view.choosing:
            return dice.choice(self.moves(view))
        gaps = [lacking for dog in waiting(view.dogs) if (lacking := dog.lacking(view.hand))]
        fewest = min(map(len, gaps), default=0)
        items = sorted({item for lacking in gaps if len(lacking) == fewest for item in lacking})
        return Move("ask", (str(dice.choice(view.rivals)), dice.choice(items or self.rules.box.items)))

    def hard(self, view: DiggityView, history: Sequence[Event], dice: Random) -> Move:
        return hard_move(self.rules, view, history, self.moves(view), dice)

    def gentle(self, view: DiggityView, dice: Random) -> Move:
        return ladder.gentle_move(view, self.moves(view), dice)

    def medium(self, view: DiggityView, history: Sequence[Event], dice: Random) -> Move:
        return ladder.medium_move(view, history, self.moves(view), dice)

    def tricky(self, view: DiggityView, history: Sequence[Event], dice: Random) -> Move:
        return ladder.tricky_move(self.rules, view, history, self.moves(view), dice)

    def points(self, state: DiggityState) -> list[int]:
        return scores(state.dogs, len(state.hands))

    def progress(self, view: DiggityView) -> int:
        """In wishes: those of the dogs that it leads or trails by, and those that it holds for the nearest dog."""
        adopted = scores(view.dogs, len(view.hands))
        lead = adopted[view.me] - max(adopted[seat] for seat in view.rivals)
        held = max((len(dog.wishes) - len(dog.lacking(view.hand)) for dog in waiting(view.dogs)), default=0)
        return lead * max(len(dog.wishes) for dog in view.dogs) + held

    def coach(self) -> DiggityCoach:
        return DiggityCoach(self.rules, self.wins)

    def _play(self, state: DiggityState, move: Move) -> tuple[DiggityState, tuple[Event, ...]]:
        turn = Turn(self.rules, state)
        return turn.play(move), tuple(turn.events)


@lru_cache(maxsize=64)
def _asks(rivals: tuple[Seat, ...], items: tuple[Card, ...]) -> tuple[Move, ...]:
    """Kept, because they are the same at every turn and each move is checked against them."""
    return tuple(Move("ask", (str(seat), item)) for seat in rivals for item in items)
