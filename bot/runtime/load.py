"""How many commands and clicks are being answered. Each holds memory, and people press again when an answer is slow."""

import asyncio
from typing import Any

MOST_AT_ONCE = 600
MOST_BEING_REFUSED = 200


class Load:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def count_this_task(self) -> None:
        """Until it ends. Each interaction has a task of its own."""
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    @property
    def unanswered(self) -> int:
        return len(self._tasks)

    @property
    def is_too_much(self) -> bool:
        return len(self._tasks) > MOST_AT_ONCE

    @property
    def is_past_answering(self) -> bool:
        """Even a refusal is a request that must wait its turn."""
        return len(self._tasks) >= MOST_AT_ONCE + MOST_BEING_REFUSED
