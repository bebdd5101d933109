"""Someone at the demo's page, in the system's Chromium."""

import asyncio
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from bot.demo.autoplay import autoplaying
from bot.demo.page.server import serving
from bot.demo.simulation import Power
from tests.helpers import moves_on, until

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 720}}
PATIENCE_MS = 30_000
TOO_WIDE = """() => [...document.querySelectorAll("html, body, .scroller, dialog, .fields")]
    .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.id || box.className || box.tagName)"""


class Visitor:
    def __init__(self, page, simulation, *, touch):
        self.page, self.simulation, self.touch = page, simulation, touch
        self.person, self.problems = simulation.manager, []
        page.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        page.on("pageerror", lambda error: self.problems.append(str(error)))

    @property
    def interactions(self):
        return list(self.simulation.discord.interactions.by_token.values())

    async def press(self, locator):
        await (locator.tap() if self.touch else locator.click())
        await self.check_width()

    async def press_for_an_answer(self, locator):
        """Waits until the page shows it, for when the next control to press is on an older screen too."""
        earlier = len(self.interactions)
        await self.press(locator)

        def answers():
            """The others may be playing meanwhile, and the page never shows what is answered to them."""
            own = (one for one in self.interactions[earlier:] if one.user is self.person)
            return [message for one in own for message in one.messages]

        answer, *_ = await until(answers)
        async with asyncio.timeout(PATIENCE_MS / 1000):
            while int(await self.message(answer).get_attribute("data-version")) < answer.edits:
                await asyncio.sleep(0.01)

    async def pick(self, control_id, option):
        await self.press(self.page.locator(f'[data-control="{control_id}"]'))
        await self.press(self.page.get_by_role("option", name=option))

    async def pull_the_plug(self):
        """Returns once the bot is back."""
        simulation = self.simulation
        await self.press(self.page.locator("[data-plug]"))
        await simulation.until(lambda: simulation.plugs_pulled and simulation.power is Power.ON, "the restart")
        assert simulation.bot.log.count(" is starting on ") == 2

    async def check_width(self):
        self.problems += [f"{box} scrolls sideways" for box in await self.page.evaluate(TOO_WIDE)]

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True).last

    def message(self, message):
        return self.page.locator(f'[data-message="{message.id}"]')

    async def open_tab(self, name):
        if self.touch:
            await self.press(self.page.locator(f'#tabs [data-tab="{name}"]'))

    async def open_chat(self):
        await (self.open_tab("chat") if self.touch else self.in_sidebar(f'[data-go="{self.simulation.chat.id}"]'))

    async def in_sidebar(self, selector):
        if self.touch:
            await self.press(self.page.locator(".who"))
        await self.press(self.page.locator(f"#sidebar {selector}"))

    async def become(self, person):
        self.person = person
        await self.in_sidebar(f'[data-become="{person.id}"]')
        await expect(self.page.locator(f'#sidebar [data-become="{person.id}"]')).to_have_attribute(
            "aria-current", "true"
        )

    async def type_command(self, text):
        box = self.page.locator("#channel .box input")
        await expect(box).to_have_attribute("placeholder", "Type / for commands")
        await box.fill(text)
        await box.press("Enter")

    async def use(self, message, control, value=None):
        """Press a button, or open a menu and pick from it."""
        await self.open_tab("chat" if message.channel.is_chat else "channel" if message.channel.guild else "dm")
        pane = self.page.locator("#channel" if message.channel.is_chat else "body")  # A DM may have the same hand.
        await self.press(pane.locator(f'[data-control="{control.custom_id}"]:visible').last)
        if control.options:
            await expect(self.page.locator("#menu")).to_be_in_viewport(ratio=0.99)
            await self.press(self.page.locator(f'#menu [data-value="{value}"]'))

    async def next_hand(self, table_id=1):
        """Wait for Ana's turn. None once the game is over."""
        simulation = self.simulation

        def ready():
            table = simulation.tables[table_id - 1]
            hand = table.waiting_for == simulation.manager.id and simulation.hand_to_play(table)
            return [None] if table.ended_at else hand and [hand]

        return (await simulation.until(ready, "Ana's turn"))[0]

    async def move(self, hand, dice):
        control = dice.choice(moves_on(hand))
        table_id, number = map(int, control.custom_id.split(":")[1:3])
        await self.use(hand, control, control.options and dice.choice(control.options)["value"])
        await self.simulation.until(lambda: self.simulation.tables[table_id - 1].moves > number, "the move")


@asynccontextmanager
async def browsing(device):
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    assert path, f"Install Chromium or Chrome: none of {BROWSERS} is on PATH."
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=OFFLINE)
        page = await browser.new_page(**device, locale="en-US", timezone_id="UTC", reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_MS)
        yield page
        await browser.close()


@asynccontextmanager
async def visiting(simulation, device):
    """Yields a visitor whose page is open. The people whom they do not play move at once."""
    async with serving(simulation) as url, autoplaying(simulation, thinking=0), browsing(device) as page:
        visitor = Visitor(page, simulation, touch=device.get("has_touch", False))
        await page.goto(url)
        yield visitor
        await visitor.check_width()
