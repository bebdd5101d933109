"""The stand-in keeps Discord's limits where the application has only a user's install. A script plays the bot."""

import asyncio
import json
from types import SimpleNamespace

import pytest

from bot.demo.standin import DriverError, Server
from bot.demo.standin.gateway import Link
from bot.demo.standin.message import EPHEMERAL
from bot.demo.standin.model import bits
from bot.demo.standin.rest import Call

JOIN = {"type": 2, "style": 1, "custom_id": "join", "label": "Join"}
BUTTON = {"content": "Hi", "components": [{"type": 1, "components": [JOIN]}]}
COMMANDS = [
    {"name": "play", "description": "Anywhere", "integration_types": [0, 1], "contexts": [0, 1, 2]},
    {"name": "server", "description": "For servers", "integration_types": [0], "contexts": [0, 1, 2]},
    {"name": "home", "description": "Not in chats", "integration_types": [0, 1], "contexts": [1]},
]


class Scripted(Server):
    def __init__(self):
        super().__init__()
        self.heard = asyncio.Queue()
        self.gateway.links = {"script": Link([0, 1], 0, SimpleNamespace(put_nowait=self.heard.put_nowait))}
        self.ana, self.ben = (self.add_user(name, guilds=[]) for name in ("Ana", "Ben"))
        self.ana.has_installed = True

    async def ask(self, route, body=None, **path):
        call = Call(route.split()[0], {k: str(v) for k, v in path.items()}, {"with_response": "1"}, body or {}, {})
        response = await self.respond(route, route.split()[1].format(**path), call, f"Bot {self.token}")
        return json.loads(response.body)

    async def register(self):
        return await self.ask("PUT /applications/{app}/commands", COMMANDS, app=self.bot.id)

    async def answer(self, action):
        """Returns the payload, Discord's reply to the answer, and the interaction."""
        acting = asyncio.create_task(action)
        payload = json.loads(await self.heard.get())["d"]
        route, body = "POST /interactions/{id}/{token}/callback", {"type": 4, "data": BUTTON}
        return payload, await self.ask(route, body, id=payload["id"], token=payload["token"]), await acting

    def place(self, kind):
        if kind == "group":
            return self.add_group_dm("Friends", self.ana, self.ben)
        return (self.add_friends_dm if kind == "friend" else self.add_foreign_channel)(self.ana, self.ben)


@pytest.fixture
async def discord():
    server = Scripted()
    server.allow_user_installs()
    await server.register()
    return server


async def test_commands_for_user_installs_need_the_portals_switch():
    assert (await Scripted().register())["code"] == 50035


@pytest.mark.parametrize(("kind", "context", "channel_type"), [("group", 2, 3), ("friend", 2, 1), ("server", 0, 0)])
async def test_only_the_installer_has_commands_and_anyone_has_the_buttons(discord, kind, context, channel_type):
    place = discord.place(kind)
    for user, command in ((discord.ben, "play"), (discord.ana, "server"), (discord.ana, "home")):
        with pytest.raises(DriverError, match="not offered"):
            await user.slash(place, command)
    typed, _, lobby = await discord.answer(discord.ana.slash(place, "play"))
    tapped, _, joined = await discord.answer(discord.ben.click(lobby.message, "Join"))
    again, _, _ = await discord.answer(discord.ben.click(joined.message, "Join"))
    for payload in (typed, tapped, again):
        assert payload["authorizing_integration_owners"] == {"1": str(discord.ana.id)}
        assert (payload["context"], payload["channel"]["type"]) == (context, channel_type)
        assert bool(int(payload["app_permissions"]) & bits("send_messages")) == ("guild_id" in payload) == (not context)
    with pytest.raises(DriverError, match="cannot see"):
        await discord.add_user("Cy", guilds=[]).click(lobby.message, "Join")


@pytest.mark.parametrize("kind", ["group", "friend", "server"])
async def test_only_a_token_writes_there_five_times_and_not_for_long(discord, kind):
    place = discord.place(kind)
    payload, _, lobby = await discord.answer(discord.ana.slash(place, "play"))
    assert (await discord.ask("POST /channels/{channel}/messages", BUTTON, channel=place.id))["code"] == 50001
    for verb, body in (("GET", None), ("PATCH", BUTTON), ("DELETE", None)):
        route = f"{verb} /channels/{{channel}}/messages/{{message}}"
        assert (await discord.ask(route, body, channel=place.id, message=lobby.message.id))["code"] == 50001
    hook = {"app": discord.bot.id, "token": payload["token"]}
    posts = [await discord.ask("POST /webhooks/{app}/{token}", BUTTON, **hook) for _ in range(6)]
    assert [post.get("code") for post in posts] == [None] * 5 + [40094]
    edit = "PATCH /webhooks/{app}/{token}/messages/{message}"
    assert (await discord.ask(edit, {"content": "New"}, message="@original", **hook))["content"] == "New"
    lobby.started -= 15 * 60 + 1
    assert (await discord.ask(edit, {"content": "Late"}, message="@original", **hook))["code"] == 50027


@pytest.mark.parametrize("permission", ["use_external_apps", "send_messages"])
async def test_a_server_can_force_answers_to_be_ephemeral(discord, permission):
    place = discord.place("server")
    _, reply, lobby = await discord.answer(discord.ana.slash(place, "play"))
    assert not reply["interaction"]["response_message_ephemeral"]
    discord.withhold(place, permission, only_from=discord.ben)
    payload, reply, _ = await discord.answer(discord.ben.click(lobby.message, "Join"))
    assert reply["interaction"]["response_message_ephemeral"]
    post = await discord.ask("POST /webhooks/{app}/{token}", BUTTON, app=discord.bot.id, token=payload["token"])
    assert post["flags"] & EPHEMERAL
    assert discord.ana.sees(place) == [lobby.message]


@pytest.mark.parametrize(("switch", "codes"), [(False, [50278, 50278]), (True, [None, 50278])])
async def test_a_dm_reaches_no_stranger_but_perhaps_an_installer(discord, switch, codes):
    discord.installers_take_dms = switch
    route = "POST /channels/{channel}/messages"
    posts = [await discord.ask(route, BUTTON, channel=user.dm.id) for user in (discord.ana, discord.ben)]
    assert [post.get("code") for post in posts] == codes
