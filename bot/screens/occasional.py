"""A table's buttons that are there only when someone has a use for them."""

from bot.screens.buttons import back_button, nudge_button
from bot.screens.languages import language_offer
from bot.screens.parts import Button, control_id
from bot.screens.table_text import game_screen
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from db.table_facts import Remedy


def _nudge(words: Words, scene: Scene) -> list[Button]:
    return [nudge_button(words, scene.table)] if Remedy.NUDGE in scene.remedies else []


def _go_on(words: Words, scene: Scene) -> list[Button]:
    table, view = scene.table, scene.view
    if Remedy.GO_ON not in scene.remedies or table.turn is None or view is None:
        return []
    text = words("button-cover", name=game_screen(words, scene).names[view.turn], votes=len(table.turn.cover_votes))
    return [Button(text, control_id("cover", table.id, view.turn), "⏭️")]


def remedy_buttons(words: Words, scene: Scene) -> list[Button]:
    """The gentlest first."""
    return [*_nudge(words, scene), *_go_on(words, scene)]


def take_seat_offer(words: Words, scene: Scene) -> list[Button]:
    table = scene.table
    if table.status != "playing" or not table.vacant_seats:
        return []
    return [Button(words("button-take-seat"), control_id("take-seat", table.id), "🪑", "success")]


def most_pressing(words: Words, scene: Scene) -> list[Button]:
    """The one, if any, that a table in play has room for. The others are on a hand or behind More."""
    back = [back_button(words, scene.table)] if scene.table.paused_at is not None else []
    seat, language = take_seat_offer(words, scene), language_offer(words, scene.locales, "table", scene.table.id)
    return [*back, *_go_on(words, scene), *seat, *_nudge(words, scene), *language][:1]
