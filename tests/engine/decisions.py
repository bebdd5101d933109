"""Prints what `hard` picks in a few positions of each game. It imports only the engine, so that it starts quickly."""

from random import Random

from engine.contract import visible_to
from engine.diggity.game import DiggityDogs
from engine.mascotas.game import Mascotas

if __name__ == "__main__":
    for kind in (Mascotas, DiggityDogs):
        game = kind.from_box(kind.presets["standard"])
        state, dice, events = game.start(3, "seed-1"), Random(1), []
        for number in range(21):
            view = game.view(state, state.turn)
            if number % 4 == 0:
                print(game.hard(view, visible_to(state.turn, events), Random(0)))
            state, new = game.apply(state, dice.choice(game.moves(view)))
            events += new
