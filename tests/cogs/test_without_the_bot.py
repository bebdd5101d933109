"""A server that has installed our commands, and not the bot."""

from dataclasses import replace

import pytest

from bot.delivery.installing import COMMANDS_WITHOUT_BOT, CONTROLS_WITHOUT_BOT, invite_link
from bot.demo.standin import Guild
from tests.helpers import moves_on
from tests.parlour import ANA, BEN, BOSS, GUILD, person

SERVER, CHANNEL = 700, 701
OWNER = replace(BOSS, guild_id=SERVER, channel_id=CHANNEL)


@pytest.fixture
async def guild(parlour):
    return parlour.discord.put_guild(Guild("Commands only", has_bot=False, id=SERVER))


def invites(parlour, answer):
    return invite_link(parlour.discord.bot.id) in answer.message.content


async def test_commands_that_need_the_bot_get_the_invite_link(parlour, guild):
    for command, options in {
        "play": {"game": "mascotas"},
        "tournament create": {"name": "Cup", "game": "mascotas"},
        "tournament copy": {},
        "panel": {},
        "daily": {},
        "table": {},
        "server": {"pace": "day"},
    }.items():
        answer = await parlour.slash(OWNER, command, **options)
        assert invites(parlour, answer), command
        assert answer.message.ephemeral, command
        await parlour.wait(10)
    challenge = await parlour.user(OWNER).use_on(parlour.user(BEN), parlour.place(OWNER), "Challenge")
    assert invites(parlour, challenge)
    assert await parlour.summaries() == []
    assert parlour.public(parlour.place(OWNER)) == []


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("replay", {"table": ""}),
        ("play", {"turn_time": "2"}),
        ("season", {"series": ""}),
        ("tournament create", {"start": "tomorrow"}),
        ("tournament correct", {"table": ""}),
    ],
)
async def test_typing_an_option_of_such_a_command_gets_no_suggestions(parlour, guild, command, typed):
    assert not await parlour.suggestions(OWNER, command, **typed)


async def test_controls_that_need_the_bot_get_the_invite_link(parlour, guild):
    for control in ("find-pace", "find:mascotas:2:live", "alerts", "join:1", "start:1", "confirm:fill:1", "sign-up:1"):
        assert invites(parlour, await parlour.press(OWNER, control)), control
        await parlour.wait(10)
    assert invites(parlour, await parlour.press(OWNER, "choose-alerts", "mascotas.live"))


async def test_the_link_comes_in_spanish_and_adding_the_bot_is_enough(parlour, guild):
    eva = person(5, "Eva", locale="es-ES", guild_id=SERVER, channel_id=CHANNEL)
    refused = await parlour.slash(eva, "play", game="diggity-dogs")
    assert invites(parlour, refused)
    assert "no soy miembro" in refused.message.content
    parlour.discord.add_bot_to(guild)
    assert (await parlour.slash(eva, "play", game="diggity-dogs")).message.control("join:1")


async def test_learning_and_practice_need_no_bot(parlour, guild):
    parlour.user(OWNER).guilds = [guild]
    for command in ("help", "privacy", "settings"):
        assert not invites(parlour, await parlour.slash(OWNER, command)), command
    hand = (await parlour.press(OWNER, "practise:mascotas")).message
    before = (await parlour.table(1)).moves
    move = moves_on(hand)[0]
    await parlour.press(OWNER, move.custom_id, *[option["value"] for option in move.raw.get("options", [])][:1])
    assert (await parlour.table(1)).moves > before


async def test_whatever_is_allowed_without_the_bot_exists(parlour):
    assert COMMANDS_WITHOUT_BOT - parlour.commands().keys() == set()
    assert CONTROLS_WITHOUT_BOT - parlour.bot.controls.keys() == set()


@pytest.mark.parametrize("since", ["an outage", "start-up", "a second READY"])
async def test_a_server_that_is_only_unavailable_is_not_told_to_invite_the_bot(parlour, since):
    discord = parlour.discord
    discord.set_available(discord.guilds[GUILD], available=False)
    if since == "start-up":
        await parlour.outage(1)
    elif since == "a second READY":
        discord.gateway.ready_again()
    assert parlour.bot.get_guild(GUILD).unavailable
    assert (await parlour.slash(ANA, "play", game="mascotas")).message.control("Join")
