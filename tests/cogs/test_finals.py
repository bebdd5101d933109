"""A final: its announcement, the picks, and the podium's account of it."""

import json
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from bot.pictures.drawing import png
from bot.screens.table import table_screen
from bot.screens.tournaments.entrant import entrant_screen
from bot.screens.tournaments.final import final_screen
from bot.screens.tournaments.sheet import tournament_screen
from bot.screens.words import words_in
from bot.services.community import preferences
from bot.services.lobbies import blocking, departures
from bot.services.moderation import moderating
from bot.services.privacy import forgetting, personal_data
from bot.services.tables import scenes
from bot.services.tournaments import disputes, entry, final_scenes, games, picking, rulings, ties
from db import picks, tables
from db.tournament_facts import Pairing
from engine.clock import HOUR, MINUTE
from engine.contract import Onlooker
from engine.games import GAMES
from engine.tournament.results import Result
from tests.clicking import in_dm
from tests.cups import deal_the_final, now, open_tables, play_all, play_round, sign_up, signed_up, started
from tests.helpers import labels
from tests.parlour import BOSS, MOD, person
from tests.setups import disguised

FAN, OTHER_FAN = person(50, "Fan"), person(51, "Other")


async def to_the_final(parlour, **terms):
    """Two semi-finals are played. Returns the finalists, and those whom they beat."""
    people = await started(parlour, 4, **{"format": "knockout", "table_size": 2, "pace": "live", **terms})
    for table in await open_tables(parlour):
        await parlour.finish(table, winner=0)
    finalists = [people[player] for player in (await now(parlour)).final.players]
    return finalists, [one for one in people if one not in finalists]


def announcement(parlour):
    return [message for message in parlour.public() if "The final of" in message.content][-1]


def podium(parlour):
    (message,) = (message for message in parlour.public() if "wins **Cup**" in message.content)
    return message


async def pick(parlour, caller, finalist):
    return (await parlour.click(caller, announcement(parlour), finalist.name)).message


async def the_table(parlour):
    await deal_the_final(parlour)
    (table,) = await open_tables(parlour)
    return table


@pytest.mark.parametrize(("pace", "wait"), [("live", 90), ("day", 2 * HOUR)])
async def test_the_finalists_are_announced_and_play_in_the_channel_after_a_wait(parlour, pace, wait):
    finalists, beaten = await to_the_final(parlour, pace=pace)
    assert announcement(parlour) is parlour.public()[-1]
    assert labels(announcement(parlour)) == [one.name for one in finalists]
    assert announcement(parlour).text.count("Semi-final winner") == 2
    assert f"<t:{int(parlour.now + wait)}:R>" in announcement(parlour).text
    assert "You're in the **final**" in parlour.dms(finalists[0])[-1].text
    assert "Pick a winner" in labels(parlour.dms(beaten[0])[-1])
    await parlour.wait(wait - 1)
    assert await open_tables(parlour) == []
    await parlour.wait(1)
    assert (await parlour.table(3)).channel_id == parlour.channel.id
    assert len(parlour.discord.threads(parlour.channel)) == 2


async def test_the_wait_is_never_over_a_tenth_of_the_round(parlour):
    await to_the_final(parlour, round_time=10 * MINUTE)
    await parlour.wait(MINUTE - 1)
    assert await open_tables(parlour) == []
    await parlour.wait(1)
    assert await open_tables(parlour) == [3]


async def test_picks_and_the_wait_outlast_an_outage_and_a_pause(parlour):
    (first, _), _ = await to_the_final(parlour)
    await pick(parlour, FAN, first)
    await parlour.outage(10 * MINUTE)
    await parlour.do(rulings.set_paused, BOSS, 1, paused=True)
    await parlour.wait(10 * MINUTE)
    await parlour.do(rulings.set_paused, BOSS, 1, paused=False)
    await parlour.wait(80)
    assert await open_tables(parlour) == []
    await parlour.wait(10)
    await parlour.finish(3, winner=first)
    assert podium(parlour).pinged == {FAN.id}


async def test_a_pick_can_change_until_the_first_move(parlour):
    (first, second), (beaten, _) = await to_the_final(parlour)
    assert f"picked **{first.name}**" in (await pick(parlour, FAN, first)).text
    await pick(parlour, OTHER_FAN, second)
    await pick(parlour, beaten, second)
    table = await the_table(parlour)
    await pick(parlour, FAN, second)
    await pick(parlour, OTHER_FAN, first)
    assert parlour.refusals == []
    await pick(parlour, first, first)
    await parlour.move(table)
    assert announcement(parlour).controls == []
    await parlour.press(OTHER_FAN, f"pick-winner:1:{second.id - 1}")
    assert parlour.refusals == ["pick-by-finalist", "picks-closed"]
    await parlour.finish(table, winner=second)
    assert podium(parlour) is parlour.public()[-1]
    assert podium(parlour).pinged == {FAN.id, beaten.id}


async def test_someone_who_missed_the_cut_picks_from_their_dm(parlour):
    people = await started(parlour, 6, format="swiss-cut", rounds=1, table_size=3, top_cut=2, pace="live")
    for table in await open_tables(parlour):
        await parlour.finish(table, winner=0)
    final = (await now(parlour)).final
    out = next(one for player, one in enumerate(people) if player not in final.players)
    in_their_dm = in_dm(out)
    shown = (await parlour.click(in_their_dm, parlour.dms(out)[-1], "Pick a winner")).message
    assert "3 points, 1 win" in shown.text
    await parlour.click(in_their_dm, shown, people[final.players[0]].name)
    (exported,) = (await parlour.store.read(personal_data.export, out))["picks"]
    assert exported["entrant"] == final.players[0]


async def test_who_is_refused_a_pick(parlour):
    (first, second), (beaten, _) = await to_the_final(parlour)
    await parlour.do(moderating.ban, MOD, 52)
    await pick(parlour, person(52), first)
    await parlour.press(FAN, f"pick-winner:1:{beaten.id - 1}")
    await parlour.press(FAN, "pick-winner:1:99")
    with patch.object(picking, "MOST_PICKS", 1):
        await pick(parlour, FAN, first)
        await pick(parlour, OTHER_FAN, first)
        await pick(parlour, FAN, second)
    assert parlour.refusals == ["banned", "pick-not-a-finalist", "pick-not-a-finalist", "picks-full"]


async def test_a_thousand_may_pick_and_can_still_change_their_minds(parlour):
    def add_999(tx):
        for user_id in range(1000, 1999):
            picks.save(tx.db, picks.Pick(1, user_id, "Fan", first.id - 1, tx.now))

    (first, second), _ = await to_the_final(parlour)
    await parlour.do(add_999)
    assert f"picked **{first.name}**" in (await pick(parlour, FAN, first)).text
    await pick(parlour, OTHER_FAN, first)
    assert f"picked **{second.name}**" in (await pick(parlour, FAN, second)).text
    assert parlour.refusals == ["picks-full"]


async def test_the_podium_names_a_limited_number_and_wakes_nobody(parlour):
    (first, _), _ = await to_the_final(parlour)
    asleep, banned, forgotten, blocked, *fans = (person(number) for number in range(100, 125))
    await parlour.do(preferences.change, asleep, zone="UTC", quiet_hours=(8 * 60, 12 * 60))
    await parlour.do(blocking.block, first, blocked.id)
    for caller in (asleep, banned, forgotten, blocked, *fans):
        await parlour.do(picking.pick, caller, 1, first.id - 1)
    await parlour.do(moderating.ban, MOD, banned.id)
    await parlour.do(forgetting.forget, forgotten)
    await parlour.finish(await the_table(parlour), winner=first)
    assert podium(parlour).pinged == {one.id for one in (blocked, *fans[:18])}
    assert f"Called it: {asleep.name}, " in podium(parlour).content
    assert "and 3 more" in podium(parlour).content


async def test_a_slow_cup_mentions_without_ringing(parlour):
    (first, _), _ = await to_the_final(parlour, pace="day")
    await pick(parlour, FAN, first)
    await parlour.finish(await the_table(parlour), winner=first)
    (sent,) = (sent for sent in parlour.sent if "Called it" in sent.text)
    assert f"<@{FAN.id}>" in sent.text
    assert not sent.notifies


async def test_a_corrected_semi_final_announces_the_final_again(parlour):
    (first, second), _ = await to_the_final(parlour)
    semi = (await now(parlour)).pairings[0]
    (right,) = (parlour.callers[player + 1] for player in semi.players if player != semi.goes_on)
    await pick(parlour, right, second)
    await parlour.wait(80)
    old = announcement(parlour)
    await parlour.do(disputes.correct, BOSS, 1, 1, [right.id])
    assert parlour.discord.latest(old).controls == []
    assert labels(announcement(parlour)) == [right.name, second.name]
    await parlour.wait(80)
    assert await open_tables(parlour) == []
    await parlour.finish(await the_table(parlour), winner=second)
    assert first.id not in (await parlour.table(3)).people
    assert "Called it" not in podium(parlour).text


async def test_picks_stand_through_a_replay_and_follow_a_correction(parlour):
    (first, second), _ = await to_the_final(parlour)
    await pick(parlour, FAN, first)
    await parlour.move(await the_table(parlour))
    await parlour.do(disputes.replay, BOSS, 1, 3)
    await pick(parlour, OTHER_FAN, second)
    await parlour.finish(4, winner=first)
    assert podium(parlour).pinged == {FAN.id}
    await parlour.do(disputes.correct, BOSS, 1, 4, [second.id])
    assert podium(parlour).pinged == {OTHER_FAN.id}
    assert "ruling decided" in podium(parlour).content
    assert "last play" not in podium(parlour).content


@pytest.mark.parametrize(("game", "told"), [("mascotas", "The last play: "), ("diggity-dogs", " adopted ")])
async def test_the_podium_tells_the_winning_play_or_the_dogs(parlour, game, told):
    (first, _), _ = await to_the_final(parlour, game=game)
    await parlour.finish(await the_table(parlour), winner=first)
    assert told in podium(parlour).content


async def test_the_podium_says_once_what_placed_the_beaten_finalists(parlour):
    await started(parlour, 4, format="knockout")
    await parlour.finish(1, winner=0)
    assert podium(parlour).text.count("so they're placed by the starting order") == 1


async def test_the_podium_tells_of_a_play_off(parlour):
    (first, second), _ = await to_the_final(parlour)
    await parlour.do(departures.end, BOSS, await the_table(parlour))
    await parlour.finish(4, winner=second)
    assert f"play-off against {first.name}" in podium(parlour).content


async def test_the_podium_and_the_loser_are_told_what_broke_a_tied_play_off(parlour):
    people = await started(parlour, 5, format="swiss-cut", rounds=1, table_size=3, top_cut=2, pace="live")
    for table in await open_tables(parlour):
        await parlour.finish(table, winner=0)
    for _ in range(2):
        await parlour.do(departures.end, BOSS, await the_table(parlour))
    runner_up = people[(await now(parlour)).medallists[1]]
    why = "for having more points before the knockout"
    assert f"level with {runner_up.name}, the champion takes it {why}" in podium(parlour).content
    assert any(f"beat you {why}" in message.text for message in parlour.dms(runner_up))


@pytest.mark.parametrize("is_settled", [False, True], ids=["first release", "later releases"])
async def test_a_title_that_an_earlier_release_gave_on_opponents_stands_and_gets_no_false_reason(parlour, is_settled):
    await started(parlour, 6, format="swiss-cut", rounds=1, table_size=2, top_cut=2)
    rounds = [
        [((0, 3), 0), ((1, 4), 1), ((2, 5), 5)],
        [((0, 2), 0), ((1, 5), 1), ((3, 4), 4)],
        [((1, 0), None)],
    ]
    pairings = [
        Pairing(1, number, 1, seats, results=[Result(seats, () if winner is None else (winner,))], table_ids=[None])
        for number, tables_ in enumerate(rounds, 1)
        for seats, winner in tables_
    ]
    if is_settled:
        pairings[-1].goes_on, pairings[-1].is_settled = 1, True
    played = await now(parlour)
    cup = replace(played.tournament, status="finished", ended_at=1, starting_order=[*range(6)], league_rounds=2)
    cup = replace(cup, rounds=3, round=3, closed_round=3, bracket_seeds=[1, 0] if is_settled else [])
    old = replace(played, tournament=cup, pairings=pairings)
    assert old.medallists[:2] == [1, 0]
    assert ties.at_table(old, pairings[-1]) == []


@pytest.mark.parametrize("is_dealt", [False, True])
async def test_the_podium_tells_of_a_walkover(parlour, is_dealt):
    (first, second), _ = await to_the_final(parlour)
    if is_dealt:
        await the_table(parlour)
    await parlour.do(entry.withdraw, first, 1)
    assert f"**{second.name}** wins" in podium(parlour).content
    assert "nobody else was left" in podium(parlour).content
    assert announcement(parlour).controls == []


async def test_the_podium_tells_of_the_deadline(parlour):
    await to_the_final(parlour, round_time=10 * MINUTE, turn_time=15 * MINUTE)
    table = await the_table(parlour)
    for _ in range(4):
        await parlour.move(table)
    await parlour.do(lambda tx: tx.db.execute("UPDATE tournaments SET facts = json_set(facts, '$.round_time', 1)"))
    await parlour.wait(2)
    await parlour.do(rulings.extend, BOSS, 1, 0)
    assert "Time ran out" in podium(parlour).content


async def test_without_a_final_the_podium_gives_the_points_and_the_tie_break_in_words(parlour):
    people = await started(parlour, 5, rounds=1, table_size=3)
    for table in await open_tables(parlour):
        await parlour.finish(table, winner=0)
    board = await now(parlour)
    third, fourth = (people[row.player] for row in board.standings[2:4])
    assert "Won with 3 points, 1 clear of the rest." in podium(parlour).content
    why = "for having faced opponents who scored more."
    assert f"Level on 0 points, {third.name} is ahead of {fourth.name} {why}" in podium(parlour).text
    assert any(f"{third.name} is ahead of you {why}" in message.text for message in parlour.dms(fourth))
    assert f"**{third.name}** · 0 pts · tougher opponents" in tournament_screen(words_in("en"), board).body


async def test_a_tie_break_at_the_cut_is_explained_to_the_channel_and_to_who_missed_it(parlour):
    people = await started(parlour, 5, format="swiss-cut", rounds=1, table_size=3, top_cut=3)
    for table in await open_tables(parlour):
        await parlour.finish(table, winner=0)
    tie = ties.at_the_cut(await now(parlour))
    made, missed = people[tie.upper], people[tie.lower]
    assert f"{made.name} made the cut ahead of {missed.name} for having faced" in announcement(parlour).text
    assert f"{made.name} made the cut ahead of you" in parlour.dms(missed)[-1].text


@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
@pytest.mark.parametrize("game", GAMES)
async def test_the_largest_final_shows_no_secret_and_draws(parlour, game, locale):
    size = max(GAMES[game].seats)
    boss = replace(BOSS, locale=locale)
    await signed_up(
        parlour,
        size,
        ["W" * 31 + str(n) for n in range(size)],
        boss=boss,
        game=game,
        format="knockout",
        table_size=size,
    )
    await parlour.do(rulings.start, boss, 1)
    await deal_the_final(parlour)
    seed = (await parlour.match(1)).secrets.seed
    shown = [sent for sent in parlour.sent if sent.key.screen == "bulletin"]
    assert sum(map(len, shown[0].letter.screen.rows[:2])) >= size
    assert all(seed not in sent.text for sent in shown)
    assert len(png(shown[0].letter.screen.picture().drawing)) < 120_000
    assert (await play_all(parlour)).tournament.status == "finished"


async def test_a_cancelled_final_says_so_and_takes_no_picks(parlour):
    await to_the_final(parlour)
    await parlour.do(rulings.cancel, BOSS, 1)
    await parlour.wait(5 * MINUTE)
    assert "cancelled" in announcement(parlour).text
    assert announcement(parlour).controls == []
    assert await parlour.store.read(lambda tx: len(tables.summaries(tx.db))) == 2


async def test_the_organiser_can_deal_from_their_screen(parlour):
    await to_the_final(parlour)
    desk = (await parlour.press(BOSS, "desk:1")).message
    question = (await parlour.click(BOSS, desk, "Deal the final now")).message
    await parlour.click(BOSS, question, "Yes, start")
    assert await open_tables(parlour) == [3]


async def test_the_check_in_call_has_its_button_until_the_start(parlour):
    people = await signed_up(parlour, 4, check_in=True)
    await parlour.do(rulings.start, BOSS, 1)
    (call,) = (message for message in parlour.public() if "Press **Check in**" in message.text)
    for caller in people:
        await parlour.click(caller, call, "Check in")
    await parlour.do(rulings.start, BOSS, 1)
    assert await open_tables(parlour) == [1]
    assert parlour.discord.latest(call).controls == []
    assert "Press" not in parlour.discord.latest(call).text


async def test_moving_the_start_takes_the_button_off_the_check_in_call(parlour):
    await signed_up(parlour, 4, check_in=True)
    await parlour.do(rulings.start, BOSS, 1)
    (call,) = (message for message in parlour.public() if "Press **Check in**" in message.text)
    await parlour.slash(BOSS, "tournament edit", start="in 5 hours")
    assert parlour.discord.latest(call).controls == []


async def test_each_deleted_player_has_one_name_of_their_own(parlour):
    people = await started(parlour, 4, rounds=1)
    await parlour.do(forgetting.forget, people[0])
    await play_round(parlour)
    await parlour.do(forgetting.forget, people[2])
    files = (await parlour.slash(BOSS, "tournament export")).message.attachments
    standings = (await parlour.slash(BOSS, "tournament standings")).message.text
    table = (await parlour.press(BOSS, "read:table:1")).message.text
    for text in (standings, table, *(one.data.decode() for one in files)):
        assert "Former player (1)" in text
        assert "Former player (3)" in text
    entrant = json.loads(files[2].data)["entrants"][2]
    assert entrant["name"] == ""  # As in every release, so that a program can tell.
    assert entrant["shown_as"] == "Former player (3)"


async def tie_at_the_last_minute(parlour, **terms):
    """Returns how long the play-off was given."""
    await to_the_final(parlour, turn_time=15 * MINUTE, **terms)
    table = await the_table(parlour)
    for _ in range(2):
        await parlour.move(table)
    await parlour.do(rulings.extend, BOSS, 1, round(parlour.now + MINUTE - (await now(parlour)).deadline))
    await parlour.do(departures.end, BOSS, table)
    return (await now(parlour)).deadline - parlour.now


async def test_a_late_play_off_for_the_title_is_announced_and_has_a_whole_games_time(parlour):
    assert await tie_at_the_last_minute(parlour, round_time=10 * MINUTE) == pytest.approx(10 * MINUTE, abs=1)
    await parlour.outage(MINUTE)
    await parlour.wait(5 * MINUTE)
    assert await open_tables(parlour) == [4]
    assert sum("The final is tied!" in message.text for message in parlour.public()) == 1
    assert any("**play-off** for the title" in one.text for one in parlour.dms(await parlour.mover(4)))
    await parlour.finish(4, winner=0)
    assert "play-off against" in podium(parlour).content
    assert "Time ran out" not in podium(parlour).content


async def test_a_play_off_keeps_to_an_end_that_the_organiser_has_set(parlour):
    assert await tie_at_the_last_minute(parlour, cap=4, end=parlour.now + HOUR) == pytest.approx(MINUTE, abs=1)


async def test_a_final_that_is_tied_at_its_deadline_still_gets_its_play_off(parlour):
    await to_the_final(parlour, round_time=10 * MINUTE, turn_time=15 * MINUTE)
    table = await the_table(parlour)
    for _ in range(2):
        await parlour.move(table)
    with patch.object(games, "finish_by_computer", lambda tx, table: departures.end(tx, BOSS, table)):
        await parlour.do(rulings.extend, BOSS, 1, -round(10 * MINUTE))
    assert await open_tables(parlour) == [4]


@pytest.mark.parametrize(("pace", "taken", "given"), [("day", 0, 4), ("day", 1, 3), ("live", 0, 2)])
async def test_a_slow_final_gets_the_time_that_earlier_rounds_saved(parlour, pace, taken, given):
    await started(parlour, 4, format="knockout", table_size=2, pace=pace, round_time=2 * HOUR)
    await parlour.wait(taken * HOUR - taken)
    for table in await open_tables(parlour):
        await parlour.finish(table, winner=0)
    assert (await now(parlour)).deadline - parlour.now == pytest.approx(given * HOUR, abs=5)


@pytest.mark.parametrize("game", GAMES)
async def test_neither_the_cards_nor_the_picks_change_what_is_shown_of_a_final(parlour, game):
    (first, second), (beaten, _) = await to_the_final(parlour, game=game)
    table, words, dice = await the_table(parlour), words_in("en"), Random(0)

    def shown(tx):
        standing, final = final_scenes.clicked(tx, FAN, 1)
        screens = [
            final_screen(words, standing, final),
            table_screen(words, scenes.public(tx, table)),
            tournament_screen(words, standing),
            *(entrant_screen(words, standing, one.id) for one in (first, second, beaten)),
        ]
        return [(screen, screen.picture and screen.picture()) for screen in screens]

    real, sent = await parlour.store.read(shown), len(parlour.sent)
    answer = await pick(parlour, FAN, first)
    await parlour.rig(table, lambda state: disguised(state, Onlooker.PUBLIC, dice))
    assert answer.ephemeral
    assert parlour.sent[sent:] == []
    assert await parlour.store.read(shown) == real
    assert (await parlour.store.read(personal_data.export, first)).get("picks", []) == []
    await parlour.finish(table, winner=second)
    files = (await parlour.slash(BOSS, "tournament export")).message.attachments
    for text in (*(one.text for one in parlour.sent), *(one.data.decode() for one in files)):
        assert FAN.name not in text
        assert f"<@{FAN.id}>" not in text


async def test_each_entrant_is_told_their_own_end_with_one_tie_break_at_most(parlour):
    people = await started(parlour, 8, format="swiss-cut", rounds=1, pace="live")
    for table in await open_tables(parlour):
        await parlour.finish(table, winner=0)
    out = people[(await now(parlour)).league[5].player]
    told = parlour.dms(out)[-1]
    assert "didn't make the final" in told.text
    await parlour.finish(await the_table(parlour), winner=0)
    (last,) = (one.text for one in parlour.dms(out) if "final place" in one.text)
    assert last.count("Level on") == 1
    assert "made the cut ahead of you" in last
    champion = people[(await now(parlour)).medallists[0]]
    assert any("You're the champion!" in one.text for one in parlour.dms(champion))
    assert any(one.text.startswith("🏆 **The final** · ") for one in parlour.sent)


async def test_checking_in_from_a_dm_changes_that_dm(parlour):
    (first, *_) = await signed_up(parlour, 4, check_in=True)
    await parlour.do(rulings.start, BOSS, 1)
    await parlour.click(in_dm(first), parlour.dms(first)[-1], "Check in")
    (dm,) = parlour.dms(first)
    assert "You're checked in!" in dm.text
    assert dm.controls == []


async def test_the_next_sheet_of_a_series_leaves_the_podium_in_sight_for_a_while(parlour):
    terms = {"name": "Cup", "game": "mascotas", "format": "knockout", "pace": "live"}
    await parlour.slash(BOSS, "tournament create", start="in 2 hours", repeat="weekly", **terms)
    await sign_up(parlour, [person(number) for number in range(1, 5)])
    await parlour.do(rulings.start, BOSS, 1)
    await parlour.finish(await the_table(parlour), winner=0)
    await parlour.press(person(1), "next-cup:1:1")
    await parlour.outage(20)
    *_, closing, last = parlour.public()
    assert last is podium(parlour)
    assert closing.controls[0].label == "Standings"
    await parlour.wait(26)
    assert "Signed up: 1" in parlour.public()[-1].text
