"""`medium` takes a rival to want the pet that they have just helped, and blocks it only when it is all but ready."""

from collections.abc import Sequence
from random import Random

from engine.contract import Event, Move
from engine.ladder import best_of
from engine.mascotas.cards import care_of, legal_moves, result_of
from engine.mascotas.foresight import wins
from engine.mascotas.hard.encoding import NEEDS, PETS, PROGRESS, packed
from engine.mascotas.hard.inference import swapped
from engine.mascotas.ladder.memory import is_play, remembered
from engine.mascotas.pieces import TROUBLES, MascotasView, Rules

MOVES_REMEMBERED = 4
UNKNOWN = -1  # In place of a pet's number.
SWAPS = ("shop", "spare", "tornado")
ALARM = {0: 10.0, 1: 1.5}  # At a rival's pet, by the cards that it needs. One that needs more causes none.
READY = 100


def medium_move(rules: Rules, view: MascotasView, history: Sequence[Event], dice: Random) -> Move:
    view, recent = remembered(view, history, MOVES_REMEMBERED)
    suspected = _suspected_targets(view, recent)

    def appeal(move: Move) -> float:
        if wins(rules, view, move):
            return READY
        effect, after, _ = result_of(rules, view.pets, move)
        pets, targets = packed(after), suspected
        if effect in SWAPS:
            targets = swapped(suspected, len(view.hands), view.me, move.choices[0], view.direction)
        mine = targets[view.me]
        progress = sum(PROGRESS[pet] for pet in pets) / len(pets) if mine == UNKNOWN else PROGRESS[pets[mine]]
        theirs = {targets[seat] for seat in view.rivals} - {UNKNOWN, mine}
        return progress - sum(ALARM.get(NEEDS[pets[pet]], 0) for pet in theirs)

    return best_of(legal_moves(rules, view), appeal, dice)


def _suspected_targets(view: MascotasView, recent: Sequence[Event]) -> list[int]:
    """The pet at each seat, then in the spare pile: the one that it knows of, or else the last to be helped."""
    known = (*view.targets, *view.spare)
    suspected = [UNKNOWN] * len(known)
    for effect, seat, (card, *choices), _ in filter(is_play, recent):
        if effect in SWAPS:
            suspected = swapped(suspected, len(view.hands), seat, choices[0], view.direction)
        elif effect == "care":
            pet, _ = care_of(Move(card, tuple(choices)))
            suspected[seat] = PETS.index(pet)
        elif effect in ("state", "cancel") and card not in TROUBLES:
            suspected[seat] = PETS.index(choices[0])
    return [guess if pet is None else PETS.index(pet) for pet, guess in zip(known, suspected, strict=True)]
