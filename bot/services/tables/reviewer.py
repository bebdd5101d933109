"""Works out reviews, one at a time and away from every move, and remembers the latest."""

import asyncio
import logging
from collections.abc import Hashable
from functools import partial

from cachetools import LRUCache, TTLCache

from bot.runtime.clock import loop_time
from bot.runtime.refusal import RefusalError
from bot.runtime.tasks import cancel_all
from bot.runtime.workers import BackgroundWorker, WorkerError
from bot.services.limits import REVIEW_WINDOW, REVIEWS_AT_ONCE, REVIEWS_PER_PERSON
from bot.services.tables.reviews import Request
from engine.clock import MINUTE
from engine.review import Review

log = logging.getLogger(__name__)
KEPT, MOST_PEOPLE = 256, 4096


class Reviewer:
    """A kept review names nobody, and is found only by a `Request`, which only its player can get."""

    def __init__(self) -> None:
        self._worker = BackgroundWorker()
        self._kept: LRUCache[Hashable, Review] = LRUCache(KEPT)
        self._under_way: dict[Hashable, asyncio.Task[Review | None]] = {}
        self._asked_at: TTLCache[int, list[float]] = TTLCache(MOST_PEOPLE, REVIEW_WINDOW, loop_time)

    def kept(self, request: Request) -> Review | None:
        return self._kept.get(request.key)

    def begin(self, request: Request, user_id: int) -> asyncio.Task[Review | None]:
        """Or join in waiting for the same review. The result is None if the worker fails."""
        if task := self._under_way.get(request.key):
            return task
        lately = [at for at in self._asked_at.get(user_id, ()) if loop_time() - at < REVIEW_WINDOW]
        if len(lately) >= REVIEWS_PER_PERSON:
            raise RefusalError("too-many-reviews", minutes=REVIEW_WINDOW // MINUTE)
        if len(self._under_way) >= REVIEWS_AT_ONCE:
            raise RefusalError("reviews-busy")
        self._asked_at[user_id] = [*lately, loop_time()]
        task = self._under_way[request.key] = asyncio.create_task(self._work_out(request))
        task.add_done_callback(partial(self._under_way.pop, request.key))
        return task

    async def _work_out(self, request: Request) -> Review | None:
        try:
            review = self._kept[request.key] = await self._worker.run(request.case.review)
        except WorkerError as error:
            log.warning("Could not review a game (%s)", error)
            return None
        return review

    async def stop(self) -> None:
        await cancel_all(self._under_way.values())
        self._worker.close()
