"""Draws pictures, mostly off the event loop, and keeps the latest."""

import asyncio
import logging
import math
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot.pictures.drawing import Drawing, encoded, png
from bot.pictures.faces import disc, with_avatars
from bot.pictures.notice import WithNotice
from bot.pictures.table import TablePicture
from db.avatars import Avatar

log = logging.getLogger(__name__)

KEPT = 32
LONGEST_WAIT = 5.0
MEMORY = 5.0  # Seconds.


class Strain(NamedTuple):
    backlog: float  # Seconds of requests waiting to go to Discord.
    unanswered: int  # Clicks. They pile up when the processor is the limit, as it is when edits go through tokens.
    waiting: int  # Drawings.
    workload: float

    def is_under(self, limit: "Strain") -> bool:
        return all(mine < most for mine, most in zip(self, limit, strict=True))


# The largest table ends with eight hands, itself and its closing message all at once.
MOST_FOR_ANY_PICTURE = Strain(backlog=2.0, unanswered=10, waiting=12, workload=0.35)
MOST_FOR_A_TURN = Strain(backlog=5.0, unanswered=18, waiting=32, workload=math.inf)


class Workload:
    """The share of the last few seconds that went on drawing."""

    def __init__(self) -> None:
        self._share, self._at, self._is_busy = 0.0, 0.0, False

    @property
    def share(self) -> float:
        remembered = math.exp(-max(asyncio.get_running_loop().time() - self._at, 0) / MEMORY)
        return self._share * remembered + self._is_busy * (1 - remembered)

    def note(self, *, is_busy: bool) -> None:
        self._share, self._at, self._is_busy = self.share, asyncio.get_running_loop().time(), is_busy


class Renderer:
    """The text always suffices, so a picture is left out rather than make anything late."""

    def __init__(
        self,
        backlog: Callable[[], float],
        pixels_of: Callable[[Avatar], bytes | None] = lambda _: None,
        is_coming: Callable[[Avatar], bool] = lambda _: False,
        *,
        unanswered: Callable[[], int] = lambda: 0,
        is_on: bool = True,
    ) -> None:
        self._backlog, self._unanswered, self.is_on = backlog, unanswered, is_on
        self._pixels_of, self._is_coming = pixels_of, is_coming
        self._thread = ThreadPoolExecutor(1, "renderer")  # Pillow lets go of the GIL for most of its work.
        self._fonts = threading.Lock()  # One thread at a time may use them.
        self._kept: LRUCache[Drawing, bytes] = LRUCache(KEPT)
        self._waiting, self._workload = 0, Workload()
        self.shed, self.idle = 0, asyncio.Event()
        self.idle.set()

    @property
    def _strain(self) -> Strain:
        return Strain(self._backlog(), self._unanswered(), self._waiting, self._workload.share)

    @property
    def is_quiet(self) -> bool:
        return not self._backlog() and not self._waiting and self._strain.is_under(MOST_FOR_ANY_PICTURE)

    def has_time(self, *, for_a_turn: bool = False) -> bool:
        """The picture that someone chooses a move from is the last to go."""
        has_time = self._strain.is_under(MOST_FOR_A_TURN if for_a_turn else MOST_FOR_ANY_PICTURE)
        self.shed += not has_time
        return has_time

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
            self._workload.note(is_busy=True)
            try:
                drawn = asyncio.get_running_loop().run_in_executor(self._thread, self._job(drawing))
                async with asyncio.timeout(LONGEST_WAIT):
                    self._kept[drawing] = await drawn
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
                    self._workload.note(is_busy=False)
        return self._kept[drawing]

    def _job(self, drawing: Drawing) -> Callable[[], bytes]:
        """What is left for the thread.

        A table is laid out here, in about 3 ms, because there each of its pieces would wait for the GIL.
        The first picture is not, since it loads the fonts and the art.
        """
        board = drawing.above if isinstance(drawing, WithNotice) else drawing
        if isinstance(board, TablePicture) and self._kept and self._fonts.acquire(blocking=False):
            try:
                return partial(encoded, drawing.draw())
            finally:
                self._fonts.release()
        return partial(self._whole_png, drawing)

    def _whole_png(self, drawing: Drawing) -> bytes:
        with self._fonts:
            return png(drawing)

    def forget_faces(self) -> None:
        """So that nothing in memory still shows someone who has been forgotten."""
        self._kept.clear()
        disc.cache_clear()

    def close(self) -> None:
        self._thread.shutdown(wait=False)
