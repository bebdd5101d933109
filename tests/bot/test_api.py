"""discord.py's private parts: only one module uses them, and they still do what it expects."""

import re

from bot.delivery.payloads import payload
from bot.demo.standin.message import SILENT
from bot.screens.parts import Button, Screen
from tests.helpers import ROOT
from tests.parlour import ANA

PRIVATE = re.compile(r"discord\.(http|state|gateway|webhook)|\.http\b|\._connection|to_components|to_dict\(|warn_nacl")


def test_only_one_module_reaches_into_the_library():
    files = [file for folder in ("bot", "cogs") for file in (ROOT / folder).rglob("*.py") if "demo" not in file.parts]
    assert [file.name for file in files if PRIVATE.search(file.read_text("utf-8"))] == ["api.py"]


async def test_each_request_reaches_discord_as_meant(parlour):
    api, discord, channel = parlour.bot.api, parlour.discord, parlour.channel
    screen = Screen(content="One", rows=[[Button("Go", "dms-open")]])
    first, again = [await api.send(channel.id, payload(screen), nonce="n", silent=True) for _ in range(2)]
    (message,) = parlour.public()
    assert first["id"] == str(message.id)
    assert again["id"] == str(message.id)
    assert message.flags == SILENT
    assert message.control("Go").custom_id == "dms-open"

    await api.edit(channel.id, message.id, payload(Screen(content="Two"), edit=True))
    assert [(message.content, message.controls) for message in parlour.public()] == [("Two", [])]
    await api.open_thread(channel.id, message.id, "Group 1")
    assert [(thread.id, thread.name) for thread in discord.threads(channel)] == [(message.id, "Group 1")]
    await api.delete(channel.id, message.id)
    assert parlour.public() == []
    assert await api.open_dm(parlour.user(ANA).id) == parlour.user(ANA).dm.id
