"""The crash campaign's challenge that nobody accepts: its pace changes, it expires, and it is asked again."""

import re
import time

from db import tables
from engine.clock import Pace
from tests.helpers import moves_on
from tests.process.taps import answered, newest_with
from tests.stored import sql


class Porch:
    """Two friends and a channel of their own."""

    def __init__(self, host, dice):
        self.host, self.server, self.dice = host, host.server, dice
        self.channel = self.server.add_channel("porch")
        self.friends = [self.server.add_user(f"Friend{number}") for number in range(2)]
        self.asks, self.changes = [], []
        self.asked_again, self.paces_checked = set(), 0

    def go_back(self):
        """New lists, so that a click that was under way at the restore lands in an old one."""
        self.asks, self.changes = [], []

    def _table_ids(self):
        rows = sql(self.host.database, "SELECT id FROM tables WHERE channel_id = ?", self.channel.id)
        return {number for (number,) in rows}

    def _lobbies(self):
        return self.host.query(tables.open_in, self.channel.guild.id, self.channel.id)

    async def tend(self):
        so_far = self._table_ids()
        if not so_far:
            await self.friends[0].slash(self.channel, "play", game="mascotas", opponent=self.friends[1])
        elif (newest := self.host.table(max(so_far))).lobby is None:
            asker, control_id = self.dice.choice(self.friends), f"ask-again:{newest.id}"
            if message := newest_with(asker, control_id):
                self.asks.extend([await asker.click(message, control_id) for _ in range(2)])  # A double tap.
        elif self.dice.random() < 0.3:
            await self._change_pace(newest)

    async def _change_pace(self, table):
        host, pace = self.server.accounts[table.host_id], self.dice.choice([*Pace])
        if lobby := newest_with(host, f"host:{table.id}"):
            for options in (await answered(host.click(lobby, f"host:{table.id}"))).messages:
                if moves_on(options, "pace:"):
                    self.changes.clear()  # Only the last can be checked.
                    self.changes.append((table.id, pace, await host.choose(options, f"pace:{table.id}", pace)))

    def let_it_expire(self):
        """Call with the bot dead. A jump of the clock would count as an outage, not as days gone by."""
        for table in self._lobbies():
            statement = "UPDATE timers SET due = ? WHERE kind = 'lobby' AND subject = ?"
            sql(self.host.database, statement, time.time() - 1, table.id)

    def audit(self):
        assert len(self._lobbies()) <= 1, "Ask again opened two tables"
        answers = " ".join(message.text for click in self.asks for message in click.messages)
        opened = set(map(int, re.findall(r"I've opened table (\d+)", answers)))
        assert opened <= self._table_ids(), "A table that was asked for again was lost"
        self.asked_again |= opened
        for table_id, pace, click in self.changes:
            if any(moves_on(message, "pace:") for message in click.messages):
                assert self.host.table(table_id).pace is pace, f"A confirmed pace was lost at table {table_id}"
                self.paces_checked += 1
        return {"tables asked again": len(self.asked_again), "new paces checked": self.paces_checked}
