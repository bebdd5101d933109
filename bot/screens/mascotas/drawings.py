"""A view of Mascotas as the cards of its picture."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures.drawing import printable
from bot.pictures.emoji import art_of
from bot.pictures.mascotas import CareCorner, HandCard, PetCard, StateCard, Sticker
from bot.screens.mascotas import phrases
from bot.screens.mascotas.moments import SWAPS
from bot.screens.words import Words
from db.customs import Custom
from engine.contract import Card, Event, Move, Seat
from engine.mascotas.blanks import EFFECTS
from engine.mascotas.cards import care_of
from engine.mascotas.pieces import CARES_NEEDED, OPPOSITE, TROUBLES, Pet, Rules


class Mark(NamedTuple):
    """Where the last play shows: on a care's corner, or else as a card beside the pet."""

    pet: str
    care: str = ""
    sticker: Sticker | None = None


def face_of(pet: Pet) -> str:
    """What stands between a pet and a win shows first, and then its mood before its health."""
    is_sick, is_angry = "flea" in pet.states, "cat" in pet.states
    faces = {
        "ready": pet.ready,
        "sick-angry": is_sick and is_angry,
        "sick": is_sick,
        "angry": is_angry,
        "happy": "cuddles" in pet.states,
        "healthy": "vet" in pet.states,
    }
    mood = next((mood for mood, applies in faces.items() if applies), "plain")
    return f"pets/{pet.name}-{mood}"


def marks_of(events: Sequence[Event]) -> list[Mark]:
    """What one move did to the pets. Its first event names its effect, its card and its choices."""
    if not events or not events[0].details:
        return []
    effect, (card, *choices) = events[0].kind, events[0].details
    if effect == "care":
        return [Mark(*care_of(Move(card, tuple(choices))))]
    if effect == "take-care":
        return [Mark(choices[0], care=choices[1])]
    if effect in ("state", "cancel"):
        return [_landing(card, choices[0], cancels=effect == "cancel")]
    if effect in ("kid", "kid-cancel"):
        state, source, pet = choices
        return [Mark(source, sticker=Sticker("cards/kid")), _landing(state, pet, cancels=effect == "kid-cancel")]
    if effect in ("scientist", "scientist-bare"):
        return [Mark(choices[0], sticker=Sticker("cards/scientist"))]
    if effect == "clear-states":
        return [Mark(choices[0], sticker=Sticker("cards/blank"))]
    return []


def stickers_of(events: Sequence[Event], seats: int) -> dict[Seat, str]:
    """A swap changes no pet, so its card shows on the seats of those who swapped."""
    if not events or events[0].kind not in SWAPS:
        return {}
    card, *choices = events[0].details
    swapped = range(seats) if card == "tornado" else [events[0].seat, *(int(one) for one in choices if one.isdigit())]
    return dict.fromkeys(swapped, f"cards/{card}")


def _landing(state: Card, pet: str, *, cancels: bool) -> Mark:
    return Mark(pet, sticker=Sticker(f"cards/{OPPOSITE[state] if cancels else state}", cancels))


def pet_card(words: Words, rules: Rules, pet: Pet, marks: Sequence[Mark] = (), *, is_mine: bool = False) -> PetCard:
    mark = next((mark for mark in marks if mark.pet == pet.name), Mark(pet.name))
    return PetCard(
        pet.name,
        face_of(pet),
        words("mascotas-ribbon" if is_mine else "mascotas-pet", pet=pet.name),
        tuple(
            CareCorner(_care_art(rules.care_card(pet.name, care)), care in pet.cares, care == mark.care)
            for care in rules.box.cares
        ),
        tuple(
            StateCard(f"cards/{card}", words("mascotas-state", card=card, pet=pet.name), card in TROUBLES)
            for card in pet.states
        ),
        is_mine,
        words("mascotas-picture-ready", pet=pet.name) if pet.ready else "",
        mark.sticker,
    )


def shortfall(words: Words, pet: Pet) -> str:
    """Why a pet did not win the game for someone who wanted it."""
    if len(pet.cares) < CARES_NEEDED:
        return words("mascotas-picture-short", count=pet.cards_needed)
    trouble = next((card for card in TROUBLES if card in pet.states), None)
    return words("mascotas-picture-troubled", card=trouble, pet=pet.name) if trouble else words("mascotas-picture-late")


def printed_card(words: Words, rules: Rules, card: Card) -> HandCard:
    pet, _, name = card.rpartition("-")
    title = phrases.title(words, name)
    if name in rules.box.cares:
        line = words("mascotas-picture-for", pet=pet) if pet else words("mascotas-picture-for-any")
        return HandCard("care", _care_art(card), title, (line,), pet)
    kind = "trouble" if card in TROUBLES else "shield" if card in OPPOSITE else "action"
    return HandCard(kind, f"cards/{card}", title, tuple(words(f"mascotas-picture-{card}").splitlines()))


def blank_card(words: Words, custom: Custom, title: str) -> HandCard:
    lines = tuple(words(f"mascotas-picture-{effect}") for effect in EFFECTS if effect in custom.effects)
    emoji = custom.emoji if art_of(custom.emoji) else ""
    return HandCard("action", "cards/blank", printable(title, words("mascotas-picture-blank")), lines, emoji=emoji)


def _care_art(card: Card) -> str:
    return f"cares/{card}" if "-" in card else f"cares/any-{card}"
