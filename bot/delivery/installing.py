"""How Pawlor gets into a server. Discord can install its commands there without the bot, which then cannot post."""

from typing import Any
from urllib.parse import urlencode

import discord

from bot.delivery.api import Json, rests_on_a_persons_install
from bot.screens.parts import Pressed

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)
# The invite offers these too, and whoever adds the bot may untick them. By Discord's name: what each is for.
OPTIONAL = {"create_events": "timed cups among the server's Events", "manage_roles": "a role for the reigning champion"}
IN_A_SERVER, ON_AN_ACCOUNT = "0", "1"  # Among an application's ways of being installed.

# What is the person's own affair, or lets them out of something. Anything not listed needs the bot in the server.
COMMANDS_WITHOUT_BOT = frozenset({"help", "rules", "tutorial", "settings", "privacy", "games", "hand", "leave", "end"})
CONTROLS_WITHOUT_BOT = frozenset(
    {"rules", "learn", "tutorial", "more", "read", "fair-deal", "replay", "replay-step", "record"}
    | {"pictures", "quiet", "quiet-zone", "quiet-hours", "dms-open", "export-me", "ask-forget", "forget"}
    | {"settings", "set-place", "set-night", "set-away", "set-zone", "set-language", "set-reminders", "set-pictures"}
    | {"practise", "retry", "hand", "next-game", "refresh", "move", "hint", "plan", "planner", "unplan", "back"}
    | {"leave", "end", "leave-lobby", "cancel", "ask-withdraw", "withdraw", "stop-alerts"}
    | {"help", "more-help", "games", "privacy", "stop-playing", "review", "review-page"}
    | {"ladder", "climb"}
    | {"reactions", "fold-reactions", "react", "voices", "set-voice", "set-reactions"}
)
# What a chat's table needs besides, where someone has added the app to their own account.
COMMANDS_IN_CHATS = frozenset({"play", "stats", "block", "unblock", "replay"})
CONTROLS_IN_CHATS = frozenset(
    {"join", "computers", "start", "fill", "here", "accept", "decline", "sit", "rematch", "ask-again"}
    | {"host", "host-again", "host-remove", "invite", "remove-guest", "private", "host-computers", "pace"}
    | {"printed-rules", "fit-a-day", "switches", "starter", "nudge", "cover", "take-seat", "chat-game", "find-pace"}
)


class BotMissingError(Exception):
    """The action needs the bot in a server that has only its commands."""


def invite_link(application_id: int) -> str:
    offered = PERMISSIONS | discord.Permissions(**dict.fromkeys(OPTIONAL, True))
    return discord.utils.oauth_url(application_id, permissions=offered, scopes=["bot"])


def user_install_link(application_id: int) -> str:
    """Adds the commands to one person's account, for use in any chat."""
    query = urlencode(
        {"client_id": application_id, "scope": "applications.commands", "integration_type": ON_AN_ACCOUNT}
    )
    return f"https://discord.com/oauth2/authorize?{query}"


def allows_user_installs(application: Json) -> bool:
    return ON_AN_ACCOUNT in _installs(application)


def lacks_bot(interaction: discord.Interaction) -> bool:
    """READY names all of the bot's servers before any click arrives, even those still loading or in an outage."""
    return interaction.guild_id is not None and interaction.client.get_guild(interaction.guild_id) is None


def needs_missing_bot(interaction: discord.Interaction) -> bool:
    if not lacks_bot(interaction):
        return False
    data: Any = interaction.data
    is_a_chat = rests_on_a_persons_install(interaction)
    if "custom_id" in data:
        name = Pressed.of(data["custom_id"]).name
        return name not in CONTROLS_WITHOUT_BOT and not (is_a_chat and name in CONTROLS_IN_CHATS)
    if is_a_chat and data["name"] in COMMANDS_IN_CHATS:
        return False
    is_play_alone = data["name"] == "play" and not data.get("options")  # It shows what works here, and the link.
    return data["name"] not in COMMANDS_WITHOUT_BOT and not is_play_alone


def default_install_falls_short(application: Json) -> bool:
    """Whether the Add App button on its profile leaves out the bot, or a permission. A private one has no button."""
    scopes, permissions = _default_install(application)
    return application["bot_public"] and not ("bot" in scopes and permissions >= PERMISSIONS)


def installs_with_bot(application: Json) -> Json:
    """Its ways of being installed, with what a server needs added and nothing taken away."""
    scopes, permissions = _default_install(application)
    needed = {
        "scopes": sorted({*scopes, "applications.commands", "bot"}),
        "permissions": (permissions | PERMISSIONS).value,
    }
    kept = {place: _as_sent(install) for place, install in _installs(application).items()}
    return kept | {IN_A_SERVER: {"oauth2_install_params": needed}}


def installs_with_accounts(application: Json) -> Json:
    """Likewise with user installs added. A private application may have no default link, so it is given none."""
    params = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": 0}}
    kept = {place: _as_sent(install) for place, install in _installs(application).items()}
    return {IN_A_SERVER: {}, ON_AN_ACCOUNT: params if application["bot_public"] else {}} | kept


def _installs(application: Json) -> Json:
    return application.get("integration_types_config") or {}


def _default_install(application: Json) -> tuple[list[str], discord.Permissions]:
    params = _installs(application).get(IN_A_SERVER, {}).get("oauth2_install_params") or {}
    return params.get("scopes", []), discord.Permissions(int(params.get("permissions", 0)))


def _as_sent(install: Json) -> Json:
    """Discord gives permissions as text, and asks for them as a number."""
    if params := install.get("oauth2_install_params"):
        return install | {"oauth2_install_params": params | {"permissions": int(params["permissions"])}}
    return install
