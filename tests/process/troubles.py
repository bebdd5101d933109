"""What goes wrong between the crash campaign's kills."""

import asyncio
import os
import signal
import sqlite3
from contextlib import closing, suppress

from engine.clock import DAY
from tests.helpers import moves_on
from tests.process.wrong_clock import set_clock
from tests.stored import sql

ROUTES = (
    "POST /channels/*/messages",
    "PATCH /channels/*",
    "POST /interactions/*",
    "PATCH /webhooks/*",
    "POST /webhooks/*",
    "POST /users/@me/channels",
)
RECENT = 4

TROUBLES = {}


def trouble(name, weight):
    def register(method):
        TROUBLES[name] = weight, method
        return method

    return register


class Troubles:
    def __init__(self, host, users, dice):
        self.host, self.server, self.users, self.dice = host, host.server, users, dice
        self._frozen, self._damaged = [], {}

    def clear(self):
        """Call with the bot dead. Whatever was for this run alone is put right."""
        faults = self.server.faults
        faults.pending.clear()
        faults.dms, faults.refused_emoji = None, set()
        for pid in self._frozen:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self._frozen = []
        for user_id, facts in self._damaged.items():
            sql(self.host.database, "UPDATE people SET facts = ? WHERE id = ?", facts, user_id)
        self._damaged = {}
        if self.dice.random() < 0.5:
            self.set_clock(0)

    def set_clock(self, error):
        set_clock(self.host.database.parent, error)

    def _fail(self, outcome, *, applied=False):
        self.server.faults.inject(self.dice.choice(ROUTES), outcome, times=self.dice.randint(1, 3), applied=applied)

    def _pick(self, things):
        return self.dice.sample(things, min(len(things), 1))

    def _tables_on_show(self):
        casual = [channel for channel in self.server.channels.values() if channel.name == "casual"][-RECENT:]
        return [
            m for m in self.server.messages.values() if m.channel in casual and moves_on(m, "hand:") and not m.pinged
        ]

    def _threads(self):
        return self.server.threads(self.host.channel)[-2:]

    @trouble("5xx", 3)
    async def server_error(self):
        self._fail(self.dice.choice((500, 502, 503)))

    @trouble("429", 2)
    async def too_many_requests(self):
        self._fail(429)

    @trouble("reset", 2)
    async def reset(self):
        self._fail("reset")

    @trouble("lost reply", 3)
    async def lost_reply(self):
        self._fail("reset", applied=True)

    @trouble("gateway drop", 1)
    async def gateway_drop(self):
        await self.server.gateway.drop(resumable=self.dice.random() < 0.7)

    @trouble("closed DMs", 1)
    async def closed_dms(self):
        for user in self.users:
            user.dms_open = self.dice.random() > 0.1

    @trouble("deleted message", 2)
    async def deleted_message(self):
        for message in self._pick(self._tables_on_show()):
            self.server.delete(message)

    @trouble("deleted channel", 0.5)
    async def deleted_channel(self):
        for message in self._pick(self._tables_on_show()):
            self.server.delete(message.channel)

    @trouble("rationed threads", 1)
    async def rationed_threads(self):
        self.server.faults.threads = None if self.server.faults.threads else (0, 40)

    @trouble("deleted thread", 0.5)
    async def deleted_thread(self):
        for thread in self._pick(self._threads()):
            self.server.delete(thread)

    @trouble("archived thread", 0.5)
    async def archived_thread(self):
        for thread in self._pick(self._threads()):
            self.server.set_thread(thread, archived=True)

    @trouble("replaced DM channel", 1)
    async def replaced_dm(self):
        self.server.replace_dm(self.dice.choice(self.users))

    @trouble("rationed DMs", 1)
    async def rationed_dms(self):
        self.server.faults.dms = (0, 1)
        await self.replaced_dm()

    @trouble("refused emoji", 1)
    async def refused_emoji(self):
        self.server.faults.refused_emoji = {"📖"}

    @trouble("rejected DM", 1)
    async def rejected_dm(self):
        for user in self.dice.sample(self.users, 4):
            self.server.faults.inject(f"POST /channels/{user.dm.id}/messages", 50035, times=2)

    @trouble("frozen worker", 0.5)
    async def frozen_worker(self):
        for pid in self.host.bot.workers:
            os.kill(pid, signal.SIGSTOP)
            self._frozen.append(pid)

    @trouble("write lock", 0.5)
    async def write_lock(self):
        with closing(sqlite3.connect(self.host.database, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            await asyncio.sleep(1.5)

    @trouble("damaged person", 0.5)
    async def damaged_person(self):
        user_id = self.dice.choice(self.users).id
        for (facts,) in sql(self.host.database, "SELECT facts FROM people WHERE id = ?", user_id):
            self._damaged.setdefault(user_id, facts)
            sql(self.host.database, "UPDATE people SET facts = 'damaged' WHERE id = ?", user_id)

    @trouble("clock jump", 1)
    async def clock_jump(self):
        self.set_clock(self.dice.choice((DAY, -DAY, 10 * DAY, 400 * DAY)))
