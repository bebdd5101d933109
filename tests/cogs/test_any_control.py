"""Anyone presses any control that was ever shown, in two servers, and the house rules hold after every step.

To try other seeds, or longer runs:

    ANY_CONTROL_SEEDS=100-119 ANY_CONTROL_STEPS=1000 pytest tests/cogs/test_any_control.py

A failure names its seed, which alone repeats it. Its captured output lists every step that led there.
"""

import os

import pytest

from tests.chat_crowd import ChatCrowd, ChatRules
from tests.crowd import MEMBERS, PLAYED, Crowd
from tests.house_rules import BrokenRuleError, HouseRules
from tests.parlour import open_parlour
from tests.process.seeded import seeds

FIRST, _, LAST = os.environ.get("ANY_CONTROL_SEEDS", "1-2").partition("-")
SEEDS = range(int(FIRST), int(LAST or FIRST) + 1)
STEPS = int(os.environ.get("ANY_CONTROL_STEPS", "260"))
pytestmark = pytest.mark.usefixtures("brief_reviews")


async def let_loose(parlour, seed):
    """Returns the names of the controls that were pressed, and the tables as they ended up."""
    rules, step = HouseRules(parlour), 0

    async def watch(act):
        print(f"Seed {seed}, step {step}: {act.what}")
        try:
            await rules.check(act)
        except BrokenRuleError as rule:
            raise BrokenRuleError(f"Seed {seed}, step {step}: {act.what}. Broken: {rule}") from None

    crowd = Crowd(parlour, seed, watch)
    await crowd.put_up_panels()
    while step < STEPS:
        step += 1
        await crowd.step()
    if flaws := await parlour.flaws():
        raise BrokenRuleError(f"Seed {seed} left flaws in the database: {flaws}")
    return set(crowd.pressed), rules.stored.tables.values()


async def test_the_house_rules_hold_round_a_final(parlour):
    crowd = Crowd(parlour, FIRST, HouseRules(parlour).check)
    await crowd.hold_a_final()
    for _ in range(20):
        await crowd.step()
    assert crowd.pressed["pick-winner"]
    assert await parlour.flaws() == []


@pytest.mark.parametrize("seed", SEEDS[: max(len(SEEDS) - 1, 1)])
async def test_the_house_rules_hold_in_chats(anywhere, seed):
    async def watch(act):
        print(f"Seed {seed}: {act.what}")
        await rules.check(act)

    crowd = ChatCrowd(anywhere, seed, watch)
    rules = ChatRules(anywhere, crowd.chats)
    await crowd.play_in_a_chat()
    for _ in range(STEPS // 2):
        await crowd.step()
    assert await anywhere.flaws() == []
    assert {"join", "start", "hand", "move", "chat-game"} <= set(crowd.pressed)
    assert any(table.kind["name"] == "chat" and table.facts["moves"] for table in rules.stored.tables.values())


async def test_the_house_rules_hold_whatever_is_pressed(tmp_path, monkeypatch):
    broken, pressed, tables = [], set(), []
    for seed in SEEDS:
        monkeypatch.setattr("bot.services.tables.referee.new_seed", seeds())  # The same deals, whatever ran before.
        try:
            async with open_parlour(tmp_path / f"{seed}.db") as parlour:
                registered = set(parlour.bot.controls)
                names, played = await let_loose(parlour, seed)
        except BrokenRuleError as failure:
            broken.append(str(failure))
            print(failure)
        else:
            pressed |= names
            tables += played
    assert not broken, "\n".join(broken)

    # A crowd that got nowhere would break no rule either.
    assert len(pressed) >= len(registered) * 2 / 3, f"Never pressed: {sorted(registered - pressed)}"
    assert {"join", "accept", "start", "invite", "rematch", "sign-up", "move", "planner", "plan", "back"} <= pressed
    assert {"organise", "desk-do", "rule", "reactions", "react"} <= pressed
    finished = [table for table in tables if table.status == "finished" and len(table.people) > 1]
    assert {table.facts["game"] for table in finished} >= set(PLAYED)
    assert {table.guild_id for table in finished} == set(MEMBERS)
    assert any(table.kind["name"] == "tournament" for table in tables)
