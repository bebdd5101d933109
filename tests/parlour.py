"""The real services and database on a virtual clock, with a courier that only takes notes."""

from contextlib import asynccontextmanager
from itertools import count
from typing import NamedTuple

from bot.delivery import letters
from bot.delivery.letter import Letter
from bot.services import heartbeat, lobbies, receipts, referee, scenes
from bot.services.alarms import alarms
from bot.services.desk import Desk
from bot.services.lobbies import Wishes
from bot.services.match import load
from bot.services.work import Caller
from db import log, notes, timers
from db.outbox import Key, Posted
from db.schema import migrate

GUILD, CHANNEL = 900, 901
START = 1_772_442_000.0  # Monday 2 March 2026, 09:00 UTC
MINUTE, HOUR, DAY = 60, 3600, 86400


def person(number, name=None, **details):
    return Caller(number, name or f"Player{number}", **{"guild_id": GUILD, "channel_id": CHANNEL, **details})


ANA, BEN, CY, DEE = (person(number, name) for number, name in enumerate(["Ana", "Ben", "Cy", "Dee"], 1))
MOD = person(99, "Mod", is_moderator=True)


class Sent(NamedTuple):
    at: float
    key: Key
    letter: Letter

    @property
    def text(self):
        screen = self.letter.screen
        return "\n".join([screen.content, screen.title, screen.body, screen.footer])

    @property
    def notifies(self):
        return self.letter.fresh and not self.letter.silent


class Parlour:
    def __init__(self, path):
        self.now, self.sent, self.delivering = START, [], True
        self.desk = Desk(path, lambda: self.now)
        self.callers, self._ids = {}, count(10_000)
        self._alarms = alarms(self)

    async def run(self, job, *args):
        """Stands in for the workshop's processes."""
        return job(*args)

    async def outage(self, seconds):
        await self._was_alive()
        self.now += seconds
        await self.do(heartbeat.beat, was_down=True)

    async def _was_alive(self):
        await self.desk.write(lambda work: notes.put(work.db, "alive", repr(work.now)))

    async def do(self, service, *args, **kwargs):
        result = await self.desk.write(service, *args, **kwargs)
        if slip := getattr(result, "slip", None):
            await self.desk.write(receipts.delivered, slip, self._posted(slip, fresh=False))
        await self.wait(0)
        return result

    async def wait(self, seconds):
        """Let time pass, firing each timer and delivering each screen at its own instant."""
        until = self.now + seconds
        while True:
            timer = next(iter(await self.desk.read(lambda work: timers.earliest(work.db, 1))), None)
            owed = await self.desk.read(receipts.still_owed) if self.delivering else []
            first = min([*owed, *filter(None, [timer])], key=lambda item: item.due, default=None)
            if first is None or first.due > until:
                self.now = until
                return
            self.now = max(self.now, first.due)
            if first is timer:
                await self._was_alive()
                await self._alarms[timer.kind](self.desk, timer)
            else:
                await self._deliver(first.key)

    async def _deliver(self, key):
        slip, letter = await self.desk.read(letters.draw, key)
        if letter and letter.not_before > self.now:
            await self.desk.write(receipts.hold, slip, letter.not_before)
            return
        if letter:
            self.sent.append(Sent(self.now, key, letter))
        await self.desk.write(receipts.delivered, slip, letter and self._posted(slip, letter.fresh))

    def _posted(self, slip, fresh):
        return Posted(slip.lane, next(self._ids) if fresh or not slip.message_id else slip.message_id, self.now, "")

    async def open(self, host, *guests, game="mascotas", **wishes):
        self.callers |= {caller.id: caller for caller in (host, *guests)}
        table_id = (await self.do(lobbies.open_table, host, Wishes(game, **wishes))).scene.table.id
        for guest in guests:
            await self.do(lobbies.join, guest, table_id)
        return table_id

    async def start(self, host, *guests, **wishes):
        table_id = await self.open(host, *guests, **wishes)
        await self.do(lobbies.start, host, table_id)
        return table_id

    async def table(self, table_id):
        return (await self.desk.read(load, table_id))[0]

    async def match(self, table_id):
        return (await self.desk.read(load, table_id))[1]

    async def log(self, table_id):
        return await self.desk.read(lambda work: log.since(work.db, table_id))

    async def mover(self, table_id):
        return self.callers[(await self.table(table_id)).waiting_for]

    async def hand(self, caller, table_id):
        return await self.desk.read(scenes.hand, caller, table_id)

    async def move(self, table_id, choose=min):
        """Whoever is to move plays the move that `choose` picks."""
        caller = await self.mover(table_id)
        scene = await self.hand(caller, table_id)
        return await self.do(referee.play, caller, table_id, scene.table.moves, choose(scene.game.moves(scene.view)))

    async def play_out(self, table_id, dice):
        while (await self.table(table_id)).status == "playing":
            await self.move(table_id, dice.choice)

    async def rig(self, table_id, change):
        """Replace a table's state with `change(state)`."""

        def rig(work):
            match = load(work, table_id)[1]
            match.state = change(match.state)
            match.save(work)

        await self.desk.write(rig)

    def to(self, caller, since=0):
        return [sent for sent in self.sent[since:] if sent.key.user_id == caller.id]


@asynccontextmanager
async def open_parlour(path, kind=Parlour):
    migrate(path)
    parlour = kind(path)
    await parlour.desk.open()
    try:
        yield parlour
    finally:
        await parlour.desk.close()
