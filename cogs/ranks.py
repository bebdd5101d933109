"""Asking Discord about the people on whom a moderator or an organiser means to act."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.permissions import as_member
from bot.services.admission import RanksUnknownError

T = TypeVar("T")


async def ask_about(bot: Pawlor, call: Call, user_ids: Iterable[int]) -> None:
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
        await ask_about(bot, call, unknown.user_ids)
    return await act()
