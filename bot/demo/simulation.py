"""A simulated Discord server, with a few people in it and the real bot as a child process."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing
from enum import StrEnum
from io import BytesIO
from pathlib import Path
from typing import TypeVar

from bot.demo.standin import BotProcess, Channel, Control, Message, Role, Server, User
from bot.pictures.drawing import art
from bot.pictures.faces import AVATAR_SIZE
from bot.screens.words import DEFAULT_LANGUAGE, words_in
from bot.settings import NAMES as SETTING_NAMES
from bot.settings import SetupError
from db import outbox, tables, tournaments
from db.database import connect
from db.table_facts import Table
from db.tournament_facts import Tournament
from engine.games import GAMES

T = TypeVar("T")
NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hana")
PATIENCE = 90.0  # For anything that should take a second or two, on a machine that may be very busy.
POLL = 0.05
IN_THE_CHAT = 3


class Power(StrEnum):
    ON = "on"
    OFF = "off"
    FAILED = "failed"


def controls_of(message: Message, prefix: str) -> list[Control]:
    return [control for control in message.controls if (control.custom_id or "").startswith(prefix)]


def _avatar(name: str) -> bytes:
    saved = BytesIO()
    art(f"demo/{name.lower()}", AVATAR_SIZE).save(saved, "PNG")
    return saved.getvalue()


class Simulation:
    def __init__(self, discord: Server, folder: Path, names: Sequence[str], *, pictures: bool, by_hand: bool) -> None:
        self.discord, self._database = discord, folder / "demo.db"
        discord.bot.name, discord.on_change = "Pawlor", self.note_change
        # Take this before looking at anything and wait for it afterwards, so that no change is missed.
        self.next_change = asyncio.Event()
        self.guild = discord.add_guild("Pet Club")
        self.guild.roles += [Role("Organisers"), Role("Champion")]
        discord.grant(discord.bot, "create_events", "manage_roles")
        self.channel = discord.add_channel("games")
        self.people = [discord.add_user(name) for name in names]
        for person, likeness in zip(self.people, NAMES, strict=False):
            person.avatar = _avatar(likeness)
        self.manager = self.people[0]
        discord.grant(self.manager, "manage_guild", "manage_messages")
        discord.allow_user_installs()
        self.manager.has_installed = True
        self.chat = discord.add_group_dm(words_in(DEFAULT_LANGUAGE)("demo-chat-name"), *self.people[:IN_THE_CHAT])
        self.played_by_user = {self.manager}  # The others make their own moves.
        self.language, self.power, self.plugs_pulled = DEFAULT_LANGUAGE, Power.OFF, 0
        self._tables: dict[int, Table] = {}
        self._tournaments: list[Tournament] = []
        self._stale = True
        # Blank means unset: an operator's own settings, such as the backup folder, must not reach this bot.
        settings = dict.fromkeys(SETTING_NAMES, "") | {
            "DISCORD_TOKEN": discord.token,
            "PAWLOR_DATABASE": str(self._database),
            "PAWLOR_PICTURES": str(pictures),
            "PAWLOR_REQUESTS_PER_SECOND": "0",
        }
        if not by_hand:
            settings["PAWLOR_DOUBLE_TAP_SECONDS"] = "0"
        self.bot = BotProcess(discord, "bot.cli:main", "run", env=settings, cwd=folder)

    def note_change(self) -> None:
        self._stale = True
        self.next_change.set()
        self.next_change = asyncio.Event()

    async def whenever(self, condition: Callable[[], T | None]) -> T:
        """Wait for as long as it takes."""
        while not (result := condition()):
            await self.next_change.wait()
        return result

    async def until(self, condition: Callable[[], T | None], what: str) -> T:
        try:
            async with asyncio.timeout(PATIENCE):
                return await self.whenever(condition)
        except TimeoutError:
            raise SetupError(f"The demo waited in vain for {what}. Please report this.\n{self.bot.log}") from None

    @property
    def tables(self) -> list[Table]:
        """Every table, oldest first."""
        self._read_database()
        return list(self._tables.values())

    @property
    def chat_tables(self) -> list[Table]:
        return [table for table in self.tables if table.is_in_chat(self.chat.id)]

    @property
    def tournaments(self) -> list[Tournament]:
        """Those that have not ended."""
        self._read_database()
        return self._tournaments

    def _read_database(self) -> None:
        """Only while the bot is up: recovering the file after a kill is the bot's own job."""
        if not self._stale or self.power is not Power.ON:
            return
        with closing(connect(self._database, read_only=True)) as db:
            for summary in tables.summaries(db):
                known = self._tables.get(summary.id)
                if not (known and known.ended_at) and (found := tables.get(db, summary.id)):
                    self._tables[summary.id] = found[0]
            self._tournaments = tournaments.open_in(db, self.guild.id)
        self._stale = False

    async def delivered(self) -> None:
        """Wait until the bot owes nobody a screen. Nothing on Discord shows that moment, so this has to poll."""
        for _ in range(round(PATIENCE / POLL)):
            await asyncio.sleep(POLL)
            with closing(connect(self._database, read_only=True)) as db:
                if not outbox.all_owed(db):
                    return
        raise SetupError(f"The demo's bot left messages undelivered. Please report this.\n{self.bot.log}")

    def person(self, user_id: int | None) -> User | None:
        return next((person for person in self.people if person.id == user_id), None)

    def newest_with(self, person: User, prefix: str, where: Channel | None = None) -> Message | None:
        """The newest message on their screen with a control whose id starts so."""
        return next((message for message in reversed(person.sees(where)) if controls_of(message, prefix)), None)

    def shared_in(self, where: Channel) -> list[Message]:
        """The messages that everyone there sees, oldest first."""
        return [message for message in self.manager.sees(where) if not message.ephemeral]

    def final_to_pick(self) -> Message | None:
        """The announcement of a final whose deal is waiting for picks."""
        for tournament in self.tournaments:
            is_playing = any(table.tournament_id == tournament.id and table.kind.is_final for table in self.tables)
            if tournament.is_final(tournament.round) and not is_playing and not tournament.next_round_approved:
                prefix = f"pick-winner:{tournament.id}:"
                return next((one for one in reversed(self.shared_in(self.channel)) if controls_of(one, prefix)), None)
        return None

    def picks_for(self, person: User, announcement: Message) -> list[str]:
        """The ids of its buttons. None for a finalist."""
        ids = [control.custom_id or "" for control in controls_of(announcement, "pick-winner:")]
        own = {f"pick-winner:{one.id}:{one.player_of(person.id)}" for one in self.tournaments}
        return ids if own.isdisjoint(ids) else []

    def hand_to_play(self, table: Table) -> Message | None:
        """The message on which the table's next move can be made, once it has arrived.

        The chat's game is played in the chat, as by friends whom no DM reaches.
        """
        person, where = self.person(table.waiting_for), self.chat if table.is_in_chat(self.chat.id) else None
        return self.newest_with(person, f"move:{table.id}:{table.moves}:", where) if person else None

    def way_to_hand(self, table: Table) -> Message | None:
        """In the chat, a hand has to be asked for. This is the newest message that offers it."""
        shared = reversed(self.shared_in(self.chat))
        return next((one for one in shared if f"hand:{table.id}" in [c.custom_id for c in one.controls]), None)

    def would_join(self, person: User, table: Table) -> bool:
        """Friends in the chat need no invitation."""
        is_open = table.is_in_chat(self.chat.id) and table.status == "lobby" and table.kind.is_open_to_all
        has_room = len(table.players) < (table.seats or max(GAMES[table.game].seats))
        is_free = self.chat.has(person) and person not in self.played_by_user and person.id not in table.people
        return is_open and has_room and is_free

    def set_language(self, language: str) -> None:
        """As if everyone had changed the language of their Discord app."""
        self.language = language
        self.chat.name = words_in(language)("demo-chat-name")
        self.guild.locale = words_in(language).discord_locales[0]
        for person in self.people:
            person.locale = self.guild.locale
        self.note_change()

    def set_played_by_user(self, person: User, played: bool) -> None:
        self.played_by_user = self.played_by_user | {person} if played else self.played_by_user - {person}
        self.note_change()

    async def switch_on(self) -> None:
        try:
            await self.bot.start(on_ready=False, timeout=PATIENCE)
        except RuntimeError as error:
            self._set_power(Power.FAILED)
            raise SetupError(str(error)) from None
        self._set_power(Power.ON)

    async def pull_the_plug(self) -> None:
        """Kill the bot with no warning, and start it again."""
        if self.power is not Power.OFF:
            self.plugs_pulled += 1
            self._set_power(Power.OFF)
            await self.bot.kill()
            await self.switch_on()

    def _set_power(self, power: Power) -> None:
        self.power = power
        self.note_change()


@asynccontextmanager
async def open_simulation(
    folder: Path, *, people: int = 4, pictures: bool = True, by_hand: bool = False
) -> AsyncIterator[Simulation]:
    """Unless it is played `by_hand`, no tap is too fast to be meant."""
    async with Server() as discord:
        simulation = Simulation(discord, folder, NAMES[:people], pictures=pictures, by_hand=by_hand)
        await simulation.switch_on()
        try:
            yield simulation
        finally:
            await simulation.bot.kill()
