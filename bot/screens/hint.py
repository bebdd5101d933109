"""A hand with one move pointed out."""

from dataclasses import replace

from bot.screens.hand import hand_screen
from bot.screens.parts import Menu, Pick, Row, Screen, control_id
from bot.screens.table_text import game_screen
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from engine.contract import Move

HINT_EMOJI = "💡"


def hinted_hand(words: Words, scene: Scene, move: Move) -> Screen:
    hand, option = hand_screen(words, scene), game_screen(words, scene).option_for(move)
    button_id = control_id("move", scene.table.id, scene.table.moves, move)

    def marked(row: Row) -> Row:
        if isinstance(row, Pick) and any(one.value == option.value for one in row.options):
            options = [one._replace(emoji=HINT_EMOJI) if one.value == option.value else one for one in row.options]
            return replace(row, placeholder=f"{HINT_EMOJI} {option.label}", options=options)
        if isinstance(row, Menu):
            return row
        return [one._replace(emoji=HINT_EMOJI, style="success") if one.id == button_id else one for one in row]

    return replace(hand, rows=[marked(row) for row in hand.rows]).noticed(words("hint", move=option.label))
