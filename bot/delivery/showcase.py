"""Brings a server's Events and champion's role up to date, a step at a time. Nothing waits for either."""

import logging
from functools import partial
from itertools import chain

import discord
from cachetools import TTLCache

from bot.delivery import cup_events, roles
from bot.delivery.api import Api
from bot.delivery.courier import REFUSAL_MEMORY
from bot.delivery.cup_events import Edit, EventErrand, EventStep
from bot.delivery.errors import TROUBLE, is_final
from bot.delivery.pacer import Pacer
from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.services.tournaments import champion_role
from bot.services.tournaments.champion_role import Give, Take
from db import role_holders, timers
from db.screen_kinds import UNHURRIED
from db.timers import Timer, TimerKind

log = logging.getLogger(__name__)

BETWEEN_TRIES = 60.0
MOST_REFUSALS = 10_000

Step = Give | Take | EventStep


def _kind_of(step: Step) -> tuple[object, ...]:
    """What a refusal of this step says would be refused again."""
    if isinstance(step, Give | Take):
        return type(step), step.holder[:3], step.holder.is_forgotten
    return type(step), step.event.tournament_id, step.wanted if isinstance(step, Edit) else None


class Showcase:
    """The timer stays until a transaction finds nothing left to ask, so neither a kill nor a late change loses work."""

    def __init__(self, client: discord.Client, api: Api, store: Store, pacer: Pacer) -> None:
        self._client, self._api, self._store, self._pacer = client, api, store, pacer
        # Asking again and again earns a ban. What was refused waits for a later review, and no timer is set for it.
        self._refused: TTLCache[tuple[object, ...], None] = TTLCache(MOST_REFUSALS, REFUSAL_MEMORY, store.clock)

    async def on_timer(self, store: Store, timer: Timer) -> None:
        guild_id = timer.subject
        if await store.write(self._next_step, guild_id) is None:
            return
        await self._turn()
        step = await store.write(self._begin_next_step, guild_id)  # The turn may have been long in coming.
        if step is None:
            self._pacer.give_back()
            return
        try:
            await self._take(step)
        except TROUBLE as error:
            if isinstance(error, discord.HTTPException) and is_final(error):
                what = type(step).__name__
                log.info("Doing without %s in the showcase of %d (Discord's code %d)", what, guild_id, error.code)
                self._refused[_kind_of(step)] = None
            else:
                wait = error.retry_after if isinstance(error, discord.RateLimited) else BETWEEN_TRIES
                await store.write(lambda tx: tx.set_timer(TimerKind.SHOWCASE, guild_id, tx.now + wait))

    async def _turn(self) -> None:
        await self._pacer.turn(self._store.clock() + UNHURRIED)

    def _next_step(self, tx: Transaction, guild_id: int) -> Step | None:
        guild = self._client.get_guild(guild_id)
        if guild and guild.unavailable:  # Its roles and channels are unknown, not gone.
            tx.set_timer(TimerKind.SHOWCASE, guild_id, tx.now + BETWEEN_TRIES)
            return None
        if guild is None:
            champion_role.drop_the_forgotten(tx, guild_id)
        else:
            role_steps = champion_role.steps(tx, guild_id, partial(roles.facts_of, guild))
            for step in chain(role_steps, cup_events.steps(tx, guild)):
                if _kind_of(step) not in self._refused:
                    return step
        timers.take(tx.db, TimerKind.SHOWCASE, guild_id)
        return None

    def _begin_next_step(self, tx: Transaction, guild_id: int) -> Step | None:
        """A holder goes on record along with the decision, so that forgetting them cannot come in between."""
        step = self._next_step(tx, guild_id)
        if isinstance(step, Give):
            role_holders.add(tx.db, step.holder)
        return step

    async def _take(self, step: Step) -> None:
        if isinstance(step, Give):
            await roles.give(self._api, self._store, step)
        elif isinstance(step, Take):
            await roles.take(self._api, self._store, step)
        elif self._client.user:
            await EventErrand(self._api, self._store, self._client.user.id, self._turn).run(step)
