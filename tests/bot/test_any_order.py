"""People do things in any order. Nothing may throw, no table may be left waiting for nothing, and all must end."""

from contextlib import suppress
from random import Random

import pytest

from bot.runtime.refusal import RefusalError
from bot.screens.review import review_screen
from bot.screens.words import words_in
from bot.services.community import preferences, servers
from bot.services.lobbies import (
    blocking,
    dealing,
    departures,
    hosting,
    invitations,
    notify_me,
    play,
    rematches,
    retries,
    seating,
    vacancies,
)
from bot.services.lobbies.invitations import Invitee
from bot.services.lobbies.lobby import Lobby
from bot.services.lobbies.options import TableOptions
from bot.services.moderation import moderating
from bot.services.privacy import forgetting
from bot.services.tables import absence, moves, plans, reactions, reviews
from bot.services.tables.plans import Shown
from bot.services.tournaments import disputes, entry, organising, rulings
from db import tables, timers, tournaments
from db.reactions import ReactionKind
from engine.clock import DAY, HOUR, MINUTE, Pace
from engine.games import GAMES
from engine.tournament.formats import Format
from tests.bot.queries import rows, stored_ratings, with_rows
from tests.cups import cup_options
from tests.depth import depth
from tests.ledger import Ledger
from tests.limits import assert_fits
from tests.parlour import ANA, BEN, BOSS, CY, DEE, GUILD, open_parlour, person

PEOPLE = (ANA, BEN, CY, DEE)


async def act(parlour, table, dice):
    caller = dice.choice(PEOPLE)
    number, move, shown = 0, None, None
    with suppress(RefusalError):
        scene = await parlour.hand(caller, table)
        number, move = scene.table.moves, dice.choice(scene.game.moves(scene.view) or [None])
        shown = Shown(scene.game.effect(scene.view, move), dice.randrange(3)) if move else None
    minute = dice.randrange(1440)
    weights, actions = zip(
        (30 if move else 0, lambda: parlour.do(moves.play, caller, table, number, move)),
        (20, lambda: parlour.do(plans.change, caller, table, dice.randrange(99), dice.choice([move, move, None]))),
        (8 if move else 0, lambda: parlour.do(plans.change, caller, table, scene.plan.revision, move, shown)),
        (2, lambda: parlour.do(plans.unfold, caller, table)),
        (2, lambda: parlour.do(reactions.unfold, caller, table)),
        (5, lambda: parlour.do(reactions.send, caller, table, dice.choice(list(ReactionKind)))),
        (12, lambda: parlour.wait(dice.choice([MINUTE, HOUR, 5 * HOUR, 11 * HOUR]))),
        (1, lambda: parlour.outage(HOUR)),
        (6, lambda: parlour.do(absence.come_back, caller, table)),
        (3, lambda: parlour.do(absence.nudge, caller, table)),
        (4, lambda: parlour.do(absence.vote_to_cover, caller, table, dice.randrange(4))),
        (3, lambda: parlour.do(vacancies.take_seat, caller, table)),
        (3, lambda: parlour.do(preferences.change, caller, away_days=dice.randrange(3))),
        (3, lambda: parlour.do(preferences.change, caller, zone="UTC", quiet_hours=(minute, (minute + 480) % 1440))),
        (1, lambda: parlour.do(departures.leave, caller, table)),
        (1, lambda: parlour.do(departures.end, caller, table)),
        (0.5, lambda: parlour.do(forgetting.forget, caller)),
        (0.5, lambda: parlour.do(rematches.rematch, caller, table)),
        strict=True,
    )
    with suppress(RefusalError):
        await dice.choices(actions, weights)[0]()


@pytest.mark.parametrize("seed", range(depth(1, in_full=8)))
async def test_any_order_of_actions(parlour, seed):
    dice = Random(seed)
    game = dice.choice([name for name in GAMES if 4 in GAMES[name].seats])
    table = await parlour.start(ANA, BEN, CY, game=game, computers=1, level=dice.choice(["easy", "hard"]))
    for _ in range(150):
        await act(parlour, table, dice)
        now = await parlour.table(table)
        pending = {timer.subject for timer in await parlour.store.read(lambda tx: timers.earliest(tx.db, 99))}
        assert now.ended_at or table in pending
        assert now.waiting_for in (None, *now.people)
        assert all(0 <= player.reserve_used <= now.reserve for player in now.players)
    await parlour.wait(30 * DAY)
    assert {one.status for one in await parlour.summaries()} <= {"finished", "cancelled"}
    assert await parlour.flaws() == []
    for sent in parlour.sent:
        assert_fits(sent.letter.screen)
    await check_reviews(parlour, table)


async def check_reviews(parlour, table):
    """However its seats changed hands, no move is in two people's reviews, and none that a person did not choose."""
    chosen = {entry.number - 1 for entry in await parlour.log(table) if entry.made_by == "person"}
    for caller in PEOPLE:
        with suppress(RefusalError):
            case = (await parlour.store.read(reviews.request, caller, table)).case
            assert case.own <= chosen
            chosen -= case.own
            unjudged = case._replace(own=frozenset()).review()
            shown = await parlour.store.read(reviews.to_show, caller, table, unjudged)
            assert_fits(review_screen(words_in("en"), shown, 0))


@pytest.mark.parametrize("game", [name for name in GAMES if GAMES[name].from_box(()).coach()])
async def test_any_order_of_actions_in_second_tries(parlour, game):
    """Whenever one ends, another starts from some move in it."""
    dice, table = Random(game), await parlour.start(ANA, BEN, game=game, computers=1, level="hard")
    for _ in range(4):
        if not (await parlour.table(table)).ended_at:
            await parlour.finish(table)
        for caller in (ANA, BEN):
            with suppress(RefusalError):
                own = (await parlour.store.read(reviews.require_reviewable, caller, table)).own
                number = dice.choice([*own] or [0])
                position = await parlour.store.read(retries.position, caller, table, number)
                table = await parlour.do(retries.sit_down, caller, table, number, position)
        for _ in range(20):
            await act(parlour, table, dice)
    await parlour.wait(30 * DAY)
    summaries = await parlour.summaries()
    assert len(summaries) > 2
    assert {one.status for one in summaries} <= {"finished", "cancelled"}
    assert await parlour.flaws() == []


class Club:
    """Five people open, find, run and spoil lobbies, while a moderator steps in and members come and go."""

    def __init__(self, parlour, dice):
        self.parlour, self.dice = parlour, dice
        self.people = [person(number) for number in range(1, 6)]
        self.elsewhere = parlour.discord.add_guild()

    async def tables(self):
        return await self.parlour.store.read(lambda tx: tables.open_in(tx.db, GUILD))

    async def act(self):
        parlour, dice, do = self.parlour, self.dice, self.parlour.do
        caller, other = dice.sample(self.people, 2)
        table = dice.choice(
            [one for one in await self.tables() if one.status == "lobby" or dice.random() < 0.2] or [None]
        )
        number, host = (table.id, person(table.host_id or 1)) if table else (1, caller)
        wish = TableOptions(
            dice.choice([*GAMES]),
            pace=dice.choice([None, Pace.LIVE]),
            players=dice.choice([None, 2, 3, 3]),
            opponent=dice.choice([None, None, Invitee(other.id)]),
        )
        weights, actions = zip(
            (10, lambda: do(play.by_command, caller, wish)),
            (6, lambda: do(seating.join, caller, number)),
            (2, lambda: do(departures.leave, caller, number)),
            (3, lambda: do(dealing.start, dice.choice([host, caller]), number)),
            (2, lambda: do(dealing.fill, caller, number)),
            (3, lambda: do(dealing.answer_roll_call, caller, number)),
            (3, lambda: do(invitations.invite, host, number, [Invitee(caller.id), Invitee(other.id)])),
            (4, lambda: do(dice.choice([invitations.accept, invitations.decline]), caller, number)),
            (2, lambda: do(dice.choice([hosting.set_private, hosting.set_rated]), host, number, dice.randrange(2))),
            (1, lambda: do(hosting.set_pace, host, number, dice.choice(list(Pace)))),
            (1, lambda: do(hosting.remove, host, number, other.id)),
            (1, lambda: do(hosting.set_computers, host, number, dice.randrange(3))),
            (1, lambda: do(dice.choice([hosting.cancel, hosting.fit_into_a_day]), host, number)),
            (3, lambda: do(dice.choice([blocking.block, blocking.unblock, blocking.unblock]), caller, other.id)),
            (2, lambda: do(notify_me.choose, caller, [(wish.game, "day")])),
            (3, lambda: do(dice.choice([moderating.ban, *[moderating.unban] * 3]), BOSS, caller.id)),
            (1, lambda: do(moderating.unseat, BOSS, caller.id, number)),
            (1, lambda: do(moderating.void, BOSS, dice.randrange(1, number + 1))),
            (1, lambda: do(moderating.reset, BOSS, caller.id, None)),
            (1, lambda: do(rematches.rematch, caller, dice.randrange(1, number + 1))),
            (1, lambda: do(vacancies.take_seat, caller, number)),
            (1, lambda: do(forgetting.forget, caller)),
            (3, lambda: self.come_or_go(caller)),
            (6, lambda: parlour.wait(dice.choice([1, MINUTE, 6 * MINUTE, HOUR]))),
            (0.5, lambda: parlour.outage(HOUR)),
            strict=True,
        )
        with suppress(RefusalError):
            await dice.choices(actions, weights)[0]()

    async def come_or_go(self, caller):
        self.parlour.user(caller).guilds = self.dice.choice([None, None, [self.elsewhere]])
        await self.parlour.bot.roster.check(GUILD, [caller.id])
        await self.parlour.wait(0)

    async def check(self):
        banned = {one for (one,) in await rows(self.parlour, "SELECT user_id FROM bans")}
        left = {one for (one,) in await rows(self.parlour, "SELECT user_id FROM leavers")}
        blocks = await rows(self.parlour, "SELECT * FROM blocks")
        for table in await self.tables():
            assert len(set(table.people)) == len(table.people)
            assert not banned & set(table.people)
            assert len(table.players) <= (table.seats or GAMES[table.game].seats[-1])
            if table.status == "lobby":
                lobby = Lobby.of(table)
                assert not banned & set(lobby.invited)
                assert table.host_id in table.people
                assert not left & set(lobby.company)
                assert not [pair for pair in blocks if set(pair) <= set(lobby.company)]
                assert table.lobby.roll_call or len(table.players) != table.seats


@pytest.mark.parametrize("seed", range(depth(1, in_full=6)))
async def test_lobbies_and_moderation_in_any_order(tmp_path, seed):
    async with open_parlour(tmp_path / "test.db", beat=DAY / 2, keep_days=1) as parlour:
        club = Club(parlour, Random(seed))
        await parlour.do(servers.change, BOSS, log_channel=parlour.channel.id)
        parlour.user(club.people[0]).dms_open = False
        for _ in range(200):
            await club.act()
            await club.check()
        assert await parlour.flaws() == []
        for sent in parlour.sent:
            assert_fits(sent.letter.screen)
        await parlour.wait(125 * DAY)
        left = (
            "tables",
            "mentions",
            "notify_me_choices",
            "mod_acts",
            "timers WHERE kind != 'chores'",
            "outbox WHERE due",
        )
        assert await with_rows(parlour, *left) == []


class Season:
    """Six people in one tournament after another, with casual games between, while old games are deleted."""

    def __init__(self, parlour, dice):
        self.parlour, self.dice, self.ledger = parlour, dice, Ledger(parlour)
        self.people = [person(number) for number in range(1, 7)]

    async def act(self):
        parlour, dice, caller = self.parlour, self.dice, self.dice.choice(self.people)
        known = await parlour.summaries()
        running = [one.id for one in known if one.waiting_for] or [0]
        table, any_table = dice.choice(running), dice.choice([one.id for one in known] or [0])
        weights, actions = zip(
            (6, self.open_a_cup),
            (8 if table else 0, lambda: self.play(table)),
            (2, lambda: parlour.start(*dice.sample(self.people, 2), rules="quick")),
            (8, lambda: parlour.wait(dice.choice([MINUTE, HOUR, 12 * HOUR]))),
            (0.5, lambda: parlour.outage(HOUR)),
            (2, lambda: parlour.do(entry.sign_up, caller, self.cup)),
            (1, lambda: parlour.do(entry.withdraw, caller, self.cup)),
            (1, lambda: parlour.do(departures.leave, caller, table)),
            (2, lambda: parlour.do(departures.end, dice.choice([BOSS, caller]), table)),
            (3, lambda: parlour.do(rulings.start, BOSS, self.cup)),
            (1, lambda: parlour.do(rulings.set_paused, BOSS, self.cup, paused=True)),
            (4, lambda: parlour.do(rulings.set_paused, BOSS, self.cup, paused=False)),
            (1, lambda: parlour.do(rulings.extend, BOSS, self.cup, HOUR)),
            (0.5, lambda: parlour.do(rulings.remove, BOSS, self.cup, caller.id)),
            (0.3, lambda: parlour.do(rulings.cancel, BOSS, self.cup)),
            (6, lambda: self.correct(any_table, dice.choice([[], [caller.id]]))),
            (3, lambda: self.replay(any_table)),
            strict=True,
        )
        with suppress(RefusalError):
            await dice.choices(actions, weights)[0]()
        await self.ledger.catch_up()

    async def open_a_cup(self):
        parlour, dice = self.parlour, self.dice
        if not await parlour.store.read(lambda tx: tournaments.open_ids(tx.db, GUILD)):
            format_, manual = dice.choice([*Format]), dice.random() < 0.3
            size = 2 if format_ is Format.ROUND_ROBIN else dice.choice([2, 3, 4])
            games = dice.choice([1, 1, 2])
            options = cup_options(format=format_, table_size=size, games_per_round=games, manual=manual, rules="quick")
            self.cup = (await parlour.do(organising.create, BOSS, options))[0].id
            for caller in dice.sample(self.people, dice.randint(4, 6)):
                await parlour.do(entry.sign_up, caller, self.cup)
            await parlour.do(rulings.start, BOSS, self.cup)

    async def play(self, table):
        """A few moves, or to the end."""
        for _ in range(self.dice.choice([2, 7])):
            if (await self.parlour.table(table)).waiting_for:
                await self.parlour.move(table, self.dice.choice)
        if self.dice.random() < 0.5 and (await self.parlour.table(table)).waiting_for:
            await self.parlour.finish(table, seed=self.dice.randrange(1000))
        await self.parlour.wait(1)

    async def correct(self, table, winners):
        await self.parlour.do(disputes.correct, BOSS, self.cup, table, winners)
        self.ledger.correct(table, winners)

    async def replay(self, table):
        await self.parlour.do(disputes.replay, BOSS, self.cup, table)
        self.ledger.void(table)

    async def check_ratings(self):
        assert await stored_ratings(self.parlour) == self.ledger.ratings()


@pytest.mark.parametrize("seed", range(depth(1, in_full=6)))
async def test_tournaments_rulings_and_retention_in_any_order(tmp_path, seed):
    async with open_parlour(tmp_path / "test.db", beat=DAY / 2, keep_days=1) as parlour:
        season = Season(parlour, Random(seed))
        await season.open_a_cup()
        for _ in range(100):
            await season.act()
            await season.check_ratings()
        assert await parlour.flaws() == []
        assert season.ledger.ratings()
        for _ in range(60):  # Left alone, but for the organiser's word, everything ends and is then deleted.
            with suppress(RefusalError):
                await parlour.do(rulings.set_paused, BOSS, season.cup, paused=False)
            with suppress(RefusalError):
                await parlour.do(rulings.start, BOSS, season.cup)
            await parlour.wait(20 * HOUR)
            await season.ledger.catch_up()
        await season.check_ratings()
        assert await with_rows(parlour, "tables", "tournaments", "pairings", "bulletins", "outbox", "people") == []
