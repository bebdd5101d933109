"""A screen as discord.py wants it."""

from dataclasses import replace
from hashlib import blake2b
from io import BytesIO
from typing import Any

import discord

from bot.pictures.easel import Easel
from bot.screens.parts import OPTIONS_PER_PICK, ChannelPick, Pick, Screen, label


async def painted(easel: Easel, screen: Screen, *, wanted: bool) -> tuple[Screen, bytes | None]:
    """The screen's picture, or else the screen without one."""
    png = await easel.paint(screen.picture.drawing) if screen.picture and wanted else None
    return screen if png or not screen.picture else replace(screen, picture=None), png


def payload(screen: Screen, png: bytes | None = None, *, edit: bool = False) -> dict[str, Any]:
    """Arguments for a send or an edit. An edit forgets who may be pinged, so they are always given."""
    files = [discord.File(BytesIO(data), name) for name, data in screen.uploads]
    embeds = []
    if screen.title or screen.body:
        embed = discord.Embed(title=screen.title or None, description=screen.body or None, colour=screen.colour)
        if screen.picture and png:
            files.append(discord.File(BytesIO(png), "picture.png", description=label(screen.picture.alt, 1024)))
            embed.set_image(url="attachment://picture.png")
        embeds.append(embed.set_footer(text=screen.footer) if screen.footer else embed)
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user_id) for user_id in screen.pings]
    message = {"content": screen.content or None, "embeds": embeds, "view": _view(screen), "allowed_mentions": mentions}
    return {**message, "attachments" if edit else "files": files} if files or edit else message


def _view(screen: Screen) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(screen.rows):
        if isinstance(row, Pick):
            view.add_item(_select(row, number))
            continue
        if isinstance(row, ChannelPick):
            view.add_item(_channel_select(row, number))
            continue
        for button in row:
            style, text = discord.ButtonStyle[button.style], label(button.label, 80)
            view.add_item(
                discord.ui.Button(style=style, label=text, custom_id=button.id, emoji=button.emoji, row=number)
            )
    view.stop()  # Clicks go to the router, so the library must not keep the view.
    return view


def _select(pick: Pick, row: int) -> discord.ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=label(option.label, 100),
            value=option.value,
            emoji=option.emoji,
            description=label(option.description, 100) or None,
            default=option.chosen,
        )
        for option in pick.options
    ]
    least, most = (0, len(options)) if pick.many else (1, 1)
    placeholder = label(pick.placeholder, 150)
    return discord.ui.Select(
        custom_id=pick.id, placeholder=placeholder, options=options, min_values=least, max_values=most, row=row
    )


def _channel_select(pick: ChannelPick, row: int) -> discord.ui.ChannelSelect[Any]:
    return discord.ui.ChannelSelect(
        custom_id=pick.id,
        placeholder=label(pick.placeholder, 150),
        channel_types=[discord.ChannelType.text, discord.ChannelType.forum, discord.ChannelType.voice],
        default_values=[discord.Object(channel_id) for channel_id in pick.chosen],
        min_values=0,
        max_values=OPTIONS_PER_PICK,
        row=row,
    )


def digest(screen: Screen) -> str:
    """Lets the courier skip an edit that would change nothing."""
    return blake2b(repr(screen).encode(), digest_size=8).hexdigest()


def shows(message: discord.Message, screen: Screen) -> bool:
    """A repeated nonce returns the earlier message, which may be out of date."""
    body = (message.embeds[0].description or "") if message.embeds else ""
    return (message.content, body) == (screen.content, screen.body)
