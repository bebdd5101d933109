"""Answers that take seconds. A private message says that one is coming, and is then changed into it.

The wait is not its interaction's, which would count as unanswered and so cost everyone their pictures.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable

from bot.delivery.call import Call
from bot.delivery.open_messages import OpenMessage
from bot.delivery.payloads import rendered
from bot.pictures.renderer import Renderer
from bot.runtime.refusal import RefusalError
from bot.runtime.tasks import cancel_all
from bot.screens.parts import Screen
from bot.screens.refusals import refusal_screen
from bot.screens.words import Words

log = logging.getLogger(__name__)
MOST_PER_PERSON = 3
Draw = Callable[[], Awaitable[Screen]]


class LateAnswers:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._awaited: dict[asyncio.Task[None], int] = {}  # And by whom.

    def require_room(self, user_id: int) -> None:
        if Counter(self._awaited.values())[user_id] >= MOST_PER_PERSON:
            raise RefusalError("answer-is-coming")

    async def give(self, call: Call, meanwhile: Screen, draw: Draw, *, in_place: bool) -> None:
        if shown := await (call.show_privately(meanwhile) if in_place else call.whisper(meanwhile)):
            task = asyncio.create_task(self._finish(call.opened(shown), draw, call.words, pictures=call.pictures))
            self._awaited[task] = call.caller.id
            task.add_done_callback(self._awaited.pop)

    async def _finish(self, message: OpenMessage, draw: Draw, words: Words, *, pictures: bool) -> None:
        try:
            screen = (await draw()).pictured(pictures)
        except RefusalError as refusal:
            screen = refusal_screen(words, refusal)
        except Exception:
            log.exception("A late answer failed")
            screen = refusal_screen(words, RefusalError("fault"))
        if not message.ban.is_on:
            await message.edit(screen, await rendered(self._renderer, screen, wanted=pictures))

    async def stop(self) -> None:
        await cancel_all(self._awaited)
