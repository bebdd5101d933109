"""The base of every cog, and how its methods become the handlers of controls."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord
from discord.ext import commands

from bot.app import Pawlor
from bot.delivery.permissions import missing_permissions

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
        for name, method in vars(type(self)).items():
            if control_name := getattr(method, "control_name", None):
                if control_name in bot.controls:
                    raise ValueError(f"Two methods handle the control {control_name!r}.")
                bot.controls[control_name] = getattr(self, name)

    def is_closed(self, channel_id: int) -> bool:
        """Whether the bot is known to be unable to keep a table in that channel."""
        channel = self.bot.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            is_locked = isinstance(channel, discord.Thread) and channel.locked
            if is_locked or missing_permissions(channel, channel.permissions_for(channel.guild.me)):
                return True
        return self.bot.courier.is_refused(channel_id)
