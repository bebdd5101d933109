"""From one cup of a series to the next: signing up from a DM, standing entries, and being asked back."""

import re
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.runtime.refusal import RefusalError
from bot.services import limits
from bot.services.community import preferences
from bot.services.lobbies.invitations import Invitee
from bot.services.moderation import moderating
from bot.services.privacy import forgetting, personal_data
from bot.services.tables import absence
from bot.services.tournaments import games, lookup, repeating, returning, rulings
from db import regulars
from db import series as stored_series
from db.regulars import Regular, Wish
from db.screen_kinds import ScreenKind
from engine.clock import DAY, HOUR, MINUTE
from tests.clicking import in_dm
from tests.cups import deal_the_final, sign_up
from tests.parlour import ANA, BEN, BOSS, CY, DEE, person
from tests.season import Habit, Season
from tests.stored import sql

FOUR, OTHERS = [ANA, BEN, CY, DEE], [person(number) for number in range(11, 15)]
TERMS = {"name": "Cup", "game": "mascotas", "setup": "evening", "format": "swiss", "rounds": 1, "table_size": 8}


async def cup(parlour, number):
    return await parlour.store.read(lookup.load, number)


async def entered(parlour, number):
    found = await cup(parlour, number)
    return [found.entrants[player].name for player in found.active]


async def until(parlour, number, lead=-1):
    await parlour.wait((await cup(parlour, number)).terms.starts_at - lead - parlour.now)


async def create(parlour, **options):
    await parlour.do(preferences.change, BOSS, zone="UTC")
    weekly = {"start": "friday 8pm", "repeat": "weekly", "check_in": False}
    given = {name: value for name, value in (TERMS | weekly | options).items() if value is not None}
    await parlour.slash(BOSS, "tournament create", **given)


async def play(parlour, number, winner=None):
    await deal_the_final(parlour, number)
    while tables := await parlour.store.read(games.open_tables, await cup(parlour, number)):
        await parlour.finish(tables[0], winner)


async def hold(parlour, number, people, winner=None):
    await sign_up(parlour, people, number)
    if (await cup(parlour, number)).terms.check_in:
        await until(parlour, number, MINUTE)
        for one in people:
            await parlour.press(one, f"check-in:{number}")
    await until(parlour, number)
    await play(parlour, number, winner)


@pytest.fixture
async def played(parlour):
    """Ana has won the first cup, and the second is taking sign-ups."""
    await create(parlour)
    await hold(parlour, 1, FOUR, ANA)
    return parlour


def last_dm(parlour, caller):
    return [message for message in parlour.dms(caller) if not message.ephemeral][-1]


async def tap(parlour, caller, label):
    await parlour.wait(2)
    return (await parlour.click(caller, last_dm(parlour, caller), label)).message


def asked(parlour):
    return [sent.key.user_id for sent in parlour.sent if "Play again?" in sent.text]


def told(parlour, caller):
    return [sent for sent in parlour.to(caller) if sent.key.screen is ScreenKind.NEXT_CUP]


def wishes(parlour):
    return dict(sql(parlour.store.path, "SELECT user_id, wish FROM regulars"))


async def test_the_last_dm_signs_up_for_the_next_and_out_again(played):
    assert "You're in the next one" in (await tap(played, BEN, "Sign up for the next")).text
    assert await entered(played, 2) == ["Ben"]
    await tap(played, BEN, "Sit the next one out")
    assert await entered(played, 2) == []


async def test_someone_knocked_out_signs_up_before_the_next_sheet_is_up(parlour):
    await create(parlour, format="knockout", rounds=None, setup=None, pace="live", table_size=2)
    await sign_up(parlour, FOUR)
    await until(parlour, 1)
    for table in await parlour.store.read(games.open_tables, await cup(parlour, 1)):
        await parlour.finish(table, winner=0)
    keen, fickle = [one for one in FOUR if "out of the knockout" in last_dm(parlour, one).text]
    for one in (keen, fickle):
        assert "I'll enter you in the next" in (await tap(parlour, one, "Sign up for the next")).text
    await tap(parlour, fickle, "Sit the next one out")
    await parlour.outage(1)
    await deal_the_final(parlour)
    await play(parlour, 1, winner=0)
    assert await entered(parlour, 2) == [keen.name]
    assert len(told(parlour, keen)) == 1
    assert wishes(parlour) == {}


@pytest.mark.parametrize("button", ["Sign up for the next", "Enter me every time"])
async def test_a_dm_lets_in_nobody_whom_the_sheet_would_not(played, button):
    offers = {one: last_dm(played, one) for one in FOUR}
    await played.do(moderating.ban, BOSS, ANA.id)
    played.user(BEN).guilds = []
    played.hide(played.channel, CY)
    await sign_up(played, [DEE], 2)
    await played.slash(BOSS, "tournament remove", player=DEE, tournament=2)
    for one, offer in offers.items():
        await played.click(one, offer, button)
    await played.press(in_dm(OTHERS[0]), "next-cup:1:1")
    assert played.refusals[:3] == ["banned", "left-server", "cup-hidden"]
    assert played.refusals[-1] == "no-tournament"
    await until(played, 2, HOUR)
    assert await entered(played, 2) == []


async def test_last_times_players_are_asked_once_through_outages_and_moved_starts(played):
    await tap(played, ANA, "Sign up for the next")
    await until(played, 2, DAY + MINUTE)
    assert asked(played) == []
    await played.outage(HOUR)
    assert sorted(asked(played)) == [BEN.id, CY.id, DEE.id]
    await played.slash(BOSS, "tournament edit", start="sunday 8pm", tournament=2)
    await played.outage(HOUR)
    await until(played, 2, HOUR)
    assert len(asked(played)) == 3
    assert "You're in!" in (await tap(played, BEN, "Sign up")).text
    assert await entered(played, 2) == ["Ana", "Ben"]


async def test_the_players_of_another_series_cup_under_way_are_not_the_ones_asked(played):
    await until(played, 2, DAY + HOUR)
    await create(played, name="Vase", start="saturday 8pm")
    await sign_up(played, OTHERS, 3)
    await played.do(rulings.start, BOSS, 3)
    await played.slash(BOSS, "tournament pause")
    await until(played, 2, DAY - MINUTE)
    assert (await cup(played, 3)).status == "playing"
    assert sorted(asked(played)) == [one.id for one in FOUR]


async def test_a_start_brought_forward_brings_the_question_forward(played):
    await played.slash(BOSS, "tournament edit", start="monday 8pm", tournament=2)
    await until(played, 2, DAY - MINUTE)
    assert len(asked(played)) == 4


async def test_nobody_is_asked_who_has_said_no_or_could_not_come(parlour):
    await create(parlour)
    away, gone, banned, keen = OTHERS
    await hold(parlour, 1, [*FOUR, *OTHERS])
    await sign_up(parlour, [ANA], 2)
    await parlour.press(ANA, "withdraw:2")
    await parlour.do(preferences.change, BEN, reminders=False)
    await parlour.do(forgetting.forget, CY)
    parlour.hide(parlour.channel, DEE)
    await parlour.do(absence.set_days_away, away.id, parlour.now + 10 * DAY)
    parlour.user(gone).guilds = []
    await parlour.do(moderating.ban, BOSS, banned.id)
    await until(parlour, 2, HOUR)
    assert asked(parlour) == [keen.id]


async def test_the_question_waits_for_morning_and_is_dropped_if_answered_meanwhile(played):
    for one in (ANA, BEN):
        await played.do(preferences.change, one, zone="UTC", quiet_hours=(19 * 60, 7 * 60))
    await until(played, 2, 20 * HOUR)
    assert sorted(asked(played)) == [CY.id, DEE.id]
    await sign_up(played, [BEN], 2)
    await until(played, 2, 13 * HOUR - MINUTE)
    assert [sent.notifies for sent in told(played, ANA)] == [True]
    assert told(played, BEN) == []


async def test_nobody_is_asked_after_the_start(played):
    await sign_up(played, OTHERS, 2)
    await until(played, 2, DAY + HOUR)
    await played.outage(DAY + HOUR + MINUTE)
    assert (await cup(played, 2)).status == "playing"
    assert asked(played) == []


async def test_last_time_survives_a_skipped_date_and_stop_lasts(played):
    await until(played, 2, HOUR)
    await tap(played, ANA, "Stop")
    await tap(played, BEN, "Stop")
    await tap(played, BEN, "Ask me again")
    await until(played, 2)
    assert "too late" in (await tap(played, CY, "Sign up")).text
    await until(played, 3, HOUR)
    assert sorted(asked(played)[4:]) == [BEN.id, CY.id, DEE.id]


async def test_a_standing_entry_says_so_each_time_and_has_two_ways_out(played):
    await tap(played, ANA, "Enter me every time")
    await hold(played, 2, OTHERS)
    assert await entered(played, 3) == ["Ana"]
    assert not any("Coming?" in sent.text for sent in played.to(ANA) if sent.key.subject == 2)
    assert [sent.notifies for sent in told(played, ANA)] == [False]
    (notice,) = [message for message in played.dms(ANA) if "I've entered you" in message.text]
    await played.click(ANA, notice, "Not this time")
    await hold(played, 3, OTHERS)
    assert (await cup(played, 3)).player_of(ANA.id) is None
    assert await entered(played, 4) == ["Ana"]
    await tap(played, ANA, "Stop entering me")
    await hold(played, 4, OTHERS)
    assert await entered(played, 5) == []
    assert ANA.id not in asked(played)


async def test_not_this_time_asks_first_once_it_would_lose_a_game(played):
    await tap(played, ANA, "Enter me every time")
    await sign_up(played, OTHERS, 2)
    await until(played, 2)
    assert "you lose the game" in (await played.press(in_dm(ANA), "this-cup:2:0")).message.text
    assert "Ana" in await entered(played, 2)


async def test_days_away_give_the_place_back_and_count_against_nobody(played):
    await tap(played, ANA, "Enter me every time")
    await played.do(absence.set_days_away, ANA.id, played.now + 15 * DAY)
    await hold(played, 2, OTHERS)
    await hold(played, 3, OTHERS)
    assert ["days away" in sent.text for sent in told(played, ANA)] == [True, True, False]
    assert await entered(played, 4) == ["Ana"]


async def test_a_standing_entry_lapses_after_two_missed_check_ins_in_a_row(parlour):
    await create(parlour, check_in=True)
    await hold(parlour, 1, FOUR)
    await tap(parlour, ANA, "Enter me every time")
    for number, people in enumerate([OTHERS, [ANA, *OTHERS], OTHERS], 2):
        await hold(parlour, number, people)
    assert await entered(parlour, 5) == ["Ana"]
    await hold(parlour, 5, OTHERS)
    assert await entered(parlour, 6) == []
    assert "We missed you" in last_dm(parlour, ANA).text
    await tap(parlour, ANA, "Enter me every time")
    assert await entered(parlour, 6) == ["Ana"]


async def test_a_standing_entry_lapses_after_two_games_without_a_move(played):
    await tap(played, ANA, "Enter me every time")
    for number in (2, 3):
        await sign_up(played, OTHERS, number)
        await until(played, number, -2 * HOUR)
    assert wishes(played) == {ANA.id: "lapsed"}


async def test_a_standing_entry_that_is_taken_up_again_counts_its_no_shows_afresh(parlour):
    await create(parlour, check_in=True)
    await parlour.do(lambda tx: regulars.save(tx.db, Regular(1, ANA.id, ANA.name, Wish.LAPSED, no_shows=2)))
    await parlour.press(ANA, "every-cup:1:1")
    assert await entered(parlour, 1) == ["Ana"]
    await hold(parlour, 1, OTHERS)
    assert await entered(parlour, 2) == ["Ana"]


async def test_standing_entries_keep_to_the_cap_in_order_and_waiting_is_no_no_show(parlour):
    await create(parlour, cap=4, check_in=True)
    await hold(parlour, 1, FOUR)
    for one in [*FOUR, OTHERS[0]]:
        await parlour.wait(1)
        await parlour.press(one, "every-cup:1:1")
    for number in (2, 3):
        await hold(parlour, number, FOUR)
    assert await entered(parlour, 4) == ["Ana", "Ben", "Cy", "Dee", "Player11"]
    assert "waiting list" in told(parlour, OTHERS[0])[-1].text


async def test_a_standing_entry_ends_with_a_ban_leaving_forgetting_or_the_series(played):
    for one in FOUR:
        await tap(played, one, "Enter me every time")
    assert (await played.store.read(personal_data.export, CY))["series_choices"][0]["entry"] == "every"
    await played.do(moderating.ban, BOSS, ANA.id)
    await played.do(forgetting.forget, CY)
    played.user(BEN).guilds = []
    played.hide(played.channel, DEE)
    await played.do(rulings.call_off, await cup(played, 2))
    await played.wait(1)
    assert wishes(played) == {DEE.id: "every"}
    assert await entered(played, 3) == []
    await played.do(repeating.stop, BOSS, 1)
    assert wishes(played) == {}
    await played.press(in_dm(DEE), "every-cup:1:1")
    assert played.refusals == ["no-next-cup"]


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [("REGULARS_PER_SERIES", "too-many-regulars"), ("SERIES_PER_REGULAR", "too-many-standing-entries")],
)
async def test_standing_entries_have_limits(parlour, monkeypatch, limit, refusal):
    monkeypatch.setattr(limits, limit, 1)
    await create(parlour)
    await create(parlour)
    for caller, number in ((ANA, 1), (ANA, 1), (BEN, 1), (ANA, 2)):
        await parlour.press(caller, f"every-cup:{number}:1")
    assert parlour.refusals == [refusal]


async def test_a_person_has_25_standing_entries_and_early_sign_ups_at_most(parlour):
    def wish_in_24_others(tx):
        other = stored_series.get(tx.db, 1)
        other.model.guild_id = 7
        for wish in [Wish.EVERY, Wish.NEXT] * 12:
            stored_series.add(tx.db, other)
            regulars.save(tx.db, Regular(other.id, ANA.id, ANA.name, wish))

    await create(parlour)
    await create(parlour)
    await parlour.do(wish_in_24_others)
    await parlour.press(ANA, "every-cup:1:1")
    await parlour.press(ANA, "every-cup:2:1")
    assert await entered(parlour, 1) == ["Ana"]
    assert await entered(parlour, 2) == []
    assert parlour.refusals == ["too-many-standing-entries"]


async def test_a_series_has_512_standing_entries_and_early_sign_ups_at_most(parlour):
    def ask_for_the_last_place_and_one_more(tx):
        """In one step, or the bot would first find that these regulars are not in the server."""
        for user_id in range(1000, 1511):
            regulars.save(tx.db, Regular(1, user_id, "Regular", Wish.EVERY if user_id % 2 else Wish.NEXT))
        returning.enter_every_time(tx, ANA, 1, Invitee(ANA.id, ANA.name))
        with suppress(RefusalError):
            returning.enter_every_time(tx, BEN, 1, Invitee(BEN.id, BEN.name))

    await create(parlour)
    await parlour.store.write(ask_for_the_last_place_and_one_more)
    assert await entered(parlour, 1) == ["Ana"]


async def test_the_question_is_in_their_language(played):
    await played.do(preferences.change, replace(BEN, locale="es-ES"), language="es")
    await until(played, 2, HOUR)
    assert "¿Repites?" in last_dm(played, BEN).text


async def test_the_sheet_says_what_is_needed_and_the_cap_only_when_it_is_near(played):
    def sheet():
        return [message for message in played.public() if "sign-up:2" in str(message.controls)][-1].text

    assert "**Ana** won last time" in sheet()
    assert "Be the first" in sheet()
    await sign_up(played, FOUR[:3], 2)
    assert "Just one more" in sheet()
    await sign_up(played, [DEE], 2)
    assert not re.search(r"\b512\b", sheet())
    assert "left" not in sheet()
    await played.slash(BOSS, "tournament edit", cap=6, tournament=2)
    assert "2 places left" in sheet()


async def test_a_season_in_which_nobody_types_after_the_first_week(parlour):
    season = Season(parlour, [Habit.STANDING, Habit.EAGER, Habit.FORGETFUL, Habit.FORGETFUL, Habit.DRIFTER])
    await season.first_week(season_cups=3, format="swiss", rounds=1, table_size=8)
    await season.run(3)
    assert [(one.status, len(one.starting_order)) for one in season.cups] == [("finished", n) for n in (5, 4, 4)]
    assert await season.is_crowned()
    assert wishes(parlour) == {1: "every", 5: "lapsed"}
    assert parlour.refusals == []
