"""Uploads the application emojis that Discord lacks, in the background.

Discord's list is the only record, so a kill halfway loses and repeats nothing. Nothing is ever deleted: messages
already posted use our outdated emojis, and the others are not ours.
"""

import asyncio
import logging
import math
from functools import partial

import discord

from bot.delivery.api import Api
from bot.delivery.emoji_art import emoji_png
from bot.delivery.errors import TROUBLE, reason
from bot.delivery.pacer import Pacer
from bot.runtime.tasks import cancel_all

log = logging.getLogger(__name__)
BETWEEN_UPLOADS = 2.0  # Discord does not publish this route's limit.
FIRST_WAIT, LONGEST_WAIT = 30.0, 3600.0
AFTER_A_REFUSAL = 3600.0


class EmojiUploads:
    def __init__(self, api: Api, pacer: Pacer) -> None:
        self._api, self._emojis, self._pacer = api, api.emojis, pacer
        self._task: asyncio.Task[None] | None = None
        self._has_given_up = False

    def start(self, application_id: int) -> None:
        """An emoji that a message is refused for may be gone, or Discord may have slipped, so it looks again later."""
        self._emojis.on_refusal = partial(self._begin, application_id, AFTER_A_REFUSAL)
        self._begin(application_id, 0)

    async def stop(self) -> None:
        self._has_given_up = True
        await cancel_all([self._task])

    def _begin(self, application_id: int, delay: float) -> None:
        if not self._has_given_up and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._run(application_id, delay))

    async def _run(self, application_id: int, delay: float) -> None:
        await asyncio.sleep(delay)
        try:
            await self._complete_patiently(application_id)
            while self._emojis.missing():  # A message was refused for one meanwhile.
                await asyncio.sleep(AFTER_A_REFUSAL)
                await self._complete_patiently(application_id)
        except discord.HTTPException as error:
            self._has_given_up = True
            log.warning("Discord refused our emojis, so standard ones stand in until the next start: %s", reason(error))
        except Exception:
            log.exception("Could not upload our emojis")

    async def _complete_patiently(self, application_id: int) -> None:
        """Each try starts from the list, since an upload that got no answer may have landed."""
        wait = FIRST_WAIT
        while True:
            try:
                return await self._complete(application_id)
            except TROUBLE as error:
                if isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429:
                    raise
                log.info("Our emojis must wait: %s", reason(error))
                await asyncio.sleep(error.retry_after if isinstance(error, discord.RateLimited) else wait)
                wait = min(2 * wait, LONGEST_WAIT)

    async def _complete(self, application_id: int) -> None:
        await self._list(application_id)
        missing = self._emojis.missing()
        for name, drawing in missing.items():
            await asyncio.sleep(BETWEEN_UPLOADS)
            await self._upload(application_id, name, drawing)
        if missing:
            log.info("Uploaded %d emojis", len(missing))

    async def _list(self, application_id: int) -> None:
        await self._turn()
        self._emojis.learn(await self._api.list_emojis(application_id))

    async def _upload(self, application_id: int, name: str, drawing: str) -> None:
        png = await asyncio.to_thread(emoji_png, drawing)
        await self._turn()
        try:
            self._emojis.add(drawing, await self._api.upload_emoji(application_id, name, png))
        except discord.HTTPException as error:
            if error.status == 400:  # The library repeats a request after a 5xx, and may find its name taken.
                await self._list(application_id)
            if name in self._emojis.missing():
                raise

    async def _turn(self) -> None:
        """After every request that a player is waiting for."""
        await self._api.ban.wait_out()
        await self._pacer.turn(math.inf)
