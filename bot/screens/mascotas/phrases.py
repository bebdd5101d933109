"""The phrases that Mascotas screens are made of. Every screen repeats the same few, so they are cached."""

from functools import lru_cache

from bot.screens.parts import Icon
from bot.screens.words import Words
from engine.contract import Card, Move
from engine.mascotas.cards import care_of
from engine.mascotas.pieces import OPPOSITE, TROUBLES, Pet

EMOJI = {
    "hamster": "🐹",
    "dog": "🐶",
    "fish": "🐠",
    "turtle": "🐢",
    "food": "🥣",
    "home": "🏠",
    "play": "🎾",
    "grooming": "🧽",
    "flea": "🤒",  # Discord's ant and stethoscope are too dark to see on its dark theme.
    "vet": "💊",
    "cat": "😾",
    "cuddles": "💕",
    "kid": "🧒",
    "police": "👮",
    "shop": "🛍️",
    "scientist": "🧪",
    "tornado": "🌪️",
}


def emoji_of(card: Card) -> str:
    """A pet's care card, such as `dog-food`, has its care's, so that must suit every pet."""
    return EMOJI[card.rpartition("-")[2]]


_PETS, _CARES = ("hamster", "dog", "fish", "turtle"), ("food", "home", "play", "grooming")
_ART = {
    **{card: f"cards/{card}" for card in EMOJI},
    **{pet: f"pets/{pet}-plain" for pet in _PETS},
    **{care: f"cares/any-{care}" for care in _CARES},
    **{f"{pet}-{care}": f"cares/{pet}-{care}" for pet in _PETS for care in _CARES},
}
ICONS = {card: Icon(art, emoji_of(card)) for card, art in _ART.items()}


@lru_cache(maxsize=256)
def title(words: Words, card: Card) -> str:
    pet, _, kind = card.rpartition("-")
    return words("mascotas-pet-card", pet=pet, card=kind) if pet else words("mascotas-card", card=kind)


@lru_cache(maxsize=2048)
def condition(words: Words, cares: tuple[str, ...], pet: Pet) -> str:
    missing = [title(words, care) for care in cares if care not in pet.cares]
    if pet.ready:
        needs = words("mascotas-ready", pet=pet.name)
    else:
        needs = words("mascotas-needs", count=len(missing), cares=words.listing(missing))
    moods = []
    for card in pet.states:
        mood = words("mascotas-state", card=card, pet=pet.name)
        moods.append(f"{EMOJI[card]} **{mood}**" if card in TROUBLES else f"{EMOJI[card]} {mood}")
    return " · ".join([needs, *moods])


@lru_cache(maxsize=4096)
def about_move(
    words: Words, key: str, effect: str, move: Move, card_title: str, people: tuple[tuple[str, str], ...]
) -> str:
    """A message about a move, given everything that it may mention."""
    card, choices = move
    details = {"card": card, "title": card_title, **dict(people)}
    if effect in ("care", "waste"):
        details["pet"], details["card"] = care_of(move)
    elif effect in ("kid", "kid-cancel"):
        details["card"], details["source"], details["pet"] = choices
    elif effect == "take-care":
        details["pet"], details["card"] = choices
    elif choices:
        details["way" if effect == "tornado" else "pet"] = choices[0]
    if details["card"] in OPPOSITE:
        details["opposite"] = title(words, OPPOSITE[details["card"]])
    return words(key, **details)
