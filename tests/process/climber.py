"""The crash campaign's ladder: someone presses Practise, and plays one computer after another."""

import asyncio
from collections import Counter
from contextlib import suppress

from bot.demo.standin import DriverError
from db import ladder_records, log, table_erasure, tables
from engine.games import GAMES
from tests.helpers import moves_on

BETWEEN_LOOKS = 0.5


class Climber:
    """The crowd makes their moves, so those are audited with all the others."""

    def __init__(self, host, dice):
        self.host, self.dice = host, dice
        self.user = host.server.add_user("Climber")

    def table_ids(self):
        return self.host.query(table_erasure.naming, self.user.id)

    async def keep_climbing(self):
        while True:
            if not self.host.query(tables.open_for, self.user.id):
                with suppress(DriverError):  # A trouble has deleted their message, or their DM.
                    await self._practise()
            await asyncio.sleep(BETWEEN_LOOKS)

    async def _practise(self):
        """From the top again, if a crash comes between any two taps."""
        user = self.user
        answer = await user.slash(user.dm, "stats")
        for prefix in ("practise", f"ladder:{self.dice.choice([*GAMES])}", "climb:"):
            offers = [(message, one) for message in answer.messages for one in moves_on(message, prefix)]
            if not offers:
                return
            answer = await user.click(*offers[0])

    def audit(self):
        """Each finished game is in their record once, unless most of it was played for them."""
        query, games, wins = self.host.query, Counter(), Counter()
        dealt = [self.host.table(table_id) for table_id in self.table_ids()]
        for table in (table for table in dealt if table.status == "finished"):
            seat = table.seat_of(self.user.id)
            own = [entry.made_by in ("person", "plan") for entry in query(log.since, table.id) if entry.seat == seat]
            if 2 * sum(own) > len(own):
                games[table.game, table.players[1 - seat].level] += 1
                wins[table.game, table.players[1 - seat].level] += table.verdict.winners == [seat]
        kept = {(one.game, one.level): (one.games, one.wins) for one in query(ladder_records.of, self.user.id)}
        assert kept == {rival: (games[rival], wins[rival]) for rival in games}, "The ladder disagrees with its games"
        return {"games dealt by Practise": len(dealt), "games on the ladder": games.total()}
