"""Notify me: choosing what to hear of, and the notice itself."""

from collections.abc import Sequence

from bot.screens.buttons import sit_button, stop_notifying_button
from bot.screens.games import SCREENS
from bot.screens.lists import linked_title
from bot.screens.lobbies.invitations import on_offer
from bot.screens.parts import (
    Option,
    Pick,
    Screen,
    paragraphs,
)
from bot.screens.words import Words
from bot.services.lobbies import notify_me
from bot.services.lobbies.links import Listed
from db.notify_me_choices import Choice
from engine.clock import DAY, Pace
from engine.games import GAMES


def notify_me_screen(words: Words, chosen: Sequence[Choice]) -> Screen:
    on = {(choice.game, choice.pace) for choice in chosen}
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
    text = words("notify-me-on", days=int(notify_me.LAPSES_AFTER // DAY)) if on else words("notify-me-off")
    stop = [[stop_notifying_button(words)]] if on else []
    return Screen(content=text, rows=[Pick(words("notify-me-pick"), "choose-alerts", options, many=True), *stop])


def notice_screen(words: Words, found: Listed) -> Screen:
    text = words("notify-me-notice", channel=f"<#{found.table.channel_id}>", **on_offer(words, found.table))
    return Screen(
        content=paragraphs([text, linked_title(words, found)]),
        rows=[[sit_button(words, found.table), stop_notifying_button(words)]],
    )
