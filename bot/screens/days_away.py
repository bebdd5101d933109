"""Days away: choosing them, and what they do to each game."""

from bot.screens.lists import linked_title
from bot.screens.parts import Button, Option, Pick, control_id, first_that_fit, paragraphs, small
from bot.screens.table_text import table_title
from bot.screens.words import Words
from bot.services.community.preferences import MOST_DAYS_AWAY
from bot.services.lobbies.days_away import Fate, Outlook

MOST_LINKED = 10  # Links are long, and more would leave no room to name every game.
ROOM_FOR_GAMES = 3200


def days_pick(words: Words) -> Pick:
    days = [Option(words("length-days", count=count), str(count)) for count in range(1, MOST_DAYS_AWAY + 1)]
    return Pick(words("away-pick"), "set-away", days)


def home_again_button(words: Words) -> Button:
    return Button(words("button-back"), control_id("set-away", 0), "🙋", "success")


def outlook_text(words: Words, outlook: Outlook, now: float) -> str:
    limits = [small(words("away-limits"))]
    if outlook.person.away_until <= now:
        return paragraphs([words("away-offer")], limits)
    has_links = sum(map(len, outlook.games.values())) <= MOST_LINKED
    lines = []
    for fate in Fate:
        if games := outlook.games.get(fate):
            lines += ["", words(f"away-{fate}", count=len(games))]
            lines += [linked_title(words, one) if has_links else table_title(words, one.table) for one in games]
    named = "\n".join(first_that_fit(lines, ROOM_FOR_GAMES)).strip()
    return paragraphs([named or words("away-no-games")], limits)
