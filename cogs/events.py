"""News from Discord that nobody clicked for."""

import logging

import discord

from bot.app import Pawlor
from bot.delivery.permissions import may_post_in
from bot.runtime.store import P, Service, patiently
from bot.services import channels
from bot.services.lobbies import notify_me
from bot.services.upkeep import restores
from cogs.cog import PawlorCog

log = logging.getLogger(__name__)


class Events(PawlorCog):
    def __init__(self, bot: Pawlor) -> None:
        super().__init__(bot)
        self._connected: set[int] = set()

    async def _note(self, service: Service[P, None], *args: P.args, **kwargs: P.kwargs) -> None:
        """Discord sends each event once."""
        await patiently(lambda: self.bot.store.write_long(service, *args, **kwargs))

    @PawlorCog.listener("on_shard_connect")
    @PawlorCog.listener("on_shard_resumed")
    async def on_shard_up(self, shard: int) -> None:
        self._connected.add(shard)
        if len(self._connected) == self.bot.shard_count:
            self.bot.heartbeat.connected()

    @PawlorCog.listener("on_shard_connect")
    async def catch_up_after_a_restore(self, _: int) -> None:
        await self._note(restores.redraw_if_restored)

    @PawlorCog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        """A game's clicks may come on any shard, so all clocks stop while one is down."""
        self._connected.discard(shard)
        self.bot.heartbeat.disconnected()

    @PawlorCog.listener()
    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self.bot.user, len(self.bot.guilds))

    @PawlorCog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._note(channels.server_is_back, guild.id)
        await self._say_hello(guild)

    async def _say_hello(self, guild: discord.Guild) -> None:
        """Say hello where Discord greets newcomers, or else in the first channel where we may."""
        if channel := next(filter(may_post_in, [guild.system_channel, *guild.text_channels]), None):
            await self._note(channels.server_joined, guild.id, channel.id, guild.preferred_locale.value)

    @PawlorCog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if await self.bot.store.read(channels.is_thought_gone, guild.id):
            await self._note(channels.server_is_back, guild.id)
        joined_at = guild.me.joined_at.timestamp() if guild.me and guild.me.joined_at else 0
        if await self.bot.store.read(channels.was_joined_unseen, guild.id, joined_at):
            await self._say_hello(guild)

    @PawlorCog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._note(channels.server_removed_us, guild.id)

    @PawlorCog.listener("on_guild_channel_update")
    @PawlorCog.listener("on_guild_role_update")
    async def on_permissions_changed(self, _: object, changed: discord.abc.GuildChannel | discord.Role) -> None:
        await self.bot.courier.try_channels_again(changed.guild.id)
        if await self.bot.store.read_long(notify_me.lobbies_with_notices, changed.guild.id):
            await self._note(notify_me.review_server, changed.guild.id)

    @PawlorCog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """The raw event, because an archived thread is not in the library's cache."""
        state = event.data["thread_metadata"]
        if not state["archived"] and not state.get("locked"):
            await self.bot.courier.try_channel_again(event.guild_id, event.thread_id)

    @PawlorCog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._note(channels.channel_gone, channel.id)

    @PawlorCog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._note(channels.channel_gone, event.thread_id)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Events(bot))
