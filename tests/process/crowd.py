"""People who play from the hands that they are shown, and from nothing else."""

import asyncio
from random import Random

from bot.demo.standin.model import now
from tests.helpers import moves_on, use


def _turn_of(hand):
    """Its table, and how many moves have been made there."""
    return tuple(map(int, moves_on(hand)[0].custom_id.split(":")[1:3]))


class Crowd:
    """Each move offered is clicked after a time in the `thinking` range, and again until the bot has answered."""

    def __init__(self, server, thinking=(0, 0), seed=0):
        self.server, self.thinking, self.dice = server, thinking, Random(seed)
        self.clicks, self.answered, self.shown_at, self.chosen = [], set(), {}, {}
        self._seen, self._tasks, self._started = 0, set(), set()

    async def __aenter__(self):
        self._watcher = asyncio.create_task(self._watch())
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def stop(self):
        for task in (self._watcher, *self._tasks):
            task.cancel()
        failures = await asyncio.gather(self._watcher, *self._tasks, return_exceptions=True)
        assert not [failure for failure in failures if isinstance(failure, Exception)], failures

    def go_back(self, is_undone):
        """After a restore, drop what is under way, and forget the turns that are to be played again."""
        for task in self._tasks:
            task.cancel()
        self._seen = len(self.server.history)
        self._started = {turn for turn in self._started if not is_undone(turn)}
        self.answered = {turn for turn in self.answered if not is_undone(turn)}
        self.chosen = {turn: move for turn, move in self.chosen.items() if not is_undone(turn)}
        self.clicks = [(turn, click) for turn, click in self.clicks if not is_undone(turn)]

    async def _watch(self):
        while True:
            history = self.server.history
            fresh, self._seen = history[self._seen :], len(history)
            for message in fresh:
                self.look_at(message)
            await asyncio.sleep(0.002)

    def look_at(self, message):
        self.shown_at[message] = now()
        user = message.channel.recipient or message.viewer
        if user and moves_on(message):
            turn = _turn_of(message)
            if turn not in self._started:
                self._started.add(turn)
                self.spawn(self._move(user, message, turn))

    def spawn(self, coroutine):
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(lambda done: done.cancelled() or done.exception() or self._tasks.discard(done))
        return task

    async def _move(self, user, message, turn):
        await asyncio.sleep(self.dice.uniform(*self.thinking))
        await self._click_until_answered(user, message, turn)

    async def move_at_once(self, user, message):
        """For a crowd that has stopped watching."""
        self.answered.discard(turn := _turn_of(message))
        await self._click_until_answered(user, message, turn)

    async def _click_until_answered(self, user, message, turn):
        control, index = self.dice.choice(moves_on(message)), self.dice.randrange(25)
        options = [option["value"] for option in control.options] or [control.custom_id.rpartition(":")[2]]
        self.chosen[turn] = options[index % len(options)]
        while turn not in self.answered:
            click = await use(user, message, control, index)
            self.clicks.append((turn, click))
            patience = now() + 3
            while click.ack is not None and not click.messages and now() < patience:
                await asyncio.sleep(0.1)
            if click.messages and not any("couldn't save" in answer.text for answer in click.messages):
                self.answered.add(turn)
            else:
                await asyncio.sleep(0.3)


class ChannelCrowd(Crowd):
    """They come through lobbies, and play in the channel. Their DMs are noted, and never used."""

    def __init__(self, server, thinking, seed=0):
        super().__init__(server, thinking, seed)
        self.started_at, self._with_a_hand = {}, set()
        self._awaited = {}  # By channel: the control that its people are waiting for, and where to put its message.

    def look_at(self, message):
        if message.channel.recipient:
            self.shown_at[message] = now()
            return
        if message.viewer and moves_on(message):
            self._with_a_hand.add(message.viewer)
        prefix, found = self._awaited.get(message.channel.id, ("", None))
        if found and not found.done() and not message.viewer and moves_on(message, prefix):
            found.set_result(message)
        super().look_at(message)

    def first_turns(self):
        """For each table: how long from Start until its first player had their turn."""
        offered = {}
        for message, at in self.shown_at.items():
            for control in moves_on(message)[:1]:
                offered.setdefault(int(control.custom_id.split(":")[1]), at)
        return [offered.get(table, float("inf")) - at for table, at in self.started_at.items()]

    async def gather(self, channel, users, game="mascotas"):
        """Each step takes as long as a move: `/play`, each Join, Start, and then everyone's My hand."""
        host, *guests = users
        await self._think()
        posted = self._next_with(channel, "join:")
        await host.slash(channel, "play", game=game, pace="live")
        lobby = await posted
        for guest in guests:
            await self._think()
            await guest.click(self.server.latest(lobby), "Join")
        await self._think()
        start = self.server.latest(lobby).control("Start")
        self.started_at[int(start.custom_id.split(":")[1])] = now()
        dealt = self._next_with(channel, "hand:")
        await host.click(self.server.latest(lobby), start)
        await dealt
        await asyncio.gather(*(self._look(user, lobby) for user in users))

    def _next_with(self, channel, prefix):
        self._awaited[channel.id] = prefix, asyncio.get_running_loop().create_future()
        return self._awaited[channel.id][1]

    async def _look(self, user, table):
        await self._think()
        if user not in self._with_a_hand:
            await user.click(self.server.latest(table), "My hand")

    async def _think(self):
        await asyncio.sleep(self.dice.uniform(*self.thinking))
