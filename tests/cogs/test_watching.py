"""Watch a table keeps itself current, shows only what anyone may know, and stops tidily."""

import asyncio
import re
from dataclasses import replace
from itertools import product
from random import Random
from types import SimpleNamespace
from unittest.mock import AsyncMock, patch

import pytest

from bot.delivery import open_watches
from bot.screens.tournaments.watching import Watcher, watching_screen
from bot.services.tournaments import disputes, rulings, watching
from engine.clock import MINUTE
from engine.contract import Onlooker
from engine.games import GAMES
from tests.cups import open_tables, started
from tests.helpers import labels, moves_on
from tests.languages import EVERY_LANGUAGE
from tests.limits import assert_fits
from tests.parlour import BOSS, person
from tests.setups import disguised, every_game

FAN, OTHER_FAN = person(50), person(51)
LIVE, STILL, OVER = ["Refresh", "More"], ["Keep watching", "More"], ["Standings", "More"]


async def watch(parlour, table, caller=FAN):
    """Returns a way to look at the message as it is by then."""
    message = (await parlour.press(caller, "watch", str(table))).message
    return lambda: parlour.discord.latest(message)


def versions(parlour, message):
    return [one for one in parlour.discord.history if one.id == message.id]


async def test_it_follows_the_moves_and_a_burst_of_them_makes_one_edit(parlour):
    await started(parlour, 8)
    standings = (await parlour.slash(FAN, "tournament standings")).message
    shown = (await parlour.choose(FAN, standings, "watch", "2")).message
    await parlour.wait(5)
    before = len(versions(parlour, shown))
    await parlour.move(2)
    await parlour.move(2)
    await parlour.wait(5)
    assert len(versions(parlour, shown)) == before + 1
    latest = parlour.discord.latest(shown)
    assert latest.ephemeral
    assert f"table 2 · turn {(await parlour.match(2)).view(Onlooker.PUBLIC).turns + 1}" in latest.text
    assert "discord.com/channels" in latest.text


@every_game
@pytest.mark.parametrize("is_seated", [False, True])
async def test_changing_only_the_secrets_changes_nothing_for_a_watcher(parlour, name, is_seated):
    people, dice = await started(parlour, 4, game=name), Random(1)
    seen = await watch(parlour, 1, people[0] if is_seated else FAN)
    for _ in range(4):
        await parlour.move(1, dice.choice)
        await parlour.wait(3)
        real, state = seen(), (await parlour.match(1)).state
        await parlour.rig(1, lambda state: disguised(state, Onlooker.PUBLIC, dice))
        await parlour.do(lambda tx: tx.changed_tables.add(1))
        await parlour.wait(3)
        assert seen() is real
        assert labels(real) == LIVE
        await parlour.rig(1, lambda _, state=state: state)
    assert len(versions(parlour, seen())) >= 5


async def test_it_stays_on_a_result_and_then_follows_the_next_game_and_the_play_off(parlour):
    await started(parlour, 4, format="knockout", table_size=4, games_per_round=2)
    first, second = (await parlour.table(1)).people[:2]
    seen = await watch(parlour, 1)
    await parlour.finish(1, winner=parlour.callers[first])
    await parlour.wait(4)
    assert "table 1" in seen().text
    assert "next game is starting" in seen().text
    await parlour.wait(10)
    assert "table 2 · turn 1" in seen().text
    await parlour.finish(2, winner=parlour.callers[second])
    await parlour.wait(4)
    assert "Stay here for the play-off" in seen().text
    await parlour.wait(10)
    assert "**Play-off**" in seen().text
    await parlour.finish(3, winner=parlour.callers[first])
    await parlour.wait(10)
    assert "table 3" in seen().text
    assert labels(seen()) == OVER
    assert "Live until" not in seen().text


async def test_it_stays_on_a_result_for_8_seconds(parlour):
    await started(parlour, 4, games_per_round=2)
    seen = await watch(parlour, 1)
    await parlour.wait(5)
    await parlour.finish(1)
    await parlour.wait(open_watches.HEAD_START + 0.1)
    result = seen()
    assert "next game is starting" in result.text
    await parlour.wait(7.9)
    assert seen() is result
    await parlour.wait(open_watches.HEAD_START + 0.2)
    assert "table 2 · turn 1" in seen().text


async def test_it_is_live_for_just_under_15_minutes(parlour):
    await started(parlour, 4)
    seen = await watch(parlour, 1)
    await parlour.wait(14 * MINUTE)
    assert labels(seen()) == LIVE
    await parlour.wait(MINUTE - 1)
    assert labels(seen()) == STILL


@pytest.mark.parametrize("has_lapsed", [False, True])
async def test_it_follows_a_game_that_is_dealt_again(parlour, has_lapsed):
    await started(parlour, 4)
    seen = await watch(parlour, 1)
    await parlour.wait(15 * MINUTE if has_lapsed else 1)
    await parlour.do(disputes.replay, BOSS, 1, 1)
    if has_lapsed:
        await parlour.click(FAN, seen(), "Keep watching")
    await parlour.wait(15)
    assert "table 2 · turn 1" in seen().text
    assert labels(seen()) == LIVE


async def test_a_paused_cup_is_waited_for(parlour):
    await started(parlour, 4)
    seen = await watch(parlour, 1)
    await parlour.do(rulings.set_paused, BOSS, 1, paused=True)
    await parlour.wait(5)
    assert "paused" in seen().text
    await parlour.do(rulings.set_paused, BOSS, 1, paused=False)
    await parlour.wait(5)
    assert "paused" not in seen().text


@pytest.mark.parametrize("why", ["lapse", "restart"])
async def test_it_stops_with_one_button_to_go_on(parlour, why):
    await started(parlour, 4)
    seen = await watch(parlour, 1)
    await (parlour.wait(15 * MINUTE) if why == "lapse" else parlour.outage(1))
    assert labels(seen()) == STILL
    assert not re.search(r"Live until|\*\* to play|<t:\d+:R>", seen().text)
    await parlour.click(FAN, seen(), "Keep watching")
    before = seen().text
    await parlour.move(1)
    await parlour.wait(3)
    assert seen().text != before
    assert labels(seen()) == LIVE


async def test_after_a_kill_refresh_takes_it_up_again(parlour):
    await started(parlour, 4)
    seen = await watch(parlour, 1)
    with patch.object(open_watches.OpenWatch, "parts_at_shutdown", False):
        await parlour.outage(1)
    await parlour.click(FAN, seen(), "Refresh")
    await parlour.finish(1)
    await parlour.wait(5)
    assert labels(seen()) == OVER


async def test_one_person_keeps_two_tables_and_each_only_once(parlour):
    await started(parlour, 12)
    seen = [await watch(parlour, table) for table in (1, 2, 2)]
    await parlour.wait(3)
    assert [labels(one()) for one in seen] == [LIVE, STILL, LIVE]
    seen.append(await watch(parlour, 3))
    await parlour.wait(3)
    assert [labels(one()) for one in seen] == [STILL, STILL, LIVE, LIVE]


@pytest.mark.parametrize(("limit", "table"), [("PER_TABLE", 1), ("MOST_OPEN", 2)])
async def test_past_a_limit_a_newcomer_gets_a_still_until_there_is_room(parlour, monkeypatch, limit, table):
    monkeypatch.setattr(open_watches, limit, 1)
    await started(parlour, 8)
    first, late = await watch(parlour, 1), await watch(parlour, table, OTHER_FAN)
    assert "So many people" in late().text
    assert labels(late()) == STILL
    await parlour.click(FAN, first(), "Refresh")
    assert labels(first()) == LIVE
    await parlour.wait(15 * MINUTE)
    await parlour.click(OTHER_FAN, late(), "Keep watching")
    assert labels(late()) == LIVE


@pytest.mark.parametrize(("most", "tables"), [(50, 1), (500, 20)])
async def test_there_is_room_for_50_watchers_at_a_table_and_500_in_all(parlour, most, tables):
    await started(parlour, 4)
    sight = await parlour.store.read(watching.begin, FAN, 1)
    keeper = SimpleNamespace(keep=lambda watch: asyncio.Future())  # The crowd takes up room, and is never drawn.
    with patch.object(parlour.bot.watches, "_keeper", keeper):
        for number in range(most - 1):
            there = replace(sight, pairing_id=sight.pairing_id + number % tables)
            parlour.bot.watches.open(None, None, Watcher(1000 + number, None, False, None), there)
    last, late = await watch(parlour, 1), await watch(parlour, 1, OTHER_FAN)
    assert labels(last()) == LIVE
    assert labels(late()) == STILL


async def test_watchers_wait_for_the_next_turn_and_for_its_picture(parlour):
    await started(parlour, 4)
    seen = await watch(parlour, 1)
    await parlour.wait(3)
    before = seen()
    parlour.bot.renderer.idle.clear()
    await parlour.move(1)
    await parlour.wait(5)
    assert moves_on(parlour.dms(await parlour.mover(1))[-1])
    assert seen() is before
    parlour.bot.renderer.idle.set()
    await parlour.wait(1)
    assert seen() is not before


async def test_a_crowd_is_served_at_a_steady_rate(parlour):
    await started(parlour, 4)
    crowd = await asyncio.gather(*(watch(parlour, 1, person(100 + n)) for n in range(30)))
    await parlour.wait(10)
    before = [one() for one in crowd]
    await parlour.move(1)
    await parlour.wait(open_watches.HEAD_START + 1.02)
    assert sum(one() not in before for one in crowd) == 20
    await parlour.wait(1)
    assert all(one() not in before for one in crowd)


async def test_a_players_hand_that_takes_its_place_is_not_drawn_over(parlour):
    await started(parlour, 4)
    player = await parlour.mover(1)
    seen = await watch(parlour, 1, player)
    await parlour.click(player, seen(), "More")
    await parlour.move(*await open_tables(parlour))
    await parlour.wait(15 * MINUTE)
    assert labels(seen()) not in (LIVE, STILL)


@every_game
async def test_the_largest_table_with_the_longest_names_fits_and_keeps_its_picture(parlour, name):
    seats = GAMES[name].seats[-1]
    await started(parlour, seats, *["*_" * 15 + f"{n:02}" for n in range(seats)], game=name, table_size=seats, rounds=1)
    parlour.bot.renderer.is_on = True
    with patch.object(parlour.bot.renderer, "render", AsyncMock(return_value=b"a picture")):
        seen = await watch(parlour, 1)
        await parlour.move(1)
        await parlour.wait(3)
    assert seen().edits
    assert len(seen().attachments) == 1
    parlour.bot.renderer.is_on = False
    playing = await parlour.store.read(watching.begin, FAN, 1)
    await parlour.finish(1)
    for sight in (playing, await parlour.store.read(watching.again, playing)):
        for words, live_until in product(EVERY_LANGUAGE, [None, parlour.now]):
            assert_fits(watching_screen(Watcher(FAN.id, words, True, live_until), sight))
