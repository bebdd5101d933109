"""Fetches people's avatars from Discord's CDN in the background, and keeps them in memory only."""

import asyncio
import logging
import re
import time
from collections.abc import Callable

import aiohttp
import discord
from cachetools import LRUCache, TTLCache

from bot.pictures.faces import AVATAR_SIZE, UnusableAvatarError, shrunk
from bot.runtime.caller import AvatarHashes
from bot.runtime.tasks import cancel_all
from db.avatars import EVERYWHERE, Avatar

log = logging.getLogger(__name__)

HASH = re.compile(r"(a_)?[0-9a-f]{32}")
BYTES_KEPT, LARGEST_DOWNLOAD = 8_000_000, 200_000  # About 1,500 avatars; three times the largest that we ask for.
AT_ONCE, MOST_WAITING, PATIENCE = 4, 1024, 10.0
FAILURES_KEPT, RETRY_AFTER = 4096, 3600.0


def hashes_of(user: discord.User | discord.Member) -> AvatarHashes:
    assets = user.avatar, user.guild_avatar if isinstance(user, discord.Member) else None
    return AvatarHashes(*(asset.key if asset and HASH.fullmatch(asset.key) else "" for asset in assets))


def _address(avatar: Avatar) -> str:
    user_id, guild_id, name = avatar
    folder = f"guilds/{guild_id}/users/{user_id}/avatars" if guild_id else f"avatars/{user_id}"
    return f"{discord.Asset.BASE}/{folder}/{name}.png?size={AVATAR_SIZE}"


class Avatars:
    """Nothing waits for one. A picture has a drawn face until it comes."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._kept: LRUCache[Avatar, bytes] = LRUCache(BYTES_KEPT, len)
        self._failed: TTLCache[Avatar, None] = TTLCache(FAILURES_KEPT, RETRY_AFTER, clock)
        self._fetching: dict[Avatar, asyncio.Task[None]] = {}
        self._places = asyncio.Semaphore(AT_ONCE)
        self._session: aiohttp.ClientSession | None = None
        self._has_stopped = False

    def get(self, avatar: Avatar) -> bytes | None:
        """Its pixels if they are here. If not, it sends for them."""
        if avatar in self._kept:
            return self._kept[avatar]
        is_new = avatar not in self._fetching and avatar not in self._failed
        if is_new and not self._has_stopped and len(self._fetching) < MOST_WAITING and HASH.fullmatch(avatar.hash):
            task = self._fetching[avatar] = asyncio.create_task(self._fetch(avatar))
            task.add_done_callback(lambda _: self._fetching.pop(avatar))
        return None

    def is_coming(self, avatar: Avatar) -> bool:
        return avatar in self._fetching

    def expect(self, interaction: discord.Interaction[discord.Client]) -> None:
        """Send for the avatar of someone who may be about to sit down, so that their first table has it."""
        own, here = hashes_of(interaction.user)
        if here and interaction.guild_id:
            self.get(Avatar(interaction.user.id, interaction.guild_id, here))
        elif own:
            self.get(Avatar(interaction.user.id, EVERYWHERE, own))

    def forget(self, user_id: int) -> None:
        for avatar, task in self._fetching.items():
            if avatar.user_id == user_id:
                task.cancel()
        for cache in (self._kept, self._failed):
            for avatar in [one for one in cache if one.user_id == user_id]:
                cache.pop(avatar, None)

    async def stop(self) -> None:
        self._has_stopped = True
        await cancel_all(self._fetching.values())
        if self._session:
            await self._session.close()

    async def _fetch(self, avatar: Avatar) -> None:
        try:
            async with self._places, asyncio.timeout(PATIENCE):
                self._kept[avatar] = await asyncio.to_thread(shrunk, await self._download(avatar))
        except (aiohttp.ClientError, OSError, UnusableAvatarError) as error:  # A timeout is an OSError.
            log.debug("Could not fetch an avatar: %s", type(error).__name__)
            self._failed[avatar] = None

    async def _download(self, avatar: Avatar) -> bytes:
        """In a session of its own, which has no token to give away, and follows no redirect off the CDN."""
        self._session = self._session or aiohttp.ClientSession(auto_decompress=False)
        plain = {"Accept-Encoding": "identity"}
        async with self._session.request("GET", _address(avatar), headers=plain, allow_redirects=False) as answer:
            if answer.status != 200:
                raise UnusableAvatarError
            data = b""
            async for chunk in answer.content.iter_any():
                data += chunk
                if len(data) > LARGEST_DOWNLOAD:
                    raise UnusableAvatarError
            return data
