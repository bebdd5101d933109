"""One step of a tutorial."""

from bot.screens.buttons import play_button, practise_button
from bot.screens.endings import winner_picture
from bot.screens.game import Offer
from bot.screens.offers import MOST_BUTTONS_FOR_A_CARD, offer_rows
from bot.screens.parts import BUTTONS_PER_ROW, Menu, Row, Screen, control_id, paragraphs, small
from bot.screens.table_text import board_picture, game_screen, story
from bot.screens.words import Words
from bot.services.tables.learning import Lesson
from engine.contract import Move


def _tucked_away(offer: Offer, wanted: Move) -> Offer:
    """A card with many uses is a menu, as in a real game, unless the lesson is about it."""
    is_wanted = any(option.value == str(wanted) for option in offer.options)
    return offer if is_wanted or len(offer.options) <= MOST_BUTTONS_FOR_A_CARD else offer._replace(as_buttons=False)


def _pointing_at(row: Row, wanted_id: str) -> Row:
    if isinstance(row, Menu):
        return row
    return [button._replace(style="success") if button.id == wanted_id else button for button in row]


def lesson_screen(words: Words, lesson: Lesson, *, again: bool = False, in_server: bool = True) -> Screen:
    scene, number, move = lesson
    screen, game = game_screen(words, scene), scene.table.game
    if move:
        prefix = control_id("tutorial", game, number)
        prompt = words("tutorial-do", move=screen.option_for(move).label)
        offers = [_tucked_away(offer, move) for offer in screen.offers(scene.game.moves(screen.view))]
        plain_rows = offer_rows(offers, prefix, "secondary", BUTTONS_PER_ROW)
        rows = [_pointing_at(row, control_id(prefix, move)) for row in plain_rows]
    else:
        prompt, practise = words("tutorial-done"), practise_button(words, game)
        rows = [[play_button(words), practise]] if in_server else [[practise]]
    lesson_text, happened = words(f"{game}-lesson-{number}"), story(screen, scene)
    return Screen(
        content=small(words("tutorial-title", game=words(f"{game}-name"))),
        body=paragraphs(happened, screen.board(), screen.secrets() if move else screen.reveal(), [lesson_text]),
        brief=paragraphs(happened, [lesson_text, small(prompt)]),  # The prompt's box is lost if embeds are off.
        prompt=paragraphs([words("tutorial-again") if again else "", prompt]),
        colour=screen.colour,
        picture=lambda: winner_picture(screen, scene) or board_picture(screen, scene),
        rows=rows,
    )
