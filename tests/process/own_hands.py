"""Which messages the crash campaign takes for hands, and what a reader may be shown in one."""

import re
from dataclasses import dataclass, field

from bot.screens.parts import read_aloud
from bot.screens.table_text import game_screen
from bot.screens.words import words_in
from tests.helpers import moves_on


def is_a_hand(message):
    """The tutorial's cards are the same for everyone."""
    has_cards = "Your cards:" in message.text or "**Your pet" in message.text
    return moves_on(message, ("move:", "plan:")) or (has_cards and not moves_on(message, "tutorial:"))


def is_over(hand):
    """Then everyone's secrets are out. A game that a moderator has voided names no winner."""
    return "🏆" in hand.content or moves_on(hand, "review:")


@dataclass
class OwnHands:
    """Every set of secrets that one person has had at one table, and how its end was worded for them."""

    secrets: set = field(default_factory=set)
    reveals: set = field(default_factory=set)

    def learn(self, scene):
        screen = game_screen(words_in("en"), scene)
        self.secrets.add(_as_one_text(screen.secrets()))
        if scene.view.outcome:
            self.reveals.add(_as_one_text(screen.reveal()))

    def include(self, message):
        """Behind More, an annulled game has no winner or Review. If its story tells of a new pet, it seems a hand."""
        text = _without_name_changes(message.text)
        described = _without_name_changes(" ".join(attachment.description for attachment in message.attachments))
        if any(reveal in text for reveal in self.reveals):
            return True
        if described:  # Beside a picture, the secrets are in its alt text.
            return any(read_aloud(secrets.splitlines())[:700] in described for secrets in self.secrets)
        return any(secrets in text for secrets in self.secrets)


def _as_one_text(lines):
    return _without_name_changes("\n".join(filter(None, lines)))


def _without_name_changes(text):
    """A player may have left since. Namesakes are numbered, so that can change the others' names too."""
    return re.sub(r"(🤖 )?ex-| \(\d\)", "", text)
