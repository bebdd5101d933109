"""What each card may do, and what it does to the pets. All of it is public knowledge."""

from functools import cache
from typing import NamedTuple

from engine.contract import Card, Move, Seat
from engine.mascotas.blanks import choice_of
from engine.mascotas.pieces import DISCARD, OPPOSITE, SPARE, MascotasView, Pet, Pets, Rules, pet_named

SWAPS = ("police", "shop", "tornado")  # The cards that move hands or targets.
MOST_SEATS_FOR_SPARE = 3


def legal_moves(rules: Rules, view: MascotasView) -> list[Move]:
    moves = []
    for card in dict.fromkeys(view.hand):
        for choices in _uses(rules, view, card) or [(DISCARD,)]:
            moves.append(Move(card, choices))
    return moves


def _uses(rules: Rules, view: MascotasView, card: Card) -> list[tuple[str, ...]]:
    pets = view.pets
    if card in OPPOSITE:
        return [(pet.name,) for pet in pets if card not in pet.states]
    if card in rules.box.cares:
        lacking: list[tuple[str, ...]] = [(pet.name,) for pet in pets if card not in pet.cares]
        return lacking if len(lacking) == len(pets) else [*lacking, (DISCARD,)]
    if card == "kid":
        lifted = [(state, source.name) for source in pets for state in source.states]
        return [(state, source, pet.name) for state, source in lifted for pet in pets if state not in pet.states]
    if card in SWAPS:
        return [(choice,) for choice in swap_choices(card, view.me, len(view.hands))]
    if card == "scientist":
        return [(pet.name,) for pet in pets]
    if card in rules.blanks:
        return _blank_uses(rules.blanks[card], view)
    return [()]


@cache  # Playouts ask again and again.
def swap_choices(card: Card, seat: Seat, seats: int) -> tuple[str, ...]:
    if card == "tornado":
        return ("left",) if seats == 2 else ("left", "right")
    rivals = tuple(str(other) for other in range(seats) if other != seat)
    return (*rivals, SPARE) if card == "shop" and seats <= MOST_SEATS_FOR_SPARE else rivals


def _blank_uses(effects: tuple[str, ...], view: MascotasView) -> list[tuple[str, ...]]:
    """With nothing to choose from, a card is still played for its other effect."""
    choice = choice_of(effects)
    uses: list[tuple[str, ...]] = []
    if choice == "take-care":
        uses = [(pet.name, care) for pet in view.pets for care in pet.cares]
    elif choice == "clear-states":
        uses = [(pet.name,) for pet in view.pets if pet.states]
    elif choice:
        uses = [(str(seat),) for seat in view.rivals]
    has_other_effect = effects != (choice,)
    return [()] if has_other_effect and not uses else uses


class Result(NamedTuple):
    """A move's effect by name, the pets after it, and every card that it sends to the discard pile."""

    effect: str
    pets: Pets
    discarded: tuple[Card, ...]


def result_of(rules: Rules, pets: Pets, move: Move) -> Result:
    card, choices = move
    if choices == (DISCARD,):
        return Result("discard", pets, (card,))
    if card in OPPOSITE:
        pet, cancelled = _land(pet_named(pets, choices[0]), card)
        return Result("cancel" if cancelled else "state", _with(pets, pet), cancelled)
    if card == "kid":
        state, source = choices[0], pet_named(pets, choices[1])
        pets = _with(pets, source._replace(states=_without(source.states, state)))
        pet, cancelled = _land(pet_named(pets, choices[2]), state)
        return Result("kid-cancel" if cancelled else "kid", _with(pets, pet), (card, *cancelled))
    if card == "scientist":
        pet = pet_named(pets, choices[0])
        lost = (*(rules.care_card(pet.name, care) for care in pet.cares), *pet.states)
        return Result("scientist" if lost else "scientist-bare", _with(pets, Pet(pet.name)), (card, *lost))
    if card in rules.blanks:
        return _blank_result(rules, pets, move)
    if card in rules.box.actions:
        return Result("spare" if choices == (SPARE,) else card, pets, (card,))
    name, care = care_of(move)
    pet = pet_named(pets, name)
    if care in pet.cares:
        return Result("waste", pets, (card,))
    return Result("care", _with(pets, Pet(name, tuple(sorted((*pet.cares, care))), pet.states)), ())


def _blank_result(rules: Rules, pets: Pets, move: Move) -> Result:
    card, choices = move
    effect = choice_of(rules.blanks[card]) if choices else None
    if effect == "take-care":
        pet, care = pet_named(pets, choices[0]), choices[1]
        poorer = pet._replace(cares=_without(pet.cares, care))
        return Result(effect, _with(pets, poorer), (card, rules.care_card(pet.name, care)))
    if effect == "clear-states":
        pet = pet_named(pets, choices[0])
        return Result(effect, _with(pets, pet._replace(states=())), (card, *pet.states))
    return Result(effect or "blank", pets, (card,))


def care_of(move: Move) -> tuple[str, str]:
    """The pet and the care of a care card's move, whether the card or the player picks the pet."""
    pet, _, care = move.what.rpartition("-")
    return pet or move.choices[0], care


def _land(pet: Pet, card: Card) -> tuple[Pet, tuple[Card, ...]]:
    opposite = OPPOSITE[card]
    if opposite in pet.states:
        return Pet(pet.name, pet.cares, _without(pet.states, opposite)), (card, opposite)
    # A planned card may find that the pet has been given one meanwhile.
    return Pet(pet.name, pet.cares, tuple(sorted({*pet.states, card}))), ()


def _with(pets: Pets, changed: Pet) -> Pets:
    return tuple([changed if pet.name == changed.name else pet for pet in pets])


def _without(cards: tuple[str, ...], gone: str) -> tuple[str, ...]:
    return tuple(card for card in cards if card != gone)
