"""Prints what `hard` picks in a few positions of each game. It imports only the engine, so that it starts quickly."""

from random import Random

from engine.contract import visible_to
from engine.diggity import hard as diggity_hard
from engine.diggity.game import DiggityDogs
from engine.mascotas import hard as mascotas_hard
from engine.mascotas.game import Mascotas

if __name__ == "__main__":
    # A brief search is the stricter test, since any change in its guesses sways it.
    mascotas_hard.TURNS_SEARCHED = diggity_hard.PLAYOUTS = 60
    for kind in (Mascotas, DiggityDogs):
        game = kind.from_box(kind.presets["standard"])
        state, dice, events = game.start(3, "seed-1"), Random(1), []
        for number in range(21):
            view = game.view(state, state.turn)
            if number % 4 == 0:
                print(game.hard(view, visible_to(state.turn, events), Random(0)))
            state, new = game.apply(state, dice.choice(game.moves(view)))
            events += new
