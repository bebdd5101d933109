"""One interaction, from its arrival to its answer. Whatever happens, it gets one."""

import logging
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from types import TracebackType
from typing import Concatenate, Self

import discord

from bot.delivery.api import Api
from bot.delivery.chat_taps import ChatTap
from bot.delivery.command_links import CommandLinks
from bot.delivery.double_taps import DoubleTaps, Finger
from bot.delivery.incoming import Incoming
from bot.delivery.installing import BotMissingError, invite_link
from bot.delivery.keeper import Keeper
from bot.delivery.late_pictures import LatePictures
from bot.delivery.lobby_taps import Tap
from bot.delivery.open_hands import OpenHand, OpenHands
from bot.delivery.open_messages import OpenMessage
from bot.delivery.open_notes import Draw, OpenNote
from bot.delivery.payloads import Rendered, digest, rendered
from bot.delivery.responder import Responder, Shown, TokenRequests
from bot.delivery.tokens import Tokens
from bot.pictures.renderer import Renderer
from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.store import P, Store, T
from bot.runtime.transaction import Transaction
from bot.screens.hand import hand_screen
from bot.screens.parts import Form, Screen
from bot.screens.refusals import refusal_screen
from bot.screens.words import without_commands, words_in
from bot.services.community import preferences
from bot.services.moderation import membership
from bot.services.tables import arrivals, attention, deadlines, telling
from bot.services.tables.scenes import Scene
from bot.services.upkeep import chat_deliveries, deliveries
from db import leavers
from db.database import StorageError, UnreadableError
from db.outbox import Key, OutboxRow, Posted
from db.people import Person
from db.screen_kinds import ScreenKind
from db.servers import Server
from db.table_facts import Table

log = logging.getLogger(__name__)


CallerService = Callable[Concatenate[Transaction, Caller, P], T]


def _about(tx: Transaction, caller: Caller) -> tuple[Person, Server, bool, bool]:
    """Their settings, the server's, whether they are on record as having left it, and whether it needs their token."""
    has_left = leavers.has_left(tx.db, caller.guild_id, caller.id)
    return *preferences.of_caller(tx, caller), has_left, chat_deliveries.needs_tokens(tx, caller)


class Call(Incoming):
    """Use as `async with`. It defers if the answer is slow, and turns any exception into a private reply."""

    def __init__(
        self,
        store: Store,
        api: Api,
        renderer: Renderer,
        hands: OpenHands,
        keeper: Keeper,
        links: CommandLinks,
        late_pictures: LatePictures,
        double_taps: DoubleTaps,
        tokens: Tokens,
        interaction: discord.Interaction,
        *,
        public: bool = False,
    ) -> None:
        """A deferral fixes who will see the answer, so a command that may `announce` must say so here."""
        super().__init__(interaction)
        self._store = store
        self.pictures = self._may_have_pictures = True
        self.finger = Finger(double_taps, interaction)
        self._renderer, self._hands, self._links = renderer, hands, links
        self._keeper, self._ban, self._emojis = keeper, api.ban, api.emojis
        self._late_pictures, self._lacks_picture = late_pictures, False
        self._until_answered = ExitStack()
        self._respond = Responder(interaction, self._token, links, self._emojis, self._ban, tokens, public=public)
        self._tokens, self._chat = tokens, ChatTap(store, tokens, self._ban, self._respond, interaction, self.caller)

    async def __aenter__(self) -> Self:
        self._respond.defer_if_slow()
        try:
            await self.load_preferences()
        except Exception as error:  # The action will meet the same trouble, and answer for it.
            log.warning("Could not read a person's settings: %s", type(error).__name__)
        return self

    async def load_preferences(self) -> None:
        person, server, is_back, self._chat.is_in_a_chat = await self._store.read(_about, self.caller)
        self.words = words_in(person.language or self.caller.locale)
        if self.caller.is_in_a_chat and not self._interaction.is_user_integration():  # It is a friend's install.
            self.words = without_commands(self.words)
        self._may_have_pictures = server.pictures and self._token.may_attach
        self.pictures = person.pictures and self._may_have_pictures
        if person.locale not in ("", self.caller.locale):
            await self._store.write(arrivals.remember, self.caller)
        elif person.locale and arrivals.avatars_of(person, self.caller) != person.avatars:
            await self._store.write(arrivals.note_avatars, self.caller)
        if attention.is_awaited(person):
            await self._store.write(attention.acted, self.caller.id)
        if is_back and self.caller.guild_id:
            await self._store.write(membership.note, self.caller.guild_id, (), [self.caller.id])

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> bool:
        self._respond.stop_timer()
        self._until_answered.close()
        if error is not None and not isinstance(error, Exception):
            return False
        if error is not None:
            await self._answer_for(error)
        await self._chat.finish()
        return True

    async def _answer_for(self, error: Exception) -> None:
        needs_a_server = isinstance(error, RefusalError) and error.reason == "servers-only"
        if isinstance(error, BotMissingError) or (needs_a_server and self.caller.is_in_a_chat):
            key = "chat-needs-a-server" if self.caller.is_in_a_chat else "bot-missing"
            await self.say(key, link=f"<{invite_link(self._interaction.application_id)}>")
            return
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

    @property
    def store(self) -> Store:
        """Every action comes through here, so none can begin in a server where the bot could not carry it on."""
        self.require_bot()
        return self._store

    async def read(self, service: CallerService[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.store.read(service, self.caller, *args, **kwargs)

    async def read_long(self, service: CallerService[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.store.read_long(service, self.caller, *args, **kwargs)

    async def write(self, service: CallerService[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.store.write(service, self.caller, *args, **kwargs)

    async def write_long(self, service: CallerService[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.store.write_long(service, self.caller, *args, **kwargs)

    async def download(self, attachment: discord.Attachment) -> bytes:
        data = await self._respond.attempt(attachment.read())
        if data is None:
            raise RefusalError("download-failed")
        return data

    async def say(self, key: str, /, **details: str | int) -> None:
        await self.whisper(Screen(content=self.words(key, **details)))

    async def whisper(self, screen: Screen) -> Shown | None:
        """Answer with a message that only the caller sees, or with several if it is plain and long."""
        await self._chat.take_token()
        parts = self._links.added_to(screen).pictured(self.pictures).in_parts()
        for part in parts:
            picture = await rendered(self._renderer, part, wanted=self.pictures)
            with self.finger.landing_on(part, in_place=False):
                shown = await self._respond.privately(part, picture)
        return shown if len(parts) == 1 else None

    def leave_hand(self, table_id: int) -> None:
        """Call before acting on a hand's control, since the answer will show it afresh."""
        if message := self._interaction.message:
            key = Key(ScreenKind.HAND, table_id, self.caller.id)
            self._until_answered.enter_context(self._hands.answering(key, message.id))

    async def show_hand(
        self,
        scene: Scene,
        remark: str = "",
        row: OutboxRow | None = None,
        *,
        afresh: bool = False,
        for_now: Screen | None = None,
    ) -> None:
        """Show the caller's hand, and keep it current for as long as this interaction's token lasts.

        `for_now` stands in its place until the hand next changes.
        """
        screen = hand_screen(self.words, scene).pictured(self.pictures)
        await self._renew_token(scene.table.id)
        if not remark and await self._leaves_its_chat_behind(scene.table):
            remark = self.words("chat-cannot-post-from-here")
        noticed = (for_now or screen).noticed(remark)
        shown = await (self.whisper(noticed) if afresh else self.show_privately(noticed, row))
        if shown is None:
            return
        if scene.table.status == "playing" and scene.table.waiting_for is None:  # A computer is thinking.
            self.finger.expects_moves()
        hand = OpenHand(
            Key(ScreenKind.HAND, scene.table.id, self.caller.id),
            self.caller.locale,
            self._may_have_pictures,
            self.opened(shown),
            digest(screen, None),
            is_covered=for_now is not None,
        )
        self._hands.open(hand, scene.drawn_in)
        if self._lacks_picture:
            self._hands.lacks_picture(hand)
        if scene.table.waiting_for == self.caller.id and telling.is_untold(scene.table):
            with suppress(StorageError):  # The turn then goes on waiting, which costs them nothing.
                await self.store.write(deadlines.hand_was_shown, scene.table.id, self.caller.id, scene.table.moves)

    async def _leaves_its_chat_behind(self, table: Table) -> bool:
        """A move made anywhere else brings no token for the table's chat."""
        if not table.kind.is_reached_by_tokens or table.is_in_chat(self.caller.channel_id):
            return False
        if table.status != "playing" or table.waiting_for == self.caller.id:
            return False
        has_no_token = self._tokens.for_posting(table.channel_id or 0) is None
        return has_no_token and await self._store.read(chat_deliveries.is_behind, table.id)

    async def _renew_token(self, table_id: int) -> None:
        """A tap on the table can keep it current, if it is answered as an update. The hand is then a follow-up."""
        message = self._interaction.message
        if message is None or self.is_private or not self._tokens.is_wanted_for(message.id):
            return
        if message.id == await self._store.read(deliveries.message_of, Key(ScreenKind.TABLE, table_id)):
            await self.acknowledge()

    async def show_note(self, table_id: int, draw: Draw, remark: str = "", *, afresh: bool = False) -> None:
        """Say something about a table privately, and keep it true for as long as this interaction's token lasts."""
        screen, may_change = await self.store.read(draw)
        remarked = screen.remarked(remark)
        shown = await (self.whisper(remarked) if afresh else self.show_privately(remarked))
        if shown is None or shown.delete is None or not may_change:  # The outbox looks after a lasting DM.
            return
        self._keeper.keep(OpenNote(self.opened(shown), screen, table_id, draw))

    def opened(self, shown: Shown) -> OpenMessage:
        """An answer, for whatever will keep it current. It holds on to nothing of this call but the token."""
        return TokenRequests(self._links, self._emojis, self._ban).opened(shown, self._token.lapses_at)

    def for_a_first_turn(self) -> Tap:
        """Call once the answer has gone."""
        requests = TokenRequests(self._links, self._emojis, self._ban)
        whisper = partial(requests.whisper_later, self._token)
        return Tap(self.caller.id, self.caller.locale, self._may_have_pictures, whisper)

    async def show_privately(self, screen: Screen, row: OutboxRow | None = None) -> Shown | None:
        """Replace the clicked message if nobody else can see it. Secrets are safe with this and `whisper` only."""
        if self.is_private:
            return await self.replace(screen.pictured(self.pictures), row)
        if shown := await self.whisper(screen):
            await self._settle(row, None)
        return shown

    async def replace(self, screen: Screen, row: OutboxRow | None = None) -> Shown | None:
        """Answer a click by changing the message that was clicked."""
        if self._interaction.message:
            await self._keeper.close(self._interaction.message.id)
        wanted = self.pictures if self.is_private else self._may_have_pictures
        picture = await self._picture_for(screen, wanted=wanted)
        with self.finger.landing_on(screen, in_place=True):
            shown = await self._respond.in_place(screen, picture)
        if shown is None and self._respond.was_blocked:  # What was done stands, and the screen stays owed.
            await self.say("chat-blocked-by-automod")
            return None
        if shown is None:  # Perhaps because a newer message has just taken its place.
            return await self.whisper(screen) if self._respond.message_has_gone else None
        is_the_screens_own = row is not None and shown.delete is None and row.message_id == shown.message_id
        await self._settle(row, shown.message_id if is_the_screens_own else None)
        return shown

    async def announce(self, screen: Screen, row: OutboxRow | None) -> None:
        """Answer a command with a message for everyone."""
        picture = await self._picture_for(screen, wanted=self._may_have_pictures)
        if (shown := await self._respond.publicly(screen, picture)) is None:
            if (
                self._respond.was_blocked
                and row
                and await self.store.write(chat_deliveries.close_unseen_lobby, row.key)
            ):
                raise RefusalError("blocked-by-automod")
            return
        if shown.delete is None:
            await self._settle(row, shown.message_id)
            return
        if row:
            await self.store.write(chat_deliveries.close_unseen_lobby, row.key)
        await self.opened(shown).edit(refusal_screen(self.words, RefusalError("answers-are-private")), None)

    async def post(self, screen: Screen) -> None:
        """Answer a click with a new message for everyone."""
        screen = screen.pictured(self._may_have_pictures)
        picture = await rendered(self._renderer, screen, wanted=self._may_have_pictures)
        await self._respond.in_a_new_message(screen, picture)

    async def open_form(self, form: Form) -> None:
        if not await self._respond.with_a_form(form):
            await self.say("form-too-slow")

    async def acknowledge(self) -> None:
        """Accept a click whose result the courier will show."""
        await self._respond.without_a_message()

    async def _picture_for(self, screen: Screen, *, wanted: bool) -> Rendered | None:
        """For an answer that may last, as a DM's hand or an owed screen, and so be given its picture later."""

        def add_later() -> None:
            self._lacks_picture = True

        return await rendered(self._renderer, screen, wanted=wanted, add_later=add_later)

    async def _settle(self, row: OutboxRow | None, message_id: int | None) -> None:
        if row is None:
            return
        posted = None
        if message_id and self.caller.channel_id:
            posted_at = row.posted_at if message_id == row.message_id else None
            posted = Posted(self.caller.channel_id, message_id, posted_at or self.store.clock(), digest="")
            if self._lacks_picture:
                self._late_pictures.left_out_of(row.key)
        with suppress(StorageError):  # The screen then stays owed, and is merely shown twice.
            await self.store.write(deliveries.shown_in_answer, row, posted)
