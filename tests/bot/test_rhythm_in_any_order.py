"""A series and the daily deal, with everyone doing things in any order."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from bot.runtime.refusal import RefusalError
from bot.services.community import servers
from bot.services.lobbies import departures
from bot.services.moderation import moderating
from bot.services.privacy import forgetting
from bot.services.tournaments import board, disputes, editing, entry, repeating, rulings, seasons
from bot.services.tournaments.options import SetUp, TournamentOptions
from db import series, tables, tournaments
from engine import daily
from engine.clock import DAY, HOUR, MINUTE
from engine.games import GAMES
from engine.tournament.seasons import Repeat
from tests.bot.queries import rows, with_rows
from tests.clicking import in_dm
from tests.cups import cup_options
from tests.depth import depth
from tests.head_start import result_of
from tests.limits import assert_fits
from tests.parlour import BOSS, GUILD, open_parlour, person

HARDS_LINE = cache(daily.hards_line)


@pytest.fixture
def one_deal_for_every_day(monkeypatch):
    """Searching for a good deal is slow, and is tested by itself elsewhere."""
    choose_deal = daily.choose_deal
    monkeypatch.setattr(daily, "choose_deal", lambda name, rules, _: result_of(choose_deal, (name, rules, "any day")))
    monkeypatch.setattr(daily, "hards_line", HARDS_LINE)


def sign_up_those_who_may(tx, cup, *callers):
    for caller in callers:
        with suppress(RefusalError):
            entry.sign_up(tx, caller, cup)


class Community:
    def __init__(self, parlour, dice):
        self.parlour, self.dice = parlour, dice
        self.people = [person(number) for number in range(1, 7)]
        self.attempts, self.attempts_finished = {}, 0
        self.whim = Random(str(dice.getstate()))

    async def act(self):
        parlour, dice, do = self.parlour, self.dice, self.parlour.do
        caller = dice.choice(self.people)
        latest = await rows(self.parlour, "SELECT id FROM tables ORDER BY id DESC LIMIT 4")
        (table,) = dice.choice([(0,), *latest])
        edit = dice.choice([{"season_cups": 2}, {"repeat": dice.choice([*Repeat])}, {"start": parlour.now + DAY}])
        weights, actions = zip(
            (8, self.hold_a_cup),
            (5, lambda: self.try_the_deal(caller)),
            (4, lambda: parlour.wait(dice.choice([MINUTE, 5 * HOUR, 2 * DAY]))),
            (1, lambda: parlour.outage(dice.choice([HOUR, 9 * DAY]))),
            (1, self.skip),
            (0.4, lambda: do(repeating.stop, BOSS, 0)),
            (0.5, lambda: do(rulings.cancel, BOSS, None)),
            (2, lambda: do(editing.edit, BOSS, None, TournamentOptions(**edit), whole_series=dice.random() < 0.5)),
            (3, lambda: self.correct(table, caller)),
            (1, lambda: do(departures.leave, caller, table)),
            (1, lambda: do(forgetting.forget, caller)),
            (2, lambda: do(dice.choice([moderating.ban, *[moderating.unban] * 4]), BOSS, caller.id)),
            (1, lambda: do(servers.change, BOSS, zone=dice.choice(["Pacific/Kiritimati", "Pacific/Pago_Pago"]))),
            (2, lambda: parlour.slash(caller, dice.choice(["season", "stats"]))),
            strict=True,
        )
        with suppress(RefusalError):
            await dice.choices(actions, weights)[0]()
        await self.think_of_the_next_cup(caller)

    async def think_of_the_next_cup(self, caller):
        """From any cup's DM, however old."""
        if cups := await rows(self.parlour, f"SELECT tournament_id FROM entries WHERE user_id = {caller.id}"):
            (cup,), name = self.whim.choice(cups), self.whim.choice(["this-cup", "next-cup", "every-cup", "ask-back"])
            await self.parlour.press(in_dm(caller), f"{name}:{cup}:{self.whim.choice([0, 1, 1])}")

    async def hold_a_cup(self):
        parlour = self.parlour
        if not await parlour.store.read(lambda tx: series.running(tx.db, GUILD)):
            options = cup_options(
                start=parlour.now + HOUR,
                setup=SetUp.EVENING,
                format="swiss",
                rounds=1,
                check_in=False,
                repeat=Repeat.WEEKLY,
                season_cups=3,
            )
            await parlour.do(repeating.create, BOSS, options)
        for cup in await parlour.store.read(lambda tx: tournaments.open_in(tx.db, GUILD)):
            await parlour.do(sign_up_those_who_may, cup.id, *self.dice.sample(self.people, 5))
            await parlour.do(rulings.start, BOSS, cup.id)
            for table in await parlour.store.read(lambda tx: tables.open_in(tx.db, GUILD)):
                await parlour.do(departures.end, BOSS, table.id)

    async def try_the_deal(self, caller):
        games = [*GAMES][:2]  # With more, these seeds would tell another story, which might end no season.
        await self.parlour.slash(caller, "daily", game=self.dice.choice(games))
        waiting = f"SELECT id FROM tables WHERE id IN (SELECT table_id FROM attempts) AND waiting_for = {caller.id}"
        for (table,) in await rows(self.parlour, waiting):
            if self.dice.random() < 0.5:
                await self.parlour.move(table, self.dice.choice)
            else:
                await self.parlour.finish(table, seed=self.dice.random())
                self.attempts_finished += 1
        for attempt in await rows(self.parlour, "SELECT daily_id, user_id, table_id FROM attempts"):
            assert self.attempts.setdefault(attempt[:2], attempt[2]) == attempt[2], "A second attempt"

    async def skip(self):
        table = await self.parlour.store.read(seasons.table, BOSS, None)
        await self.parlour.do(repeating.skip, BOSS, table.series.id, int(table.next_at or 0))

    async def correct(self, table, winner):
        await self.parlour.do(
            disputes.correct, BOSS, (await self.parlour.table(table)).tournament_id, table, [winner.id]
        )

    async def check(self):
        read = self.parlour.store.read
        cups = [await read(board.by_id, number) for (number,) in await rows(self.parlour, "SELECT id FROM tournaments")]
        sheets = Counter(cup.tournament.series_id for cup in cups if cup.tournament.status == "sign-up")
        waking = {number for (number,) in await rows(self.parlour, "SELECT subject FROM timers WHERE kind = 'series'")}
        for number, stopped_at in await rows(self.parlour, "SELECT id, stopped_at FROM series"):
            assert sheets[number] <= 1
            assert stopped_at or sheets[number] or number in waking, f"Nothing will wake series {number}"
        for cup in (cup for cup in cups if cup.tournament.status == "finished" and cup.medallists):
            counted = await rows(
                self.parlour, f"SELECT name FROM finishes WHERE tournament_id = {cup.tournament.id} ORDER BY place"
            )
            assert counted == [(cup.tournament.entrants[player].name,) for player in cup.placed]
        stopped = "series_id IN (SELECT id FROM series WHERE stopped_at) OR user_id IN (SELECT user_id FROM bans)"
        assert await rows(self.parlour, f"SELECT * FROM regulars WHERE {stopped}") == []
        for cup in cups:
            user_ids = [one.user_id for one in cup.tournament.entrants if one.user_id]
            assert len(user_ids) == len(set(user_ids)), "Someone is entered twice"
        asked = Counter(sent.key for sent in self.parlour.sent if "Play again?" in sent.text)
        assert set(asked.values()) <= {1}, "Someone was asked twice"
        champions = await rows(
            self.parlour, "SELECT subject, user_id FROM trophies WHERE kind = 'season' ORDER BY subject"
        )
        assert champions == [
            (number, (await read(seasons.by_id, number)).rows[0].user_id)
            for (number,) in await rows(self.parlour, "SELECT id FROM seasons WHERE ended_at ORDER BY id")
        ]


@pytest.mark.parametrize("seed", range(depth(1, in_full=4)))
async def test_series_and_daily_deals_in_any_order(tmp_path, seed, one_deal_for_every_day):
    async with open_parlour(tmp_path / "test.db", beat=12 * HOUR) as parlour:
        community = Community(parlour, Random(seed))
        for _ in range(60):
            await community.act()
            await community.check()
        assert community.attempts_finished
        assert await rows(parlour, "SELECT 1 FROM trophies WHERE kind = 'season'")
        assert await parlour.flaws() == []
        for sent in parlour.sent:
            assert_fits(sent.letter.screen)
        ((last_date,),) = await rows(parlour, "SELECT max(json_extract(facts, '$.terms.starts_at')) FROM tournaments")
        await parlour.wait(max(last_date - parlour.now, 0) + 130 * DAY)  # Then come three dates that nobody enters.
        left = (
            "tables WHERE ended_at IS NULL",
            "series WHERE stopped_at IS NULL",
            "dailies",
            "regulars",
            "replies",
            "timers WHERE kind != 'chores'",
        )
        assert await with_rows(parlour, *left) == []
