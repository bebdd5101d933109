"""What is left of a lobby that closed before its deal."""

from bot.screens.buttons import language_button
from bot.screens.games import SCREENS
from bot.screens.parts import Screen
from bot.screens.table_text import table_title
from bot.screens.words import Words
from db.table_facts import Table


def closed_lobby_screen(words: Words, table: Table) -> Screen:
    return Screen(
        title=table_title(words, table),
        body=words(f"ending-{table.ending}"),
        colour=SCREENS[table.game].colour,
        rows=[[language_button(words, "table", table.id)]],
    )
