"""What a player says in their dog voice. Lines follow from public facts alone, so a redraw keeps them."""

from typing import NamedTuple

from bot.screens.words import Words
from db.voices import Voice

EMOJI = {Voice.PUPPY: "🐶", Voice.POODLE: "🐩", Voice.HOUND: "🦴", Voice.HOWLER: "🐺", Voice.SLEUTH: "🔍"}
# The sounds' count shares no factor with the others, so every pairing is used before one comes round again.
LINES = {"sound": 7, "ask": 10, "give": 6, "refuse": 6, "bark": 5}


class Speaker(NamedTuple):
    """Each method takes how many times they have spoken in that way at this table."""

    voice: Voice
    start: int = 0  # Where in its lines they begin, so that games and neighbours differ.

    def ask(self, words: Words, earlier: int, item: str) -> str:
        return f"{self._line(words, 'sound', earlier)} {self._line(words, 'ask', earlier, item=item)}"

    def answer(self, words: Words, earlier: int, *, gives: bool) -> str:
        sound = self._line(words, "sound", earlier + LINES["sound"] // 2)  # Not the one that they have just asked with.
        return f"{sound} {self._line(words, 'give' if gives else 'refuse', earlier)}"

    def bark(self, words: Words, earlier: int) -> str:
        return self._line(words, "bark", earlier)

    def _line(self, words: Words, part: str, earlier: int, **details: str) -> str:
        return words(f"voice-{self.voice}-{part}", line=(self.start + earlier) % LINES[part], **details)
