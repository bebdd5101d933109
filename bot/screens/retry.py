"""The buttons that open a second try."""

from bot.screens.parts import Button, control_id
from bot.screens.words import Words
from db.table_facts import Table


def retry_button(words: Words, table: Table, number: int) -> Button:
    """`number` is how many moves had been made before the position."""
    return Button(words("button-retry"), control_id("retry", table.id, number), "🎲")


def once_more_button(words: Words, table: Table) -> Button:
    """After a second try: the position that it began from, dealt afresh."""
    return retry_button(words, table, 0)._replace(label=words("button-retry-once-more"), style="success")
