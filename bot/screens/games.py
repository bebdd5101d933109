"""The register of each game's screen."""

from typing import Any

from bot.screens.diggity import DiggityScreen
from bot.screens.game import GameScreen
from bot.screens.mascotas.screen import MascotasScreen

SCREENS: dict[str, type[GameScreen[Any, Any]]] = {"mascotas": MascotasScreen, "diggity-dogs": DiggityScreen}
