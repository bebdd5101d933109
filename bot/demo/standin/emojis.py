"""The application's own emojis."""

import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from bot.delivery.emoji_art import emoji_png, wanted_emojis

from . import limits
from .errors import ApiError, RaceError
from .model import Json, snowflake

MOST, LARGEST = 2000, 256 * 1024
NAME = re.compile(r"\w{2,32}", re.ASCII)
IMAGE = re.compile(r"data:image/png;base64,([A-Za-z0-9+/]+=*)")


class AppEmoji(NamedTuple):
    id: str
    name: str
    png: Callable[[], bytes]

    def payload(self) -> Json:
        flags = {"require_colons": True, "managed": False, "animated": False, "available": True}
        return {"id": self.id, "name": self.name, "roles": [], **flags}


class Emojis:
    """It starts with the bot's own, as after a first run, and draws each only if it is looked at."""

    def __init__(self) -> None:
        self.by_id: dict[str, AppEmoji] = {}
        self.ever_made: set[str] = set()
        for name, drawing in wanted_emojis().items():
            self.add(name, partial(emoji_png, drawing))

    @property
    def names(self) -> list[str]:
        return [emoji.name for emoji in self.by_id.values()]

    def add(self, name: str, png: Callable[[], bytes] = bytes) -> AppEmoji:
        emoji = AppEmoji(str(snowflake()), name, png)
        self.by_id[emoji.id] = emoji
        self.ever_made.add(emoji.id)
        return emoji

    def upload(self, body: Json) -> AppEmoji:
        limits.require(NAME.fullmatch(body["name"]), f"invalid emoji name {body['name']!r}")
        image = IMAGE.fullmatch(body["image"])
        png = b64decode(image[1]) if image else b""
        limits.require(png.startswith(b"\x89PNG"), "the stand-in takes only a PNG, as a data URI")
        limits.length("emoji image", png, LARGEST)
        if body["name"] in self.names:
            raise RaceError(50035, "an emoji has that name already", field="name")
        if len(self.by_id) >= MOST:
            raise ApiError(30008)
        return self.add(body["name"], lambda: png)


def emoji_fields(rows: list[Json]) -> Iterator[tuple[str, Json]]:
    """Each emoji on a control, and its place as an error names it."""
    for number, row in enumerate(rows):
        for column, item in enumerate(row.get("components", [])):
            place = f"components.{number}.components.{column}"
            options = {f"{place}.options.{n}": option for n, option in enumerate(item.get("options", []))}
            for field, holder in {place: item, **options}.items():
                if holder.get("emoji"):
                    yield f"{field}.emoji", holder["emoji"]
