"""The daily deal."""

import re
from dataclasses import replace
from random import Random
from statistics import median
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from bot.services.lobbies import departures
from bot.services.moderation import moderating
from bot.services.privacy import forgetting, personal_data
from db import dailies
from engine import daily
from engine.clock import DAY, HOUR
from engine.contract import Move
from engine.games import GAMES, save_rules
from engine.trail import stretches
from tests.helpers import labels, moves_on, use
from tests.parlour import ANA, BEN, BOSS, CY, START
from tests.stored import dump, sql


async def deal(parlour, number=1):
    return await parlour.store.read(lambda tx: dailies.get(tx.db, number))


async def attempt(parlour, caller, seed=0, game="mascotas", most=99):
    """Returns the hand as it was left."""
    hand, dice = (await parlour.slash(caller, "daily", game=game)).message, Random(seed)
    for _ in range(most):
        if offered := moves_on(hand := parlour.discord.latest(hand)):
            await use(parlour.user(caller), hand, dice.choice(offered), dice.randrange(25))
            await parlour.wait(1)
    return parlour.discord.latest(hand)


async def completed(parlour, caller):
    """Likewise, for an attempt that is played to its end in one step."""
    hand = await attempt(parlour, caller, most=0)
    await parlour.finish((await parlour.summaries())[-1].id)
    await parlour.wait(1)
    return parlour.discord.latest(hand)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("secret", "abc")
def test_a_chosen_deal_is_short_can_be_won_and_can_be_lost(game, secret):
    rules = GAMES[game].from_box(GAMES[game].presets["standard"])
    seed, best = daily.choose_deal(game, save_rules(rules), secret)
    moves = iter(best.moves)
    assert daily.play(rules, seed, lambda *_: Move.parse(next(moves))) == (daily.Result.WON, best.moves)
    if game not in ("mascotas", "diggity-dogs"):  # Another game may have no deal that is so good.
        return
    lines = daily.trials(rules, seed)
    assert 2 <= sum(line.result is daily.Result.WON for line in lines) <= 12 < len(lines)
    assert 7.5 <= median(len(line.moves) for line in lines) <= 20.5


def trials(wins=6, quickest=10, turns=10):
    """Twenty of them, which all take `turns` but for the quickest win."""
    results = [daily.Result.WON] * wins + [daily.Result.LOST] * (20 - wins)
    lengths = [quickest] + [turns] * 19
    return [daily.Line(result, ("move",) * length) for result, length in zip(results, lengths, strict=True)]


def choice_among(*candidates):
    """The index of the one that is taken, and how many were tried."""
    rules = save_rules(GAMES["mascotas"].from_box(GAMES["mascotas"].presets["standard"]))
    with patch.object(daily, "trials", side_effect=candidates) as tried:
        chosen = daily.choose_deal("mascotas", rules, "secret")
    seeds = [call.args[1] for call in tried.call_args_list]
    return seeds.index(chosen.seed), len(seeds)


@pytest.mark.parametrize(
    ("figure", "just_out", "just_in"),
    [("wins", 1, 2), ("wins", 13, 12), ("quickest", 3, 4), ("turns", 7, 8), ("turns", 21, 20)],
)
def test_the_first_candidate_within_every_bound_is_taken(figure, just_out, just_in):
    assert choice_among(trials(**{figure: just_out}), trials(**{figure: just_in}), trials()) == (1, 2)


def test_after_twelve_candidates_the_nearest_that_can_be_won_is_taken():
    too_easy, too_long, hopeless = trials(wins=20), trials(turns=30), trials(wins=0)
    assert choice_among(too_easy, too_long, *[hopeless] * 10, trials()) == (1, 12)
    assert choice_among(*[hopeless] * 12, too_easy, trials()) == (12, 13)


def test_a_candidate_is_played_20_times_with_three_moves_in_ten_at_random():
    """The game is a mock that says how each move was chosen, and each trial is 500 such moves."""
    game = SimpleNamespace(moves=lambda view: ["random"], easy=lambda view, dice: "easy")
    with patch.object(daily, "play", lambda game, seed, choose: [choose(None, []) for _ in range(500)]):
        played = daily.trials(game, "seed")
    assert len(played) == 20
    assert sum(moves.count("random") for moves in played) / (20 * 500) == pytest.approx(0.3, abs=0.02)


@pytest.mark.parametrize("game", GAMES)
async def test_the_same_moves_get_the_same_replies_in_private_with_no_message_hint_or_rating(parlour, game):
    first = await attempt(parlour, ANA, game=game, most=0)
    assert "Hint" not in labels(first)
    for caller in (ANA, BEN):
        await attempt(parlour, caller, game=game)
    await parlour.wait(2 * DAY)
    assert await parlour.log(1) == await parlour.log(2) != []
    assert [message for message in parlour.discord.history if not message.ephemeral] == []
    assert sql(parlour.store.path, "SELECT 1 FROM ratings") == []


async def test_it_is_played_against_two_easy_computers(parlour):
    await attempt(parlour, ANA, most=0)
    assert [player.level for player in (await parlour.table(1)).players if player.robot] == ["easy", "easy"]


async def test_the_searchs_best_line_wins_at_the_real_table(parlour):
    await attempt(parlour, ANA, most=0)
    for move in (await deal(parlour)).best.moves:
        await parlour.move(1, lambda _, move=move: Move.parse(move))
    assert (await parlour.table(1)).verdict.winners == [0]


async def test_each_server_game_and_day_has_its_own_deal(parlour):
    for caller, game in (
        (ANA, "mascotas"),
        (ANA, "diggity-dogs"),
        (replace(BEN, guild_id=7, channel_id=8), "mascotas"),
    ):
        await attempt(parlour, caller, game=game, most=0)
    await parlour.wait(DAY)
    await attempt(parlour, ANA, most=0)
    assert len({(await deal(parlour, number)).seed for number in (1, 2, 3, 4)}) == 4


async def test_one_attempt_survives_a_restart_and_cannot_be_had_again(parlour):
    await attempt(parlour, ANA, most=2)
    await parlour.outage(HOUR)
    await parlour.wait(3 * HOUR)
    assert moves_on(await attempt(parlour, ANA, most=0), f"move:1:{len(await parlour.log(1))}:")
    await parlour.click(ANA, (await parlour.slash(ANA, "leave", table=1)).message, "Yes, give it up")
    assert "Stopped after 2 turns" in (await parlour.slash(ANA, "daily")).message.text
    await parlour.press(ANA, "rematch:1")
    await parlour.do(forgetting.forget, ANA)
    await parlour.slash(ANA, "daily")
    assert parlour.refusals[1:] == ["daily-had"]
    assert sql(parlour.store.path, "SELECT id FROM tables") == [(1,)]


async def test_everything_stays_closed_until_the_day_ends_in_the_servers_zone(parlour):
    await parlour.slash(BOSS, "server", time_zone="Tokyo")  # It is 18:00 there.
    await completed(parlour, ANA)
    await attempt(parlour, CY, most=1)
    await parlour.wait(6 * HOUR - 200)
    for caller in (ANA, BEN):
        for control in ("replay:1", "record:1", "replay-step:1:5:next"):
            await parlour.press(caller, control)
    for control in ("more:1", "read:table:1", "hand:1"):
        await parlour.press(BEN, control)
    assert parlour.refusals == ["daily-still-open"] * 6 + ["not-seated"] * 3
    assert "best game**" not in (await parlour.press(ANA, "daily-board:1")).message.text
    assert (await deal(parlour)).seed not in repr([message.text for message in parlour.discord.history])

    await parlour.wait(201)
    board = (await parlour.press(BEN, "daily-board:1")).message.text
    assert "The best game" in board
    assert "Giga, the hard computer" in board
    assert "stopped after 1 turn" in board
    assert (await parlour.press(BEN, "record:1")).message.files
    assert (await parlour.table(2)).ending == "day-over"


async def test_the_board_ranks_by_result_then_turns(parlour):
    await attempt(parlour, ANA, most=0)
    rows = [(11, "Slow", 0, 12), (12, "Brief", 2, 5), (13, "Quick", 0, 7), (14, "Dogged", 2, 20), (15, "Twin", 0, 7)]
    for user_id, name, result, turns in rows:
        sql(parlour.store.path, "INSERT INTO attempts VALUES (1, ?, ?, ?, ?, ?)", user_id, name, user_id, result, turns)
    shown = re.findall(r"(\d)\\\. \*\*(\w+)", (await parlour.press(ANA, "daily-board:1")).message.text)
    assert shown == [("1", "Quick"), ("1", "Twin"), ("3", "Slow"), ("4", "Dogged"), ("5", "Brief")]


async def test_a_streak_grows_day_by_day_and_ends_with_a_missed_one(parlour):
    streaks = []
    for days_later in (1, 1, 2, 0):
        board = (await parlour.click(ANA, await completed(parlour, ANA), "The day's results")).message
        streaks.append(int(re.search(r"(\d+)-day\sstreak|no streak yet", board.text)[1] or 0))
        await parlour.wait(days_later * DAY)
    assert streaks == [1, 2, 3, 1]
    assert "(best 3)" in (await parlour.slash(ANA, "stats")).message.text


async def test_share_posts_a_result_that_names_no_card(parlour):
    board = (await parlour.click(ANA, await completed(parlour, ANA), "The day's results")).message
    for _ in range(2):
        await parlour.click(ANA, board, "Share")
    (shared,) = parlour.public()
    assert parlour.refusals == ["just-shared"]
    assert "Ana" in shared.text
    assert "place 1 of 1" in shared.text
    assert re.search("^[🟩⚪🔻]{1,7}[🏆🤝🏁]$", shared.text, re.MULTILINE)
    assert not re.search("Hamster|Dog|Fish|Turtle", shared.text)


@pytest.mark.parametrize(("turns", "marks"), [(13, 6), (14, 7), (16, 7)])
def test_an_attempt_has_up_to_seven_marks(turns, marks):
    assert len(stretches(range(turns + 1))) == marks


async def test_attempts_and_streaks_are_exported_deleted_and_expire(parlour):
    gone = replace(ANA, id=777000777, name="Zebedee")
    for caller in (gone, BEN):
        await completed(parlour, caller)
    kept = await parlour.store.read(personal_data.export, gone)
    assert len(kept["daily_deals"]) == 1
    assert kept["daily_streaks"][0]["days"] == 1
    await parlour.do(forgetting.forget, gone)
    assert not re.search("777000777|Zebedee", dump(parlour.store.path))
    await parlour.wait(33 * DAY)
    assert sql(parlour.store.path, "SELECT 1 FROM dailies UNION SELECT 1 FROM attempts") == []


async def test_a_ban_ends_the_attempt_and_stops_sharing(parlour):
    await attempt(parlour, ANA, most=2)
    asked = (await parlour.slash(BOSS, "mod ban", member=ANA)).message
    await parlour.click(BOSS, asked, asked.controls[0])
    for control in ("share-daily:1", "share-stats", "share-leaderboard::all:0"):
        await parlour.press(ANA, control)
    assert (await parlour.table(1)).status == "cancelled"
    assert parlour.refusals == ["banned"] * 3
    assert parlour.public() == []


async def test_a_bare_daily_returns_to_the_attempt_under_way_whose_hand_leads_to_the_board(parlour):
    await attempt(parlour, ANA, game="diggity-dogs", most=0)
    hand = (await parlour.slash(ANA, "daily")).message
    assert moves_on(hand, "move:1:")
    assert sql(parlour.store.path, "SELECT id FROM tables") == [(1,)]
    await parlour.wait(DAY)
    assert "Ana" not in (await parlour.click(ANA, hand, "The day's results")).message.text


async def test_an_attempt_in_another_server_does_not_choose_the_game_of_a_bare_daily(parlour):
    await attempt(parlour, ANA, game="diggity-dogs", most=0)
    await parlour.slash(replace(ANA, guild_id=7, channel_id=8), "daily")
    assert (await parlour.table(2)).game == "mascotas"


async def test_a_ban_leaves_an_attempt_in_another_server_alone(parlour):
    await attempt(parlour, replace(ANA, guild_id=7, channel_id=8), most=0)
    await parlour.do(moderating.ban, BOSS, ANA.id)
    assert (await parlour.table(1)).status == "playing"


async def test_any_attempt_can_be_replayed_from_a_closed_board_and_a_bare_replay_skips_an_open_one(parlour):
    await parlour.finish(await parlour.start(ANA, BEN, rules="quick"))
    await completed(parlour, ANA)
    assert "table 1" in (await parlour.slash(ANA, "replay")).message.text
    assert not moves_on((await parlour.press(BEN, "daily-board:1")).message, "replay")
    await parlour.wait(DAY)
    board = (await parlour.press(BEN, "daily-board:1")).message
    assert "table 2" in (await parlour.choose(BEN, board, "replay", "Ana")).message.text


async def test_an_attempt_says_when_it_ends_and_warns_near_midnight(parlour):
    midnight = f"<t:{int(START + 15 * HOUR)}:t>"
    assert f"Finish by {midnight}" in (await parlour.slash(ANA, "daily")).message.text
    await parlour.wait(15 * HOUR - 120)
    assert f"**The day ends at {midnight}" in (await parlour.slash(BEN, "daily")).message.text


async def test_an_abandoned_attempt_has_no_place_and_adds_to_nobody_elses_field(parlour):
    await attempt(parlour, ANA, most=1)
    await parlour.do(departures.leave, ANA, 1)
    board = (await parlour.slash(ANA, "daily")).message
    await parlour.click(ANA, board, "Share")
    for message in (board, *parlour.public()):
        assert "not ranked" in message.text
    assert "Nobody has finished it.\n**Ana**" in board.text
    await completed(parlour, BEN)
    assert "place 1 of 1" in (await parlour.slash(BEN, "daily")).message.text


@pytest.mark.parametrize("game", GAMES)
async def test_the_board_shows_the_marks_that_share_posts_even_for_an_attempt_given_up(parlour, game):
    await attempt(parlour, ANA, game=game, most=2)
    await parlour.do(departures.leave, ANA, 1)
    board = (await parlour.press(ANA, "daily-board:1")).message
    await parlour.click(ANA, board, "Share")
    (shared,) = parlour.public()
    (marks,) = re.findall("^[🟩⚪🔻🐾]🏳️\n-# .*$", shared.text, re.MULTILINE)
    assert marks in board.text
    assert "🏳️" not in (await parlour.press(BEN, "daily-board:1")).message.text
