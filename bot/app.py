"""Wires the bot together."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib import import_module
from importlib.metadata import version
from typing import Any

import discord
from cachetools import LRUCache
from discord import app_commands
from discord.ext import commands

from bot.delivery.api import Api
from bot.delivery.avatars import Avatars
from bot.delivery.call import Call
from bot.delivery.command_links import CommandLinks
from bot.delivery.commands import sync_if_changed
from bot.delivery.courier import Courier
from bot.delivery.double_taps import DoubleTaps
from bot.delivery.emoji_uploads import EmojiUploads
from bot.delivery.errors import TROUBLE
from bot.delivery.installing import allows_user_installs, needs_missing_bot
from bot.delivery.keeper import Keeper
from bot.delivery.late_answers import LateAnswers
from bot.delivery.late_pictures import LatePictures
from bot.delivery.lobby_taps import LobbyTaps
from bot.delivery.open_hands import OpenHands
from bot.delivery.open_watches import OpenWatches
from bot.delivery.pacer import Pacer, holding_when_over_the_limit
from bot.delivery.roster import Roster
from bot.delivery.showcase import Showcase
from bot.delivery.tokens import Tokens
from bot.pictures.renderer import Renderer
from bot.runtime.clock import SteadyClock, loop_time
from bot.runtime.heartbeat import Heartbeat
from bot.runtime.load import Load
from bot.runtime.refusal import RefusalError
from bot.runtime.store import Store
from bot.runtime.timekeeper import Timekeeper
from bot.runtime.workers import WorkerPool
from bot.services import chat_switch, limits
from bot.services.tables.reviewer import Reviewer
from bot.services.upkeep import chores, damage
from bot.services.upkeep.timer_handlers import timer_handlers
from bot.settings import Settings
from db.database import sqlite_caution
from db.schema import migrate

log = logging.getLogger(__name__)

COGS = (
    "router",
    "events",
    "play",
    "lobby",
    "host_options",
    "challenge",
    "block",
    "reactions",
    "rematch",
    "retry",
    "open_tables",
    "notify_me",
    "panel",
    "mod",
    "hand",
    "games",
    "leave",
    "rules",
    "reading",
    "server",
    "showcase",
    "custom",
    "settings",
    "quiet_hours",
    "plan",
    "absence",
    "tutorial",
    "replay",
    "review",
    "tournament",
    "desk",
    "setting_up",
    "entrants",
    "returning",
    "watching",
    "finals",
    "call_organiser",
    "stats",
    "leaderboard",
    "season",
    "daily",
    "privacy",
)
REMEMBERED_INTERACTIONS = 4096
SHUTDOWN_PATIENCE = 3.0


def wall_clock() -> float:
    return discord.utils.utcnow().timestamp()


class Tree(app_commands.CommandTree["Pawlor"]):
    async def interaction_check(self, interaction: discord.Interaction["Pawlor"], /) -> bool:
        if interaction.type is not discord.InteractionType.autocomplete:
            return await self.client.admits(interaction, limits.COMMAND)
        if needs_missing_bot(interaction):  # Nothing may be read there. The command itself gets the invite link.
            with suppress(*TROUBLE):
                await interaction.response.autocomplete([])
            return False
        return True

    async def on_error(
        self, interaction: discord.Interaction["Pawlor"], error: app_commands.AppCommandError, /
    ) -> None:
        """Handlers answer their own errors, so this is a command that never reached one."""
        log.warning("Could not run a command: %s", type(error).__name__)
        async with self.client.call(interaction):
            raise RefusalError("old-control")


class Pawlor(commands.AutoShardedBot):
    def __init__(self, settings: Settings, wall: Callable[[], float] = wall_clock) -> None:
        pacer = Pacer(settings.requests_per_second)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            max_ratelimit_timeout=30,
            http_trace=holding_when_over_the_limit(pacer),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        migrate(settings.database, settings.backup_folder)
        self.settings = settings
        clock = SteadyClock(wall)
        self.store = Store(settings.database, clock, damage.put_aside)
        self.api = Api(self)
        self.avatars = Avatars(clock)
        self._load = Load()
        self.renderer = Renderer(
            lambda: pacer.backlog,
            self.avatars.get,
            self.avatars.is_coming,
            unanswered=lambda: self._load.unanswered,
            is_on=settings.pictures,
        )
        self.late_pictures = LatePictures(self.store, lambda: self.renderer.is_quiet)
        self.hands, self.keeper = OpenHands(self.store, self.renderer, self.late_pictures), Keeper(self.store)
        self.watches = OpenWatches(self.keeper, self.renderer)
        self.roster, self.links = Roster(self, self.store), CommandLinks()
        self.tokens = Tokens()
        self.courier = Courier(
            self.api,
            self.store,
            pacer,
            self.renderer,
            self.hands,
            self.roster,
            self.links,
            self.late_pictures,
            self.tokens,
        )
        self.lobby_taps = LobbyTaps(self.store, self.hands, lambda: self.courier.is_in_a_rush)
        self.emoji_uploads = EmojiUploads(self.api, pacer)
        self.workers = WorkerPool()
        self.reviewer, self.late_answers = Reviewer(), LateAnswers(self.renderer)
        showcase = Showcase(self, self.api, self.store, pacer)
        self.timekeeper = Timekeeper(
            self.store,
            timer_handlers(
                self.workers,
                settings,
                lambda: [guild.id for guild in self.guilds],
                self.roster.check,
                showcase.on_timer,
                self.roster.invitees,
            ),
        )
        self._double_taps = DoubleTaps(settings.double_tap_seconds)
        self._throttle = limits.Throttle()
        self.heartbeat = Heartbeat(self.store, self.timekeeper, clock, self.api.time)
        self.controls: dict[str, Callable[..., Awaitable[Any]]] = {}
        self._seen: LRUCache[int, None] = LRUCache(REMEMBERED_INTERACTIONS)

    async def setup_hook(self) -> None:
        log.info("Pawlor %s is starting on %s", version("pawlor"), self.settings.database)
        if caution := sqlite_caution():
            log.info(caution)
        await self.store.open()
        await self.heartbeat.begin()
        await self.load_cogs()
        await self.store.write(chat_switch.turn, on=allows_user_installs(self.api.application_at_login()))
        await sync_if_changed(self.tree, self.api, self.store, self.links)
        await self.store.write(chores.schedule)
        if self.application_id:
            self.emoji_uploads.start(self.application_id)
        await self.courier.start()

    async def load_cogs(self) -> None:
        for cog in COGS:
            await import_module(f"cogs.{cog}").setup(self)

    async def stand_down(self) -> None:
        """Finish what is on its way, and let go of the database."""
        self.heartbeat.disconnected()
        await self.timekeeper.stop()
        self.workers.close()
        await self.late_answers.stop()
        await self.reviewer.stop()
        await self.courier.stop(SHUTDOWN_PATIENCE)
        await self.emoji_uploads.stop()
        await self.late_pictures.stop()
        await self.lobby_taps.stop()
        await self.hands.stop()
        await self.keeper.stop()
        await self.roster.stop()
        await self.avatars.stop()
        self.renderer.close()
        await self.store.close()

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if self.store.is_open:
            await super().on_error(event_method, *args, **kwargs)
        else:
            log.info("Passed over %s, which came as the bot was stopping", event_method)

    def call(self, interaction: discord.Interaction[Any], *, public: bool = False) -> Call:
        return Call(
            self.store,
            self.api,
            self.renderer,
            self.hands,
            self.keeper,
            self.links,
            self.late_pictures,
            self._double_taps,
            self.tokens,
            interaction,
            public=public,
        )

    async def admits(self, interaction: discord.Interaction[Any], cost: float) -> bool:
        """Not if Discord has delivered this event before, if we have too much to do, or if its sender is too fast."""
        if interaction.id in self._seen or self._load.is_past_answering:
            return False
        self._seen[interaction.id] = None
        self._load.count_this_task()
        if self._load.is_too_much:
            await self.call(interaction).say("too-busy")
            return False
        if self._throttle.allows(interaction.user.id, cost, loop_time()):
            if self.renderer.is_on:
                self.avatars.expect(interaction)
            return True
        await self.call(interaction).say("too-fast")
        return False
