"""Wires the bot together."""

import logging
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from functools import partial
from importlib.metadata import version
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery.call import Call
from bot.delivery.commands import sync_if_changed
from bot.delivery.courier import Courier
from bot.delivery.pacer import Pacer
from bot.pictures.easel import Easel
from bot.pulse import Pulse
from bot.services import chores, limits
from bot.services.alarms import alarms
from bot.services.desk import Desk
from bot.services.heartbeat import beat
from bot.services.timekeeper import Timekeeper
from bot.services.work import RefusalError
from bot.services.workshop import Workshop
from bot.settings import Settings
from db.schema import migrate

log = logging.getLogger(__name__)

COGS = (
    "router",
    "events",
    "lobby",
    "play",
    "tables",
    "manual",
    "server",
    "custom",
    "settings",
    "waiting",
    "learning",
    "replays",
    "tournament",
    "entrants",
    "ratings",
    "privacy",
)
REMEMBERED_INTERACTIONS = 4096
SHUTDOWN_PATIENCE = 3.0
BACKLOG_WITHOUT_PICTURES = 2.0


class Tree(app_commands.CommandTree["Pawlor"]):
    async def interaction_check(self, interaction: discord.Interaction["Pawlor"], /) -> bool:
        return interaction.type is discord.InteractionType.autocomplete or await self.client.admits(
            interaction, limits.COMMAND
        )

    async def on_error(
        self, interaction: discord.Interaction["Pawlor"], error: app_commands.AppCommandError, /
    ) -> None:
        """Handlers answer their own errors, so this is a command that never reached one."""
        log.warning("Could not run a command: %s", type(error).__name__)
        async with self.client.call(interaction):
            raise RefusalError("old-control")


class Pawlor(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            max_ratelimit_timeout=30,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        migrate(settings.database, settings.backup_folder)
        self.settings = settings
        self.desk = Desk(settings.database, lambda: discord.utils.utcnow().timestamp())
        pacer = Pacer(settings.requests_per_second)
        self.easel = Easel(in_a_hurry=lambda: not settings.pictures or pacer.backlog > BACKLOG_WITHOUT_PICTURES)
        self.courier = Courier(self, self.desk, pacer, self.easel)
        self.workshop = Workshop()
        daily = partial(chores.do_chores, settings, lambda: [guild.id for guild in self.guilds])
        self.timekeeper = Timekeeper(self.desk, {**alarms(self.workshop), "chores": daily})
        self._throttle = limits.Throttle()
        self.pulse = Pulse(self.desk, self.timekeeper)
        self.controls: dict[str, Callable[..., Awaitable[Any]]] = {}
        self._seen: OrderedDict[int, None] = OrderedDict()

    async def setup_hook(self) -> None:
        log.info("Pawlor %s is starting on %s", version("pawlor"), self.settings.database)
        await self.desk.open()
        for cog in COGS:
            await self.load_extension(f"cogs.{cog}")
        await sync_if_changed(self.tree, self.desk)
        await self.desk.write(beat, was_down=True)
        await self.desk.write(chores.schedule)
        await self.courier.start()

    async def stand_down(self) -> None:
        """Finish what is on its way, and let go of the database."""
        self.pulse.stop()
        await self.timekeeper.stop()
        self.workshop.close()
        await self.courier.stop(SHUTDOWN_PATIENCE)
        self.easel.close()
        await self.desk.close()

    def call(self, interaction: discord.Interaction[Any], *, public: bool = False) -> Call:
        return Call(self.desk, self.easel, interaction, public=public)

    async def admits(self, interaction: discord.Interaction[Any], cost: float) -> bool:
        """Not if Discord has delivered this event before, nor if its sender is going too fast."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > REMEMBERED_INTERACTIONS:
            self._seen.popitem(last=False)
        if self._throttle.allows(interaction.user.id, cost, time.perf_counter()):
            return True
        await self.call(interaction).say("too-fast")
        return False
