"""Delivers whatever the outbox owes. Each channel and each person has a lane, so one that fails delays no other."""

import asyncio
import logging
from collections import Counter

import aiohttp
import discord

from bot.delivery import letters
from bot.delivery.errand import Code, Errand
from bot.delivery.letter import Letter
from bot.delivery.pacer import Pacer
from bot.delivery.payloads import painted
from bot.pictures.easel import Easel
from bot.services import receipts
from bot.services.desk import Desk
from bot.services.work import Work
from db.database import StorageError
from db.outbox import Key, Owed, Posted, Slip
from db.people import Person

log = logging.getLogger(__name__)

# Seconds that a screen may wait behind newer ones. Whatever calls a player to move goes first.
PATIENCE = {"hand": 0.0, "ping": 0.0, "bulletin": 0.0, "thread": -3600.0}  # A table starts once it has its thread.
USUAL_PATIENCE = 12.0
LONGEST_BACKOFF, LONGEST_BACKOFF_AFTER_FAULT = 30.0, 3600.0
REFUSAL_MEMORY = 600.0
BAN_PAUSE = 600.0
PASSING_ERRORS = (OSError, aiohttp.ClientError, TimeoutError, StorageError)


class Courier:
    def __init__(self, client: discord.Client, desk: Desk, pacer: Pacer, easel: Easel) -> None:
        self._client, self._desk, self._pacer, self._easel = client, desk, pacer, easel
        self._no_pictures: dict[int, float] = {}  # Channels that refused an attachment, and when.
        self._ready: dict[int, dict[Key, float]] = {}  # By lane: each screen, and when it is wanted by.
        self._later: dict[Key, tuple[Owed, asyncio.TimerHandle]] = {}
        self._lanes: dict[int, asyncio.Task[None]] = {}
        self._failures: Counter[Key] = Counter()
        self._refused: dict[int, float] = {}  # Channels that said no, and when. Asking again and again earns a ban.
        self._running = False
        desk.after_commit.append(self._hear)

    @property
    def owed(self) -> int:
        return sum(map(len, self._ready.values()))

    async def start(self) -> None:
        self._running = True
        for owed in await self._desk.read(receipts.still_owed):
            self._expect(owed)

    async def stop(self, patience: float) -> None:
        """Whatever is not sent in time stays in the outbox for the next start."""
        if self._lanes:
            await asyncio.wait(self._lanes.values(), timeout=patience)
        self._running = False
        for _, handle in self._later.values():
            handle.cancel()
        for task in self._lanes.values():
            task.cancel()
        await asyncio.gather(*self._lanes.values(), return_exceptions=True)

    async def try_channels_again(self, guild_id: int, channel_id: int | None = None) -> None:
        """Someone acted in a channel that refused us, or the server's permissions changed."""
        if channel_id is None:
            self._no_pictures.clear()
        for refused in [*self._refused] if channel_id is None else [channel_id]:
            if refused in self._refused and (channel_id or await self._desk.read(receipts.is_in, guild_id, refused)):
                self._refused.pop(refused, None)
                await self._desk.write(receipts.channel_reopened, guild_id, refused)

    def _hear(self, work: Work) -> None:
        for key, owed in work.owed.items():
            if owed:
                self._expect(owed)
            else:
                self._call_off(key)

    def _call_off(self, key: Key) -> None:
        if planned := self._later.pop(key, None):
            planned[1].cancel()

    def _expect(self, owed: Owed) -> None:
        planned = self._later.get(owed.key)
        if not self._running or (planned and (planned[0].due <= owed.due or owed.key in self._failures)):
            return
        self._call_off(owed.key)
        wait = owed.due - self._desk.clock()
        if wait > 0:
            self._later[owed.key] = owed, asyncio.get_running_loop().call_later(wait, self._queue, owed)
        else:
            self._queue(owed)

    def _queue(self, owed: Owed) -> None:
        self._call_off(owed.key)
        wanted_by = owed.due + PATIENCE.get(owed.key.screen, USUAL_PATIENCE)
        self._ready.setdefault(owed.lane, {}).setdefault(owed.key, wanted_by)
        if owed.lane not in self._lanes:
            self._lanes[owed.lane] = asyncio.create_task(self._work_through(owed.lane))

    async def _work_through(self, lane: int) -> None:
        waiting = self._ready[lane]
        try:
            while waiting:
                await self._pacer.turn(min(waiting.values()))
                key = min(waiting, key=waiting.__getitem__)
                try:
                    await self._deliver(key, waiting.pop(key))
                except Exception as error:
                    waiting.pop(key, None)
                    self._back_off(key, lane, error)
                else:
                    self._failures.pop(key, None)
        finally:
            del self._lanes[lane], self._ready[lane]

    async def _deliver(self, key: Key, wanted_by: float) -> None:
        slip, letter = await (self._desk.study if key.screen in letters.SLOW else self._desk.read)(letters.draw, key)
        if slip is None:
            return
        if letter is None or self._recently(self._refused, letter.to):
            await self._desk.write(receipts.delivered, slip, None)
        elif letter.not_before > self._desk.clock():
            await self._desk.write(receipts.hold, slip, letter.not_before)
        elif isinstance(letter.to, Person) and letter.to.dms_closed:
            await self._desk.write(receipts.dm_refused, slip)
        else:
            wanted = letter.pictures and not self._recently(self._no_pictures, letter.to)
            painting = await painted(self._easel, letter.screen, wanted=wanted)
            try:
                posted = await Errand(self._client, self._desk, self._pacer, wanted_by).deliver(slip, letter, painting)
            except discord.HTTPException as error:
                if error.status >= 500 or error.status in (401, 429) or error.code == Code.OPENING_DMS_TOO_FAST:
                    raise
                await self._turned_away(slip, letter, error, had_picture=painting is not None)
            else:
                await self._record(slip, posted)

    async def _record(self, slip: Slip, posted: Posted) -> None:
        """Wait out a full or locked database, since giving up here would mean sending the message again."""
        while True:
            try:
                return await self._desk.write(receipts.delivered, slip, posted)
            except StorageError:
                await asyncio.sleep(2)

    def _recently(self, refusals: dict[int, float], to: int | Person) -> bool:
        if isinstance(to, int) and self._desk.clock() - refusals.get(to, 0) >= REFUSAL_MEMORY:
            refusals.pop(to, None)
        return isinstance(to, int) and to in refusals

    async def _turned_away(
        self, slip: Slip, letter: Letter, error: discord.HTTPException, *, had_picture: bool
    ) -> None:
        """Discord said no, and would say it again."""
        to, gone = letter.to, error.code == Code.UNKNOWN_CHANNEL
        forbidden = error.status == 403 or error.code in (Code.DM_REFUSED, Code.NO_SHARED_SERVER, Code.UNKNOWN_USER)
        if letter.thread_on and not gone:  # Its players will use the channel itself.
            log.warning("Could not open a thread in channel %s (Discord's code %d)", to, error.code)
            await self._desk.write(receipts.delivered, slip, None)
        elif error.code == Code.UNKNOWN_MESSAGE:  # The nonce belongs to a message that someone has just deleted.
            await self._desk.write(receipts.send_afresh, slip)
        elif isinstance(to, int) and had_picture and error.code == Code.NO_PERMISSION:
            self._no_pictures[to] = self._desk.clock()
            await self._desk.write(receipts.send_afresh, slip)
        elif isinstance(to, Person) and gone and to.dm_channel_id:
            await self._desk.write(receipts.remember_dm, to.id, None)
            await self._desk.write(receipts.send_afresh, slip)
        elif isinstance(to, Person) and (gone or forbidden):
            await self._desk.write(receipts.dm_refused, slip)
        elif gone:
            await self._desk.write(receipts.channel_gone, slip)
        else:
            if isinstance(to, int) and forbidden:
                log.warning("May not post in channel %d (Discord's code %d)", to, error.code)
                self._refused[to] = self._desk.clock()
            else:
                log.error("Discord rejected the %s screen of %d: code %d", *slip.key[:2], error.code)
            await self._desk.write(receipts.delivered, slip, None)

    def _back_off(self, key: Key, lane: int, error: Exception) -> None:
        self._failures[key] += 1
        wait = min(0.5 * 2 ** min(self._failures[key], 20), LONGEST_BACKOFF_AFTER_FAULT)
        if isinstance(error, discord.RateLimited):
            wait = error.retry_after
        elif isinstance(error, (discord.HTTPException, *PASSING_ERRORS)):
            wait = min(wait, LONGEST_BACKOFF)
            log.warning("Could not deliver the %s screen of %d (%s); trying again", *key[:2], type(error).__name__)
            if isinstance(error, discord.HTTPException) and error.status == 429 and "Via" not in error.response.headers:
                log.error("Discord has blocked this address for a while; pausing all deliveries")
                self._pacer.hold(BAN_PAUSE)
        else:
            log.error("Could not draw the %s screen of %d", *key[:2], exc_info=error)
        self._call_off(key)
        self._expect(Owed(key, lane, self._desk.clock() + wait))
