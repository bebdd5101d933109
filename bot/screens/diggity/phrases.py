"""What the dogs and their items are called."""

from collections import Counter
from collections.abc import Iterable

from bot.screens.game import Customs
from bot.screens.names import escaped, told_apart
from bot.screens.parts import Icon
from bot.screens.words import Words
from engine.contract import Card
from engine.diggity.game import DiggityDogs

EMOJI = {"bed": "🛏️", "bone": "🦴", "ball": "🎾", "bowl": "🥣", "teddy": "🧸", "carrot": "🥕", "icecream": "🍦"}
ICONS = {
    **{item: Icon(f"items/{item}", emoji) for item, emoji in EMOJI.items()},
    **{dog: Icon(f"dogs/{dog}", "🏡") for dog in DiggityDogs.portrait_slots},
}
ASKS = ("given", "refused", "refused-no-draw")  # The kinds of event that tell how an ask went.


def dog_name(words: Words, dog: str, customs: Customs) -> str:
    if dog not in customs:
        return words(f"diggity-dog-{dog}")
    others = [words(f"diggity-dog-{other}") for other in DiggityDogs.portrait_slots if other != dog]
    return told_apart([*others, escaped(customs[dog].name)])[-1]


def personality(words: Words, dog: str, customs: Customs) -> str:
    return words("diggity-about-own-dog" if dog in customs else f"diggity-about-{dog}")


def listed(words: Words, items: Iterable[Card], *, with_article: bool = False) -> str:
    def named(item: Card, copies: int) -> str:
        message = "diggity-an-item" if with_article and copies == 1 else "diggity-item"
        name = f"{EMOJI[item]} {words(message, item=item)}"
        return f"{name} ×{copies}" if copies > 1 else name

    return ", ".join(named(item, copies) for item, copies in Counter(items).items()) or words("list-empty")
