"""Which cup a command means when it is given no number."""

import json

import pytest

from bot.services.tournaments import board, repeating, rulings
from engine.clock import DAY
from engine.tournament.seasons import Repeat
from tests.cups import cup_options, open_tables, play_all, sign_up
from tests.parlour import BOSS, START, person


async def weekly_cup_under_way(parlour):
    options = cup_options(start=START + DAY, repeat=Repeat.WEEKLY, rounds=1, rules="quick")
    await parlour.do(repeating.create, BOSS, options)
    await sign_up(parlour, [person(number) for number in range(1, 5)])
    await parlour.do(rulings.start, BOSS, 1)
    (table,) = await open_tables(parlour)
    return table


async def cup(parlour, number):
    return await parlour.store.read(board.by_id, number)


async def offered(parlour, command, typed=""):
    return [choice["value"] for choice in await parlour.suggestions(BOSS, f"tournament {command}", table=typed)]


async def test_results_are_last_weeks_while_the_next_cup_takes_sign_ups(parlour):
    table = await weekly_cup_under_way(parlour)
    await play_all(parlour)
    assert (await cup(parlour, 2)).tournament.status == "sign-up"
    files = (await parlour.slash(BOSS, "tournament export")).message.attachments
    assert json.loads(files[-1].data)["status"] == "finished"
    shown = (await parlour.slash(BOSS, "tournament standings")).message
    assert shown.text == (await parlour.slash(BOSS, "tournament standings", tournament=1)).message.text
    assert await offered(parlour, "correct") == [table]
    assert await offered(parlour, "replay") == []
    assert "is over" in (await parlour.slash(BOSS, "tournament replay", table=table)).message.text
    assert "isn't one of" in (await parlour.slash(BOSS, "tournament correct", table=999)).message.text
    await parlour.slash(BOSS, "tournament correct", table=table)
    assert (await cup(parlour, 1)).pairings[0].results[0].is_corrected


@pytest.mark.parametrize(("command", "options"), [("pause", {}), ("extend", {"by": "1 hour"}), ("export", {})])
async def test_with_one_cup_playing_and_one_to_come_each_command_takes_the_one_it_suits(parlour, command, options):
    await weekly_cup_under_way(parlour)
    await parlour.do(repeating.create, BOSS, cup_options(name="Vase"))
    assert "Cup" in (text := (await parlour.slash(BOSS, f"tournament {command}", **options)).message.text)
    assert "Vase" not in text
    await parlour.slash(BOSS, "tournament edit", name="Bowl")
    assert (await cup(parlour, 2)).tournament.terms.name == "Bowl"
    assert "Which tournament?" in (await parlour.slash(BOSS, "tournament cancel")).message.text


async def test_a_tables_number_names_its_cup(parlour):
    old = await weekly_cup_under_way(parlour)
    await play_all(parlour)
    await sign_up(parlour, [person(number) for number in range(1, 5)], 2)
    await parlour.do(rulings.start, BOSS, 2)
    assert old not in await offered(parlour, "correct")
    assert old in await offered(parlour, "correct", str(old))
    assert "isn't one of" in (await parlour.slash(BOSS, "tournament correct", table=old, tournament=2)).message.text
    await parlour.slash(BOSS, "tournament correct", table=old)
    assert (await cup(parlour, 1)).pairings[0].results[0].is_corrected
