"""Avatars: how they are learnt, fetched, shown and forgotten."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import replace
from io import BytesIO

import discord
import pytest
from aiohttp import web
from PIL import Image

from bot.delivery import avatars as fetching
from bot.delivery.avatars import Avatars
from bot.demo.standin import Server
from bot.demo.standin.model import avatar_hash
from bot.pictures.faces import Face, disc
from bot.runtime.caller import AvatarHashes
from bot.screens.tournaments.bulletins import bulletin_screen
from bot.screens.words import words_in
from bot.services.privacy import personal_data
from bot.services.tables import arrivals, scenes
from db.avatars import Avatar, seen_in
from db.people import Person
from db.tournament_facts import Bulletin, BulletinKind
from engine.clock import HOUR
from tests.avatars import as_png, photo
from tests.clicking import in_dm
from tests.cups import now, play_all, started
from tests.parlour import ANA, BEN, GUILD, person

MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
SOMEONE = Avatar(1, 0, "a" * 32)


def plain(colour, size=128):
    return as_png(Image.new("RGB", (size, size), colour))


def shows(message, colour):
    pixels = Image.open(BytesIO(message.attachments[0].data)).convert("RGB").getcolors()
    return sum(n for n, one in pixels if max(abs(a - b) for a, b in zip(one, colour, strict=True)) < 16) > 1000


@pytest.fixture
def parlour(pictured):
    return pictured


@pytest.fixture
async def table(parlour):
    """Ana has one avatar, and Ben has another for this server."""
    parlour.user(ANA).avatar = plain(MAGENTA)
    parlour.user(BEN).avatar, parlour.user(BEN).guild_avatars[GUILD] = photo(1), plain(CYAN)
    table = await parlour.open(ANA, pace="relaxed")
    await parlour.click(BEN, parlour.public()[-1], "Join")
    await parlour.click(ANA, parlour.public()[-1], "Start")
    await parlour.wait(10)
    return table


async def hand_of(parlour, caller, table):
    await parlour.press(caller, f"hand:{table}")
    return parlour.user(caller).sees(parlour.channel)[-1]


async def test_the_first_hand_has_everyones_avatar_and_prefers_the_servers(parlour, table):
    first = next(message for message in parlour.user(BEN).ever_saw() if message.attachments)
    assert shows(first, CYAN)
    assert shows(await hand_of(parlour, BEN, table), MAGENTA)
    assert len(parlour.discord.avatars_asked) == 2


async def test_an_animated_avatar_is_shown_too(parlour, monkeypatch):
    def animated_hash(png):
        """Discord marks it in the hash, and serves a still of it as a PNG."""
        return f"a_{avatar_hash(png)}" if png else None

    for module in ("model", "server"):
        monkeypatch.setattr(f"bot.demo.standin.{module}.avatar_hash", animated_hash)
    parlour.user(ANA).avatar = plain(MAGENTA)
    await parlour.slash(ANA, "play", game="mascotas", computers=1)
    await parlour.click(ANA, parlour.public()[-1], "Start")
    await parlour.wait(10)
    assert shows(parlour.public()[0], MAGENTA)


async def test_faces_come_back_after_a_restart_without_their_owners_tapping(parlour, table):
    await parlour.outage(60)
    await hand_of(parlour, ANA, table)
    assert shows(await hand_of(parlour, ANA, table), CYAN)


async def test_a_result_that_was_drawn_before_an_avatar_came_is_given_it(parlour, table):
    parlour.bot.avatars.forget(BEN.id)  # As when its room was needed.
    await parlour.finish(table, winner=BEN)
    await parlour.wait(30)
    assert all(shows(message, CYAN) for message in (*parlour.public(), parlour.dms(ANA)[-1], parlour.dms(BEN)[-1]))


async def test_an_avatar_that_cannot_be_had_costs_no_more_redrawing(parlour, table):
    parlour.user(BEN).guild_avatars.clear()
    await parlour.outage(60)
    await parlour.finish(table)
    await parlour.wait(30)
    sent = len(parlour.sent)
    await parlour.wait(60)
    assert len(parlour.sent) == sent


async def test_an_avatar_that_is_taken_off_leaves_the_table(parlour, table):
    parlour.user(ANA).avatar = b""
    hand = await hand_of(parlour, ANA, table)
    assert not shows(hand, MAGENTA)
    assert shows(hand, CYAN)


async def test_the_hash_is_exported_and_forgetting_takes_the_face_at_once(parlour, table):
    avatar = (await parlour.store.read(scenes.public, table)).avatars[BEN.id]
    assert avatar.hash in json.dumps(await parlour.store.read(personal_data.export, BEN))
    assert parlour.bot.avatars.get(avatar)
    await parlour.press(BEN, "forget")
    assert BEN.id not in (await parlour.store.read(scenes.public, table)).avatars
    assert parlour.bot.avatars.get(avatar) is None


async def test_forgetting_clears_the_faces_that_were_drawn(parlour):
    disc.cache_clear()
    disc(Face("faces/fox"), 40)
    parlour.bot.renderer.forget_faces()
    assert disc.cache_info().currsize == 0


async def test_one_servers_avatar_is_not_shown_in_another(parlour, table):
    elsewhere = await parlour.store.read(lambda tx: seen_in(tx.db, GUILD + 7, [BEN.id]))
    assert elsewhere == {BEN.id: Avatar(BEN.id, 0, avatar_hash(photo(1)))}


async def test_the_podium_and_the_profile_have_avatars_and_a_name_that_we_cannot_letter_is_read_aloud(parlour, table):
    await started(parlour, 4, rounds=1)
    board = await play_all(parlour)
    champion = board.tournament.entrants[board.medallists[0]].user_id
    parlour.discord.accounts[champion].avatar = plain(MAGENTA)
    await parlour.slash(person(champion), "stats")
    await parlour.slash(person(champion), "stats")
    assert shows(parlour.discord.accounts[champion].sees()[-1], MAGENTA)
    board = await now(parlour)
    board.tournament.entrants[board.medallists[0]].name = "山田太郎"
    podium = bulletin_screen(
        words_in("en"), board, board.tournament.podium_id, Bulletin(1, BulletinKind.PODIUM, 0)
    ).picture()
    assert podium.drawing.faces[0].avatar.user_id == champion
    assert podium.drawing.names[0] == ""
    assert "山田太郎" in podium.alt


def test_only_the_latest_servers_avatars_are_kept_and_a_dm_changes_none():
    ana = Person(ANA.id)
    for guild_id in range(1, 21):
        ana.avatars = arrivals.avatars_of(ana, replace(ANA, guild_id=guild_id, avatars=AvatarHashes("a", "b")))
    assert [*ana.avatars] == [0, *range(13, 21)]
    assert arrivals.avatars_of(ana, replace(in_dm(ANA), avatars=AvatarHashes("a"))) == ana.avatars


@asynccontextmanager
async def cdn(monkeypatch, answer):
    """A CDN on loopback. Yields the avatars that use it, the paths that it was asked for, and their clock."""
    asked, clock = [], [0.0]

    async def handle(request):
        asked.append(request.path)
        return await answer(request)

    runner = web.ServerRunner(web.Server(handle), shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    monkeypatch.setattr(discord.Asset, "BASE", f"http://127.0.0.1:{runner.addresses[0][1]}")
    avatars = Avatars(lambda: clock[0])
    try:
        yield avatars, asked, clock
    finally:
        await avatars.stop()
        await runner.cleanup()


def answering(**response):
    async def answer(request):
        return web.Response(**response)

    return answer


async def hang(request):
    await asyncio.Event().wait()


async def settled(avatars):
    await asyncio.gather(*avatars._fetching.values(), return_exceptions=True)
    await asyncio.sleep(0)


async def test_the_stand_in_serves_avatars_over_http(monkeypatch):
    async with Server() as server:
        monkeypatch.setattr(discord.Asset, "BASE", f"{server.url}/cdn")
        user, avatars = server.add_user("Ana"), Avatars()
        user.avatar = plain(CYAN)
        avatar = Avatar(user.id, 0, avatar_hash(user.avatar))
        assert avatars.get(avatar) is None
        await settled(avatars)
        await avatars.stop()
    assert Image.open(BytesIO(avatars.get(avatar))).size == (128, 128)


BAD_ANSWERS = {
    "missing": answering(status=404),
    "redirect": answering(status=302, headers={"Location": "/elsewhere"}),
    "no picture": answering(body=b"hello"),
    "cut short": answering(body=photo(1)[:999]),
    "too many pixels": answering(body=plain(CYAN, 300)),
    "too many bytes": answering(body=plain(CYAN) + bytes(fetching.LARGEST_DOWNLOAD)),
    "silence": hang,
}


@pytest.mark.parametrize("fault", BAD_ANSWERS)
async def test_a_bad_answer_gives_no_avatar_and_is_not_asked_for_again_for_a_while(monkeypatch, fault):
    monkeypatch.setattr(fetching, "PATIENCE", 0.05 if fault == "silence" else 10)
    async with cdn(monkeypatch, BAD_ANSWERS[fault]) as (avatars, asked, clock):
        avatars.get(SOMEONE)
        await settled(avatars)
        assert avatars.get(SOMEONE) is None
        assert not avatars._fetching
        if fault != "silence":  # Our patience may end before that request arrives.
            assert asked == [f"/avatars/1/{SOMEONE.hash}.png"]
        clock[0] += fetching.RETRY_AFTER + 1
        avatars.get(SOMEONE)
        assert avatars._fetching


@pytest.mark.parametrize(("seconds_later", "requests"), [(HOUR - 1, 1), (HOUR + 1, 2)])
async def test_a_missing_avatar_is_asked_for_again_only_after_an_hour(monkeypatch, seconds_later, requests):
    async with cdn(monkeypatch, answering(status=404)) as (avatars, asked, clock):
        avatars.get(SOMEONE)
        await settled(avatars)
        clock[0] += seconds_later
        avatars.get(SOMEONE)
        await settled(avatars)
        assert len(asked) == requests


@pytest.mark.parametrize("name", ["", "../" + "a" * 29, "a" * 32 + "\n", "A" * 32, "a" * 33])
async def test_only_a_hash_goes_into_an_address(monkeypatch, name):
    async with cdn(monkeypatch, answering(body=photo(1))) as (avatars, asked, _):
        avatars.get(Avatar(1, 0, name))
        await settled(avatars)
        assert asked == []


async def test_a_crowd_is_fetched_a_few_at_a_time_into_bounded_memory(monkeypatch):
    monkeypatch.setattr(fetching, "MOST_WAITING", 12)
    monkeypatch.setattr(fetching, "BYTES_KEPT", 20_000)
    open_now, most = set(), []

    async def slowly(request):
        open_now.add(request.path)
        await asyncio.sleep(0.01)
        most.append(len(open_now))
        open_now.remove(request.path)
        return web.Response(body=photo(1))

    async with cdn(monkeypatch, slowly) as (avatars, asked, _):
        crowd = [SOMEONE._replace(user_id=number) for number in range(30)]
        for avatar in crowd * 2:
            avatars.get(avatar)
        await settled(avatars)
        assert len(asked) == 12
        assert max(most) <= fetching.AT_ONCE
        assert 0 < sum(len(avatars.get(avatar) or b"") for avatar in crowd) <= 20_000


async def test_an_avatar_on_its_way_is_dropped_when_its_owner_is_forgotten(monkeypatch):
    async with cdn(monkeypatch, answering(body=photo(1))) as (avatars, *_):
        avatars.get(SOMEONE)
        avatars.forget(SOMEONE.user_id)
        await settled(avatars)
        assert avatars.get(SOMEONE) is None
