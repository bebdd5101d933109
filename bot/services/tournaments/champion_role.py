"""The role of a server's reigning champion: which roles will do, and who should have it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.community import servers as settings
from db import moderation, role_holders, servers, trophies
from db.role_holders import Holder
from db.servers import Server


class RoleFacts(NamedTuple):
    """A role, as far as Discord lets us see."""

    id: int
    is_managed: bool
    has_powers: bool  # Beyond @everyone's.
    channels: list[int]  # Those that allow or deny it something.
    is_below_bot: bool
    may_manage_roles: bool  # Said of the bot.

    @property
    def is_in_reach(self) -> bool:
        return self.may_manage_roles and self.is_below_bot and not self.is_managed


class Give(NamedTuple):
    holder: Holder


class Take(NamedTuple):
    holder: Holder


Roles = Callable[[int], RoleFacts | None]  # None for a role that the server does not have.
CHANNELS_NAMED = 5


def objection(server: Server, role: RoleFacts | None) -> RefusalError | None:
    """Why winning a cup must not, or cannot, earn this role. It is asked on naming it, and before every grant."""
    if role is None:
        return RefusalError("role-gone")
    reasons = {
        "role-is-everyone": role.id == server.id,
        "role-is-managed": role.is_managed,
        "role-is-organisers": role.id == server.organiser_role,
        "role-has-powers": role.has_powers,
        "role-has-channels": bool(role.channels),
        "role-needs-permission": not role.may_manage_roles,
        "role-above-bot": not role.is_below_bot,
    }
    reason = next((reason for reason, holds in reasons.items() if holds), None)
    return RefusalError(reason, channels=role.channels[:CHANNELS_NAMED]) if reason else None


def name(tx: Transaction, caller: Caller, role: RoleFacts | None, *, is_below_caller: bool) -> Server:
    if refusal := objection(settings.managed(tx, caller), role):
        raise refusal
    if role is None or not is_below_caller:
        raise RefusalError("role-above-you")
    return settings.change(tx, caller, champion_role=role.id)


def _rightful_holder(tx: Transaction, server: Server, roles: Roles) -> Holder | None:
    """The winner of the latest cup. If they are banned or forgotten, nobody reigns until the next."""
    if not server.champion_role or objection(server, roles(server.champion_role)):
        return None
    trophy = trophies.latest_cup(tx.db, server.id)
    if trophy is None or trophy.user_id <= 0 or moderation.is_banned(tx.db, server.id, trophy.user_id):
        return None
    return Holder(server.id, server.champion_role, trophy.user_id, given_for=trophy.subject)


def steps(tx: Transaction, guild_id: int, roles: Roles) -> Iterator[Give | Take]:
    """What Discord has yet to be asked. What needs no request is done on the way."""
    server = servers.get(tx.db, guild_id)
    if server.champion_role and roles(server.champion_role) is None:
        server = replace(server, champion_role=0)
        servers.save(tx.db, server)
    rightful, holders = _rightful_holder(tx, server, roles), role_holders.in_server(tx.db, guild_id)
    for holder in holders:
        if rightful and holder[:3] == rightful[:3] and not holder.is_forgotten:
            continue
        role = roles(holder.role_id)
        if role and role.is_in_reach:
            yield Take(holder)
        elif role is None or holder.is_forgotten:
            role_holders.delete(tx.db, holder)
    if rightful and rightful not in holders:
        yield Give(rightful)


def drop_the_forgotten(tx: Transaction, guild_id: int) -> None:
    """For when the role cannot be taken from them."""
    for holder in role_holders.in_server(tx.db, guild_id):
        if holder.is_forgotten:
            role_holders.delete(tx.db, holder)
