"""What each game's screen offers to the shared lobby, table and hand screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, TypeVar

from bot.pictures.drawing import Drawing, printable
from bot.pictures.faces import Face, sign
from bot.pictures.winner import Prize
from bot.screens.faces import people_faces
from bot.screens.names import escaped, unescaped
from bot.screens.parts import Icon, Option
from bot.screens.voices import Speaker
from bot.screens.words import Words
from db.customs import Custom, Photo
from db.log import Entry
from db.voices import voice_of
from engine.coach import Fact
from engine.contract import AnyGame, Event, Move, Seat, View

G = TypeVar("G", bound=AnyGame)
V = TypeVar("V", bound=View)
Customs = Mapping[str, Custom]
LONGEST_IN_CAPTION = 10


def blank_title(card: Custom) -> str:
    return f"{card.emoji} {escaped(card.name)}"


class Offer(NamedTuple):
    """One row of moves: buttons if they are few and `as_buttons` allows, or else one pick. Values are moves."""

    key: str
    prompt: str
    options: Sequence[Option]
    as_buttons: bool = True


class Backdrop(NamedTuple):
    """What a story needs besides the view. Without it, each event is told by itself."""

    table_id: int = 0
    recent: Sequence[Entry] = ()
    history: Sequence[Entry] = ()
    voices: Sequence[str] = ()


NO_BACKDROP = Backdrop()


class GameScreen(ABC, Generic[G, V]):
    """Puts one view into words. `names` are the seats' names, already escaped."""

    emoji: ClassVar[Icon | str]
    icons: ClassVar[Mapping[str, Icon]] = {}  # By the ids of `cards` and `glossary`. Only these become emojis.
    colour: ClassVar[int]
    slot_message: ClassVar[str] = "custom-{}"  # Names each card that can be customised.
    upheavals: ClassVar[tuple[str, ...]] = ()  # Kinds of event that a seat must read of before it moves.

    def __init__(
        self,
        words: Words,
        game: G,
        view: V,
        names: Sequence[str],
        customs: Customs,
        photos: Sequence[Photo],
        backdrop: Backdrop = NO_BACKDROP,
        faces: Callable[[], tuple[Face, ...]] | None = None,
    ) -> None:
        self.words, self.game, self.view, self.names = words, game, view, names
        self.customs, self.photos, self.backdrop = customs, photos, backdrop
        self._faces = faces

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        """Only pictures need them."""
        return self._faces() if self._faces else people_faces(range(len(self.names)), {})

    @classmethod
    @abstractmethod
    def cards(cls, words: Words, game: G, customs: Customs) -> dict[str, tuple[str, str]]:
        """The name and rule of each card in play, by its id."""

    @classmethod
    def custom_line(cls, words: Words, custom: Custom) -> str:
        """One line about a blank card or a portrait, for `/custom`."""
        return f"**{blank_title(custom)}** ({words(cls.slot_message.format(custom.slot))})"

    @abstractmethod
    def board(self) -> list[str]:
        """What lies on the table."""

    @abstractmethod
    def secrets(self) -> list[str]:
        """What the seat knows that the table does not show."""

    @abstractmethod
    def reveal(self) -> list[str]:
        """What everyone learns at the end."""

    @abstractmethod
    def tell(self, event: Event, number: int) -> str:
        """One line about an event of move `number`, or nothing if it is not worth one."""

    @abstractmethod
    def offers(self, moves: Sequence[Move]) -> list[Offer]:
        """At most four rows that hold every one of these moves."""

    @abstractmethod
    def holdings(self, seat: Seat) -> str:
        """Everything that a seat holds, for a replay."""

    @abstractmethod
    def drawing(self) -> Drawing:
        """The board, with the seat's own cards if the view has a seat."""

    def how_won(self, seat: Seat, last_play: str) -> list[str]:
        """For the podium of a final that this seat has won. `last_play` is the last move, in words."""
        return [self.words("won-with-play", play=last_play)] if last_play else []

    def explain(self, fact: Fact) -> str:
        """A sentence for a fact from the game's coach, if it has one."""
        return ""

    def prizes(self) -> tuple[Prize, ...]:
        """What the winners won. With nothing to show, the picture has their faces."""
        return ()

    @classmethod
    def glossary(cls, words: Words, game: G) -> dict[str, tuple[str, str]]:
        """Like `cards`, for the other names that a hand shows."""
        return {}

    def drawing_after(self, events: Sequence[Event]) -> Drawing:
        """Like `drawing`, with a mark on whatever the latest move changed. These are its public events."""
        return self.drawing()

    def stickers(self, events: Sequence[Event]) -> Mapping[Seat, str]:
        """If the latest move was played on people, the art of its card for each of their seats."""
        return {}

    def reveal_drawing(self, caption: str) -> Drawing | None:
        """For a game won on the cards, a picture of `reveal` and `board`, to show in place of the `prizes`."""
        return None

    def tell_briefly(self, event: Event, number: int) -> str:
        """The same with less colour, for a line that shares a phone's screen with a picture."""
        return self.tell(event, number)

    def beyond_the_picture(self) -> list[str]:
        """Those of `secrets` that `drawing` does not show."""
        return self.secrets()

    def at_a_glance(self) -> list[str]:
        """The same in fewer words, for when a phone has no room."""
        return self.beyond_the_picture()

    def subject(self, seat: Seat) -> dict[str, str]:
        """`name` and `you`, for a message about what a seat did."""
        is_you = seat == self.view.seat
        return {"name": self.words("you") if is_you else self.names[seat], "you": "yes" if is_you else "no"}

    def target(self, seat: Seat) -> dict[str, str]:
        """`other` and `to_you`, for a message about what was done to a seat."""
        is_you = seat == self.view.seat
        return {"other": self.words("to-you") if is_you else self.names[seat], "to_you": "yes" if is_you else "no"}

    def speaker(self, seat: Seat) -> Speaker:
        table_id, voices = self.backdrop.table_id, self.backdrop.voices
        return Speaker(voice_of(voices[seat] if voices else "", table_id, seat), start=table_id + 3 * seat)

    def option_for(self, move: Move) -> Option:
        return self.offers([move])[0].options[0]

    def option_as_planned(self, move: Move, effect: str) -> Option:
        """As it read when it had that effect. A game whose wording follows the effect must say so here."""
        return self.option_for(move)

    def lettered(self, seat: Seat) -> str:
        """A seat's name beside its face in a picture, or nothing if we cannot letter it."""
        return printable(unescaped(self.subject(seat)["name"]), "")

    def in_caption(self, seat: Seat) -> str:
        """A seat in a picture's sentence: its name, or its face if we cannot letter that or it would crowd the rest."""
        name = self.lettered(seat)
        return name if 0 < len(name) <= LONGEST_IN_CAPTION else sign(seat)

    def order_of_play(self) -> str:
        return " → "

    def holding(self, seat: Seat) -> str:
        return self.words("seat-cards", count=self.view.hand_sizes[seat])
