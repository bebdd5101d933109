"""Asking Discord about people whom the interaction does not describe, before a service needs to know."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.permissions import as_member, is_hidden_from
from bot.services.admission import RanksUnknownError
from bot.services.lobbies.invitations import Invitee
from bot.services.tables.match import load
from bot.services.tournaments import returning
from db.database import UnreadableError

T = TypeVar("T")


async def look_up_at_table(bot: Pawlor, call: Call, table_id: int, *, everyone: bool = False) -> None:
    """Ask Discord whether the caller is in the table's server, and what they see. Its players may ask of `everyone`."""
    try:
        table, _ = await call.store.read(load, table_id)
    except UnreadableError:  # The action itself will deal with that.
        return
    asked = {*table.people} if everyone and call.caller.id in table.people else {call.caller.id}
    if call.caller.guild_id == table.guild_id:  # The interaction has told us of them.
        asked.remove(call.caller.id)
    members = await bot.roster.look_up(table.guild_id, asked)
    if member := members.get(call.caller.id):
        call.caller = replace(call.caller, cannot_see=partial(is_hidden_from, member))


async def as_cup_member(bot: Pawlor, call: Call, cup: int) -> Invitee:
    """The caller as the cup's server knows them."""
    found, caller = await call.read_long(returning.clicked, cup), call.caller
    known = Invitee(caller.id, caller.name)
    if caller.guild_id == found.guild_id:
        return known._replace(sees_channel=not (found.channel_id and caller.cannot_see(found.channel_id)))
    (member,) = await bot.roster.invitees(found.guild_id, found.channel_id, [known])
    return member


async def look_up_ranks(bot: Pawlor, call: Call, user_ids: Iterable[int]) -> None:
    """Add their ranks and names to what the caller knows, as far as Discord answers."""
    known = call.caller.member
    found = await bot.roster.look_up(call.caller.guild_id, [one for one in user_ids if known(one) is None])
    members = {user_id: as_member(member) for user_id, member in found.items()}
    call.caller = replace(call.caller, member=lambda user_id: members.get(user_id) or known(user_id))


async def with_ranks(bot: Pawlor, call: Call, act: Callable[[], Awaitable[T]]) -> T:
    """Only the service knows whose rank matters. If it lacks any, ask Discord and let it try once more."""
    try:
        return await act()
    except RanksUnknownError as unknown:
        await look_up_ranks(bot, call, unknown.user_ids)
    return await act()
