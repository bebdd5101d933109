"""What is left of a lobby that closed before its deal."""

from bot.screens.games import SCREENS
from bot.screens.kinds import game_over, worded_for
from bot.screens.parts import Button, Screen, control_id
from bot.screens.table_text import people_names, table_title
from bot.screens.words import Words
from db.table_facts import Ending, Table


def why_it_closed(words: Words, table: Table) -> str:
    lasted_days = table.ending is Ending.EXPIRED and table.pace.is_slow
    return worded_for(words, table, "ending-expired-slow" if lasted_days else f"ending-{table.ending}")


def _ask_again(words: Words, table: Table) -> Button:
    return Button(words("button-ask-again"), control_id("ask-again", table.id), "🔁", "success")


def closed_lobby_screen(words: Words, table: Table) -> Screen:
    next_step = [_ask_again(words, table)] if table.ending.is_expiry else []
    return Screen(
        title=table_title(words, table),
        body=why_it_closed(words, table),
        colour=SCREENS[table.game].colour,
        rows=[next_step] if next_step else [],
    )


def lobby_has_closed_screen(words: Words, table: Table) -> Screen:
    """For someone who had a seat there."""
    rows = [[_ask_again(words, table)]] if table.ending.is_expiry else []
    return Screen(content=game_over(words, table, why_it_closed(words, table)), rows=rows)


def missed_invitation_screen(words: Words, table: Table) -> Screen:
    """For someone who had yet to answer when it expired."""
    names = words.listing(people_names(words, table).values())
    text = words("invitation-missed", names=names, game=words(f"{table.game}-name"))
    return Screen(content=text, rows=[[_ask_again(words, table)]])
