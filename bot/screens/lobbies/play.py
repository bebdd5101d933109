"""Choosing what to play, and with whom."""

from collections.abc import Sequence

from bot.screens.buttons import notify_me_button, play_button
from bot.screens.games import SCREENS
from bot.screens.lists import linked_title, table_option
from bot.screens.parts import (
    LONGEST_BODY,
    OPTIONS_PER_PICK,
    Button,
    Option,
    Pick,
    Screen,
    control_id,
    first_that_fit,
    paragraphs,
)
from bot.screens.table_text import host_name, pitches
from bot.screens.times import length
from bot.screens.words import Words
from bot.services.lobbies.links import Listed
from db.table_facts import Table
from engine.clock import Pace
from engine.games import GAMES

SIZES_OFFERED = 3


def which_game_screen(words: Words, question: str, *control: object) -> Screen:
    """Each game's button is that control, with the game as its last part."""
    buttons = [
        Button(words(f"{game}-name"), control_id(*control, game), SCREENS[game].emoji, "primary") for game in GAMES
    ]
    return Screen(content="\n".join([question, *pitches(words)]), rows=[buttons])


def play_screen(words: Words, pace: Pace, waiting: Sequence[Listed]) -> Screen:
    """Whoever is waiting already comes first, so that a small community is not split among tables."""

    def button(game: str, seats: int) -> Button:
        text = words("button-find", game=words(f"{game}-name"), seats=seats)
        return Button(text, control_id("find", game, seats, pace), SCREENS[game].emoji, "primary")

    here = [f"{linked_title(words, one)} · {_state(words, one.table)}" for one in waiting]
    joins = [
        Button(words("button-join-table", table=str(one.table.id)), control_id("sit", one.table.id), "🪑", "success")
        for one in waiting
    ]
    paces = [Option(words(f"pace-{one}"), one, chosen=one is pace) for one in Pace]
    rows = [[button(name, seats) for seats in game.seats[:SIZES_OFFERED]] for name, game in GAMES.items()]
    return Screen(
        content=paragraphs(
            [words("find-waiting"), *here] if waiting else [], [words("find-question"), *pitches(words)]
        ),
        rows=[*[joins] * bool(waiting), *rows, Pick(words(f"pace-{pace}"), "find-pace", paces)],
    )


def _state(words: Words, table: Table) -> str:
    time = length(words, table.turn_time)
    if table.status == "playing":
        return words("open-vacancy", time=time)
    seats = table.seats or GAMES[table.game].seats[-1]
    return words("open-lobby", host=host_name(words, table), count=len(table.players), seats=seats, time=time)


def open_tables_screen(words: Words, found: Sequence[Listed]) -> Screen:
    buttons = [play_button(words), notify_me_button(words)]
    if not found:
        return Screen(content=words("open-none"), rows=[buttons])
    lines = [
        f"{linked_title(words, one)} · <#{one.channel_id}> · {_state(words, one.table)}"
        for one in found[:OPTIONS_PER_PICK]
    ]
    shown = found[: len(lines := first_that_fit(lines, LONGEST_BODY))]
    options = [table_option(words, one.table, 0)._replace(description=_state(words, one.table)) for one in shown]
    return Screen(
        title=words("open-title"),
        body="\n".join(lines),
        footer=words("open-more", count=len(found) - len(shown)) if len(found) > len(shown) else "",
        rows=[Pick(words("open-pick"), "sit", options)],
    )
