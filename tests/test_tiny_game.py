"""A game for two that was written from the guide alone, through the whole bot."""

import pytest

from bot.screens.words import words_in
from db import ratings
from db.ratings import Ladder
from engine.clock import DAY, MINUTE
from engine.games import GAMES, MOST_GAMES
from tests.cups import deal_the_final
from tests.helpers import moves_on
from tests.parlour import ANA, BEN, BOSS, CY, DEE, GUILD, open_parlour, person
from tests.tiny_game.registering import tiny_game
from tests.tiny_game.rules import Fetch

FETCH = Fetch.name
SOFIA = person(5, "Sofía", locale="es-ES")
in_both_languages = pytest.mark.parametrize("caller", [ANA, SOFIA], ids=["en", "es"])


@pytest.fixture
async def parlour(tmp_path, monkeypatch):
    for name in [*GAMES][MOST_GAMES - 1 :]:  # To make room, once the bot has all the games that it can.
        monkeypatch.delitem(GAMES, name)
    with tiny_game():
        async with open_parlour(tmp_path / "test.db") as parlour:
            yield parlour


def hand_to_play(parlour, caller, table):
    offering = [one for one in parlour.user(caller).sees() if moves_on(one, f"move:{table.id}:{table.moves}:")]
    return offering[-1]


async def play_by_buttons(parlour, table_id, *callers):
    by_id = {caller.id: caller for caller in callers}
    while (table := await parlour.table(table_id)).status == "playing":
        mover = by_id[table.waiting_for]
        hand = hand_to_play(parlour, mover, table)
        await parlour.click(mover, hand, moves_on(hand)[0])
        await parlour.wait(1)
    return table


@in_both_languages
async def test_a_lobby_is_played_to_the_end_and_then_replayed_and_rated(parlour, caller):
    words = words_in(caller.locale)
    await parlour.slash(caller, "play", game=FETCH)
    (lobby,) = parlour.public()
    assert words(f"{FETCH}-pitch") in lobby.text
    await parlour.click(BEN, lobby, words("button-join"))
    await parlour.click(caller, lobby, words("button-start"))
    table = await play_by_buttons(parlour, 1, caller, BEN)
    assert table.status == "finished"
    closing = parlour.public()[-1]
    assert "🏆" in closing.content

    replay = (await parlour.click(caller, closing, words("button-replay"))).message
    end = (await parlour.click(caller, replay, words("replay-last"))).message
    assert words("replay-move", number=table.moves, moves=table.moves) in end.text

    rating = await parlour.store.read(lambda tx: ratings.get(tx.db, Ladder(GUILD, FETCH), caller.id))
    assert rating.games == 1
    stats = (await parlour.slash(caller, "stats")).message
    (own_line,) = [line for line in stats.text.splitlines() if words(f"{FETCH}-name") in line]
    assert str(rating.score) in own_line
    leaderboard = (await parlour.slash(caller, "leaderboard", game=FETCH)).message
    assert caller.name in leaderboard.text
    assert BEN.name in leaderboard.text


async def test_a_third_player_is_turned_away(parlour):
    table = await parlour.open(ANA, BEN, game=FETCH)
    await parlour.press(CY, f"join:{table}")
    assert parlour.refusals == ["full"]


async def test_practice_is_against_one_computer(parlour):
    hand = (await parlour.press(ANA, f"practise:{FETCH}")).message
    assert len((await parlour.table(1)).players) == 2
    assert "I'd play" in (await parlour.click(ANA, hand, "Hint")).message.text
    table = await play_by_buttons(parlour, 1, ANA)
    assert table.status == "finished"


async def test_the_daily_deal_is_against_one_computer_and_closes_with_hards_line(parlour):
    await parlour.slash(ANA, "daily", game=FETCH)
    table = await play_by_buttons(parlour, 1, ANA)
    assert len(table.players) == 2
    assert table.status == "finished"
    await parlour.wait(DAY)
    assert "Giga, the hard computer" in (await parlour.press(ANA, "daily-board:1")).message.text


async def test_a_tournament_seats_pairs_unasked_and_finds_a_winner(parlour):
    await parlour.slash(BOSS, "tournament create", name="Cup", game=FETCH, format="knockout")
    assert parlour.refusals == []
    (sheet,) = parlour.public()
    for entrant in (ANA, BEN, CY, DEE):
        await parlour.click(entrant, sheet, "Sign up")
    await parlour.slash(BOSS, "tournament start")
    for table in (1, 2, 3):
        await parlour.wait(MINUTE)
        await deal_the_final(parlour)
        assert len((await parlour.table(table)).players) == 2
        await parlour.finish(table, winner=0)
    await parlour.wait(MINUTE)
    champion = (await parlour.table(3)).players[0]
    podium = parlour.public()[-1]
    (first_place,) = [line for line in podium.text.splitlines() if "🥇" in line]
    assert champion.name in first_place


@in_both_languages
async def test_the_rules_follow_the_table_and_name_each_card(parlour, caller):
    words = words_in(caller.locale)
    assert words(f"{FETCH}-rules") in (await parlour.slash(caller, "rules", game=FETCH)).message.text
    card = words(f"{FETCH}-toy", toy="old-slipper")
    assert words(f"{FETCH}-card", laps=2) in (await parlour.slash(caller, "rules", card=card)).message.text
    await parlour.slash(caller, "play", game=FETCH, rules="young-pup")
    at_the_table = (await parlour.press(caller, "rules:1")).message
    assert words(f"{FETCH}-rules-young-pup") in at_the_table.text
    assert words("house-rule-young-pup") in at_the_table.text


@in_both_languages
async def test_the_tutorial_is_won_by_following_it(parlour, caller):
    words = words_in(caller.locale)
    lesson = (await parlour.slash(caller, "tutorial", game=FETCH)).message
    for number in (1, 2):
        assert words(f"{FETCH}-lesson-{number}") in lesson.text
        lesson = (await parlour.click(caller, lesson, words(f"{FETCH}-toy", toy="old-frisbee"))).message
    assert words(f"{FETCH}-lesson-3") in lesson.text


async def test_notify_me_tells_of_a_table(parlour):
    menu = (await parlour.press(BEN, "alerts")).message
    await parlour.choose(BEN, menu, "choose-alerts", [f"{FETCH}.day"])
    await parlour.slash(ANA, "play", game=FETCH, pace="day")
    await parlour.wait(10 * MINUTE)
    (notice,) = parlour.dms(BEN)
    assert "Fetch" in notice.text
