"""One result, told the same everywhere; and ratings that cannot be farmed."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from bot.runtime.refusal import RefusalError
from bot.screens.tournaments.sheet import tournament_screen
from bot.screens.words import words_in
from bot.services.lobbies import departures
from bot.services.tables import moves
from bot.services.tables.match import load
from bot.services.tournaments import disputes, entry, rulings
from db import outbox
from db import ratings as stored
from db.outbox import Key
from db.screen_kinds import ScreenKind
from engine.clock import DAY, HOUR, MINUTE
from engine.tournament.formats import Format
from engine.tournament.ratings import FORFEITED, LOST, WON, Rating
from tests.bot.exported import exported
from tests.cups import deal_the_final, now, open_tables, play_all, play_round, started
from tests.depth import depth
from tests.parlour import ANA, BEN, BOSS, CY
from tests.stored import sql

EN = words_in("en")


async def on_screen(parlour, kind, table_id, user_id=0):
    row = await parlour.store.read(lambda tx: outbox.get(tx.db, Key(kind, table_id, user_id)))
    return parlour.discord.messages[row.message_id].text if row and row.message_id else None


def crowned(text, reader=None):
    line = next((line for line in text.splitlines() if "🏆" in line), "")
    return {reader if name == "You" else name for name in re.findall(r"\*\*(.+?)\*\*", line)}


async def assert_all_agree(parlour):
    """The results file is the yardstick for the tables, the DMs, the JSON, the standings and the ratings."""
    standings, results, document = await exported(parlour)
    entrants, games, wins, points = document["entrants"], Counter(), Counter(), Counter()
    league_rounds = (await now(parlour)).tournament.league_rounds
    for row in results:
        if not league_rounds or int(row["Round"]) <= league_rounds:
            points[row["Player"]] += float(row["Points"])
    assert {row["Player"]: float(row["Points"]) for row in standings} == pytest.approx(
        {row["Player"]: points[row["Player"]] for row in standings}, abs=0.01
    )
    for game in (game for pairing in document["pairings"] for game in pairing["games"] if game["table"]):
        rows = {row["Player"]: row for row in results if row["Table"] == str(game["table"])}
        won = {name for name, row in rows.items() if row["Result"] == "won"}
        assert won == {entrants[player]["name"] for player in game["winners"]}
        assert all(float(row["Points"]) == 0 for row in rows.values() if row["Result"] in ("lost", "forfeit"))
        for kind in (ScreenKind.TABLE, ScreenKind.CLOSING):
            assert (text := await on_screen(parlour, kind, game["table"])) is None or crowned(text) == won, text
        for user_id in (await parlour.table(game["table"])).people:
            text = await on_screen(parlour, ScreenKind.HAND, game["table"], user_id)
            assert crowned(text, parlour.callers[user_id].name) == won, text
        placings = await parlour.store.read(lambda tx, game=game: stored.placings_at(tx.db, game["table"]))
        places = {"won": WON, "lost": LOST, "draw": LOST, "forfeit": FORFEITED}
        assert {parlour.callers[one.user_id].name: one.place for one in placings} == {
            name: places[row["Result"]] for name, row in rows.items()
        }
        games.update(rows.keys())
        wins.update(won)
    for caller in (parlour.callers[int(one["user_id"])] for one in entrants if one["name"]):
        rating = await parlour.rating(caller)
        assert rating.games == games[caller.name], caller.name
        assert rating.wins == wins[caller.name], caller.name
    shown = re.findall(r"^\d+\. \*\*(.+?)\*\*", tournament_screen(EN, await now(parlour)).body, re.MULTILINE)
    assert shown == [row["Player"] for row in standings[:20]]
    return document


@pytest.mark.parametrize("seed", range(depth(2, in_full=12)))
async def test_with_leavers_no_shows_deadlines_and_rulings_everything_agrees_on_every_result(parlour, seed):
    dice, format_ = Random(seed), [*Format][seed % 4]
    size = 2 if format_ is Format.ROUND_ROBIN else dice.choice([2, 2, 3, 4])
    terms = {"table_size": size, "games_per_round": dice.choice([1, 1, 3]), "round_time": 20 * MINUTE}
    people = await started(
        parlour, dice.randint(4, 4 if format_ is Format.ROUND_ROBIN else 7), format=format_, pace="live", **terms
    )
    highest = 1

    def play(tx, table_id, count):
        for _ in range(count):
            table, match = load(tx, table_id)
            if table.waiting_for:
                move = dice.choice(match.game.moves(match.view(match.turn)))
                moves.play(tx, parlour.callers[table.waiting_for], table_id, table.moves, move)

    async def finish(table):
        if (await parlour.table(table)).waiting_for:
            await parlour.finish(table, seed=dice.random())

    for _ in range(25):
        running = await open_tables(parlour) or [1]
        table, caller, highest = dice.choice(running), dice.choice(people), max(highest, *running)
        earlier = dice.randint(1, highest)
        winners = dice.sample(seated := (await parlour.table(earlier)).people, dice.randint(0, min(len(seated), 1)))
        actions = [
            *[(parlour.do, play, table, dice.choice([4, 12]))] * 5,
            *[(finish, table)] * 3,
            (parlour.wait, dice.choice([3, 8, 21]) * MINUTE),
            (parlour.do, departures.leave, caller, table),
            (parlour.do, dice.choice([entry.withdraw, entry.sign_up]), caller, 1),
            (parlour.do, departures.end, BOSS, table),
            *[(parlour.do, disputes.correct, BOSS, 1, earlier, winners)] * 2,
            (parlour.do, disputes.replay, BOSS, 1, earlier),
        ]
        action, *arguments = dice.choice(actions)
        with suppress(RefusalError):
            await action(*arguments)
    await parlour.wait(10 * HOUR)
    document = await assert_all_agree(parlour)
    assert document["status"] in ("finished", "cancelled")
    podiums = [message.text for message in parlour.public() if "wins **Cup**" in message.text]
    assert [crowned(text) - {"Cup"} for text in podiums] == [
        {document["entrants"][p]["name"]} for p in document["medallists"][:1]
    ]


async def moves_each(parlour, table, count):
    made = Counter()
    while min(made[0], made[1]) < count:
        made[(await parlour.match(table)).turn] += 1
        await parlour.move(table, max)


async def test_when_a_leavers_computer_wins_the_one_who_stayed_is_credited_and_the_table_says_why(parlour):
    await started(parlour, 24, table_size=2, rounds=1)
    for table in await open_tables(parlour):
        await parlour.do(departures.leave, parlour.callers[(await parlour.table(table)).people[0]], table)
    closings = [await on_screen(parlour, ScreenKind.CLOSING, table) for table in range(1, 13)]
    for text in closings:
        assert "dropped out, so they lose" in text
        assert "🏆 **🤖" not in text
    assert any("the win goes to whoever stayed" in text for text in closings)
    await assert_all_agree(parlour)


async def test_a_deadline_finish_says_so_marks_the_computers_moves_and_forfeits_no_later_game(parlour):
    await started(parlour, 4, rounds=1, games_per_round=3, pace="relaxed", round_time=HOUR)
    for _ in range(8):
        await parlour.move(1, max)
    for caller in parlour.callers.values():
        await parlour.slash(caller, "settings", time_zone="UTC", quiet_hours="9:00-12:00")
    await parlour.wait(2 * HOUR)
    table = await on_screen(parlour, ScreenKind.TABLE, 1)
    assert re.search(r"ran out after (8|9) of \d+ moves", table)
    assert "A computer played for" in table
    _, results, _ = await exported(parlour)
    assert {(row["Result"], row["Finish"], row["Points"]) for row in results[4:]} == {("draw", "not played", "1")}


@pytest.mark.parametrize("is_dealt", [True, False])
async def test_when_everyone_at_a_table_drops_out_nobody_wins(parlour, is_dealt):
    await started(parlour, 6, table_size=2, games_per_round=2, manual=True)
    await parlour.do(rulings.set_paused, BOSS, 1, paused=True)
    if not is_dealt:
        await parlour.do(departures.end, BOSS, 1)
    for player in (await now(parlour)).pairings[0].players:
        await parlour.do(entry.withdraw, parlour.callers[player + 1], 1)
    await parlour.do(rulings.set_paused, BOSS, 1, paused=False)
    first, second = (await now(parlour)).pairings[0].results
    assert first.winners == ()
    assert second.points() == {}
    assert len(second.forfeits) == 2
    await assert_all_agree(parlour)


async def test_a_correction_calls_off_the_play_off_that_it_makes_needless(parlour):
    people = await started(parlour, 4, format="knockout")
    await parlour.do(departures.end, BOSS, 1)
    await parlour.do(disputes.correct, BOSS, 1, 1, [people[2].id])
    assert (await parlour.table(2)).ending == "no-tie"
    assert (await now(parlour)).medallists[0] == 2


async def test_a_corrected_podium_is_marked_and_the_removed_get_no_medal(parlour):
    people = await started(parlour, 4, rounds=2, table_size=2)
    await play_round(parlour)
    for caller in people[:2]:
        await parlour.do(rulings.remove, BOSS, 1, caller.id)
    before = await play_all(parlour)
    assert sorted(before.medallists) == [2, 3]
    for pairing in before.pairings:
        if before.medallists[1] in pairing.players or before.medallists[0] in pairing.players:
            for table in filter(None, pairing.table_ids):
                best = min(pairing.players, key=lambda p: (p != before.medallists[1], p == before.medallists[0]))
                await parlour.do(disputes.correct, BOSS, 1, table, [people[best].id])
    texts = [message.text for message in parlour.public()]
    (podium,) = (text for text in texts if "wins **Cup**" in text)
    assert "After a correction" in podium
    assert crowned(podium) == {"Cup", people[before.medallists[1]].name}
    assert any("replaced the podium" in text for text in texts)


async def test_top_cut_standings_say_what_placed_each_player(parlour):
    await started(parlour, 6, format="swiss-cut", rounds=2, table_size=2, top_cut=4)
    lines = tournament_screen(EN, await play_all(parlour)).body.splitlines()
    assert [line.split(" · ")[1] for line in lines[1:5]] == ["champion", "finalist", *["Semi-final: out"] * 2]
    assert lines[0].startswith("**The knockout**")
    assert lines[5].startswith("**The rest**")
    assert lines[3].endswith("higher before the knockout")
    assert "pt" in lines[-1]


async def test_a_winner_who_withdraws_gives_a_walkover_and_the_beaten_stay_out(parlour):
    await started(parlour, 4, format="knockout", table_size=2)
    await parlour.finish(1)
    winner = (await now(parlour)).pairings[0].goes_on
    await parlour.do(entry.withdraw, parlour.callers[winner + 1], 1)
    final = await play_all(parlour)
    other = final.pairings[1].goes_on
    assert set(final.pairings[2].players) == {winner, other}
    assert final.pairings[2].results[0].finish == "walkover"
    assert final.medallists[:2] == [other, winner]


async def test_nine_in_a_knockout_have_their_byes_at_once_and_the_best_two_meet_last(parlour):
    await started(parlour, 9, format="knockout", table_size=2)
    seeds = (await now(parlour)).tournament.starting_order
    while running := await open_tables(parlour):
        best = min((await parlour.table(running[0])).people, key=lambda user: seeds.index(user - 1))
        worst = next(user for user in (await parlour.table(running[0])).people if user != best)
        await parlour.do(departures.leave, parlour.callers[worst], running[0])
        await deal_the_final(parlour)
    final = await now(parlour)
    assert Counter(one.round for one in final.pairings if len(one.players) == 1) == {1: 7}
    assert set(final.pairings[-1].players) == set(seeds[:2])
    assert {"Quarter-final", "Semi-final"} <= {
        t.name.partition(",")[0] for t in parlour.discord.threads(parlour.channel)
    }


async def test_a_knockout_stored_without_a_bracket_goes_on_into_a_fixed_one(parlour):
    await started(parlour, 7, format="knockout", table_size=2)
    sql(parlour.store.path, "UPDATE tournaments SET facts = json_remove(facts, '$.bracket_seeds', '$.bracket_from')")
    sql(parlour.store.path, "UPDATE pairings SET facts = json_remove(facts, '$.is_settled', '$.goes_on')")
    final = await play_all(parlour)
    assert final.tournament.status == "finished"
    assert final.tournament.round == 3
    assert len(final.medallists) == 3


@pytest.mark.parametrize("then", ["end", "play on"])
async def test_dealing_and_leaving_gains_nobody_anything(parlour, then):
    for _ in range(10):
        table = await parlour.start(ANA, BEN, rules="quick")
        await parlour.do(departures.leave, BEN, table)
        await (parlour.do(departures.end, ANA, table) if then == "end" else parlour.finish(table))
        await parlour.wait(11 * MINUTE)
    assert await parlour.rating(ANA) == Rating()
    assert (await parlour.rating(BEN)).score < 1000


async def test_after_three_moves_each_a_leaver_gives_a_win_and_repeats_count_for_less(parlour):
    async def gain(opponent):
        before, table = await parlour.rating(ANA), await parlour.start(ANA, opponent, rules="beginner")
        await moves_each(parlour, table, 3)
        await parlour.do(departures.leave, opponent, table)
        await parlour.do(departures.end, ANA, table)
        return (await parlour.rating(ANA)).mu - before.mu

    first, second, third, fresh = [await gain(opponent) for opponent in (BEN, BEN, BEN, CY)]
    assert first > 2 * second > 3 * third > 0
    assert fresh > second
    assert (await parlour.rating(ANA)).wins == 4


async def test_the_last_no_show_is_not_crowned_because_the_round_ended_with_their_bank(parlour):
    await started(parlour, 4, rounds=1, pace="relaxed", round_time=8 * HOUR)
    await parlour.wait(9 * HOUR)
    assert (await now(parlour)).tournament.status == "cancelled"


async def test_a_knockout_whose_finalists_both_withdraw_has_no_champion(parlour):
    await started(parlour, 4, format="knockout", table_size=2, manual=True)
    await play_round(parlour)
    await parlour.do(
        lambda tx, *gone: [entry.withdraw(tx, one, 1) for one in gone],
        *[parlour.callers[p.goes_on + 1] for p in (await now(parlour)).pairings],
    )
    final = await now(parlour)
    assert final.medallists == []
    assert "champion" not in tournament_screen(EN, final).body


@pytest.mark.parametrize("has_begun", [False, True])
async def test_a_corrected_semi_final_reseats_the_final_unless_that_has_begun(parlour, has_begun):
    people = await started(parlour, 4, format="knockout", table_size=2)
    await play_round(parlour)
    if has_begun:
        await parlour.move(3)
    first = (await now(parlour)).pairings[0]
    (loser,) = set(first.players) - {first.goes_on}
    await parlour.do(disputes.correct, BOSS, 1, 1, [people[loser].id])
    await deal_the_final(parlour)
    (running,) = await open_tables(parlour)
    assert (people[loser].id in (await parlour.table(running)).people) != has_begun
    assert "a win" in [m.text for m in parlour.dms(people[loser]) if "result:" in m.text][-1]
    assert ("too late to go on" in tournament_screen(EN, await now(parlour)).body) == has_begun
    await play_all(parlour)
    await assert_all_agree(parlour)


async def test_a_game_stopped_before_everyone_has_made_three_moves_gains_nobody_anything(parlour):
    table = await parlour.start(ANA, BEN, CY, rules="beginner")
    await parlour.do(departures.leave, CY, table)
    for _ in range(6):
        await parlour.move(table, max)
    for caller in (ANA, BEN):
        await parlour.do(departures.end, caller, table)
    assert await parlour.rating(ANA) == Rating()
    assert await parlour.rating(BEN) == Rating()


@pytest.mark.parametrize(("timeouts", "is_forfeit"), [(1, False), (2, True)], ids=["half", "over half"])
async def test_it_takes_over_half_of_a_seats_moves_timing_out_to_forfeit(parlour, timeouts, is_forfeit):
    await started(parlour, 4, table_size=2, pace="live", let_finish=True, manual=True)

    async def made_by_first_seat():
        return [entry.made_by for entry in await parlour.log(1) if entry.seat == 0]

    await parlour.move(1, max)
    while len(await made_by_first_seat()) < 1 + timeouts:
        if (await parlour.match(1)).turn == 0:
            await parlour.wait((await parlour.table(1)).turn.deadline - parlour.now + 1)
        else:
            await parlour.move(1, max)
    await parlour.do(departures.end, BOSS, 1)
    assert Counter(await made_by_first_seat()) == {"person": 1, "timeout": timeouts}
    result = (await now(parlour)).pairings[0].results[0]
    assert result.forfeits == ((result.seats[0],) if is_forfeit else ())


@pytest.mark.parametrize(("apart", "weight"), [(7 * DAY - HOUR, 0.5), (7 * DAY + HOUR, 1)], ids=["within", "after"])
async def test_a_repeat_counts_for_half_for_seven_days(parlour, apart, weight):
    await parlour.finish(await parlour.start(ANA, BEN, rules="quick"))
    await parlour.wait(apart)
    repeat = await parlour.start(ANA, BEN, rules="quick")
    await parlour.finish(repeat)
    placings = await parlour.store.read(lambda tx: stored.placings_at(tx.db, repeat))
    assert {one.user_id: one.weight for one in placings} == {ANA.id: weight, BEN.id: weight}
