"""Keeps each hand that a player has open current, through the token of their last click.

When a token is lost, the outbox takes over.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice

from cachetools import LRUCache, TTLCache

from bot.delivery.late_pictures import LatePictures
from bot.delivery.open_messages import BETWEEN_EDITS, LONGEST_EDIT, TOKEN_LIFE, OpenMessage
from bot.delivery.payloads import digest, rendered
from bot.pictures.renderer import Renderer
from bot.runtime.clock import loop_time
from bot.runtime.store import Store
from bot.runtime.tasks import Tasks
from bot.runtime.transaction import Transaction
from bot.screens.hand import hand_screen
from bot.screens.lobbies.seat import left_screen, lobby_news_screen
from bot.screens.parts import Screen
from bot.screens.words import words_in
from bot.services.lobbies import links
from bot.services.tables import scenes
from bot.services.tables.match import load
from bot.services.upkeep import deliveries
from db import people
from db.database import StorageError, UnreadableError
from db.outbox import Key, OutboxRow, Posted
from db.screen_kinds import ScreenKind

log = logging.getLogger(__name__)
ONLOOKERS_AT_ONCE = 4  # Hands that only follow the others' moves must leave time for turns.
MOST_OPEN = 20_000


@dataclass(eq=False, slots=True, repr=False)
class OpenHand:
    key: Key
    locale: str
    may_have_pictures: bool  # Where it is; the player may still choose to have none.
    message: OpenMessage  # If it lasts, it is a DM, which the outbox looks after.
    shown: str  # The digest of what is on screen.
    is_covered: bool = False  # More or a hint stands in its place, until it next changes.
    is_stale: bool = False
    is_owed: bool = False  # It has news of its own, so it jumps the queue.
    refreshing: asyncio.Task[None] | None = None


class OpenHands:
    def __init__(self, store: Store, renderer: Renderer, late_pictures: LatePictures) -> None:
        self._store, self._renderer, self._late_pictures = store, renderer, late_pictures
        self._tables: TTLCache[int, dict[int, OpenHand]] = TTLCache(MOST_OPEN, TOKEN_LIFE, loop_time)
        self._quiet_dms: LRUCache[Key, None] = LRUCache(MOST_OPEN)  # Hands whose DM is known to offer no move.
        self._answers: dict[Key, asyncio.Future[None]] = {}  # Hands that a tap's answer is about to show.
        self._last_change: LRUCache[int, int] = LRUCache(MOST_OPEN)  # By table: the number of that transaction.
        self._onlookers: dict[OpenHand, None] = {}  # Stale hands with no news of their own, the oldest first.
        self._serving_onlookers: asyncio.Task[None] | None = None
        self._tasks = Tasks()
        store.after_commit.append(self._hear)
        late_pictures.on_adding.append(self._add_picture)

    def _get(self, key: Key) -> OpenHand | None:
        hand = self._tables.get(key.subject, {}).get(key.user_id) if key.screen is ScreenKind.HAND else None
        return hand if hand and not hand.message.has_lapsed else None

    def is_open(self, key: Key) -> bool:
        return self._get(key) is not None

    def may_stand_in_for(self, key: Key) -> bool:
        return key in self._answers or self.is_open(key)

    def open(self, hand: OpenHand, drawn_in: int | None = None) -> None:
        """The table may have moved while the answer was on its way, unless `drawn_in` is still its last transaction."""
        earlier = self._get(hand.key)
        if earlier and earlier.message.remove and earlier.message.id != hand.message.id:
            self._tasks.spawn(earlier.message.remove())  # It would freeze, and mislead.
        self._tables[hand.key.subject] = {**self._tables.get(hand.key.subject, {}), hand.key.user_id: hand}
        if drawn_in is None or drawn_in != self._last_change.get(hand.key.subject):
            self._refresh(hand, is_owed=True)

    def close(self, key: Key, message_id: int) -> None:
        """If the hand is in that message."""
        if (hand := self._get(key)) and message_id == hand.message.id:
            del self._tables[key.subject][key.user_id]

    @contextmanager
    def answering(self, key: Key, message_id: int) -> Iterator[None]:
        """The hand in that message has been tapped. Its DM waits for the answer, which may well make it needless."""
        self.close(key, message_id)
        answer = self._answers[key] = asyncio.get_running_loop().create_future()
        try:
            yield
        finally:
            answer.set_result(None)
            if self._answers.get(key) is answer:
                del self._answers[key]

    async def stop(self) -> None:
        self._tables.clear()
        await self._tasks.stop()

    async def stand_in_for(self, key: Key) -> bool:
        """Let an open hand take the place of this owed DM, at least for now. False if it cannot."""
        if (hand := await self._once_current(key)) is None:
            return False
        dm_offers_moves = key not in self._quiet_dms
        return await self._store.write(
            deliveries.leave_to_open_hand, key, hand.message.id, dm_offers_moves=dm_offers_moves
        )

    async def _once_current(self, key: Key) -> OpenHand | None:
        """None if the hand is not open, or takes too long."""
        if answer := self._answers.get(key):
            await asyncio.wait([answer], timeout=LONGEST_EDIT)
        if (hand := self._get(key)) is None:
            return None
        if hand.is_stale:
            self._refresh(hand, is_owed=True)
        if hand.refreshing:
            await asyncio.wait([hand.refreshing], timeout=LONGEST_EDIT)
        if self._get(key) is not hand:  # A quick player taps their turn before Discord has told us that it is there.
            return await self._once_current(key)
        return None if hand.refreshing else hand

    def note_dm(self, row: OutboxRow, screen: Screen, posted: Posted) -> None:
        """The courier has sent or edited a hand's DM."""
        if screen.has_moves:
            self._quiet_dms.pop(row.key, None)
        else:
            self._quiet_dms[row.key] = None
        if row.message_id and row.message_id != posted.message_id:
            self.close(row.key, row.message_id)
        elif (hand := self._get(row.key)) and hand.message.id == posted.message_id:
            hand.shown = digest(screen, None)  # It may have landed on top of a later edit of ours.
            self._refresh(hand, is_owed=True)

    def lacks_picture(self, hand: OpenHand) -> None:
        if hand.message.remove is None:  # Only a DM lasts.
            self._late_pictures.left_out_of(hand.key)

    def _add_picture(self, key: Key) -> None:
        """The courier leaves a DM alone while it is an open hand."""
        if (hand := self._get(key)) and hand.message.remove is None and not hand.is_covered:
            hand.shown = ""
            self._refresh(hand, is_owed=False)

    def _hear(self, tx: Transaction) -> None:
        for table_id in tx.changed_tables:
            self._last_change[table_id] = tx.number
            for hand in [*self._tables.get(table_id, {}).values()]:
                self._refresh(hand, is_owed=hand.key in tx.owed)

    def _refresh(self, hand: OpenHand, *, is_owed: bool) -> None:
        hand.is_stale, hand.is_owed = True, hand.is_owed or is_owed
        if hand.refreshing or self._get(hand.key) is not hand:
            return
        if hand.is_owed:
            self._begin(hand)
            return
        self._onlookers[hand] = None
        if self._serving_onlookers is None or self._serving_onlookers.done():
            self._serving_onlookers = self._tasks.spawn(self._serve_onlookers())

    def _begin(self, hand: OpenHand) -> asyncio.Task[None]:
        self._onlookers.pop(hand, None)
        hand.refreshing = self._tasks.spawn(self._keep_current(hand))
        return hand.refreshing

    async def _serve_onlookers(self) -> None:
        while self._onlookers:
            await self._renderer.idle.wait()
            if edits := [self._begin(hand) for hand in [*islice(self._onlookers, ONLOOKERS_AT_ONCE)]]:
                await asyncio.wait(edits, timeout=LONGEST_EDIT)

    async def _keep_current(self, hand: OpenHand) -> None:
        try:
            while await self._is_open_after_any_ban(hand):
                hand.is_stale = hand.is_owed = False
                await self._show(hand)
                if not hand.is_owed:
                    break
        except Exception as error:
            level = logging.WARNING if isinstance(error, (StorageError, UnreadableError)) else logging.ERROR
            log.log(level, "Could not keep a hand at table %d current (%s)", hand.key.subject, type(error).__name__)
            await self._give_up(hand)
        finally:
            hand.refreshing = None
        if hand.is_stale:  # A burst of moves makes one edit.
            asyncio.get_running_loop().call_later(BETWEEN_EDITS, partial(self._refresh, hand, is_owed=False))

    async def _is_open_after_any_ban(self, hand: OpenHand) -> bool:
        await hand.message.ban.wait_out()
        return self._get(hand.key) is hand

    async def _show(self, hand: OpenHand) -> None:
        screen = await self._store.read(_draw, hand)
        if screen.has_moves and hand.message.remove is None:
            self._quiet_dms.pop(hand.key, None)
        if (mark := digest(screen, None)) == hand.shown:
            return
        picture = await rendered(self._renderer, screen, wanted=True, add_later=partial(self.lacks_picture, hand))
        if self._get(hand.key) is not hand:
            return
        hand.shown, hand.is_covered = mark, False
        if not await hand.message.edit(screen, picture):
            await self._give_up(hand)
        elif (newer := self._get(hand.key)) and newer is not hand and newer.message.id == hand.message.id:
            newer.shown = ""  # This edit may have landed on top of the answer to a later click.
            self._refresh(newer, is_owed=True)

    async def _give_up(self, hand: OpenHand) -> None:
        if self._get(hand.key) is hand:
            self.close(hand.key, hand.message.id)
            with suppress(StorageError):
                await self._store.write(deliveries.hand_has_closed, hand.key)


def _draw(tx: Transaction, hand: OpenHand) -> Screen:
    return draw_hand(tx, hand.key, hand.locale, may_have_pictures=hand.may_have_pictures)


def draw_hand(tx: Transaction, key: Key, locale: str, *, may_have_pictures: bool) -> Screen:
    table, match = load(tx, key.subject)
    person, seat = people.get(tx.db, key.user_id), table.seat_of(key.user_id)
    words = words_in(person.language or locale)
    if seat is None:
        return left_screen(words, table)
    if match is None:
        return lobby_news_screen(words, links.locate(tx, person.id, table), person.id)
    return hand_screen(words, scenes.of_seat(tx, match, seat)).pictured(may_have_pictures and person.pictures)
