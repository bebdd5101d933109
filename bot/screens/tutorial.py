"""One step of a tutorial."""

from bot.screens.buttons import play_button, practise_button
from bot.screens.endings import winner_picture
from bot.screens.parts import Button, Screen, control_id, paragraphs
from bot.screens.table_text import board_picture, game_screen, story
from bot.screens.words import Words
from bot.services.tables.learning import Lesson


def lesson_screen(words: Words, lesson: Lesson, *, again: bool = False, in_server: bool = True) -> Screen:
    scene, number, move = lesson.scene, lesson.number, lesson.move
    screen, game = game_screen(words, scene), scene.table.game

    if move:
        title = words("tutorial-title", game=words(f"{game}-name"), number=number, steps=lesson.steps)
        prompt = words("tutorial-again" if again else "tutorial-do", move=screen.option_for(move).label)
        buttons = []
        for choice in lesson.choices:
            option = screen.option_for(choice)
            button = Button(option.label, control_id("tutorial", game, number, choice), option.emoji)
            buttons.append(button._replace(style="success") if choice == move else button)
    else:
        title, practise = words("tutorial-over", game=words(f"{game}-name")), practise_button(words, game)
        buttons = [play_button(words), practise] if in_server else [practise._replace(style="primary")]
        prompt = words("tutorial-done", button=buttons[0].label)
    return Screen(
        content=title,
        body=paragraphs(story(screen, scene), screen.board(), screen.secrets() if move else screen.reveal()),
        brief=lambda: "",
        colour=screen.colour,
        picture=lambda: winner_picture(screen, scene) or board_picture(screen, scene),
        rows=[buttons],
    ).noticed(paragraphs([words(f"{game}-lesson-{number}"), prompt]))
