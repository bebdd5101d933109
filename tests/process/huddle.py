"""The crash campaign's group chat: three friends whom no DM reaches, one of whom has installed the app."""

import asyncio
import time

from db import outbox
from tests.stored import sql

GAMES = ({"game": "mascotas", "rules": "quick"}, {"game": "diggity-dogs"}, {"game": "mascotas", "computers": 1})
BETWEEN_LOOKS = 1.0


class Huddle:
    """The crowd makes their moves, so those are audited with all the others. This gets each of them to their hand."""

    def __init__(self, host, dice):
        self.host, self.server, self.dice = host, host.server, dice
        self.friends = [self.server.add_user(f"Chatter{number}", guilds=[]) for number in range(3)]
        self.installer = self.friends[0]
        self.installer.has_installed = True
        self.chat = self.server.add_group_dm("Huddle", *self.friends)
        self._looked = {}

    def table_ids(self):
        rows = sql(self.host.database, "SELECT id FROM tables WHERE channel_id = ? ORDER BY id", self.chat.id)
        return [number for (number,) in rows]

    def _showing(self, control_id):
        shared = (message for message in self.installer.sees(self.chat) if not message.ephemeral)
        return [message for message in shared if control_id in [control.custom_id for control in message.controls]]

    async def keep_playing(self):
        """At a pace of its own, since the campaign's other jobs wait for one another."""
        while True:
            newest = [self.host.table(number) for number in self.table_ids()[-1:]]
            if not newest or newest[0].ended_at:
                await self.installer.slash(self.chat, "play", turn_time="10s", **self.dice.choice(GAMES))
            elif newest[0].lobby:
                await self._fill(newest[0])
            else:
                await self._open_hand(newest[0])
            await asyncio.sleep(0.1)

    async def _fill(self, table):
        lobbies = self._showing(f"join:{table.id}") or self._showing(f"start:{table.id}")
        missing = [friend for friend in self.friends if friend.id not in table.people]
        if not lobbies:  # The bot died before it could answer, and has had no token since.
            await self.installer.slash(self.chat, "play", game=table.game)
            await asyncio.sleep(BETWEEN_LOOKS)
        elif missing:
            await missing[0].click(lobbies[-1], f"join:{table.id}")
        else:
            await self.installer.click(lobbies[-1], f"start:{table.id}")

    async def _open_hand(self, table):
        """By any old button, however stale its message, or by `/hand`."""
        mover, turn = self.server.accounts.get(table.waiting_for), (table.id, table.moves)
        if mover is None or time.monotonic() < self._looked.get(turn, 0) + BETWEEN_LOOKS:
            return
        self._looked = {turn: time.monotonic()}
        ways = [(message, f"hand:{table.id}") for message in self._showing(f"hand:{table.id}")]
        ways = ways or [(message, f"start:{table.id}") for message in self._showing(f"start:{table.id}")]
        if not ways or (mover is self.installer and self.dice.random() < 0.3):
            await self.installer.slash(self.chat, "hand")
        else:
            await mover.click(*self.dice.choice(ways))

    async def lend_a_token(self):
        """What a chat is owed waits for someone there to do something."""
        if self.host.query(outbox.owed_in_lane, self.chat.id):
            await self.installer.slash(self.chat, "games")
            await asyncio.sleep(BETWEEN_LOOKS)

    def audit(self):
        tried = [request for request in self.server.requests if request.path.startswith(f"/channels/{self.chat.id}")]
        assert not tried, f"The bot's own token was used in a group chat: {tried[:3]}"
        played = [self.host.table(number) for number in self.table_ids()]
        return {"games finished in a group chat": sum(table.status == "finished" for table in played)}
