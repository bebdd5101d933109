"""What the bot, and the people it serves, may do and see in a channel."""

import discord

from bot.runtime.caller import Caller
from bot.screens.names import tidy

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


def caller_of(interaction: discord.Interaction) -> Caller:
    allowed, message, guild_id = interaction.permissions, interaction.message, interaction.guild_id
    manages = bool(guild_id) and (allowed.manage_guild or allowed.administrator)
    return Caller(
        id=interaction.user.id,
        name=tidy(interaction.user.display_name) or tidy(interaction.user.name) or "?",
        locale=interaction.locale.value,
        guild_id=guild_id,
        channel_id=interaction.channel_id,
        message_id=message.id if message and not message.flags.ephemeral else None,
        parent_id=getattr(interaction.channel, "parent_id", None),
        is_moderator=manages or (bool(guild_id) and allowed.manage_messages),
        is_manager=manages,
        roles=tuple(role.id for role in getattr(interaction.user, "roles", ())),
        threads_possible=isinstance(interaction.channel, discord.TextChannel)
        and interaction.app_permissions >= THREADS,
        in_private_chat=interaction.context.private_channel,
    )


def is_public(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    """Whether every member can see it, whatever their roles."""
    place = channel.parent if isinstance(channel, discord.Thread) else channel
    if place is None or (isinstance(channel, discord.Thread) and channel.is_private()):
        return False
    is_denied_to_some = any(overwrite.view_channel is False for overwrite in place.overwrites.values())
    return place.permissions_for(place.guild.default_role).view_channel and not is_denied_to_some


def can_see(member: discord.Member, channel_id: int | None) -> bool:
    """We cannot tell who is in a private thread, so nobody is pointed to one."""
    channel = member.guild.get_channel_or_thread(channel_id or 0)
    if channel is None or (isinstance(channel, discord.Thread) and (channel.is_private() or channel.parent is None)):
        return False
    return channel.permissions_for(member).view_channel
