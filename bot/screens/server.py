"""`/server`: one private message, whose controls change with its page."""

from enum import StrEnum

from bot.parsing import offsets
from bot.runtime.refusal import RefusalError
from bot.screens.names import escaped
from bot.screens.parts import Button, ChannelPick, Option, Pick, RolePick, Row, Screen, control_id, paragraphs, small
from bot.screens.refusals import refusal_screen
from bot.screens.setting_menus import (
    clear_zone_button,
    language_name,
    language_pick,
    page_button,
    switch_button,
    zone_pick,
)
from bot.screens.words import Words
from bot.services.community.servers import presets
from db.servers import USUAL_ZONE, Server
from engine.clock import Pace
from engine.games import GAMES


class ServerPage(StrEnum):
    HOME = "home"
    TABLES = "tables"
    ZONE = "zone"
    MORE = "more"
    CHAMPION = "champion"


def server_screen(
    words: Words, server: Server, now: float, page: ServerPage = ServerPage.HOME, objection: RefusalError | None = None
) -> Screen:
    """`objection` is why the champion's role cannot be given."""
    done = page_button(words, "server", ServerPage.HOME, "✅")
    rows: list[Row]
    match page:
        case ServerPage.HOME:
            channels = ChannelPick(words("server-pick-channels"), "channels", server.channels)
            rows = [channels, _page_buttons(words, server)]
        case ServerPage.TABLES:
            rows = [*_table_menus(words, server), [done]]
        case ServerPage.ZONE:
            clear = [] if server.zone == USUAL_ZONE else [clear_zone_button(words, "server-zone")]
            rows = [zone_pick(words, "server-zone", server.zone, now), [*clear, done]]
        case ServerPage.MORE:
            rows = [*_extras(words, server), [page_button(words, "server", ServerPage.CHAMPION, "👑"), done]]
        case ServerPage.CHAMPION:
            no_role = Button(words("button-no-champion-role"), control_id("server-champion", 0), "🧹")
            clear = [no_role] if server.champion_role else []
            rows = [RolePick(words("server-pick-champion"), "server-champion", server.champion_role), [*clear, done]]
    summary = "" if page is ServerPage.CHAMPION else _summary(words, server)
    champion = _champion_role(words, server, objection) if server.champion_role or not summary else []
    body = paragraphs([summary, *champion], [small(words(f"server-note-{page}"))])
    return Screen(title=words("server-title"), body=body, rows=rows)


def _summary(words: Words, server: Server) -> str:
    channels = [f"<#{channel}>" for channel in server.channels]
    return words(
        "server-settings",
        games=_games_with(words, server.rules),
        rules=words(f"preset-{server.rules}"),
        pace=words(f"pace-{server.pace}"),
        language=language_name(words, server.language),
        pictures=words.on_off(server.pictures),
        organisers=f"<@&{server.organiser_role}>" if server.organiser_role else words("settings-not-set"),
        channels=words.listing(channels) if channels else words("server-anywhere"),
        zone=escaped(offsets.shown(server.zone)),
        log=f"<#{server.log_channel}>" if server.log_channel else words("settings-not-set"),
        own_dogs=words.on_off(server.own_dogs),
    )


def _champion_role(words: Words, server: Server, objection: RefusalError | None) -> list[str]:
    role = f"<@&{server.champion_role}>" if server.champion_role else words("settings-not-set")
    warning = words("server-champion-role-waits", why=refusal_screen(words, objection).content) if objection else ""
    return [words("server-champion-role", role=role), warning]


def _games_with(words: Words, preset: str) -> str:
    """Any other game keeps its standard rules."""
    return words.listing(words(f"{name}-name") for name, game in GAMES.items() if preset in game.presets)


def _page_buttons(words: Words, server: Server) -> list[Button]:
    """The zone is the one default that is wrong for nearly everyone, so it is the next step until it is set."""
    zone = page_button(words, "server", ServerPage.ZONE, "🕰️")
    return [
        zone._replace(style="primary") if server.zone == USUAL_ZONE else zone,
        page_button(words, "server", ServerPage.TABLES, "🐾"),
        page_button(words, "server", ServerPage.MORE, "⚙️"),
    ]


def _table_menus(words: Words, server: Server) -> list[Row]:
    paces = [Option(words(f"pace-{pace}"), pace, chosen=pace is server.pace) for pace in Pace]
    rules = [
        Option(
            words("setting-rules", name=words(f"preset-{name}")),
            name,
            description=_games_with(words, name),
            chosen=name == server.rules,
        )
        for name in presets()
    ]
    return [
        Pick(words("command-server-pace"), "server-pace", paces),
        Pick(words("command-server-rules"), "server-rules", rules),
        language_pick(words, "server-language", server.language),
    ]


def _extras(words: Words, server: Server) -> list[Row]:
    return [
        RolePick(words("server-pick-organisers"), "server-organisers", server.organiser_role),
        ChannelPick(words("server-pick-log"), "log-channel", [server.log_channel] if server.log_channel else [], 1),
        [
            switch_button(words, "pictures", "server-pictures", "🖼️", is_on=server.pictures),
            switch_button(words, "own-dogs", "server-own-dogs", "🐶", is_on=server.own_dogs),
        ],
    ]
