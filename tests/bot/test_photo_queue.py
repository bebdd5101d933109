"""Photos wait their turn, and a decoder that fails takes nothing with it."""

import asyncio
import subprocess
import sys
import time
from io import BytesIO

import pytest
from PIL import Image

from bot.pictures import photo_queue
from bot.pictures.photo_queue import MOST_PHOTOS, PhotoQueue
from bot.runtime import freed_memory
from tests.helpers import ROOT, refused
from tests.photos import blank_webp, phone_photo, png_claiming

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Not every system limits memory.")


async def send(queue, data):
    async def download():
        return data

    return await queue.portrait(1, len(data), download)


def decode_with(monkeypatch, code):
    monkeypatch.setattr(photo_queue, "COMMAND", (sys.executable, "-c", code))


async def test_decoding_begins_only_once_the_bot_has_let_go_of_the_file(monkeypatch):
    decode_with(monkeypatch, "import sys, time; sys.stdin.buffer.read(); print(time.time())")
    freed_at = []

    async def give_back_slowly():
        await asyncio.sleep(0.3)
        freed_at.append(time.time())

    monkeypatch.setattr(freed_memory, "give_back", give_back_slowly)
    assert float(await send(PhotoQueue(), b"photo")) >= freed_at[0]


async def test_the_file_is_let_go_even_if_the_thread_that_fed_it_is_slow_to_finish(monkeypatch):
    decode_with(monkeypatch, "import sys; sys.stdin.buffer.read()")
    data, lingering, holders, to_thread = bytes(1000), [], [], asyncio.to_thread

    async def linger(work, *arguments):
        lingering.append(arguments)
        return await to_thread(work, *arguments)

    async def count_holders():
        holders.append(sys.getrefcount(data))

    async def download():
        await count_holders()
        return data

    monkeypatch.setattr(asyncio, "to_thread", linger)
    monkeypatch.setattr(freed_memory, "give_back", count_holders)
    await PhotoQueue().portrait(1, len(data), download)
    before, after = holders
    assert after == before


async def test_a_refusal_comes_back_whole_and_the_next_photo_is_taken():
    queue = PhotoQueue()
    with refused("photo-too-long") as refusal:
        await send(queue, png_claiming(1, 52_000_000))
    assert refusal.value.details == {"most": 32_768}
    assert Image.open(BytesIO(await send(queue, phone_photo()))).size == (256, 256)


async def test_only_one_photo_is_fetched_at_a_time_and_the_line_has_an_end():
    queue, fetched = PhotoQueue(), []

    async def endless_download():
        fetched.append(None)
        await asyncio.Event().wait()

    line = [asyncio.create_task(queue.portrait(sender, 1, endless_download)) for sender in range(MOST_PHOTOS)]
    for _ in range(5):
        await asyncio.sleep(0)
    with refused("photo-on-its-way"):
        await queue.portrait(0, 1, endless_download)
    with refused("photos-busy"):
        await queue.portrait(MOST_PHOTOS, 1, endless_download)
    assert len(fetched) == 1
    for task in line:
        task.cancel()
    await asyncio.wait(line)


async def test_a_heavy_file_is_never_fetched():
    with refused("photo-too-heavy"):
        await PhotoQueue().portrait(1, 26 << 20, lambda: pytest.fail("It was fetched"))


async def test_a_download_that_hangs_is_given_up(monkeypatch):
    monkeypatch.setattr(photo_queue, "LONGEST_DOWNLOAD", 0.01)
    with refused("download-failed"):
        await PhotoQueue().portrait(1, 1, asyncio.Event().wait)


@pytest.mark.parametrize("code", ["raise SystemExit(1)", "import os; os.kill(os.getpid(), 9)"])
async def test_a_decoder_that_dies_unfed_gives_a_refusal(code, monkeypatch):
    decode_with(monkeypatch, code)
    with refused("photo-failed"):
        await send(PhotoQueue(), bytes(1 << 20))


async def test_a_decoder_that_hangs_is_killed(monkeypatch):
    decode_with(monkeypatch, "import time; time.sleep(600)")
    monkeypatch.setattr(photo_queue, "LONGEST_DECODING", 0.05)
    with refused("photo-failed"):
        await send(PhotoQueue(), bytes(1 << 20))


async def test_the_decoder_is_not_given_the_token(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "made-up")
    decode_with(monkeypatch, "import os; print(os.environ.get('DISCORD_TOKEN'), end='')")
    assert await send(PhotoQueue(), b"") == b"None"


@linux_only
async def test_the_memory_limit_stops_a_photo_that_the_estimate_let_through(monkeypatch):
    decode_with(
        monkeypatch,
        "from bot.pictures import decoder, photo_costs\n"
        "photo_costs.WEBP_BYTES_A_PIXEL = 0\n"
        "raise SystemExit(decoder.main())",
    )
    with refused("not-a-photo"):  # libwebp reports it as it would a broken file.
        await send(PhotoQueue(), blank_webp(7200, 7200))


def test_the_decoder_does_not_import_the_bot():
    code = "import sys, bot.pictures.decoder, bot.pictures.uploads; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {"discord", "pydantic", "numpy", "asyncio", "db", "engine"} & set(modules) == set()
