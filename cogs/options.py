"""The options that several commands share, and where a command may be used."""

from collections.abc import Iterable

from discord import app_commands

from bot.runtime.refusal import RefusalError
from bot.screens.setting_menus import AUTOMATIC
from bot.services.community.servers import presets
from engine.clock import Pace
from engine.games import GAMES
from seeds.catalogues import LANGUAGES

# The library's own `guild_only` is overridden by the tree's default contexts.
SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
server_only = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
ShortText = app_commands.Range[str, 1, 60]
TableNumber = app_commands.Range[int, 1, 10**12]


def choices(message: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    """Each choice is named by a message, such as `pace-{}`, which is looked up when the commands are registered."""
    return [app_commands.Choice(name=message.format(value), value=str(value)) for value in values]


GAME_CHOICES = choices("{}-name", GAMES)
LANGUAGE_CHOICES = choices("language-{}", [AUTOMATIC, *LANGUAGES])
PACE_CHOICES = choices("pace-{}", Pace)
PRESET_CHOICES = choices("preset-{}", presets())


def chosen_pace(choice: str | None) -> Pace | None:
    return Pace(choice) if choice else None


def chosen_language(choice: str | None) -> str | None:
    if choice not in (None, AUTOMATIC, *LANGUAGES):
        raise RefusalError("old-control")
    return "" if choice == AUTOMATIC else choice


def known_game(name: str) -> str:
    if name not in GAMES:
        raise RefusalError("old-control")
    return name
