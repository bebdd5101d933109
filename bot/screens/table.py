"""What the channel sees of a game: the table, the call to a player without DMs, and the closing message."""

from dataclasses import replace

from bot.screens.buttons import fair_deal_button, more_button, my_hand_button
from bot.screens.endings import ending, winner_picture
from bot.screens.friends import wins_line
from bot.screens.kinds import after_game_buttons, shows_proof, worded_for
from bot.screens.languages import language_offer
from bot.screens.lobbies.lobby import lobby_screen
from bot.screens.occasional import most_pressing
from bot.screens.parts import Button, Screen, control_id, latest_that_fit, paragraphs, small
from bot.screens.proof import proof
from bot.screens.reactions import reactions_line
from bot.screens.table_text import (
    ROOM_FOR_STORY,
    board_picture,
    game_screen,
    memory_line,
    round_warning,
    rules_line,
    seats_line,
    story,
    table_title,
    title_and_turn,
    with_deadline,
    with_story,
)
from bot.screens.words import Words
from bot.services.tables import telling
from bot.services.tables.scenes import Scene
from db.people import Person
from db.table_facts import Table

MOVES_BESIDE_A_PICTURE = 2


def _buttons(words: Words, scene: Scene) -> list[Button]:
    table = scene.table
    if table.status != "playing":
        return [more_button(words, table), *language_offer(words, scene.locales, "table", table.id)]
    return [my_hand_button(words, table), *most_pressing(words, scene), more_button(words, table)]


def _votes_to_end(words: Words, table: Table) -> str:
    votes = len(set(table.end_votes) & set(table.people))
    return worded_for(words, table, "table-end-votes", votes=votes, people=len(table.people)) if votes else ""


def table_screen(words: Words, scene: Scene, *, mentioning: int | None = None) -> Screen:
    table, view = scene.table, scene.view
    if view is None:
        return lobby_screen(words, scene)
    screen, playing = game_screen(words, scene), table.status == "playing"
    voting = _votes_to_end(words, table) if playing else ""
    name = screen.names[view.turn]
    headline = words("table-paused") if table.paused_at else with_deadline(words, words("table-turn", name=name), scene)
    if mentioning:
        headline = words("chat-your-turn", mention=f"<@{mentioning}>")
    elif telling.is_untold(table):
        headline = words("chat-turn-waits", text=headline)
    if table.kind.is_on_hold:
        headline = words("table-on-hold")
    if table.kind.is_final:
        headline = f"{words('table-is-final')} · {headline}"
    title = title_and_turn(words, scene, view)
    is_first_round = playing and any(player.user_id and not player.last_move for player in table.players)
    deal = words("proof-see-more", proof=proof(words, table)) if is_first_round and shows_proof(table) else ""
    said = reactions_line(screen, scene)

    def brief() -> str:
        latest = replace(scene, recent=scene.recent[-MOVES_BESIDE_A_PICTURE:])
        told = latest_that_fit(story(screen, latest, briefly=True), ROOM_FOR_STORY)
        return paragraphs([*told, said, voting, small(memory_line(words, scene)), small(title), small(deal)])

    return with_story(
        story(screen, scene),
        lambda lines: Screen(
            content=paragraphs([headline, round_warning(words, table)]) if playing else ending(screen, scene),
            title=title,
            body=paragraphs(
                screen.reveal() if view.outcome else [],
                screen.board(),
                [*lines, said],
                [seats_line(screen, scene), rules_line(words, scene)],
                [voting],
            ),
            footer=paragraphs([words("table-piles", deck=view.deck_size, discards=len(view.discards)), deal]),
            brief=brief,
            colour=screen.colour,
            picture=lambda: board_picture(screen, scene),
            rows=[_buttons(words, scene)],
            pings=[mentioning] if mentioning else [],
        ),
    )


def closing_screen(words: Words, scene: Scene) -> Screen:
    screen, table = game_screen(words, scene), scene.table
    has_winners = bool(scene.verdict and scene.verdict.winners and not table.is_void)
    return Screen(
        content=paragraphs([ending(screen, scene), wins_line(words, scene), reactions_line(screen, scene)]),
        title=table_title(words, scene.table),
        body=paragraphs(screen.reveal(), [words("closing-thanks", turns=screen.view.turns)]),
        colour=screen.colour,
        footer=proof(words, table) if shows_proof(table) else "",
        picture=(lambda: winner_picture(screen, scene)) if has_winners else None,
        rows=[
            after_game_buttons(words, scene),
            [fair_deal_button(words, table), *language_offer(words, scene.locales, "closing", table.id)],
        ],
    )


def ping_screen(words: Words, table: Table, person: Person, *, explain: bool) -> Screen:
    key = "ping-turn" if table.waiting_for == person.id else "ping-dealt"
    lines = [words(key, mention=f"<@{person.id}>", table=str(table.id)), words("ping-open-dms") if explain else ""]
    buttons = [my_hand_button(words, table)]
    if person.dms_closed and not table.kind.is_reached_by_tokens:
        buttons.append(Button(words("button-dms-open"), control_id("dms-open"), "📬"))
    return Screen(content=paragraphs(lines), rows=[buttons], pings=[person.id])
