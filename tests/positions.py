"""Builds a position card by card. `holding` is for Diggity Dogs, and the rest for Mascotas."""

from dataclasses import replace

from engine.contract import Move
from engine.diggity.pieces import Clues
from engine.mascotas.game import Mascotas
from engine.mascotas.pieces import Target, pet_named

STANDARD, BEGINNER, QUICK, TENSE = (Mascotas.from_box(switches) for switches in Mascotas.presets.values())
ALL = ("food", "grooming", "home", "play")
NEARLY = ("food", "grooming", "play")
WANTED = ("dog", "fish", "turtle", "hamster")


def table(*hand, seats=4, pets=(), targets=WANTED, others=("cat",) * 4, game=STANDARD, **changes):
    """A state of Mascotas in which seat 0 is to move with this hand, and wants the Dog."""
    state = game.start(seats, "seed")
    given = {pet.name: pet for pet in pets}
    return replace(
        state,
        hands=(hand, *[others] * (seats - 1)),
        pets=tuple(given.get(pet.name, pet) for pet in state.pets),
        targets=tuple(Target(pet, (seat,)) for seat, pet in enumerate(targets[:seats])),
        **changes,
    )


def play(state, move, game=STANDARD):
    return game.apply(state, Move.parse(move))[0]


def moves(state, game=STANDARD):
    return {str(move) for move in game.moves(game.view(state, state.turn))}


def pet(state, name):
    return pet_named(state.pets, name)


def wanted(state):
    return tuple(target.pet for target in state.targets)


def holding(state, *hands, homes=None, **changes):
    """A state of Diggity Dogs with these hands, each a string of items, and with dogs in these homes."""
    cards = tuple(tuple(hand.split()) for hand in hands)
    dogs = tuple(dog._replace(home=(homes or {}).get(dog.name)) for dog in state.dogs)
    return replace(
        state, hands=cards, clues=tuple(Clues((), ((),) * len(hand)) for hand in cards), dogs=dogs, **changes
    )
