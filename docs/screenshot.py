"""Films the README's animation, a real game in the demo: `make screenshot`. It needs Chromium or Chrome on PATH."""

import asyncio
import tempfile
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from bot.demo import openings
from bot.demo.simulation import open_simulation
from tests.browser.visitor import Visitor, visiting

WINDOW = {"viewport": {"width": 1120, "height": 780}}
FIRST_TURNS, LAST_TURNS = 4, 3  # The middle of a long game is cut.
LOBBY_MS, TURN_MS, ENDING_MS = 1500, 2000, 5000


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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        save(asyncio.run(film(Path(temporary))), Path(__file__).with_name("demo.png"))
