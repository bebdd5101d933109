"""Who may use each command and control. Everyone else must be refused, and nothing may change."""

from dataclasses import replace

import pytest

from bot.demo.standin.model import Channel, Role
from bot.services.community import servers
from tests.rewinding import bookmark
from tests.trying import names_of, who_may
from tests.who_may import ANYONE, COMMANDS, CONTROLS, HOST, MANAGER, MEMBER, MEMBERS, SITUATIONS


async def test_every_command_and_control_is_listed(parlour):
    assert set(parlour.commands()) == set(COMMANDS)
    assert set(parlour.bot.controls) == {control_id.split(":")[0] for control_id in CONTROLS}


@pytest.mark.parametrize("situation", SITUATIONS)
async def test_who_may_do_what(parlour, nobody_is_too_fast, situation):
    await situation(parlour)
    await parlour.do(lambda tx, *_: None, *ANYONE)  # So that their servers have been welcomed.
    for registered in parlour.discord.commands[None]:  # A server can show any command to anyone.
        registered["default_member_permissions"] = None
    shown, found, expected = parlour.public(), {}, {}

    async def press(caller, control_id, *values):
        if control_id != "fill:1":
            return await parlour.press(caller, control_id, *values)
        # Fill is pressed on the lobby, since on a private note it would mend the note and refuse nobody.
        click = await parlour.user(caller).click(shown[0], control_id)
        await parlour.wait(0)
        return click

    with bookmark(parlour) as start:
        for name, (needed, values, allowed) in CONTROLS.items():
            if needed is situation:
                found[name] = await who_may(parlour, start, MEMBERS, press, name, *values)
                expected[name] = names_of(allowed)
        for name, (needed, options, allowed) in COMMANDS.items():
            if needed is situation:
                found[f"/{name}"] = await who_may(parlour, start, ANYONE, parlour.slash, name, **options)
                expected[f"/{name}"] = names_of(allowed)
    assert found == expected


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
