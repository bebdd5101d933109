"""The whole bot in this process. Only the clock and Discord are fakes: a virtual one, and the stand-in."""

import asyncio
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from bot.app import Pawlor
from bot.delivery.letter import Letter, Mode
from bot.delivery.sender import Sender
from bot.demo.standin import Channel, Guild, Role, Server, User
from bot.demo.standin.commands import subcommands
from bot.demo.standin.message import BUTTON, EPHEMERAL, SELECT, Message
from bot.runtime import uptime
from bot.runtime.caller import Caller
from bot.runtime.store import Store
from bot.screens.refusals import refusal_screen
from bot.services.lobbies import dealing, opening, seating
from bot.services.lobbies.options import TableOptions
from bot.services.tables import attention, moves, scenes
from bot.services.tables.match import load
from bot.services.upkeep import damage, deliveries
from bot.settings import Settings
from db import files, log, people, ratings, restoring, tables
from db.outbox import Key
from db.ratings import Ladder
from engine.clock import HOUR, Pace
from tests import endings, head_start
from tests.in_process import connect, requests_go_to
from tests.virtual_time import virtual_time

GUILD, CHANNEL = 900, 901
USER_SELECT, ROLE_SELECT = 5, 6  # Discord's numbers for those menus.
START = 1_772_442_000.0  # Monday 2 March 2026, 09:00 UTC


def person(number, name=None, **details):
    return Caller(number, name or f"Player{number}", **{"guild_id": GUILD, "channel_id": CHANNEL, **details})


ANA, BEN, CY, DEE = (person(number, name) for number, name in enumerate(["Ana", "Ben", "Cy", "Dee"], 1))
ORGANISER = person(70, "Org", roles=(7,))  # Once a server has named role 7.
MOD = person(99, "Mod", is_moderator=True)
BOSS = person(9000, "Boss", is_manager=True, is_moderator=True, threads_possible=True)


class Sent(NamedTuple):
    """A letter that the courier has delivered."""

    at: float
    key: Key
    letter: Letter

    @property
    def text(self):
        screen = self.letter.screen
        return "\n".join([screen.content, screen.title, screen.body, screen.footer])

    @property
    def notifies(self):
        return self.letter.mode in (Mode.NOTIFY, Mode.REPLACE)


class InlineCommits:
    """Stands in for aiosqlite's thread, which would race the virtual clock."""

    def __init__(self, connector, **_):
        self._db = connector()
        self._db.execute("PRAGMA synchronous = OFF")

    def __await__(self):
        return asyncio.sleep(0, self).__await__()

    async def commit(self):
        await asyncio.sleep(0)
        self._db.commit()

    async def close(self):
        self._db.close()


async def inline_long_read(store, service, *args, really=Store.read_long, **kwargs):
    """On the connection that is open. With no other thread to use it, one of its own would only be slow to open."""
    await asyncio.sleep(0)
    read = Store.read if store.is_open else really
    return await read(store, service, *args, **kwargs)


class InlineWorker:
    process = SimpleNamespace(is_alive=lambda: True, kill=lambda: None)

    def give_way(self):
        pass

    def ask(self, job, args):
        return head_start.result_of(job, args)


class Parlour:
    """People act through a service with `do`, or through Discord with `slash`, `click` and `choose`."""

    def __init__(self, time, settings):
        self.time, self.settings, self.discord = time, settings, Server()
        self.sent, self.refusals, self.callers = [], [], {}
        self.clock_error = 0  # How wrong the system clock is.
        self.discord.date = lambda: self.now
        self.channel = self.place(ANA)

    @property
    def now(self):
        return START + self.time.elapsed

    async def start_bot(self):
        self.bot = Pawlor(self.settings, lambda: self.now + self.clock_error)
        self.store = self.bot.store
        await self.bot.login(self.discord.token)
        connect(self.bot, self.discord)
        await self.time.idle()

    async def stop_bot(self):
        self.discord.gateway.links.clear()
        await self.bot.stand_down()
        await self.bot.close()

    async def outage(self, seconds):
        await self.store.write(uptime.beat)
        await self.stop_bot()
        await asyncio.sleep(seconds)
        await self.start_bot()

    def back_up(self):
        backup = Path(f"{self.store.path}.backup")
        files.copy(Path(self.store.path), backup)
        return backup

    async def restore(self, *backups, is_lost=False):
        """Each in turn over the present database, unless that is lost. Then the bot starts."""
        await self.stop_bot()
        database = Path(self.store.path)
        for backup in backups:
            restoring.prepare(backup, database.with_name("lost.db") if is_lost else database, self.store.clock())
            for path in files.with_journals(database):
                path.unlink(missing_ok=True)
            backup.rename(database)
        await self.start_bot()
        for guild in self.bot.guilds:  # As the real gateway has it at every start.
            self.bot.dispatch("guild_available", guild)

    async def freeze(self, seconds):
        """Time passes, and nothing runs."""
        await self.store.write(uptime.beat)
        self.time.elapsed += seconds

    async def wait(self, seconds):
        await asyncio.sleep(seconds)
        await self.time.idle()

    def place(self, caller):
        """The caller's channel on the stand-in, which is made if need be."""
        discord = self.discord
        if caller.in_private_chat:  # See tests/chats.py.
            return discord.channels[caller.channel_id]
        if caller.guild_id is None:
            return discord.dm(self.user(caller))
        if caller.guild_id not in discord.guilds:
            discord.put_guild(Guild("Guild", id=caller.guild_id))
        if caller.channel_id not in discord.channels:
            discord.put_channel(Channel("games", discord.guilds[caller.guild_id], id=caller.channel_id), "CREATE")
        return discord.channels[caller.channel_id]

    def user(self, caller):
        """The caller's account on the stand-in, likewise."""
        if caller.id not in self.discord.accounts:
            user = User(self.discord.interactions, caller.name, caller.locale, None)
            user.id, user.roles, self.discord.accounts[caller.id] = caller.id, caller.roles, user
            self.callers.setdefault(caller.id, caller)
            if caller.is_moderator or caller.is_manager:
                self.discord.grant(user, "manage_guild" if caller.is_manager else "manage_messages")
            for role in caller.roles:
                self.discord.add_role(self.place(caller).guild, Role("Role", role))
        return self.discord.accounts[caller.id]

    def hide(self, channel, *callers):
        """From these people, and no longer from anyone else."""
        channel.hidden_from = {caller.id for caller in callers}
        self.discord.put_channel(channel)

    async def do(self, service, *args, **kwargs):
        """As if the caller's answer were private."""
        for caller in (arg for arg in args if isinstance(arg, Caller)):
            self.user(caller)
            self.place(caller)
            if attention.is_awaited(await self.store.read(lambda tx, who=caller: people.get(tx.db, who.id))):
                await self.store.write(attention.acted, caller.id)
        result = await self.store.write(service, *args, **kwargs)
        if promised := getattr(result, "promised", None):
            await self.store.write(deliveries.shown_in_answer, promised, None)
        await self.time.idle()
        return result

    async def _answered(self, action):
        interaction = await action
        await self.time.idle()
        return interaction

    async def slash(self, caller, command, /, **options):
        options = {name: self.user(one) if isinstance(one, Caller) else one for name, one in options.items()}
        return await self._answered(self.user(caller).slash(self.place(caller), command, **options))

    async def click(self, caller, message, button):
        return await self._answered(self.user(caller).click(self.discord.latest(message) or message, button))

    async def choose(self, caller, message, menu, values):
        return await self._answered(self.user(caller).choose(self.discord.latest(message) or message, menu, values))

    async def suggestions(self, caller, command, /, **options):
        """The last option given is the one being typed."""
        return (await self._answered(self.user(caller).autocomplete(self.place(caller), command, **options))).choices

    def made_up_control(self, control_id, values):
        """A message's rows with one button, or a menu that offers those values; and the values as they are picked."""
        control = {"type": BUTTON, "style": 2, "label": "Old"}
        if values and isinstance(values[0], Caller):
            control, values = {"type": USER_SELECT, "max_values": 25}, [self.user(value) for value in values]
        elif values:
            options = [{"label": value, "value": value} for value in values]
            control = {"type": SELECT, "max_values": len(values), "options": options}
        return [{"type": 1, "components": [{**control, "custom_id": control_id, "id": 1}]}], [*values]

    async def press(self, caller, control_id, *values):
        """Use a control from a private message of long ago, whether or not any screen offers it now."""
        user, place = self.user(caller), self.place(caller)
        rows, values = self.made_up_control(control_id, values)
        body = {"components": rows}
        old = self.discord.create(Message(place, flags=EPHEMERAL, viewer=user, extra={"planted": True}), body, {}, [])
        return await (self.choose(caller, old, control_id, values) if values else self.click(caller, old, control_id))

    def dms(self, caller):
        user = self.user(caller)
        return user.sees(user.dm)

    def public(self, channel=None):
        return [m for m in self.discord.messages.values() if m.channel is (channel or self.channel) and not m.ephemeral]

    def commands(self):
        """Each command that can be run, as registered with Discord, by its full name."""

        def leaves(node, name):
            branches = subcommands(node)
            for branch in branches:
                yield from leaves(branch, f"{name} {branch['name']}")
            if not branches:
                yield name, node

        slash = [command for command in self.discord.commands[None] if command["type"] == 1]
        return dict(leaf for command in slash for leaf in leaves(command, command["name"]))

    def controls_without_a_handler(self):
        shown = [message for message in self.discord.history if "planted" not in message.extra]
        ids = {control.custom_id for message in shown for control in message.controls if control.custom_id}
        names = {id_.removeprefix("confirm:").split(":")[0] for id_ in ids}
        return names - set(self.bot.controls)

    async def open(self, host, *guests, game="mascotas", **wishes):
        self.callers |= {caller.id: caller for caller in (host, *guests)}
        wishes |= {"pace": Pace(wishes["pace"])} if "pace" in wishes else {}
        table_id = (await self.do(opening.open_table, host, TableOptions(game, **wishes))).id
        for guest in guests:
            await self.do(seating.join, guest, table_id)
        return table_id

    async def start(self, host, *guests, **wishes):
        """Everyone sits down and the game is dealt in one instant, so the host gets no news of the lobby."""

        def deal(tx, host, *guests):
            for guest in guests:
                seating.join(tx, guest, table_id)
            dealing.start(tx, host, table_id)

        table_id = await self.open(host, **wishes)
        self.callers |= {guest.id: guest for guest in guests}
        await self.do(deal, host, *guests)
        return table_id

    async def table(self, table_id):
        return (await self.store.read(load, table_id))[0]

    async def match(self, table_id):
        return (await self.store.read(load, table_id))[1]

    async def log(self, table_id):
        return await self.store.read(lambda tx: log.since(tx.db, table_id))

    async def summaries(self):
        return await self.store.read(lambda tx: tables.summaries(tx.db))

    async def flaws(self):
        return await self.store.read(lambda tx: list(damage.flaws(tx)))

    async def stored(self, caller):
        return await self.store.read(lambda tx: people.get(tx.db, caller.id))

    async def rating(self, caller):
        return await self.store.read(lambda tx: ratings.get(tx.db, Ladder(GUILD, "mascotas"), caller.id))

    async def mover(self, table_id):
        return self.callers[(await self.table(table_id)).waiting_for]

    async def hand(self, caller, table_id):
        return await self.store.read(scenes.hand, caller, table_id)

    async def move(self, table_id, choose=min):
        """Whoever is to move plays the move that `choose` picks."""
        caller = await self.mover(table_id)
        scene = await self.hand(caller, table_id)
        return await self.do(moves.play, caller, table_id, scene.table.moves, choose(scene.game.moves(scene.view)))

    async def finish(self, table_id, winner=None, seed=0):
        """End a running game in one step, by moves that count as the people's own.

        `winner` is a caller or a seat, or a list of those who share the win: `[]` is a draw. None is any result.
        """
        seats = None
        if winner is not None:
            table = await self.table(table_id)
            winners = winner if isinstance(winner, list) else [winner]
            seats = {table.seat_of(one.id) if isinstance(one, Caller) else one for one in winners}
        await self.do(endings.finish, table_id, seats, seed)

    async def play_out(self, table_id, dice):
        """Move by move, with every screen in between. `finish` is much cheaper."""
        while (await self.table(table_id)).status == "playing":
            await self.move(table_id, dice.choice)

    async def rig(self, table_id, change):
        """Replace a table's state with `change(state)`."""

        def rig(tx):
            match = load(tx, table_id)[1]
            match.state = change(match.state)
            match.save(tx)

        await self.store.write(rig)

    def to(self, caller, since=0):
        return [sent for sent in self.sent[since:] if sent.key.user_id == caller.id]


@asynccontextmanager
async def open_parlour(path, beat=HOUR, members=(), *, user_installs=False, **settings):
    """The heart beats slowly unless a test is about it, since a week of real beats would take seconds."""
    quick = {"pictures": False, "requests_per_second": 0, "backups_kept": 0}
    deliver = Sender.deliver

    async def noting(sender, row, letter, picture):
        posted = await deliver(sender, row, letter, picture)
        parlour.sent += [Sent(parlour.now, row.key, letter)] if posted else []
        return posted

    def refusing(words, refusal):
        parlour.refusals.append(refusal.reason)
        return refusal_screen(words, refusal)

    if is_new := not path.exists():
        head_start.create_database(path)
    with (
        patch("bot.delivery.call.refusal_screen", refusing),
        virtual_time() as time,
        patch("db.writer.aiosqlite.Connection", InlineCommits),
        patch.object(Store, "read_long", inline_long_read),
        patch("bot.runtime.workers._Worker", InlineWorker),
        patch.multiple(uptime, BEAT=beat, LONGEST_GAP=uptime.LONGEST_GAP - uptime.BEAT + beat),
        patch.object(Sender, "deliver", noting),
        patch("bot.app.version", head_start.installed_version),
    ):
        parlour = Parlour(time, Settings(database=path, **quick | settings))
        if user_installs:
            parlour.discord.allow_user_installs()
        for caller in members:  # Whom a stored database names, and the bot may ask about as it starts.
            parlour.user(caller)
        with (
            requests_go_to(parlour.discord),
            patch("bot.app.sync_if_changed", head_start.already_registered(parlour.discord)),
        ):
            with patch("bot.app.migrate", lambda *_: None) if is_new else nullcontext():  # It is migrated already.
                await parlour.start_bot()
            try:
                yield parlour
                assert parlour.discord.violations == []
                assert parlour.controls_without_a_handler() == set()
            finally:
                await parlour.stop_bot()


async def made_by(parlour, table):
    return [entry.made_by for entry in await parlour.log(table)]
