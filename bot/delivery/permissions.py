"""What the bot, and the people it serves, may do and see in a channel."""

from typing import Any

import discord

from bot.delivery.api import rests_on_a_persons_install
from bot.delivery.avatars import hashes_of
from bot.delivery.installing import lacks_bot
from bot.runtime.caller import Caller, Member, Rank
from bot.screens.names import tidy
from bot.services.lobbies.invitations import Invitee

THREADS = discord.Permissions(create_public_threads=True, send_messages_in_threads=True)
NEEDED_IN_CHANNEL = ("view_channel", "send_messages", "embed_links")
NEEDED_IN_THREAD = ("view_channel", "send_messages_in_threads", "embed_links")


def missing_permissions(channel: object, allowed: discord.Permissions) -> list[str]:
    """What the bot lacks for keeping a table there."""
    needed = NEEDED_IN_THREAD if isinstance(channel, discord.Thread) else NEEDED_IN_CHANNEL
    return [name for name in needed if not getattr(allowed, name)]


def may_post_in(channel: object) -> bool:
    if not isinstance(channel, discord.TextChannel | discord.VoiceChannel):
        return False
    allowed = channel.permissions_for(channel.guild.me)
    return allowed.view_channel and allowed.send_messages


def _rank(allowed: discord.Permissions) -> Rank:
    if allowed.manage_guild or allowed.administrator:
        return Rank.MANAGER
    return Rank.MODERATOR if allowed.manage_messages else Rank.MEMBER


def as_member(found: discord.Member | None) -> Member:
    """From the roster's answer, which is None for someone who has left."""
    return Member(_rank(found.guild_permissions), tidy(found.display_name)) if found else Member()


def _members_named_in(interaction: discord.Interaction) -> dict[int, Member]:
    """Discord describes everyone who was picked in a command or a menu."""
    data: Any = interaction.data or {}
    users, members = (data.get("resolved", {}).get(kind, {}) for kind in ("users", "members"))
    named = {}
    for user_id, user in users.items():
        member = members.get(user_id, {})
        name = member.get("nick") or user.get("global_name") or user["username"]
        named[int(user_id)] = Member(_rank(discord.Permissions(int(member.get("permissions", 0)))), tidy(name))
    return named


def caller_of(interaction: discord.Interaction) -> Caller:
    message, guild_id = interaction.message, interaction.guild_id
    parent_id = getattr(interaction.channel, "parent_id", None)
    here = (interaction.channel_id, parent_id)
    rank = _rank(interaction.permissions) if guild_id else Rank.MEMBER
    return Caller(
        id=interaction.user.id,
        name=tidy(interaction.user.display_name) or tidy(interaction.user.name) or "?",
        locale=interaction.locale.value,
        guild_id=guild_id,
        channel_id=interaction.channel_id,
        message_id=message.id if message and not message.flags.ephemeral else None,
        parent_id=parent_id,
        is_moderator=rank >= Rank.MODERATOR,
        is_manager=rank is Rank.MANAGER,
        roles=tuple(role.id for role in getattr(interaction.user, "roles", ())),
        threads_possible=isinstance(interaction.channel, discord.TextChannel)
        and interaction.app_permissions >= THREADS,
        # Only Discord's own word makes a place the bot's DM. With a missing or unknown context, others may be reading.
        in_private_chat=guild_id is None and not interaction.context.dm_channel,
        in_server_without_bot=lacks_bot(interaction) and rests_on_a_persons_install(interaction),
        avatars=hashes_of(interaction.user),
        cannot_see=lambda channel_id: channel_id not in here and is_hidden_from(interaction.user, channel_id),
        member=_members_named_in(interaction).get,
    )


def is_public(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    """Whether every member can see it, whatever their roles."""
    place = channel.parent if isinstance(channel, discord.Thread) else channel
    if place is None or (isinstance(channel, discord.Thread) and channel.is_private()):
        return False
    is_denied_to_some = any(overwrite.view_channel is False for overwrite in place.overwrites.values())
    return place.permissions_for(place.guild.default_role).view_channel and not is_denied_to_some


def is_hidden_from(person: discord.abc.User | None, channel_id: int | None) -> bool:
    """Whether we know that they cannot see it. Of a thread we know only what holds for its channel."""
    if not isinstance(person, discord.Member):
        return False
    channel = person.guild.get_channel_or_thread(channel_id or 0)
    place = channel.parent if isinstance(channel, discord.Thread) else channel
    return place is not None and not place.permissions_for(person).view_channel


def caller_may_post(interaction: discord.Interaction) -> bool:
    allowed, is_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    return allowed.send_messages_in_threads if is_thread else allowed.send_messages


def hides_our_answers(interaction: discord.Interaction) -> bool:
    """In a server without the app, Discord shows them only to a member who may not post, or may not use such apps."""
    if not lacks_bot(interaction) or interaction.is_guild_integration():
        return False
    allowed = interaction.permissions
    return not (allowed.administrator or (allowed.use_external_apps and caller_may_post(interaction)))


def as_invitee(person: discord.abc.User, channel_id: int | None) -> Invitee:
    is_member = isinstance(person, discord.Member) and not person.bot
    return Invitee(person.id, tidy(person.display_name), is_member, not is_hidden_from(person, channel_id))


def as_friend(person: discord.abc.User) -> Invitee:
    """Discord does not say who is in a chat, so any person may be asked."""
    return Invitee(person.id, tidy(person.display_name), is_member=not person.bot)


def can_see(member: discord.Member, channel_id: int | None) -> bool:
    """We cannot tell who is in a private thread, so nobody is pointed to one."""
    channel = member.guild.get_channel_or_thread(channel_id or 0)
    if channel is None or (isinstance(channel, discord.Thread) and (channel.is_private() or channel.parent is None)):
        return False
    return channel.permissions_for(member).view_channel
