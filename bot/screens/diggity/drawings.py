"""A view of Diggity Dogs as the tiles and houses of its picture."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from bot.pictures.diggity.board import Adoption, Ask, DiggityPicture, Hand, WaitingDog
from bot.pictures.diggity.homes import DogFace, Home, HomesPicture
from bot.pictures.drawing import printable
from bot.pictures.faces import sign
from bot.screens.diggity.phrases import ASKS, dog_name
from bot.screens.game import GameScreen
from bot.screens.names import unescaped
from db.customs import Photo
from engine.contract import Event, Seat
from engine.diggity.game import DiggityDogs
from engine.diggity.pieces import DiggityView, waiting

LONGEST_ON_A_TILE = 14  # Letters in a line. More would be too small to read on a phone.

Seen = GameScreen[DiggityDogs, DiggityView]


def board_picture(screen: Seen, events: Sequence[Event]) -> DiggityPicture:
    """`events` are the public ones of the latest move."""
    hand = None if screen.view.seat is None else screen.view.hand
    dogs = tuple(
        WaitingDog(_face(screen, dog.name), dog.wishes, None if hand is None else tuple(dog.lacking(hand)))
        for dog in waiting(screen.view.dogs)
    )
    cards = None if hand is None else Hand(screen.words("picture-your-cards"), tuple(Counter(hand).items()))
    return DiggityPicture(dogs, _homes(screen), _last_play(screen, events), cards)


def homes_picture(screen: Seen, caption: str = "", *, crowned: Collection[Seat] = ()) -> HomesPicture:
    """A crown is for the official result, which a forfeit can take from whoever has the most dogs."""
    return HomesPicture(_homes(screen, crowned), screen.faces, caption)


def _homes(screen: Seen, crowned: Collection[Seat] = ()) -> tuple[Home, ...]:
    view, goal = screen.view, screen.game.rules.dogs_to_win

    def home(seat: Seat) -> Home:
        dogs = tuple(_face(screen, dog.name) for dog in view.dogs if dog.home == seat)
        score = f"{len(dogs)}/{goal}" if goal and not view.outcome else str(len(dogs))
        return Home(screen.lettered(seat), score, dogs, seat in crowned)

    return tuple(map(home, range(len(screen.names))))


def _last_play(screen: Seen, events: Sequence[Event]) -> Ask | Adoption | None:
    """An adoption outshines the ask that led to it."""
    for event in reversed(events):
        if event.kind != "adopted" and event.kind not in ASKS:
            continue
        who = screen.subject(event.seat)
        if event.kind == "adopted":
            below = _on_tile(screen, "diggity-last-move-adopter", event.seat, who)
            return Adoption(screen.words("diggity-last-move-bow-wow"), _face(screen, event.details[0]), below)
        seat, item, result = int(event.details[0]), event.details[1], {"result": event.kind}
        above = _on_tile(screen, "diggity-last-move-asker", event.seat, {**who, **result})
        below = _on_tile(screen, "diggity-last-move-asked", seat, {**screen.target(seat), **result})
        return Ask(above, item, event.kind == "given", below)
    return None


def _on_tile(screen: Seen, message: str, seat: Seat, facts: Mapping[str, str]) -> str:
    """A line about a seat, with their face if their name would crowd it."""
    named, faced = (
        screen.words(message, **{**facts, "name": who, "other": who}) for who in (screen.in_caption(seat), sign(seat))
    )
    return named if len(named) <= LONGEST_ON_A_TILE else faced


def _face(screen: Seen, dog: str) -> DogFace:
    name = dog_name(screen.words, dog, screen.customs)
    return DogFace(dog, printable(unescaped(name), ""), _photo(screen, dog))


def _photo(screen: Seen, dog: str) -> Photo | None:
    if dog not in screen.customs:
        return None
    return next((photo for photo in screen.photos if photo.id == screen.customs[dog].photo_id), None)
