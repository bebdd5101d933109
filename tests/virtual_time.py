"""Makes the running event loop skip ahead whenever it has nothing to do, so that a week passes in an instant."""

import asyncio
from contextlib import ExitStack, contextmanager
from unittest.mock import patch


class VirtualTime:
    def __init__(self, loop):
        self.elapsed = 0.0
        self._loop, self._idlers = loop, []

    async def idle(self):
        """Return once everything that is due at this instant has been done."""
        self._idlers.append(self._loop.create_future())
        await self._idlers[-1]

    def select(self, timeout):
        """Stands in for the loop's wait for the outside world."""
        if timeout == 0:
            return []
        if self._idlers:
            self._idlers.pop().set_result(None)
        else:
            assert timeout is not None, "Every task is waiting for another."
            self.elapsed += timeout
        return []

    def run_in_executor(self, executor, job, *args):
        """Other threads would race the clock, so their jobs run here."""

        async def run():
            return job(*args)

        return self._loop.create_task(run())


@contextmanager
def virtual_time():
    loop = asyncio.get_running_loop()
    time = VirtualTime(loop)
    with ExitStack() as stack:
        stack.enter_context(patch.object(loop, "time", lambda: time.elapsed))
        stack.enter_context(patch.object(loop, "_clock_resolution", 1e-7))  # A year of seconds has coarser floats.
        stack.enter_context(patch.object(loop, "run_in_executor", time.run_in_executor))
        stack.enter_context(patch.object(loop._selector, "select", time.select))
        yield time
