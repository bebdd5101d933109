"""`medium` takes a rival to want the pet that they have just helped, and blocks only a pet that is all but ready."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from engine.contract import Event, Hand, Move
from engine.ladder import best_of
from engine.mascotas.cards import care_of, legal_moves
from engine.mascotas.foresight import imagine, wins
from engine.mascotas.hard.encoding import NEEDS, OWN_CARES, PETS, PROGRESS, PackedPets, packed
from engine.mascotas.hard.inference import is_play, swapped
from engine.mascotas.ladder.memory import remembered
from engine.mascotas.pieces import PET_SWAPS, TROUBLES, MascotasView, Rules

MOVES_REMEMBERED = 4
UNKNOWN = -1  # In place of a pet's number.
# How much it minds another pet, by the cards that the pet needs. One that needs more does not worry it at all.
ALARM = {0: 3.0, 1: 1.2}
ALARM_IF_SUSPECTED = {0: 10.0, 1: 2.5}
WORTH_KEEPING = {"scientist": 0.4, "shop": 0.4, "tornado": 0.4, "flea": 0.2, "cat": 0.2, "kid": 0.1}
CARE_IN_HAND = 0.6  # Against 1 for a care on its pet.
WIN = 100


def medium_move(rules: Rules, view: MascotasView, history: Sequence[Event], dice: Random) -> Move:
    view, recent = remembered(view, history, MOVES_REMEMBERED)
    suspected = _suspected_targets(view, recent)

    def appeal(move: Move) -> float:
        if wins(rules, view, move):
            return WIN
        after, targets = imagine(rules, view, move), suspected
        if move.what in ("shop", "tornado"):
            targets = swapped(suspected, len(view.hands), view.me, move.choices[0], view.direction)
        pets, theirs = packed(after.pets), [targets[seat] for seat in view.rivals]
        mine = range(len(PETS)) if targets[view.me] == UNKNOWN else [targets[view.me]]
        prospects = fmean(_progress(pets, pet, after.hand) - _alarm(pets, pet, theirs) for pet in mine)
        return prospects - WORTH_KEEPING.get(move.what, 0)

    return best_of(legal_moves(rules, view), appeal, dice)


def _progress(pets: PackedPets, mine: int, hand: Hand) -> float:
    cares = {OWN_CARES[card] for card in hand if card in OWN_CARES}
    return PROGRESS[pets[mine]] + CARE_IN_HAND * sum(pet == mine and not pets[mine] & care for pet, care in cares)


def _alarm(pets: PackedPets, mine: int, theirs: list[int]) -> float:
    others = [pet for pet in range(len(PETS)) if pet != mine]
    return sum((ALARM_IF_SUSPECTED if pet in theirs else ALARM).get(NEEDS[pets[pet]], 0) for pet in others)


def _suspected_targets(view: MascotasView, recent: Sequence[Event]) -> list[int]:
    """The pet at each seat, then in the spare pile: the one that it knows of, or else the last to be helped."""
    known = (*view.targets, *view.spare)
    suspected = [UNKNOWN] * len(known)
    for effect, seat, (card, *choices), _ in filter(is_play, recent):
        if effect in PET_SWAPS:
            suspected = swapped(suspected, len(view.hands), seat, choices[0], view.direction)
        elif effect == "care":
            pet, _ = care_of(Move(card, tuple(choices)))
            suspected[seat] = PETS.index(pet)
        elif effect in ("state", "cancel") and card not in TROUBLES:
            suspected[seat] = PETS.index(choices[0])
    return [guess if pet is None else PETS.index(pet) for pet, guess in zip(known, suspected, strict=True)]
