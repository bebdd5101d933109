"""Tournaments from sign-up to the podium, and the organiser's rulings on the way."""

import csv
import json
from dataclasses import replace
from io import StringIO
from random import Random

import pytest

from bot.pictures.drawing import png
from bot.screens.tournaments.entrant import entrant_screen
from bot.screens.tournaments.exports import exports
from bot.screens.tournaments.sheet import tournament_screen
from bot.screens.words import words_in
from bot.services.community import customs, preferences, servers
from bot.services.lobbies import departures
from bot.services.results import leaderboards
from bot.services.tables import moves
from bot.services.tournaments import board, disputes, draws, entry, rounds, rulings
from db import ratings as stored_ratings
from db import tournaments
from db.ratings import Ladder
from db.tournament_facts import BulletinKind, Pairing
from engine.clock import DAY, HOUR, MINUTE
from engine.tournament.ratings import Rating
from engine.tournament.results import Result
from seeds.catalogues import LANGUAGES
from tests.cups import deal_the_final, now, open_tables, play_all, play_round, signed_up, started
from tests.helpers import refused
from tests.limits import assert_fits
from tests.parlour import ANA, BEN, BOSS, CY, GUILD, START, person
from tests.stored import sql

# Every kind of bulletin that a release has stored. None may be taken off this list.
RELEASED_BULLETINS = """
    edited edited-series invited check-in
    held-too-few-entrants held-needs-threads held-ends-too-soon
    round closing-in round-over podium nobody-played
    paused resumed extended let-finish removed corrected replayed ended cancelled
    dates-missed date-skipped passed-late passed-few passed-unable series-empty series-stopped
"""


@pytest.mark.parametrize(
    ("count", "terms", "played"),
    [
        (7, {"rounds": 2}, 2),
        (5, {"format": "knockout", "table_size": 2, "game": "diggity-dogs"}, 3),
        (4, {"format": "round-robin"}, 3),
        (6, {"format": "swiss-cut", "rounds": 1, "games_per_round": 2, "table_size": 3, "top_cut": 3}, 2),
    ],
)
async def test_each_format_runs_itself_to_a_podium(parlour, count, terms, played):
    await started(parlour, count, **terms)
    final = await play_all(parlour)
    assert final.tournament.status == "finished"
    assert final.tournament.round == played
    assert len(final.standings) == count
    assert sum("wins **Cup**" in sent.text for sent in parlour.sent) == 1
    in_threads = [one for one in final.pairings if len(one.players) > 1 and one is not final.final]
    assert len(parlour.discord.threads(parlour.channel)) == len(in_threads)
    for sent in parlour.sent:
        if sent.key.screen in ("tournament", "bulletin", "entrant", "pairing"):
            assert_fits(sent.letter.screen)
    pictures = [sent.letter.screen.picture for sent in parlour.sent if sent.letter.screen.picture]
    assert max(len(png(picture().drawing)) for picture in pictures[-3:]) < 60_000


async def decide(parlour, winners):
    """Rule that these entrants won the games under way, and start the next round."""
    for table in await open_tables(parlour):
        (winner,) = set((await parlour.table(table)).people) & set(winners)
        await parlour.do(departures.end, BOSS, table)
        await parlour.do(disputes.correct, BOSS, None, table, [winner])
    await parlour.do(rulings.start, BOSS, None)
    await deal_the_final(parlour)


async def test_the_best_make_the_top_cut_and_its_winner_takes_the_cup(parlour):
    await started(parlour, 8, format="swiss-cut", rounds=1, table_size=4, top_cut=2, manual=True)
    winners = [(await parlour.table(table)).people[-1] for table in await open_tables(parlour)]
    await decide(parlour, winners)
    (final,) = await open_tables(parlour)
    assert sorted((await parlour.table(final)).people) == sorted(winners)
    champion = parlour.callers[winners[1]]
    await parlour.finish(final, winner=champion)
    assert f"**{champion.name}** wins **Cup**" in parlour.public()[-1].content


async def test_seeding_by_rating_gives_the_best_the_weakest_opponent_and_the_last_tie(parlour):
    def rate(tx):
        for number, figure in enumerate([1020, 1040, 1010, 1030], 1):
            stored_ratings.save(tx.db, Ladder(GUILD, "mascotas"), number, "Player", Rating(figure=figure))

    await parlour.do(rate)
    await started(parlour, 4, format="knockout", table_size=2, seeded=True)
    assert sorted((await parlour.table(1)).people) == [2, 3]
    assert sorted((await parlour.table(2)).people) == [1, 4]
    while running := await open_tables(parlour):
        await parlour.do(departures.end, BOSS, running[0])
        await deal_the_final(parlour)
    assert "**Player2** wins **Cup**" in parlour.public()[-1].content


async def test_an_outage_extends_the_round(parlour):
    await started(parlour, 4, rounds=1, pace="relaxed", round_time=HOUR)
    await parlour.outage(5 * HOUR)
    assert (await now(parlour)).deadline == START + 6 * HOUR
    assert (await parlour.table(1)).status == "playing"


async def test_no_move_is_taken_during_a_pause(parlour):
    await started(parlour, 4)
    mover = await parlour.mover(1)
    scene = await parlour.hand(mover, 1)
    await parlour.do(rulings.set_paused, BOSS, None, paused=True)
    with refused("on-hold"):
        await parlour.do(moves.play, mover, 1, 0, scene.game.moves(scene.view)[0])
    assert await parlour.log(1) == []


async def test_only_managers_and_the_named_role_organise(parlour):
    with refused("organisers-only"):
        await signed_up(parlour, 0, boss=ANA)
    await parlour.do(servers.change, BOSS, organiser_role=7)
    await signed_up(parlour, 3, boss=replace(ANA, roles=(7,)))
    with refused("too-few-entrants"):
        await parlour.do(rulings.start, BOSS, None)


async def test_the_sheet_shows_the_latest_finish_and_warns_when_games_will_not_fit(parlour):
    await signed_up(parlour, 0, starts_at=START + DAY, ends_by=START + 2 * DAY, cap=16)
    sheet = tournament_screen(words_in("en"), await now(parlour)).body
    assert f"<t:{int(START + 2 * DAY)}:F> at the latest" in sheet
    assert "up to 8 hours" in sheet
    assert "may not fit" in sheet


async def test_the_waiting_list_check_in_and_a_timed_start(parlour):
    people = await signed_up(parlour, 7, cap=4, check_in=True, starts_at=START + HOUR)
    await parlour.do(entry.sign_up, people[0], 1)
    await parlour.do(entry.withdraw, people[0], 1)
    assert "You're in" in parlour.to(people[4])[-1].text
    await parlour.wait(31 * MINUTE)
    for caller in people[2:]:
        assert "Check-in is open" in parlour.to(caller)[-1].text
        await parlour.do(entry.check_in, caller, 1)
    await parlour.wait(29 * MINUTE)
    assert sorted((await parlour.table(1)).people) == [3, 4, 5, 6]
    assert "without you" in parlour.to(people[1])[-1].text


async def test_without_threads_a_small_field_uses_the_channel_and_a_large_one_is_told(parlour):
    boss = replace(BOSS, threads_possible=False)
    people = await signed_up(parlour, 33, boss=boss)
    with refused("needs-threads"):
        await parlour.do(rulings.start, boss, None)
    await parlour.do(entry.withdraw, people[0], 1)
    await parlour.do(rulings.start, boss, None)
    assert (await parlour.table(8)).channel_id == boss.channel_id


async def test_a_stalled_table_cannot_hold_a_round_and_no_shows_are_withdrawn(parlour):
    await started(parlour, 8, rounds=2, pace="live")
    stalled, lively = await open_tables(parlour)
    await parlour.finish(lively)
    await parlour.wait(17 * MINUTE)
    standing = await now(parlour)
    assert (await parlour.table(stalled)).status == "finished"
    assert standing.tournament.round == 2
    assert len(standing.tournament.active) == 4
    assert standing.pairings[0].results[0].points() == {}


async def test_each_player_has_an_equal_bank_and_days_away_do_not_apply(parlour):
    await started(parlour, 4, rounds=1, pace="relaxed", round_time=4 * HOUR)
    staller = await parlour.mover(1)
    await parlour.do(preferences.change, staller, away_days=3)
    await parlour.wait(40 * MINUTE)
    for _ in range(4):
        await parlour.move(1)
    await parlour.wait(20 * MINUTE)
    await parlour.play_out(1, Random(0))
    made = [entry.made_by for entry in await parlour.log(1) if entry.seat == 0]
    assert made[0] == "person"
    assert set(made[1:]) == {"timeout"}
    assert (await now(parlour)).pairings[0].results[0].forfeits == (staller.id - 1,)


async def test_the_deadline_finish_is_no_forfeit(parlour):
    for caller in await signed_up(parlour, 4, rounds=1, round_time=HOUR):
        await parlour.do(preferences.change, caller, zone="UTC", quiet_hours=(480, 720))
    await parlour.do(rulings.start, BOSS, None)
    await parlour.wait(HOUR)
    assert {entry.made_by for entry in await parlour.log(1)} == {"computer"}
    assert (await now(parlour)).pairings[0].results[0].forfeits == ()


async def test_a_drop_rewrites_no_closed_round_and_a_late_entry_plays_the_next(parlour):
    people = await started(parlour, 4, rounds=3)
    await play_round(parlour)
    first = (await now(parlour)).pairings[0]
    await parlour.do(entry.withdraw, people[0], 1)
    late = parlour.callers[50] = person(50)
    await parlour.do(entry.sign_up, late, 1)
    assert "next round" in entrant_screen(words_in("en"), await now(parlour), 50).content
    final = await play_all(parlour)
    assert final.pairings[0] == first
    assert final.pairings[1].results[0].forfeits == (0,)
    assert sorted(final.pairings[2].players) == [1, 2, 3, 4]


async def test_a_round_is_seated_once(parlour):
    await signed_up(parlour, 4)
    await parlour.bot.timekeeper.stop()
    await parlour.store.write(rulings.start, BOSS, None)
    draw = await parlour.store.read(draws.next_draw, 1)
    for _ in range(2):
        await parlour.do(rounds.open_round, 1, draw, draw.seat())
    await parlour.outage(0)
    assert len((await now(parlour)).pairings) == len(await parlour.summaries()) == 1


async def test_a_knockout_tie_gets_one_play_off_and_no_more(parlour):
    await started(parlour, 4, format="knockout")
    for table in (1, 2):
        with refused("not-in-tournaments"):
            await parlour.do(departures.end, ANA, table)
        await parlour.do(departures.end, BOSS, table)
    final = await now(parlour)
    game, play_off = final.pairings[0].results
    assert not game.is_playoff
    assert play_off.is_playoff
    assert final.tournament.status == "finished"


async def test_rounds_can_wait_for_the_organiser_who_can_replay_a_table(parlour):
    await started(parlour, 4, manual=True)
    await play_round(parlour)
    await parlour.do(disputes.replay, BOSS, None, 1)
    assert (await parlour.rating(ANA)).games == 0
    await play_round(parlour)
    assert (await now(parlour)).tournament.round == 1
    assert (await now(parlour)).pairings[0].table_ids == [2]
    await parlour.do(rulings.start, BOSS, None)
    assert (await now(parlour)).tournament.round == 2


async def test_no_game_of_an_earlier_round_is_replayed(parlour):
    await started(parlour, 4)
    await play_round(parlour)
    with refused("round-is-closed"):
        await parlour.do(disputes.replay, BOSS, None, 1)


async def test_a_game_is_not_replayed_until_the_next_at_its_table_has_ended(parlour):
    await started(parlour, 4, games_per_round=2, manual=True)
    await parlour.finish(1)
    with refused("later-game"):
        await parlour.do(disputes.replay, BOSS, None, 1)
    await parlour.finish(2)
    await parlour.do(disputes.replay, BOSS, None, 1)
    assert await open_tables(parlour) == [3]


async def test_a_game_that_led_to_a_play_off_is_not_replayed_though_that_has_ended(parlour):
    await started(parlour, 4, format="knockout", table_size=2)
    await parlour.do(departures.end, BOSS, 1)
    await parlour.finish(3, winner=0)
    with refused("later-game"):
        await parlour.do(disputes.replay, BOSS, None, 1)


async def test_a_round_robin_has_places_for_16_and_the_next_waits(parlour):
    people = await signed_up(parlour, 17, format="round-robin")
    standing, words = await now(parlour), words_in("en")
    assert "waiting list" not in entrant_screen(words, standing, people[15].id).content
    assert "waiting list" in entrant_screen(words, standing, people[16].id).content


async def test_a_correction_cannot_name_a_winner_from_another_table(parlour):
    await started(parlour, 4, table_size=2)
    await parlour.finish(1)
    with refused("not-at-that-table"):
        await parlour.do(disputes.correct, BOSS, None, 1, (await parlour.table(2)).people[:1])


async def test_a_knockout_takes_no_late_entry(parlour):
    await started(parlour, 4, format="knockout", table_size=2)
    with refused("entry-closed"):
        await parlour.do(entry.sign_up, person(50), 1)


async def test_pausing_stops_every_clock_and_each_ruling_is_announced(parlour):
    people = await started(parlour, 5, table_size=8, pace="live")
    await parlour.do(rulings.set_paused, BOSS, None, paused=True)
    await parlour.wait(DAY)
    await parlour.do(rulings.set_paused, BOSS, None, paused=False)
    await parlour.do(rulings.extend, BOSS, None, 1800)
    assert await parlour.log(1) == []
    assert (await now(parlour)).deadline == START + DAY + 1.5 * HOUR
    await parlour.do(rulings.remove, BOSS, None, people[0].id)
    assert (await parlour.do(entry.sign_up, people[0], 1)).entrants[0].status == "removed"
    await parlour.do(rulings.cancel, BOSS, None)
    assert (await parlour.table(1)).status == "cancelled"
    assert sum("⚖️ <@9000>" in sent.text for sent in parlour.sent) == 5


async def test_a_corrected_result_corrects_the_standings_and_all_later_ratings(parlour):
    people = await started(parlour, 4, rounds=2)
    before = await play_all(parlour)

    async def everyones():
        return [(await parlour.rating(caller)) for caller in people]

    original, (winner,) = await everyones(), before.pairings[0].results[0].winners
    other = (winner + 1) % 4
    await parlour.do(disputes.correct, BOSS, None, 1, [people[other].id])
    assert (await now(parlour)).pairings[0].results[0].winners == (other,)
    assert (await everyones())[other].mu > original[other].mu
    await parlour.do(disputes.correct, BOSS, None, 1, [people[winner].id])
    assert await everyones() == original


async def test_only_games_between_people_are_rated_and_leaving_is_a_loss(parlour):
    await parlour.finish(await parlour.start(CY, computers=1))
    table = await parlour.start(ANA, BEN)
    for caller in (ANA, BEN):
        await parlour.do(departures.leave, caller, table)
    page = (await parlour.store.read(leaderboards.pages, ANA, "mascotas"))["mascotas"]
    assert [one.name for _, one in page.rows] == ["Ana"]


@pytest.mark.parametrize(("locale", "delimiter"), [("en-US", ","), ("es-419", ","), ("es-ES", ";")])
async def test_exports_open_in_excel_with_accents_intact_and_no_formulas(parlour, locale, delimiter):
    await started(parlour, 4, "José", '=cmd|"x";=1', "+1", "@a,b", rounds=1)
    await play_all(parlour)
    standings, results, document = exports(
        words_in(locale), *await parlour.store.read(board.with_bulletins, BOSS, None), locale
    )
    header, *rows = csv.reader(StringIO(standings.data.decode("utf-8-sig")), delimiter=delimiter)
    assert standings.data.startswith(b"\xef\xbb\xbf")
    assert sorted(row[1] for row in rows) == ["'+1", '\'=cmd|"x";=1', "'@a,b", "José"]
    assert {len(row) for row in rows} == {len(header)}
    assert len(results.data.splitlines()) == 5
    assert json.loads(document.data)["entrants"][0]["name"] == "José"


async def test_the_largest_field_with_the_longest_names_fits(parlour):
    await signed_up(parlour, 4, ["*_" * 16] * 4, name="*" * 60)
    small = await now(parlour)
    tournament = replace(small.tournament, entrants=small.tournament.entrants * 160)
    sheet = replace(small, tournament=tournament)
    pairing = Pairing(1, 1, 1, (0, 1, 2), results=[Result((0, 1, 2), (0, 1))])
    playing = replace(
        small,
        tournament=replace(tournament, round=1, league_rounds=3, starting_order=[*range(512)]),
        pairings=[pairing],
    )
    for words in map(words_in, LANGUAGES):
        for screen in (
            tournament_screen(words, sheet),
            tournament_screen(words, playing),
            tournament_screen(words, playing, -1),
        ):
            assert_fits(screen)


async def test_a_knockout_is_never_won_by_someone_who_withdrew(parlour):
    people = await started(parlour, 4, format="knockout", games_per_round=2)
    await play_round(parlour)
    (leader,) = (await now(parlour)).pairings[0].results[0].winners
    await parlour.do(entry.withdraw, people[leader], 1)
    await parlour.do(departures.end, BOSS, 2)
    assert (await play_all(parlour)).standings[0].player != leader


async def test_a_pause_moves_the_end_and_squeezes_no_round(parlour):
    await started(parlour, 4, pace="live", rounds=3, ends_by=START + 3 * HOUR)
    await parlour.do(rulings.set_paused, BOSS, None, paused=True)
    await parlour.wait(3 * HOUR)
    await parlour.do(rulings.set_paused, BOSS, None, paused=False)
    await play_round(parlour)
    assert (await now(parlour)).tournament.round_time == HOUR


async def test_a_late_replay_brings_back_no_shows_and_gives_them_time(parlour):
    await started(parlour, 4, pace="live", table_size=2, manual=True)
    await parlour.finish(1)
    await parlour.wait(2 * HOUR)
    with refused("no-round-open"):
        await parlour.do(rulings.extend, BOSS, None, HOUR)
    await parlour.do(disputes.replay, BOSS, None, 2)
    assert [player.bank for player in (await parlour.table(3)).players] == [HOUR / 2] * 2


async def test_a_withdrawal_is_a_walkover_and_signing_up_again_plays_from_the_next_round(parlour):
    await started(parlour, 4, table_size=2)
    leaver, stayer = (parlour.callers[user_id] for user_id in (await parlour.table(1)).people)
    await parlour.do(entry.withdraw, leaver, 1)
    assert (await now(parlour)).pairings[0].results[0].points() == {stayer.id - 1: 2}
    await parlour.do(entry.sign_up, leaver, 1)
    assert "next round" in entrant_screen(words_in("en"), await now(parlour), leaver.id).content
    await play_round(parlour)
    assert len((await now(parlour)).tournament.active) == 4


async def test_when_nobody_plays_nobody_wins(parlour):
    await started(parlour, 4, pace="live")
    await parlour.wait(HOUR)
    assert (await now(parlour)).tournament.status == "cancelled"


async def test_blank_cards_freeze_at_the_start(parlour):
    await parlour.do(customs.save_card, BOSS, "blank1", "Nap", "💤", ("skip",))
    await started(parlour, 4, blank_cards=True)
    await parlour.do(customs.save_card, BOSS, "blank1", "Zoom", "💨", ("again",))
    await play_round(parlour)
    assert (await parlour.match(2)).game.rules.blanks == {"blank1": ("skip",)}


async def test_a_game_ended_by_agreement_is_not_rated(parlour):
    table = await parlour.start(ANA, BEN, rules="beginner")
    for _ in range(6):
        await parlour.move(table)
    for caller in (ANA, BEN):
        await parlour.do(departures.end, caller, table)
    assert (await parlour.store.read(leaderboards.pages, ANA, "mascotas"))["mascotas"].rows == []


async def test_every_kind_of_bulletin_that_a_release_stored_still_loads(parlour):
    await signed_up(parlour, 0)
    for kind in RELEASED_BULLETINS.split():
        facts = json.dumps({"tournament_id": 1, "kind": kind, "at": START})
        sql(parlour.store.path, "INSERT INTO bulletins VALUES (NULL, 1, ?)", facts)
    loaded = await parlour.store.read(lambda tx: tournaments.bulletins(tx.db, 1))
    assert [bulletin.kind for bulletin in loaded] == RELEASED_BULLETINS.split()


@pytest.mark.parametrize("kind", BulletinKind)
def test_every_kind_of_bulletin_has_its_words(kind):
    assert words_in("en").has(f"bulletin-{kind}")


@pytest.mark.parametrize(
    ("count", "threads_possible", "outage", "why"),
    [(3, True, 0, "fewer than four"), (33, False, 0, "need threads"), (4, True, 3 * DAY, "I was away")],
)
async def test_a_timed_start_that_cannot_happen_says_why_and_waits(parlour, count, threads_possible, outage, why):
    boss = replace(BOSS, threads_possible=threads_possible)
    await signed_up(parlour, count, boss=boss, starts_at=START + MINUTE, ends_by=START + 2 * DAY)
    await parlour.outage(outage)
    await parlour.wait(2 * MINUTE)
    assert any(why in message.text for message in parlour.public())
    assert (await now(parlour)).tournament.status == "sign-up"


async def test_a_correction_can_name_three_winners(parlour):
    first, second, third, _ = await started(parlour, 4, manual=True)
    await play_round(parlour)
    await parlour.slash(BOSS, "tournament correct", table=1, winner=first, second_winner=second, third_winner=third)
    assert sorted((await now(parlour)).pairings[0].results[0].winners) == [0, 1, 2]
