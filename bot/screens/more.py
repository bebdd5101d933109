"""What waits behind More: the whole table in words, and the extras."""

from dataclasses import replace

from bot.screens.buttons import fair_deal_button, rules_button
from bot.screens.hand import hand_screen
from bot.screens.parts import Button, ChannelPick, Pick, Screen, control_id
from bot.screens.table import table_screen
from bot.screens.words import Words
from bot.services.tables.scenes import Scene


def more_screen(words: Words, scene: Scene, *, pictures: bool) -> Screen:
    """For a seat's scene or the public one."""
    table, is_seated = scene.table, scene.view is not None and scene.view.seat is not None
    whole = hand_screen(words, scene) if is_seated else table_screen(words, scene)
    buttons = [rules_button(words, table), fair_deal_button(words, table)]
    buttons.append(
        Button(
            words("button-text-only" if pictures else "button-pictures"), control_id("pictures", int(not pictures)), "🖼️"
        )
    )
    return replace(whole, rows=[buttons]).pictured(False)


def private_copy(screen: Screen) -> Screen:
    """A shared message for one reader, who has no further use for its language button."""
    rows = (
        row if isinstance(row, Pick | ChannelPick) else [b for b in row if not b.id.startswith("read:")]
        for row in screen.rows
    )
    return replace(screen, rows=[row for row in rows if row])
