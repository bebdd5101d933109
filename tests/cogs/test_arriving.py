"""The welcome, the panel and `/help`, and the ways from them into a game."""

import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.demo.standin import Channel, Guild
from bot.screens.parts import Screen
from bot.services.community import servers
from db.table_kinds import Practice
from engine.clock import HOUR
from seeds.catalogues import LANGUAGES, catalogue
from tests.clicking import in_dm
from tests.helpers import labels, moves_on
from tests.parlour import ANA, BEN, BOSS, person

WAYS_IN = ["Play", "Learn", "Practise", "Open tables", "Notify me"]


async def test_a_new_server_gets_one_welcome_in_both_languages_where_the_bot_may_post(parlour):
    rules, chat, other = parlour.discord.invite_bot("New", "rules", "chat", "other")
    parlour.discord.deny(rules, "send_messages")
    await parlour.wait(1)
    await parlour.outage(HOUR)
    (welcome,) = (message for channel in (rules, chat, other) for message in parlour.public(channel))
    assert welcome.channel == chat
    assert labels(welcome)[:5] == WAYS_IN
    assert "Hello" in welcome.text
    assert "Hola" in welcome.text


async def test_a_server_that_adds_the_bot_while_it_is_down_is_welcomed_once(parlour, monkeypatch):
    guild, joined = Guild("New", "es-ES"), parlour.now + 60
    channel = parlour.discord.put_channel(Channel("chat", guild))
    parlour.discord.guilds[guild.id] = guild
    monkeypatch.setattr("bot.demo.standin.model.timestamp", lambda _: datetime.fromtimestamp(joined, UTC).isoformat())
    for _ in range(2):
        await parlour.outage(HOUR)
        parlour.bot.dispatch("guild_available", parlour.bot.get_guild(guild.id))
        await parlour.wait(1)
    assert [labels(message)[0] for message in parlour.public(channel)] == ["Jugar"]


@pytest.mark.parametrize("pace", ["Now", "Through the day"])
async def test_three_taps_each_lead_from_the_panel_to_a_dealt_game(parlour, pace):
    panel = (await parlour.slash(BOSS, "panel")).message
    assert not panel.ephemeral
    assert labels(panel)[:5] == WAYS_IN
    for caller in (ANA, BEN):
        when = (await parlour.click(caller, panel, "Play")).message
        choice = (await parlour.click(caller, when, pace)).message
        for _ in range(2):  # A double tap takes one seat.
            await parlour.user(caller).click(choice, "Mascotas for 2")
            await parlour.wait(1)
    table = await parlour.table(1)
    assert table.status == "playing"
    assert sorted(table.people) == [1, 2]
    assert parlour.refusals == []
    assert len(parlour.public()) == 2
    assert parlour.discord.latest(panel) == panel


async def test_help_says_what_the_games_are_and_its_commands_can_be_tapped(parlour):
    for caller, words in ((ANA, "Playing"), (replace(BEN, locale="es-ES"), "Para jugar")):
        await parlour.outage(1)  # The ids outlive the process.
        first = (await parlour.slash(caller, "help")).message
        assert "Diggity Dogs" in first.text
        shown = (await parlour.click(caller, first, "more-help")).message
        ids = {command["name"]: command["id"] for command in parlour.discord.commands[None]}
        tappable = re.findall(r"</([\w -]+):(\d+)>", shown.text)
        assert {name for name, _ in tappable} >= {"play", "tournament create", "settings"}
        for name, id_ in tappable:
            assert ids[name.split()[0]] == id_
        assert words in shown.text
        assert "`/" not in shown.text
    assert labels((await parlour.slash(ANA, "help")).message) == [*WAYS_IN, "Settings", "More help"]
    assert labels((await parlour.slash(in_dm(ANA), "help")).message) == [
        "Practise",
        "Learn",
        "Settings",
        "More help",
    ]


async def test_every_command_that_a_message_names_exists(parlour):
    for language in LANGUAGES:
        named = Screen(content=" ".join(re.findall("`/[^`]*`", catalogue(language))))
        for text in named.content.split("` `"):
            assert "`/" not in parlour.bot.links.added_to(Screen(content=f"`{text.strip('`')}`")).content


async def test_a_name_is_never_made_into_a_command(parlour):
    await parlour.open(person(5, "`/leave`"))
    assert "</leave" not in parlour.public()[0].text


async def test_a_tutorial_ends_with_a_way_into_a_game(parlour):
    shown = (await parlour.click(ANA, (await parlour.press(ANA, "learn")).message, "Mascotas")).message
    while step := next((c for c in shown.controls if c.raw.get("style") == 3), None):
        shown = (await parlour.click(ANA, shown, step)).message
    assert labels(shown) == ["Play", "Practise"]
    ladder = (await parlour.click(ANA, shown, "Practise")).message
    hand = (await parlour.click(ANA, ladder, "Play Bip")).message
    await parlour.wait(1)
    assert isinstance((await parlour.table(1)).kind, Practice)
    assert moves_on(parlour.discord.latest(hand))


async def test_the_panel_obeys_the_channel_list(parlour):
    await parlour.do(servers.change, BOSS, channels=[77])
    await parlour.press(ANA, "find:mascotas:2:day")
    assert parlour.refusals == ["wrong-channel"]
