"""Diggity Dogs in words."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby

from bot.pictures.diggity.board import Adoption, Ask, DiggityPicture, Hand, WaitingDog
from bot.pictures.diggity.homes import DogFace, Home, HomesPicture
from bot.pictures.drawing import printable
from bot.pictures.faces import sign
from bot.screens.game import Customs, GameScreen, Offer
from bot.screens.names import escaped, told_apart, unescaped
from bot.screens.parts import Icon, Option
from bot.screens.words import Words
from db.customs import Custom, Photo
from engine.coach import Fact
from engine.contract import Card, Event, Move, Seat
from engine.diggity.game import DiggityDogs
from engine.diggity.pieces import DiggityView, scores, waiting

EMOJI = {"bed": "🛏️", "bone": "🦴", "ball": "🎾", "bowl": "🥣", "teddy": "🧸", "carrot": "🥕", "icecream": "🍦"}
ICONS = {
    **{item: Icon(f"items/{item}", emoji) for item, emoji in EMOJI.items()},
    **{dog: Icon(f"dogs/{dog}", "🏡") for dog in DiggityDogs.portrait_slots},
}
ASKS = ("given", "refused", "refused-no-draw")
LONGEST_ON_A_TILE = 14  # Letters in a line. More would be too small to read on a phone.


def dog_name(words: Words, dog: str, customs: Customs) -> str:
    if dog not in customs:
        return words(f"diggity-dog-{dog}")
    others = [words(f"diggity-dog-{other}") for other in DiggityDogs.portrait_slots if other != dog]
    return told_apart([*others, escaped(customs[dog].name)])[-1]


def _personality(words: Words, dog: str, customs: Customs) -> str:
    return words("diggity-about-own-dog" if dog in customs else f"diggity-about-{dog}")


def _items(words: Words, items: Iterable[Card], *, with_article: bool = False) -> str:
    def named(item: Card, copies: int) -> str:
        message = "diggity-an-item" if with_article and copies == 1 else "diggity-item"
        name = f"{EMOJI[item]} {words(message, item=item)}"
        return f"{name} ×{copies}" if copies > 1 else name

    return ", ".join(named(item, copies) for item, copies in Counter(items).items()) or words("list-empty")


class DiggityScreen(GameScreen[DiggityDogs, DiggityView]):
    emoji = Icon("dogs/junior", "🐕")
    icons = ICONS
    colour = 0x52B788
    slot_message = "diggity-dog-{}"

    @classmethod
    def cards(cls, words: Words, game: DiggityDogs, customs: Customs) -> dict[str, tuple[str, str]]:
        def about(dog: str, wishes: Iterable[Card]) -> str:
            return words("diggity-dog-card", about=_personality(words, dog, customs), wishes=_items(words, wishes))

        return {
            dog: (dog_name(words, dog, customs), about(dog, wishes)) for dog, wishes in game.rules.box.wishes.items()
        }

    @classmethod
    def glossary(cls, words: Words, game: DiggityDogs) -> dict[str, tuple[str, str]]:
        box = game.rules.box

        def about(item: Card) -> str:
            dogs = words.listing(dog_name(words, dog, {}) for dog, wishes in box.wishes.items() if item in wishes)
            return words("diggity-item-card", dogs=dogs, copies=box.copies_per_item)

        return {item: (_items(words, [item]), about(item)) for item in box.items}

    @classmethod
    def custom_line(cls, words: Words, custom: Custom) -> str:
        printed = dog_name(words, custom.slot, {})
        return words("custom-dog-line", name=escaped(custom.name), dog=printed, owner=f"<@{custom.owner_id}>")

    def board(self) -> list[str]:
        if self.view.outcome:  # `reveal` lists the homes, and a dog that still waits can no longer be adopted.
            return []
        words, hand = self.words, None if self.view.seat is None else self.view.hand
        lines = []
        for dog in waiting(self.view.dogs):
            if hand is None:
                wanted = words("diggity-wishes", wishes=_items(words, dog.wishes))
            else:
                lacking = dog.lacking(hand)
                held = _items(words, (item for item in dog.wishes if item in hand))
                wanted = words("diggity-lacks", count=len(lacking), lacking=_items(words, lacking), held=held)
            lines.append(f"🐶 **{self._dog(dog.name)}** · {wanted}")
        return [*lines, *(self._home(seat) for seat in range(len(self.names)) if self._adopted(seat))]

    def secrets(self) -> list[str]:
        cards = self.words("hand-cards", cards=_items(self.words, self.view.hand))
        return [*self.beyond_the_picture(), cards]

    def beyond_the_picture(self) -> list[str]:
        return [*map(self._clues, self.view.rivals)]

    def reveal(self) -> list[str]:
        seats = sorted(range(len(self.names)), key=lambda seat: -len(self._adopted(seat)))
        return [self._home(seat) for seat in seats]

    def how_won(self, seat: Seat, last_play: str) -> list[str]:
        return [self._home(seat)]

    def holding(self, seat: Seat) -> str:
        dogs = scores(self.view.dogs, len(self.names))[seat]
        cards = super().holding(seat)
        if goal := self.game.rules.dogs_to_win:  # With pictures on, nothing else in sight names the house rule.
            return self.words("diggity-holding-towards", dogs=dogs, goal=goal, cards=cards)
        return self.words("diggity-holding", dogs=dogs, cards=cards)

    def tell(self, event: Event, number: int) -> str:
        words, kind = self.words, event.kind
        if kind == "adopted":
            about = f"_{_personality(words, event.details[0], self.customs)}_"
            again = "" if self.view.outcome else words("diggity-another-turn")
            return " ".join(filter(None, [self.tell_briefly(event, number), about, again]))
        if kind in ASKS:
            return self._dialogue(event, number)
        return self.tell_briefly(event, number)

    def _dialogue(self, event: Event, number: int) -> str:
        words, asker, asked, item = self.words, event.seat, int(event.details[0]), event.details[1]
        asks, answers = self._spoken_before(number, asker, asked)
        who, to_you = self.subject(asker), self.target(asked)["to_you"]
        return words(
            "diggity-told-dialogue",
            name=who["name"],
            ask=self.speaker(asker).ask(words, asks, item),
            other=self.subject(asked)["name"],
            answer=self.speaker(asked).answer(words, answers, gives=event.kind == "given"),
            result=words("diggity-dialogue-result", result=event.kind, emoji=EMOJI[item], to_you=to_you, **who),
        )

    def _spoken_before(self, number: int, asker: Seat, asked: Seat) -> tuple[int, int]:
        """How often the one has asked, and the other answered. A tutorial has no history, so its moves are counted."""
        history = self.backdrop.history
        if not history:
            return number, number
        asks = [event for entry in history if entry.number < number for event in entry.events if event.kind in ASKS]
        return sum(ask.seat == asker for ask in asks), sum(int(ask.details[0]) == asked for ask in asks)

    def tell_briefly(self, event: Event, number: int) -> str:
        words, kind, who = self.words, event.kind, self.subject(event.seat)
        if kind == "gave":
            return ""
        if kind == "drew":
            return words("diggity-told-drew", item=event.details[0], emoji=EMOJI[event.details[0]])
        if kind == "adopted":
            return words("diggity-told-adopted", dog=self._dog(event.details[0]), **who)
        if kind in ASKS:
            other, item = self.target(int(event.details[0])), event.details[1]
            return words("diggity-told-asked", item=item, result=kind, **who, **other)
        return words(f"diggity-told-{kind}", **who)

    def offers(self, moves: Sequence[Move]) -> list[Offer]:
        if moves and moves[0].what == "adopt":
            return [Offer("adopt", self.words("diggity-pick-dog"), [self._adopt(move) for move in moves])]
        offers = []
        for seat, asks in groupby(moves, key=lambda move: move.choices[0]):
            prompt = self.words("diggity-pick", other=self.names[int(seat)])
            offers.append(Offer(seat, prompt, [self._ask(move) for move in asks], as_buttons=False))
        return offers

    def explain(self, fact: Fact) -> str:
        items = [self.words("diggity-an-item", item=item) for item in fact.cards]
        who = self.subject(self.view.me if fact.seat is None else fact.seat)
        return self.words(
            f"diggity-why-{fact.kind}",
            dog=self._dog(fact.about) if fact.about else "",
            item=next(iter(fact.cards), ""),
            cards=self.words.listing(items),
            rest=self.words.listing(items[1:]),
            count=len(items),
            rival=who["name"],
            number=fact.number,
            **who,
        )

    def holdings(self, seat: Seat) -> str:
        return f"{self.names[seat]} · {_items(self.words, self.view.hands[seat] or ())}"

    def drawing(self) -> DiggityPicture | HomesPicture:
        return self.drawing_after(())

    def drawing_after(self, events: Sequence[Event]) -> DiggityPicture | HomesPicture:
        if self.view.outcome:
            return HomesPicture(self._homes(), self.faces)
        hand = None if self.view.seat is None else self.view.hand
        dogs = tuple(
            WaitingDog(self._face(dog.name), dog.wishes, None if hand is None else tuple(dog.lacking(hand)))
            for dog in waiting(self.view.dogs)
        )
        cards = None if hand is None else Hand(self.words("picture-your-cards"), tuple(Counter(hand).items()))
        return DiggityPicture(dogs, self._homes(), self._last_play(events), cards)

    def reveal_drawing(self, caption: str) -> HomesPicture:
        return HomesPicture(
            self._homes(crowned=self.view.outcome.winners if self.view.outcome else ()), self.faces, caption
        )

    def _homes(self, crowned: Collection[Seat] = ()) -> tuple[Home, ...]:
        """A crown is for the official result, which a forfeit can take from whoever has the most dogs."""

        def home(seat: Seat) -> Home:
            dogs = tuple(self._face(dog.name) for dog in self.view.dogs if dog.home == seat)
            goal = self.game.rules.dogs_to_win
            score = f"{len(dogs)}/{goal}" if goal and not self.view.outcome else str(len(dogs))
            return Home(self.lettered(seat), score, dogs, seat in crowned)

        return tuple(map(home, range(len(self.names))))

    def _last_play(self, events: Sequence[Event]) -> Ask | Adoption | None:
        """An adoption outshines the ask that led to it."""
        for event in reversed(events):
            if event.kind != "adopted" and event.kind not in ASKS:
                continue
            who = self.subject(event.seat)
            if event.kind == "adopted":
                below = self._on_tile("diggity-last-move-adopter", event.seat, who)
                return Adoption(self.words("diggity-last-move-bow-wow"), self._face(event.details[0]), below)
            seat, item, result = int(event.details[0]), event.details[1], {"result": event.kind}
            above = self._on_tile("diggity-last-move-asker", event.seat, {**who, **result})
            below = self._on_tile("diggity-last-move-asked", seat, {**self.target(seat), **result})
            return Ask(above, item, event.kind == "given", below)
        return None

    def _on_tile(self, message: str, seat: Seat, facts: Mapping[str, str]) -> str:
        """A line about a seat, with their face if their name would crowd it."""
        named, faced = (
            self.words(message, **{**facts, "name": who, "other": who}) for who in (self.in_caption(seat), sign(seat))
        )
        return named if len(named) <= LONGEST_ON_A_TILE else faced

    def _face(self, dog: str) -> DogFace:
        return DogFace(dog, printable(unescaped(self._dog(dog)), ""), self._photo(dog))

    def _photo(self, dog: str) -> Photo | None:
        if dog not in self.customs:
            return None
        return next((photo for photo in self.photos if photo.id == self.customs[dog].photo_id), None)

    def _adopt(self, move: Move) -> Option:
        """Someone's own dog does not wear the face of the one that it replaces."""
        dog = move.choices[0]
        icon = str(ICONS[dog]) if dog in self.customs else ICONS[dog]
        return Option(self.words("diggity-adopt", dog=self._dog(dog)), str(move), icon)

    def _ask(self, move: Move) -> Option:
        seat, item = int(move.choices[0]), move.choices[1]
        hint = " · ".join(filter(None, [self._use_of(item), self._clue_about(seat, item)]))
        return Option(self.words("diggity-ask", other=self.names[seat], item=item), str(move), ICONS[item], hint)

    def _use_of(self, item: Card) -> str:
        hand = self.view.hand
        wanting = [dog for dog in waiting(self.view.dogs) if item in dog.lacking(hand)]
        completed = [dog for dog in wanting if len(dog.lacking(hand)) == 1]
        if completed:
            use = "completes"
        elif wanting:
            use = "helps"
        else:
            use = "none"
        names = self.words.listing(self._dog(dog.name) for dog in completed or wanting)
        return self.words("diggity-use", use=use, dogs=names)

    def _clue_about(self, seat: Seat, item: Card) -> str:
        clues = self.game.reminders(self.view, seat)
        if item in clues.taken:
            return self.words("diggity-clue", clue="has")
        return self.words("diggity-clue", clue="lacks") if clues.lacks(item) else ""

    def _clues(self, seat: Seat) -> str:
        words, clues = self.words, self.game.reminders(self.view, seat)
        lacks = [item for item in self.game.rules.box.items if clues.unseen and clues.lacks(item)]
        seen = []
        if clues.taken:
            seen.append(words("diggity-seen-has", items=_items(words, clues.taken, with_article=True)))
        if lacks:
            seen.append(words("diggity-seen-lacks", items=_items(words, lacks)))
        return f"👀 {self.names[seat]} {' · '.join(seen)}" if seen else ""

    def _adopted(self, seat: Seat) -> list[str]:
        return [self._dog(dog.name) for dog in self.view.dogs if dog.home == seat]

    def _home(self, seat: Seat) -> str:
        dogs = self._adopted(seat)
        return self.words("diggity-home", count=len(dogs), dogs=self.words.listing(dogs), **self.subject(seat))

    def _dog(self, dog: str) -> str:
        return dog_name(self.words, dog, self.customs)
