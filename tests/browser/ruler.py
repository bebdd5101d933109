"""Lays screens out on a phone with the demo's own script and styles, and no bot, so that thousands can be measured."""

from contextlib import asynccontextmanager
from functools import cache
from io import BytesIO
from types import SimpleNamespace
from typing import NamedTuple

from PIL import Image

from bot.delivery.payloads import Rendered, payload
from bot.demo.page.messages import describe
from bot.demo.page.server import serving
from bot.demo.standin import Attachment, Message, Server
from bot.pictures.drawing import WIDTH
from bot.pictures.notice import WithNotice
from tests.browser.visitor import SMALL_PHONE, browsing

PICTURE = "attachment://picture.png"
LAY_OUT = """async ({ messages, language, now }) => {
    const { state } = await import("/static/connection.js");
    const { drawMessage } = await import("/static/message.js");
    Object.assign(state, { language, channels: [], dm: "", messages: { "": [] }, step: {}, words: { app: "APP" } });
    Date.now = () => now * 1000;
    const items = messages.map(drawMessage);
    document.querySelector("#channel .messages").replaceChildren(...items);
    await document.fonts.load("16px Nunito");
    const text = (line) => [...line.childNodes].map((node) => node.alt ?? text(node) + (node.data ?? "")).join("");
    return items.map((item, index) => {
        const bottom = item.querySelector(".rows").getBoundingClientRect().bottom;
        const above = (node) => bottom - node.getBoundingClientRect().top;
        const lines = [...item.querySelectorAll(".line, .subtext")].map((line) => [text(line), above(line)]);
        const [{ notice }, picture] = [messages[index], item.querySelector(".picture")];
        if (notice) lines.push([notice.text, above(picture) - notice.top * picture.clientWidth]);
        return [above(item.querySelector(".byline")), lines];
    });
}"""


class Measured(NamedTuple):
    """In pixels, up from the foot of the last control."""

    height: float  # To the top of the author's line.
    lines: list[tuple[str, float]]

    def reach(self, text):
        """To the top of the lowest line that has this text."""
        return min(above for line, above in self.lines if text in line)


@cache
def _blank(size):
    """A picture's size is all that the layout needs, and compressing a real one is slow."""
    Image.new("1", size).save(file := BytesIO(), "PNG")
    return file.getvalue()


def _notice_in(drawing):
    """The words at a picture's foot, and how far down it they begin."""
    if not isinstance(drawing, WithNotice):
        return None
    return {"text": drawing.text, "top": drawing.above.draw().height / WIDTH}


class Ruler:
    def __init__(self, page, world, files):
        self.page, self.world, self.files = page, world, files

    def _file(self, png):
        if (file := next((one for one in self.files if one.data == png), None)) is None:
            self.files.append(file := Attachment(len(self.files), "picture.png", PICTURE, png))
        return file

    def _described(self, screen):
        drawing = screen.picture and screen.picture().drawing
        png = drawing and _blank(drawing.draw().size)
        sent = payload(screen, png and Rendered(png, ""))
        embeds, files = [embed.to_dict() for embed in sent["embeds"]], (self._file(png),) if png else ()
        message = Message(None, sent["content"] or "", embeds, sent["view"].to_components(), files)
        return {**describe(message, self.world), "notice": _notice_in(drawing)}

    async def measure(self, screens, language, now=0):
        messages = [self._described(screen) for screen in screens]
        found = await self.page.evaluate(LAY_OUT, {"messages": messages, "language": language, "now": now})
        return [Measured(*one) for one in found]


@asynccontextmanager
async def open_ruler():
    world, files = Server(), []
    world.history.append(Message(None, attachments=files))  # The page's server looks for pictures there.
    async with serving(SimpleNamespace(discord=world)) as url, browsing(SMALL_PHONE) as page:
        await page.route("**/main.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
        await page.goto(url)
        yield Ruler(page, world, files)
