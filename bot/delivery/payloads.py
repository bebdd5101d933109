"""A screen as discord.py wants it."""

import logging
from collections.abc import Callable, Mapping
from hashlib import blake2b
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ChannelType, ComponentType
from pydantic_core import to_json

from bot.delivery.api import Json, RawView
from bot.pictures.renderer import Renderer
from bot.screens.parts import (
    LONGEST_CONTENT,
    ChannelPick,
    Emoji,
    Form,
    MemberPick,
    Menu,
    RolePick,
    Row,
    Screen,
    label,
    paragraphs,
    units,
)

log = logging.getLogger(__name__)
BUTTON = ComponentType.button.value
STYLES = {style.name: style.value for style in discord.ButtonStyle}
GAME_CHANNELS = [kind.value for kind in (ChannelType.text, ChannelType.news, ChannelType.forum, ChannelType.voice)]


class Rendered(NamedTuple):
    png: bytes
    alt: str


async def rendered(
    renderer: Renderer, screen: Screen, *, wanted: bool, add_later: Callable[[], None] = lambda: None
) -> Rendered | None:
    """`add_later` is called if the picture, or an avatar in it, is left out only for now."""
    if not (screen.picture and wanted and renderer.is_on):
        return None
    if not renderer.has_time(for_a_turn=screen.has_moves):
        add_later()
        return None
    try:
        picture = screen.picture()
    except Exception:  # The text says everything, so it can go alone.
        log.exception("Could not describe a picture")
        return None
    png = await renderer.render(picture.drawing, add_later) if picture else None
    return Rendered(png, picture.alt) if png and picture else None


def _layout(screen: Screen, *, has_picture: bool) -> tuple[str, discord.Embed | None]:
    """Many people switch embeds off, so a game's screens do without one wherever they fit."""
    if has_picture and screen.brief is not None:
        prompt = discord.Embed(description=screen.prompt, colour=screen.colour) if screen.prompt else None
        return paragraphs([screen.content, screen.brief()]), prompt
    lost_its_picture = screen.picture is not None and not has_picture
    if (screen.is_plain or lost_its_picture) and units(text := screen.as_text()) <= LONGEST_CONTENT:
        return text, None
    if not (screen.title or screen.body):
        return screen.content, None
    body = paragraphs([screen.body], [screen.prompt])
    embed = discord.Embed(title=screen.title or None, description=body or None, colour=screen.colour)
    if has_picture:
        embed.set_image(url="attachment://picture.png")
    return screen.content, embed.set_footer(text=screen.footer) if screen.footer else embed


def payload(screen: Screen, picture: Rendered | None = None, *, edit: bool = False) -> dict[str, Any]:
    """Arguments for a send or an edit. An edit forgets who may be pinged, so they are always given."""
    files = [discord.File(BytesIO(data), name) for name, data in screen.uploads]
    if picture:
        files.append(discord.File(BytesIO(picture.png), "picture.png", description=label(picture.alt, 1024)))
    content, embed = _layout(screen, has_picture=picture is not None)
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user_id) for user_id in screen.pings]
    message = {
        "content": content or None,
        "embeds": [embed] if embed else [],
        "view": RawView([{"type": ComponentType.action_row.value, "components": _row(row)} for row in screen.rows]),
        "allowed_mentions": mentions,
    }
    return {**message, "attachments" if edit else "files": files} if files or edit else message


def modal(form: Form) -> discord.ui.Modal:
    """It comes back through the router, even after a restart, so the library need not keep it."""
    built = discord.ui.Modal(title=label(form.title, 45), custom_id=form.id)
    line = discord.ui.TextInput[discord.ui.Modal](custom_id="text", required=False, max_length=form.longest)
    built.add_item(discord.ui.Label(text=label(form.label, 45), description=label(form.note, 100), component=line))
    built.stop()
    return built


def _row(row: Row) -> list[Json]:
    if not isinstance(row, Menu):
        return [
            {
                "type": BUTTON,
                "style": STYLES[one.style],
                "label": label(one.label, 80),
                "url" if one.style == "link" else "custom_id": one.id,
                **_emoji(one.emoji),
            }
            for one in row
        ]
    menu: Json = {"custom_id": row.id, "placeholder": label(row.placeholder, 150)}
    if isinstance(row, ChannelPick):
        chosen = [{"id": str(channel_id), "type": "channel"} for channel_id in row.chosen]
        menu |= {"type": ComponentType.channel_select.value, "channel_types": GAME_CHANNELS, "default_values": chosen}
        return [{**menu, "min_values": 0, "max_values": row.most}]
    if isinstance(row, RolePick):
        menu["default_values"] = [{"id": str(row.chosen), "type": "role"}] if row.chosen else []
        return [{**menu, "type": ComponentType.role_select.value, "min_values": 0, "max_values": 1}]
    if isinstance(row, MemberPick):
        return [{**menu, "type": ComponentType.user_select.value, "min_values": 1, "max_values": row.most}]
    options = [
        {"label": label(one.label, 100), "value": one.value, "default": one.chosen, **_emoji(one.emoji)}
        | ({"description": label(one.description, 100)} if one.description else {})
        for one in row.options
    ]
    least, most = (0, len(options)) if row.many else (1, 1)
    return [{**menu, "type": ComponentType.select.value, "options": options, "min_values": least, "max_values": most}]


def _emoji(emoji: Emoji) -> Json:
    if isinstance(emoji, str) and emoji.startswith("<:"):  # `AppEmojis` has put one of ours in an icon's place.
        _, name, emoji_id = emoji.removesuffix(">").split(":")
        return {"emoji": {"id": emoji_id, "name": name}}
    return {"emoji": {"name": str(emoji)}} if emoji else {}


def digest(screen: Screen, picture: Rendered | None) -> str:
    """Lets the courier skip an edit that would change nothing."""
    text = [screen.content, screen.title, screen.body, screen.prompt, screen.footer]
    shown = to_json([*text, screen.colour, screen.rows, screen.is_plain])
    return blake2b(shown + (picture.png if picture else b""), digest_size=8).hexdigest()


def shows(message: Mapping[str, Any], screen: Screen, picture: Rendered | None) -> bool:
    """A repeated nonce returns the earlier message, which may be out of date."""
    content, embed = _layout(screen, has_picture=picture is not None)
    body = "".join(one.get("description", "") for one in message["embeds"])
    return (message["content"], body) == (content, (embed and embed.description) or "")
