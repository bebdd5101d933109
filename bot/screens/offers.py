"""A game's moves, as buttons and menus."""

from collections.abc import Iterable

from bot.screens.game import Offer
from bot.screens.parts import BUTTONS_ACROSS_A_PHONE, Button, Pick, Row, Style, control_id

MOST_BUTTONS_FOR_A_CARD = BUTTONS_ACROSS_A_PHONE


def offer_rows(
    offers: Iterable[Offer], prefix: str, style: Style, most_buttons: int = MOST_BUTTONS_FOR_A_CARD
) -> list[Row]:
    """Buttons first, side by side, and then a menu for each card with many uses. Never more rows than offers."""
    buttons: list[list[Button]] = []
    menus = []
    for offer in offers:
        if not offer.as_buttons or len(offer.options) > most_buttons:
            menus.append(Pick(offer.prompt, control_id(prefix, offer.key), offer.options))
            continue
        row = [Button(option.label, control_id(prefix, option.value), option.emoji, style) for option in offer.options]
        if buttons and len(buttons[-1]) + len(row) <= BUTTONS_ACROSS_A_PHONE:
            buttons[-1] += row
        else:
            buttons.append(row)
    return [*buttons, *menus]
