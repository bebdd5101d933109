"""Asks Discord who is still in a server.

Without a privileged intent nobody tells us, but the gateway answers questions about named people, and those cost no
request. Whoever cannot be asked about in time is taken to be where they last were.
"""

import asyncio
import logging
from collections.abc import Collection, Sequence

import discord
from cachetools import TTLCache

from bot.delivery.letter import Place
from bot.delivery.permissions import as_invitee, can_see, is_public
from bot.delivery.window import Window
from bot.runtime.clock import loop_time
from bot.runtime.store import Store
from bot.runtime.tasks import cancel_all
from bot.services.lobbies.invitations import Invitee
from bot.services.moderation import membership
from engine.clock import HOUR, MINUTE

log = logging.getLogger(__name__)

PER_QUESTION = 99  # Discord takes 100, and one is the bot.
QUESTIONS_A_MINUTE = 80  # The gateway takes 120 messages a minute. Routine checks may use half of ours.
PATIENCE = 2.0
MOST_REMEMBERED = 50_000

Members = dict[int, discord.Member | None]  # None for someone who has left.


class NoAnswerError(Exception):
    """What came back cannot be Discord's whole answer."""


async def ask_about(guild: discord.Guild, user_ids: Collection[int]) -> Members:
    """One question. A new session ends it as if nobody were there, so it names the bot too, which must be found."""
    bot_id = guild.me.id
    answer = await guild.query_members(user_ids=[*{*user_ids, bot_id}], limit=PER_QUESTION + 1, cache=False)
    found = {member.id: member for member in answer}
    if bot_id not in found:
        raise NoAnswerError
    return {user_id: found.get(user_id) for user_id in user_ids}


class Roster:
    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client, self._store = client, store
        self._questions = Window(QUESTIONS_A_MINUTE, MINUTE)
        self._next: dict[int, tuple[set[int], asyncio.Task[Members]]] = {}  # By server: the question being gathered.
        self._asking: dict[asyncio.Task[Members], int] = {}
        self._lately_seen: TTLCache[tuple[int, int], None] = TTLCache(MOST_REMEMBERED, HOUR, loop_time)

    async def check(self, guild_id: int | None, user_ids: Collection[int]) -> bool:
        """Bring our record of these people up to date. True if it has changed."""
        return guild_id is not None and await self._record(guild_id, await self._members(guild_id, user_ids))

    async def look_up(self, guild_id: int | None, user_ids: Collection[int]) -> Members:
        """Like `check`, but it returns them. Whoever could not be asked about is missing."""
        if guild_id is None or not user_ids:
            return {}
        members = await self._members(guild_id, user_ids)
        await self._record(guild_id, members)
        return members

    async def invitees(self, guild_id: int | None, channel_id: int | None, wanted: Sequence[Invitee]) -> list[Invitee]:
        """The same people, with their names and whether they can see that channel."""
        members = await self._members(guild_id, [one.id for one in wanted if one.is_member]) if guild_id else {}
        await self.note_present(*filter(None, members.values()))

        def as_found(one: Invitee) -> Invitee:
            member = members[one.id]
            return as_invitee(member, channel_id) if member else one._replace(is_member=False)

        return [as_found(one) if one.id in members else one for one in wanted]

    async def note_present(self, *people: discord.abc.User) -> None:
        """Discord has just shown us these, so any of them who had left is back."""
        for member in people:
            if isinstance(member, discord.Member):
                await self._record(member.guild.id, {member.id: member})

    async def may_call(self, place: Place, user_id: int) -> bool:
        guild_id, channel_id, is_routine, others = place
        channel = self._client.get_channel(channel_id) if channel_id else None
        is_open = isinstance(channel, discord.abc.GuildChannel | discord.Thread) and is_public(channel)
        is_hidden = channel_id is not None and not is_open
        members: Members = {}
        is_known = is_routine and (guild_id, user_id) in self._lately_seen
        if is_hidden or (not is_known and self._questions.used < QUESTIONS_A_MINUTE // 2):
            members = await self.look_up(guild_id, [user_id, *others])
        if is_hidden:
            return (member := members.get(user_id)) is not None and can_see(member, channel_id)
        return not await self._store.read(membership.on_record_as_left, guild_id, [user_id])

    async def stop(self) -> None:
        await cancel_all([*self._asking, *(task for _, task in self._next.values())])

    async def _record(self, guild_id: int, members: Members) -> bool:
        gone = {user_id for user_id, member in members.items() if member is None}
        on_record = await self._store.read(membership.on_record_as_left, guild_id, members)
        if gone != on_record:
            await self._store.write_long(membership.note, guild_id, gone - on_record, on_record - gone)
        return gone != on_record

    async def _members(self, guild_id: int, user_ids: Collection[int]) -> Members:
        """Questions that come while one is being answered are asked together."""
        if not user_ids:
            return {}
        if guild_id not in self._next:
            self._next[guild_id] = set(), asyncio.create_task(self._ask_in_turn(guild_id))
        wanted, task = self._next[guild_id]
        wanted.update(user_ids)
        await asyncio.wait([task], timeout=PATIENCE)
        answer = task.result() if task.done() and not task.cancelled() else {}
        return {user_id: answer[user_id] for user_id in user_ids if user_id in answer}

    async def _ask_in_turn(self, guild_id: int) -> Members:
        if earlier := [task for task, asked_about in self._asking.items() if asked_about == guild_id]:
            await asyncio.wait(earlier[-1:], timeout=PATIENCE / 2)
        wanted, task = self._next.pop(guild_id)
        self._asking[task] = guild_id
        try:
            return await self._ask(guild_id, sorted(wanted))
        finally:
            del self._asking[task]

    async def _ask(self, guild_id: int, user_ids: list[int]) -> Members:
        guild, members = self._client.get_guild(guild_id), Members()
        while user_ids and guild and not guild.unavailable and self._questions.used < QUESTIONS_A_MINUTE:
            some, user_ids = user_ids[:PER_QUESTION], user_ids[PER_QUESTION:]
            self._questions.note(loop_time())
            try:
                found = await ask_about(guild, some)
            except Exception as error:  # The gateway may be down, in any of several ways.
                log.warning("Could not ask who is in server %d (%s)", guild_id, type(error).__name__)
                break
            members |= found
            self._lately_seen.update({(guild_id, member.id): None for member in found.values() if member})
        return members
