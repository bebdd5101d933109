"""Asking for the reason behind a ruling, and telling it."""

from dataclasses import replace

from bot.screens.names import escaped
from bot.screens.parts import Button, Form, Menu, Screen, control_id
from bot.screens.words import Words
from db.tournament_facts import LONGEST_REASON, Bulletin

NESTED = "/"  # Stands for the colons of an id that travels inside another.


def reason_line(words: Words, bulletin: Bulletin) -> str:
    return words("ruling-reason", reason=escaped(bulletin.reason)) if bulletin.reason else ""


def with_reason_offer(words: Words, question: Screen) -> Screen:
    """A second way to say yes to `are_you_sure`, through a form."""
    (row,) = question.rows
    if isinstance(row, Menu):
        raise TypeError("A question is answered with a button.")
    offer = Button(words("button-give-reason"), control_id("reason", row[0].id.replace(":", NESTED)), "✏️")
    return replace(question, rows=[[*row, offer]])


def reason_form(words: Words, nested_id: str) -> Form:
    """Sending it presses the control that it was offered beside."""
    return Form(
        words("reason-title"),
        nested_id.replace(NESTED, ":"),
        words("reason-label"),
        words("reason-note"),
        LONGEST_REASON,
    )
