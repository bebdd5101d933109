"""Setting a tournament up, and what its organiser and entrants are told."""

import re

import pytest

from bot.pictures.drawing import png
from bot.screens.tournaments.sheet import tournament_screen
from bot.screens.words import words_in
from bot.services.community import customs, preferences
from bot.services.tournaments import entry, rulings
from engine.clock import DAY, HOUR, MINUTE
from tests.cups import deal_the_final, deliveries_held, now, open_tables, play_all, play_round, signed_up, started
from tests.limits import assert_fits
from tests.parlour import ANA, BOSS, START, person
from tests.stored import dump


def stamps(parlour):
    """Every time named by a message that is on screen, in the channel, its threads or a DM."""
    return {
        int(at) for m in parlour.discord.messages.values() if not m.ephemeral for at in re.findall(r"<t:(\d+)", m.text)
    }


@pytest.mark.parametrize(("button", "pace", "longest"), [(0, "live", 3 * HOUR), (1, "day", 7 * DAY)])
async def test_a_bare_create_posts_the_sheet_and_offers_set_ups_that_fit(parlour, button, pace, longest):
    sheet, offer = (
        await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas", start="in 3 hours")
    ).messages
    await parlour.do(entry.sign_up, ANA, 1)
    await parlour.click(BOSS, offer, offer.controls[button])
    tournament, text = (await now(parlour)).tournament, parlour.discord.latest(sheet).text
    assert not sheet.ephemeral
    assert tournament.pace == pace
    assert len(tournament.active) == 1
    assert "may not fit" not in text
    assert max(stamps(parlour)) <= START + 3 * HOUR + longest


async def test_an_option_beside_a_set_up_wins(parlour):
    answer = await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas", setup="evening", rounds=2)
    tournament = (await now(parlour)).tournament
    assert len(answer.messages) == 1
    assert tournament.terms.rounds == 2
    assert "quick" in tournament.switches


async def test_an_edit_keeps_the_sign_ups_and_tells_of_a_new_time(parlour):
    people = await signed_up(parlour, 5, starts_at=START + HOUR, rounds=2)
    await parlour.slash(BOSS, "tournament edit", name="Vase", description="Bring *snacks* @everyone")
    assert "Vase" in parlour.public()[0].text
    assert "snacks" in parlour.public()[0].text
    assert parlour.dms(people[0]) == []
    reply = (await parlour.slash(BOSS, "tournament edit", start="in 5 hours", format="knockout", cap=4)).message
    assert "changed the start, the number of rounds or games, the format and the player limit" in reply.text
    assert f"<t:{int(START + 5 * HOUR)}:F>" in parlour.dms(people[0])[-1].text
    assert "waiting list" in parlour.dms(people[4])[-1].text
    await parlour.wait(5 * HOUR - 1)
    (reminder,) = parlour.dms(people[0])  # It has taken the place of the news.
    assert "⏰" in reminder.text
    assert await open_tables(parlour) == []
    await parlour.wait(1)
    await parlour.slash(BOSS, "tournament edit", name="Late")
    await deal_the_final(parlour)
    assert await open_tables(parlour) == [1]
    assert parlour.refusals == ["edit-too-late"]


async def test_a_bad_edit_changes_nothing_and_none_clears_a_time(parlour):
    await signed_up(parlour, 0, starts_at=START + HOUR)
    await parlour.slash(BOSS, "tournament edit", name="Vase", end="in 62 minutes")
    await parlour.slash(BOSS, "tournament edit")
    assert parlour.refusals == ["ends-too-soon", "nothing-to-edit"]
    assert (await now(parlour)).tournament.terms.name == "Cup"
    await parlour.slash(BOSS, "tournament edit", start="none")
    assert (await now(parlour)).starts_at is None


async def test_the_end_that_a_tight_sheet_suggests_does_fit(parlour):
    await signed_up(parlour, 4, starts_at=START + DAY, ends_by=START + 2 * DAY, cap=4)
    (suggested,) = re.findall(r"an end on (<t:\d+:f>)", parlour.public()[0].text)
    await parlour.slash(BOSS, "tournament edit", end=suggested)
    assert "may not fit" not in parlour.public()[0].text


async def test_a_sheet_claims_own_cards_only_if_there_are_some(parlour):
    await signed_up(parlour, 1, blank_cards=True)
    assert "own cards" not in parlour.public()[0].text
    await parlour.do(customs.save_card, BOSS, "blank1", "Nap", "💤", ("skip",))
    assert "own cards" in parlour.public()[0].text


async def test_an_invitation_mentions_its_guest_once_and_forgets_them_on_request(parlour):
    await signed_up(parlour, 0)
    guest = person(777000777)
    for _ in range(2):
        await parlour.slash(BOSS, "tournament invite", player=guest)
    (invitation,) = (message for message in parlour.public() if guest.id in message.pinged)
    assert parlour.refusals == ["cannot-invite-entrant"]
    assert parlour.dms(guest) == []
    await parlour.click(guest, invitation, "Sign up")
    assert (await now(parlour)).tournament.active == [0]
    await parlour.press(guest, "forget")
    assert "777000777" not in dump(parlour.store.path)


async def test_an_invitation_to_a_slow_tournament_waits_for_its_guests_morning(parlour):
    await signed_up(parlour, 0)
    await parlour.do(preferences.change, guest := person(77), zone="UTC", quiet_hours=(8 * 60, 12 * 60))
    await parlour.slash(BOSS, "tournament invite", player=guest)
    await parlour.wait(4 * HOUR)
    assert [sent.at for sent in parlour.sent if sent.letter.screen.pings == [guest.id]] == [START + 3 * HOUR]


async def test_an_invitation_to_a_slow_tournament_rings_once_with_everything_else_slow(parlour):
    await parlour.do(preferences.change, guest := person(77), zone="UTC")
    for number in (1, 2):
        await parlour.slash(BOSS, "tournament create", name=f"Cup {number}", game="mascotas")
        await parlour.slash(BOSS, "tournament invite", player=guest, tournament=number)
    assert [sent.notifies for sent in parlour.sent if sent.letter.screen.pings == [guest.id]] == [True, False]


async def test_tournaments_and_tables_are_suggested_by_name_and_replies_name_them(parlour):
    await started(parlour, 4, "Zoë", table_size=2, name="Winter Cup")
    ask = parlour.user(BOSS).autocomplete
    assert [one["value"] for one in (await ask(parlour.channel, "tournament pause", tournament="wint")).choices] == [1]
    (game,) = (await ask(parlour.channel, "tournament correct", table="zoe")).choices
    assert 1 in (await parlour.table(game["value"])).people
    reply = (await parlour.slash(BOSS, "tournament remove", player=person(1))).message.text
    assert "Winter Cup" in reply
    assert "removed Zoë" in reply


async def test_entrants_hear_each_result_and_their_final_place_even_without_the_channel(parlour):
    people = await started(parlour, 4, rounds=2)
    await play_round(parlour)
    for one in people:
        assert any("Your **Round 1** result" in m.text for m in parlour.dms(one)), one.name
    parlour.discord.delete(parlour.channel)
    await parlour.wait(1)
    final = await play_all(parlour)
    for place, row in enumerate(final.standings, 1):
        assert any(f"Your final place: {place} of 4" in m.text for m in parlour.dms(people[row.player]))


async def test_tables_are_warned_before_the_deadline_and_the_organiser_can_let_them_finish(parlour):
    people = await started(parlour, 4, rounds=1, pace="relaxed", round_time=8 * HOUR)
    for _ in range(4):
        await parlour.wait(1.5 * HOUR + 1)
        await parlour.move(1, max)
    for one in people:
        assert "The round ends" in parlour.dms(one)[-1].text
    (warning,) = (message for message in parlour.public() if "nearly up" in message.text)
    await parlour.click(ANA, warning, warning.controls[0])
    await parlour.click(BOSS, warning, warning.controls[0])
    await parlour.wait(20 * HOUR)
    assert parlour.refusals == ["organisers-only"]
    assert len(await parlour.log(1)) == 4
    assert START + 8 * HOUR not in stamps(parlour)
    assert (await play_all(parlour)).pairings[0].results[0].finish == "played"


@pytest.mark.parametrize("cause", ["extend", "outage", "pause"])
async def test_no_old_deadline_stays_on_screen(parlour, cause):
    await started(parlour, 4, rounds=1, pace="relaxed", round_time=8 * HOUR)
    old = stamps(parlour)
    if cause == "pause":
        await parlour.do(rulings.set_paused, BOSS, 1, paused=True)
        await parlour.wait(HOUR)
        await parlour.do(rulings.set_paused, BOSS, 1, paused=False)
    else:
        await (parlour.do(rulings.extend, BOSS, 1, HOUR) if cause == "extend" else parlour.outage(HOUR))
    await parlour.wait(MINUTE)
    assert old & stamps(parlour) == set()
    assert START + 9 * HOUR in stamps(parlour)


async def test_a_long_round_does_not_end_in_most_entrants_night(parlour):
    for caller in (await signed_up(parlour, 4, round_time=42 * HOUR))[:3]:  # It would end at 03:00 UTC.
        await parlour.do(preferences.change, caller, zone="UTC", quiet_hours=(23 * 60, 8 * 60))
    await parlour.do(rulings.start, BOSS, 1)
    assert (await now(parlour)).deadline == START + 37.5 * HOUR


async def test_without_deadlines_a_silent_tournament_still_ends(parlour):
    await started(parlour, 4, let_finish=True)
    assert {player.bank for player in (await parlour.table(1)).players} == {None}
    await parlour.wait(2 * DAY)
    assert (await now(parlour)).tournament.ended_at


@pytest.mark.parametrize(("count", "size"), [(4, 4), (5, 2), (16, 2), (13, 3), (20, 2)])
async def test_the_bracket_is_drawn_at_every_stage(parlour, count, size):
    screens = []
    async with deliveries_held(parlour):
        await started(parlour, count, format="knockout", table_size=size)
        while await open_tables(parlour):
            screens.append(tournament_screen(words_in("es"), await now(parlour)))
            await play_round(parlour)
    screens.append(tournament_screen(words_in("es"), await now(parlour)))
    for screen in screens:
        assert_fits(screen)
    first, *_, last = [screen.picture().drawing for screen in screens]
    assert last.columns[-1].heading == "Final"
    assert last.champion
    assert first.champion is None
    assert f"Final. {last.champion.name} ganó a " in screens[-1].picture().alt
    assert all(entry.name in screens[0].picture().alt for table in first.columns[0].tables for entry in table)
    assert len(png(first)) < 90_000
    assert len(png(last)) < 90_000


async def test_an_end_that_is_being_edited_is_suggested_from_the_stored_start(parlour):
    await signed_up(parlour, 0, starts_at=START + 3 * DAY)
    (choice,) = await parlour.suggestions(BOSS, "tournament edit", end="23:00 UTC")
    assert "5 March" in choice["name"]
