"""A cup, as its server's Events show it."""

from typing import NamedTuple

from bot.screens.names import escaped
from bot.screens.parts import first_that_fit, label, paragraphs
from bot.screens.table_text import link_to
from bot.screens.words import Words
from db.tournament_facts import Tournament

LONGEST_NAME, LONGEST_DESCRIPTION = 100, 1000


class EventText(NamedTuple):
    name: str
    description: str
    link: str


def event_text(words: Words, cup: Tournament, sheet_id: int | None) -> EventText:
    """It names nobody. Discord's own Interested button signs nobody up, so it says what does."""
    terms, link = cup.terms, link_to(cup.guild_id, cup.channel_id, sheet_id)
    key = "event-sign-up" if cup.status == "sign-up" else "event-playing"
    ours = words(key, game=words(f"{terms.game}-name"), link=link)
    theirs = f"\n{escaped(terms.description)}" if terms.description else ""
    description = paragraphs(first_that_fit([ours, theirs], LONGEST_DESCRIPTION))
    return EventText(label(escaped(terms.name), LONGEST_NAME), description, link)
