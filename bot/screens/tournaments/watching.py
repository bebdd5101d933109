"""A tournament's table as anyone may see it, wherever they are."""

from dataclasses import replace
from typing import NamedTuple

from bot.screens.buttons import more_button, standings_button
from bot.screens.lists import linked_title
from bot.screens.parts import Button, Screen, control_id, paragraphs, small
from bot.screens.snapshots import table_snapshot
from bot.screens.table import table_screen
from bot.screens.times import stamp
from bot.screens.words import Words
from bot.services.tournaments.watching import Sight


class Watcher(NamedTuple):
    id: int
    words: Words
    pictures: bool
    live_until: float | None  # None if nothing keeps their screen current.


def watching_screen(watcher: Watcher, sight: Sight) -> Screen:
    """A live one has Refresh and says when it stops, since a bot that is killed cannot."""
    words, table = watcher.words, sight.scene.table
    again = control_id("watch-again", table.id, sight.pairing_id or 0)
    draw = table_screen if watcher.live_until else table_snapshot
    if sight.is_over:
        state = words("watch-over")
        button = standings_button(words, sight.tournament_id)._replace(style="primary")
    elif watcher.live_until is None:
        state, button = "", Button(words("button-keep-watching"), again, "👀", "primary")
    else:
        state = small(words("watch-live", until=stamp(watcher.live_until, "t")))
        button = Button(words("button-refresh"), again, "🔄")
        if sight.next_table_id:
            state = words("watch-play-off-next" if sight.is_play_off else "watch-game-next")
    screen = draw(words, sight.scene)
    link = linked_title(words, sight.place) if table.channel_id else ""
    play_off = words("watch-play-off") if sight.is_play_off and not table.ended_at else ""
    content = paragraphs([link, play_off, screen.content, state])
    return replace(screen, content=content, rows=[[button, more_button(words, table)]]).pictured(watcher.pictures)
