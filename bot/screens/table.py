"""What the channel sees of a game: the table, the call to a player without DMs, and the closing message."""

from bot.screens.lobby import lobby_screen
from bot.screens.parts import Button, Screen, control_id, latest_that_fit, paragraphs
from bot.screens.table_text import (
    board_picture,
    ending,
    game_screen,
    rules_line,
    seats_line,
    story,
    table_title,
    winner_picture,
    with_deadline,
)
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from db.people import Person
from db.tables import Table

ROOM_FOR_STORY = 1500


def my_hand_button(words: Words, table: Table) -> Button:
    return Button(words("button-my-hand"), control_id("hand", table.id), "✋", "primary")


def rules_button(words: Words, table: Table) -> Button:
    return Button(words("button-rules"), control_id("rules", table.id), "📖")


def nudge_button(words: Words, table: Table) -> Button:
    return Button(words("button-nudge"), control_id("nudge", table.id), "👋")


def back_button(words: Words, table: Table) -> Button:
    return Button(words("button-back"), control_id("back", table.id), "🙋", "success")


def _buttons(words: Words, table: Table, turn: int, name: str) -> list[Button]:
    buttons = [my_hand_button(words, table), rules_button(words, table)]
    if table.turn and len(table.people) > 1:
        text = words("button-cover", name=name, votes=len(table.turn.cover_votes))
        buttons.append(nudge_button(words, table))
        buttons += [] if table.tournament_id else [Button(text, control_id("cover", table.id, turn), "⏭️")]
    if table.paused_at is not None:
        buttons.append(back_button(words, table))
    if table.vacant_seats:
        buttons.append(Button(words("button-take-seat"), control_id("take-seat", table.id), "🪑", "success"))
    return buttons


def after_game_buttons(words: Words, scene: Scene) -> list[Button]:
    table = scene.table
    replay = Button(words("button-replay"), control_id("replay", table.id), "🎞️")
    if table.tournament_id:
        return [Button(words("button-my-table"), control_id("my-table", table.tournament_id), "📍", "success"), replay]
    buttons = [Button(words("button-rematch"), control_id("rematch", table.id), "🔁", "success")]
    if switch := scene.game.next_step(table.switches):
        text = words("button-rematch-adding", card=words(f"switch-{switch}"))
        buttons.append(Button(text, control_id("rematch", table.id, switch), "🎓", "primary"))
    return [*buttons, replay]


def proof(words: Words, table: Table) -> str:
    moves = words("proof-moves", digest=table.moves_digest) if table.moves_digest else ""
    return paragraphs([words("proof-deal", hash=table.deal_hash), moves])


def table_screen(words: Words, scene: Scene) -> Screen:
    table, view = scene.table, scene.view
    if view is None:
        return lobby_screen(words, scene)
    screen, playing = game_screen(words, scene), table.status == "playing"
    votes = len(set(table.end_votes) & set(table.people))
    name = screen.names[view.turn]
    headline = words("table-paused") if table.paused_at else with_deadline(words, words("table-turn", name=name), scene)
    if table.on_hold:
        headline = words("table-on-hold")
    return Screen(
        content=headline if playing else ending(screen, scene),
        title=words("table-title-turn", title=table_title(words, table), turn=view.turns + playing),
        body=paragraphs(
            screen.board(),
            latest_that_fit(story(screen, scene), ROOM_FOR_STORY),
            [seats_line(screen, scene), rules_line(words, scene)],
            [words("table-end-votes", votes=votes, people=len(table.people)) if votes and playing else ""],
        ),
        footer=paragraphs(
            [
                words("table-piles", deck=view.deck_size, discards=len(view.discards)),
                words("proof-deal", hash=table.deal_hash),
            ]
        ),
        colour=screen.colour,
        picture=lambda: board_picture(screen),
        rows=[_buttons(words, table, view.turn, name)] if playing else [],
    )


def closing_screen(words: Words, scene: Scene) -> Screen:
    screen = game_screen(words, scene)
    return Screen(
        content=ending(screen, scene),
        title=table_title(words, scene.table),
        body=paragraphs(screen.reveal(), [words("closing-thanks", turns=screen.view.turns)]),
        colour=screen.colour,
        footer=proof(words, scene.table),
        picture=lambda: winner_picture(screen, scene),
        rows=[after_game_buttons(words, scene)],
    )


def ping_screen(words: Words, table: Table, person: Person, *, explain: bool) -> Screen:
    key = "ping-turn" if table.waiting_for == person.id else "ping-dealt"
    lines = [words(key, mention=f"<@{person.id}>", table=str(table.id)), words("ping-open-dms") if explain else ""]
    buttons = [my_hand_button(words, table)]
    if person.dms_closed:
        buttons.append(Button(words("button-dms-open"), control_id("dms-open"), "📬"))
    return Screen(content=paragraphs(lines), rows=[buttons], pings=[person.id])
