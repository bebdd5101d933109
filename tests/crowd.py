"""Two servers of people who do anything that Discord lets them, by the throw of seeded dice."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil
from random import Random

from bot.demo.standin import Role
from bot.demo.standin.message import BUTTON, SELECT
from bot.services.community import servers
from engine.clock import DAY, HOUR, MINUTE
from engine.games import GAMES
from tests.clicking import in_dm
from tests.parlour import ROLE_SELECT, USER_SELECT, person

PLAYED = [name for name, game in GAMES.items() if 4 in game.seats]  # A smaller game would refuse most commands.
NORTH, SOUTH = 900, 800
PUBLIC, HIDDEN = {NORTH: 901, SOUTH: 801}, {NORTH: 902, SOUTH: 802}

ANA, BEN, CY = person(1, "Ana"), person(2, "Ben"), person(3, "Cy", locale="es-ES")
DEE, ELI, FAY = person(4, "Dee"), person(5, "Eli"), person(6, "Fay")
# The stand-in grants a permission in every server, so each of these four belongs to one.
MODERATOR = {NORTH: person(11, "NorthMod", is_moderator=True), SOUTH: person(12, "SouthMod", is_moderator=True)}
MANAGER = {NORTH: person(21, "NorthBoss", is_manager=True), SOUTH: person(22, "SouthBoss", is_manager=True)}
MEMBERS = {
    NORTH: [ANA, BEN, CY, DEE, ELI, MODERATOR[NORTH], MANAGER[NORTH]],
    SOUTH: [ANA, BEN, CY, FAY, MODERATOR[SOUTH], MANAGER[SOUTH]],
}
SHUT_OUT = {NORTH: [BEN, ELI], SOUTH: [CY]}
DMS_CLOSED = DEE
EVERYONE = {one.id: one for members in MEMBERS.values() for one in members}

# Other controls weigh 1. Each press of a control makes it lighter, so the rare ones get their turn.
UNTRIED = 12  # What any of them weighs until its first press.
SEATING = dict.fromkeys(["join", "accept", "sit", "take-seat", "rematch", "sign-up", "start", "host"], 8)
HOSTING = dict.fromkeys(["invite", "private", "rated", "switches", "remove-guest", "fill", "find", "challenge"], 5)
WEIGHTS = SEATING | HOSTING | dict.fromkeys(["find-pace", "challenge-pace", "play", "pace"], 5)
AT_A_LOBBY = [
    *[("join",)] * 5,
    *[("accept",)] * 2,
    ("start",),
    ("here",),
    ("host", "invite"),
    ("host", "switches", "rated"),
    ("host", "private", "join"),
    ("host", "pace", "start"),
]


@dataclass
class Act:
    """One thing that happened. Nobody does a wait or a restart, and a DM is in no server."""

    what: str
    user_id: int | None = None
    guild_id: int | None = None
    control_id: str = ""
    command: str = ""
    options: dict = field(default_factory=dict)
    interactions: list = field(default_factory=list)


def name_of(control_id):
    return control_id.removeprefix("confirm:").split(":")[0]


def subject_of(control_id):
    """Most often a table's number."""
    return f"{control_id}:".removeprefix("confirm:").split(":")[1]


class Crowd:
    """`watch` is awaited with each act, once the bot has done all that follows from it."""

    def __init__(self, parlour, seed, watch):
        self.parlour, self.discord, self.dice, self.watch = parlour, parlour.discord, Random(seed), watch
        self.pressed, self._tapped = Counter(), Counter()
        self._offers, self._versions_read = defaultdict(list), 0
        self._decks = defaultdict(list)
        for guild_id, channel_id in (*PUBLIC.items(), *HIDDEN.items()):
            parlour.place(replace(ANA, guild_id=guild_id, channel_id=channel_id))
        for guild_id, channel_id in HIDDEN.items():
            parlour.hide(self.discord.channels[channel_id], *SHUT_OUT[guild_id])
        for one in EVERYONE.values():
            parlour.user(one).guilds = [self.discord.guilds[id_] for id_ in MEMBERS if one in MEMBERS[id_]]
        parlour.user(DMS_CLOSED).dms_open = False
        self.discord.grant(self.discord.bot, "create_events", "manage_roles")
        for guild_id in MEMBERS:
            self.discord.add_role(self.discord.guilds[guild_id], Role("Champion"))

    async def put_up_panels(self):
        for guild_id, manager in MANAGER.items():
            await self._slash(replace(manager, guild_id=guild_id, channel_id=PUBLIC[guild_id]), "panel")
            (role,) = self.discord.guilds[guild_id].roles
            await self.parlour.do(
                servers.change, replace(manager, guild_id=guild_id, channel_id=PUBLIC[guild_id]), champion_role=role.id
            )

    async def step(self):
        weights = {
            self.press: 42,
            self.crowd_round_a_lobby: 12,
            self.press_out_of_place: 10,
            self.play: 6,
            self.challenge: 1,
            self.look_around: 7,
            self.type_a_table_number: 4,
            self.block: 5,
            self.moderate: 3,
            self.organise: 2,
            self.organise_by_tapping: 1,
            self.come_back_for_a_cup: 0.5,
            self.finish_a_game: 3,
            self.wait: 2,
            self.leave_or_return: 1,
            self.restart: 0.3,
            self.come_back_too_late: 0.3,
            self.plan_ahead: 2,
            self.react: 1,
            self.watch_and_call: 1,
            self.miss_turns_and_come_back: 0.5,
        }
        await self._draw("actions", [action for action, weight in weights.items() for _ in range(ceil(2 * weight))])()
        await self._wait(self.dice.choice([1, 1, 2, 12]))

    # Who and where

    def _may_use(self, caller, channel):
        if channel.guild is None:
            return channel.recipient.id == caller.id
        is_hidden = caller.id in (channel.parent or channel).hidden_from
        return self.parlour.user(caller).is_in(channel.guild) and not is_hidden and not channel.locked

    def _somewhere(self, caller, guild_id=None):
        """The caller in a channel that they can see, or in their DMs if they have left every server."""
        channels = [self.discord.channels[id_] for id_ in (*PUBLIC.values(), *PUBLIC.values(), *HIDDEN.values())]
        usable = [one for one in channels if self._may_use(caller, one) and guild_id in (None, one.guild.id)]
        if not usable:
            return in_dm(caller)
        return self._at(caller, self.dice.choice(usable))

    def _at(self, caller, channel):
        if channel.guild is None:
            return in_dm(caller)
        return replace(caller, guild_id=channel.guild.id, channel_id=channel.id)

    def _anyone(self):
        return self.dice.choice(list(EVERYONE.values()))

    def _a_member(self):
        guild_id = self.dice.choice(list(MEMBERS))
        caller = self._somewhere(self.dice.choice(MEMBERS[guild_id]), guild_id)
        return caller if caller.guild_id else self._a_member()

    def _someone_near(self, caller):
        """Usually of the same server."""
        return self._anyone() if self._chance(0.15) else self.dice.choice(MEMBERS[caller.guild_id])

    def _draw(self, deck, cards):
        """Unlike dice, a shuffled deck leaves nothing out of a run."""
        if not self._decks[deck]:
            self._decks[deck] = self.dice.sample(cards, len(cards))
        return self._decks[deck].pop()

    def _chance(self, share):
        return self.dice.random() < share

    def _some_of(self, share, **choices):
        return {name: self.dice.choice(values) for name, values in choices.items() if self._chance(share)}

    def _lately(self, things):
        """Any of them, but more often one of the last few."""
        return self.dice.choice(things[-4:] if self._chance(0.7) else things)

    async def _rows(self, query, *values):
        return await self.parlour.store.read(lambda tx: tx.db.execute(query, values).fetchall())

    async def _table_number(self):
        return self._lately([id_ for (id_,) in await self._rows("SELECT id FROM tables ORDER BY id")] or [1])

    async def _do(self, caller, what, action, **details):
        """Sometimes twice: the second either after the first's answer, or before it."""
        place = f"channel {caller.channel_id} of server {caller.guild_id}" if caller.guild_id else "their DMs"
        bursts = self.dice.choices([[1], [1, 1], [2]], [88, 6, 6])[0]
        for taps in bursts:
            interactions = await asyncio.gather(*(action() for _ in range(taps)))
            await self.parlour.time.idle()
            told = f"{caller.name} ({caller.id}), in {place}, {what}{' twice at once' if taps > 1 else ''}"
            await self.watch(Act(told, caller.id, caller.guild_id, interactions=interactions, **details))

    # Controls

    def _read_new_versions(self):
        for message in self.discord.history[self._versions_read :]:
            for control in message.controls:
                if control.custom_id and not control.disabled and "planted" not in message.extra:
                    self._offers[name_of(control.custom_id)].append((message, control))
        self._versions_read = len(self.discord.history)

    def _an_offer(self):
        """A control, and the version of a message that showed it."""
        self._read_new_versions()
        weights = [
            WEIGHTS.get(name, 1) / (1 + self.pressed[name]) if self.pressed[name] else UNTRIED for name in self._offers
        ]
        (offers,) = self.dice.choices(list(self._offers.values()), weights)
        return self._lately(offers)

    def _newest_offer(self, name, subject):
        self._read_new_versions()
        offers = reversed(self._offers.get(name, []))
        return next((offer for offer in offers if subject_of(offer[1].custom_id) == str(subject)), None)

    def _values_for(self, control, caller):
        if control.type == BUTTON:
            return []
        if control.type == SELECT:
            offered = [option["value"] for option in control.options]
        elif control.type == USER_SELECT:
            offered = list(EVERYONE.values())
        elif control.type == ROLE_SELECT:
            offered = [Role("@everyone", caller.guild_id), *self.discord.guilds[caller.guild_id].roles]
        else:
            offered = [self.discord.channels[ids[caller.guild_id]] for ids in (PUBLIC, HIDDEN)]
        least, most = control.raw.get("min_values", 1), control.raw.get("max_values", 1)
        return self.dice.sample(offered, self.dice.randint(least, max(least, min(most, len(offered), 3))))

    async def press(self):
        await self._take_up(self._an_offer())

    async def crowd_round_a_lobby(self):
        """Rules are broken by several presses at one table, which chance alone would seldom bring together."""
        if not (lobbies := await self._rows("SELECT id FROM tables WHERE status = 'lobby' ORDER BY id")):
            return
        (table_id,) = self._lately(lobbies)
        for names in self.dice.choices(AT_A_LOBBY, k=2):
            for name in names:
                if offer := self._newest_offer(name, table_id):
                    await self._take_up(offer, players_share=0 if name in ("join", "accept") else 0.9)
        if self._chance(0.5):
            await self._try_to_sit(self._anyone(), table_id)

    async def come_back_too_late(self):
        """Lobbies outlast the usual waits, so Ask again would otherwise never be shown."""
        caller = self._a_member()
        await self._slash(caller, "play", game=PLAYED[0], pace="live", opponent=self._someone_near(caller))
        await self._wait(7 * HOUR)
        self._read_new_versions()
        for offer in self._offers.get("ask-again", [])[-4:]:
            await self._take_up(offer)

    async def _a_running_table(self):
        query = "SELECT id FROM tables WHERE waiting_for IS NOT NULL ORDER BY id"
        return self._lately(await self._rows(query) or [(None,)])[0]

    async def _take_up_each(self, table_id, *names):
        for name in names:
            if offer := self._newest_offer(name, table_id):
                await self._take_up(offer, players_share=1)

    async def plan_ahead(self):
        """And someone moves, so that the plan is played, dropped or left stale."""
        await self._take_up_each(await self._a_running_table(), "planner", "plan", "planner", "plan", "move")

    async def react(self):
        await self._take_up_each(await self._a_running_table(), "reactions", "react")

    async def watch_and_call(self):
        query = """
            SELECT id, waiting_for FROM tables
            WHERE waiting_for AND json_extract(facts, '$.kind.tournament_id') ORDER BY id
        """
        if running := await self._rows(query):
            table_id, user_id = self._lately(running)
            player, onlooker = in_dm(EVERYONE[user_id]), self._a_member()
            await self._press_unseen(onlooker, f"watch:{table_id}")
            await self._press_unseen(player, f"call-organiser:{table_id}")
            await self._take_up_each(table_id, "call-organiser", "watch-again", "move")

    async def _press_unseen(self, caller, control_id):
        """A control that lies several taps deep."""
        self.pressed[name_of(control_id)] += 1
        press = partial(self.parlour.press, caller, control_id)
        await self._do(caller, f"pressed {control_id}", press, control_id=control_id)

    async def miss_turns_and_come_back(self):
        table_id = await self._a_running_table()
        await self._wait(DAY)
        await self._take_up_each(table_id, "back", "move")

    async def _try_to_sit(self, someone, table_id):
        """By any control that has offered a seat there, from wherever they happen to be."""
        offers = [self._newest_offer(name, table_id) for name in ("join", "accept", "sit", "take-seat")]
        if offers := [offer for offer in offers if offer]:
            caller = in_dm(someone) if self._chance(0.15) else self._somewhere(someone)
            await self._press_as(caller, self.dice.choice(offers)[1])

    async def _take_up(self, offer, players_share=0.4):
        """As someone who could have seen that version. That share of the time, they sit at the table that it names."""
        message, control = offer
        viewers = [
            one
            for one in EVERYONE.values()
            if message.visible_to(self.parlour.user(one)) and self._may_use(one, message.channel)
        ]
        if not viewers:
            return
        seated = await self._rows("SELECT user_id FROM members WHERE table_id = ?", subject_of(control.custom_id))
        players = [one for one in viewers if (one.id,) in seated]
        pressers = players if players and self._chance(players_share) else viewers
        caller = self._at(self.dice.choice(pressers), message.channel)
        user, values = self.parlour.user(caller), self._values_for(control, caller)
        picked = [self.parlour.user(value) for value in values] if control.type == USER_SELECT else values

        def use():
            return user.click(message, control) if control.type == BUTTON else user.choose(message, control, picked)

        version = "the latest" if self.discord.latest(message) is message else "an old"
        await self._press(caller, control, values, f"on {version} version of its message", use)

    async def press_out_of_place(self):
        """As anyone and from anywhere, whether or not they were shown it."""
        _, control = self._an_offer()
        if control.type not in (BUTTON, SELECT, USER_SELECT):  # `parlour.press` has no menu of channels.
            return
        await self._press_as(in_dm(self._anyone()) if self._chance(0.2) else self._a_member(), control)

    async def _press_as(self, caller, control):
        values = self._values_for(control, caller)
        await self._press(
            caller, control, values, "out of its place", lambda: self.parlour.press(caller, control.custom_id, *values)
        )

    async def _press(self, caller, control, values, where, action):
        self.pressed[name_of(control.custom_id)] += 1
        picked = f" with {[getattr(value, 'name', value) for value in values]}" if values else ""
        await self._do(caller, f"pressed {control.custom_id}{picked} {where}", action, control_id=control.custom_id)

    # Commands

    async def _slash(self, caller, command, **options):
        typed = "".join(f" {name}:{getattr(value, 'name', value)}" for name, value in options.items())
        await self._do(
            caller,
            f"typed /{command}{typed}",
            lambda: self.parlour.slash(caller, command, **options),
            command=command,
            options=options,
        )

    async def play(self):
        caller = self._a_member()
        forms = [{}, {"players": 2}, {"players": 3}, {"players": 3}, {"opponent": self._someone_near(caller)}]
        forms.append({"opponent": self._someone_near(caller), "players": 3})
        options = self.dice.choice(forms) | self._some_of(
            0.15, rules=["quick", "beginner"], pace=["live", "live", "relaxed"], computers=[0, 1], rated=[True, False]
        )
        if self._chance(0.05):
            caller = in_dm(caller)
        game = {} if self._chance(0.15) else {"game": self.dice.choice(PLAYED)}
        await self._slash(caller, "play", **game, **options)

    async def challenge(self):
        caller = self._a_member()
        rival, user = self._someone_near(caller), self.parlour.user(caller)
        await self._do(
            caller,
            f"picked Challenge on {rival.name}",
            lambda: user.use_on(self.parlour.user(rival), self.parlour.place(caller), "Challenge"),
        )

    async def look_around(self):
        commands = ["games", "hand", "hand", "table", "leave", "leave", "end", "replay", "privacy", "daily", "help"]
        command = self._draw("looks", [*commands, "panel", "server", "settings", "stats", "leaderboard", "season"])
        caller = self._somewhere(self.dice.choice(list(MANAGER.values())))
        if command not in ("panel", "server"):
            caller = self._a_member()
        if command in ("games", "hand", "leave", "end") and self._chance(0.2):
            caller = in_dm(caller)
        await self._slash(caller, command)

    async def type_a_table_number(self):
        """Of either server."""
        command = self.dice.choice(["hand", "table", "leave", "leave", "end", "replay"])
        await self._slash(self._a_member(), command, table=await self._table_number())

    async def block(self):
        caller = self._a_member()
        blocks = await self._rows("SELECT user_id, blocked_id FROM blocks ORDER BY 1, 2")
        if self._chance(len(blocks) / 8):
            blocker, blocked = (EVERYONE[user_id] for user_id in self.dice.choice(blocks))
            if (caller := self._somewhere(blocker)).guild_id:
                await self._slash(caller, "unblock", member=blocked)
            return
        table_id, company = await self._an_open_table(caller.guild_id)
        others = [one for one in company if one.id != caller.id] or [self._someone_near(caller)]
        await self._slash(caller, "block", member=self.dice.choice(others))
        await self._try_to_sit(caller, table_id)

    async def _an_open_table(self, guild_id):
        """Its number, and those who are seated at it or invited to it."""
        query = "SELECT id FROM tables WHERE guild_id = ? AND ended_at IS NULL ORDER BY id"
        (table_id,) = self._lately(await self._rows(query, guild_id) or [(None,)])
        query = "SELECT user_id FROM members WHERE table_id = ?1 UNION SELECT user_id FROM invitees WHERE table_id = ?1"
        return table_id, [EVERYONE[user_id] for (user_id,) in await self._rows(query, table_id)]

    def _staff(self, *ranks):
        """Now and then someone who only thinks that they are."""
        if self._chance(0.1):
            return self._a_member()
        return self._somewhere(self.dice.choice([one for rank in ranks for one in rank.values()]))

    async def moderate(self):
        caller = self._staff(MODERATOR, MODERATOR, MANAGER)
        their_table, company = await self._an_open_table(caller.guild_id)
        member = self.dice.choice([*company, self._someone_near(caller), MANAGER[caller.guild_id]])
        table = their_table if their_table and self._chance(0.5) else await self._table_number()
        bans = await self._rows("SELECT user_id FROM bans WHERE guild_id = ? ORDER BY 1", caller.guild_id)
        if self._chance(len(bans) / 3):
            await self._slash(caller, "mod unban", member=EVERYONE[self.dice.choice(bans)[0]])
            return
        forms = [
            *[("mod ban", {"member": member})] * 3,
            ("mod unseat", {"member": member}),
            ("mod unseat", {"member": member, "table": table}),
            ("mod void", {"table": table}),
            ("end", {"table": table}),
        ]
        command, options = self.dice.choice(forms)
        shown = len(self.discord.history)
        await self._slash(caller, command, **options)
        if self._chance(0.8):  # Otherwise the question waits, and may be answered when much has changed.
            await self._say_yes(caller, self.discord.history[shown:])
        await self._try_to_sit(member, their_table)

    async def _say_yes(self, caller, messages):
        for control in (control for message in messages for control in message.controls):
            if (control.custom_id or "").startswith("confirm:"):
                await self._press_as(caller, control)

    async def organise(self):
        caller = self._staff(MANAGER)
        under_way = await self._rows("SELECT id, guild_id FROM tournaments WHERE ended_at IS NULL ORDER BY id")
        ours = [id_ for id_, guild_id in under_way if guild_id == caller.guild_id]
        if not ours:
            await self._hold_a_tournament(caller)
            return
        number = self.dice.choice(under_way)[0] if self._chance(0.25) else ours[0]
        verb = self.dice.choice(
            [*["start"] * 3, "standings", "invite", "remove", "pause", "resume", "resume", "cancel"]
        )
        options = {"player": self._someone_near(caller)} if verb in ("invite", "remove") else {}
        await self._slash(caller, f"tournament {verb}", tournament=number, **options)

    async def organise_by_tapping(self):
        """From Organise, a run of taps, each on what has been tried least."""
        self._read_new_versions()
        if not (sheets := self._offers.get("organise")):
            return
        message, control = self._lately(sheets)
        if message.channel.guild is None:
            return
        caller = self._at(MANAGER[message.channel.guild.id], message.channel)
        for _ in range(16):
            shown = len(self.discord.history)
            await self._press_as(caller, control)
            await self._wait(1)
            private = (one for one in self.discord.history[shown:] if one.ephemeral)
            answers = [one for one in private if one.edits or "planted" not in one.extra]
            if not (answers and answers[-1].controls):
                return
            offered = self.dice.sample(answers[-1].controls, len(answers[-1].controls))
            control = min(offered, key=lambda one: self._tapped[name_of(one.custom_id), one.label])
            self._tapped[name_of(control.custom_id), control.label] += 1

    async def come_back_for_a_cup(self):
        """The buttons between a series' cups, which chance alone would seldom reach."""
        caller = self._staff(MANAGER)
        terms = {"name": "Weekly", "game": PLAYED[0], "start": "in 20 minutes", "repeat": "weekly"}
        await self._slash(caller, "tournament create", rounds=1, table_size=8, **terms)
        ((number,),) = await self._rows("SELECT coalesce(max(id), 0) FROM tournaments")
        await self._take_up_each(number, "sign-up", "this-cup", *["sign-up"] * 9, "every-cup")
        await self._wait(21 * MINUTE)
        query = "SELECT json_extract(facts, '$.table_id') AS dealt FROM pairings WHERE tournament_id = ? AND dealt"
        dealt = {table_id for (table_id,) in await self._rows(query, number)}  # An old cup's, if this was refused.
        for table_id in await self._in_play():
            if table_id in dealt:
                await self._finish(table_id)
        await self._take_up_each(number, "open-standings", "next-cup", "every-cup")
        await self._slash(caller, "tournament edit", tournament=number + 1, start="in 3 hours")
        await self._take_up_each(number + 1, "ask-back", "this-cup")

    async def _hold_a_tournament(self, caller):
        options = self._some_of(0.5, format=["knockout"], table_size=[2], pace=["live"], start=["in 20 minutes"])
        if "start" in options:
            options |= self._some_of(0.6, repeat=["weekly"], check_in=[True])
        await self._slash(caller, "tournament create", name="Cup", game=self.dice.choice(PLAYED), **options)
        ((number,),) = await self._rows("SELECT max(id) FROM tournaments")
        if offer := self._newest_offer("sign-up", number):
            for _ in range(7):
                await self._take_up(offer, players_share=0)
            if self._chance(0.5):
                await self._slash(caller, "tournament start", tournament=number)

    async def hold_a_final(self):
        """Four people go straight to one, and anyone at all tries to pick its winner."""
        channel = self.discord.channels[PUBLIC[NORTH]]
        caller = self._at(MANAGER[NORTH], channel)
        await self._slash(caller, "tournament create", name="Final", game=PLAYED[0], format="knockout", pace="live")
        ((number,),) = await self._rows("SELECT max(id) FROM tournaments")
        for member in MEMBERS[NORTH][:4]:
            await self._press_as(self._at(member, channel), self._newest_offer("sign-up", number)[1])
        await self._slash(caller, "tournament start", tournament=number)
        if offer := self._newest_offer("pick-winner", number):
            for _ in range(10):
                await self._take_up(offer, players_share=0)

    # What no command does

    async def finish_a_game(self):
        if running := await self._in_play():
            await self._finish(self.dice.choice(running))

    async def _in_play(self):
        query = """
            SELECT id FROM tables
            WHERE status = 'playing' AND json_extract(facts, '$.kind.is_on_hold') IS NOT 1 ORDER BY id
        """
        return [table_id for (table_id,) in await self._rows(query)]

    async def _finish(self, table_id):
        await self.parlour.finish(table_id)
        await self.watch(Act(f"table {table_id} was played to its end"))

    async def wait(self):
        (seconds,) = self.dice.choices([MINUTE, 3 * MINUTE, 6 * MINUTE, 35 * MINUTE, 7 * HOUR, DAY], [8, 8, 8, 4, 1, 1])
        await self._wait(seconds)

    async def _wait(self, seconds):
        await self.parlour.wait(seconds)
        await self.watch(Act(f"{seconds:.0f} s passed"))

    async def restart(self):
        seconds = self.dice.choice([1, 10 * MINUTE])
        await self.parlour.outage(seconds)
        await self.watch(Act(f"the bot was down for {seconds:.0f} s"))

    async def leave_or_return(self):
        """Discord tells the bot of neither."""
        pairs = [
            (self.parlour.user(one), self.discord.guilds[guild_id])
            for guild_id, members in MEMBERS.items()
            for one in members
            if not (one.is_moderator or one.is_manager)
        ]
        gone = [(user, guild) for user, guild in pairs if not user.is_in(guild)]
        if self._chance(len(gone) / 2):
            user, guild = self.dice.choice(gone)
            user.guilds.append(guild)
            await self.watch(Act(f"{user.name} came back to server {guild.id}"))
        else:
            user, guild = self.dice.choice([pair for pair in pairs if pair not in gone])
            user.guilds.remove(guild)
            user.roles = tuple(set(user.roles) - {role.id for role in guild.roles})  # As Discord has it.
            await self.watch(Act(f"{user.name} left server {guild.id}"))
