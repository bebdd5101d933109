"""Open tables."""

from collections.abc import Sequence

from bot.screens.buttons import notify_me_button, play_button
from bot.screens.lists import linked_title, table_option
from bot.screens.parts import (
    LONGEST_BODY,
    OPTIONS_PER_PICK,
    Pick,
    Screen,
    first_that_fit,
)
from bot.screens.table_text import host_name
from bot.screens.times import time_for_a_turn
from bot.screens.words import Words
from bot.services.lobbies.links import Listed
from bot.services.lobbies.lobby import Lobby
from db.table_facts import Table


def seats_and_pace(words: Words, table: Table) -> str:
    time = time_for_a_turn(words, table.timing)
    if table.status == "playing":
        return words("open-vacancy", time=time)
    seats = Lobby.of(table).size
    return words("open-lobby", host=host_name(words, table), count=len(table.players), seats=seats, time=time)


def open_tables_screen(words: Words, found: Sequence[Listed]) -> Screen:
    buttons = [play_button(words), notify_me_button(words)]
    if not found:
        return Screen(content=words("open-none"), rows=[buttons])
    lines = [
        f"{linked_title(words, one)} · <#{one.channel_id}> · {seats_and_pace(words, one.table)}"
        for one in found[:OPTIONS_PER_PICK]
    ]
    lines = first_that_fit(lines, LONGEST_BODY)
    shown = found[: len(lines)]
    options = [table_option(words, one.table, seats_and_pace(words, one.table)) for one in shown]
    return Screen(
        title=words("open-title"),
        body="\n".join(lines),
        footer=words("open-more", count=len(found) - len(shown)) if len(found) > len(shown) else "",
        rows=[Pick(words("open-pick"), "sit", options)],
    )
