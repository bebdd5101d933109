"""Moves chosen ahead of a turn: when they are played, when they are dropped, and what others can tell."""

import re
from dataclasses import replace

import pytest

from bot.screens.hand import hand_screen
from bot.screens.words import words_in
from bot.services.lobbies import departures, vacancies
from bot.services.tables import plans, referee
from engine.clock import HOUR, MINUTE
from engine.contract import Move
from engine.mascotas.pieces import Pet
from engine.plans import views_along
from tests.bot.seats import by_seat, game_that_ben_opens
from tests.helpers import moves_on
from tests.limits import assert_fits, offered
from tests.parlour import ANA, BEN, CY, DEE
from tests.positions import NEARLY
from tests.positions import table as rigged
from tests.setups import every_setup, random_play

GREY = 2  # Discord's number for that style of button.


async def seated(parlour, first_hand, second_hand, **details):
    """Seat 1 wants the Fish, and is waiting for seat 0."""
    table = await parlour.start(ANA, BEN, CY)
    state = rigged(*first_hand.split(), seats=3, deck=("kid",) * 20, **details)
    await parlour.rig(table, lambda _: replace(state, hands=(state.hands[0], tuple(second_hand.split()), ("cat",) * 4)))
    return table, await by_seat(parlour, table)


async def plan(parlour, table, caller, *moves):
    for move in moves:
        revision = (await parlour.hand(caller, table)).plan.revision
        result = await parlour.do(plans.change, caller, table, revision, move and Move.parse(move))
    return result


async def planning_hand(parlour, table, caller):
    return (await parlour.press(caller, f"planner:{table}")).message


async def play(parlour, table, move):
    await parlour.move(table, lambda _: Move.parse(move))


async def test_a_run_of_planned_moves_makes_one_table_update_and_rings_nobody_who_is_looking(parlour):
    table, (first, second, third) = await seated(parlour, "dog-food vet", "fish-food fish-home")
    await plan(parlour, table, second, "fish-food", "fish-home")
    await plan(parlour, table, third, "cat.dog", "cat.turtle")
    seen = len(parlour.sent)
    parlour.callers[first.id] = replace(first, guild_id=None, message_id=1)  # From a DM.
    await play(parlour, table, "dog-food")
    assert [entry.made_by for entry in await parlour.log(table)] == ["person", "plan", "plan"]
    assert [sent.key.screen for sent in parlour.sent[seen:]].count("table") == 1
    assert [sent.key.user_id for sent in parlour.sent[seen:] if sent.notifies] == []
    assert await parlour.mover(table) == parlour.callers[first.id]
    assert "1. 🏠 Home for Fish" in parlour.to(second, seen)[-1].text


async def test_a_player_is_told_once_that_the_plan_ran_out(parlour):
    table, (_, second, _) = await seated(parlour, "dog-food vet", "fish-food")
    await plan(parlour, table, second, "fish-food")
    for move in ("dog-food", "cat.dog", "vet.dog"):
        await play(parlour, table, move)
    (told,) = [sent for sent in parlour.to(second) if "last move of your plan" in sent.text]
    assert told.notifies


async def test_a_plan_holds_three_moves_ignores_a_double_tap_and_can_be_undone(parlour):
    table, (first, second, _) = await seated(parlour, "vet", "vet vet cat cat")
    for _ in range(2):
        scene, _ = await parlour.do(plans.change, second, table, 0, Move.parse("cat.dog"))
    assert len(scene.plan.steps) == 1
    assert (await plan(parlour, table, second, "cat.dog")).problem == "impossible"
    assert (await plan(parlour, table, second, "vet.dog", "vet.fish", "cat.fish")).problem == "full"
    scene, _ = await plan(parlour, table, second, None)
    assert [str(move) for move, _ in scene.plan.steps] == ["cat.dog", "vet.dog"]
    assert (await plan(parlour, table, first, "vet.dog")).problem == "your-turn"
    screen = hand_screen(words_in("en"), scene)
    assert_fits(screen)
    assert not offered(screen, "move:")
    assert offered(screen, "plan:")


async def test_a_button_that_plans_a_move_is_grey_and_says_so(parlour):
    table, (_, second, _) = await seated(parlour, "vet", "fish-food fish-home dog-food")
    hand = await planning_hand(parlour, table, second)
    assert {(button.raw["style"], button.label[:5]) for button in moves_on(hand, "plan:")} == {(GREY, "Plan:")}


@pytest.mark.parametrize(
    ("planned", "played", "reason"),
    [
        ("vet.dog", "vet.dog", "isn't possible"),
        ("dog-food", "dog-food", "things have changed since you chose “Food for Dog”"),
        ("vet.dog", "police.1", "changed what you hold"),
        ("vet.dog", "shop.1", "changed what you hold"),
        ("vet.dog", "fish-play", "winning move"),
    ],
)
async def test_a_plan_is_dropped_with_its_reason_and_the_player_gets_a_normal_turn(parlour, planned, played, reason):
    table, (_, second, _) = await seated(
        parlour, f"{played.split('.')[0]} cat", "vet dog-food fish-home", pets=[Pet("fish", NEARLY[:2])]
    )
    await plan(parlour, table, second, planned)
    await play(parlour, table, played)
    notice = parlour.to(second)[-1]
    assert await parlour.mover(table) == second
    assert notice.notifies
    assert reason in notice.text


async def test_nobody_else_can_tell_a_plan_from_a_quick_move(parlour):
    async def seen_by_the_third(planning):
        table, (_, second, third) = await seated(parlour, "dog-food", "fish-food vet")
        if planning:
            await plan(parlour, table, second, "fish-food", "vet.dog")
        await play(parlour, table, "dog-food")
        if not planning:
            await play(parlour, table, "fish-food")
        scene = await parlour.hand(third, table)
        players = [
            replace(player, name=str(seat), is_newcomer=False) for seat, player in enumerate(scene.table.players)
        ]
        return hand_screen(
            words_in("en"), replace(scene, table=replace(scene.table, id=0, players=players), table_message_id=0)
        )

    assert await seen_by_the_third(True) == await seen_by_the_third(False)


@every_setup
def test_a_move_called_a_certain_win_does_win(game):
    called = 0
    for seed in range(10):
        steps = list(random_play(game, 3, seed))
        sure = [before.turn for before, move, _, _ in steps if game.wins(game.view(before, before.turn), move)]
        _, _, end, _ = steps[-1]
        assert set(sure) <= set(end.outcome.winners), f"seed {seed}"
        called += len(sure)
    if game.name in ("mascotas", "diggity-dogs"):  # Another game may never be sure.
        assert called or "tense" in game.rules.switches


async def test_whoever_takes_over_a_seat_does_not_inherit_its_plan(parlour):
    table, (_, second, _) = await seated(parlour, "dog-food", "fish-food")
    await plan(parlour, table, second, "fish-food")
    await parlour.do(departures.leave, second, table)
    assert (await parlour.do(vacancies.take_seat, DEE, table)).plan.steps == []


async def test_planned_moves_count_as_the_players_own_against_a_forfeit(parlour):
    table, (_, second, _) = await seated(parlour, "dog-food dog-home", "fish-food vet")
    await plan(parlour, table, second, "fish-food")
    for move in ("dog-food", "cat.dog", "dog-home"):
        await play(parlour, table, move)
    await parlour.wait(10 * HOUR)
    assert [entry.made_by for entry in await parlour.log(table) if entry.seat == 1] == ["plan", "timeout"]
    await parlour.do(referee.play_out, await parlour.match(table))
    assert (await parlour.table(table)).verdict.forfeits == []


@every_setup
def test_a_plan_that_the_table_has_overtaken_still_offers_each_next_step_once(game):
    plans_tried = 0
    for seed in range(4):
        states = [before for before, *_ in random_play(game, 4, seed)][:60]
        for earlier, later in zip(states, states[2:], strict=False):
            seat = later.turn
            if earlier.hands[seat] == later.hands[seat]:
                for planned in game.moves(game.view(earlier, seat)):
                    offered = game.moves(views_along(game, game.view(later, seat), [planned])[-1])
                    assert len(set(offered)) == len(offered)
                    plans_tried += 1
    assert plans_tried


def plan_control(message, label):
    return next(control for control in moves_on(message, "plan:") if label in control.label)


async def test_after_a_move_a_slow_game_invites_the_next_and_says_what_it_saves(parlour):
    table, (first, _, _) = await seated(parlour, "dog-food dog-home", "vet")
    hand = (await parlour.press(first, f"move:{table}:0:dog-food")).message
    assert re.search(r"pick your next move.*save a wait of about \d", hand.text)
    assert moves_on(hand, "planner:")


@pytest.mark.parametrize(("pace", "has_moved"), [("live", True), ("day", False)])
async def test_the_controls_wait_behind_one_button_in_a_live_game_and_for_a_newcomer(parlour, pace, has_moved):
    table = await parlour.start(ANA, BEN, CY, pace=pace, rules="beginner")
    first, second, _ = await by_seat(parlour, table)
    if has_moved:
        await parlour.move(table)
    caller = first if has_moved else second
    hand = (await parlour.slash(caller, "hand")).message
    assert not moves_on(hand, "plan:")
    assert moves_on((await parlour.click(caller, hand, "Plan")).message, "plan:")


async def test_a_stale_plan_says_so_silently_and_one_tap_mends_it(parlour):
    table, (_, _, third) = await seated(parlour, "dog-food vet", "turtle-home")
    await parlour.rig(table, lambda state: replace(state, hands=(*state.hands[:2], ("dog-food", "fish-home"))))
    await plan(parlour, table, third, "dog-food")
    seen = len(parlour.sent)
    await play(parlour, table, "dog-food")
    (warning,) = parlour.to(third, seen)
    assert not warning.notifies
    assert "⚠️" in warning.text
    hand = parlour.dms(third)[-1]
    mended = (await parlour.click(third, hand, plan_control(hand, "Home for Fish"))).message
    assert "⚠️" not in mended.text
    await play(parlour, table, "turtle-home")
    assert [(str(entry.move), entry.made_by) for entry in await parlour.log(table)][2] == ("fish-home", "plan")


async def cat_planned_for_the_turtle(parlour):
    """Seat 0 is about to give it Cuddles, which the Cat would remove instead of making it angry."""
    table, (_, _, third) = await seated(parlour, "cuddles vet", "dog-food")
    return table, third, await planning_hand(parlour, table, third)


def cat_on_turtle(hand):
    (menu,) = moves_on(hand, "plan:")
    return menu.custom_id, next(option["value"] for option in menu.options if option["value"].startswith("cat.turtle"))


async def choose_cat_on_turtle(parlour, caller, hand):
    await parlour.press(caller, *cat_on_turtle(hand))


async def test_a_plan_keeps_the_words_that_it_was_made_with_and_is_dropped_by_name(parlour):
    table, third, hand = await cat_planned_for_the_turtle(parlour)
    await choose_cat_on_turtle(parlour, third, hand)
    await play(parlour, table, "cuddles.turtle")
    waiting = parlour.dms(third)[-1].text
    assert re.search(r"1\. .*make Turtle angry\n⚠️ .*would now be “.*Turtle's Cuddles", waiting)
    await play(parlour, table, "dog-food")
    assert re.search("dropped your plan.*make Turtle angry", parlour.dms(third)[-1].text)


async def test_a_plan_made_on_a_screen_that_was_out_of_date_is_judged_by_that_screen(parlour):
    table, third, hand = await cat_planned_for_the_turtle(parlour)
    old = cat_on_turtle(hand)
    await play(parlour, table, "cuddles.turtle")
    answer = (await parlour.press(third, *old)).message.text
    assert re.search(r"1\. .*make Turtle angry\n⚠️", answer)


async def test_a_plan_chosen_again_with_its_new_words_is_played(parlour):
    table, third, hand = await cat_planned_for_the_turtle(parlour)
    await choose_cat_on_turtle(parlour, third, hand)
    await play(parlour, table, "cuddles.turtle")
    await choose_cat_on_turtle(parlour, third, parlour.dms(third)[-1])
    await play(parlour, table, "dog-food")
    assert [entry.made_by for entry in await parlour.log(table)] == ["person", "person", "plan"]


async def test_a_stale_plan_is_never_called_out_in_the_channel(parlour):
    table, third, hand = await cat_planned_for_the_turtle(parlour)
    await choose_cat_on_turtle(parlour, third, hand)
    await parlour.wait(20 * MINUTE)  # Her open hand lapses.
    parlour.user(third).dms_open = False
    await play(parlour, table, "cuddles.turtle")
    assert [message for message in parlour.public() if f"<@{third.id}>" in message.content] == []


async def test_a_newcomer_is_still_one_at_a_second_table_until_they_have_moved(parlour):
    async def waiting_hand():
        await game_that_ben_opens(parlour)
        return parlour.dms(ANA)[-1]

    await waiting_hand()
    assert "pick your next move" not in (await waiting_hand()).text
    for _ in range(2):
        await parlour.move(1)
    assert "pick your next move" in (await waiting_hand()).text
