"""The part of a waiting hand that shows its plan, and offers the next step."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.screens.game import GameScreen, Offer
from bot.screens.offers import offer_rows
from bot.screens.parts import Button, Icon, Option, Row, control_id
from bot.screens.table_text import game_screen
from bot.screens.times import roughly
from bot.screens.words import Words
from bot.services.lobbies import lengths
from bot.services.tables.plans import Shown, Tap
from bot.services.tables.scenes import Scene
from engine.contract import Move
from engine.plans import MOST_STEPS, first_stale, views_along

PLAN_EMOJI = "📝"


class Planner(NamedTuple):
    lines: list[str]
    rows: list[Row]
    buttons: list[Button]  # For the hand's last row.


def plan_news(screen: GameScreen[Any, Any], scene: Scene) -> str:
    """What became of the last plan or turn."""
    words, plan = screen.words, scene.plan
    if not plan.news or scene.table.ended_at:
        return ""
    named = screen.option_as_planned(*plan.dropped).label if plan.dropped else words("plan-next-move")
    return words(f"news-{plan.news}", move=named)


def planner(screen: GameScreen[Any, Any], scene: Scene) -> Planner:
    """Its controls wait behind a button, so that no double tap finds them. They mend a stale step first."""
    words, table, plan = screen.words, scene.table, scene.plan
    unfold = Button(words("button-plan"), control_id("planner", table.id), PLAN_EMOJI)
    if not plan.steps and not plan.is_unfolded:
        return Planner(_invitation(words, scene, screen.view.me), [], [unfold])
    stale = first_stale(scene.game, screen.view, plan.steps)
    sound = plan.steps[:stale]
    views = views_along(scene.game, screen.view, (move for move, _ in sound))
    after = game_screen(words, replace(scene, view=views[-1]))
    lines = [_heading(words, scene)]
    for number, (move, effect) in enumerate(plan.steps):
        step = screen.option_as_planned(move, effect)
        lines.append(f"{number + 1}. {step.emoji} {step.label}")
        if number == stale:
            lines.append(_warning(after, move, step))
    undo = Button(words("button-undo"), control_id("unplan", table.id, plan.revision), "↩️")
    if len(sound) >= MOST_STEPS:
        return Planner(lines, [], [undo])
    if not plan.is_unfolded:
        another = unfold if stale is not None else unfold._replace(label=words("button-plan-more"))
        return Planner(lines, [[another, undo]], [])
    offers = after.offers(scene.game.moves(after.view))
    prefix = control_id("plan", table.id, plan.revision)
    rows = offer_rows([_as_plan(after, offer, len(sound)) for offer in offers], prefix, "secondary")
    return Planner(lines, rows, [undo] if plan.steps else [])


def _saves_a_wait(scene: Scene) -> bool:
    return scene.table.pace.is_slow and len(scene.table.people) > 1


def _invitation(words: Words, scene: Scene, seat: int) -> list[str]:
    """A newcomer has enough to read until they have made a move."""
    me = scene.table.players[seat]
    if not _saves_a_wait(scene) or (me.is_newcomer and not me.last_move):
        return []
    return [words("plan-folded-invitation", saved=roughly(words, lengths.wait_for_a_move(scene.table)))]


def _heading(words: Words, scene: Scene) -> str:
    if scene.plan.steps:
        return words("plan-heading", count=len(scene.plan.steps), most=MOST_STEPS)
    if _saves_a_wait(scene):
        return words("plan-invitation", saved=roughly(words, lengths.wait_for_a_move(scene.table)))
    return words("plan-offer", most=MOST_STEPS)


def _warning(screen: GameScreen[Any, Any], move: Move, as_planned: Option) -> str:
    if move not in screen.game.moves(screen.view):
        return screen.words("plan-stale-illegal")
    now = screen.option_for(move).label
    return screen.words("plan-stale" if now == as_planned.label else "plan-stale-reworded", move=now)


def _as_plan(screen: GameScreen[Any, Any], offer: Offer, step: int) -> Offer:
    def planned(option: Option) -> Option:
        move = Move.parse(option.value)
        tap = Tap(move, Shown(screen.game.effect(screen.view, move), step))
        emoji = Icon(option.emoji.art, PLAN_EMOJI) if isinstance(option.emoji, Icon) else PLAN_EMOJI
        return Option(screen.words("plan-label", move=option.label), str(tap), emoji, option.description)

    prompt = f"{PLAN_EMOJI} {screen.words('plan-label', move=offer.prompt)}"
    return offer._replace(prompt=prompt, options=[planned(option) for option in offer.options])
