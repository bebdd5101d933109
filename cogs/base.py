"""What the cogs share."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from discord import app_commands
from discord.ext import commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.runtime.refusal import RefusalError
from bot.screens.names import escaped
from bot.screens.parts import Screen
from bot.screens.quiet_hours import quiet_hours_screen
from bot.services import admission, limits
from bot.services.community import preferences
from bot.services.tables.match import load
from db.database import UnreadableError
from engine.clock import Pace
from engine.games import GAMES
from seeds.catalogues import LANGUAGES

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
# The library's own `guild_only` is overridden by the tree's default contexts.
SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
server_only = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
ShortText = app_commands.Range[str, 1, 60]
TableNumber = app_commands.Range[int, 1, 10**12]


def choices(message: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    """Each choice is named by a message, such as `pace-{}`, which is looked up when the commands are registered."""
    return [app_commands.Choice(name=message.format(value), value=str(value)) for value in values]


GAME_CHOICES = choices("{}-name", GAMES)
LANGUAGE_CHOICES = choices("language-{}", ["auto", *LANGUAGES])
PACE_CHOICES = choices("pace-{}", Pace)
PRESET_CHOICES = choices("preset-{}", dict.fromkeys(preset for game in GAMES.values() for preset in game.presets))


def chosen_pace(choice: str | None) -> Pace | None:
    return Pace(choice) if choice else None


def chosen_language(choice: str | None) -> str | None:
    return "" if choice == "auto" else choice


def known_game(name: str) -> str:
    if name not in GAMES:
        raise RefusalError("old-control")
    return name


async def offer_settings(call: Call, *, slow: bool) -> None:
    if slow and await call.write(preferences.should_offer):
        await offer_quiet_hours(call)


async def offer_quiet_hours(call: Call) -> None:
    person, _ = await call.read(preferences.of_caller)
    await call.whisper(quiet_hours_screen(call.words, person, call.store.clock()))


async def share(call: Call, kind: str, screen: Screen) -> None:
    """Post it in the caller's channel, without its controls and with their name on it."""
    call.caller.require_server()
    call.require_own_voice()
    await call.store.read(admission.require_welcome, call.caller.guild_id, call.caller.id)
    await call.write(limits.note_share, kind)
    await call.post(replace(screen, rows=[]).remarked(call.words("shared-by", name=escaped(call.caller.name))))


def control(name: str) -> Callable[[Handler], Handler]:
    """Handle the controls whose id starts with `name`. The id's other parts are the handler's arguments."""

    def mark(handler: Handler) -> Handler:
        handler.control_name = name  # type: ignore[attr-defined]
        return handler

    return mark


class PawlorCog(commands.Cog):
    def __init__(self, bot: Pawlor) -> None:
        self.bot = bot
        handler: Any
        for _, handler in inspect.getmembers(self, lambda member: hasattr(member, "control_name")):
            if handler.control_name in bot.controls:
                raise ValueError(f"Two methods handle the control {handler.control_name!r}.")
            bot.controls[handler.control_name] = handler

    async def check_members(self, call: Call, table_id: int, *, of_the_table: bool = False) -> None:
        """Find out whether the caller, or everyone at the table, is still in its server."""
        try:
            table, _ = await call.store.read(load, table_id)
        except UnreadableError:  # The action itself will deal with that.
            return
        asked = {call.caller.id, *(table.people if of_the_table else ())}
        await self.bot.roster.check(table.guild_id, asked - {call.caller.id} if call.caller.guild_id else asked)
