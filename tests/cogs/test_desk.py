"""Setting a tournament up by tapping, the organiser's screen, and the reasons for rulings."""

import asyncio
import csv
import json
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from bot.delivery.call import Call
from bot.services.community import preferences, servers
from bot.services.tournaments import entry, organising, rulings
from db import tournaments
from engine.clock import DAY, HOUR, MINUTE
from engine.contract import Onlooker
from engine.tournament.seasons import Repeat
from tests.clicking import Panel, in_dm
from tests.cups import cup_options, deliveries_held, now, open_tables, play_all, play_round, sign_up, signed_up, started
from tests.helpers import labels
from tests.parlour import ANA, BEN, BOSS, CY, DEE, MOD, ORGANISER, START, person
from tests.setups import disguised, every_game

RUDE = "=@everyone <@1> **see** https://example.com [a](b) `/help`"


class Desk(Panel):
    def options(self, menu):
        return {option["label"]: option["value"] for option in self.message.control(menu).options}

    async def pick(self, menu, *beginnings):
        offered = self.options(menu)
        values = [next(offered[label] for label in offered if label.startswith(one)) for one in beginnings]
        await self.choose(menu, values)

    async def say_why(self, reason):
        await send(self.parlour, await self.tap("Yes, with a reason"), reason)


async def send(parlour, opened, reason):
    await opened.user.submit(opened, {"Reason": reason})
    await parlour.wait(0)


def sheet(parlour):
    return [one for one in parlour.public() if "Organise" in labels(one)][-1]


async def organise(parlour, caller=BOSS):
    return Desk(parlour, caller, (await parlour.click(caller, sheet(parlour), "Organise")).message)


async def created(parlour, game="mascotas", **options):
    _, reply = (await parlour.slash(BOSS, "tournament create", name="Cup", game=game, **options)).messages
    return Desk(parlour, BOSS, reply)


async def bulletins(parlour, *kinds):
    return [one for one in await parlour.store.read(lambda tx: tournaments.bulletins(tx.db, 1)) if one.kind in kinds]


@every_game
async def test_a_weekly_evening_cup_is_set_up_by_taps_alone(parlour, name):
    screen = await created(parlour, name)
    await screen.tap("Make it an evening cup", "Pick a day")
    await screen.pick("What time is it where you are?", "10:00 · Madrid")
    await parlour.outage(1)
    await screen.pick("Pick a day…", "Fri")
    await screen.pick("Afternoon or evening…", "20:30")
    await screen.tap("Weekly")
    found = await now(parlour)
    assert found.tournament.terms.starts_at == datetime(2026, 3, 6, 19, 30, tzinfo=UTC).timestamp()
    assert found.tournament.terms.check_in
    assert found.tournament.pace == "live"
    assert found.series.repeat == Repeat.WEEKLY
    assert found.series.zone == "Europe/Madrid"
    assert labels(screen.message) == ["Invite", "Start time", "More"]
    assert await parlour.do(preferences.should_offer, BOSS)
    assert parlour.refusals == []


@pytest.mark.parametrize("format_", [None, "swiss", "knockout"])
async def test_a_tapped_set_up_keeps_a_chosen_format_and_promises_only_what_it_gives(parlour, format_):
    await parlour.do(preferences.change, BOSS, zone="UTC")
    screen = await created(parlour, **{"format": format_} if format_ else {})
    assert ("and a final" in screen.message.text) == (format_ is None)
    await screen.tap("Make it an evening cup")
    assert ("and a final" if format_ is None else "45 minutes") in screen.message.text
    await screen.tap("Pick a day")
    await screen.pick("Pick a day…", "Fri")
    await screen.pick("Afternoon or evening…", "20:30")
    terms = (await now(parlour)).tournament.terms
    assert terms.format == (format_ or "swiss-cut")
    assert terms.check_in
    assert terms.round_time == (45 if format_ else 33) * MINUTE


@pytest.mark.parametrize("repeat", [{}, {"repeat": "monthly"}])
async def test_a_tapped_set_up_is_not_squeezed_by_an_earlier_end(parlour, repeat):
    await parlour.slash(
        BOSS, "tournament create", name="Cup", game="mascotas", start="in 2 hours", end="in 5 hours", **repeat
    )
    screen = await organise(parlour)
    await screen.tap("More", "Set-up")
    assert ("every cup" in screen.message.text) == bool(repeat)
    await screen.tap("Make it a week-long league")
    assert "2 days and 8 hours" in sheet(parlour).text


async def test_the_sheet_names_the_smallest_field_that_would_finish_later(parlour):
    await signed_up(parlour, 4, format="knockout", start=START + DAY, round_time=HOUR)
    assert f"With 5 players, that would be <t:{START + DAY + 2 * HOUR:.0f}:f>" in sheet(parlour).text
    await sign_up(parlour, [person(5)])
    await parlour.wait(MINUTE)
    assert f"With 17 players, that would be <t:{START + DAY + 3 * HOUR:.0f}:f>" in sheet(parlour).text


async def test_only_hours_that_are_to_come_and_that_exist_are_offered(parlour):
    await parlour.do(preferences.change, BOSS, zone="America/New_York")
    screen = await created(parlour)
    await screen.tap("Keep it as it is", "Pick a day")
    await screen.pick("Pick a day…", "Today")
    assert next(iter(screen.options("Morning…"))).startswith("04:30")
    await screen.pick("Pick a day…", "Sun")  # The clocks go forward.
    assert not [hour for hour in screen.options("Morning…") if hour.startswith("02:")]
    await screen.pick("Morning…", "03:00")
    terms = (await now(parlour)).tournament.terms
    assert terms.starts_at == datetime(2026, 3, 8, 7, tzinfo=UTC).timestamp()
    assert not terms.check_in
    await screen.tap("Just once", "Start time", "Now, or when I say")
    assert (await now(parlour)).tournament.terms.starts_at is None


@pytest.mark.parametrize(("button", "next_week"), [("Move this cup", 8 * DAY), ("Move every cup", 9 * DAY + 3 * HOUR)])
async def test_one_cup_of_a_series_moves_or_all_do(parlour, button, next_week):
    await parlour.do(preferences.change, BOSS, zone="UTC")
    await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas", start="in 24 hours", repeat="weekly")
    screen = await organise(parlour)
    await screen.tap("Start time", button)
    await screen.pick("Pick a day…", "Wed")
    await screen.pick("Afternoon or evening…", "12:00")
    found = await now(parlour)
    assert found.tournament.terms.starts_at == START + 2 * DAY + 3 * HOUR
    assert found.series.date(found.series.next_date) == START + next_week


async def test_each_stage_offers_only_what_can_be_used(parlour):
    async def offered():
        screen = await organise(parlour)
        first = labels(screen.message)
        if "More" in first:
            await screen.tap("More")
            return first[:-1], labels(screen.message)[:-1]
        return first, []

    await created(parlour)
    await parlour.slash(BOSS, "tournament edit", rounds=2, manual_rounds=True)
    assert await offered() == (["Invite", "Start now", "Start time"], ["Set-up", "Call it off"])
    await sign_up(parlour, [ANA, BEN, CY, DEE])
    starting = await organise(parlour)
    await starting.tap("Start now", "Yes, start")
    assert labels(starting.message) == ["Pause", "More time", "More"]
    assert labels(sheet(parlour))[:2] == ["Where do I play?", "Sign up"]
    rest = ["Replay a game", "Remove a player", "Export", "Call it off"]
    assert await offered() == (["Pause", "More time"], ["Invite", *rest])
    await play_round(parlour)
    assert await offered() == (["Next round", "Pause", "Correct a result"], ["Invite", *rest])
    await (await organise(parlour)).tap("Next round", "Yes, start", "Pause", "Yes, pause")
    assert (await offered())[0] == ["Resume", "More time", "Correct a result"]
    await (await organise(parlour)).tap("Resume", "Yes, resume", "More time", "Let games finish", "Yes, lift it")
    assert await offered() == (["Pause", "Correct a result"], rest)
    await play_all(parlour)
    assert await offered() == (["Export", "Correct a result"], [])
    assert "standings.csv" in (await (await organise(parlour)).tap("Export")).message.files
    assert parlour.refusals == []


async def test_a_sheet_offers_withdraw_only_while_someone_is_on_it(parlour):
    await created(parlour)
    assert labels(sheet(parlour)) == ["Sign up", "Organise"]
    for button, offered in (("Sign up", ["Sign up", "Withdraw", "Organise"]), ("Withdraw", ["Sign up", "Organise"])):
        await parlour.click(ANA, sheet(parlour), button)
        await parlour.wait(MINUTE)
        assert labels(sheet(parlour)) == offered


async def under_way(parlour, count=4, **terms):
    people = await started(parlour, count, "Ana", "Ben", "Cy", "Dee", **terms)
    await parlour.do(servers.change, BOSS, organiser_role=7)
    return people


async def answer_again(parlour, screen, button):
    """From the same question, long after any double tap, as on a second device."""
    question = screen.message
    for _ in range(2):
        await parlour.wait(5)
        await parlour.user(screen.caller).click(question, button)
        await parlour.wait(0)


async def test_a_cup_that_starts_by_itself_is_started_early_from_behind_more(parlour):
    await signed_up(parlour, 4, start=START + DAY)
    screen = await organise(parlour)
    assert labels(screen.message) == ["Start time", "Invite", "More"]
    await screen.tap("More", "Start now", "Yes, start")
    assert (await now(parlour)).tournament.status == "playing"


async def test_answering_twice_opens_check_in_and_does_not_start(parlour):
    await signed_up(parlour, 4, check_in=True)
    screen = await organise(parlour)
    await screen.tap("Open check-in")
    question = screen.message
    await screen.tap("Yes, open it")
    for caller in (ANA, BEN, CY, DEE):
        await parlour.do(entry.check_in, caller, 1)
    await parlour.wait(5)
    await parlour.user(BOSS).click(question, "Yes, open it")
    await parlour.wait(0)
    assert (await now(parlour)).tournament.status == "sign-up"
    assert "I've changed nothing" in screen.message.text


async def test_answering_twice_extends_and_corrects_once(parlour):
    await under_way(parlour, pace="live", rounds=2)
    await parlour.finish(1, winner=ANA)
    screen, deadline = await organise(parlour), (await now(parlour)).deadline
    await screen.tap("More time")
    await screen.pick("Add…", "15")
    await answer_again(parlour, screen, "Yes, add it")
    assert (await now(parlour)).deadline == deadline + 15 * MINUTE
    await screen.tap("Correct a result")
    await screen.pick("Pick a game…", "")
    await screen.pick("Pick the winner or winners…", "Ben", "Cy")
    await answer_again(parlour, screen, "Yes, correct it")
    assert [sorted(one.players) for one in await bulletins(parlour, "corrected")] == [[1, 2]]
    await screen.tap("Correct a result")
    await screen.pick("Pick a game…", "")
    await screen.tap("It was a draw", "Yes, correct it")
    assert (await now(parlour)).pairings[0].results[0].winners == ()


async def test_a_question_about_one_round_does_nothing_to_the_next(parlour):
    await under_way(parlour, rounds=2)
    screen = await organise(parlour)
    await screen.tap("More time", "Let games finish")
    await play_round(parlour)
    await screen.tap("Yes, lift it")
    assert (await now(parlour)).tournament.has_deadline
    assert "I've changed nothing" in screen.message.text


async def test_everyone_of_a_full_field_and_waiting_list_is_offered_by_name(parlour):
    async with deliveries_held(parlour):
        await signed_up(parlour, 1)

        def fill(tx):
            cup = tournaments.get(tx.db, 1)
            cup.entrants = [replace(cup.entrants[0], user_id=n + 1, name=f"P{639 - n:03}") for n in range(640)]
            tournaments.save(tx.db, cup)

        await parlour.do(fill)
    screen = await organise(parlour)
    await screen.tap("More", "Remove a player")
    await screen.pick("Jump to…", "P600")
    await screen.pick("Jump to…", "P625 – P639")
    await screen.pick("Pick a player…", "P639")
    await screen.tap("Yes, remove")
    assert [one.name for one in (await now(parlour)).tournament.entrants if one.status == "removed"] == ["P639"]


async def test_among_many_games_one_is_found_by_a_player(parlour):
    async with deliveries_held(parlour):
        await under_way(parlour, 52, table_size=2)
    theirs = next(one.table_id for one in (await now(parlour)).pairings if 0 in one.players)
    screen = await organise(parlour)
    await screen.tap("More", "Replay a game")
    await screen.pick("Pick a player…", "Ana")
    await screen.pick("Pick a game…", "")
    await screen.tap("Yes, replay")
    assert theirs not in await open_tables(parlour)
    assert len(await open_tables(parlour)) == 26


@every_game
async def test_changing_only_the_secrets_changes_nothing_for_an_organiser(parlour, name):
    async def seen():
        controls = ["organise:1", "desk-more:1", "desk-do:1:replay", "propose:1:replay:1", "desk-do:1:export"]
        answers = [parlour.discord.latest((await parlour.press(BOSS, one)).message) for one in controls]
        return [(one.text, one.components, one.files) for one in answers]

    await under_way(parlour, game=name)
    real = await seen()
    await parlour.rig(1, lambda state: disguised(state, Onlooker.PUBLIC, Random(1)))
    assert await seen() == real
    assert "Scrap this game" in real[3][0]
    assert (await now(parlour)).tournament.seed not in str(real)


async def test_ranks_and_stakes_hold_as_for_the_commands(parlour):
    await parlour.do(organising.create, BOSS, cup_options())
    playing = person(71, "Keen", roles=(7,))
    await sign_up(parlour, [ANA, BEN, MOD, playing])
    await parlour.do(servers.change, BOSS, organiser_role=7)
    await parlour.do(rulings.start, BOSS, 1)
    screen = await organise(parlour, ORGANISER)
    await screen.tap("More", "Remove a player")
    await screen.pick("Pick a player…", "Mod")
    await parlour.press(ORGANISER, f"confirm:rule:1:remove:{MOD.id}::")
    await parlour.press(ORGANISER, "confirm:rule:1:replay:1::")
    await parlour.press(playing, f"confirm:rule:1:remove:{ANA.id}::")
    assert parlour.refusals == ["outranked", "outranked", "outranked", "own-results"]
    await screen.pick("Pick a player…", "Ana")
    await screen.tap("Yes, remove")
    assert len((await now(parlour)).tournament.active) == 3
    screen = await organise(parlour, playing)
    await screen.tap("More")
    assert labels(screen.message) == ["Invite", "Export", "Back"]


async def test_from_a_dm_it_leads_to_the_sheet_and_from_another_server_nowhere(parlour):
    await under_way(parlour)
    answer = await parlour.press(in_dm(BOSS), "organise:1")
    assert f"/900/901/{sheet(parlour).id})" in answer.message.text
    await parlour.press(in_dm(person(50)), "organise:1")
    await parlour.press(replace(BOSS, guild_id=800, channel_id=801), "organise:1")
    assert parlour.refusals == ["no-tournament", "no-tournament"]


async def test_someone_is_invited_from_a_menu_of_members(parlour):
    await signed_up(parlour, 1)
    screen = await organise(parlour)
    await screen.tap("Invite")
    await parlour.choose(BOSS, screen.message, "Pick someone…", [parlour.user(BEN)])
    assert parlour.public()[-1].pinged == {BEN.id}


async def test_a_reason_is_plain_text_in_the_channel_the_log_and_the_exports(parlour):
    await under_way(parlour)
    log = parlour.place(replace(BOSS, channel_id=902))
    await parlour.do(servers.change, BOSS, log_channel=log.id)
    screen = await organise(parlour)
    await screen.tap("Pause")
    form = await screen.tap("Yes, with a reason")
    await parlour.outage(1)
    await send(parlour, form, RUDE)
    assert "Resume" in labels(screen.message)
    for message in (parlour.public()[-1], parlour.public(log)[-1]):
        told = message.text.partition("Reason: ")[2]
        assert "see" in told
        assert not message.pinged
        assert not [live for live in ("@everyone", "<", "**", "://", "](") if live in told]
    assert "(Boss)" in parlour.public(log)[-1].text
    files = (await parlour.slash(ANA, "tournament export")).message.files
    assert json.loads(files["tournament.json"])["bulletins"][-1]["reason"] == RUDE
    _, row = csv.reader(files["rulings.csv"].decode("utf-8-sig").splitlines())
    assert row == ["2026-03-02 09:00", "paused", "", "", "", f"'{RUDE}"]


async def test_every_command_that_rules_takes_a_reason(parlour):
    await under_way(parlour, rounds=2)
    await parlour.finish(1, winner=ANA)
    commands = {"pause": {}, "resume": {}, "extend": {"by": "1h"}, "correct": {"table": 1}, "replay": {"table": 2}}
    for verb, options in (commands | {"remove": {"player": BEN}}).items():
        await parlour.slash(BOSS, f"tournament {verb}", reason=f" to\n{verb}", **options)
        assert [one for one in parlour.public() if one.text.endswith(f"\nReason: to {verb}")]
    await Desk(parlour, BOSS, (await parlour.slash(BOSS, "tournament cancel")).message).say_why("Snow")
    assert (await bulletins(parlour, "cancelled"))[0].reason == "Snow"


@pytest.mark.parametrize("path", [("The series", "Skip a date"), ("The series", "Stop the series"), ("Call it off",)])
async def test_what_ends_a_cup_asks_first_and_takes_a_reason(parlour, path):
    await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas", start="in 24 hours", repeat="weekly")
    screen = await organise(parlour)
    await screen.tap("More", *path, "Back", "More", *path)
    assert (await now(parlour)).tournament.status == "sign-up"
    await screen.say_why("Snow")
    assert (await now(parlour)).tournament.status == "cancelled"
    assert [one for one in parlour.public() if one.text.endswith("Reason: Snow")]


async def test_a_form_that_comes_too_late_says_so(parlour, monkeypatch):
    await under_way(parlour)
    screen = await organise(parlour)
    await screen.tap("Pause")
    monkeypatch.setattr(Call, "load_preferences", lambda _: asyncio.sleep(1))
    answer = await screen.tap("Yes, with a reason")
    await parlour.wait(1)
    assert answer.modal is None
    assert "press it again" in answer.messages[-1].text


@pytest.mark.parametrize("name", ["Ana (GM)", "[TAG] Ben"])
async def test_a_reason_goes_with_someone_whose_name_has_brackets(parlour, name):
    named, *_ = await started(parlour, 4, name)
    await parlour.slash(BOSS, "tournament pause", reason=f"Waiting for {name} to reconnect")
    assert "reconnect" in (await bulletins(parlour, "paused"))[0].reason
    await parlour.press(named, "confirm:forget")
    assert [one.reason for one in await bulletins(parlour, "paused")] == [""]


async def test_reasons_by_or_about_someone_are_theirs_to_export_and_delete(parlour):
    await under_way(parlour, 5)
    await parlour.slash(BOSS, "tournament pause", reason="ben's phone died")
    await parlour.slash(BOSS, "tournament resume", reason="Bent rules")
    await parlour.slash(BOSS, "tournament remove", player=BEN, reason="Asked to go")
    exported = (await parlour.press(BEN, "export-me")).message.files
    (cup,) = json.loads(next(iter(exported.values())))["tournaments"]
    assert cup["reasons_for_rulings"] == ["ben's phone died", "Asked to go"]
    for caller, left in ((BEN, ["", "Bent rules", ""]), (BOSS, ["", "", ""])):
        await parlour.press(caller, "confirm:forget")
        assert [one.reason for one in await bulletins(parlour, "paused", "resumed", "removed")] == left
