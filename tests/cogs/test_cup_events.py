"""A timed cup in a public channel is among its server's Events."""

import pytest

from bot.demo.standin.model import ScheduledEvent, bits
from bot.services.community import preferences, servers
from bot.services.tournaments import lookup, rulings
from engine.clock import DAY, HOUR, MINUTE
from tests.cups import play_all, play_round, sign_up
from tests.parlour import ANA, BEN, BOSS, CHANNEL, CY, DEE, GUILD
from tests.stored import sql

CREATE = "POST /guilds/*/scheduled-events"
SOON = 10


@pytest.fixture
async def allowed(parlour):
    parlour.discord.grant(parlour.discord.bot, "create_events")
    await parlour.do(preferences.change, BOSS, zone="UTC")
    return parlour


def events(parlour):
    return parlour.discord.events_of(parlour.channel.guild)


def requests(parlour):
    return [request.route.split()[0] for request in parlour.discord.requests if "scheduled-events" in request.route]


async def organise(parlour, command, **options):
    answer = await parlour.slash(BOSS, f"tournament {command}", **options)
    assert parlour.refusals == []
    await parlour.wait(SOON)
    return answer


async def create(parlour, **options):
    terms = {"name": "Cup", "game": "mascotas", "rules": "quick", "pace": "live", "rounds": 1, "start": "friday 8pm"}
    return (await organise(parlour, "create", **terms | options)).message


async def cancel(parlour):
    await parlour.do(rulings.cancel, BOSS, 1)
    await parlour.wait(SOON)


async def start_of(parlour, cup=1):
    return (await parlour.store.read(lookup.load, cup)).terms.starts_at


async def hide(parlour, *, hidden=True):
    parlour.channel.overwrites = {GUILD: (0, bits("view_channel"))} if hidden else {}
    parlour.discord.put_channel(parlour.channel)
    await parlour.wait(SOON)


@pytest.mark.parametrize("game", ["mascotas", "diggity-dogs"])
async def test_it_links_to_the_sheet_and_lasts_until_the_podium(allowed, game):
    sheet = await create(allowed, game=game, rules="standard")
    (event,) = events(allowed)
    assert event.location == f"https://discord.com/channels/{GUILD}/{CHANNEL}/{sheet.id}"
    assert event.location in event.description
    assert event.name == "Cup"
    assert event.starts_at == await start_of(allowed)
    await sign_up(allowed, [ANA, BEN, CY, DEE])
    await allowed.wait(SOON)
    assert requests(allowed) == ["GET", "POST", "GET"]
    await allowed.wait(event.starts_at - allowed.now + SOON)
    (event,) = events(allowed)
    assert "under way" in event.description
    assert int(event.location.rpartition("/")[2]) in allowed.discord.messages
    await play_all(allowed)
    await allowed.wait(SOON)
    assert events(allowed) == []
    assert sql(allowed.store.path, "SELECT * FROM cup_events") == []


async def test_it_follows_edits_and_the_servers_language(allowed):
    await create(allowed)
    (first,) = events(allowed)
    for start in ("saturday 9pm", "tuesday 7pm"):
        await organise(allowed, "edit", name="Copa", start=start)
        (event,) = events(allowed)
        assert event.id == first.id
        assert event.name == "Copa"
        assert event.starts_at == await start_of(allowed)
    await allowed.do(servers.change, BOSS, language="es")
    await allowed.wait(SOON)
    assert "Un torneo de" in events(allowed)[0].description
    await organise(allowed, "edit", start="none")
    assert events(allowed) == []


async def test_a_cup_that_starts_early_takes_its_event_along(allowed):
    await create(allowed)
    await sign_up(allowed, [ANA, BEN, CY, DEE])
    await allowed.do(rulings.start, BOSS, None)
    await allowed.wait(MINUTE)
    (event,) = events(allowed)
    assert event.starts_at < allowed.now < event.ends_at < allowed.now + DAY


async def test_it_ends_at_the_latest_finish_before_the_start_and_in_each_round(allowed):
    await create(allowed, rounds=3, round_time="1 hour")
    assert events(allowed)[0].ends_at == await start_of(allowed) + 3 * HOUR
    await sign_up(allowed, [ANA, BEN, CY, DEE])
    await allowed.do(rulings.start, BOSS, None)
    await allowed.wait(SOON)
    assert 3 * HOUR - SOON <= events(allowed)[0].ends_at - allowed.now <= 3 * HOUR + 15 * MINUTE
    await play_round(allowed)
    await allowed.wait(SOON)
    assert 2 * HOUR - SOON <= events(allowed)[0].ends_at - allowed.now <= 2 * HOUR + 15 * MINUTE


async def test_a_cup_that_could_not_start_has_one_event_for_its_new_date(allowed):
    await create(allowed)
    await allowed.wait(await start_of(allowed) - allowed.now + MINUTE)
    await organise(allowed, "edit", start="sunday 8pm")
    assert [event.starts_at for event in events(allowed)] == [await start_of(allowed)]


async def test_each_date_of_a_series_has_its_own(allowed):
    await create(allowed, repeat="weekly")
    first = await start_of(allowed)
    question = await organise(allowed, "skip")
    await allowed.click(BOSS, question.message, question.message.controls[0])
    await allowed.wait(2 * SOON)
    assert [event.starts_at for event in events(allowed)] == [first + 7 * DAY]


async def test_none_without_the_permission_until_it_is_given(parlour):
    await parlour.do(preferences.change, BOSS, zone="UTC")
    await create(parlour)
    assert requests(parlour) == []
    parlour.discord.grant(parlour.discord.bot, "create_events")
    await parlour.wait(SOON)
    assert len(events(parlour)) == 1


async def test_none_while_the_channel_is_hidden_from_everyone(allowed):
    await create(allowed)
    await hide(allowed)
    assert events(allowed) == []
    await hide(allowed, hidden=False)
    assert len(events(allowed)) == 1


async def test_a_channel_that_is_hidden_from_some_is_never_told_of(allowed):
    allowed.hide(allowed.channel, ANA)
    await create(allowed)
    assert requests(allowed) == []


async def test_it_goes_with_its_channel(allowed):
    await create(allowed)
    allowed.discord.delete(allowed.channel)
    await allowed.wait(SOON)
    assert requests(allowed)[-1] == "DELETE"
    assert events(allowed) == []


@pytest.mark.parametrize("is_cancelled", [False, True])
async def test_a_kill_between_the_request_and_the_commit_neither_doubles_nor_orphans_it(allowed, is_cancelled):
    allowed.discord.faults.inject(CREATE, "hang", applied=True)
    await create(allowed)
    assert sql(allowed.store.path, "SELECT event_id FROM cup_events") == [(None,)]
    if is_cancelled:
        await cancel(allowed)
    await allowed.outage(MINUTE)
    await allowed.wait(SOON)
    assert len(events(allowed)) == (0 if is_cancelled else 1)
    assert requests(allowed).count("POST") == 1


@pytest.mark.parametrize("outcome", [502, 503, "reset"])
@pytest.mark.parametrize("applied", [False, True])
async def test_trouble_leaves_exactly_one(allowed, outcome, applied):
    allowed.discord.faults.inject(CREATE, outcome, times=2, applied=applied)
    await create(allowed)
    await allowed.wait(5 * MINUTE)
    assert len(events(allowed)) == 1
    await cancel(allowed)
    assert events(allowed) == []


async def test_one_that_a_moderator_deletes_stays_deleted(allowed):
    await create(allowed)
    allowed.channel.guild.events.clear()
    await organise(allowed, "edit", start="saturday 9pm")
    await allowed.outage(HOUR)
    await allowed.wait(await start_of(allowed) - allowed.now - 2 * HOUR)
    await hide(allowed)
    await hide(allowed, hidden=False)
    await organise(allowed, "edit", name="Again")
    assert requests(allowed) == ["GET", "POST", "GET", "GET"]


async def test_a_full_calendar_is_quiet_and_is_not_asked_on_a_timer(allowed):
    guild = allowed.channel.guild
    others = [
        ScheduledEvent(GUILD, BOSS.id, "Film", "", "Home", allowed.now, allowed.now + 9 * DAY) for _ in range(100)
    ]
    guild.events = {event.id: event for event in others}
    await create(allowed)
    await allowed.wait(DAY)
    assert requests(allowed) == ["GET", "POST"]
    assert len(allowed.public()) == 1
    del guild.events[others[0].id]
    await sign_up(allowed, [ANA])
    await allowed.wait(SOON)
    assert [event.name for event in events(allowed)].count("Cup") == 1


async def test_one_that_is_refused_is_tried_again_at_a_change_only_after_ten_minutes(allowed):
    guild = allowed.channel.guild
    for _ in range(100):
        other = ScheduledEvent(GUILD, BOSS.id, "Film", "", "Home", allowed.now, allowed.now + DAY)
        guild.events[other.id] = other
    await create(allowed)
    guild.events.clear()
    await allowed.wait(10 * MINUTE - 3 * SOON)
    await organise(allowed, "edit", name="Vase")
    assert events(allowed) == []
    await allowed.wait(2 * SOON)
    await organise(allowed, "edit", name="Bowl")
    assert [event.name for event in events(allowed)] == ["Bowl"]


@pytest.mark.parametrize("filler", ["*", "🐶"])
async def test_what_the_organiser_typed_stays_text_and_fits(allowed, filler):
    await allowed.do(servers.change, BOSS, language="es")
    typed = "@everyone [a](https://b.c) <@1> "
    await create(allowed, name=typed[:26], description=typed + filler * 130)
    (event,) = events(allowed)
    assert event.description.count(filler) == 130
    for live in ("@everyone", "](", "https://b.c", "<@1>"):
        assert live not in event.name + event.description


async def test_a_restore_takes_down_the_event_of_a_cup_that_it_undid(allowed):
    backup = allowed.back_up()
    await create(allowed)
    await allowed.restore(backup)
    await allowed.wait(SOON)
    assert events(allowed) == []


@pytest.mark.parametrize("is_lost", [False, True])
@pytest.mark.parametrize("is_cancelled", [False, True])
async def test_a_restore_brings_an_event_back_as_it_was(allowed, is_cancelled, is_lost):
    await create(allowed)
    (before,) = events(allowed)
    backup = allowed.back_up()
    await (cancel(allowed) if is_cancelled else organise(allowed, "edit", name="Vase", start="saturday 8pm"))
    await allowed.restore(backup, is_lost=is_lost)
    await allowed.wait(SOON)
    assert [(event.name, event.starts_at) for event in events(allowed)] == [(before.name, before.starts_at)]


async def test_an_early_start_whose_answer_a_kill_lost_is_not_sent_to_an_event_that_has_begun(allowed):
    await create(allowed)
    await sign_up(allowed, [ANA, BEN, CY, DEE])
    await allowed.wait(SOON)
    allowed.discord.faults.inject("PATCH */scheduled-events/*", "hang", applied=True)
    await organise(allowed, "start")
    await allowed.outage(2 * MINUTE)
    await allowed.wait(SOON)
    (before,) = events(allowed)
    await allowed.do(rulings.extend, BOSS, 1, HOUR)
    await allowed.wait(SOON)
    assert [event.ends_at for event in events(allowed)] == [before.ends_at + HOUR]
