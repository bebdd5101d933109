"""One step of a replay."""

from bot.screens.buttons import fair_deal_button, record_button
from bot.screens.endings import ending
from bot.screens.parts import Button, Screen, control_id, paragraphs
from bot.screens.table_text import board_picture, game_screen, story, table_title
from bot.screens.words import Words
from bot.services.tables.scenes import Scene

JUMP = 10


def replay_screen(words: Words, scene: Scene, number: int) -> Screen:
    screen, table = game_screen(words, scene), scene.table
    steps = {
        "first": ("⏮️", 0),
        "back": ("◀️", number - 1),
        "next": ("▶️", number + 1),
        "jump": ("⏩", number + JUMP),
        "last": ("⏭️", table.moves),
    }
    buttons = [
        Button(words(f"replay-{name}"), control_id("replay-step", table.id, to, name), emoji)
        for name, (emoji, to) in steps.items()
    ]
    return Screen(
        content=words("replay-move", number=number, moves=table.moves),
        title=table_title(words, table),
        body=paragraphs(
            story(screen, scene),
            [ending(screen, scene), *(screen.reveal() if screen.view.outcome else [])] if number == table.moves else [],
            screen.board(),
            map(screen.holdings, range(len(table.players))),
        ),
        colour=screen.colour,
        picture=lambda: board_picture(screen, scene),
        rows=[
            buttons,
            [record_button(words, table), fair_deal_button(words, table)],
        ],
    )
