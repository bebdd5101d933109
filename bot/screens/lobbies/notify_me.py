"""Notify me: choosing what to hear of, and the notice itself."""

from collections.abc import Sequence

from bot.screens.buttons import stop_notifying_button
from bot.screens.games import SCREENS
from bot.screens.parts import (
    Option,
    Pick,
    Screen,
)
from bot.screens.words import Words
from bot.services.lobbies import notify_me
from db.notify_me_choices import Choice
from engine.clock import DAY, Pace
from engine.games import GAMES


def notify_me_screen(words: Words, chosen: Sequence[Choice]) -> Screen:
    on = {(watch.game, watch.pace) for watch in chosen}
    options = [
        Option(
            f"{words(f'{game}-name')} · {words(f'pace-{pace}')}",
            f"{game}.{pace}",
            SCREENS[game].emoji,
            chosen=(game, pace) in on,
        )
        for game in GAMES
        for pace in Pace
    ]
    text = words("alerts-on", days=int(notify_me.LAPSES_AFTER // DAY)) if on else words("alerts-off")
    stop = [[stop_notifying_button(words)]] if on else []
    return Screen(content=text, rows=[Pick(words("alerts-pick"), "choose-alerts", options, many=True), *stop])
