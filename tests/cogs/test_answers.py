"""Who sees the answer to a click, however long it takes, and that every control has something behind it."""

import ast
import asyncio

import pytest

from bot.services.lobbies import departures
from engine.clock import DAY
from tests.helpers import ROOT
from tests.parlour import ANA, BEN, CY, DEE


def slow_down(parlour, monkeypatch):
    """Every read takes half a second, so each answer is deferred first."""
    read = parlour.store.read

    async def slowly(*args):
        await asyncio.sleep(0.5)
        return await read(*args)

    monkeypatch.setattr(parlour.store, "read", slowly)


def shown_to_everyone(parlour):
    return [message for message in parlour.discord.history if message.channel.guild and not message.ephemeral]


@pytest.mark.parametrize("slow", [False, True])
@pytest.mark.parametrize("button", ["My hand", "I'm back"])
async def test_a_hand_asked_for_on_the_table_is_private(parlour, monkeypatch, slow, button):
    await parlour.start(ANA, BEN)
    await parlour.wait(DAY)  # Everyone is away, so the table offers I'm back.
    if slow:
        slow_down(parlour, monkeypatch)
    click = await parlour.click(ANA, parlour.public()[0], button)
    await parlour.wait(10)
    (hand,) = (message for message in click.messages if message.id != click.source.id)
    assert hand.viewer.id == ANA.id
    assert "Your cards" in hand.text
    assert [message for message in shown_to_everyone(parlour) if "Your cards" in message.text] == []


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [("hand", {}, "Your cards"), ("play", {"game": "mascotas", "computers": 9}, "0 to 7")],
)
async def test_a_slow_private_answer_stays_private(parlour, monkeypatch, command, options, said):
    await parlour.start(ANA, BEN)
    slow_down(parlour, monkeypatch)
    answer = await parlour.slash(ANA, command, **options)
    await parlour.wait(10)
    assert answer.ack == pytest.approx(0.25)
    (shown,) = [message for message in parlour.discord.history if said in message.text and message.channel.guild]
    assert shown.ephemeral


async def test_a_slow_lobby_is_still_public(parlour, monkeypatch):
    slow_down(parlour, monkeypatch)
    await parlour.slash(ANA, "play", game="mascotas", pace="live")
    await parlour.wait(10)
    assert [message.content for message in parlour.public()] == ["Who's up for **Mascotas**?"]


async def test_the_empty_seat_is_taken_from_the_table(parlour):
    table = await parlour.start(ANA, BEN, CY)
    await parlour.do(departures.leave, ANA, table)
    click = await parlour.click(DEE, parlour.public()[0], "Take the empty seat")
    assert click.message.ephemeral
    assert "Your cards" in click.message.text
    assert sorted((await parlour.table(table)).people) == [BEN.id, CY.id, DEE.id]


async def test_an_event_that_discord_delivers_twice_acts_once(parlour):
    opened = await parlour.slash(ANA, "play", game="mascotas", pace="live")
    await parlour.discord.interactions.run(opened)
    await parlour.wait(10)
    assert len(parlour.public()) == 1


async def test_every_control_that_a_screen_can_show_has_a_handler(parlour):
    """The parlour also checks each control that any test sends. This finds those that no test reaches."""
    named = set()
    for file in (ROOT / "bot" / "screens").rglob("*.py"):
        for call in (node for node in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(node, ast.Call)):
            position = {
                "control_id": 0,
                "Button": 1,
                "Pick": 1,
                "ChannelPick": 1,
                "MemberPick": 1,
                "RolePick": 1,
                "are_you_sure": 2,
            }.get(getattr(call.func, "id", ""))
            if position is not None and isinstance(call.args[position], ast.Constant):
                named.add(call.args[position].value)
    assert {"take-seat", "export-me", "channels"} <= named - {"confirm"} <= set(parlour.bot.controls)
