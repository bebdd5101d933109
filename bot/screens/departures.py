"""The question before someone leaves a game or ends it."""

from bot.screens.buttons import are_you_sure
from bot.screens.parts import Screen
from bot.screens.table_text import player_names, table_title
from bot.screens.words import Words
from db.table_facts import Table
from db.table_kinds import DailyAttempt


def _give_up_screen(words: Words, table: Table, action: str) -> Screen:
    question = words("give-up-sure", game=words(f"{table.game}-name"))
    return are_you_sure(question, words("button-give-up"), action, table.id)


def end_screen(words: Words, table: Table) -> Screen:
    if isinstance(table.kind, DailyAttempt):
        return _give_up_screen(words, table, "end")
    question = words("end-sure", table=table_title(words, table), names=words.listing(player_names(words, table)))
    return are_you_sure(question, words("button-end-sure"), "end", table.id)


def leave_screen(words: Words, table: Table) -> Screen:
    if isinstance(table.kind, DailyAttempt):
        return _give_up_screen(words, table, "leave")
    question = words(
        "leave-sure-tournament" if table.kind.needs_result else "leave-sure", table=table_title(words, table)
    )
    return are_you_sure(question, words("button-leave-sure"), "leave", table.id)
