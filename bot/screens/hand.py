"""A seat's own screen. It is enough to decide on by itself, hours later, on a phone."""

from dataclasses import replace

from bot.screens.game import Offer
from bot.screens.parts import (
    BUTTONS_PER_ROW,
    Button,
    Option,
    Pick,
    Row,
    Screen,
    Style,
    control_id,
    latest_that_fit,
    paragraphs,
)
from bot.screens.table import after_game_buttons, back_button, my_hand_button, nudge_button, proof, rules_button
from bot.screens.table_text import (
    board_picture,
    ending,
    game_screen,
    seats_line,
    story,
    table_link,
    table_title,
    winner_picture,
    with_deadline,
)
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from db.tables import Ending, Table
from engine.plans import MOST_STEPS, views_along

ROOM_FOR_STORY = 1000
WAITING_COLOUR = 0x99AAB5
PLAN_EMOJI = "📝"


def hand_screen(words: Words, scene: Scene, remark: str = "") -> Screen:
    screen, table = game_screen(words, scene), scene.table
    view, place = screen.view, {"game": words(f"{table.game}-name"), "table": str(table.id)}
    news = words(f"news-{scene.plan.news}") if scene.plan.news and not table.ended_at else ""
    colour = screen.colour
    plan: list[str] = []
    rows: list[Row]
    if table.status != "playing":
        headline, rows = words("hand-over", ending=ending(screen, scene), **place), [after_game_buttons(words, scene)]
    elif table.players[view.me].is_absent(scene.now):
        headline, rows = words("hand-away", **place), [[back_button(words, table)]]
    elif table.on_hold:
        headline, rows = words("table-on-hold"), [[my_hand_button(words, table)]]
    elif view.turn == view.seat:
        headline = with_deadline(words, words("hand-your-turn", **place), scene)
        prefix = control_id("move", table.id, table.moves)
        rows = [offer_row(offer, prefix, "primary") for offer in screen.offers(scene.game.moves(view))]
        hint = [Button(words("button-hint"), control_id("hint", table.id), "💡")] if table.is_practice else []
        rows.append([*hint, rules_button(words, table)])
    else:
        headline, colour = words("hand-waiting", **place), WAITING_COLOUR
        plan, rows = _planner(words, scene)
    lines = latest_that_fit(story(screen, scene), ROOM_FOR_STORY)
    yet_to_move = not table.players[view.me].last_move
    first_time = table.players[view.me].is_newcomer and yet_to_move and not table.ended_at
    shows_proof = not table.channel_id and (yet_to_move or table.ended_at)  # It has no table message to do that.
    return Screen(
        content=paragraphs([remark, headline, news], [words(f"{table.game}-goal")] if first_time else []),
        title=words("table-title-turn", title=table_title(words, table), turn=view.turns + (not table.ended_at)),
        body=paragraphs(
            [words("hand-since"), *lines] if lines else [],
            screen.board(),
            [seats_line(screen, scene)],
            screen.reveal() if view.outcome else screen.secrets(),
            plan,
            [words("hand-jump", link=table_link(table, scene.table_message_id))] if table.channel_id else [],
        ),
        footer=proof(words, table) if shows_proof else "",
        colour=colour,
        picture=lambda: winner_picture(screen, scene) or board_picture(screen),
        rows=rows,
    )


def offer_row(offer: Offer, prefix: str, style: Style) -> Row:
    if offer.as_buttons and len(offer.options) <= BUTTONS_PER_ROW:
        return [Button(option.label, control_id(prefix, option.value), option.emoji, style) for option in offer.options]
    return Pick(offer.prompt, control_id(prefix, offer.key), offer.options)


def _planner(words: Words, scene: Scene) -> tuple[list[str], list[Row]]:
    """The plan so far, and grey controls for its next step: a double tap must not pass for a move."""
    table, plan, moves = scene.table, scene.plan, [move for move, _ in scene.plan.steps]
    views = views_along(scene.game, game_screen(words, scene).view, moves)
    screens = [game_screen(words, replace(scene, view=view)) for view in views]
    steps = [screen.option_for(move) for screen, move in zip(screens, moves, strict=False)]
    lines = [words("plan-heading", count=len(steps), most=MOST_STEPS)]
    lines += [f"{number}. {step.emoji} {step.label}" for number, step in enumerate(steps, 1)]
    offers = screens[-1].offers(scene.game.moves(views[-1])) if len(steps) < MOST_STEPS else []
    prefix = control_id("plan", table.id, plan.revision)
    buttons = [Button(words("button-undo"), control_id("unplan", table.id, plan.revision), "↩️")] if steps else []
    buttons.append(Button(words("button-refresh"), control_id("refresh", table.id), "🔄"))
    buttons += [nudge_button(words, table)] if len(table.people) > 1 else []
    rows = [offer_row(_as_plan(words, offer), prefix, "secondary") for offer in offers]
    return lines, [*rows, [*buttons, rules_button(words, table)]]


def _as_plan(words: Words, offer: Offer) -> Offer:
    options = [
        Option(words("plan-label", move=option.label), option.value, PLAN_EMOJI, option.description)
        for option in offer.options
    ]
    return offer._replace(prompt=f"{PLAN_EMOJI} {words('plan-label', move=offer.prompt)}", options=options)


def played_screen(words: Words, scene: Scene) -> Screen:
    """What is left of a turn's message when the next turn follows at once in a new one."""
    screen = game_screen(words, scene)
    own = replace(scene, recent=tuple(entry for entry in scene.recent if entry.seat == screen.view.seat))
    return Screen(
        content=words("hand-played", move=" ".join(story(screen, own))), rows=[[my_hand_button(words, scene.table)]]
    )


def left_screen(words: Words, table: Table) -> Screen:
    """For a seat that has no hand to show any more."""
    if table.ending in (Ending.DAMAGED, Ending.NO_CHANNEL, Ending.NO_SERVER):
        place = {"game": words(f"{table.game}-name"), "table": str(table.id)}
        return Screen(content=words("hand-over", ending=words(f"ending-{table.ending}"), **place))
    return Screen(content=words("left-table", table=str(table.id)))
