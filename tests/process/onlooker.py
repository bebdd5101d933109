"""The crash campaign's reader, who sits at no table, and so must never be shown a hand."""

import asyncio
from itertools import cycle

from engine.games import GAMES
from tests.helpers import moves_on, use
from tests.process.taps import answered
from tests.stored import sql

BETWEEN_LOOKS, MOST_TAPS = 0.7, 3
PAGES = ("tutorial:", "replay-step:", "record:", "export-me", "more-help", "leaderboard:", "season", "past-winners:")


class Onlooker:
    """They run each command that only shows something, and leaf through what it shows."""

    def __init__(self, host, dice):
        self.host, self.dice = host, dice
        self.user = host.server.add_user("Onlooker")
        self._turns = cycle(self._commands())

    def _commands(self):
        finished = "SELECT max(id) FROM tables WHERE guild_id = ? AND status = 'finished'"
        [(table,)] = sql(self.host.database, finished, self.host.channel.guild.id)
        game = {"game": self.dice.choice([*GAMES])}
        plain = ("help", "games", "privacy", "stats", "leaderboard", "season", "custom list")
        return {
            "tutorial": game,
            "replay": {"table": table or 1},
            "rules": game,
            **{command: {} for command in (*plain, "tournament standings", "tournament export")},
        }

    async def tend(self):
        await self._leaf_through(next(self._turns))
        await asyncio.sleep(BETWEEN_LOOKS)

    async def _leaf_through(self, command):
        answer = await answered(self.user.slash(self.host.channel, command, **self._commands()[command]))
        for _ in range(MOST_TAPS):
            offers = [(page, one) for page in answer.messages for one in moves_on(page, PAGES) if not one.disabled]
            if offers:
                answer = await answered(use(self.user, *self.dice.choice(offers)))
