"""On whose install an interaction rests, and what that lets the application do in each kind of place."""

from .message import Message
from .model import Account, Channel, Json, bits

TO_A_GUILD, TO_A_USER = "0", "1"  # Integration types, spelt as keys.
IN_A_GUILD, IN_THE_BOTS_DM, IN_A_CHAT = 0, 1, 2
FOLLOW_UPS = 5  # For an interaction that rests on a user's install alone.
Owners = dict[str, str]


def context(where: Channel) -> int:
    if where.guild:
        return IN_A_GUILD
    return IN_A_CHAT if where.is_chat else IN_THE_BOTS_DM


def installs_in_reach(user: Account, where: Channel) -> Owners:
    owners = {TO_A_USER: str(user.id)} if user.has_installed else {}
    if where.guild and where.guild.has_commands:
        owners[TO_A_GUILD] = str(where.guild.id)
    elif where.recipient and (user.guilds is None or any(guild.has_commands for guild in user.guilds) or not owners):
        owners[TO_A_GUILD] = "0"
    return owners


def owners_of_command(command: Json, user: Account, where: Channel) -> Owners:
    """Empty if this person is not shown the command here."""
    by_default = [IN_A_GUILD] if command.get("dm_permission") is False else [IN_A_GUILD, IN_THE_BOTS_DM]
    if context(where) not in (command.get("contexts") or by_default):
        return {}
    kinds = {str(kind) for kind in command.get("integration_types") or [TO_A_GUILD]}
    return {kind: owner for kind, owner in installs_in_reach(user, where).items() if kind in kinds}


def owners_of_control(message: Message, user: Account) -> Owners:
    """Whoever presses it, a control rests on the install that its message came from."""
    if cause := message.extra.get("interaction_metadata"):
        return dict(cause["authorizing_integration_owners"])
    guild = message.channel.guild
    if message.channel.recipient or (guild and guild.has_commands):
        return {TO_A_GUILD: str(guild.id if guild else 0)}
    installer = next((one for one in message.channel.people if one.has_installed), user)  # A test planted it.
    return {TO_A_USER: str(installer.id)}


def is_external(owners: Owners) -> bool:
    return TO_A_GUILD not in owners


def app_permissions(bot: Account, user: Account, where: Channel) -> int:
    if where.is_chat:
        return bits("attach_files", "embed_links", "mention_everyone")
    if where.guild and not where.guild.has_commands:
        return where.permissions_of(user)
    return where.permissions(bot)


def forces_ephemeral(user: Account, where: Channel) -> bool:
    needed = bits("use_external_apps", "send_messages_in_threads" if where.parent else "send_messages")
    return bool(where.guild and not where.guild.has_commands and needed & ~where.permissions_of(user))
