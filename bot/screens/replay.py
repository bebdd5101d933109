"""One step of a replay."""

from bot.screens.buttons import fair_deal_button, record_button, review_button
from bot.screens.endings import ending
from bot.screens.parts import ROOM_BESIDE_A_PICTURE, Button, Screen, control_id, paragraphs, small, units
from bot.screens.table_text import board_picture, game_screen, story, table_title
from bot.screens.words import Words
from bot.services.tables.scenes import Scene

JUMP = 10


def replay_screen(words: Words, scene: Scene, number: int, *, may_review: bool = False) -> Screen:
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
    told, holdings = story(screen, scene), [screen.holdings(seat) for seat in range(len(table.players))]
    result = [ending(screen, scene)] if number == table.moves else []
    reveal = screen.reveal() if result and screen.view.outcome else []
    brief = paragraphs([*told, *result, *map(small, holdings)])
    extras = [review_button(words, table.id)] if may_review else []
    if table.kind.is_whole_game:
        extras += [record_button(words, table), fair_deal_button(words, table)]
    return Screen(
        content=table_title(words, table),
        body=paragraphs(told, [*result, *reveal], screen.board(), holdings),
        brief=(lambda: brief) if units(brief) <= ROOM_BESIDE_A_PICTURE else None,  # Eight long names need an embed.
        colour=screen.colour,
        picture=lambda: board_picture(screen, scene),
        rows=[row for row in (buttons, extras) if row],
    ).noticed(words("replay-move", number=number, moves=table.moves))
