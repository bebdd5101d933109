"""One step of a tutorial."""

from bot.screens.hand import offer_row
from bot.screens.parts import Pick, Row, Screen, control_id, paragraphs
from bot.screens.table_text import board_picture, game_screen, story, winner_picture
from bot.screens.words import Words
from bot.services.tables.learning import Lesson


def lesson_screen(words: Words, lesson: Lesson, *, again: bool = False) -> Screen:
    scene, number, move = lesson
    screen, game = game_screen(words, scene), scene.table.game
    text = [words("tutorial-again") if again else "", words(f"{game}-lesson-{number}")]
    rows: list[Row] = []
    if move:
        prefix = control_id("tutorial", game, number)
        text.append(words("tutorial-do", move=screen.option_for(move).label))
        for offer in screen.offers(scene.game.moves(screen.view)):
            row = offer_row(offer, prefix, "secondary")
            wanted = control_id(prefix, move)
            lit = [b._replace(style="success") if b.id == wanted else b for b in row] if isinstance(row, list) else []
            rows.append(row if isinstance(row, Pick) else lit)
    else:
        text.append(words("tutorial-done"))
    return Screen(
        content=paragraphs(text),
        title=words("tutorial-title", game=words(f"{game}-name")),
        body=paragraphs(story(screen, scene), screen.board(), screen.secrets() if move else screen.reveal()),
        colour=screen.colour,
        picture=lambda: winner_picture(screen, scene) or board_picture(screen),
        rows=rows,
    )
