"""`/server`."""

from bot.parsing import offsets
from bot.screens.names import escaped
from bot.screens.parts import ChannelPick, Screen, paragraphs, small
from bot.screens.settings import language_name
from bot.screens.words import Words
from db.servers import Server


def server_screen(words: Words, server: Server) -> Screen:
    channels = (
        words.listing(f"<#{channel}>" for channel in server.channels) if server.channels else words("server-anywhere")
    )
    body = words(
        "server-settings",
        rules=words(f"preset-{server.rules}"),
        pace=words(f"pace-{server.pace}"),
        language=language_name(words, server.language),
        pictures=words.on_off(server.pictures),
        organisers=f"<@&{server.organiser_role}>" if server.organiser_role else words("settings-not-set"),
        channels=channels,
        zone=escaped(offsets.shown(server.zone)),
        log=f"<#{server.log_channel}>" if server.log_channel else words("settings-not-set"),
        own_dogs=words.on_off(server.own_dogs),
    )
    return Screen(
        title=words("server-title"),
        body=paragraphs([body], [small(words("server-footer"))]),
        rows=[
            ChannelPick(words("server-pick-channels"), "channels", server.channels),
            ChannelPick(words("server-pick-log"), "log-channel", [server.log_channel] if server.log_channel else [], 1),
        ],
    )
