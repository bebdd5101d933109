"""Play: choosing a game, and how many will play it."""

from collections.abc import Sequence

from bot.screens.games import SCREENS
from bot.screens.lists import linked_title
from bot.screens.lobbies.open_tables import seats_and_pace
from bot.screens.parts import BUTTONS_PER_ROW, Button, Option, Pick, Row, Screen, control_id, paragraphs
from bot.screens.table_text import pitches
from bot.screens.words import Words
from bot.services.lobbies.links import Listed
from engine.clock import Pace
from engine.games import GAMES

SIZES_OFFERED = 3
ROWS_FOR_GAMES = 3  # Of a message's five, beside the waiting tables and the pace.


def which_game_screen(words: Words, question: str, *control: object) -> Screen:
    """Each game's button is that control, with the game as its last part."""
    buttons = [
        Button(words(f"{game}-name"), control_id(*control, game), SCREENS[game].emoji, "primary") for game in GAMES
    ]
    rows = [buttons[first : first + BUTTONS_PER_ROW] for first in range(0, len(buttons), BUTTONS_PER_ROW)]
    return Screen(content="\n".join([question, *pitches(words)]), rows=rows)


def play_screen(words: Words, pace: Pace, waiting: Sequence[Listed]) -> Screen:
    """Whoever is waiting already comes first, so that a small community is not split among tables."""
    lines: list[str] = []
    rows: list[Row] = []
    if waiting:
        lines.append(words("find-waiting"))
        lines += [f"{linked_title(words, one)} · {seats_and_pace(words, one.table)}" for one in waiting]
        rows.append([_join_button(words, one.table.id) for one in waiting])
    paces = [Option(words(f"pace-{one}"), one, chosen=one is pace) for one in Pace]
    return Screen(
        content=paragraphs(lines, [words("find-question"), *pitches(words)]),
        rows=[*rows, *_games_and_sizes(words, pace), Pick(words(f"pace-{pace}"), "find-pace", paces)],
    )


def _join_button(words: Words, table_id: int) -> Button:
    return Button(words("button-join-table", table=str(table_id)), control_id("sit", table_id), "🪑", "success")


def _games_and_sizes(words: Words, pace: Pace) -> list[Row]:
    """A row of buttons for each game, or one menu if there are too many games for that."""

    def label(game: str, seats: int) -> str:
        return words("button-find", game=words(f"{game}-name"), seats=seats)

    sizes = {name: game.seats[:SIZES_OFFERED] for name, game in GAMES.items()}
    if len(sizes) <= ROWS_FOR_GAMES:
        return [
            [Button(label(game, n), control_id("find", game, n, pace), SCREENS[game].emoji, "primary") for n in seats]
            for game, seats in sizes.items()
        ]
    options = [Option(label(game, n), f"{game}.{n}", SCREENS[game].emoji) for game in sizes for n in sizes[game]]
    return [Pick(words("find-pick"), control_id("find-picked", pace), options)]
