"""The crash campaign's group chat: three friends whom no DM reaches, one of whom has installed the app."""

import asyncio
import time

from db import outbox, tables
from tests.process.taps import answered
from tests.stored import sql

GAMES = (  # Short ones, with a computer that plays to win, since a chat makes a move only every few kills.
    {"game": "mascotas", "rules": "quick", "computers": 1},
    {"game": "diggity-dogs", "rules": "short", "computers": 1},
)
BETWEEN_LOOKS = 1.0


class Huddle:
    """The crowd makes their moves, so those are audited with all the others. This gets each of them to their hand."""

    def __init__(self, host, dice):
        self.host, self.server, self.dice = host, host.server, dice
        self.friends = [self.server.add_user(f"Chatter{number}", guilds=[]) for number in range(3)]
        self.installer = self.friends[0]
        self.installer.has_installed = True
        self.chat = self.server.add_group_dm("Huddle", *self.friends)
        self._looked, self._trusted_from = {}, 0

    def table_ids(self):
        rows = sql(self.host.database, "SELECT id FROM tables WHERE channel_id = ? ORDER BY id", self.chat.id)
        return [number for (number,) in rows]

    def _showing(self, control_id):
        shared = (message for message in self.installer.sees(self.chat) if not message.ephemeral)
        return [message for message in shared if control_id in [control.custom_id for control in message.controls]]

    async def tend(self):
        await self._press_on(self._open_table())

    async def finish(self, crowd):
        """Once the kills are over and the crowd has stopped, play the game that they cut into to its end.

        Random moves can take hundreds of turns, so the installer's friends leave their seats to computers.
        """
        self._looked, self._trusted_from = {}, len(self.server.history)
        while (table := self._open_table()) or not self._finished():
            mover = table and self.server.accounts.get(table.waiting_for)
            if hand := mover and self._offering(f"move:{table.id}:{table.moves}", mover):
                await (crowd.move_at_once(mover, hand) if mover is self.installer else self._leave(mover, table))
            elif table and table.paused_at:  # Everyone has missed their turns.
                await answered(self.installer.slash(self.chat, "hand"))
                await self._tap_first_on_offer(self.installer, table, "back")
            else:
                await self._press_on(table)
            await asyncio.sleep(0.01)

    async def _leave(self, friend, table):
        """One tap each time round: a tap may lapse, and between two the turn may run out and the game end."""
        await self._tap_first_on_offer(friend, table, "leave", "stop-playing", "more")

    async def _tap_first_on_offer(self, friend, table, *names):
        for control_id in (f"{name}:{table.id}" for name in names):
            if message := self._offering(control_id, friend):
                await answered(friend.click(message, control_id))
                return

    def _offering(self, prefix, friend):
        """Their newest private message with such a control. One from before the last kill may have been undone."""
        theirs = (one for one in reversed(self.server.history[self._trusted_from :]) if one.viewer is friend)
        offers = ((message, f"{control.custom_id}:") for message in theirs for control in message.controls)
        return next((message for message, control_id in offers if control_id.startswith(f"{prefix}:")), None)

    def _open_table(self):
        return next(iter(self.host.query(tables.open_in, None, self.chat.id)), None)

    def _finished(self):
        query = "SELECT count(*) FROM tables WHERE channel_id = ? AND status = 'finished'"
        return sql(self.host.database, query, self.chat.id)[0][0]

    async def _press_on(self, table):
        if table is None:
            await answered(self.installer.slash(self.chat, "play", turn_time="10s", **self.dice.choice(GAMES)))
        elif table.lobby:
            await self._fill(table)
        else:
            await self._open_hand(table)

    async def _fill(self, table):
        lobbies = self._showing(f"join:{table.id}") or self._showing(f"start:{table.id}")
        missing = [friend for friend in self.friends if friend.id not in table.people]
        if not lobbies:  # The bot died before it could answer, and has had no token since.
            await self.installer.slash(self.chat, "games")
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
        return {"games finished in a group chat": self._finished()}
