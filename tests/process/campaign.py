"""The crash campaign: the real process under SIGKILLs and faults, checked against what its players saw."""

import asyncio
import re
import time
from collections import Counter
from contextlib import suppress
from random import Random

from bot.demo.standin import BotProcess, DriverError
from bot.runtime.transaction import Transaction
from bot.screens.parts import read_aloud
from bot.screens.table_text import game_screen
from bot.screens.words import words_in
from bot.services.tables.match import load
from bot.services.tables.scenes import Scene
from bot.services.tournaments.calls import WAITING_FOR
from bot.services.upkeep import damage
from db import leavers, log, outbox, series, tables, tournaments
from db.outbox import Alert
from tests.helpers import moves_on, text_of, until, use
from tests.process.climber import Climber
from tests.process.club import Club
from tests.process.crowd import Crowd
from tests.process.gala import Gala
from tests.process.host import LATENESS, hosted, join_button
from tests.process.huddle import Huddle
from tests.process.porch import Porch
from tests.process.restores import Restores
from tests.process.retrier import Retrier
from tests.process.troubles import TROUBLES, Troubles
from tests.stored import sql

TABLES, DAWDLE = 4, 13
KILLS_PER_RESTORE, KILLS_UNDONE = 6, 3
CONFIRMED = r"✅|, \[?table \d+[]:.]|in today's|daily deal is over"
GAMES = (
    {"game": "mascotas", "rules": "quick"},
    {"game": "diggity-dogs"},
    {"game": "mascotas", "computers": 1, "level": "hard"},
    {"game": "diggity-dogs", "computers": 1, "level": "gentle"},
)
CLOCKS = ({"turn_time": "10s"}, {"pace": "day"})


def called_by(message):
    """A slow game's call may be silent."""
    return message.pinged | {int(user_id) for user_id in re.findall(r"<@(\d+)>, it's your turn", message.content)}


class Players(Crowd):
    """They also plan, react, review, call the organiser, let a clock run out, come back, and open hands in channels."""

    def __init__(self, *args):
        super().__init__(*args)
        self.regulars, self.returns, self.reviews, self._straying = (), 0, Counter(), set()
        self.reactions = 0

    def look_at(self, message):
        super().look_at(message)
        if user := message.channel.recipient or message.viewer:
            if (plans := moves_on(message, "plan:")) and self.dice.random() < 0.3:
                self.spawn(use(user, message, self.dice.choice(plans)))
            if (folded := moves_on(message, "planner:")) and self.dice.random() < 0.3:
                self.spawn(self._unfold_and_pick(user, message, folded[0], "plan:"))
            if (react := moves_on(message, "reactions:")) and self.dice.random() < (0.08 if self.reactions > 5 else 1):
                self.reactions += 1
                self.spawn(self._unfold_and_pick(user, message, react[0], "react:"))
            if (more := moves_on(message, "more:")) and self.dice.random() < 0.03:
                self.spawn(user.click(message, more[0]))
            if (review := moves_on(message, "review:")) and self.dice.random() < (0.05 if self.reviews["begun"] else 1):
                self.spawn(self._review(user, message, review[0]))
            if (pages := moves_on(message, "review-page:")) and self.dice.random() < 0.7:
                self.spawn(user.click(message, pages[-1]))
            self.reviews["begun"] += "Looking over your game" in message.content
            self.reviews["shown"] += "**Your review**" in message.content
            for control in moves_on(message, ("call-organiser:", "confirm:call-organiser:", "watch:")):
                self.spawn(user.click(message, control))
            for control in moves_on(message, "back:"):
                self.returns += 1
                self.spawn(user.click(message, control))
        elif moves_on(message, "hand:") and self.dice.random() < 0.2:
            self.spawn(self._open_hand(self.dice.choice(self.regulars), message))
        for user_id in called_by(message) if moves_on(message, "hand:") and not message.edits else ():
            self.spawn(self._answer_ping(self.server.accounts[user_id], message))

    def spawn(self, coroutine):
        async def unless_its_channel_has_gone():
            with suppress(DriverError):
                await coroutine

        super().spawn(unless_its_channel_has_gone())

    async def _unfold_and_pick(self, user, message, button, prefix):
        for hand in (await user.click(message, button)).messages:
            if offered := moves_on(hand, prefix):
                await use(user, hand, self.dice.choice(offered))

    async def _review(self, user, message, button):
        """They press again if nothing comes, as its sign tells them to."""
        for _ in range(10):
            answers = (await user.click(message, button)).messages
            await asyncio.sleep(4)
            if any(latest.controls for latest in map(self.server.latest, answers) if latest):
                return

    async def _open_hand(self, user, message):
        """Some dismiss it again, which the bot learns only from its next edit."""
        opened = await user.click(message, "My hand")
        await asyncio.sleep(0.5)
        for hand in opened.messages:
            if self.dice.random() < 0.3 and not moves_on(hand) and self.server.latest(hand):
                self.server.delete(hand)

    async def _answer_ping(self, user, message):
        while not (await user.click(message, "My hand")).messages:
            await asyncio.sleep(0.5)

    async def _move(self, user, message, turn):
        """Whoever misses a turn may well miss their next, which gives their seat to the computer."""
        seat = (user.id, turn[0])
        dawdles = self.dice.random() < (0.8 if seat in self._straying else 0.03)
        self._straying = self._straying | {seat} if dawdles else self._straying - {seat}
        await asyncio.sleep(DAWDLE if dawdles else 0)
        await super()._move(user, message, turn)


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
        self.attempts, self.output_read = {}, 0
        self.restores, self.porch = Restores(host, self.dice), Porch(host, Random(seed))
        self.gala, self.huddle = Gala(host, self.boss, Random(seed)), Huddle(host, Random(seed))
        self.retrier, self.climber = Retrier(host, Random(seed)), Climber(host, Random(seed))

    def ask(self, service, *args):
        return self.host.query(lambda db: service(Transaction(db, time.time()), *args))

    def is_warm(self):
        """Games against computers are quick, so their moves would cut the wait for all the rest short."""
        tries = self.retrier.table_ids()
        alone = {*tries, *self.climber.table_ids()}
        moves = sum(table_id not in alone for table_id, _ in self.players.answered)
        self._count_reactions()
        return len(tries) > 1 and moves > 20 and self.tally["reactions"] > 0

    def _count_reactions(self):
        """The most that were stored at once, since a restore undoes some and the end of a game takes them down."""
        [(stored,)] = sql(self.host.database, "SELECT count(*) FROM reactions")
        self.tally["reactions"] = max(self.tally["reactions"], stored)

    def _any_game(self):
        return self.dice.choice(GAMES) | self.dice.choice(CLOCKS)

    async def keep_busy(self):
        """Opens games and tournaments, and presses on wherever a crash has cut one short."""
        async with asyncio.TaskGroup() as group:
            group.create_task(self.huddle.keep_playing())
            group.create_task(self._keep_the_server_busy())
            group.create_task(self.retrier.keep_trying())
            group.create_task(self.climber.keep_climbing())

    async def _keep_the_server_busy(self):
        while True:
            jobs = (self._tend_tables(), self._tend_tournament(), self._tend_dailies(), self.club.tend())
            for failure in await asyncio.gather(*jobs, self.porch.tend(), self.gala.tend(), return_exceptions=True):
                if failure and not isinstance(failure, DriverError):
                    raise failure
            await asyncio.sleep(0.2)

    async def _tend_tables(self):
        everywhere = self.host.query(tables.open_in, self.host.channel.guild.id)
        casual = [table for table in everywhere if not table.tournament_id and not table.seats]
        if len(casual) < TABLES:
            channel = self.server.add_channel("casual")
            await self.dice.choice(self.users).slash(channel, "play", **self._any_game())
        for table in (table for table in casual if table.status == "lobby"):
            host = self.server.accounts[table.host_id]
            for lobby in [m for m in host.sees() if m.channel.id == table.channel_id and join_button(m)][:1]:
                if len(table.people) < 3:
                    await self.dice.choice(self.users).click(lobby, "Join")
                else:
                    await host.click(lobby, "Start")

    async def _tend_tournament(self):
        running = self.host.query(tournaments.open_in, self.host.channel.guild.id)
        if not running and not self.host.query(series.running, self.host.channel.guild.id):
            terms = {"name": "Cup", "rounds": 2, "turn_time": "10s", **self.dice.choice(GAMES[:2])}
            terms |= {"start": "in 6 days", "repeat": "weekly", "season_cups": 2}
            if self.dice.random() < 0.5:  # Straight to a final.
                del terms["rounds"]
                terms |= {"format": "knockout", "cap": 4}
            await self.boss.slash(self.host.channel, "tournament create", **terms)
        elif running and (cup := running[0]).status == "sign-up":
            if len(cup.active) >= 8:
                await self._start_by_tapping(cup.id)
            for sheet in [
                m for m in self.boss.sees(self.host.channel) if f"sign-up:{cup.id}" in [c.custom_id for c in m.controls]
            ][:1]:
                await asyncio.gather(*(user.click(sheet, "Sign up") for user in self.dice.sample(self.users, 4)))
            await self._come_back(self.dice.choice(self.users))
        elif running and cup.is_final(cup.round) and not cup.next_round_approved:
            for message in self.boss.sees(self.host.channel):
                if picks := [c for c in message.controls if (c.custom_id or "").startswith(f"pick-winner:{cup.id}:")]:
                    await asyncio.gather(*(one.click(message, self.dice.choice(picks)) for one in self.users))
                    await self.boss.slash(self.host.channel, "tournament start", tournament=cup.id)

    async def _come_back(self, user):
        """By whichever of a series' buttons they were last sent."""
        names = ("this-cup", "next-cup", "every-cup", "ask-back")
        offers = [(m, c) for m in user.sees(user.dm) for c in m.controls if (c.custom_id or "").startswith(names)]
        if offers:
            await user.click(*self.dice.choice(offers[-2:]))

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
        self.tally[kind] += 1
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
        answered = len(self.players.answered)
        await asyncio.wait_for(self._open_a_table(), 60)
        self.tally["undone controls refused"] += await self.restores.press_undone_controls(self.boss)
        await until(lambda: len(self.players.answered) > answered, 60)

    def audit(self, *, settled=False):
        """Call with the bot dead, or with `settled` once it has had time to send all that it owes."""
        summaries = self.host.query(tables.summaries)
        for summary in summaries:
            if self.audited.get(summary.id) != summary:
                assert (flaw := self.ask(damage.flaw_in, summary.id)) is None, f"Table {summary.id} {flaw}"
                self.ask(self._learn_hands, summary.id)
                self.audited[summary.id] = summary
        self._audit_confirmations()
        self._audit_messages()
        self._audit_lost_turns()
        self._audit_series()
        self._audit_dailies()
        self._audit_calls()
        self._count_reactions()
        self.restores.audit()
        self.tally["acts logged"] = self.club.audit(settled=settled)
        counts = self.porch.audit() | self.huddle.audit() | self.gala.audit(settled=settled) | self.climber.audit()
        for what, count in counts.items():
            self.tally[what] = count
        for summary in summaries:
            assert self._is_told(summary, settled), f"Nobody was told of turn {summary.moves} at table {summary.id}"
        violations = [one for one in self.server.violations if one.code not in (*LATENESS, 40060)]
        if self.tally["clock jump"]:  # A clock that is a day slow is believed, and Discord refuses an event's times.
            violations = [one for one in violations if not ("events" in one.route and "in the past" in one.detail)]
        assert not violations, violations
        self._audit_output()
        assert self.audited.keys() <= {summary.id for summary in summaries}, "A game was deleted"

    def _audit_lost_turns(self):
        """In a chat, nobody loses a turn whose hand they were not shown."""
        for table_id in self.hands.keys() & self.huddle.table_ids():
            for entry in (entry for entry in self.hands[table_id]["entries"] if entry.made_by == "timeout"):
                assert (table_id, entry.number - 1) in self.told, f"An unseen turn was lost at table {table_id}"

    def _audit_series(self):
        def rows(query):
            return sql(self.host.database, query)

        columns = (f"json_extract(facts, '$.{key}')" for key in ("series_id", "terms.starts_at", "status"))
        cups = rows(f"SELECT id, {', '.join(columns)} FROM tournaments")
        cups = [cup for cup in cups if cup[1]]
        assert len({cup[1:3] for cup in cups}) == len(cups), "A date was opened twice"
        sheets = Counter(number for _, number, _, status in cups if status == "sign-up")
        for (number,) in rows("SELECT id FROM series WHERE stopped_at IS NULL"):
            is_waking = rows(f"SELECT 1 FROM timers WHERE kind = 'series' AND subject = {number}")
            assert sheets[number] == 1 or (not sheets[number] and is_waking), f"Series {number} has lost its way"
        won = {cup for (cup,) in rows("SELECT subject FROM trophies WHERE kind = 'cup' AND series_id")}
        assert won == {cup for (cup,) in rows("SELECT tournament_id FROM finishes")}, "A cup is missing from its season"
        self.tally["seasons"] = len(rows("SELECT 1 FROM trophies WHERE kind = 'season'"))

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
            known = self.hands.setdefault(table_id, {"secrets": {}, "upto": 0})
            for seat, user_id, _ in log.sittings(tx.db, table_id):
                views = (match.game.view(state, seat) for state in states[known["upto"] :])
                texts = (
                    "\n".join(filter(None, game_screen(words_in("en"), Scene(table, match.game, view)).secrets()))
                    for view in views
                )
                known["secrets"].setdefault(user_id, set()).update(texts)
            known |= {"upto": len(states), "entries": entries, "seed": match.secrets.seed}

    def _audit_messages(self):
        for message in self.server.history[self.read :]:
            reader = message.channel.recipient or message.viewer
            if (
                "Your cards:" in message.text
                or "**Your pet" in message.text
                or moves_on(message)
                or moves_on(message, "plan:")
            ):
                names_its_table = moves_on(message, ("more:", "react:", "fair-deal:", "review-page:", "refresh:"))[0]
                known = self.hands.get(int(names_its_table.custom_id.split(":")[1]), {"secrets": {}})
                mine = known["secrets"].get(reader.id, ()) if reader else ()
                assert (reader and "🏆" in message.content) or any(self._shows(message, secrets) for secrets in mine), (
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
        unexpected = re.search(r" ERROR (?!.*Gave up on the \w+ screen of \d+: code 50035)", output)
        assert not unexpected, output[unexpected.start() :][:3000]
        secrets = (self.server.token, *(known["seed"] for known in self.hands.values()))
        assert not any(secret in output for secret in secrets)

    def _shows(self, message, secrets):
        """Beside a picture, the secrets are in its alt text. A player whom they name may have left since."""
        described = " ".join(attachment.description for attachment in message.attachments)
        described, text, secrets = (re.sub("(🤖 )?ex-", "", one) for one in (described, message.text, secrets))
        return read_aloud(secrets.splitlines())[:700] in described if described else secrets in text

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


async def run_campaign(folder, kills, seed, entry="tests.process.wrong_clock:main", process=BotProcess):
    async with (
        hosted(folder, entry=entry, process=process, prepare=_allow_user_installs) as host,
        Players(host.server, (0.05, 0.15), seed) as players,
    ):
        campaign = Campaign(host, players, seed)
        busy = asyncio.create_task(campaign.keep_busy())
        try:
            await until(campaign.is_warm, 120)
            for kill in range(1, kills + 1):
                ends_in_a_restore = kill % KILLS_PER_RESTORE == 0
                if (kill + KILLS_UNDONE - 1) % KILLS_PER_RESTORE == 0:
                    await asyncio.wait_for(campaign.back_up(), 60)
                for _ in range(2):
                    await campaign.make_trouble()
                    await asyncio.sleep(campaign.dice.uniform(0, 0.9))
                await host.bot.kill()
                campaign.audit()
                campaign.tally["SIGKILLs"] += 1
                campaign.troubles.clear()
                if ends_in_a_restore:
                    campaign.restore()
                elif kill % 2:
                    campaign.porch.let_it_expire()
                await host.bot.start(on_ready=False)
                if ends_in_a_restore:
                    await campaign.check_that_play_goes_on()
            assert not busy.done(), busy.exception()
        finally:
            busy.cancel()
        await players.stop()
        await host.bot.kill()
        host.server.faults.threads = None
        host.server.faults.pending.clear()
        campaign.troubles.set_clock(0)
        await host.bot.start(on_ready=False)
        async with asyncio.timeout(90):
            await campaign.huddle.finish(players)
            while campaign.still_owed() or campaign.gala.is_under_review():
                await campaign.huddle.lend_a_token()
                await asyncio.sleep(0.05)
        await host.bot.stop()
        campaign.audit(settled=not campaign.still_owed())
        made = Counter(entry.made_by for known in campaign.hands.values() for entry in known["entries"])
        finished = sum(summary.status == "finished" for summary in campaign.audited.values())
        dealt = campaign.hands.keys() & campaign.audited.keys()
        return {
            **campaign.tally,
            "moves by": dict(made),
            "offers of I'm back taken": players.returns,
            "games with reserves": sum(bool(host.table(one).reserve) for one in dealt),
            "calls to an organiser": sql(host.database, "SELECT count(*) FROM organiser_calls")[0][0],
            "second tries": sum(not host.table(one).kind.is_whole_game for one in dealt),
            "reviews": dict(players.reviews),
            "finished games": finished,
            "dealt by queue or challenge": sum(bool(host.table(one).seats) for one in dealt),
            "tournaments": host.query(lambda db: db.execute("SELECT count(*) FROM tournaments").fetchone()[0]),
        }
