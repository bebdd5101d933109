"""Everything that Discord remembers, and the changes that can be made to it."""

import itertools
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from . import limits
from .directory import Directory
from .emojis import Emojis
from .errors import ApiError, Violation
from .gateway import DIRECT_MESSAGES, GUILD_MESSAGES, Gateway
from .installs import TO_A_GUILD, TO_A_USER
from .message import V2, Attachment, Message, media, walk
from .model import EVERYONE, Account, Channel, Guild, Json, Role, ScheduledEvent, bits, now, snowflake

Uploads = dict[int, tuple[str, bytes]]
LAUNCH = 4  # A type of command.


class World(Directory):
    def __init__(self, shards: int = 1) -> None:
        super().__init__()
        self.token = "standin-token"
        self.messages: dict[int, Message] = {}  # The current version of each live message.
        self.history: list[Message] = []  # Every version of every message.
        self.uploads: list[Attachment] = []  # What people have attached to commands.
        self.on_change: Callable[[], None] = lambda: None  # Called when a message or a channel changes.
        self.commands: dict[int | None, list[Json]] = {}  # By guild id; None holds the global ones.
        self.emojis = Emojis()
        self.date: Callable[[], float] = time.time  # What its Date header says, and its events go by.
        self.nonces: dict[str, tuple[float, Message]] = {}
        self.posted_at: dict[str, float] = {}
        self.application: Json = {}  # Settings from the developer portal.
        self.set_default_install("applications.commands", "bot", permissions=EVERYONE)
        self.installers_take_dms = False  # Developers report that they do; Discord's documentation is silent.
        self._banned_until = float("-inf")
        self.violations: list[Violation] = []
        self.gateway = Gateway(self, shards)
        self._dms: dict[int, Channel] = {}

    def set_default_install(self, *scopes: str, permissions: int = 0) -> None:
        """What the Add App button grants in a guild. A new application's grants only "applications.commands"."""
        install = {"oauth2_install_params": {"scopes": [*scopes], "permissions": str(permissions)}}
        self.application.setdefault("integration_types_config", {})[TO_A_GUILD] = install

    def allow_user_installs(self) -> None:
        """The developer portal's switch. Each person's own choice is `Account.has_installed`."""
        install = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
        self.application["integration_types_config"][TO_A_USER] = install

    def switch_on_activities(self) -> Json:
        """That gives the application a Launch command, which is returned."""
        launch: Json = {"id": str(snowflake()), "application_id": str(self.bot.id), "guild_id": None}
        launch |= {"type": LAUNCH, "handler": 2, "name": "launch", "description": "Launch an activity"}
        launch |= {"name_localizations": {"es-ES": "iniciar"}, "default_member_permissions": None}
        self.commands[None] = [*self.commands.get(None, []), launch]
        return launch

    def ban(self, seconds: float) -> None:
        """Block the bot's address: no request gets through, whatever its token."""
        self._banned_until = now() + seconds

    @property
    def is_banned(self) -> bool:
        return now() < self._banned_until

    def add_guild(self, name: str = "Guild", locale: str = "en-US") -> Guild:
        return self.put_guild(Guild(name, locale))

    def put_guild(self, guild: Guild) -> Guild:
        self.guilds[guild.id] = guild
        self.gateway.emit("GUILD_CREATE", self.guild_payload(guild), guild)
        return guild

    def invite_bot(self, name: str, *channels: str, locale: str = "en-US") -> list[Channel]:
        """Add the bot to a server that already has these channels."""
        guild = Guild(name, locale)
        made = [Channel(channel, guild) for channel in channels]
        self.channels |= {channel.id: channel for channel in made}
        self.put_guild(guild)
        return made

    def add_bot_to(self, guild: Guild) -> None:
        """For a guild that had only the commands."""
        guild.has_bot = guild.has_commands = True
        self.put_guild(guild)

    def set_available(self, guild: Guild, *, available: bool) -> None:
        """Begin or end an outage of one guild."""
        guild.is_available = available
        if available:
            self.gateway.emit("GUILD_CREATE", {**self.guild_payload(guild), "unavailable": False}, guild)
        else:
            self.gateway.emit("GUILD_DELETE", {"id": str(guild.id), "unavailable": True}, guild)

    def remove_guild(self, guild: Guild) -> None:
        """The bot is removed from it."""
        self.gateway.emit("GUILD_DELETE", {"id": str(self.guilds.pop(guild.id).id)}, guild)

    def add_channel(self, name: str = "general", guild: Guild | None = None) -> Channel:
        """Add a text channel, by default to the first guild, which is made if there is none."""
        guild = guild or next(iter(self.guilds.values()), None) or self.add_guild()
        return self.put_channel(Channel(name, guild), "CREATE")

    def put_channel(self, channel: Channel, event: str = "UPDATE") -> Channel:
        self.channels[channel.id] = channel
        data = {**channel.payload(self.bot), "newly_created": event == "CREATE"}
        kind = "THREAD" if channel.parent else "CHANNEL"
        self.gateway.emit(f"{kind}_{event}", data, channel.guild)
        self.on_change()
        return channel

    def add_group_dm(self, name: str, *people: Account) -> Channel:
        return self._put_chat(Channel(name, people=[*people], is_group=True))

    def add_friends_dm(self, one: Account, other: Account) -> Channel:
        return self._put_chat(Channel(f"{one.name} and {other.name}", people=[one, other]))

    def _put_chat(self, chat: Channel) -> Channel:
        self.channels[chat.id] = chat
        self.on_change()
        return chat

    def add_foreign_channel(self, *members: Account) -> Channel:
        """In a new guild that has neither the bot nor its commands."""
        guild = self.put_guild(Guild("Elsewhere", has_bot=False, has_commands=False))
        for member in members:
            if member.guilds is not None:
                member.guilds = [*member.guilds, guild]
        return self.add_channel("general", guild)

    def withhold(self, channel: Channel, *permissions: str, only_from: Account | None = None) -> None:
        """Set what people may not do in a guild's channel, such as "use_external_apps"; name nothing to restore it."""
        channel.withheld[only_from.id if only_from else None] = bits(*permissions)

    def can_send_dms_to(self, user: Account) -> bool:
        return user.shares_a_guild_with_bot or (user.has_installed and self.installers_take_dms)

    def dm(self, user: Account) -> Channel:
        if user.id not in self._dms:
            channel = Channel(f"DM with {user.name}", recipient=user)
            self._dms[user.id] = self.channels[channel.id] = channel
        return self._dms[user.id]

    def replace_dm(self, user: Account) -> None:
        """The old channel answers 50001 from now on, and opening the DM again gives a new one."""
        self.dm(user).denied = bits("view_channel")
        del self._dms[user.id]

    def threads(self, parent: Channel) -> list[Channel]:
        return [channel for channel in self.channels.values() if channel.parent is parent]

    def deny(self, channel: Channel, *permissions: str) -> None:
        """Set what the bot may not do in a channel and its threads; name nothing to restore everything."""
        channel.denied = bits(*permissions)
        self.put_channel(channel)

    def grant(self, account: Account, *permissions: str) -> None:
        """Set what a user, or the bot, may do beyond the defaults."""
        account.granted = bits(*permissions)
        for guild in self.guilds.values():
            self.gateway.emit("GUILD_ROLE_CREATE", {"guild_id": str(guild.id), "role": account.role()}, guild)
            if account.bot:
                self.gateway.emit("GUILD_MEMBER_UPDATE", {"guild_id": str(guild.id), **account.member()}, guild)

    def add_role(self, guild: Guild, role: Role) -> Role:
        guild.roles.append(role)
        self.gateway.emit("GUILD_ROLE_CREATE", {"guild_id": str(guild.id), "role": role.payload()}, guild)
        return role

    def update_role(self, guild: Guild, role: Role) -> None:
        self.gateway.emit("GUILD_ROLE_UPDATE", {"guild_id": str(guild.id), "role": role.payload()}, guild)

    def delete_role(self, guild: Guild, role: Role) -> None:
        guild.roles.remove(role)
        for account in self.accounts.values():
            account.roles = tuple(id_ for id_ in account.roles if id_ != role.id)
        self.gateway.emit("GUILD_ROLE_DELETE", {"guild_id": str(guild.id), "role_id": str(role.id)}, guild)

    def events_of(self, guild: Guild) -> list[ScheduledEvent]:
        """Those that are not over."""
        return [event for event in guild.events.values() if event.ends_at > self.date()]

    def set_thread(self, thread: Channel, *, archived: bool = False, locked: bool = False) -> None:
        thread.archived, thread.locked = archived, locked
        self.put_channel(thread)

    def delete(self, target: Message | Channel) -> None:
        if isinstance(target, Message):
            self._announce("DELETE", self.messages.pop(target.id))
            return
        for channel in (*self.threads(target), target):
            self.put_channel(channel, "DELETE")
            del self.channels[channel.id]
        self.messages = {i: m for i, m in self.messages.items() if m.channel.id in self.channels}

    def upload(self, name: str, data: bytes) -> Attachment:
        """A person's file, for a command's attachment option."""
        self.uploads.append(self._attachment(name, data))
        return self.uploads[-1]

    def _attachment(self, name: str, data: bytes, description: str = "") -> Attachment:
        id_ = snowflake()
        return Attachment(id_, name, f"{self.url}/cdn/attachments/{id_}/{quote(name, safe='')}", data, description)

    def latest(self, message: Message) -> Message | None:
        return self.messages.get(message.id)

    def create(self, blank: Message, body: Json, uploads: Uploads, parse: list[str]) -> Message:
        """Store a new message; `parse` is what may be mentioned when the body has no allowed_mentions."""
        if blank.channel.id not in self.channels:
            raise ApiError(10003)
        allowed = {"parse": parse} if body.get("allowed_mentions") is None else body["allowed_mentions"]
        limits.require(not any(allowed.get(kind) for kind in allowed.get("parse", [])), "allowed_mentions conflict")
        message = self._apply(blank, body, uploads)
        self.posted_at[str(message.id)] = now()
        if blank.channel.archived:
            self.set_thread(blank.channel, locked=blank.channel.locked)
        everyone = bool(blank.channel.permissions(self.bot) & bits("mention_everyone"))
        return self._store("CREATE", replace(message, pinged=message.mentions(allowed, everyone=everyone)))

    def edit(self, message: Message, body: Json, uploads: Uploads) -> Message:
        if message.channel.archived and not message.ephemeral:
            raise ApiError(50083)
        asked_for = body.get("flags") or 0
        flags = message.flags | (asked_for & V2)  # V2 can be set but never cleared.
        return self._store("UPDATE", self._apply(replace(message, flags=flags, edits=message.edits + 1), body, uploads))

    def _apply(self, old: Message, body: Json, uploads: Uploads) -> Message:
        listed = {int(item["id"]): item.get("description") or "" for item in body.get("attachments") or []}
        files = [a for a in old.attachments if "attachments" not in body or a.id in listed]
        files += [self._attachment(name, data, listed.get(number, "")) for number, (name, data) in uploads.items()]
        changes: dict[str, Any] = {
            k: body[k] or empty for k, empty in (("content", ""), ("embeds", []), ("components", [])) if k in body
        }
        components = changes.get("components", [])
        urls = {f"attachment://{a.filename}": a.url for a in files}
        images = [embed[key] for embed in changes.get("embeds", []) for key in ("image", "thumbnail") if key in embed]
        for item in (*media(components), *images):
            item["url"] = urls.get(item["url"], item["url"])
        taken = {item.get("id") for item in walk(components)}
        free = (number for number in itertools.count(1) if number not in taken)
        for item in walk(components):
            item["id"] = item.get("id") or next(free)
        message = replace(old, attachments=tuple(files), **changes)
        limits.check_message(message)
        return message

    def _store(self, event: str, message: Message) -> Message:
        self.messages[message.id] = message
        self.history.append(message)
        self._announce(event, message)
        return message

    def _announce(self, event: str, message: Message) -> None:
        self.on_change()
        if not (message.ephemeral or message.channel.is_chat):
            guild = message.channel.guild
            data = message.payload(self.bot) | ({"guild_id": str(guild.id)} if guild else {})
            self.gateway.emit(f"MESSAGE_{event}", data, guild, GUILD_MESSAGES if guild else DIRECT_MESSAGES)
