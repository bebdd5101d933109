"""A seat's own screen. It is enough to decide on by itself, hours later, and fits a phone."""

from collections.abc import Sequence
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
from bot.screens.game import GameScreen, Offer
from bot.screens.kinds import after_game_buttons, closing_time, game_over, shows_proof_on_hand, turn_buttons, your_turn
from bot.screens.occasional import remedy_buttons
from bot.screens.offers import offer_rows
from bot.screens.parts import (
    ROOM_BESIDE_A_PICTURE,
    Button,
    Row,
    Screen,
    control_id,
    first_that_fit,
    paragraphs,
    small,
)
from bot.screens.planner import plan_news, planner
from bot.screens.proof import proof
from bot.screens.ratings import aftermath_lines
from bot.screens.reactions import reactions_line, with_reactions
from bot.screens.retelling import in_full, must_read, needs_caption, retold
from bot.screens.room import LINE, TALLEST_MOVES, controls_height, room_for_text, text_height
from bot.screens.table_text import (
    board_picture,
    game_screen,
    link_to,
    memory_line,
    round_warning,
    seats_line,
    title_and_turn,
    under_house_rules,
    with_story,
)
from bot.screens.times import length, stamp
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from db.table_facts import Player

KEPT_FREE = LINE  # For a reaction, which may come at any time.


def hand_screen(words: Words, scene: Scene) -> Screen:
    screen, table = game_screen(words, scene), scene.table
    view, me = screen.view, table.players[screen.view.me]
    headline, plan, rows = _headline_and_controls(screen, scene)
    rows, said = with_reactions(words, scene, view.me, rows), reactions_line(screen, scene)
    news = plan_news(screen, scene)
    is_new = me.is_newcomer and not me.last_move and not table.ended_at
    goal = [under_house_rules(words, scene, f"{table.game}-goal")] if is_new else []
    shows_proof = shows_proof_on_hand(table) and (not me.last_move or table.ended_at)
    footer = proof(words, table) if shows_proof else ""
    bank = words("hand-bank", time=length(words, me.bank // 60 * 60)) if me.bank and me.bank >= 60 else ""
    aftermath, from_memory = aftermath_lines(words, scene), memory_line(words, scene)
    content, upheaval = paragraphs([headline, round_warning(words, table), *goal]), must_read(screen, scene)
    deadline = _deadline(words, scene, me)
    link = _link(scene)
    jump = words("hand-jump", link=link) if link and link not in headline else ""
    notice = paragraphs([upheaval, news])

    def brief() -> str:
        small_print = paragraphs([bank if not table.ended_at else "", footer, words("hand-no-cards") if is_new else ""])
        below = [
            *(screen.reveal() if view.outcome else []),
            *plan,
            *aftermath,
            *map(small, [from_memory, jump, small_print, deadline]),
        ]
        room = room_for_text(rows, notice) - text_height([content, *below]) - max(KEPT_FREE, text_height([said]))
        lines = filter(None, [*retold(screen, scene, room), said, *below])
        return "\n".join(first_that_fit([*lines], ROOM_BESIDE_A_PICTURE))

    heading = words("hand-since" if me.last_move else "hand-so-far")
    hand = with_story(
        in_full(screen, scene),
        lambda lines: Screen(
            content=content,
            title=title_and_turn(words, scene, view),
            body=paragraphs(
                [heading, *lines] if lines else [],
                screen.board(),
                [seats_line(screen, scene)],
                screen.reveal() if view.outcome else screen.secrets(),
                [from_memory],
                plan,
                aftermath,
                [said],
                [jump],
                [deadline],
                [news],
            ),
            footer=footer,
            brief=brief,
            prompt=closing_time(words, scene),
            colour=screen.colour,
            picture=lambda: (
                winner_picture(screen, scene) or board_picture(screen, scene, captioned=needs_caption(screen, scene))
            ),
            rows=rows,
        ),
    )
    return hand.captioned(notice)


def _link(scene: Scene) -> str:
    table = scene.table
    return link_to(table.channel_guild_id, table.channel_id, scene.table_message_id) if table.channel_id else ""


def _place(words: Words, scene: Scene) -> str:
    """The table's name, as a link. A phone's notification may spell the link out, so no turn or result follows it."""
    name, link = words("hand-place", table=str(scene.table.id)), _link(scene)
    return f"[{name}]({link})" if link else name


def _deadline(words: Words, scene: Scene, me: Player) -> str:
    if not scene.deadline or scene.table.kind.is_on_hold or me.is_absent(scene.now):
        return ""
    return words("hand-deadline", deadline=stamp(scene.deadline))


def _move_rows(offers: Sequence[Offer], prefix: str) -> list[Row]:
    """A card with two uses is two buttons, unless that would leave no room for the story."""
    rows = offer_rows(offers, prefix, "primary")
    return rows if controls_height(rows) <= TALLEST_MOVES else offer_rows(offers, prefix, "primary", 1)


def _headline_and_controls(screen: GameScreen[Any, Any], scene: Scene) -> tuple[str, list[str], list[Row]]:
    """Also the lines of the plan, while the seat is waiting."""
    words, table, view = screen.words, scene.table, screen.view
    place = {"game": words(f"{table.game}-name"), "place": _place(words, scene)}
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
        rows = _move_rows(screen.offers(scene.game.moves(view)), prefix)
        return your_turn(words, table, place["place"]), [], [*rows, extras]
    plan, rows, buttons = planner(screen, scene)
    extras = [*onward, *buttons]
    # In a slow game, Refresh gives way to Next game, unless it is needed to fold the plan's moves away.
    if not (onward and table.pace.is_slow) or scene.plan.is_unfolded:
        extras.append(Button(words("button-refresh"), control_id("refresh", table.id), "🔄"))
    if scene.was_woken:
        extras.append(quiet_hours_button(words))
    else:
        extras += remedy_buttons(words, scene)[:1]
    return _waiting(screen, place), plan, [*rows, [*extras, more]]


def _waiting(screen: GameScreen[Any, Any], place: dict[str, str]) -> str:
    """Only a sole opponent is named: among several, the turn may move on while this hand stays as it is."""
    others = [name for seat, name in enumerate(screen.names) if seat != screen.view.seat]
    return screen.words("hand-waiting", count=len(others), name=others[0], **place)


def _quiet_offer(words: Words, scene: Scene) -> list[Button]:
    return [quiet_hours_button(words)] if scene.was_woken else []
