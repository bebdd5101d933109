"""Takes the README's screenshot of the demo: `make screenshot`. It needs Chromium or Chrome on PATH."""

import asyncio
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

from bot.demo.stage import open_stage
from playwright.async_api import async_playwright

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


async def main(browser_path: str, folder: Path) -> None:
    async with open_stage(folder) as stage, async_playwright() as playwright:
        ana, dice = stage.add_person("Ana"), Random()
        await ana.user.slash("play", game="mascotas")
        for _ in range(5):
            await stage.take_turn(ana, dice)
        async with stage.env.preview(ana.user.dm_channel, viewers=[ana.user], layout="channel") as preview:
            browser = await playwright.chromium.launch(executable_path=browser_path, args=OFFLINE)
            page = await browser.new_page(viewport={"width": 1000, "height": 1300})
            await page.goto(preview.url)
            await page.wait_for_timeout(4000)
            await page.locator("#channel-message-list > *").last.screenshot(path=Path(__file__).with_name("demo.png"))


if __name__ == "__main__":
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(found or sys.exit("Install Chromium or Chrome first."), Path(temporary)))
