"""Other processes, for searches that would hold up every click if they ran in this one."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

T = TypeVar("T")
MOST_WORKERS = 2
LONGEST_JOB = 10.0  # The slowest real one takes under a second.
LONGEST_WAIT = 20.0  # For a worker to come free.
BACKGROUND_PATIENCE = 6  # How many times longer it may take and be waited for, since everything else comes first.
LONGEST_IDLE = 60.0
LOW_PRIORITY = 10  # A tenth of a busy processor. At the lowest, a machine with other work would never finish a job.


class WorkerError(Exception):
    """A job failed or took too long. It says only how, since a job's data may be someone's hand."""


def _follow_parent() -> None:
    """A worker must not outlive a bot that was killed, nor die of the Ctrl-C meant for it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=leave_with_parent, daemon=True).start()


def _work(pipe: Connection) -> None:
    _follow_parent()
    answer: tuple[Any, str | None]
    with suppress(EOFError, OSError):
        while True:
            job, args = pipe.recv()
            try:
                answer = job(*args), None
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1]
                answer = None, f"{type(error).__name__} at {place.filename}:{place.lineno}"
            pipe.send(answer)


class _Worker:
    """The standard library's pools cannot kill a worker that hangs."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()

    def give_way(self) -> None:
        """To every other process. Windows is left to itself."""
        if sys.platform != "win32" and self.process.pid:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid, LOW_PRIORITY)

    def ask(self, job: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        """Blocks until the worker answers or is killed."""
        self._pipe.send((job, args))
        result, failure = self._pipe.recv()
        if failure:
            raise WorkerError(failure)
        return result


class WorkerPool:
    _patience = 1

    def __init__(self, most: int = MOST_WORKERS) -> None:
        self._places = asyncio.Semaphore(min(max((os.cpu_count() or 1) - 1, 1), most))
        self._idle: list[_Worker] = []

    async def run(self, job: Callable[..., T], *args: Any) -> T:
        """Raises WorkerError rather than wait for ever. The worker is then replaced."""
        try:
            async with asyncio.timeout(LONGEST_WAIT * self._patience):
                await self._places.acquire()
        except TimeoutError:
            raise WorkerError("every worker is busy") from None
        try:
            return await self._run(job, args)
        except (EOFError, OSError) as error:
            raise WorkerError("it took too long" if isinstance(error, TimeoutError) else "the worker died") from None
        finally:
            self._places.release()

    async def _run(self, job: Callable[..., T], args: tuple[Any, ...]) -> T:
        self._idle = [worker for worker in self._idle if worker.process.is_alive()]
        worker = self._idle.pop() if self._idle else self._start_worker()
        try:
            async with asyncio.timeout(LONGEST_JOB * self._patience):
                result: T = await asyncio.to_thread(worker.ask, job, args)
        except BaseException:
            worker.process.kill()
            raise
        self._idle.append(worker)
        return result

    def _start_worker(self) -> _Worker:
        return _Worker()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().process.kill()


class BackgroundWorker(WorkerPool):
    """One process, for work that no move waits for. It has a low priority, and ends when idle to save memory."""

    _patience = BACKGROUND_PATIENCE

    def __init__(self) -> None:
        super().__init__(most=1)
        self._retirement: asyncio.TimerHandle | None = None

    async def _run(self, job: Callable[..., T], args: tuple[Any, ...]) -> T:
        self._call_off_retirement()
        result = await super()._run(job, args)
        self._retirement = asyncio.get_running_loop().call_later(LONGEST_IDLE, self.close)
        return result

    def _start_worker(self) -> _Worker:
        worker = _Worker()
        worker.give_way()
        return worker

    def _call_off_retirement(self) -> None:
        if self._retirement:
            self._retirement.cancel()

    def close(self) -> None:
        self._call_off_retirement()
        super().close()
