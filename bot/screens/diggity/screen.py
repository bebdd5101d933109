"""A view of Diggity Dogs in words."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.pictures.diggity.board import DiggityPicture
from bot.pictures.diggity.homes import HomesPicture
from bot.screens.diggity import drawings
from bot.screens.diggity.phrases import ASKS, EMOJI, ICONS, dog_name, listed, personality
from bot.screens.game import Customs, GameScreen, Offer
from bot.screens.names import escaped
from bot.screens.parts import Icon, Option
from bot.screens.words import Words
from db.customs import Custom
from engine.coach import Fact
from engine.contract import Card, Event, Move, Seat
from engine.diggity.game import DiggityDogs
from engine.diggity.pieces import DiggityView, scores, waiting


class DiggityScreen(GameScreen[DiggityDogs, DiggityView]):
    emoji = Icon("dogs/junior", "🐕")
    icons = ICONS
    colour = 0x52B788
    slot_message = "diggity-dog-{}"

    @classmethod
    def cards(cls, words: Words, game: DiggityDogs, customs: Customs) -> dict[str, tuple[str, str]]:
        def about(dog: str, wishes: Iterable[Card]) -> str:
            return words("diggity-dog-card", about=personality(words, dog, customs), wishes=listed(words, wishes))

        return {
            dog: (dog_name(words, dog, customs), about(dog, wishes)) for dog, wishes in game.rules.box.wishes.items()
        }

    @classmethod
    def glossary(cls, words: Words, game: DiggityDogs) -> dict[str, tuple[str, str]]:
        box = game.rules.box

        def about(item: Card) -> str:
            dogs = words.listing(dog_name(words, dog, {}) for dog, wishes in box.wishes.items() if item in wishes)
            return words("diggity-item-card", dogs=dogs, copies=box.copies_per_item)

        return {item: (listed(words, [item]), about(item)) for item in box.items}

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
                wanted = words("diggity-wishes", wishes=listed(words, dog.wishes))
            else:
                lacking = dog.lacking(hand)
                held = listed(words, (item for item in dog.wishes if item in hand))
                wanted = words("diggity-lacks", count=len(lacking), lacking=listed(words, lacking), held=held)
            lines.append(f"🐶 **{self._dog(dog.name)}** · {wanted}")
        return [*lines, *(self._home(seat) for seat in range(len(self.names)) if self._adopted(seat))]

    def secrets(self) -> list[str]:
        cards = self.words("hand-cards", cards=listed(self.words, self.view.hand))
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
            about = f"_{personality(words, event.details[0], self.customs)}_"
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
        return f"{self.names[seat]} · {listed(self.words, self.view.hands[seat] or ())}"

    def drawing(self) -> DiggityPicture | HomesPicture:
        return self.drawing_after(())

    def drawing_after(self, events: Sequence[Event]) -> DiggityPicture | HomesPicture:
        return drawings.homes_picture(self) if self.view.outcome else drawings.board_picture(self, events)

    def reveal_drawing(self, caption: str) -> HomesPicture:
        return drawings.homes_picture(self, caption, crowned=self.view.outcome.winners if self.view.outcome else ())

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
            seen.append(words("diggity-seen-has", items=listed(words, clues.taken, with_article=True)))
        if lacks:
            seen.append(words("diggity-seen-lacks", items=listed(words, lacks)))
        return f"👀 {self.names[seat]} {' · '.join(seen)}" if seen else ""

    def _adopted(self, seat: Seat) -> list[str]:
        return [self._dog(dog.name) for dog in self.view.dogs if dog.home == seat]

    def _home(self, seat: Seat) -> str:
        dogs = self._adopted(seat)
        return self.words("diggity-home", count=len(dogs), dogs=self.words.listing(dogs), **self.subject(seat))

    def _dog(self, dog: str) -> str:
        return dog_name(self.words, dog, self.customs)
