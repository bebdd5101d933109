"""Who may use each command and control. Everyone else must be refused, and nothing may change."""

from dataclasses import replace

import pytest

from bot.demo.standin.model import Channel, Role
from bot.services.community import servers
from tests.rewinding import bookmark
from tests.who_may import ANYONE, COMMANDS, CONTROLS, HOST, MANAGER, MEMBER, MEMBERS


async def test_every_command_and_control_is_listed(parlour):
    assert set(parlour.commands()) == set(COMMANDS)
    assert set(parlour.bot.controls) == {control_id.split(":")[0] for control_id in CONTROLS}


def names_of(people):
    return {caller.name for caller in people}


async def who_may(parlour, people, act):
    """The names of those who are not refused. Each tries in turn, from the same database."""
    allowed = set()
    await parlour.do(lambda tx, *_: None, *people)  # So that their servers have been welcomed.
    with bookmark(parlour) as start:
        for caller in sorted(people, key=lambda one: one.id):
            parlour.refusals.clear()
            answer = await act(caller)
            if parlour.refusals:
                assert not start.changed, caller.name
                assert len(answer.messages) == 1, caller.name
                assert answer.message.ephemeral, caller.name
            else:
                allowed.add(caller.name)
            start.rewind()
    return allowed


@pytest.mark.parametrize("command", COMMANDS)
async def test_who_may_use_a_command(parlour, command):
    situation, options, allowed = COMMANDS[command]
    await situation(parlour)
    for registered in parlour.discord.commands[None]:  # A server can show any command to anyone.
        registered["default_member_permissions"] = None
    assert await who_may(parlour, ANYONE, lambda caller: parlour.slash(caller, command, **options)) == names_of(allowed)


@pytest.mark.parametrize("control_id", CONTROLS)
async def test_who_may_use_a_control(parlour, control_id):
    situation, values, allowed = CONTROLS[control_id]
    await situation(parlour)
    shown = parlour.public()

    async def press(caller):
        if control_id != "fill:1":
            return await parlour.press(caller, control_id, *values)
        # Fill is pressed on the lobby, since on a private note it would mend the note and refuse nobody.
        click = await parlour.user(caller).click(shown[0], control_id)
        await parlour.wait(0)
        return click

    assert await who_may(parlour, MEMBERS, press) == names_of(allowed)


async def test_naming_everyone_as_the_organisers_names_nobody(parlour):
    everyone = Role("@everyone", parlour.channel.guild.id)
    await parlour.slash(MANAGER, "server", organisers=everyone)
    await parlour.slash(MEMBER, "tournament create", name="Cup", game="mascotas")
    assert parlour.refusals == ["organisers-only"]


async def test_games_start_only_in_the_listed_channels_and_their_threads(parlour):
    await parlour.do(servers.change, MANAGER, channels=[parlour.channel.id])
    for thread_id, parent in ((911, parlour.channel), (912, parlour.place(replace(HOST, channel_id=902)))):
        parlour.discord.put_channel(Channel("thread", parent.guild, parent, id=thread_id), "CREATE")
        await parlour.slash(replace(HOST, channel_id=thread_id), "play", game="mascotas")
    assert parlour.refusals == ["wrong-channel"]
    assert (await parlour.table(1)).channel_id == 911
