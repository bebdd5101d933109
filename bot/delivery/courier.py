"""Delivers whatever the outbox owes. Each channel and each person has a lane, so one that fails delays no other."""

import asyncio
import logging
from collections import Counter

import aiohttp
import discord

from bot.delivery import writers
from bot.delivery.api import Api
from bot.delivery.letter import Letter, NewThread, Outgoing
from bot.delivery.pacer import Pacer
from bot.delivery.payloads import rendered
from bot.delivery.sender import Code, Sender
from bot.pictures.renderer import Renderer
from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.services.upkeep import deliveries
from bot.services.upkeep.deliveries import Afterwards
from db.database import StorageError
from db.outbox import Key, OutboxRow, Owed, Posted
from db.people import Person

log = logging.getLogger(__name__)

LONGEST_BACKOFF, LONGEST_BACKOFF_AFTER_FAULT = 30.0, 3600.0
REFUSAL_MEMORY = 600.0
BAN_PAUSE = 600.0
PASSING_ERRORS = (OSError, aiohttp.ClientError, TimeoutError, StorageError)


class Courier:
    def __init__(self, api: Api, store: Store, pacer: Pacer, renderer: Renderer) -> None:
        self._api, self._store, self._pacer, self._renderer = api, store, pacer, renderer
        self._no_pictures: dict[int, float] = {}  # Channels that refused an attachment, and when.
        self._ready: dict[int, dict[Key, float]] = {}  # By lane: each screen, and when it is wanted by.
        self._later: dict[Key, tuple[Owed, asyncio.TimerHandle]] = {}
        self._lanes: dict[int, asyncio.Task[None]] = {}
        self._failures: Counter[Key] = Counter()
        self._refused: dict[int, float] = {}  # Channels that said no, and when. Asking again and again earns a ban.
        self._running = False
        store.after_commit.append(self._hear)

    @property
    def owed(self) -> int:
        return sum(map(len, self._ready.values()))

    async def start(self) -> None:
        self._running = True
        for owed in await self._store.read(deliveries.still_owed):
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
            if refused in self._refused and (channel_id or await self._store.read(deliveries.is_in, guild_id, refused)):
                self._refused.pop(refused, None)
                await self._store.write(deliveries.channel_reopened, guild_id, refused)

    def _hear(self, tx: Transaction) -> None:
        for key, owed in tx.owed.items():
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
        wait = owed.due - self._store.clock()
        if wait > 0:
            self._later[owed.key] = owed, asyncio.get_running_loop().call_later(wait, self._queue, owed)
        else:
            self._queue(owed)

    def _queue(self, owed: Owed) -> None:
        self._call_off(owed.key)
        wanted_by = owed.due + owed.key.screen.patience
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
        read = self._store.read_long if key.screen.subject.is_slow_to_read else self._store.read
        row, letter = await read(writers.draw, key)
        if row is None:
            return
        if letter is None or self._recently(self._refused, letter.to):
            await self._store.write(deliveries.delivered, row, None, letter.afterwards if letter else None)
        elif isinstance(letter, Letter) and letter.not_before > self._store.clock():
            await self._store.write(deliveries.hold, row, letter.not_before)
        elif isinstance(letter.to, Person) and letter.to.dms_closed:
            await self._store.write(deliveries.dm_refused, row)
        else:
            await self._send(row, letter, Sender(self._api, self._store, self._pacer, wanted_by))

    async def _send(self, row: OutboxRow, letter: Outgoing, sender: Sender) -> None:
        picture = None
        try:
            if isinstance(letter, NewThread):
                posted = await sender.open_thread(letter)
            else:
                wanted = not self._recently(self._no_pictures, letter.to)
                picture = await rendered(self._renderer, letter.screen, wanted=wanted)
                posted = await sender.deliver(row, letter, picture)
        except discord.HTTPException as error:
            if error.status >= 500 or error.status in (401, 429) or error.code == Code.OPENING_DMS_TOO_FAST:
                raise
            await self._turned_away(row, letter, error, had_picture=picture is not None)
        else:
            await self._record(row, posted, letter.afterwards)

    async def _record(self, row: OutboxRow, posted: Posted, afterwards: Afterwards | None) -> None:
        """Wait out a full or locked database, since giving up here would mean sending the message again."""
        while True:
            try:
                return await self._store.write(deliveries.delivered, row, posted, afterwards)
            except StorageError:
                await asyncio.sleep(2)

    def _recently(self, refusals: dict[int, float], to: int | Person) -> bool:
        if isinstance(to, int) and self._store.clock() - refusals.get(to, 0) >= REFUSAL_MEMORY:
            refusals.pop(to, None)
        return isinstance(to, int) and to in refusals

    async def _turned_away(
        self, row: OutboxRow, letter: Outgoing, error: discord.HTTPException, *, had_picture: bool
    ) -> None:
        """Discord said no, and would say it again."""
        to, gone = letter.to, error.code == Code.UNKNOWN_CHANNEL
        forbidden = error.status == 403 or error.code in (Code.DM_REFUSED, Code.NO_SHARED_SERVER, Code.UNKNOWN_USER)
        if isinstance(letter, NewThread) and not gone:  # Its players will use the channel itself.
            log.warning("Could not open a thread in channel %s (Discord's code %d)", to, error.code)
            await self._store.write(deliveries.delivered, row, None, letter.afterwards)
        elif error.code == Code.UNKNOWN_MESSAGE:  # The nonce belongs to a message that someone has just deleted.
            await self._store.write(deliveries.send_afresh, row)
        elif isinstance(to, int) and had_picture and error.code == Code.NO_PERMISSION:
            self._no_pictures[to] = self._store.clock()
            await self._store.write(deliveries.send_afresh, row)
        elif isinstance(to, Person) and gone and to.dm_channel_id:
            await self._store.write(deliveries.remember_dm, to.id, None)
            await self._store.write(deliveries.send_afresh, row)
        elif isinstance(to, Person) and (gone or forbidden):
            await self._store.write(deliveries.dm_refused, row)
        elif gone:
            await self._store.write(deliveries.channel_gone, row, letter.afterwards)
        else:
            if isinstance(to, int) and forbidden:
                log.warning("May not post in channel %d (Discord's code %d)", to, error.code)
                self._refused[to] = self._store.clock()
            else:
                log.error("Discord rejected the %s screen of %d: code %d", *row.key[:2], error.code)
            await self._store.write(deliveries.delivered, row, None, letter.afterwards)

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
        self._expect(Owed(key, lane, self._store.clock() + wait))
