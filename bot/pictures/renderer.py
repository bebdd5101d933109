"""Draws pictures off the event loop, and keeps the latest."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from bot.pictures.drawing import Drawing, png
from bot.pictures.faces import disc, with_avatars
from db.avatars import Avatar

log = logging.getLogger(__name__)

KEPT = 32
MOST_WAITING = 12  # The largest table ends with eight hands, itself and its closing message all at once.
MOST_WAITING_FOR_A_TURN = 32
LONGEST_WAIT = 5.0


class Renderer:
    """The text always suffices, so a picture is left out rather than make anything late."""

    def __init__(
        self,
        in_a_hurry: Callable[[], bool],
        pixels_of: Callable[[Avatar], bytes | None] = lambda _: None,
        is_coming: Callable[[Avatar], bool] = lambda _: False,
        *,
        is_on: bool = True,
    ) -> None:
        self._in_a_hurry, self.is_on = in_a_hurry, is_on
        self._pixels_of, self._is_coming = pixels_of, is_coming
        self._thread = ThreadPoolExecutor(1, "renderer")  # Pillow lets go of the GIL for most of its work.
        self._kept: LRUCache[Drawing, bytes] = LRUCache(KEPT)
        self._waiting = 0
        self.shed, self.idle = 0, asyncio.Event()
        self.idle.set()

    def has_time(self, *, for_a_turn: bool = False) -> bool:
        most_waiting = MOST_WAITING_FOR_A_TURN if for_a_turn else MOST_WAITING
        if self._in_a_hurry() or self._waiting >= most_waiting:
            self.shed += 1
            return False
        return True

    async def render(self, drawing: Drawing, add_later: Callable[[], None] = lambda: None) -> bytes | None:
        """`add_later` is called if asking again in a while would do better."""

        def pixels_of(avatar: Avatar) -> bytes | None:
            pixels = self._pixels_of(avatar)
            if pixels is None and self._is_coming(avatar):
                add_later()
            return pixels

        drawing = with_avatars(drawing, pixels_of)
        if drawing not in self._kept:
            is_queued = self._waiting > 0
            self._waiting += 1
            self.idle.clear()
            try:
                drawn = asyncio.get_running_loop().run_in_executor(self._thread, png, drawing)
                self._kept[drawing] = await asyncio.wait_for(drawn, LONGEST_WAIT)
            except TimeoutError:
                self.shed += 1
                if is_queued:  # One that is too slow by itself would be asked for again for ever.
                    add_later()
                return None
            except Exception:
                log.exception("Could not draw a %s", type(drawing).__name__)
                return None
            finally:
                self._waiting -= 1
                if not self._waiting:
                    self.idle.set()
        return self._kept[drawing]

    def forget_faces(self) -> None:
        """So that nothing in memory still shows someone who has been forgotten."""
        self._kept.clear()
        disc.cache_clear()

    def close(self) -> None:
        self._thread.shutdown(wait=False)
