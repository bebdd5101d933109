"""The ready-made set-ups end in a final."""

from random import Random

import pytest

from bot.services.lobbies import departures
from bot.services.tournaments import lookup, organising, rulings, schedule
from bot.services.tournaments.options import SetUp, TournamentOptions
from engine.clock import DAY, MINUTE
from engine.games import GAMES
from engine.tournament import ties
from engine.tournament.standings import Standing
from tests.cups import cup_options, deal_the_final, deliveries_held, now, play_all, sign_up, started
from tests.parlour import BOSS, START, person
from tests.simulated_cups import how_it_was_won, simulate, unbeaten_met

LONGEST = {SetUp.EVENING: 135 * MINUTE, SetUp.WEEK: 7 * DAY}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("setup", SetUp)
async def test_a_set_up_has_one_final_table_and_fits_its_time_whatever_the_field(parlour, game, setup):
    await parlour.do(organising.create, BOSS, cup_options(game=game, setup=setup))
    for size in (None, *GAMES[game].seats):
        await parlour.do(organising.edit, BOSS, 1, cup_options(game=game, format="swiss"))
        cup, _ = await parlour.do(organising.edit, BOSS, 1, TournamentOptions(setup=setup, table_size=size))
        for field in (*range(4, 70), 512):
            forecast = schedule.forecast(cup, field, START)
            assert (forecast.league_rounds, forecast.rounds) == ((3, 4) if setup is SetUp.EVENING else (2, 3))
            assert forecast.finish <= START + LONGEST[setup]
            assert not forecast.is_tight


@pytest.mark.parametrize(("game", "setup", "field"), [("mascotas", SetUp.EVENING, 4), ("diggity-dogs", SetUp.WEEK, 9)])
async def test_the_champion_wins_the_final(parlour, game, setup, field):
    async with deliveries_held(parlour):
        await parlour.do(organising.create, BOSS, cup_options(game=game, setup=setup))
        await sign_up(parlour, [person(number) for number in range(1, field + 1)])
        await parlour.do(rulings.start, BOSS, None)
        board = await play_all(parlour)
    (final,) = board.in_round(board.tournament.league_rounds + 1)
    assert board.tournament.status == "finished"
    assert set(final.players) == {row.player for row in board.league[:4]}
    assert board.medallists[0] in final.results[-1].winners


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"format": "swiss"}, ("swiss", 3, None, 45)),
        ({"format": "knockout"}, ("knockout", None, None, 45)),
        ({"format": "round-robin", "table_size": 2}, ("round-robin", None, None, 45)),
        ({"top_cut": 8, "table_size": 2}, ("swiss-cut", 3, 8, 33)),
        ({"rounds": 5, "round_time": 20 * MINUTE}, ("swiss-cut", 5, None, 20)),
        ({"let_finish": True}, ("swiss-cut", 3, None, 0)),
        ({"end": START + 60 * MINUTE}, ("swiss-cut", 3, None, 33)),
    ],
)
async def test_what_the_organiser_gives_wins_and_is_not_refused(parlour, given, expected):
    cup, _ = await parlour.do(organising.create, BOSS, cup_options(setup=SetUp.EVENING, **given))
    assert (cup.terms.format, cup.terms.rounds, cup.terms.top_cut, (cup.terms.round_time or 0) / MINUTE) == expected


@pytest.mark.parametrize("format_", ["knockout", "round-robin"])
async def test_a_set_up_keeps_a_format_chosen_earlier_and_gives_way_to_one_chosen_later(parlour, format_):
    await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas", setup="week", table_size=2)
    await parlour.slash(BOSS, "tournament edit", format=format_)
    await parlour.slash(BOSS, "tournament edit", setup="evening")
    cup = (await now(parlour)).tournament
    assert (cup.terms.format, cup.terms.top_cut, cup.pace) == (format_, None, "live")


async def test_a_series_that_has_an_evenings_terms_but_no_set_up_is_given_no_final(parlour):
    terms = {"name": "Cup", "game": "mascotas", "rules": "quick", "pace": "live", "rounds": 3, "round_time": "45m"}
    await parlour.slash(BOSS, "tournament create", start="in 2 hours", repeat="weekly", **terms)
    async with deliveries_held(parlour):
        await sign_up(parlour, [person(number) for number in range(1, 5)])
        await parlour.do(rulings.start, BOSS, None)
        held = (await play_all(parlour)).tournament
    following = await parlour.store.read(lookup.load, 2)
    assert (held.status, held.round) == ("finished", 3)
    assert (following.terms.format, following.terms.rounds, following.terms.round_time) == ("swiss", 3, 45 * MINUTE)


async def test_however_often_wins_are_shared_no_title_goes_on_opponents_and_the_unbeaten_meet(parlour):
    model, _ = await parlour.do(organising.create, BOSS, cup_options(setup=SetUp.EVENING))
    dice = Random(0)

    def winners_among(players):
        return tuple(dice.sample(players, dice.choice((1, 2, 2))))

    cups = [simulate(model, field, winners_among, dice) for field in (8, 9, 24, 28) for _ in range(12)]
    assert set(map(how_it_was_won, cups)) == {"the final", "the play-off", "Swiss points", "wins or starting order"}
    assert {met for cup in cups for met in unbeaten_met(cup)} == {True}


def test_a_tie_after_the_play_off_goes_by_points_then_wins_then_the_starting_order():
    rows = [Standing(player, *row, 3, 0) for player, row in enumerate([(8, 0, 1), (4, 3, 1), (4, 1, 1), (4, 2, 0)])]
    order = [3, 2, 1, 0]
    assert [ties.goes_on(level, rows, order) for level in ({0, 1}, {1, 3}, {1, 2})] == [0, 1, 2]


async def test_a_drawn_final_gets_one_play_off_and_then_goes_by_swiss_points(parlour):
    await started(parlour, 4, setup=SetUp.EVENING, rounds=1)
    last = (await now(parlour)).tournament.starting_order[-1]
    await parlour.finish(1, winner=person(last + 1))
    await deal_the_final(parlour)
    for table in (2, 3):
        await parlour.do(departures.end, BOSS, table)
    board = await now(parlour)
    assert [result.is_playoff for result in board.pairings[-1].results] == [False, True]
    assert board.medallists[0] == last
