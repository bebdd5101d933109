"""The crash campaign's second tries: someone gives up a practice game, and then keeps trying again from their last."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.demo.standin import DriverError
from db import log, table_erasure, tables

BETWEEN_LOOKS, BETWEEN_TRIES = 0.3, 3.0


class Retrier:
    """The crowd makes their moves, so those are audited with all the others."""

    def __init__(self, host, dice):
        self.host, self.dice = host, dice
        self.user = host.server.add_user("Retrier")

    def table_ids(self):
        """The practice game, and each second try."""
        return self.host.query(table_erasure.naming, self.user.id)

    async def keep_trying(self):
        while True:
            pause = BETWEEN_LOOKS
            with suppress(DriverError):  # A trouble has deleted their message, or their DM.
                pause = await self._press_on()
            await asyncio.sleep(pause)

    async def _press_on(self):
        """Returns how long to wait."""
        query, user = self.host.query, self.user
        playing, last = query(tables.open_for, user.id), query(tables.last_ended_for, user.id)
        if playing and playing[0].kind.is_whole_game and playing[0].player(user.id).last_move:
            await self._press(f"confirm:end:{playing[0].id}")
        elif playing:
            return BETWEEN_LOOKS
        elif last:
            own = [entry.number - 1 for entry in query(log.since, last) if entry.made_by == "person"]
            await self._press(f"retry:{last}:{self.dice.choice(own or [0])}")
            return BETWEEN_TRIES
        else:
            await user.slash(user.dm, "play", game=self.dice.choice(["mascotas", "diggity-dogs"]))
        return BETWEEN_LOOKS

    async def _press(self, control_id):
        """By a button put on their latest message."""
        row = {"type": 1, "components": [{"type": 2, "style": 2, "label": "Any", "custom_id": control_id, "id": 1}]}
        for message in self.user.sees(self.user.dm)[-1:]:
            await self.user.click(replace(message, components=[row]), control_id)
