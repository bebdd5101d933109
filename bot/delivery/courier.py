"""Delivers whatever the outbox owes. Each channel and person has its own lanes, so one that fails delays no other."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import composers
from bot.delivery.api import Api
from bot.delivery.chat_sender import ChatSender, NoTokenError
from bot.delivery.command_links import CommandLinks
from bot.delivery.dm_opener import DmOpener, DmsPausedError
from bot.delivery.errors import TROUBLE, Code, fields_named, is_about_the_body, is_final
from bot.delivery.late_pictures import LatePictures
from bot.delivery.letter import Letter, Mode, Outgoing, Request, removal
from bot.delivery.open_hands import OpenHands
from bot.delivery.pacer import Pacer
from bot.delivery.payloads import rendered
from bot.delivery.roster import Roster
from bot.delivery.sender import Sender
from bot.delivery.tokens import Tokens
from bot.pictures.renderer import Renderer
from bot.runtime.store import Store, patiently
from bot.runtime.tasks import cancel_all
from bot.runtime.transaction import Transaction
from bot.services import channels
from bot.services.upkeep import chat_deliveries, deliveries
from db.database import StorageError, UnreadableError
from db.outbox import Key, OutboxRow, Owed
from db.people import Person
from db.screen_kinds import Queue, ScreenKind
from db.table_facts import Table

log = logging.getLogger(__name__)

LONGEST_BACKOFF, LONGEST_BACKOFF_AFTER_FAULT = 30.0, 3600.0
REFUSAL_MEMORY = 600.0
LONG_WAIT = 2.0
ALREADY_SHOWN = 8.0  # Seconds that the DM of an open hand gives way to those of people who can see nothing yet.
TIME_TO_NOTICE = 30.0  # How long someone whose hand is open has to move, before they are called in a chat.
EARLY = 0.5  # A screen that is due any later than this waits.

Lane = tuple[int, Queue]


class Courier:
    def __init__(
        self,
        api: Api,
        store: Store,
        pacer: Pacer,
        renderer: Renderer,
        hands: OpenHands,
        roster: Roster,
        links: CommandLinks,
        late_pictures: LatePictures,
        tokens: Tokens,
    ) -> None:
        self._api, self._store, self._pacer, self._renderer = api, store, pacer, renderer
        self._hands, self._roster, self._dms = hands, roster, DmOpener(api)
        self._links, self._late_pictures, self._tokens = links, late_pictures, tokens
        self._no_pictures: dict[int, float] = {}  # Channels that refused an attachment, and when.
        self._ready: dict[Lane, dict[Key, float]] = {}  # By lane: each screen, and when it is wanted by.
        self._later: dict[Key, tuple[Owed, asyncio.TimerHandle]] = {}
        self._lanes: dict[Lane, asyncio.Task[None]] = {}
        self._failures: Counter[Key] = Counter()
        self._refused: dict[int, float] = {}  # Channels that said no, and when. Asking again and again earns a ban.
        self._running = False
        store.after_commit.append(self._hear)
        api.ban.on_pause.append(pacer.hold)

    @property
    def owed(self) -> int:
        return sum(map(len, self._ready.values()))

    @property
    def is_in_a_rush(self) -> bool:
        """Whether a DM would have to queue, for a request or to be opened."""
        return self._pacer.is_crowded or self._dms.is_crowded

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
        await cancel_all(self._lanes.values())

    def is_refused(self, channel_id: int) -> bool:
        return self._recently(self._refused, channel_id)

    async def try_channels_again(self, guild_id: int) -> None:
        """The server's permissions have changed."""
        self._no_pictures.clear()
        for channel_id in [*self._refused]:
            await self.try_channel_again(guild_id, channel_id)

    async def try_channel_again(self, guild_id: int, channel_id: int) -> None:
        if await self._store.read(channels.is_in_use, guild_id, channel_id):
            self._refused.pop(channel_id, None)
            await patiently(partial(self._store.write, channels.channel_reopened, guild_id, channel_id))

    def _hear(self, tx: Transaction) -> None:
        if tx.timers_moved:  # What was waiting for a time of day must look at the clock again.
            for waiting, _ in [*self._later.values()]:
                self._queue(waiting)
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
        if not self._running or (planned and (planned[0].due <= owed.due or self._is_failing(planned[0]))):
            return
        self._call_off(owed.key)
        wait = owed.due - self._store.clock()
        if wait > 0:
            self._later[owed.key] = owed, asyncio.get_running_loop().call_later(wait, self._queue, owed)
        else:
            self._queue(owed)

    def _is_failing(self, planned: Owed) -> bool:
        """A change does not cut a short back-off short. After a long one it may well be what mends the screen."""
        return planned.key in self._failures and planned.due - self._store.clock() <= LONGEST_BACKOFF

    def _queue(self, owed: Owed) -> None:
        self._call_off(owed.key)
        kind, lane = owed.key.screen, (owed.lane, owed.key.screen.queue)
        self._ready.setdefault(lane, {}).setdefault(owed.key, min(owed.due, self._store.clock()) + kind.patience)
        if lane not in self._lanes:
            self._lanes[lane] = asyncio.create_task(self._work_through(lane))

    async def _work_through(self, lane: Lane) -> None:
        waiting = self._ready[lane]
        try:
            while waiting:
                key = min(waiting, key=waiting.__getitem__)
                wanted_by = waiting[key]
                try:
                    if self._hands.may_stand_in_for(key):
                        del waiting[key]  # So that a change meanwhile queues it again.
                        if await self._hands.stand_in_for(key):
                            continue
                        waiting[key] = wanted_by
                    table, message_id = await self._whereabouts(key)
                    if table:
                        del waiting[key]
                        await self._deliver_to_a_chat(key, table)
                        continue
                    queued_at = self._store.clock()
                    if not (by_token := self._can_go_by_token(message_id)):
                        gives_way = ALREADY_SHOWN if self._hands.is_open(key) else 0
                        await self._pacer.turn(wanted_by + gives_way, is_a_chore=key.screen is ScreenKind.TAKE_DOWN)
                        key = min(waiting, key=waiting.__getitem__)  # Something more urgent may have come meanwhile.
                    wanted_by = waiting.pop(key)
                    sender = Sender(
                        self._api, self._store, self._pacer, self._dms, self._tokens, wanted_by, has_a_turn=not by_token
                    )
                    is_busy = not by_token and self._store.clock() - queued_at > LONG_WAIT
                    may_have_moved = is_busy and self._hands.may_stand_in_for(key)
                    if not (may_have_moved and await self._hands.stand_in_for(key)):
                        await self._deliver(key, sender, is_busy=is_busy)
                    if sender.has_a_turn:
                        self._pacer.give_back()
                except discord.RateLimited as error:  # Everything else in this lane would be told the same.
                    waiting[key] = wanted_by
                    await asyncio.sleep(error.retry_after)
                except Exception as error:
                    await self._failed(key, error)
                    waiting.pop(key, None)
                    self._back_off(key, lane[0], error)
                else:
                    self._failures.pop(key, None)
        finally:
            del self._lanes[lane], self._ready[lane]

    async def _whereabouts(self, key: Key) -> tuple[Table | None, int | None]:
        """The table, if this screen goes to a chat; and the message, if it is one that a token may edit."""

        def look(tx: Transaction) -> tuple[Table | None, int | None]:
            message_id = deliveries.message_of(tx, key) if key.screen is ScreenKind.TABLE else None
            return chat_deliveries.table_of(tx, key), message_id

        return await self._store.read(look) if key.screen in chat_deliveries.SHARED else (None, None)

    async def _deliver_to_a_chat(self, key: Key, table: Table) -> None:
        """What no token can deliver stays in the outbox and in no queue, until `token_has_come`."""
        hand_is_open = key.user_id == table.waiting_for and self._hands.is_open(key._replace(screen=ScreenKind.HAND))
        if hand_is_open and table.turn and self._store.clock() + EARLY < (at := table.turn.began + TIME_TO_NOTICE):
            self._expect(Owed(key, table.channel_id or 0, at))
            return
        sender = ChatSender(self._api, self._store, self._pacer, self._dms, self._tokens, table)
        with suppress(NoTokenError):
            await self._deliver(key, sender, is_busy=False)
        self._failures.pop(key, None)

    def _can_go_by_token(self, message_id: int | None) -> bool:
        """A table's edit then needs no turn. It still goes in the channel's lane, so no two edits ever cross."""
        token = self._tokens.for_message(message_id)
        return token is not None and token.has_room and not self._api.ban.is_on

    async def _failed(self, key: Key, error: Exception) -> None:
        if isinstance(error, (*TROUBLE, StorageError)):
            log.warning("Could not deliver the %s screen of %d (%s); trying again", *key[:2], type(error).__name__)
            return
        if key not in self._failures:
            log.error("Could not draw the %s screen of %d", *key[:2], exc_info=error)
        if not isinstance(error, UnreadableError):
            with suppress(Exception):  # The table's own timer is the last resort.
                await self._store.write(deliveries.undrawable, key)

    async def _deliver(self, key: Key, sender: Sender, *, is_busy: bool) -> None:
        read = self._store.read_long if key.screen.subject.is_slow_to_read else self._store.read
        row, letter = await read(composers.draw, key)
        if row is None:
            return
        if row.due and row.due > self._store.clock() + EARLY:
            self._expect(Owed(key, row.lane, row.due))
            return
        if row.is_optional and is_busy:  # Turns need the requests more.
            letter = None
        if isinstance(letter, Letter) and letter.otherwise and self._recently(self._refused, letter.to):
            letter = replace(letter, to=letter.otherwise, otherwise=None)
        if letter is None or self._recently(self._refused, letter.to):
            await self._store.write(deliveries.delivered, row, None, letter.afterwards if letter else None)
        elif letter.not_before > self._store.clock():
            await self._store.write(deliveries.hold, row, letter.not_before)
        elif isinstance(letter.to, Person) and letter.to.dms_closed:
            await self._store.write(deliveries.dm_refused, row)
        elif await self._is_still_there(letter, key.user_id):
            await self._send(row, letter, sender)
        elif isinstance(letter, Letter) and letter.mode is Mode.EDIT and (taking_down := removal(row)):
            await self._send(row, taking_down, sender)
        else:
            await self._store.write(deliveries.delivered, row, None)

    async def _is_still_there(self, letter: Outgoing, user_id: int) -> bool:
        place = letter.only_if_in if isinstance(letter, Letter) else None
        return place is None or await self._roster.may_call(place, user_id)

    async def _send(self, row: OutboxRow, letter: Outgoing, sender: Sender) -> None:
        picture, paused = None, None
        try:
            if isinstance(letter, Request):
                posted = await letter.make(sender)
            else:
                wanted = sender.can_attach(row) and not self._recently(self._no_pictures, letter.to)
                add_later = partial(self._late_pictures.left_out_of, row.key)
                picture = await rendered(self._renderer, letter.screen, wanted=wanted, add_later=add_later)
                posted = await sender.deliver(row, replace(letter, screen=self._links.added_to(letter.screen)), picture)
                if posted and row.key.screen is ScreenKind.HAND:
                    self._hands.note_dm(row, letter.screen, posted)
        except DmsPausedError as error:
            paused = error
        except discord.HTTPException as error:
            if error.code == Code.OPENING_DMS_TOO_FAST:
                paused = self._dms.pause()
            elif not is_final(error):
                raise
            else:
                await self._turned_away(row, letter, error, had_picture=picture is not None)
        else:
            # Giving up here would mean sending the message again.
            await patiently(partial(self._store.write, deliveries.delivered, row, posted, letter.afterwards))
        if paused:
            await self._store.write(deliveries.dm_must_wait, row, self._store.clock() + paused.seconds + EARLY)

    def _recently(self, refusals: dict[int, float], to: int | Person) -> bool:
        if isinstance(to, int) and not 0 <= self._store.clock() - refusals.get(to, 0) < REFUSAL_MEMORY:
            refusals.pop(to, None)
        return isinstance(to, int) and to in refusals

    async def _turned_away(
        self, row: OutboxRow, letter: Outgoing, error: discord.HTTPException, *, had_picture: bool
    ) -> None:
        """Discord said no, and would say it again."""
        to, code, write = letter.to, error.code, self._store.write
        if isinstance(to, int) and code == Code.UNKNOWN_CHANNEL:
            await self._store.write_long(deliveries.channel_gone, row, to, letter.afterwards)
        elif isinstance(letter, Request):
            log.warning("Doing without the %s of %d (Discord's code %d)", *row.key[:2], code)
            await write(deliveries.delivered, row, None, letter.afterwards)
        elif code == Code.UNKNOWN_MESSAGE:  # The nonce belongs to a message that someone has just deleted.
            await write(deliveries.send_afresh, row, delay=2)
        elif isinstance(to, Person) and code in (Code.DM_REFUSED, Code.NO_SHARED_SERVER):
            await write(deliveries.dm_refused, row)
        elif isinstance(to, Person) and to.dm_channel_id and code in (Code.UNKNOWN_CHANNEL, Code.NO_ACCESS):
            await write(deliveries.remember_dm, to.id, None)
            await write(deliveries.send_afresh, row)
        elif isinstance(to, int) and had_picture and code == Code.NO_PERMISSION:
            self._no_pictures[to] = self._store.clock()
            await write(deliveries.send_afresh, row)
        else:
            if isinstance(to, int) and error.status == 403:
                log.warning("May not post in channel %d (Discord's code %d)", to, code)
                self._refused[to] = self._store.clock()
                if letter.otherwise not in (None, to):
                    await write(deliveries.send_afresh, row)
                    return
            else:
                level = logging.ERROR if is_about_the_body(error) else logging.WARNING
                log.log(level, "Gave up on the %s screen of %d: code %d, %s", *row.key[:2], code, fields_named(error))
            await write(deliveries.undeliverable, row, letter.afterwards)

    def _back_off(self, key: Key, lane: int, error: Exception) -> None:
        self._failures[key] += 1
        longest = LONGEST_BACKOFF if isinstance(error, (*TROUBLE, StorageError)) else LONGEST_BACKOFF_AFTER_FAULT
        self._call_off(key)
        self._expect(Owed(key, lane, self._store.clock() + min(0.5 * 2 ** min(self._failures[key], 20), longest)))
