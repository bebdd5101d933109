"""`/settings` and `/server` by tapping, and clearing a time zone."""

from dataclasses import replace

import pytest

from bot.demo.standin import Role
from db import servers
from engine.clock import DAY, USUAL_NIGHT, Pace
from tests.clicking import Panel, in_dm
from tests.helpers import labels, said
from tests.parlour import ANA, BEN, BOSS, GUILD


async def opened(parlour, caller, command, **options):
    return Panel(parlour, caller, (await parlour.slash(caller, command, **options)).message)


async def stored_server(parlour):
    return await parlour.store.read(lambda tx: servers.get(tx.db, GUILD))


@pytest.mark.parametrize("caller", [ANA, in_dm(ANA)], ids=["in a server", "by DM"])
async def test_tapping_stores_what_typing_does_and_stays_in_one_message(parlour, caller):
    panel = await opened(parlour, caller, "settings")
    await panel.tap("Quiet hours")
    await panel.choose("set-place", "Europe/Madrid")
    await panel.choose("set-night", "00:00–08:00")
    await parlour.outage(0)
    await panel.tap("More", "Turn reminders off", "Turn pictures off")
    await panel.choose("set-zone", "Asia/Tokyo")
    await panel.choose("set-language", "es")

    typed = {"time_zone": "Tokyo", "quiet_hours": "0-8", "reminders": False, "pictures": False, "language": "es"}
    await parlour.slash(BEN, "settings", **typed)
    assert replace(await parlour.stored(ANA), id=BEN.id) == await parlour.stored(BEN)
    assert [message for message in parlour.user(caller).sees() if message.ephemeral] == [panel.message]
    assert "Zona horaria: **Asia/Tokyo**" in panel.message.content
    assert "Activar recordatorios" in labels(panel.message)


async def test_quiet_hours_are_the_next_step_until_one_pick_sets_them(parlour):
    panel = await opened(parlour, ANA, "settings")
    assert labels(panel.message) == ["Quiet hours", "Days away", "More"]
    assert panel.next_steps == ["Quiet hours"]
    await panel.tap("Quiet hours")
    await panel.choose("set-place", "Europe/Madrid")
    await panel.tap("Done")
    assert (await parlour.stored(ANA)).quiet_hours == USUAL_NIGHT
    assert panel.next_steps == []


async def test_a_zone_chosen_under_more_brings_no_quiet_hours(parlour):
    panel = await opened(parlour, ANA, "settings")
    await panel.tap("More")
    assert "Clear time zone" not in labels(panel.message)
    await panel.choose("set-zone", "Asia/Tokyo")
    assert "Asia/Tokyo**\nQuiet hours: **off" in panel.message.text


async def test_a_double_tap_does_not_switch_back(parlour):
    panel = await opened(parlour, ANA, "settings")
    await panel.tap("More")
    as_seen = panel.message
    for _ in range(2):
        await parlour.user(ANA).click(as_seen, "Turn reminders off")
        await parlour.wait(0)
    assert not (await parlour.stored(ANA)).reminders


async def test_clearing_a_zone_takes_the_quiet_hours_and_says_so(parlour):
    panel = await opened(parlour, ANA, "settings", time_zone="Madrid", quiet_hours="23-7")
    await panel.tap("More", "Clear time zone")
    person = await parlour.stored(ANA)
    assert person.zone is None
    assert person.quiet_hours == (0, 0)
    assert "they're off too" in panel.message.text


async def test_clearing_a_zone_sends_a_turn_that_was_held_for_the_morning(parlour):
    await parlour.slash(ANA, "settings", time_zone="UTC", quiet_hours="8:00-12:00")
    table = await parlour.start(ANA, computers=1)
    promised = (await parlour.table(table)).turn.deadline
    await parlour.slash(ANA, "settings", time_zone="none")
    turn = (await parlour.table(table)).turn
    assert turn.notice_due == parlour.now
    assert turn.deadline >= promised


@pytest.mark.parametrize("typed", ["none", "Off", "clear", "ninguna", "borrar"])
async def test_a_zone_is_cleared_by_typing(parlour, typed):
    for command in ("settings", "server"):
        await parlour.slash(BOSS, command, time_zone="Madrid")
        await parlour.slash(BOSS, command, time_zone=typed)
    assert (await parlour.stored(BOSS)).zone is None
    assert (await stored_server(parlour)).zone == "UTC"


@pytest.mark.parametrize(("locale", "name"), [("en-US", "No time zone"), ("es-ES", "Sin zona horaria")])
async def test_clearing_is_suggested_and_its_label_is_understood(parlour, locale, name):
    caller = replace(ANA, locale=locale)
    await parlour.slash(caller, "settings", time_zone="Madrid")
    assert "none" not in [choice["value"] for choice in await parlour.suggestions(caller, "settings", time_zone="nor")]
    label = (await parlour.suggestions(caller, "settings", time_zone=""))[-1]["name"]
    assert label.startswith(name)
    await parlour.slash(caller, "settings", time_zone=label)
    assert (await parlour.stored(ANA)).zone is None


async def test_quiet_hours_cannot_be_set_while_the_zone_is_cleared(parlour):
    await parlour.slash(ANA, "settings", time_zone="Madrid")
    await parlour.slash(ANA, "settings", time_zone="none", quiet_hours="23-7")
    assert parlour.refusals == ["zone-first"]
    assert (await parlour.stored(ANA)).zone == "Europe/Madrid"


async def test_every_setting_of_a_server_is_changed_by_tapping(parlour):
    panel = await opened(parlour, BOSS, "server")
    role = parlour.discord.add_role(parlour.channel.guild, Role("Hosts"))
    assert panel.next_steps == ["Time zone"]
    await panel.choose("channels", [parlour.channel])
    await panel.tap("Time zone")
    await panel.choose("server-zone", "Asia/Tokyo")
    await panel.tap("New tables")
    await panel.choose("server-pace", "live")
    await panel.choose("server-rules", "quick")
    await panel.choose("server-language", "es")
    await panel.tap("Done", "More", "Turn pictures off", "Turn own dogs off")
    await panel.choose("server-organisers", [role])
    await panel.choose("log-channel", [parlour.channel])

    server = await stored_server(parlour)
    assert server.channels == [parlour.channel.id]
    assert server.zone == "Asia/Tokyo"
    assert server.pace is Pace.LIVE
    assert server.rules == "quick"
    assert server.language == "es"
    assert not server.pictures
    assert not server.own_dogs
    assert server.organiser_role == role.id
    assert server.log_channel == parlour.channel.id
    assert [message for message in parlour.user(BOSS).sees() if message.ephemeral] == [panel.message]


@pytest.mark.parametrize(("rules", "games"), [("quick", "Mascotas"), ("short", "Diggity Dogs")])
async def test_the_servers_rules_name_the_game_that_has_them(parlour, rules, games):
    assert f"\n{games} rules: **" in said(await parlour.slash(BOSS, "server", rules=rules))


@pytest.mark.parametrize("picked", [[], [Role("@everyone", GUILD)]], ids=["nothing", "everyone"])
async def test_the_organisers_role_is_cleared_by_tapping(parlour, picked):
    panel = await opened(parlour, BOSS, "server", organisers=Role("Hosts"))
    await panel.tap("More")
    await panel.choose("server-organisers", picked)
    assert not (await stored_server(parlour)).organiser_role


async def test_clearing_a_servers_zone_excuses_the_day_like_any_change(parlour):
    panel = await opened(parlour, BOSS, "server", time_zone="Tokyo")
    await parlour.wait(5 * DAY)
    await panel.tap("Time zone", "Clear time zone")
    server = await stored_server(parlour)
    assert server.zone == "UTC"
    assert server.day_at(parlour.now) in server.excused_days


async def test_a_manager_who_has_been_demoted_can_tap_nothing(parlour):
    panel = await opened(parlour, BOSS, "server")
    await panel.tap("More")
    before = await stored_server(parlour)
    parlour.discord.grant(parlour.user(BOSS))
    await panel.tap("Turn pictures off", "Done")
    await panel.choose("server-organisers", [Role("Hosts")])
    assert parlour.refusals == ["managers-only"] * 3
    assert await stored_server(parlour) == before


@pytest.mark.parametrize(
    "control", ["set-language:tlh", "set-away:7", "set-away:-1", "settings:x", "server-rules:x", "server-pace:x"]
)
async def test_a_choice_that_is_not_on_offer_is_refused(parlour, control):
    said(await parlour.press(BOSS, control))
    assert parlour.refusals == ["old-control"]
