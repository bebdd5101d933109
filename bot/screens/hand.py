"""A seat's own screen. It is enough to decide on by itself, hours later, and fits a phone."""

from dataclasses import replace
from typing import Any

from bot.screens.buttons import (
    back_button,
    more_button,
    my_hand_button,
    next_game_button,
    quiet_hours_button,
    rules_button,
)
from bot.screens.endings import ending, winner_picture
from bot.screens.game import GameScreen
from bot.screens.kinds import after_game_buttons, closing_time, game_over, shows_proof_on_hand, turn_buttons, your_turn
from bot.screens.occasional import remedy_buttons
from bot.screens.offers import offer_rows
from bot.screens.parts import (
    Button,
    Row,
    Screen,
    control_id,
    first_that_fit,
    latest_that_fit,
    paragraphs,
    small,
)
from bot.screens.planner import plan_news, planner
from bot.screens.proof import proof
from bot.screens.ratings import aftermath_lines
from bot.screens.table_text import (
    ROOM_FOR_STORY,
    board_picture,
    game_screen,
    link_to,
    round_warning,
    seats_line,
    story,
    table_title,
    turn_number,
    under_house_rules,
    with_deadline,
    with_story,
)
from bot.screens.times import length
from bot.screens.words import Words
from bot.services.tables.scenes import Scene

ROOM_BESIDE_A_PICTURE = 1400


def hand_screen(words: Words, scene: Scene) -> Screen:
    screen, table = game_screen(words, scene), scene.table
    view, me = screen.view, table.players[screen.view.me]
    headline, plan, rows = _headline_and_controls(screen, scene)
    news = plan_news(screen, scene)
    is_new = me.is_newcomer and not me.last_move and not table.ended_at
    goal = [under_house_rules(words, scene, f"{table.game}-goal")] if is_new else []
    shows_proof = shows_proof_on_hand(table) and (not me.last_move or table.ended_at)
    footer = proof(words, table) if shows_proof else ""
    bank = words("hand-bank", time=length(words, me.bank // 60 * 60)) if me.bank and me.bank >= 60 else ""
    aftermath = aftermath_lines(words, scene)
    brief = [
        *latest_that_fit(story(screen, _worth_retelling(scene, view.me), briefly=True), ROOM_FOR_STORY),
        *(screen.reveal() if view.outcome else screen.beyond_the_picture()),
        *plan,
        *aftermath,
        small(paragraphs([bank if not table.ended_at else "", footer, words("hand-no-cards") if is_new else ""])),
    ]
    heading = words("hand-since" if me.last_move else "hand-so-far")
    return with_story(
        story(screen, scene),
        lambda lines: Screen(
            content=paragraphs([headline, news, round_warning(words, table), *goal]),
            title=words("table-title-turn", title=table_title(words, table), turn=turn_number(scene, view)),
            body=paragraphs(
                [heading, *lines] if lines else [],
                screen.board(),
                [seats_line(screen, scene)],
                screen.reveal() if view.outcome else screen.secrets(),
                plan,
                aftermath,
                [words("hand-jump", link=link_to(table.guild_id, table.channel_id, scene.table_message_id))]
                if table.channel_id
                else [],
            ),
            footer=footer,
            brief="\n".join(first_that_fit([*filter(None, brief)], ROOM_BESIDE_A_PICTURE)),
            prompt=closing_time(words, scene),
            colour=screen.colour,
            picture=lambda: winner_picture(screen, scene) or board_picture(screen, scene),
            rows=rows,
        ),
    )


def _worth_retelling(scene: Scene, seat: int) -> Scene:
    """Once others have moved, a player needs no reminder of their own move, unless it showed them something."""
    if len(scene.recent) < 2 or scene.recent[0].seat != seat or scene.recent[0].made_by != "person":
        return scene
    own, *later = scene.recent
    seen = tuple(event for event in own.events if event.audience == seat)
    return replace(scene, recent=(own._replace(events=seen), *later))


def _headline_and_controls(screen: GameScreen[Any, Any], scene: Scene) -> tuple[str, list[str], list[Row]]:
    """Also the lines of the plan, while the seat is waiting."""
    words, table, view = screen.words, scene.table, screen.view
    place = {"game": words(f"{table.game}-name"), "table": str(table.id)}
    more = more_button(words, table)
    onward = [next_game_button(words, table, scene.others_waiting)] if scene.others_waiting else []
    if table.status != "playing":
        headline = game_over(words, table, ending(screen, scene))
        return headline, [], [[*onward, *after_game_buttons(words, scene), more]]
    if table.players[view.me].is_absent(scene.now):
        return (
            words("hand-away", **place),
            [],
            [[back_button(words, table), *onward, *_quiet_offer(words, scene), more]],
        )
    if table.kind.is_on_hold:
        return words("table-on-hold"), [], [[*onward, my_hand_button(words, table), more]]
    if view.turn == view.seat:
        prefix = control_id("move", table.id, table.moves)
        extras = [*turn_buttons(words, table), *_quiet_offer(words, scene), rules_button(words, table), more]
        rows = offer_rows(screen.offers(scene.game.moves(view)), prefix, "primary")
        return with_deadline(words, your_turn(words, table), scene), [], [*rows, extras]
    plan, rows, buttons = planner(screen, scene)
    extras = [*onward, *buttons, Button(words("button-refresh"), control_id("refresh", table.id), "🔄")]
    if scene.was_woken:
        extras.append(quiet_hours_button(words))
    else:
        extras += remedy_buttons(words, scene)[:1]
    return words("hand-waiting", **place), plan, [*rows, [*extras, more]]


def _quiet_offer(words: Words, scene: Scene) -> list[Button]:
    return [quiet_hours_button(words)] if scene.was_woken else []
