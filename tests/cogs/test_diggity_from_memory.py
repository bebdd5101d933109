"""Diggity Dogs with no reminders of who holds what."""

import json
from dataclasses import replace

import pytest

from bot.screens.hand import hand_screen
from bot.screens.more import more_screen
from bot.screens.table import table_screen
from bot.screens.words import words_in
from bot.services.lobbies import lengths
from bot.services.tables import replays, scenes
from bot.services.tournaments import schedule
from db import tournaments
from engine.clock import Pace
from engine.contract import Move
from engine.diggity.game import DiggityDogs
from engine.diggity.pieces import Clues
from engine.games import load_game, save_rules
from engine.plans import objection
from engine.record import RecordError, verify
from tests.helpers import said
from tests.parlour import ANA, BEN, BOSS
from tests.positions import holding
from tests.stored import sql

GAME = "diggity-dogs"


def numbers(scene):
    return [entry.number for entry in scene.recent]


async def after_six_moves(parlour, rules):
    """The table, who is to move and who waits. Asking only for balls, nobody adopts."""
    table = await parlour.start(ANA, BEN, game=GAME, rules=rules)
    await parlour.rig(table, lambda state: holding(state, "ball teddy", "teddy teddy", deck=("ball", "teddy") * 9))
    for _ in range(6):
        await parlour.move(table, lambda moves: next(move for move in moves if move.choices[1] == "ball"))
    first = (await parlour.table(table)).players[0].user_id
    return (table, ANA, BEN) if first == ANA.id else (table, BEN, ANA)


def all_that_opens(scene):
    words = words_in("en")
    planning = replace(scene, plan=replace(scene.plan, is_unfolded=True))
    screens = [hand_screen(words, scene), hand_screen(words, planning), more_screen(words, scene, pictures=True)]
    return [(replace(screen, picture=None), screen.picture and screen.picture()) for screen in screens]


@pytest.mark.parametrize(("rules", "reminds"), [("standard", True), ("memory", False), ("short-memory", False)])
async def test_nothing_that_a_player_opens_depends_on_what_was_seen_earlier(parlour, rules, reminds):
    table, *people = await after_six_moves(parlour, rules)
    for person in people:
        scene = await parlour.store.read(scenes.hand, person, table)
        other_past = replace(scene.view, clues=(Clues(("bed",), (("bone",),)),) * 2)
        assert (all_that_opens(scene) != all_that_opens(replace(scene, view=other_past))) == reminds


@pytest.mark.parametrize(("rules", "at_table"), [("standard", [3, 4, 5, 6]), ("memory", [6])])
async def test_the_table_tells_no_older_move_than_the_hands_do(parlour, rules, at_table):
    table, mover, waiter = await after_six_moves(parlour, rules)
    assert numbers(await parlour.store.read(scenes.public, table)) == at_table
    assert numbers(await parlour.store.read(scenes.hand, mover, table)) == [5, 6]
    assert numbers(await parlour.store.read(scenes.hand, waiter, table)) == [6]


@pytest.mark.parametrize("made_by", ["plan", "timeout", "computer"])
async def test_whoever_was_away_is_told_all_since_they_last_moved_in_person(parlour, made_by):
    table, mover, _ = await after_six_moves(parlour, "memory")
    sql(parlour.store.path, "UPDATE moves SET made_by = ? WHERE number = 5", made_by)
    assert numbers(await parlour.store.read(scenes.hand, mover, table)) == [3, 4, 5, 6]


async def test_more_has_room_for_all_of_a_long_absence(parlour):
    table, mover, _ = await after_six_moves(parlour, "memory")
    for _ in range(8):
        await parlour.move(table, lambda moves: next(move for move in moves if move.choices[1] == "ball"))
    sql(parlour.store.path, "UPDATE moves SET made_by = 'timeout'")
    story = said(await parlour.press(mover, f"more:{table}")).split("Since your last turn")[1].split("\n\n")[0]
    assert len(story.splitlines()[1:]) == 12


@pytest.mark.parametrize(("switches", "why"), [(["short"], "can-win"), (["short", "memory"], None)])
def test_a_plan_does_not_stop_for_a_win_that_takes_remembering(switches, why):
    game = DiggityDogs.from_box(switches)
    state = holding(game.start(2, "seed"), "bed bone", "teddy", homes={"junior": 0})
    view = game.view(replace(state, clues=(state.clues[0], Clues(("teddy",), ()))), 0)
    planned = Move("ask", ("1", "ball"))
    assert objection(game, view, planned, game.effect(view, planned)) == why


@pytest.mark.parametrize(
    ("switches", "saved"), [([], ["box"]), (["short"], ["box", "dogs_to_win"]), (["memory"], ["box", "from_memory"])]
)
def test_it_is_saved_only_when_it_is_on(switches, saved):
    rules = save_rules(DiggityDogs.from_box(switches))
    assert list(json.loads(rules)) == saved
    assert load_game(GAME, rules).tests_memory == ("memory" in switches)


@pytest.mark.parametrize(("rules", "house_rule"), [("short-memory", "from_memory"), ("short", "dogs_to_win")])
async def test_a_record_verifies_and_cannot_pass_for_a_game_without_its_house_rule(parlour, rules, house_rule):
    table = await parlour.start(ANA, BEN, game=GAME, rules=rules)
    await parlour.finish(table)
    record = await parlour.store.read(replays.record, None, table)
    verify(record)
    del record.rules[house_rule]
    with pytest.raises(RecordError, match="deal hash"):
        verify(record)


@pytest.mark.parametrize(("preset", "plays_as"), [("memory", "standard"), ("short-memory", "short")])
def test_it_takes_as_long_as_the_same_rules_without_it(preset, plays_as):
    own, other = (lengths.usual_estimate(GAME, one, Pace.DAY, 3) for one in (preset, plays_as))
    assert own.usual == other.usual
    assert own.with_plans == other.with_plans


@pytest.mark.parametrize(("locale", "named"), [("en-GB", "no reminders"), ("es-ES", "recordatorios")])
async def test_the_table_the_hand_and_the_rules_name_it_with_pictures_or_without(parlour, locale, named):
    ana, words = replace(ANA, locale=locale), words_in(locale[:2])
    table = await parlour.start(ana, BEN, game=GAME, rules="memory")
    public, own = await parlour.store.read(scenes.public, table), await parlour.store.read(scenes.hand, ana, table)
    for screen in (table_screen(words, public), hand_screen(words, own)):
        assert named in screen.body.lower()
        assert named in screen.brief().lower()
    assert words("house-rule-memory") in said(await parlour.slash(ana, "rules"))


async def test_the_host_switches_it_on_and_it_outlasts_a_change_of_length(parlour):
    table = await parlour.open(ANA, BEN, game=GAME, pace="day")
    await parlour.press(ANA, f"switches:{table}", "memory")
    assert "From memory" in parlour.public()[-1].text
    await parlour.press(ANA, f"fit-a-day:{table}")
    assert (await parlour.table(table)).switches == ["short", "memory"]
    await parlour.press(ANA, f"printed-rules:{table}")
    assert (await parlour.table(table)).switches == ["memory"]


async def test_a_server_and_a_tournament_can_choose_it(parlour):
    await parlour.slash(BOSS, "server", rules="memory")
    assert (await parlour.table(await parlour.open(ANA, game=GAME))).switches == ["memory"]
    await parlour.slash(BOSS, "tournament create", name="Cup", game=GAME, setup="week", rules="short-memory")
    assert (await parlour.store.read(lambda tx: tournaments.get(tx.db, 1))).switches == ["short", "memory"]


async def test_the_tip_for_those_in_a_hurry_keeps_it(parlour):
    await parlour.open(ANA, game=GAME, rules="memory", pace="day")
    assert "In a hurry? Try Short, from memory" in parlour.public()[-1].text


@pytest.mark.parametrize(("asked", "preset"), [("day", "short-memory"), ("day:standard", "memory")])
async def test_through_the_day_keeps_it_in_a_server_that_chose_it(parlour, asked, preset):
    await parlour.slash(BOSS, "server", rules="memory")
    offers = (await parlour.press(ANA, f"find-pace:{asked}")).message
    await parlour.click(ANA, offers, "Diggity Dogs for 2")
    assert (await parlour.table(1)).switches == [*DiggityDogs.presets[preset]]


async def test_a_tournament_that_is_short_of_time_is_offered_the_short_game_from_memory(parlour):
    await parlour.slash(BOSS, "tournament create", name="Cup", game=GAME, setup="week", rules="memory")
    cup = await parlour.store.read(lambda tx: tournaments.get(tx.db, 1))
    tight = schedule.Forecast(1, 1, schedule.time_needed(cup) - 1, 0, True)
    assert schedule.remedies(cup, tight, 0).preset == "short-memory"
