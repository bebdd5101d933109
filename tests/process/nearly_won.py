"""Pawlor with seeded deals, and games of Mascotas that begin with every pet one care short of ready."""

from dataclasses import replace

from engine.mascotas.game import Mascotas
from engine.mascotas.pieces import Pet
from tests.positions import NEARLY
from tests.process import seeded

_start = Mascotas.start


def start(game, seats, seed):
    state = _start(game, seats, seed)
    pets = tuple(Pet(pet.name, NEARLY) for pet in state.pets)
    deck = list(state.deck)
    for card in (game.rules.care_card(pet.name, care) for pet in pets for care in pet.cares):
        if card in deck:
            deck.remove(card)
    return replace(state, pets=pets, deck=tuple(deck))


def main():
    Mascotas.start = start
    return seeded.main()
