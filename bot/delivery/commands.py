"""Registers the slash commands, with their texts taken from the catalogues."""

import json
import logging
import re
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands

from bot.delivery.api import LAUNCH, Api, Json, command_payloads
from bot.delivery.command_links import CommandLinks
from bot.delivery.errors import reason
from bot.delivery.installing import allows_user_installs
from bot.runtime.store import Store
from bot.screens.words import DEFAULT_LANGUAGE, words_in
from bot.settings import SetupError
from db import notes
from seeds.catalogues import LANGUAGES

log = logging.getLogger(__name__)
SLASH = discord.AppCommandType.chat_input.value
# These follow someone who has added the app to their account into any chat. What is only a server's never does.
IN_ANY_CHAT = frozenset(
    {"play", "hand", "games", "leave", "end", "replay", "stats"}
    | {"help", "rules", "tutorial", "settings", "privacy", "block", "unblock"}
)
ANYWHERE: Json = {
    "integration_types": app_commands.AppInstallationType(guild=True, user=True).to_array(),
    "contexts": app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True).to_array(),
}


def described(tree: app_commands.CommandTree[Any], *, user_installs: bool = False) -> list[Json]:
    """Discord takes a command for user installs only from an application that allows them."""
    commands = command_payloads(tree)
    for command in commands:
        if user_installs and command["name"] in IN_ANY_CHAT:
            command.update(ANYWHERE)
        _describe(command, "command")
        if command["type"] != SLASH:  # An entry on a member's menu has only a name.
            del command["description"], command["description_localizations"]
    return commands


def offered_in_any_chat(commands: list[Json]) -> set[str]:
    """The names of those that a user install brings into other people's chats."""
    return {
        command["name"]
        for command in commands
        if command.get("type") != LAUNCH
        and all(set(wanted) <= set(command.get(field) or ()) for field, wanted in ANYWHERE.items())
    }


def _describe(node: Json, parent: str) -> None:
    """`/play` is described by the message `command-play`, and its option `game` by `command-play-game`."""
    words = words_in(DEFAULT_LANGUAGE)
    key = f"{parent}-{node['name'].lower().replace('_', '-')}"
    # A shared option is described once.
    alike = (key, key.replace("-edit-", "-create-"), f"command-any-{node['name']}")
    key = next(filter(words.has, alike), key)
    others = {
        locale: words_in(language)
        for language in LANGUAGES
        if language != DEFAULT_LANGUAGE
        for locale in words_in(language)("discord-locales").split()
    }
    node["description"] = words(key)
    node["description_localizations"] = {locale: other(key) for locale, other in others.items()}
    node["name_localizations"] = {locale: other.name_in(key) or node["name"] for locale, other in others.items()}
    for choice in node.get("choices", []):
        if choice["value"] in LANGUAGES:  # A language is always offered under its own name.
            choice["name"] = words_in(choice["value"])("language-name")
        else:
            choice["name_localizations"] = {locale: other(choice["name"]) for locale, other in others.items()}
            choice["name"] = words(choice["name"])
    for option in node.get("options", []):
        _describe(option, key)


async def sync_if_changed(tree: app_commands.CommandTree[Any], api: Api, store: Store, links: CommandLinks) -> None:
    """If Discord refuses them, games go on with the commands that it has. With none, the bot cannot start."""
    application_id = tree.client.application_id
    commands = described(tree, user_installs=allows_user_installs(api.application_at_login()))
    fingerprint = sha256(json.dumps([application_id, commands], sort_keys=True).encode()).hexdigest()
    registered, stored_ids = await store.read(
        lambda tx: [notes.get(tx.db, name) for name in ("commands", "command-ids")]
    )
    ids = dict(re.findall(r"(\S+)=(\d+)", stored_ids or ""))
    links.learn(commands, ids)
    if registered == fingerprint and ids:
        return
    try:
        ids = await api.register_commands(application_id, commands)
    except (discord.HTTPException, discord.RateLimited) as error:
        problem = f"Discord refused to register the slash commands: {reason(error)}."
        if registered is None:
            raise SetupError(f"{problem}\nTry again later; `pawlor doctor` checks the application.") from None
        log.error("%s Going on with the earlier ones until the next start.", problem)
    else:
        links.learn(commands, ids)
        await store.write(lambda tx: notes.put(tx.db, "command-ids", " ".join(map("=".join, ids.items()))))
        await store.write(lambda tx: notes.put(tx.db, "commands", fingerprint))
        log.info("Registered %d slash commands", len(commands))
