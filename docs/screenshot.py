"""The manual's pictures, from real games in the demo: `make screenshot`. It needs Chromium or Chrome on PATH."""

import asyncio
import tempfile
from io import BytesIO
from itertools import product
from pathlib import Path
from random import Random

from PIL import Image

from bot.demo import openings
from bot.demo.autoplay import play_at_random
from bot.demo.simulation import open_simulation
from seeds.catalogues import LANGUAGES
from tests.browser.visitor import PHONE, Visitor, visiting

WINDOW = {"viewport": {"width": 1120, "height": 780}}
FIRST_TURNS, LAST_TURNS = 4, 3  # The middle of a long game is cut.
LOBBY_MS, TURN_MS, ENDING_MS = 1500, 2000, 5000
SHARP_PHONE = {**PHONE, "device_scale_factor": 2}
TURNS_BEFORE_THE_HAND = 2  # So that the pets have something on them.


async def frame(visitor: Visitor) -> Image.Image:
    await visitor.simulation.delivered()  # The table's message may lag behind a hand.
    await visitor.page.wait_for_timeout(500)
    await visitor.page.mouse.move(0, 0)
    return Image.open(BytesIO(await visitor.page.screenshot())).convert("RGB")


async def film(folder: Path) -> list[tuple[Image.Image, int]]:
    """Each frame, with how long it stays."""
    async with open_simulation(folder) as simulation:
        await openings.open_lobby(simulation, "mascotas")
        async with visiting(simulation, WINDOW) as visitor:
            lobby, turns, dice = await frame(visitor), [], Random()
            await visitor.press(visitor.button("Start"))
            while await visitor.next_hand():
                turns.append(await frame(visitor))
                await visitor.move(await visitor.next_hand(), dice)
            del turns[FIRST_TURNS:-LAST_TURNS]
            return [(lobby, LOBBY_MS), *((turn, TURN_MS) for turn in turns), (await frame(visitor), ENDING_MS)]


def save(frames: list[tuple[Image.Image, int]], path: Path) -> None:
    """As an animated PNG. One palette serves every frame, so only what changes is stored."""
    width, height = frames[0][0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for number, (picture, _) in enumerate(frames):
        strip.paste(picture, (0, number * height))
    palette = strip.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture, _ in frames)
    first.save(path, save_all=True, append_images=rest, duration=[stays for _, stays in frames], optimize=True)


async def hand(folder: Path, language: str) -> Image.Image:
    """Ana's DM on a phone, on her turn in a slow game with Ben."""
    async with open_simulation(folder) as simulation:
        simulation.set_language(language)
        ana, ben, *_ = simulation.people
        await ana.slash(simulation.channel, "play", game="mascotas", opponent=ben, pace="day")
        async with visiting(simulation, SHARP_PHONE) as visitor:
            for _ in range(TURNS_BEFORE_THE_HAND):
                turn = await visitor.next_hand()
                moves = simulation.tables[0].moves
                await play_at_random(ana, turn, Random())
                await simulation.until(lambda moves=moves: simulation.tables[0].moves > moves, "the move")
            await visitor.next_hand()
            await visitor.open_tab("dm")
            await frame(visitor)  # Waits for the page to settle.
            message = visitor.page.locator("#dm [data-message]").filter(has=visitor.page.locator(".picture")).last
            return Image.open(BytesIO(await message.screenshot())).convert("RGB")


async def desk(folder: Path, language: str) -> Image.Image:
    """What Organise shows Ana on a phone, in a cup's first round."""
    async with open_simulation(folder) as simulation:
        simulation.set_language(language)
        await openings.open_tournament(simulation, "mascotas")
        await openings.sign_up(simulation, simulation.manager)
        await simulation.manager.slash(simulation.channel, "tournament start")
        await simulation.until(lambda: simulation.tables, "the first round")
        await simulation.delivered()
        await openings.press(simulation, simulation.manager, "organise:")
        async with visiting(simulation, SHARP_PHONE) as visitor:
            await visitor.open_tab("channel")
            await frame(visitor)
            has_desk = visitor.page.locator('[data-control^="desk-"]')
            message = visitor.page.locator("[data-message]").filter(has=has_desk).last
            return Image.open(BytesIO(await message.screenshot())).convert("RGB")


if __name__ == "__main__":
    docs = Path(__file__).parent
    for take, language in product((hand, desk), LANGUAGES):
        with tempfile.TemporaryDirectory() as temporary:
            picture = asyncio.run(take(Path(temporary), language))
        few_colours = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
        few_colours.save(docs / f"{take.__name__}-{language}.png", optimize=True)
    with tempfile.TemporaryDirectory() as temporary:
        save(asyncio.run(film(Path(temporary))), docs / "demo.png")
