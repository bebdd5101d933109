"""The crash campaign's people who play only computers. The crowd makes their moves, which are audited with the rest."""

import asyncio
from collections import Counter

from db import ladder_records, log, table_erasure, tables
from engine.games import GAMES
from tests.process.taps import answered, press_anyway, tap_through

BETWEEN_TRIES = 3.0


class Soloist:
    def __init__(self, host, dice):
        self.host, self.dice = host, dice
        self.user = host.server.add_user(type(self).__name__)

    def table_ids(self):
        return self.host.query(table_erasure.naming, self.user.id)


class Climber(Soloist):
    """They press Practise, and play one computer of the ladder after another."""

    async def tend(self):
        """From the top again, if a crash comes between any two taps."""
        user, ladder = self.user, f"ladder:{self.dice.choice([*GAMES])}"
        if not self.host.query(tables.open_for, user.id):
            await tap_through(user, user.slash(user.dm, "stats"), "practise", ladder, "climb:")

    def audit(self):
        return self.host.query(self._audit)

    def _audit(self, db):
        """Each finished game is in their record once, unless most of it was played for them."""
        games, wins = Counter(), Counter()
        dealt = [tables.get(db, table_id)[0] for table_id in table_erasure.naming(db, self.user.id)]
        for table in (table for table in dealt if table.status == "finished"):
            seat = table.seat_of(self.user.id)
            own = [entry.made_by in ("person", "plan") for entry in log.since(db, table.id) if entry.seat == seat]
            if 2 * sum(own) > len(own):
                games[table.game, table.players[1 - seat].level] += 1
                wins[table.game, table.players[1 - seat].level] += table.verdict.winners == [seat]
        kept = {(one.game, one.level): (one.games, one.wins) for one in ladder_records.of(db, self.user.id)}
        assert kept == {rival: (games[rival], wins[rival]) for rival in games}, "The ladder disagrees with its games"
        return {"games dealt by Practise": len(dealt), "games on the ladder": games.total()}


class Retrier(Soloist):
    """They give up a practice game, and then keep trying again from their last."""

    async def tend(self):
        query, user = self.host.query, self.user
        playing, last = query(tables.open_for, user.id), query(tables.last_ended_for, user.id)
        if playing:
            if playing[0].kind.is_whole_game and playing[0].player(user.id).last_move:
                await press_anyway(user, user.dm, f"confirm:end:{playing[0].id}")
        elif last:
            own = [entry.number - 1 for entry in query(log.since, last) if entry.made_by == "person"]
            await press_anyway(user, user.dm, f"retry:{last}:{self.dice.choice(own or [0])}")
            await asyncio.sleep(BETWEEN_TRIES)
        else:
            await answered(user.slash(user.dm, "play", game=self.dice.choice([*GAMES])))
