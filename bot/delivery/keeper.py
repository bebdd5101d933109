"""Redraws open messages when what they show has changed, until their tokens lapse.

A subclass of `Kept` says what to draw, how often, and what to leave behind. Hands have a schedule of their own,
in `open_hands.py`, since they stand in for what the outbox owes.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from bot.delivery.open_messages import BETWEEN_EDITS, LONGEST_EDIT, OpenMessage
from bot.delivery.payloads import Rendered, digest
from bot.runtime.store import Store
from bot.runtime.tasks import cancel_all
from bot.runtime.transaction import Transaction
from bot.screens.parts import Screen
from db.screen_kinds import Subject

log = logging.getLogger(__name__)
MOST_KEPT = 5000

Topic = tuple[Subject, int]  # A table or a tournament.


class Drawn(NamedTuple):
    screen: Screen
    topics: Collection[Topic]  # Whose changes could change it. With none, it is final.
    rest: float = BETWEEN_EDITS  # Before the next edit, so that a burst of changes makes one.


class Kept(ABC):
    parts_at_shutdown = False

    def __init__(self, message: OpenMessage, shown: Screen, topics: Collection[Topic]) -> None:
        self.message, self.shown, self.topics = message, shown, topics
        self.is_stale = asyncio.Event()
        self.is_ending = False
        self.editing: asyncio.Future[bool] | None = None

    @abstractmethod
    async def draw(self, store: Store) -> Drawn: ...

    @abstractmethod
    def parting(self) -> Screen:
        """What stays when nothing will keep it current any more."""

    async def give_way(self) -> None:  # noqa: B027 (most have nothing to wait for)
        """Wait for whatever matters more than the next redraw."""

    async def picture(self, screen: Screen) -> Rendered | None:
        return None


class Keeper:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._by_message: dict[int, Kept] = {}  # The oldest first.
        self._by_topic: dict[Topic, set[Kept]] = {}
        self._tasks: dict[Kept, asyncio.Task[None]] = {}
        store.after_commit.append(self._hear)

    def keep(self, kept: Kept) -> asyncio.Task[None]:
        """It is looked at again at once, since things may have moved while the answer was on its way."""
        self._drop(kept.message.id)
        if len(self._by_message) >= MOST_KEPT:
            self._drop(next(iter(self._by_message)))
        kept.is_stale.set()
        self._by_message[kept.message.id] = kept
        for topic in kept.topics:
            self._by_topic.setdefault(topic, set()).add(kept)
        task = self._tasks[kept] = asyncio.create_task(self._keep(kept))
        task.add_done_callback(lambda _: self._forget(kept))
        return task

    def end(self, kept: Kept) -> None:
        """Before its time, leaving its parting screen."""
        kept.is_ending = True
        kept.is_stale.set()

    async def close(self, message_id: int) -> None:
        """The message is about to show something else, which an edit of ours must not land on top of."""
        if (kept := self._drop(message_id)) and kept.editing and not kept.editing.done():
            await asyncio.wait([kept.editing], timeout=LONGEST_EDIT)

    async def stop(self) -> None:
        parting = [kept for kept in self._by_message.values() if kept.parts_at_shutdown]
        await cancel_all(self._tasks.values())
        if partings := [asyncio.create_task(_part(kept)) for kept in parting]:
            await asyncio.wait(partings, timeout=LONGEST_EDIT)
            await cancel_all(partings)

    def _drop(self, message_id: int) -> Kept | None:
        if kept := self._by_message.pop(message_id, None):
            self._tasks[kept].cancel()
        return kept

    def _forget(self, kept: Kept) -> None:
        if self._by_message.get(kept.message.id) is kept:
            del self._by_message[kept.message.id]
        del self._tasks[kept]
        self._listen(kept, ())

    def _hear(self, tx: Transaction) -> None:
        for subject, numbers in ((Subject.TABLE, tx.changed_tables), (Subject.TOURNAMENT, tx.changed_tournaments)):
            for number in numbers:
                for kept in self._by_topic.get((subject, number), ()):
                    kept.is_stale.set()

    def _listen(self, kept: Kept, topics: Collection[Topic]) -> None:
        before, kept.topics = set(kept.topics), topics
        for topic in before.difference(topics):
            self._by_topic[topic].remove(kept)
            if not self._by_topic[topic]:
                del self._by_topic[topic]
        for topic in set(topics) - before:
            self._by_topic.setdefault(topic, set()).add(kept)
            kept.is_stale.set()  # It may have changed since it was read.

    async def _keep(self, kept: Kept) -> None:
        try:
            while await _goes_stale_in_time(kept):
                drawn = await kept.draw(self._store)
                self._listen(kept, drawn.topics)
                if not await _show(kept, drawn.screen) or not drawn.topics:
                    return
                await asyncio.sleep(drawn.rest)
        except Exception as error:
            log.warning("Could not keep message %d current (%s)", kept.message.id, type(error).__name__)
        await _part(kept)


async def _goes_stale_in_time(kept: Kept) -> bool:
    """False when it has been ended, or its token is about to lapse."""
    with suppress(TimeoutError):
        async with asyncio.timeout_at(kept.message.lapses_at):
            await kept.is_stale.wait()
            await kept.give_way()
            await kept.message.ban.wait_out()
            kept.is_stale.clear()
            return not (kept.is_ending or kept.message.has_lapsed)
    return False


async def _show(kept: Kept, screen: Screen) -> bool:
    if digest(screen, None) == digest(kept.shown, None):
        return True
    picture = await kept.picture(screen)
    if kept.editing:  # One may have outlived its task.
        await asyncio.wait([kept.editing])
    kept.shown, kept.editing = screen, asyncio.ensure_future(kept.message.edit(screen, picture))
    return await asyncio.shield(kept.editing)  # The library's requests must not be cancelled.


async def _part(kept: Kept) -> None:
    try:
        if not kept.message.ban.is_on:
            await _show(kept, kept.parting())
    except Exception as error:
        log.warning("Could not leave message %d tidy (%s)", kept.message.id, type(error).__name__)
