"""A seat's own screen. It is enough to decide on by itself, hours later, on a phone."""

from bot.screens.game import Offer
from bot.screens.games import ending, game_screen, seats_line, story, table_link, table_title
from bot.screens.parts import BUTTONS_PER_ROW, Button, Pick, Row, Screen, control_id, latest_that_fit, paragraphs
from bot.screens.table import after_game_buttons, my_hand_button, rules_button
from bot.screens.words import Words
from bot.services.scenes import Scene
from db.tables import Table

ROOM_FOR_STORY = 1200


def hand_screen(words: Words, scene: Scene, remark: str = "") -> Screen:
    screen, table = game_screen(words, scene), scene.table
    view, place = screen.view, {"game": words(f"{table.game}-name"), "table": str(table.id)}
    rows: list[Row]
    if table.status != "playing":
        headline, rows = words("hand-over", ending=ending(screen, scene), **place), [after_game_buttons(words, scene)]
    elif view.turn == view.seat:
        headline = words("hand-your-turn", **place)
        rows = [_move_row(offer, table) for offer in screen.offers(scene.game.moves(view))]
        rows.append([rules_button(words, table)])
    else:
        headline = words("hand-waiting", name=screen.names[view.turn], **place)
        rows = [[Button(words("button-refresh"), control_id("refresh", table.id), "🔄"), rules_button(words, table)]]
    lines = latest_that_fit(story(screen, scene), ROOM_FOR_STORY)
    return Screen(
        content=paragraphs([remark, headline]),
        title=words("table-title-turn", title=table_title(words, table), turn=view.turns + (not table.ended_at)),
        body=paragraphs(
            [words("hand-since"), *lines] if lines else [],
            screen.board(),
            [seats_line(screen, scene)],
            screen.reveal() if view.outcome else screen.secrets(),
            [words("hand-jump", link=table_link(table, scene.table_message_id))] if table.channel_id else [],
        ),
        colour=screen.colour,
        rows=rows,
    )


def _move_row(offer: Offer, table: Table) -> Row:
    if offer.as_buttons and len(offer.options) <= BUTTONS_PER_ROW:
        return [
            Button(option.label, control_id("move", table.id, table.moves, option.value), option.emoji, "primary")
            for option in offer.options
        ]
    return Pick(offer.prompt, control_id("move", table.id, table.moves, offer.key), offer.options)


def played_screen(words: Words, scene: Scene) -> Screen:
    """What is left of a turn's message when the next turn follows at once in a new one."""
    lines = story(game_screen(words, scene), scene)
    own = [
        line for line, entry in zip(lines, scene.recent, strict=True) if scene.view and entry.seat == scene.view.seat
    ]
    return Screen(content=words("hand-played", move=" ".join(own[:1])), rows=[[my_hand_button(words, scene.table)]])


def left_screen(words: Words, table: Table) -> Screen:
    return Screen(content=words("left-table", table=str(table.id)))
