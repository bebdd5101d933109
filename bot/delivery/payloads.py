"""A screen as discord.py wants it."""

from hashlib import blake2b
from typing import Any

import discord

from bot.screens.parts import Pick, Screen, label


def payload(screen: Screen) -> dict[str, Any]:
    """Arguments that suit both a send and an edit. An edit forgets who may be pinged, so they are always given."""
    embeds = []
    if screen.title or screen.body:
        embed = discord.Embed(title=screen.title or None, description=screen.body or None, colour=screen.colour)
        embeds.append(embed.set_footer(text=screen.footer) if screen.footer else embed)
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user_id) for user_id in screen.pings]
    return {"content": screen.content or None, "embeds": embeds, "view": _view(screen), "allowed_mentions": mentions}


def _view(screen: Screen) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(screen.rows):
        if isinstance(row, Pick):
            view.add_item(_select(row, number))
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


def digest(screen: Screen) -> str:
    """Lets the courier skip an edit that would change nothing."""
    return blake2b(repr(screen).encode(), digest_size=8).hexdigest()


def shows(message: discord.Message, screen: Screen) -> bool:
    """A repeated nonce returns the earlier message, which may be out of date."""
    body = (message.embeds[0].description or "") if message.embeds else ""
    return (message.content, body) == (screen.content, screen.body)
