"""Other processes, for searches that would hold up every click if they ran in this one."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

T = TypeVar("T")
MOST_WORKERS = 2


def _follow_parent() -> None:
    """A worker must not outlive a bot that was killed, nor die of the Ctrl-C meant for it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=leave_with_parent, daemon=True).start()


class WorkerPool:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[..., T], *args: Any) -> T:
        try:
            return await self._submit(job, *args)
        except BrokenProcessPool:  # The system killed a worker. Every job here is pure, so it can run again.
            self.close()
            return await self._submit(job, *args)

    def _submit(self, job: Callable[..., T], *args: Any) -> asyncio.Future[T]:
        if self._pool is None:
            workers = min(max((os.cpu_count() or 1) - 1, 1), MOST_WORKERS)
            self._pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent)
        return asyncio.get_running_loop().run_in_executor(self._pool, job, *args)

    def close(self) -> None:
        if pool := self._pool:
            self._pool = None
            pool.shutdown(wait=False)
