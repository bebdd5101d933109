"""What Discord shows of a role, and giving or taking the champion's."""

import discord

from bot.delivery.api import Api
from bot.delivery.errors import Code, is_final
from bot.runtime.store import Store
from bot.services.tournaments.champion_role import Give, RoleFacts, Take
from db import role_holders


def facts_of(guild: discord.Guild | None, role_id: int) -> RoleFacts | None:
    """Discord hides the overwrites of channels that the bot cannot see."""
    role = guild.get_role(role_id) if guild else None
    if guild is None or role is None:
        return None
    return RoleFacts(
        role.id,
        is_managed=role.managed,
        has_powers=bool(role.permissions.value & ~guild.default_role.permissions.value),
        channels=[channel.id for channel in guild.channels if not channel.overwrites_for(role).is_empty()],
        is_below_bot=role < guild.me.top_role,
        may_manage_roles=guild.me.guild_permissions.manage_roles,
    )


def is_below(person: discord.abc.User, role_id: int) -> bool:
    """Whether that role lies below their highest. A server's owner is above them all."""
    if not isinstance(person, discord.Member) or (role := person.guild.get_role(role_id)) is None:
        return False
    return person.id == person.guild.owner_id or role < person.top_role


async def give(api: Api, store: Store, step: Give) -> None:
    """The holder is already on record, in case we never hear the answer."""
    await api.give_role(*step.holder[:3])
    await store.write(lambda tx: role_holders.confirm(tx.db, step.holder))


async def take(api: Api, store: Store, step: Take) -> None:
    holder = step.holder
    # Should they reign again before we hear the answer, the role must be given afresh.
    await store.write(lambda tx: role_holders.confirm(tx.db, holder._replace(given_for=None)))
    try:
        await api.take_role(*holder[:3])
    except discord.HTTPException as error:
        has_gone = error.code in (Code.UNKNOWN_MEMBER, Code.UNKNOWN_ROLE)
        if not has_gone and not (holder.is_forgotten and is_final(error)):
            raise
    await store.write(lambda tx: role_holders.delete(tx.db, holder))
