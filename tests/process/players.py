"""The crash campaign's crowd."""

import asyncio
import re
from collections import Counter
from contextlib import suppress

from bot.demo.standin import DriverError
from tests.helpers import moves_on, use
from tests.process.crowd import Crowd
from tests.process.taps import answered, is_swamped, wait_for_room

DAWDLE = 13  # Seconds, so that a clock of ten runs out.


def called_by(message):
    """A slow game's call may be silent."""
    return message.pinged | {int(user_id) for user_id in re.findall(r"<@(\d+)>, it's your turn", message.content)}


class Players(Crowd):
    """They also press whatever else their hands offer, let a clock run out, come back, and open hands in channels."""

    def __init__(self, *args):
        super().__init__(*args)
        self.regulars, self.tally = (), Counter()
        self._whims, self._straying = Counter(), set()

    def look_at(self, message):
        super().look_at(message)
        if user := message.channel.recipient or message.viewer:
            self.tally["reviews begun"] += "Looking over your game" in message.content
            self.tally["reviews shown"] += "**Your review**" in message.content
            for control in moves_on(message, "back:"):
                self.spawn(user.click(message, control))
            if not is_swamped(self.server):
                self._follow_whims(user, message)
        elif moves_on(message, "hand:") and self.dice.random() < 0.2 and not is_swamped(self.server):
            self.spawn(self._open_hand(self.dice.choice(self.regulars), message))
        for user_id in called_by(message) if moves_on(message, "hand:") and not message.edits else ():
            self.spawn(self._answer_ping(self.server.accounts[user_id], message))

    def _follow_whims(self, user, message):
        if (plans := moves_on(message, "plan:")) and self.dice.random() < 0.3:
            self.spawn(use(user, message, self.dice.choice(plans)))
        if (folded := moves_on(message, "planner:")) and self.dice.random() < 0.3:
            self.spawn(self._unfold_and_pick(user, message, folded[0], "plan:"))
        if (react := moves_on(message, "reactions:")) and self._feels_like("react", 0.08, after=5):
            self.spawn(self._unfold_and_pick(user, message, react[0], "react:"))
        if (more := moves_on(message, "more:")) and self.dice.random() < 0.06:
            self.spawn(user.click(message, more[0]))
        if (review := moves_on(message, "review:")) and self._feels_like("review", 0.05, after=3):
            self.spawn(self._review(user, message, review[0]))
        if (hint := moves_on(message, "hint:")) and self._feels_like("hint", 0.03, after=1):
            self.spawn(user.click(message, hint[0]))
        for control in moves_on(message, ("nudge:", "cover:")) if not message.channel.is_chat else ():
            if self._feels_like(control.custom_id.partition(":")[0], 0.2, after=1):
                self.spawn(user.click(message, control))
        if (pages := moves_on(message, "review-page:")) and self.dice.random() < 0.7:
            self.spawn(user.click(message, pages[-1]))
        for control in moves_on(message, ("call-organiser:", "confirm:call-organiser:", "watch:")):
            self.spawn(user.click(message, control))

    def _feels_like(self, what, chance, *, after):
        """The first few times they always do, so that a short campaign has some."""
        does = self._whims[what] < after or self.dice.random() < chance
        self._whims[what] += does
        return does

    def spawn(self, coroutine):
        async def unless_its_channel_has_gone():
            with suppress(DriverError):
                await coroutine

        task = super().spawn(unless_its_channel_has_gone())
        task.add_done_callback(lambda _: coroutine.close())  # It may be cancelled before it has begun.

    async def _unfold_and_pick(self, user, message, button, prefix):
        for hand in (await answered(user.click(message, button))).messages:
            if offered := moves_on(hand, prefix):
                await use(user, hand, self.dice.choice(offered))

    async def _review(self, user, message, button):
        """They press again if nothing comes, as its sign tells them to."""
        for _ in range(10):
            await wait_for_room(self.server)
            answers = (await user.click(message, button)).messages
            await asyncio.sleep(4)
            if any(latest.controls for latest in map(self.server.latest, answers) if latest):
                return

    async def _open_hand(self, user, message):
        """Some dismiss it again, which the bot learns only from its next edit."""
        opened = await user.click(message, "My hand")
        await asyncio.sleep(0.5)
        for hand in opened.messages:
            if self.dice.random() < 0.3 and not moves_on(hand) and self.server.latest(hand):
                self.server.delete(hand)

    async def _answer_ping(self, user, message):
        while not (await answered(user.click(message, "My hand"))).messages:
            await asyncio.sleep(0.5)
            await wait_for_room(self.server)

    async def _move(self, user, message, turn):
        """Whoever misses a turn may well miss their next, which gives their seat to the computer."""
        seat = (user.id, turn[0])
        dawdles = self.dice.random() < (0.8 if seat in self._straying else 0.03)
        self._straying = self._straying | {seat} if dawdles else self._straying - {seat}
        await asyncio.sleep(DAWDLE if dawdles else 0)
        await super()._move(user, message, turn)
