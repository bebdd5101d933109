"""Ratings that a player would believe."""

from itertools import permutations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.tournament.ratings import FORFEITED, LOST, WON, Rating, Showing, rated
from tests.ladders import Club, agreement, play

RATINGS = st.builds(Rating, mu=st.floats(0, 60), sigma=st.floats(1, 8.4), figure=st.floats(600, 1600))
SHOWINGS = st.builds(
    Showing,
    place=st.sampled_from([WON, LOST, LOST, FORFEITED, None]),
    points=st.integers(0, 3),
    weight=st.sampled_from([0, 0.25, 1, 1]),
)
TABLES = st.lists(st.tuples(RATINGS, SHOWINGS), min_size=2, max_size=8)


def changes(before, showings):
    return [new.figure - old.figure for old, new in zip(before, rated(before, showings), strict=True)]


def one_winner(seats):
    return [Showing(WON), *[Showing(LOST)] * (seats - 1)]


def test_skills_and_counts_follow_the_places():
    won, shared, lost, left = rated([Rating()] * 4, [Showing(place) for place in (WON, WON, LOST, FORFEITED)])
    assert won == shared
    assert won.mu > lost.mu > left.mu
    assert won.figure > 1000 > lost.figure > left.figure
    assert won.wins == 1
    assert lost.wins == 0
    assert lost.games == 1
    assert lost.is_provisional


@given(TABLES)
def test_a_win_never_lowers_a_rating_and_neither_last_place_nor_a_forfeit_raises_one(table):
    before, showings = zip(*table, strict=True)
    fewest = min((one.points for one in showings if one.place == LOST), default=0)
    for showing, change in zip(showings, changes(before, showings), strict=True):
        if showing.place == WON:
            assert change >= 0
        elif showing.place == FORFEITED or showing.points == fewest:
            assert change <= 0


@given(TABLES)
def test_no_loss_raises_a_rating_in_a_game_without_a_score(table):
    before, showings = [rating for rating, _ in table], [showing._replace(points=0) for _, showing in table]
    for showing, change in zip(showings, changes(before, showings), strict=True):
        assert showing.place == WON or change <= 0


def test_five_newcomers_who_lose_pay_for_the_one_who_wins():
    won, *lost = changes([Rating()] * 6, one_winner(6))
    assert max(lost) < 0
    assert won == pytest.approx(-sum(lost))


def test_losing_together_to_a_computer_changes_nothing():
    assert changes([Rating(figure=900), Rating(figure=1200)], [Showing(LOST)] * 2) == [0, 0]


def test_those_who_lose_are_placed_by_their_points():
    showings = [Showing(WON, 3), Showing(LOST, 2), Showing(LOST, 1), Showing(LOST, 1)]
    first, second, third, fourth = changes([Rating()] * 4, showings)
    assert first > second > 0 > third == fourth


def test_twelve_losses_rank_below_a_won_duel_and_a_lucky_newcomer_below_a_good_regular():
    loser = regular = Rating()
    for _ in range(12):
        loser = rated([Rating(), loser, *[Rating()] * 4], one_winner(6))[1]
    for place in [WON, WON, LOST] * 5:
        regular = rated([regular, Rating()], [Showing(place), Showing(LOST if place == WON else WON)])[0]
    duellist, lucky = (rated([Rating()] * seats, one_winner(seats))[0] for seats in (2, 8))
    assert loser.score < 1000 < duellist.score < lucky.score < regular.score


@pytest.mark.parametrize("keeps_score", [False, True])
def test_it_orders_known_strengths_better_than_the_cautious_estimate(keeps_score):
    seasons = [play(Club(1.0, 150, keeps_score, is_uneven=True), seed) for seed in range(4)]
    shown = fmean(agreement([one.score for one in season.ratings], season.strengths) for season in seasons)
    assert shown > fmean(agreement(season.cautious, season.strengths) for season in seasons)


@pytest.mark.parametrize("keeps_score", [False, True])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_among_equals_a_game_earns_nothing_on_average_however_new_anyone_is(seats, keeps_score):
    before = [Rating(sigma=sigma) for sigma in (8.3, 5, 2, 7)[:seats]]
    showings = one_winner(seats)
    if keeps_score:
        showings = [showing._replace(points=seats - index) for index, showing in enumerate(showings)]
    every_result = [changes(before, result) for result in permutations(showings)]
    for own_changes in zip(*every_result, strict=True):
        assert fmean(own_changes) == pytest.approx(0, abs=1e-9)
