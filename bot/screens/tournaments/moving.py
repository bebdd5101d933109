"""The new dates that an edit is announced with."""

from bot.screens.times import stamp
from bot.screens.words import Words
from bot.services.tournaments.moving import NEW_END, NEW_START
from db.tournament_facts import Bulletin


def new_times(words: Words, bulletin: Bulletin) -> str:
    """A line to add to it, or nothing."""
    keys = {NEW_START: "moved-start", NEW_END: "moved-end"}
    told = [words(key, at=stamp(bulletin.details[name], "F")) for name, key in keys.items() if name in bulletin.details]
    return f"\n🗓️ {' '.join(told)}" if told else ""
