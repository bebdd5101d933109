"""Who may use each command and control where the bot is not. No rank counts there, and nothing of a server's works."""

import pytest

from bot.delivery.commands import IN_ANY_CHAT
from tests.chats import friends_dm, group_dm, server_without_the_bot
from tests.clicking import in_dm
from tests.rewinding import bookmark
from tests.trying import names_of, who_may
from tests.who_may import (
    AT_ANY_TABLE,
    COMMANDS,
    CONTROLS,
    GUEST,
    HOST,
    MANAGER,
    MEMBER,
    NOT_IN_CHATS,
    ONLY_IN_PRIVATE_CHATS,
)

SITUATIONS = dict.fromkeys(
    [situation for situation, *_ in CONTROLS.values()] + [COMMANDS[name][0] for name in sorted(IN_ANY_CHAT)]
)


@pytest.fixture
def parlour(unthrottled):
    return unthrottled


def gathered(parlour, gather, *callers):
    cast = gather(parlour, *callers, strangers=False)
    for caller in cast:
        parlour.user(caller).has_installed = True
    return cast


def without_ranks(allowed):
    return names_of({HOST, GUEST, MEMBER} & set(allowed)) | ({MANAGER.name} if MEMBER in allowed else set())


def may_use(control_id, place):
    name = control_id.split(":")[0]
    if name in ONLY_IN_PRIVATE_CHATS:
        return without_ranks(ONLY_IN_PRIVATE_CHATS[name] if place.is_chat else ())
    return without_ranks(() if name in NOT_IN_CHATS else CONTROLS[control_id][2])


@pytest.mark.parametrize("gather", [group_dm, server_without_the_bot])
@pytest.mark.parametrize("situation", SITUATIONS)
async def test_who_may_do_what_in_a_chat(parlour, situation, gather):
    cast = gathered(parlour, gather, HOST, GUEST, MEMBER, MANAGER)
    place, found, expected = parlour.place(cast[0]), {}, {}
    await (situation(parlour, *cast[:2]) if situation in AT_ANY_TABLE else situation(parlour))
    await parlour.do(lambda tx, *_: None, *cast)
    await parlour.press(cast[0], "help")  # Its token delivers what the situation has left owing.
    await parlour.wait(10)
    with bookmark(parlour) as start:
        for name, (needed, values, _) in CONTROLS.items():
            if needed is situation and name != "fill:1":  # On a private note, Fill mends the note and refuses nobody.
                found[name] = await who_may(parlour, start, cast, parlour.press, name, *values)
                expected[name] = may_use(name, place)
        for name, (needed, options, allowed) in COMMANDS.items():
            if needed is situation and name in IN_ANY_CHAT:
                found[f"/{name}"] = await who_may(parlour, start, cast, parlour.slash, name, **options)
                expected[f"/{name}"] = without_ranks(allowed)
    assert found == expected


@pytest.mark.parametrize("situation", AT_ANY_TABLE)
async def test_a_chats_table_is_out_of_reach_from_anywhere_else(parlour, situation):
    host, guest = gathered(parlour, friends_dm, HOST, GUEST)
    elsewhere = [gathered(parlour, gather, MANAGER, MEMBER)[0] for gather in (friends_dm, server_without_the_bot)]
    outsiders = [*elsewhere, MANAGER, in_dm(MANAGER)]
    await situation(parlour, host, guest)
    await parlour.do(lambda tx, *_: None, *outsiders)
    found = {}
    with bookmark(parlour) as start:
        for name, (needed, values, _) in CONTROLS.items():
            if needed is situation and "1" in (*name.split(":")[1:], *values):
                found[name] = await who_may(parlour, start, outsiders, parlour.press, name, *values)
        for name, (needed, options, _) in COMMANDS.items():
            if needed is situation and "table" in options:
                offered_to = outsiders if name in IN_ANY_CHAT else [MANAGER]
                found[f"/{name}"] = await who_may(parlour, start, offered_to, parlour.slash, name, **options)
    assert found
    assert [name for name, allowed in found.items() if allowed] == []
