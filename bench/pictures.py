"""The time and size of a hand's picture, over whole games, with a photo for every player's avatar."""

import statistics
import time
from pathlib import Path

from bot.pictures.drawing import png
from bot.pictures.faces import shrunk, with_avatars
from bot.screens.table_text import board_picture, game_screen
from bot.screens.words import words_in
from bot.services.tables.scenes import Scene
from db.avatars import EVERYWHERE, Avatar
from db.log import Entry
from db.table_facts import Player, Table
from db.table_kinds import InServer
from engine.games import GAMES
from tests.avatars import photo
from tests.setups import SETUPS, random_play


async def measure(folder: Path):
    for name in GAMES:
        game, times, sizes = SETUPS[f"{name}-standard"], [], []
        for seed in range(4):
            players = [Player(4 * seed + seat, f"Player {seat}") for seat in range(1, 5)]
            table = Table(name, InServer(1), 1, 1, [], players, 0, status="playing")
            avatars = {user_id: Avatar(user_id, EVERYWHERE, "") for user_id in table.people}
            pixels = {avatar: shrunk(photo(user_id)) for user_id, avatar in avatars.items()}
            for before, move, state, events in random_play(game, 4, seed):
                recent = (Entry(1, before.turn, "person", move, tuple(events)),)
                scene = Scene(table, game, game.view(state, state.turn), recent, avatars=avatars)
                drawing = board_picture(game_screen(words_in("en"), scene), scene).drawing
                began = time.process_time()
                sizes.append(len(png(with_avatars(drawing, pixels.get))) / 1000)
                times.append((time.process_time() - began) * 1000)
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms, largest {max(sizes):.0f} kB")
