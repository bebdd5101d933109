"""One interaction, from its arrival to its answer. Whatever happens, it gets one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from types import TracebackType
from typing import Any, Concatenate, NamedTuple, Self

import discord

from bot.delivery.command_links import CommandLinks
from bot.delivery.errors import TROUBLE, Code, fields_named, is_about_the_body
from bot.delivery.open_hands import OpenHand, OpenHands
from bot.delivery.payloads import Rendered, digest, payload, rendered
from bot.delivery.roster import can_see
from bot.pictures.renderer import Renderer
from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.store import P, Store, T
from bot.runtime.transaction import Transaction
from bot.screens.hand import hand_screen
from bot.screens.manual import refusal_screen
from bot.screens.names import tidy
from bot.screens.parts import Screen
from bot.screens.words import words_in
from bot.services.community import preferences
from bot.services.tables import arrivals
from bot.services.tables.scenes import Scene
from bot.services.upkeep import deliveries, membership
from db import leavers
from db.database import StorageError, UnreadableError
from db.outbox import Key, OutboxRow, Posted
from db.people import Person
from db.screen_kinds import ScreenKind
from db.servers import Server

log = logging.getLogger(__name__)

DEFER_AFTER = 0.25
THREADS = discord.Permissions(create_public_threads=True, send_messages_in_threads=True)
NEEDED_IN_CHANNEL = ("view_channel", "send_messages", "embed_links")
NEEDED_IN_THREAD = ("view_channel", "send_messages_in_threads", "embed_links")


CallerService = Callable[Concatenate[Transaction, Caller, P], T]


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
    )


def _about(tx: Transaction, caller: Caller) -> tuple[Person, Server, bool]:
    """Their settings, the server's, and whether they are on record as having left it."""
    return *preferences.of_caller(tx, caller), leavers.has_left(tx.db, caller.guild_id, caller.id)


class Shown(NamedTuple):
    """An answer that is on screen, and how to change it."""

    message_id: int
    edit: Callable[..., Awaitable[Any]]
    delete: Callable[[], Awaitable[None]] | None  # Only for a message that is not lasting.


class Call:
    """Use as `async with`. It defers if the answer is slow, and turns any exception into a private reply."""

    def __init__(
        self,
        store: Store,
        renderer: Renderer,
        hands: OpenHands,
        links: CommandLinks,
        interaction: discord.Interaction,
        *,
        public: bool = False,
    ) -> None:
        """A deferral fixes who will see the answer, so a command that may `announce` must say so here."""
        self.store, self._interaction, self._public = store, interaction, public
        self.caller = caller_of(interaction)
        self.words = words_in(self.caller.locale)
        self._renderer, self._hands, self.pictures = renderer, hands, True
        self._links, self.is_confirmed = links, False
        self._timer: asyncio.TimerHandle | None = None
        self._deferral: asyncio.Task[None] | None = None
        self._began = asyncio.get_running_loop().time()
        self._acknowledged = False
        self._may_have_pictures, self._message_has_gone = True, False
        self._thinking = False  # A deferred command's placeholder is waiting for its text.

    async def __aenter__(self) -> Self:
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        try:
            await self.load_preferences()
        except Exception as error:  # The action will meet the same trouble, and answer for it.
            log.warning("Could not read a person's settings: %s", type(error).__name__)
        return self

    async def load_preferences(self) -> None:
        person, server, is_back = await self.read(_about)
        self.words = words_in(person.language or self.caller.locale)
        may_attach = self.caller.guild_id is None or self._interaction.app_permissions.attach_files
        self._may_have_pictures = server.pictures and may_attach
        self.pictures = person.pictures and self._may_have_pictures
        if person.locale not in ("", self.caller.locale):
            await self.write(arrivals.remember)
        if is_back and self.caller.guild_id:
            await self.store.write(membership.note, self.caller.guild_id, (), [self.caller.id])

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> bool:
        self._stop_timer()
        if not isinstance(error, Exception):
            return False
        if isinstance(error, StorageError):
            log.warning("Refused an action because of the database: %s", error)
            error = RefusalError("storage")
        elif isinstance(error, UnreadableError):
            log.error("Refused an action: %s. Run `pawlor check`.", error)
            error = RefusalError("unreadable")
        elif not isinstance(error, RefusalError):
            log.error("An interaction failed", exc_info=error)
            error = RefusalError("fault")
        await self.whisper(refusal_screen(self.words, error))
        return True

    @property
    def values(self) -> list[str]:
        """What was picked in a select menu."""
        data: Any = self._interaction.data
        return list(data.get("values", []))

    @property
    def picked_members(self) -> list[int]:
        """Those picked in a menu of people, without bots and anyone who is not in the server."""
        data: Any = self._interaction.data
        members, users = (data.get("resolved", {}).get(kind, {}) for kind in ("members", "users"))
        return [int(one) for one in self.values if one in members and not users[one].get("bot")]

    def can_see(self, channel_id: int | None) -> bool:
        member = self._interaction.user
        return channel_id == self.caller.channel_id or (
            isinstance(member, discord.Member) and can_see(member, channel_id)
        )

    async def read(self, service: CallerService[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.store.read(service, self.caller, *args, **kwargs)

    async def read_long(self, service: CallerService[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.store.read_long(service, self.caller, *args, **kwargs)

    async def write(self, service: CallerService[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.store.write(service, self.caller, *args, **kwargs)

    async def write_long(self, service: CallerService[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.store.write_long(service, self.caller, *args, **kwargs)

    def require_permissions(self) -> None:
        """Refuse unless the bot can keep a table in this channel."""
        interaction = self._interaction
        missing = missing_permissions(interaction.channel, interaction.app_permissions)
        if missing and interaction.guild_id:
            names = (self.words(f"permission-{name.replace('_', '-')}") for name in missing)
            raise RefusalError("permissions", missing=self.words.listing(names))

    def require_own_voice(self) -> None:
        """Refuse to post for someone who could not post here themselves."""
        allowed = self._interaction.permissions
        if not (
            allowed.send_messages_in_threads
            if isinstance(self._interaction.channel, discord.Thread)
            else allowed.send_messages
        ):
            raise RefusalError("cannot-share-here")

    async def download(self, attachment: discord.Attachment) -> bytes:
        data = await self._attempt(attachment.read())
        if data is None:
            raise RefusalError("download-failed")
        return data

    async def say(self, key: str, /, **details: str | int) -> None:
        await self.whisper(Screen(content=self.words(key, **details)))

    async def whisper(self, screen: Screen) -> Shown | None:
        """Answer with a message that only the caller sees."""
        first, *rest = self._links.added_to(screen).pictured(self.pictures).in_parts()
        shown = await self._whisper(first)
        for part in rest:
            await self._whisper(part)
        return None if rest else shown

    async def _whisper(self, screen: Screen) -> Shown | None:
        interaction = self._interaction
        picture = await rendered(self._renderer, screen, wanted=self.pictures)
        if await self._is_first():
            sent = await self._show(partial(interaction.response.send_message, ephemeral=True), screen, picture)
            return self._original(sent.message_id or 0) if sent else None
        thinking, self._thinking = self._thinking, False
        if thinking and self._public:
            await self._attempt(interaction.delete_original_response())
        elif thinking:
            sent = await self._show(interaction.edit_original_response, screen, picture, edit=True)
            return self._original(sent.id) if sent else None
        sent = await self._show(partial(interaction.followup.send, ephemeral=True, wait=True), screen, picture)
        return Shown(sent.id, sent.edit, sent.delete) if sent else None

    def _original(self, message_id: int, *, is_ephemeral: bool = True) -> Shown:
        delete = self._interaction.delete_original_response if is_ephemeral else None
        return Shown(message_id, self._interaction.edit_original_response, delete)

    @property
    def is_private(self) -> bool:
        """Whether nobody else can see the message that was clicked."""
        message = self._interaction.message
        return message is not None and (message.flags.ephemeral or self.caller.guild_id is None)

    def leave_hand(self, table_id: int) -> None:
        """Call before acting on a hand's control, since the answer will show it afresh."""
        if message := self._interaction.message:
            self._hands.close(Key(ScreenKind.HAND, table_id, self.caller.id), message.id)

    async def show_hand(
        self, scene: Scene, remark: str = "", row: OutboxRow | None = None, *, afresh: bool = False
    ) -> None:
        """Show the caller's hand, and keep it current for as long as this interaction's token lasts."""
        screen = hand_screen(self.words, scene).pictured(self.pictures)
        shown = await (
            self.whisper(screen.remarked(remark)) if afresh else self.show_privately(screen.remarked(remark), row)
        )
        if shown is None:
            return

        async def edit(newer: Screen, picture: Rendered | None) -> bool:
            return bool(await self._show(shown.edit, newer, picture, edit=True))

        key, delete = Key(ScreenKind.HAND, scene.table.id, self.caller.id), shown.delete
        self._hands.open(
            OpenHand(
                key,
                self.caller.locale,
                self._may_have_pictures,
                shown.message_id,
                edit,
                delete and (lambda: self._attempt(delete())),
                digest(screen, None),
                self._began,
            )
        )

    async def show_privately(self, screen: Screen, row: OutboxRow | None = None) -> Shown | None:
        """Replace the clicked message if nobody else can see it. Secrets are safe with this and `whisper` only."""
        if self.is_private:
            return await self.replace(screen.pictured(self.pictures), row)
        if shown := await self.whisper(screen):
            await self._settle(row, None)
        return shown

    async def replace(self, screen: Screen, row: OutboxRow | None = None) -> Shown | None:
        """Answer a click by changing the message that was clicked."""
        interaction, message = self._interaction, self._interaction.message
        wanted = self.pictures if self.is_private else self._may_have_pictures
        picture, is_first = await rendered(self._renderer, screen, wanted=wanted), await self._is_first()
        edit = interaction.response.edit_message if is_first else interaction.edit_original_response
        if message is None or not await self._show(edit, screen, picture, edit=True):
            if self._message_has_gone:  # A newer one has just taken its place.
                self._acknowledged = not is_first
                return await self.whisper(screen)
            return None
        lasting = row is not None and not message.flags.ephemeral and row.message_id == message.id
        await self._settle(row, message.id if lasting else None)
        return self._original(message.id, is_ephemeral=message.flags.ephemeral)

    async def announce(self, screen: Screen, row: OutboxRow | None) -> None:
        """Answer a command with a message for everyone."""
        picture = await rendered(self._renderer, screen, wanted=self._may_have_pictures)
        interaction, first = self._interaction, await self._is_first()
        self._thinking = False
        if first and (sent := await self._show(interaction.response.send_message, screen, picture)):
            await self._settle(row, sent.message_id)
        elif message := await self._show(interaction.edit_original_response, screen, picture, edit=True):
            await self._settle(row, message.id)

    async def post(self, screen: Screen) -> None:
        """Answer a click with a new message for everyone."""
        interaction, screen = self._interaction, screen.pictured(self._may_have_pictures)
        picture = await rendered(self._renderer, screen, wanted=self._may_have_pictures)
        send = interaction.response.send_message if await self._is_first() else interaction.followup.send
        await self._show(send, screen, picture)

    async def acknowledge(self) -> None:
        """Accept a click whose result the courier will show."""
        if await self._is_first():
            await self._attempt(self._interaction.response.defer())

    async def _settle(self, row: OutboxRow | None, message_id: int | None) -> None:
        if row is None:
            return
        posted = None
        if message_id and self.caller.channel_id:
            posted_at = row.posted_at if message_id == row.message_id else None
            posted = Posted(self.caller.channel_id, message_id, posted_at or self.store.clock(), digest="")
        with suppress(StorageError):  # The screen then stays owed, and is merely shown twice.
            await self.store.write(deliveries.shown_in_answer, row, posted)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _start_deferring(self) -> None:
        self._acknowledged, self._thinking = True, self._interaction.message is None
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        await self._attempt(self._interaction.response.defer(ephemeral=not self._public, thinking=self._thinking))

    async def _is_first(self) -> bool:
        """Claim the interaction's one direct response, if it is still free."""
        self._stop_timer()
        if self._deferral:
            await self._deferral
        first, self._acknowledged = not self._acknowledged, True
        return first

    async def _show(
        self,
        send: Callable[..., Awaitable[Any]],
        screen: Screen,
        picture: Rendered | None = None,
        *,
        edit: bool = False,
    ) -> Any:
        """An answer that Discord finds invalid is tried once more, without its picture and emoji."""
        screen = self._links.added_to(screen)

        async def plainer_if_need_be() -> Any:
            try:
                return await send(**payload(screen, picture, edit=edit))
            except discord.HTTPException as error:
                if not is_about_the_body(error):
                    raise
                log.warning("Discord rejected an answer, naming %s", fields_named(error))
            return await send(**payload(screen.without_emoji(), edit=edit))

        return await self._attempt(plainer_if_need_be())

    async def _attempt(self, request: Awaitable[T]) -> T | None:
        """A lost answer loses nothing else: what was committed stands, and the outbox covers what was owed."""
        try:
            return await request
        except TROUBLE as error:
            code = getattr(error, "code", None)
            self._message_has_gone = code == Code.UNKNOWN_MESSAGE
            if code not in (Code.ALREADY_ACKNOWLEDGED, Code.UNKNOWN_MESSAGE):
                log.warning("Could not answer an interaction (%s, code %s)", type(error).__name__, code)
            return None
