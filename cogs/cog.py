"""The base of every cog, and how its methods become the handlers of controls."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from discord.ext import commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.services.tables.match import load
from db.database import UnreadableError

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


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
