"""Holds a screen to Discord's limits, as the stand-in states them."""

from bot.delivery.payloads import Rendered, payload
from bot.demo.standin import Channel, Message
from bot.demo.standin.limits import check_message
from bot.screens.parts import Pick


def assert_fits(screen):
    """With its picture and without. It needs a running event loop, as discord.py's views do."""
    forms = [payload(screen), *map(payload, screen.pictured(False).in_parts()), payload(screen.pictured(False))]
    for parts in [*forms, payload(screen, Rendered(b"", "alt"))] if screen.picture else forms:
        embeds = [embed.to_dict() for embed in parts["embeds"]]
        check_message(Message(Channel("any"), parts["content"] or "", embeds, parts["view"].to_components()))


def offered(screen, prefix):
    """The moves behind a screen's `move:` or `plan:` controls."""
    found = []
    for row in screen.rows:
        if isinstance(row, Pick):
            found += [option.value for option in row.options if row.id.startswith(prefix)]
        else:
            found += [button.id.rpartition(":")[2] for button in row if button.id.startswith(prefix)]
    return found
