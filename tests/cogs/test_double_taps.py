"""The second tap of a pair does nothing, whatever the first has drawn under the finger."""

import pytest

from bot.delivery.double_taps import GUARDED
from engine.clock import HOUR, Pace
from tests.clicking import in_dm
from tests.helpers import labels, moves_on, use
from tests.parlour import ANA, BEN, made_by
from tests.setups import every_game

every_bounce = pytest.mark.parametrize("gap", [0.15, 0.4])

# Every control that is not guarded has one of these reasons.
IS_A_MENU = """desk-invite start-day start-zone
channels choose-alerts find-picked invite log-channel pace quiet-zone remove-guest repost
server-language server-organisers server-pace server-rules set-language set-night set-place set-voice starter
switches unseat watch"""
ASKS_FIRST = "rule ban call-off call-organiser forget reset skip-cup stop-series void"
DOES_NO_HARM = """desk desk-do desk-games desk-more desk-next organise propose propose-winners start-days
alerts ask-forget ask-withdraw challenge-pace challenge-when daily-board dms-open export-me fair-deal
find-pace find-when fold-reactions games hand help hint host host-again host-remove leaderboard learn more my-table
next-game open-standings open-tables past-winners planner quiet reactions read record refresh replay replay-step rules
more-help review review-page
final ladder season season-csv season-rule server settings standings watch-again privacy stop-playing"""


async def tap(parlour, caller, message, prefix, *, after=0):
    """Use the first such control on the message as it is by then. Returns what the message has become."""
    await parlour.wait(after)
    message = parlour.discord.latest(message)
    await use(parlour.user(caller), message, moves_on(message, prefix)[0])
    await parlour.wait(0)
    return parlour.discord.latest(message)


async def own_moves(parlour, table=1):
    return (await made_by(parlour, table)).count("person")


@every_game
@every_bounce
async def test_against_computers_a_double_tap_plays_one_card(parlour, name, gap):
    await parlour.slash(in_dm(ANA), "play", game=name)
    first = await tap(parlour, ANA, parlour.dms(ANA)[-1], "move:")
    second = await tap(parlour, ANA, first, "move:", after=gap)
    assert await own_moves(parlour) == 1
    assert second.text == first.text
    assert labels(second) == labels(first)
    await tap(parlour, ANA, second, "move:", after=0.7 - gap)  # The tap that was passed over has not held this up.
    assert await own_moves(parlour) == 2


async def test_a_second_tap_on_the_control_that_has_just_gone_is_not_scolded(parlour):
    await parlour.slash(in_dm(ANA), "play", game="mascotas")
    before = parlour.dms(ANA)[-1]
    after = await tap(parlour, ANA, before, "move:")
    await parlour.wait(0.2)
    await use(parlour.user(ANA), before, moves_on(before)[0])
    await parlour.wait(0)
    assert parlour.discord.latest(before).text == after.text


async def test_a_computer_that_thinks_first_brings_no_second_move_either(parlour):
    await parlour.slash(in_dm(ANA), "play", game="mascotas", level="hard")
    await parlour.wait(5)
    await tap(parlour, ANA, parlour.dms(ANA)[-1], "move:")
    await parlour.wait(0.55)
    await tap(parlour, ANA, parlour.dms(ANA)[-1], "move:")
    assert await own_moves(parlour) == 1


@every_game
@every_bounce
async def test_plans_wait_behind_their_button_and_a_double_tap_on_it_plans_nothing(parlour, name, gap):
    table = await parlour.start(ANA, BEN, game=name, pace=Pace.DAY)
    mover = await parlour.mover(table)
    while await parlour.mover(table) == mover:
        hand = await tap(parlour, mover, parlour.dms(mover)[-1], "move:", after=1)
    assert moves_on(hand, "plan:") == []
    hand = await tap(parlour, mover, hand, "planner:", after=gap)
    hand = await tap(parlour, mover, hand, "plan:", after=gap)
    assert (await parlour.hand(mover, table)).plan.steps == []
    hand = await tap(parlour, mover, hand, "plan:", after=1)
    assert moves_on(hand, "plan:") == []
    await tap(parlour, mover, hand, "unplan:", after=gap)
    assert len((await parlour.hand(mover, table)).plan.steps) == 1


async def test_a_turn_that_somebody_elses_move_brought_can_be_taken_at_once(parlour):
    table = await parlour.start(ANA, BEN, rules="beginner", pace=Pace.LIVE)
    for _ in range(4):
        mover = await parlour.mover(table)
        await parlour.wait(0.25)
        await tap(parlour, mover, parlour.dms(mover)[-1], "move:")
    assert await own_moves(parlour) == 4


async def test_a_double_tap_on_my_hand_plays_nothing(parlour):
    table = await parlour.start(ANA, BEN)
    mover = await parlour.mover(table)
    hand = (await parlour.click(mover, parlour.public()[0], "My hand")).message
    await tap(parlour, mover, hand, "move:", after=0.3)
    assert await own_moves(parlour) == 0


async def test_a_double_tap_on_rematch_plays_nothing_in_the_new_game(parlour):
    await parlour.slash(in_dm(ANA), "play", game="mascotas")
    await parlour.finish(1)
    await parlour.click(ANA, parlour.dms(ANA)[-1], "Rematch")
    await tap(parlour, ANA, next(filter(moves_on, parlour.dms(ANA))), "move:", after=0.3)
    assert await own_moves(parlour, 2) == 0


async def test_a_question_is_not_answered_by_the_tap_that_asked_it(parlour):
    table = await parlour.start(ANA, BEN)
    question = (await parlour.press(ANA, f"leave:{table}")).message
    await tap(parlour, ANA, question, "confirm:", after=0.2)
    assert ANA.id in (await parlour.table(table)).people
    await tap(parlour, ANA, question, "confirm:", after=1)
    assert parlour.discord.latest(question).controls == []


async def test_a_double_tap_on_a_pace_opens_no_table(parlour):
    games = (await parlour.click(ANA, (await parlour.slash(ANA, "play")).message, "Now")).message
    await tap(parlour, ANA, games, "find:", after=0.2)
    assert await parlour.summaries() == []


async def test_a_double_tap_adds_one_computer_and_does_not_hold_up_start(parlour):
    lobby = (await parlour.slash(ANA, "play", game="mascotas")).messages[0]
    for prefix in ("computers:", "computers:", "start:"):
        await tap(parlour, ANA, lobby, prefix, after=0.2)
    table = await parlour.table(1)
    assert len(table.players) == 2
    assert table.status == "playing"


async def test_every_control_is_guarded_or_has_a_reason_not_to_be(parlour):
    unguarded = {*IS_A_MENU.split(), *ASKS_FIRST.split(), *DOES_NO_HARM.split()}
    assert {*parlour.bot.controls, "confirm"} ^ GUARDED == unguarded


async def test_a_double_tap_on_a_reaction_nudges_nobody(parlour):
    table = await parlour.start(ANA, BEN, pace=Pace.DAY)
    (waiter,) = {ANA, BEN} - {await parlour.mover(table)}
    await parlour.wait(HOUR)
    hand = await tap(parlour, waiter, parlour.dms(waiter)[-1], "reactions:")
    hand = await tap(parlour, waiter, hand, "react:", after=1)
    await tap(parlour, waiter, hand, "nudge:", after=0.2)
    assert not (await parlour.table(table)).turn.nudged
    await tap(parlour, waiter, hand, "nudge:", after=1)
    assert (await parlour.table(table)).turn.nudged


async def test_a_double_tap_on_react_opens_no_page_below_the_hand(parlour):
    await parlour.finish(await parlour.start(ANA, BEN))
    hand = await tap(parlour, ANA, parlour.dms(ANA)[-1], "reactions:")
    await tap(parlour, ANA, hand, "voices", after=0.2)
    assert not moves_on(parlour.user(ANA).sees()[-1], "set-voice")
    await tap(parlour, ANA, hand, "voices", after=1)
    assert moves_on(parlour.user(ANA).sees()[-1], "set-voice")


async def test_a_double_tap_on_a_reaction_plays_none_of_the_cards_above_it(parlour):
    """On a phone the reactions take two lines, so the moves slide down under the finger as they fold."""
    table = await parlour.start(ANA, BEN, rules="beginner", pace=Pace.DAY)
    for _ in range(2):
        await parlour.move(table)
    mover = await parlour.mover(table)
    hand = await tap(parlour, mover, parlour.dms(mover)[-1], "reactions:")
    hand = await tap(parlour, mover, hand, "react:", after=1)
    await tap(parlour, mover, hand, "move:", after=0.2)
    assert await own_moves(parlour) == 2


async def test_a_double_tap_that_takes_a_row_away_does_not_press_the_row_above(parlour):
    await parlour.finish(await parlour.start(ANA, BEN))
    hand = await tap(parlour, ANA, parlour.dms(ANA)[-1], "reactions:")
    hand = await tap(parlour, ANA, hand, "fold-reactions:", after=1)
    await tap(parlour, ANA, hand, "rematch:", after=0.2)
    assert len(await parlour.summaries()) == 1
