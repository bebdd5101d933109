"""A message as the page draws it. Keys that end in `html` are safe to insert; everything else is text."""

from functools import lru_cache
from io import BytesIO

from discord.utils import snowflake_time
from PIL import Image

from bot.demo.page.markdown import app_emoji, link_attributes, to_html, with_emoji
from bot.demo.standin import Attachment, Message
from bot.demo.standin.message import (
    BUTTON,
    CHANNEL_SELECT,
    LOADING,
    MENTIONABLE_SELECT,
    ROLE_SELECT,
    SELECT,
    USER_SELECT,
)
from bot.demo.standin.model import Json
from bot.demo.standin.world import World

STYLES = {1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "secondary"}


def is_picture(file: Attachment) -> bool:
    return file.data.startswith(b"\x89PNG")


@lru_cache(maxsize=2048)  # One version of a message never changes.
def describe(message: Message, world: World) -> Json:
    files = {file.url: _file(file) for file in message.attachments}
    embeds = [_embed(embed, files.pop(embed.get("image", {}).get("url"), None), world) for embed in message.embeds]
    return {
        "id": str(message.id),
        "version": message.edits,
        "at": snowflake_time(message.id).timestamp(),
        "ephemeral": message.ephemeral,
        "thinking": bool(message.flags & LOADING),
        "pinged": [str(user_id) for user_id in message.pinged],
        "html": to_html(message.content, world),
        "embeds": embeds,
        "files": list(files.values()),
        "rows": [[_control(item) for item in row["components"]] for row in message.components],
    }


def _file(file: Attachment) -> Json:
    about: Json = {"url": f"/files/{file.id}", "name": file.filename, "bytes": len(file.data), "alt": file.description}
    if is_picture(file):  # With its size known, nothing moves when it loads.
        about["width"], about["height"] = Image.open(BytesIO(file.data)).size
    return about


def _embed(embed: Json, picture: Json | None, world: World) -> Json:
    fields = [f"**{field['name']}**\n{field['value']}" for field in embed.get("fields", [])]
    return {
        "colour": f"#{embed.get('color', 0):06x}",
        "title_html": to_html(embed.get("title", ""), world),
        "html": to_html("\n".join([embed.get("description", ""), *fields]), world),
        "footer_html": with_emoji(embed.get("footer", {}).get("text", "")),
        "picture": picture,
    }


def _emoji_html(holder: Json) -> str:
    emoji = holder.get("emoji") or {}
    return app_emoji(str(emoji["id"])) if emoji.get("id") else with_emoji(emoji.get("name") or "")


def _control(item: Json) -> Json:
    if item["type"] != BUTTON:
        return _select(item)
    return {
        "kind": "button",
        "id": item.get("custom_id"),
        "link": link_attributes(item["url"]) if "url" in item else None,
        "label_html": with_emoji(item.get("label") or ""),
        "emoji_html": _emoji_html(item),
        "style": STYLES[item["style"]],
        "disabled": bool(item.get("disabled")),
    }


def _select(item: Json) -> Json:
    """A menu of people, roles or channels names its `source`, and the page lists whatever there is by then."""
    sources = {USER_SELECT: "users", ROLE_SELECT: "roles", MENTIONABLE_SELECT: "users", CHANNEL_SELECT: "channels"}
    options = item.get("options", [])
    chosen = [option["value"] for option in options if option.get("default")]
    return {
        "kind": "select",
        "id": item["custom_id"],
        "placeholder_html": with_emoji(item.get("placeholder") or ""),
        "source": sources.get(item["type"]),
        "options": [
            {
                "value": option["value"],
                "label_html": with_emoji(option["label"]),
                "note_html": with_emoji(option.get("description") or ""),
                "emoji_html": _emoji_html(option),
            }
            for option in options
        ],
        "chosen": chosen if item["type"] == SELECT else [str(one["id"]) for one in item.get("default_values", [])],
        "least": item.get("min_values", 1),
        "most": item.get("max_values", 1),
        "disabled": bool(item.get("disabled")),
    }
