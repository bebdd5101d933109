from fractions import Fraction
from itertools import combinations, pairwise, permutations
from math import ceil
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.tournament import formats
from engine.tournament.results import Meeting, Result, byes, unbeaten
from engine.tournament.standings import standings
from tests.depth import depth
from tests.swiss_rounds import leaders, rematches, rematches_beside, swiss_round


@given(field=st.integers(4, 40), size=st.integers(2, 8), dice=st.randoms(use_true_random=False))
def test_with_drops_and_late_entries_everyone_is_seated_once_the_unbeaten_meet_and_byes_go_round(field, size, dice):
    players, active, meetings = list(range(field)), set(range(field)), []
    for _ in range(3 if size > 2 else 8):
        new = swiss_round(players, size, meetings, Random(dice.getrandbits(16)), active)
        sizes, had = [len(meeting.players) for meeting in new], byes(meetings)
        assert sorted(player for meeting in new for player in meeting.players) == sorted(active)
        assert max(sizes) <= size
        leading = leaders(active, size, meetings)
        assert any(leading <= set(meeting.players) for meeting in new)
        tables = ceil(len(active) / size)
        assert len(sizes) == tables
        if len(leading) > ceil(len(active) / tables):  # No table of an even seating would hold them.
            assert leading in [set(meeting.players) for meeting in new]
            sizes.remove(len(leading))
        assert max(sizes) - min(sizes) <= 1
        assert sizes.count(1) == (len(active) % 2 if size == 2 else 0)
        others = active - leading
        veterans = others & {player for one in meetings if not one.is_bye for player in one.players} or others
        for player in byes(new):
            assert player in veterans
            assert had[player] == min(had[veteran] for veteran in veterans)
        meetings += new
        if dice.random() < 0.4 and len(active) > 2:
            active.remove(dice.choice(sorted(active)))
        if dice.random() < 0.3:
            active.add(len(players))
            players.append(len(players))


@pytest.mark.parametrize(("field", "size"), [(4, 2), (6, 2), (6, 3), (7, 3), (7, 4), (5, 4)])
def test_a_small_field_has_no_more_rematches_than_brute_force(field, size):
    meetings, dice = [], Random(field)
    ends = [sum(formats.table_sizes(field, size)[:n]) for n in range(len(formats.table_sizes(field, size)) + 1)]
    every = {frozenset(frozenset(order[a:b]) for a, b in pairwise(ends)) for order in permutations(range(field))}
    for _ in range(5):
        new = swiss_round(range(field), size, meetings, dice)
        leading = leaders(range(field), size, meetings)
        allowed = [tables for tables in every if any(leading <= table for table in tables)]
        assert rematches([m.players for m in new], meetings) == min(rematches(tables, meetings) for tables in allowed)
        meetings += new


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize("field", [32, 33, 50])
def test_five_rounds_need_no_rematch_from_thirty_two_players_except_among_the_unbeaten(field, size):
    meetings, dice = [], Random(field)
    for _ in range(5):
        new = swiss_round(range(field), size, meetings, dice)
        leading = leaders(range(field), size, meetings)
        assert rematches_beside(leading, [meeting.players for meeting in new], meetings) == 0
        meetings += new


FIELDS = [(7, 2), (9, 3), (9, 4), (13, 8), (12, 4), (24, 4), (31, 4), (41, 2)]


@pytest.mark.parametrize(("field", "size"), depth(FIELDS[:4], in_full=FIELDS))
def test_the_unbeaten_share_a_table_whenever_they_fit_one(field, size):
    met = []
    for seed in range(6):
        meetings, dice = [], Random(seed)
        for rounds_after in reversed(range(formats.swiss_rounds(field, size) + 2)):
            new = swiss_round(range(field), size, meetings, dice, rounds_after=rounds_after)
            if leading := leaders(range(field), size, meetings):
                met.append(any(leading <= set(meeting.players) for meeting in new))
            meetings += new
    assert met
    assert all(met)


@pytest.mark.parametrize("field", [5, 7, 9, 13])
def test_a_second_bye_comes_only_when_all_but_the_last_two_unbeaten_have_had_one(field):
    for seed in range(10):
        meetings, dice = [], Random(seed)
        for rounds_after in reversed(range(field if field < 9 else 5)):
            new = swiss_round(range(field), 2, meetings, dice, rounds_after=rounds_after)
            (sits_out,) = byes(new)
            yet_to_have_one = set(range(field)) - set(byes(meetings))
            assert sits_out in yet_to_have_one or yet_to_have_one <= leaders(range(field), 2, meetings)
            meetings += new


def test_four_unbeaten_of_nine_get_a_table_of_four():
    games = [((0, 1, 2), (0, 1)), ((3, 4, 5), (3,)), ((6, 7, 8), (6,))]
    first = [Meeting(1, table, (Result(table, winners),)) for table, winners in games]
    tables = [set(meeting.players) for meeting in swiss_round(range(9), 4, first, Random(0))]
    assert tables[0] == {0, 1, 3, 6}
    assert sorted(map(len, tables)) == [2, 3, 4]


def test_a_draw_or_a_bye_is_no_defeat_and_dropping_out_is():
    games = [Result((0, 1), ()), Result((2, 3), (), forfeits=(2, 3)), Result((4, 5), (5,))]
    assert unbeaten([*(Meeting(1, game.seats, (game,)) for game in games), Meeting(1, (6,))]) == {0, 1, 5, 6}


def test_like_scores_sit_together():
    first = [
        Meeting(1, table, (Result(table, table[:1]),)) for table in (tuple(range(n, n + 4)) for n in range(0, 16, 4))
    ]
    assert swiss_round(range(16), 4, first, Random(0))[0].players == (0, 4, 8, 12)


@pytest.mark.parametrize("field", [4, 5, 16])
def test_in_a_round_robin_everyone_meets_everyone_once(field):
    tables = [t for n in range(formats.round_robin_rounds(field)) for t in formats.round_robin(range(field), n + 1)]
    assert sorted(tuple(sorted(t)) for t in tables if len(t) == 2) == list(combinations(range(field), 2))
    assert sorted(t[0] for t in tables if len(t) == 1) == list(range(field)) * (field % 2)


@pytest.mark.parametrize("size", range(2, 9))
def test_if_the_better_seed_always_wins_the_best_two_meet_in_the_final_and_byes_fall_only_in_round_one(size):
    for field in range(4, 65):
        left, rounds = list(range(field)), formats.bracket(field, size)
        for number, tables in enumerate(rounds):
            seated = [[left[slot] for slot in table] for table in tables]
            assert sorted(player for table in seated for player in table) == sorted(left)
            assert max(map(len, seated)) <= size
            assert min(map(len, seated)) >= (2 if number else 1)
            sitting_out = [table[0] for table in seated if len(table) == 1]
            assert sitting_out == list(range(len(sitting_out)))
            left = [min(table) for table in seated]
        assert {0, 1} <= set(seated[0])
        assert len(seated) == 1
        assert len(rounds) == formats.knockout_rounds(field, size)


@pytest.mark.parametrize(
    ("field", "size", "rounds"), [(5, 2, 4), (6, 2, 4), (6, 2, 5), (7, 2, 7), (8, 2, 7), (9, 3, 4)]
)
def test_looking_ahead_leaves_no_avoidable_rematch(field, size, rounds):
    for seed in range(40 if field < 7 else 5):
        meetings, dice = [], Random(seed)
        for number in range(1, rounds + 1):
            new = swiss_round(range(field), size, meetings, dice, rounds_after=rounds - number, has_leaders=False)
            assert rematches([meeting.players for meeting in new], meetings) == 0
            meetings += new
        assert max(byes(meetings).values(), default=0) <= 1


@pytest.mark.parametrize("size", [2, 3, 4])
def test_everyone_starts_once_before_anyone_starts_twice_and_sits_late_about_as_often(size):
    results = []
    for _ in range(2 * size):
        results.append(Result(tuple(formats.seat_order(range(size), results)), ()))
    assert sorted(result.seats[0] for result in results[:size]) == list(range(size))
    totals = [sum(result.seats.index(player) for result in results) for player in range(size)]
    assert max(totals) - min(totals) <= 2


def test_a_game_is_worth_one_point_a_head_however_it_ends():
    assert Result((0, 1, 2, 3), (0, 2)).points() == {0: 2, 2: 2}
    assert Result((0, 1, 2), ()).points() == {0: 1, 1: 1, 2: 1}
    assert Result((0, 1, 2), (0,), forfeits=(0,)).points() == {1: Fraction(3, 2), 2: Fraction(3, 2)}
    assert Result((0, 1), (0,), forfeits=(0, 1)).points() == {}


def test_the_standings_worked_out_in_the_docs():
    names = ["Ana", "Ben", "Cy", "Dee", "Eli"]
    games = [(1, (0, 1), (0,)), (1, (2, 3), (2,)), (2, (0, 4), (4,)), (2, (1, 2), (1, 2))]
    meetings = [Meeting(number, seats, (Result(seats, winners),)) for number, seats, winners in games]
    rows = standings(range(5), [*meetings, Meeting(1, (4,)), Meeting(2, (3,))], 1)
    table = "\n".join(
        f"| {n} | {names[r.player]} | {r.points} | {float(r.opposition):g} | {r.wins} |" for n, r in enumerate(rows, 1)
    )
    assert table in (Path(__file__).parents[2] / "docs" / "tournaments.md").read_text("utf-8")


def test_a_bye_does_not_hurt_tie_breaks():
    rows = standings(range(3), [Meeting(1, (0, 1), (Result((0, 1), (0,)),)), Meeting(1, (2,))], 1)
    assert rows[0].player == 2
