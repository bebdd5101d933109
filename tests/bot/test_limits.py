"""What one person or server may take."""

import asyncio
from dataclasses import replace

from bot.runtime import load
from bot.services import limits
from tests.helpers import refused, said
from tests.parlour import ANA, BEN, CY, person


async def test_limits_refuse_clearly(parlour, monkeypatch):
    for channel in range(10):
        await parlour.open(replace(ANA, channel_id=1000 + channel))
    with refused("too-many-lobbies"):
        await parlour.open(ANA)
    monkeypatch.setattr(limits, "TABLES_PER_PERSON", 10)
    with refused("too-many-tables"):
        await parlour.open(BEN, ANA)
    monkeypatch.setattr(limits, "LOBBIES_PER_SERVER", 11)
    with refused("server-full"):
        await parlour.open(CY)


def test_the_throttle_slows_one_person_and_refills():
    throttle = limits.Throttle()
    assert sum(throttle.allows(1, limits.COMMAND, 0) for _ in range(100)) == 60
    assert throttle.allows(2, limits.COMMAND, 0)
    assert sum(throttle.allows(1, limits.COMMAND, 5) for _ in range(100)) == 10


async def test_too_many_commands_get_a_clear_refusal(parlour, monkeypatch):
    monkeypatch.setattr(limits, "BURST", 1)
    monkeypatch.setattr(limits, "PER_SECOND", 0.001)
    assert "games to settle" in said(await parlour.slash(ANA, "leaderboard"))
    assert "faster than I can follow" in said(await parlour.slash(ANA, "stats"))


async def test_past_what_it_can_answer_at_once_the_bot_refuses_then_ignores_and_recovers(parlour, monkeypatch):
    monkeypatch.setattr(load, "MOST_AT_ONCE", 2)
    monkeypatch.setattr(load, "MOST_BEING_REFUSED", 1)
    parlour.discord.faults.latency = 0.1
    asked = await asyncio.gather(*(parlour.slash(person(number), "games") for number in range(1, 6)))
    answers = [said(one) for one in asked if one.messages]
    assert len(answers) == 3
    assert sum("swamped" in answer for answer in answers) == 1
    parlour.discord.violations.clear()  # The two that were never acknowledged.
    assert "swamped" not in said(await parlour.slash(ANA, "games"))
