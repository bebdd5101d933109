"""A hand with one move pointed out, and why."""

from dataclasses import replace

from bot.screens.hand import hand_screen
from bot.screens.parts import Menu, Pick, Row, Screen, control_id, paragraphs
from bot.screens.table_text import game_screen
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from engine.puzzle import Advice

HINT_EMOJI = "💡"


def hinted_hand(words: Words, scene: Scene, advice: Advice) -> Screen:
    hand, screen = hand_screen(words, scene), game_screen(words, scene)
    option, reason = screen.option_for(advice.move), screen.explain(advice.reason) if advice.reason else ""
    button_id = control_id("move", scene.table.id, scene.table.moves, advice.move)

    def marked(row: Row) -> Row:
        if isinstance(row, Pick) and any(one.value == option.value for one in row.options):
            options = [one._replace(emoji=HINT_EMOJI) if one.value == option.value else one for one in row.options]
            return replace(row, placeholder=f"{HINT_EMOJI} {option.label}", options=options)
        if isinstance(row, Menu):
            return row
        return [one._replace(emoji=HINT_EMOJI, style="success") if one.id == button_id else one for one in row]

    notice = paragraphs([words("hint", move=option.label), reason])
    return replace(hand, rows=[marked(row) for row in hand.rows]).noticed(notice)
