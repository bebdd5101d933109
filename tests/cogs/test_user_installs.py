"""The application's own setting decides whether Pawlor is offered in any chat."""

from bot.delivery.commands import IN_ANY_CHAT, offered_in_any_chat, sync_if_changed
from bot.services import chat_switch
from tests.chats import group_dm
from tests.clicking import deal
from tests.helpers import moves_on, use
from tests.parlour import ANA, BEN


async def restart(parlour, installs):
    """With the real registration, which the parlour otherwise skips."""
    parlour.discord.application["integration_types_config"] = installs
    await parlour.outage(1)
    bot = parlour.bot
    await sync_if_changed(bot.tree, bot.api, bot.store, bot.links)
    return {command["name"]: command | {"id": ""} for command in parlour.discord.commands[None]}


async def test_commands_follow_the_setting_from_one_start_to_the_next(parlour):
    off = await restart(parlour, {"0": {}})
    assert not await parlour.store.read(chat_switch.is_on)
    assert {tuple(command["integration_types"]) for command in off.values()} == {(0,)}
    assert {tuple(command["contexts"]) for command in off.values()} == {(0,), (0, 1)}

    on = await restart(parlour, {"0": {}, "1": {"oauth2_install_params": None}})
    assert await parlour.store.read(chat_switch.is_on)
    assert {name for name in on if on[name] != off[name]} == offered_in_any_chat([*on.values()]) == IN_ANY_CHAT
    assert {name for name in IN_ANY_CHAT if off[name]["contexts"] == [0]} == set()

    assert await restart(parlour, {"0": {}}) == off
    assert not await parlour.store.read(chat_switch.is_on)


async def more_help(parlour, caller):
    return (await parlour.click(caller, (await parlour.slash(caller, "help")).message, "More help")).message


async def test_help_offers_add_to_my_apps_only_while_it_is_allowed(anywhere):
    for caller in (ANA, group_dm(anywhere, ANA, BEN, strangers=False)[0]):
        link = (await more_help(anywhere, caller)).control("Add to my apps").raw["url"]
        assert f"client_id={anywhere.discord.bot.id}&scope=applications.commands&integration_type=1" in link
    await restart(anywhere, {"0": {}})
    shown = await more_help(anywhere, ANA)
    assert "Add to my apps" not in shown.text + repr(shown)


async def test_a_game_under_way_can_be_finished_after_it_is_switched_off(anywhere):
    ana, ben = group_dm(anywhere, ANA, BEN)
    await deal(anywhere, ana, ben, game="mascotas")
    await anywhere.wait(10)
    await restart(anywhere, {"0": {}})
    mover = await anywhere.mover(1)
    hand = (await anywhere.click(mover, anywhere.public(anywhere.place(ana))[-1], "hand:1")).message
    await anywhere.wait(2)
    await use(anywhere.user(mover), hand, moves_on(hand)[0], 0)
    await anywhere.wait(1)
    assert (await anywhere.table(1)).moves == 1
    await anywhere.finish(1)
    assert anywhere.refusals == []
    await anywhere.press(ana, "rematch:1")
    assert anywhere.refusals == ["chats-are-off"]
