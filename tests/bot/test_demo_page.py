"""The demo page's server, without a browser."""

import asyncio
import json
import re
import signal
import sys
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path
from time import time
from urllib.parse import urlsplit

import aiohttp
import pytest

from bot.demo import openings
from bot.demo.page.markdown import to_html
from bot.demo.page.server import STATIC, serving
from bot.demo.page.snapshot import PAGE_WORDS
from bot.demo.simulation import NAMES, Simulation, open_simulation
from bot.demo.standin import Message, Server
from bot.demo.standin.limits import MAX_UPLOAD
from bot.parsing import moments
from bot.screens.names import escaped
from bot.settings import SetupError
from engine.clock import DAY
from tests.helpers import ROOT
from tests.process.demo import fork_the_demos_bot


@pytest.fixture(autouse=True)
def forked_bots(monkeypatch):
    fork_the_demos_bot(monkeypatch, "bot.cli:main")


@pytest.fixture
async def idle(tmp_path):
    """A simulation whose bot has not been started."""
    async with Server() as discord:
        yield Simulation(discord, tmp_path, NAMES[:2], pictures=False, by_hand=False)


@pytest.fixture
async def client(idle):
    async with serving(idle) as url, aiohttp.ClientSession(url) as client:
        yield client


def post(simulation, channel, content="", uploads=None, **fields):
    return simulation.discord.create(Message(channel, **fields), {"content": content}, uploads or {}, [])


async def test_only_the_page_itself_is_answered(idle):
    async with serving(idle) as url, aiohttp.ClientSession(url) as client:
        own, port = url.rstrip("/"), urlsplit(url).port
        assert urlsplit(url).hostname == "127.0.0.1"
        for foreign in (
            {"Origin": "http://elsewhere.test"},
            {"Origin": "null"},
            {"Origin": f"http://127.0.0.1:{port + 1}"},
            {"Host": f"elsewhere.test:{port}"},
            {"Host": f"elsewhere.test:{port}", "Origin": f"http://elsewhere.test:{port}"},
        ):
            assert (await client.get("/", headers=foreign)).status == 403
            assert (await client.post("/do/language", json={"language": "es"}, headers=foreign)).status == 403
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await client.ws_connect("/live", headers=foreign)
        assert (await client.post("/do/language", data='{"language": "es"}')).status == 415
        assert idle.language == "en"
        page = await client.get("/", headers={"Origin": own})
        assert page.status == 200
        assert page.headers["Content-Security-Policy"].split(";")[0] == "default-src 'none'"


async def test_a_port_in_use_is_explained(idle):
    async with serving(idle) as url:
        with pytest.raises(SetupError, match="--port"):
            async with serving(idle, urlsplit(url).port):
                pass


async def test_only_the_pages_own_files_are_served(client):
    assert (await client.get("/static/main.js")).content_type == "text/javascript"
    assert (await client.get("/emoji/🐶")).content_type == "image/svg+xml"
    for path in ("/static/..%2Fserver.py", "/static/server.py", "/emoji/..%2Fx", "/files/1", "/files/x"):
        assert (await client.get(path)).status == 404, path


def test_the_script_and_the_server_agree_on_the_pages_words():
    script = " ".join(file.read_text("utf-8") for file in STATIC.glob("*.js"))
    asked_for = set(re.findall(r'\bword\("([\w-]+)"', script))
    assert asked_for
    assert asked_for <= set(PAGE_WORDS)
    assert [key for key in PAGE_WORDS if f'"{key}"' not in script] == []


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<script>alert(1)</script> &amp;", "&lt;script&gt;alert(1)&lt;/script&gt; &amp;amp;"),
        ("[a](javascript:alert(1))", "[a](javascript:alert(1))"),
        ("[a](file.txt)", "<a>a</a>"),
        ("**a** *b* ~~c~~ `<d>`", "<strong>a</strong> <em>b</em> <s>c</s> <code>&lt;d&gt;</code>"),
        ("[Go](https://discord.com/channels/1/2/3)", '<a href="#" data-go="2" data-to="3">Go</a>'),
        ("<t:5:R>", '<time data-at="5" data-style="R"></time>'),
        ("</custom dog:1>", '<a class="mention" href="#" data-command="custom dog">/custom dog</a>'),
        ("🐶", '<img class="emoji" src="/emoji/%F0%9F%90%B6" alt="🐶">'),
    ],
)
async def test_markdown(idle, text, html):
    assert to_html(text, idle.discord) == f'<div class="line">{html}</div>'


async def test_every_line_is_kept(idle):
    assert to_html("a\n\n-# b\n```\n<c>\n```", idle.discord) == (
        '<div class="line">a</div><div class="line"><br></div><div class="subtext">b</div><pre>&lt;c&gt;</pre>'
    )


@pytest.mark.parametrize("name", ['"><img src=x>', "**a** [b](https://c.test)", "# `a`", "-# a", "<@1>"])
async def test_a_name_stays_text(idle, name):
    mention = f"<@{idle.discord.add_user(name).id}>"
    assert re.findall(r"<(\w+)", to_html(f"{escaped(name)} {mention}", idle.discord)) == ["div", "span"]
    assert to_html(escaped(name), idle.discord).startswith('<div class="line">')


async def test_each_person_is_sent_their_own_screen_and_then_only_what_changes(idle, client):
    ana, ben = idle.people
    post(idle, ana.dm, "Ana's hand")
    private = post(idle, idle.channel, "For Ana", viewer=ana)
    post(idle, ben.dm, "Ben's hand")
    async with client.ws_connect(f"/live?as={ben.id}") as socket:
        first = await socket.receive_str()
        assert "Ben&#x27;s hand" in first
        assert "Ana&#x27;s hand" not in first
        assert "For Ana" not in first
        post(idle, idle.channel, "For all")
        assert list(await socket.receive_json()) == ["messages"]
    for person, status in ((ben, 400), (ana, 200)):
        assert (await client.post(f"/do/dismiss?as={person.id}", json={"message": str(private.id)})).status == status
    assert idle.discord.latest(private) is None


async def test_a_file_is_downloaded_and_never_shown_as_a_page(idle, client):
    (file,) = post(idle, idle.channel, uploads={0: ("año.html", b"<script>")}).attachments
    answer = await client.get(f"/files/{file.id}")
    assert await answer.read() == b"<script>"
    assert answer.content_type == "application/octet-stream"
    assert answer.headers["Content-Disposition"] == "attachment; filename*=UTF-8''a%C3%B1o.html"


@pytest.mark.parametrize("body", ["", "[]", "{}", '{"message": "x", "version": 0}', '{"channel": 1, "name": []}'])
async def test_a_malformed_action_is_refused(client, body):
    for action in ("click", "choose", "command", "suggest", "submit", "dismiss", "play", "language"):
        answer = await client.post(f"/do/{action}", data=body, headers={"Content-Type": "application/json"})
        assert answer.status == 400, action


async def test_an_upload_reaches_the_bot_unless_discord_would_refuse_it(simulation):
    ana, channel = simulation.manager, simulation.channel
    await ana.slash(channel, "server", own_dogs=True)
    async with serving(simulation) as url, aiohttp.ClientSession(url) as client:

        async def upload(data):
            photo = {"name": "my dog?.png", "base64": b64encode(data).decode()}
            options = {"name": "Rex", "over": "chloe", "photo": photo}
            asked = {"channel": str(channel.id), "name": "custom dog", "options": options}
            body = aiohttp.BytesIOPayload(BytesIO(json.dumps(asked).encode()), content_type="application/json")
            return (await client.post("/do/command", data=body)).status

        assert await upload(bytes(MAX_UPLOAD + 1)) == 400
        assert simulation.discord.uploads == []
        assert await upload((ROOT / "docs" / "demo.png").read_bytes()) == 200
        await simulation.until(lambda: "Rex" in ana.sees(channel)[-1].text, "the dog")
    assert simulation.discord.violations == []


async def test_the_operators_own_settings_do_not_reach_the_demos_bot(tmp_path, monkeypatch):
    monkeypatch.setenv("PAWLOR_HEALTH_PORT", "not a port")
    monkeypatch.setenv("PAWLOR_DATABASE", str(tmp_path / "real.db"))
    async with open_simulation(tmp_path) as simulation:
        await openings.open_practice(simulation, "mascotas")
    assert [file.name for file in tmp_path.glob("*.db")] == ["demo.db"]


async def test_the_command_serves_the_page_and_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    command = [Path(sys.executable).with_name("pawlor"), "demo", "--no-auto", "--no-browse", "--dm"]
    demo = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    try:
        async with asyncio.timeout(90):
            url = (await demo.stdout.readline()).decode().split()[-1]
        async with aiohttp.ClientSession(url) as client, client.ws_connect("/live") as socket:
            shown = await socket.receive_json()
        assert shown["messages"][shown["dm"]][-1]["rows"][0][0]["id"].startswith("move:")
    finally:
        demo.send_signal(signal.SIGTERM)
    assert await demo.wait() == 0
    assert list(tmp_path.iterdir()) == []


async def test_suggestions_see_the_options_already_filled_in(simulation):
    channel = simulation.channel
    hour = 23 if datetime.now(UTC).hour < 18 else 16  # One that cannot pass while the test runs.
    async with serving(simulation) as url, aiohttp.ClientSession(url) as client:

        async def ends(**options):
            asked = {"name": "tournament create", "option": "end", "typed": f"{hour}:00 UTC", "options": options}
            answer = await client.post("/do/suggest", json={"channel": str(channel.id), **asked})
            return [choice["value"] for choice in (await answer.json())["choices"]]

        day = f"{datetime.now(UTC) + timedelta(30):%Y-%m-%d}"
        start = f"{day} {hour - 3}:00 UTC"
        (alone,), (after,) = await ends(), await ends(start=start, check_in="true", end="stale")
        assert moments.moment(alone, None, time()) < time() + DAY
        assert moments.moment(after, None, time()) == datetime.fromisoformat(f"{day} {hour}:00Z").timestamp()
        assert await ends(start=start, cap="lots", rounds="99", name="") == [after]  # Half typed.
    assert simulation.discord.violations == []
