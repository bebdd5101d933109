"""Takes the README's screenshot of the demo: `make screenshot`. It needs Chromium or Chrome on PATH."""

import asyncio
import tempfile
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from bot.demo import openings
from bot.demo.simulation import open_simulation
from tests.browser.visitor import visiting

WINDOW = {"viewport": {"width": 1200, "height": 900}, "device_scale_factor": 1.5}
TURNS = 4  # Enough for the pets to have had some care.


async def take(folder: Path) -> bytes:
    async with open_simulation(folder) as simulation:
        await openings.open_lobby(simulation, "mascotas")
        async with visiting(simulation, WINDOW) as visitor:
            await visitor.press(visitor.button("Start"))
            for _ in range(TURNS):
                await visitor.move(await visitor.next_hand(), Random())
            await visitor.next_hand()
            await simulation.discord.settle(ms=6000, timeout=60)  # The table's message may lag behind a hand.
            await visitor.page.mouse.move(0, 0)
            return await visitor.page.screenshot()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        picture = Image.open(BytesIO(asyncio.run(take(Path(temporary)))))
    picture.convert("RGB").save(Path(__file__).with_name("demo.png"), optimize=True)
