"""The crash campaign: the real process under SIGKILLs and faults, checked against what its players saw."""

import asyncio
import re
import time
from collections import Counter
from contextlib import suppress
from random import Random

from bot.demo.standin import BotProcess, DriverError
from bot.runtime.transaction import Transaction
from bot.services.lobbies.lobby import Lobby
from bot.services.tables.match import load
from bot.services.tables.scenes import Scene
from bot.services.tournaments.calls import WAITING_FOR
from bot.services.upkeep import damage
from db import leavers, log, outbox, tables, tournaments
from db.outbox import Alert
from tests.helpers import moves_on, text_of, until
from tests.process.club import Club
from tests.process.gala import Gala
from tests.process.host import LATENESS, hosted, join_button
from tests.process.household import Household
from tests.process.huddle import Huddle
from tests.process.league import League
from tests.process.lost_turns import lost_unseen
from tests.process.onlooker import Onlooker
from tests.process.own_hands import OwnHands, is_a_hand, is_over
from tests.process.players import Players, called_by
from tests.process.porch import Porch
from tests.process.restores import Restores
from tests.process.soloists import Climber, Retrier
from tests.process.taps import answered, confirmed, give_up_on_taps, press_anyway, wait_for_room
from tests.process.troubles import TROUBLES, Troubles
from tests.process.usage import usage
from tests.process.wrong_clock import WRONG_CLOCK
from tests.stored import sql

TABLES, BETWEEN_JOBS = 4, 0.3
KILLS_PER_RESTORE, KILLS_UNDONE = 6, 3
KILLS_PER_LULL, LULL = 24, 12  # Seconds. With only a second between kills, no season would ever end.
CONFIRMED = r"✅|, \[?table \d+[]:.]|in today's|daily deal is over"
GAMES = (
    {"game": "mascotas", "rules": "quick"},
    {"game": "diggity-dogs"},
    {"game": "mascotas", "computers": 1, "level": "hard"},
    {"game": "diggity-dogs", "computers": 1, "level": "gentle"},
)
PATIENCE = 300  # Seconds, for what takes one or two on an idle machine.
CALM_SPELLS = (2, 4, 8, 16, 32, 64, 128)
FEATURES = (  # In the tally. The campaign goes on, without troubles, until it has some of each.
    "confirmed moves in a group chat",
    "planned moves",
    "reactions",
    "second tries",
    "games dealt by Practise",
    "reviews begun",
    "events made",
    "champion's roles given",
    "settings checked",
    "answers to the control hint",
    "answers to /tutorial",
)
MOST_AT_ONCE = {  # For the tally, at any audit: a restore undoes some of these, and others pass by themselves.
    "reactions": "reactions",
    "entries made by a standing entry": "replies WHERE reply = 'entered'",
    "blocks": "blocks",
    "bans": "bans",
    "wishes for Notify me": "notify_me_choices",
    "calls to an organiser": "organiser_calls",
    "tournaments": "tournaments",
    "seasons": "trophies WHERE kind = 'season'",
    "ratings": "ratings WHERE games",
    "seats taken over": "sittings WHERE user_id > 0 AND from_move",
}
CLOCKS = ({"turn_time": "10s"}, {"pace": "day"})


class Campaign:
    def __init__(self, host, players, seed):
        self.host, self.server, self.players, self.dice = host, host.server, players, Random(seed)
        self.users = [self.server.add_user(f"P{number}") for number in range(16)]
        players.regulars = self.users
        self.boss = self.server.add_user("Boss")
        self.server.grant(self.boss, "manage_guild")
        self.tally, self.audited, self.hands = Counter(), {}, {}
        self.troubles, self.club = Troubles(host, self.users, self.dice), Club(host, self.boss, self.dice)
        self.told, self.read, self.pings = set(), 0, set()
        self.attempts, self.output_read, self.drew_on_reserves = {}, 0, set()
        self.restores, self.porch = Restores(host, self.dice), Porch(host, Random(seed))
        self.gala, self.huddle = Gala(host, self.boss, Random(seed)), Huddle(host, Random(seed))
        self.retrier, self.climber = Retrier(host, Random(seed)), Climber(host, Random(seed))
        self.household, self.onlooker = Household(host, Random(seed)), Onlooker(host, Random(seed))
        self.league = League(host, self.boss, Random(seed))

    def ask(self, service, *args):
        return self.host.query(lambda db: service(Transaction(db, time.time()), *args))

    def is_warm(self):
        """Games against computers are quick, so their moves would cut the wait for all the rest short."""
        alone = {*self.retrier.table_ids(), *self.climber.table_ids()}
        moves = sum(table_id not in alone for table_id, _ in self.players.answered)
        return moves > 20

    def _count_rows(self):
        for what, rows in MOST_AT_ONCE.items():
            [(stored,)] = sql(self.host.database, f"SELECT count(*) FROM {rows}")
            self.tally[what] = max(self.tally[what], stored)

    def _any_game(self):
        return self.dice.choice(GAMES) | self.dice.choice(CLOCKS)

    async def keep_busy(self):
        """Opens games and tournaments, and presses on wherever a crash has cut one short."""
        parties = (self.club, self.porch, self.gala, self.huddle, self.household, self.onlooker, self.league)
        async with asyncio.TaskGroup() as group:
            for job in (self._tend_tables, self._tend_tournament, self._tend_dailies):
                group.create_task(self._again_and_again(job))
            for party in (*parties, self.retrier, self.climber):
                group.create_task(self._again_and_again(party.tend))

    async def _again_and_again(self, job):
        while True:
            await wait_for_room(self.server)
            with suppress(DriverError):  # The bot is down, or a trouble has deleted a message or a channel.
                await job()
            await asyncio.sleep(BETWEEN_JOBS)

    async def _tend_tables(self):
        everywhere = self.host.query(tables.open_in, self.host.channel.guild.id)
        casual = [table for table in everywhere if not table.tournament_id and not table.seats]
        if len(casual) < TABLES:
            channel = self.server.add_channel("casual")
            await self.dice.choice(self.users).slash(channel, "play", **self._any_game())
        for table in (table for table in casual if table.status == "lobby"):
            host = self.server.accounts[table.host_id]
            for lobby in [m for m in host.sees() if m.channel.id == table.channel_id and join_button(m)][:1]:
                await self._fill(table, lobby, host)

    async def _fill(self, table, lobby, host):
        guest = self.dice.choice(self.users)
        if invited := Lobby.of(table).invited:
            reply = self.dice.choice(["accept", "accept", "decline"])
            await press_anyway(self.server.accounts[min(invited)], lobby.channel, f"{reply}:{table.id}")
        elif len(table.people) >= 3:
            await host.click(lobby, "Start")
        elif self.dice.random() < 0.8:
            await guest.click(lobby, "Join")
        else:
            for options in (await answered(host.click(lobby, f"host:{table.id}"))).messages:
                await host.choose(options, f"invite:{table.id}", guest)

    async def _tend_tournament(self):
        running = self.host.query(tournaments.open_in, self.host.channel.guild.id)
        if not running:
            terms = {"name": "Cup", "rounds": 2, "turn_time": "10s", **self.dice.choice(GAMES[:2])}
            if self.dice.random() < 0.5:
                del terms["rounds"]
                terms |= {"format": "knockout", "table_size": 2, "cap": 4}
            await self.boss.slash(self.host.channel, "tournament create", **terms)
        elif (cup := running[0]).status == "sign-up":
            if len(cup.active) >= 8:
                await self._start_by_tapping(cup.id)
            for sheet in [
                m for m in self.boss.sees(self.host.channel) if f"sign-up:{cup.id}" in [c.custom_id for c in m.controls]
            ][:1]:
                await asyncio.gather(*(user.click(sheet, "Sign up") for user in self.dice.sample(self.users, 4)))
        elif cup.paused_at:
            await self._rule(cup, "resume")
        elif self.dice.random() < 0.04:
            await self._step_in(cup)

    async def _step_in(self, cup):
        games = [table for pairing in self.host.query(tournaments.pairings, cup.id) for table in pairing.table_ids]
        rulings = {
            "pause": {},
            "extend": {"by": "5m"},
            "remove": {"player": self.dice.choice(self.users)},
            "replay": {"table": max(filter(None, games), default=1)},  # A walkover has no table.
        }
        ruling = self.dice.choice([*rulings])
        await self._rule(cup, ruling, reason="Tea", **rulings[ruling])

    async def _rule(self, cup, ruling, **options):
        await confirmed(self.boss, self.host.channel, f"tournament {ruling}", tournament=cup.id, **options)

    async def _start_by_tapping(self, cup):
        """One tap each time round, the furthest on offer, so that a crash may come between any two."""
        seen = self.boss.sees(self.host.channel)
        for wanted in (f"confirm:rule:{cup}:start", f"desk-do:{cup}:start", f"desk-more:{cup}", f"organise:{cup}"):
            offers = [(m, c) for m in seen for c in m.controls if f"{c.custom_id}:".startswith(f"{wanted}:")]
            if offers:
                await self.boss.click(*offers[-1])
                return

    async def _tend_dailies(self):
        """Nobody is sent an attempt's hand, so they ask for it. The clock's jumps bring new days."""
        if self.dice.random() < 0.1:
            await self.dice.choice(self.users).slash(self.host.channel, "daily")

    async def make_trouble(self):
        (kind,) = self.dice.choices([*TROUBLES], [weight for weight, _ in TROUBLES.values()])
        self.tally[f"faults of {kind}"] += 1
        await TROUBLES[kind][1](self.troubles)

    async def back_up(self):
        self.restores.back_up()
        await self._open_a_table()  # So that the restore has a number to reuse, and a Join to undo.

    async def _open_a_table(self):
        channel = self.server.add_channel("casual")
        while not any(join_button(message) for message in self.boss.sees(channel)):
            await self.dice.choice(self.users).slash(channel, "play", **self._any_game())
            await asyncio.sleep(0.1)

    def restore(self):
        """Call with the bot dead and audited. What came after the backup is no longer expected of it."""
        fate = self.restores.restore()
        self.tally[f"restores over a {fate} database"] += 1
        moves = {summary.id: summary.moves for summary in self.host.query(tables.summaries)}

        def is_undone(turn):
            table_id, number = turn
            return number >= moves.get(table_id, 0)

        self.players.go_back(is_undone)
        self.club.go_back()
        self.porch.go_back()
        self.gala.go_back(is_lost=fate != "kept")
        self.told = {turn for turn in self.told if not is_undone(turn)}
        self.read = len(self.server.history)
        self.audited, self.attempts, self.pings = {}, {}, set()
        for known in self.hands.values():
            known |= {"upto": 0, "entries": []}

    async def check_that_play_goes_on(self):
        moves = len(self.players.answered)
        async with asyncio.timeout(PATIENCE):
            await self._open_a_table()
            self.tally["undone controls refused"] += await self.restores.press_undone_controls(self.boss)
        await until(lambda: len(self.players.answered) > moves, PATIENCE)

    async def kill(self):
        await self.host.bot.kill()
        self.audit()
        self.tally["SIGKILLs"] += 1
        self.troubles.clear()

    async def crash(self, number):
        """Two troubles, a kill, and a new start."""
        ends_in_a_restore = number % KILLS_PER_RESTORE == 0
        if (number + KILLS_UNDONE - 1) % KILLS_PER_RESTORE == 0:
            async with asyncio.timeout(PATIENCE):
                await self.back_up()
        for _ in range(2):
            await self.make_trouble()
            await asyncio.sleep(self.dice.uniform(0, 0.9))
        await self.kill()
        if ends_in_a_restore:
            self.restore()
        elif number % 2:
            self.porch.let_it_expire()
        await self.start()
        if ends_in_a_restore:
            await self.check_that_play_goes_on()
        if number % KILLS_PER_LULL == 0:
            await self.lull(LULL)

    async def lull(self, seconds):
        self.troubles.set_clock(0)
        await asyncio.sleep(seconds)

    async def start(self):
        await self.host.bot.start(on_ready=False, timeout=PATIENCE)
        give_up_on_taps(self.server)

    async def wait_for_every_feature(self):
        """On a busy machine the bot gets little done between kills."""
        for seconds in CALM_SPELLS:
            report = self.report()
            if all(report[feature] for feature in FEATURES):
                return
            await self.lull(seconds)
            await self.kill()
            await self.start()

    async def wind_up(self):
        """Call once nobody is busy. The bot finishes the chat's game and sends all that it owes."""
        await self.players.stop()
        await self.host.bot.kill()
        self.server.faults.threads = None
        self.server.faults.pending.clear()
        self.troubles.set_clock(0)
        await self.start()
        async with asyncio.timeout(PATIENCE):
            await self.huddle.finish(self.players)
            while self.still_owed() or self.gala.is_under_review():
                await self.huddle.lend_a_token()
                await asyncio.sleep(0.05)
        await self.host.bot.stop()
        self.audit(settled=not self.still_owed())

    def report(self):
        """As of the last audit."""
        made = Counter(entry.made_by for known in self.hands.values() for entry in known["entries"])
        dealt = self.host.query(lambda db: [tables.get(db, one)[0] for one in self.hands.keys() & self.audited.keys()])
        counts = {
            **self.tally,
            **self.players.tally,
            "moves by people": made["person"],
            "planned moves": made["plan"],
            "moves timed out": made["timeout"],
            "moves by computers": made["computer"],
            "games with a reserve drawn on": len(self.drew_on_reserves),
            "second tries": sum(not table.kind.is_whole_game for table in dealt),
            "finished games": sum(summary.status == "finished" for summary in self.audited.values()),
            "dealt by queue or challenge": sum(bool(table.seats) for table in dealt),
        }
        return Counter(dict(sorted(counts.items())) | usage(self.server))

    def audit(self, *, settled=False):
        """Call with the bot dead, or with `settled` once it has had time to send all that it owes."""
        summaries = self.host.query(tables.summaries)
        for summary in summaries:
            may_have_a_newcomer = summary.status == "playing" and summary.id == self.household.latest_table()
            if self.audited.get(summary.id) != summary or may_have_a_newcomer:
                assert (flaw := self.ask(damage.flaw_in, summary.id)) is None, f"Table {summary.id} {flaw}"
                self.ask(self._learn_hands, summary.id)
                self._audit_reserves(self.host.table(summary.id))
                self.audited[summary.id] = summary
        self._audit_confirmations()
        self._audit_messages()
        self._audit_lost_turns()
        self._audit_dailies()
        self._audit_calls()
        self._count_rows()
        self.restores.audit()
        self.tally["acts logged"] = self.club.audit(settled=settled)
        counts = self.porch.audit() | self.huddle.audit() | self.gala.audit(settled=settled) | self.climber.audit()
        for what, count in (counts | self.household.audit() | self.league.audit()).items():
            self.tally[what] = count
        for summary in summaries:
            assert self._is_told(summary, settled), f"Nobody was told of this turn: {self._story_of(summary)}"
        violations = [one for one in self.server.violations if one.code not in (*LATENESS, 40060)]
        if self.tally["faults of clock jump"]:  # A slow clock is believed, and Discord refuses an event's times.
            violations = [one for one in violations if not ("events" in one.route and "in the past" in one.detail)]
        assert not violations, violations
        self._audit_output()
        assert self.audited.keys() <= {summary.id for summary in summaries}, "A game was deleted"

    def _audit_reserves(self, table):
        used = [player.reserve_used for player in table.players]
        assert all(0 <= seconds <= (table.reserve or 0) for seconds in used), f"A wrong reserve at table {table.id}"
        if any(used):
            self.drew_on_reserves.add(table.id)

    def _audit_lost_turns(self):
        """In a chat, nobody loses a turn whose hand they were not shown."""
        for table_id in self.hands.keys() & self.huddle.table_ids():
            lost = lost_unseen(table_id, self.hands[table_id]["entries"], self.told)
            assert not lost, f"Unseen turns were lost at table {table_id}: {lost}"

    def still_owed(self):
        """Apart from calls to an organiser, which may be held for minutes. `_audit_calls` sees that none is lost."""
        return [owed for owed in self.host.query(outbox.all_owed) if owed.key.screen not in WAITING_FOR]

    def _audit_calls(self):
        owed = {(one.key.subject, WAITING_FOR.get(one.key.screen)) for one in self.host.query(outbox.all_owed)}
        for cup, progress in sql(self.host.database, "SELECT tournament_id, progress FROM organiser_calls"):
            assert progress not in WAITING_FOR.values() or (cup, progress) in owed, "A call to an organiser was lost"

    def _audit_dailies(self):
        query = "SELECT daily_id, user_id, table_id, result, ended_at FROM attempts JOIN tables ON id = table_id"
        for daily_id, user_id, table_id, result, ended_at in sql(self.host.database, query):
            assert self.attempts.setdefault((daily_id, user_id), table_id) == table_id, "A second attempt"
            assert (result is None) == (ended_at is None), f"The attempt at table {table_id} and its result disagree"
        self.tally["daily attempts"] = len(self.attempts)

    def _learn_hands(self, tx, table_id):
        """Every set of secrets that each person at the table has ever had."""
        table, match = load(tx, table_id)
        if match:
            states = [match.opening()]
            entries = log.since(tx.db, table_id)
            for entry in entries:
                states.append(match.game.apply(states[-1], entry.move)[0])
            known = self.hands.setdefault(table_id, {"own": {}, "upto": 0})
            for seat, user_id, _ in log.sittings(tx.db, table_id):
                own = known["own"].setdefault(user_id, OwnHands())
                for state in states[known["upto"] :]:
                    own.learn(Scene(table, match.game, match.game.view(state, seat)))
            # The last state is looked at again, since someone may take a seat before the next move.
            known |= {"upto": len(entries), "entries": entries, "seed": match.secrets.seed}

    def _audit_messages(self):
        for message in self.server.history[self.read :]:
            reader = message.channel.recipient or message.viewer
            if is_a_hand(message):
                names_its_table = moves_on(message, ("more:", "react:", "fair-deal:", "review-page:", "refresh:"))[0]
                known = self.hands.get(int(names_its_table.custom_id.split(":")[1]), {"own": {}})
                assert reader and (is_over(message) or known["own"].get(reader.id, OwnHands()).include(message)), (
                    f"A secret went astray: {message!r}"
                )
            self.told |= {tuple(map(int, control.custom_id.split(":")[1:3])) for control in moves_on(message)}
            self.pings |= {
                (int(table), user_id)
                for user_id in called_by(message)
                for table in re.findall(r"turn at table (\d+)", message.text)
            }
        self.read = len(self.server.history)

    def _audit_output(self):
        output = self.host.bot.log[self.output_read :]
        self.output_read += len(output)
        unexpected = re.search(r" ERROR (?!.*Gave up on the [\w-]+ screen of \d+: code 50035)", output)
        assert not unexpected, output[unexpected.start() :][:3000]
        secrets = (self.server.token, *(known["seed"] for known in self.hands.values()))
        assert not any(secret in output for secret in secrets)

    def _audit_confirmations(self):
        in_the_chat = set()
        for (table_id, number), click in self.players.clicks:
            move = self.players.chosen[table_id, number]

            answers = [text_of(click.first_answer)] if click.first_answer else []
            if any("already been played" not in text and re.search(CONFIRMED, text) for text in answers):
                logged = self.hands[table_id]["entries"][number : number + 1]
                if not logged and self.audited[table_id].status == "cancelled":  # Which is what the answer said.
                    continue
                assert [(str(entry.move), entry.made_by) for entry in logged] == [(move, "person")], (
                    f"A confirmed move was lost at table {table_id}"
                )
                if click.channel.is_chat:
                    in_the_chat.add((table_id, number))
        for table_id, known in self.hands.items():
            by_people = {
                (table_id, entry.number - 1): str(entry.move) for entry in known["entries"] if entry.made_by == "person"
            }
            assert by_people.items() <= self.players.chosen.items(), (
                f"Table {table_id} has a move that nobody chose then"
            )
        self.tally["confirmed moves"] = len(self.players.answered)
        self.tally["confirmed moves in a group chat"] = len(in_the_chat)

    def _story_of(self, summary):
        """The stand-in's messages end with the run, so a failure has to quote them."""
        user = self.server.accounts[summary.waiting_for]
        rows = sql(self.host.database, "SELECT * FROM outbox WHERE subject = ?", summary.id)
        seen = [message for message in self.server.history if user in (message.viewer, message.channel.recipient)]
        return "\n".join(map(repr, [summary, self.host.table(summary.id), *rows, *seen[-5:]]))

    def _is_told(self, summary, settled):
        user_id = summary.waiting_for
        if user_id is None or (summary.id, summary.moves) in self.told:
            return True
        kind = self.host.table(summary.id).kind
        if not kind.sends_hands or kind.is_reached_by_tokens:  # A chat's game waits instead.
            return True
        rows = [self.host.query(outbox.get, outbox.Key(screen, summary.id, user_id)) for screen in ("hand", "ping")]
        if any(row and row.alert == Alert.TURN and row.due for row in rows):
            return not settled
        unreachable = self.host.table(summary.id).calling_channel_id not in self.server.channels
        has_left = self.host.query(leavers.has_left, self.host.channel.guild.id, user_id)
        return (summary.id, user_id) in self.pings or unreachable or has_left


async def _allow_user_installs(server, _):
    server.allow_user_installs()


def _check_still_running(busy):
    if busy.done():
        raise AssertionError("The crowd has stopped") from busy.exception()


async def run_campaign(folder, kills, seed, entry=WRONG_CLOCK, process=BotProcess, **settings):
    async with (
        hosted(folder, entry=entry, process=process, prepare=_allow_user_installs, **settings) as host,
        Players(host.server, (0.05, 0.15), seed) as players,
    ):
        campaign = Campaign(host, players, seed)
        busy = asyncio.create_task(campaign.keep_busy())
        try:
            await until(lambda: campaign.is_warm() or busy.done(), PATIENCE)
            for number in range(1, kills + 1):
                _check_still_running(busy)
                await campaign.crash(number)
            await campaign.wait_for_every_feature()
            _check_still_running(busy)
        finally:
            busy.cancel()
            await asyncio.wait([busy])
        await campaign.wind_up()
        return campaign.report()
