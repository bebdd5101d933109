"""Ring, send silently, hold or skip: decided from a person, a table and the time."""

import pytest

from bot.services.tables.ringing import NOTICE_DELAY, Decision, HandOnScreen, Way, decide
from db.outbox import Alert
from db.people import Person
from db.table_facts import Player, Table, Turn
from db.table_kinds import InServer
from engine.clock import HOUR, Pace
from tests.parlour import START

AWAKE = Person(1)
ASLEEP = Person(1, zone="UTC", quiet_hours=(8 * 60, 11 * 60))  # START is 09:00.
IN_THE_DM = HandOnScreen(is_the_dm=True, has_a_dm=True, dm_offers_moves=True)
IN_THE_CHANNEL = HandOnScreen(is_the_dm=False, has_a_dm=True, dm_offers_moves=False)


def game(pace, *, waiting_for=1, was_slow=False, **facts):
    players, turn = [Player(1, was_slow=was_slow), Player(2)], Turn(START, 120, START, None, None)
    facts = {"deal_hash": "dealt", "lobby": None, "turn": turn, "waiting_for": waiting_for, **facts}
    return Table("mascotas", InServer(9), 9, 1, [], players, START, pace=pace, **facts)


def test_a_turn_rings():
    assert decide(AWAKE, game(Pace.DAY), Alert.TURN, START) == Decision(Way.RING)


def test_a_slow_games_turn_waits_for_the_morning_and_its_news_comes_silently():
    assert decide(ASLEEP, game(Pace.DAY), Alert.TURN, START) == Decision(Way.HOLD, START + 2 * HOUR)
    assert decide(ASLEEP, game(Pace.DAY), Alert.NEWS, START).way is Way.SILENT


@pytest.mark.parametrize("alert", [Alert.TURN, Alert.NEWS])
def test_a_live_game_rings_at_night(alert):
    assert decide(ASLEEP, game(Pace.LIVE), alert, START).way is Way.RING


def test_a_live_lobby_that_came_to_nothing_wakes_nobody():
    assert decide(ASLEEP, game(Pace.LIVE, deal_hash="", ended_at=START), Alert.NEWS, START).way is Way.SILENT


def test_a_turn_that_has_been_taken_is_only_an_edit():
    assert decide(AWAKE, game(Pace.DAY, waiting_for=2), Alert.TURN, START).way is Way.EDIT


def test_someone_watching_a_live_game_has_a_moment_before_it_rings():
    assert decide(AWAKE, game(Pace.LIVE), Alert.TURN, START, IN_THE_DM) == Decision(Way.HOLD, START + NOTICE_DELAY)
    assert decide(AWAKE, game(Pace.LIVE), Alert.TURN, START + NOTICE_DELAY, IN_THE_DM).way is Way.RING
    assert decide(AWAKE, game(Pace.LIVE, was_slow=True), Alert.TURN, START, IN_THE_DM).way is Way.RING
    assert decide(AWAKE, game(Pace.DAY), Alert.TURN, START, IN_THE_DM).way is Way.RING


def test_an_ending_that_they_watched_does_not_ring_unless_they_have_no_dm_to_keep_it_in():
    over = game(Pace.LIVE, ended_at=START)
    assert decide(AWAKE, over, Alert.NEWS, START, IN_THE_DM).way is Way.SKIP
    assert decide(AWAKE, over, Alert.NEWS, START, IN_THE_CHANNEL).way is Way.EDIT
    assert decide(AWAKE, over, Alert.NEWS, START, IN_THE_CHANNEL._replace(has_a_dm=False)).way is Way.RING


def test_a_dm_may_lag_behind_a_live_hand_only_while_it_offers_no_move():
    offering = IN_THE_CHANNEL._replace(dm_offers_moves=True)
    assert decide(AWAKE, game(Pace.LIVE), Alert.NONE, START, IN_THE_CHANNEL).way is Way.SKIP
    assert decide(AWAKE, game(Pace.LIVE), Alert.NONE, START, offering).way is Way.EDIT
    assert decide(AWAKE, game(Pace.DAY), Alert.NONE, START, IN_THE_CHANNEL).way is Way.EDIT
    assert decide(AWAKE, game(Pace.DAY), Alert.NONE, START, IN_THE_DM).way is Way.SKIP
