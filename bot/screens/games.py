"""The register of each game's screen, and how a game is named in a list."""

from typing import Any

from bot.screens.diggity.screen import DiggityScreen
from bot.screens.game import GameScreen
from bot.screens.mascotas.screen import MascotasScreen
from bot.screens.words import Words

SCREENS: dict[str, type[GameScreen[Any, Any]]] = {"mascotas": MascotasScreen, "diggity-dogs": DiggityScreen}


def game_heading(words: Words, game: str) -> str:
    return f"{SCREENS[game].emoji} **{words(f'{game}-name')}**"
