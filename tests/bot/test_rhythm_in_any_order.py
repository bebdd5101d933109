"""A series and the daily deal, with everyone doing things in any order."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from bot.runtime.refusal import RefusalError
from bot.services.community import servers
from bot.services.lobbies import departures
from bot.services.moderation import moderating
from bot.services.privacy import forgetting
from bot.services.tournaments import board, disputes, entry, repeating, rulings, seasons
from bot.services.tournaments.options import SetUp, TournamentOptions
from db import series, tables, tournaments
from engine.clock import DAY, HOUR, MINUTE
from engine.games import GAMES
from engine.tournament.seasons import Repeat
from tests.cups import cup_options
from tests.limits import assert_fits
from tests.parlour import BOSS, GUILD, open_parlour, person
from tests.stored import sql


class Community:
    def __init__(self, parlour, dice):
        self.parlour, self.dice = parlour, dice
        self.people = [person(number) for number in range(1, 7)]
        self.attempts = {}

    def rows(self, query):
        return sql(self.parlour.store.path, query)

    async def act(self):
        parlour, dice, do = self.parlour, self.dice, self.parlour.do
        caller = dice.choice(self.people)
        table = dice.choice([0, *(one for (one,) in self.rows("SELECT id FROM tables ORDER BY id DESC LIMIT 4"))])
        edit = dice.choice([{"season_cups": 2}, {"repeat": dice.choice([*Repeat])}, {"start": parlour.now + DAY}])
        weights, actions = zip(
            (8, self.hold_a_cup),
            (5, lambda: self.try_the_deal(caller)),
            (4, lambda: parlour.wait(dice.choice([MINUTE, 5 * HOUR, 2 * DAY]))),
            (1, lambda: parlour.outage(dice.choice([HOUR, 9 * DAY]))),
            (1, self.skip),
            (0.4, lambda: do(repeating.stop, BOSS, 0)),
            (0.5, lambda: do(rulings.cancel, BOSS, None)),
            (2, lambda: do(repeating.edit, BOSS, None, TournamentOptions(**edit), whole_series=dice.random() < 0.5)),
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

    async def hold_a_cup(self):
        parlour = self.parlour
        if not await parlour.store.read(lambda tx: series.running(tx.db, GUILD)):
            options = cup_options(
                start=parlour.now + HOUR,
                setup=SetUp.EVENING,
                rounds=1,
                check_in=False,
                repeat=Repeat.WEEKLY,
                season_cups=3,
            )
            await parlour.do(repeating.create, BOSS, options)
        for cup in await parlour.store.read(lambda tx: tournaments.open_in(tx.db, GUILD)):
            for caller in self.dice.sample(self.people, 5):
                with suppress(RefusalError):
                    await parlour.do(entry.sign_up, caller, cup.id)
            await parlour.do(rulings.start, BOSS, cup.id)
            for table in await parlour.store.read(lambda tx: tables.open_in(tx.db, GUILD)):
                await parlour.do(departures.end, BOSS, table.id)

    async def try_the_deal(self, caller):
        await self.parlour.slash(caller, "daily", game=self.dice.choice([*GAMES]))
        for (table,) in self.rows(f"SELECT id FROM tables WHERE guild_id IS NULL AND waiting_for = {caller.id}"):
            if self.dice.random() < 0.5:
                await self.parlour.move(table, self.dice.choice)
            else:
                await self.parlour.finish(table, seed=self.dice.random())
        for attempt in self.rows("SELECT daily_id, user_id, table_id FROM attempts"):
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
        cups = [await read(board.by_id, number) for (number,) in self.rows("SELECT id FROM tournaments")]
        sheets = Counter(cup.tournament.series_id for cup in cups if cup.tournament.status == "sign-up")
        waking = {number for (number,) in self.rows("SELECT subject FROM timers WHERE kind = 'series'")}
        for number, stopped_at in self.rows("SELECT id, stopped_at FROM series"):
            assert sheets[number] <= 1
            assert stopped_at or sheets[number] or number in waking, f"Nothing will wake series {number}"
        for cup in (cup for cup in cups if cup.tournament.status == "finished" and cup.medallists):
            counted = self.rows(f"SELECT name FROM finishes WHERE tournament_id = {cup.tournament.id} ORDER BY place")
            assert counted == [(cup.tournament.entrants[player].name,) for player in cup.placed]
        champions = self.rows("SELECT subject, user_id FROM trophies WHERE kind = 'season' ORDER BY subject")
        assert champions == [
            (number, (await read(seasons.by_id, number)).rows[0].user_id)
            for (number,) in self.rows("SELECT id FROM seasons WHERE ended_at ORDER BY id")
        ]


@pytest.mark.parametrize("seed", range(4))
async def test_series_and_daily_deals_in_any_order(tmp_path, seed, small_budget):
    async with open_parlour(tmp_path / "test.db", beat=12 * HOUR) as parlour:
        community = Community(parlour, Random(seed))
        for _ in range(60):
            await community.act()
            await community.check()
        assert community.attempts
        assert community.rows("SELECT 1 FROM trophies WHERE kind = 'season'")
        assert await parlour.flaws() == []
        for sent in parlour.sent:
            assert_fits(sent.letter.screen)
        ((last_date,),) = community.rows("SELECT max(json_extract(facts, '$.terms.starts_at')) FROM tournaments")
        await parlour.wait(max(last_date - parlour.now, 0) + 130 * DAY)  # Then come three dates that nobody enters.
        left = (
            "tables WHERE ended_at IS NULL",
            "series WHERE stopped_at IS NULL",
            "dailies",
            "timers WHERE kind != 'chores'",
        )
        assert [name for name in left if community.rows(f"SELECT 1 FROM {name}")] == []
