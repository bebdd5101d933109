"""The time and size of a hand's picture, over whole games."""

import statistics
import time
from pathlib import Path

from bot.pictures.drawing import png
from bot.screens.table_text import board_picture, game_screen
from bot.screens.words import words_in
from bot.services.tables.scenes import Scene
from db.table_facts import Player, Table
from db.table_kinds import InServer
from engine.games import GAMES
from tests.setups import SETUPS, random_play


async def measure(folder: Path):
    for name in GAMES:
        game, times, sizes = SETUPS[f"{name}-standard"], [], []
        table = Table(name, InServer(1), 1, 1, [], [Player(seat, f"Player {seat}") for seat in range(1, 5)], 0)
        for state, *_ in (step for seed in range(4) for step in random_play(game, 4, seed)):
            scene = Scene(table, game, game.view(state, state.turn))
            drawing = board_picture(game_screen(words_in("en"), scene), scene).drawing
            began = time.process_time()
            sizes.append(len(png(drawing)) / 1000)
            times.append((time.process_time() - began) * 1000)
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms, largest {max(sizes):.0f} kB")
