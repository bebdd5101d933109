"""What waits behind More: the whole table in words, and the extras."""

from dataclasses import replace

from bot.screens.buttons import fair_deal_button, rules_button
from bot.screens.chats import in_place_of_commands
from bot.screens.hand import hand_screen
from bot.screens.occasional import remedy_buttons, take_seat_offer
from bot.screens.parts import Button, Menu, Screen, control_id, paragraphs
from bot.screens.snapshots import dated, timeless
from bot.screens.table import table_screen
from bot.screens.table_text import rules_line
from bot.screens.tournaments.calls import call_offer
from bot.screens.words import Words
from bot.services.tables.scenes import Scene


def more_screen(words: Words, scene: Scene, *, pictures: bool, over_a_hand: bool = False) -> Screen:
    """For a seat's scene or the public one. It names no turn or deadline, since it may be left open."""
    table, view = scene.table, scene.view
    if view is None or view.seat is None:
        whole, occasional = table_screen(words, scene), take_seat_offer(words, scene)
    else:
        piles = words("table-piles", deck=view.deck_size, discards=len(view.discards))
        whole = replace(hand_screen(words, timeless(scene)), footer=paragraphs([rules_line(words, scene), piles]))
        occasional = [*remedy_buttons(words, scene), *call_offer(words, scene)]
    if pictures:
        switch = Button(words("button-text-only"), control_id("pictures", 0), "🖼️")
    else:
        switch = Button(words("button-pictures"), control_id("pictures", 1), "🖼️")
    fair_deal = [fair_deal_button(words, table)] if table.kind.is_whole_game else []
    rows = [
        occasional,
        [rules_button(words, table), *fair_deal, switch],
        in_place_of_commands(words, scene),
    ]
    if over_a_hand:
        rows.append([Button(words("button-back-to-hand"), control_id("refresh", table.id), "↩️", "primary")])
    return replace(dated(words, scene, whole), rows=[row for row in rows if row]).pictured(False)


def private_copy(screen: Screen) -> Screen:
    """A shared message for one reader, who has no further use for its language button."""
    rows = (row if isinstance(row, Menu) else [b for b in row if not b.id.startswith("read:")] for row in screen.rows)
    return replace(screen, rows=[row for row in rows if row])
