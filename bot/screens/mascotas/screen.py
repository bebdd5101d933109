"""A view of Mascotas in words."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from bot.pictures.mascotas import HandCard, MascotasPicture
from bot.pictures.reveal import RevealPicture, Wish
from bot.screens.game import Customs, GameScreen, Offer, blank_title
from bot.screens.mascotas import drawings, moments, phrases
from bot.screens.mascotas.blanks import blank_rule
from bot.screens.mascotas.phrases import EMOJI, ICONS
from bot.screens.names import escaped, told_apart, unescaped
from bot.screens.parts import Icon, Option
from bot.screens.words import Words
from db.customs import Custom
from engine.coach import Fact
from engine.contract import Card, Event, Move, Seat
from engine.mascotas.cards import care_of
from engine.mascotas.game import Mascotas
from engine.mascotas.pieces import OPPOSITE, MascotasView, Pet, pet_named

UNTOLD = ("drew", "new-hand")  # The hand itself shows these.


class MascotasScreen(GameScreen[Mascotas, MascotasView]):
    emoji = ICONS["hamster"]
    icons = ICONS | {"care": ICONS["food"]}
    colour = 0xF4A261
    upheavals = ("new-target",)

    @classmethod
    def cards(cls, words: Words, game: Mascotas, customs: Customs) -> dict[str, tuple[str, str]]:
        rules = game.rules
        care_rule = words("mascotas-rule-care-quick" if "quick" in rules.switches else "mascotas-rule-care")
        others = [*rules.box.states, *(card for card in rules.box.actions if card in rules.switches)]
        texts = {"care": (f"{EMOJI['food']} {words('mascotas-care-cards')}", care_rule)}
        for card in others:
            texts[card] = (f"{EMOJI[card]} {words('mascotas-card', card=card)}", words(f"mascotas-rule-{card}"))
        return texts | {card: (blank_title(customs[card]), blank_rule(words, customs[card])) for card in rules.blanks}

    @classmethod
    def glossary(cls, words: Words, game: Mascotas) -> dict[str, tuple[str, str]]:
        box = game.rules.box
        _, care_rule = cls.cards(words, game, {})["care"]
        cares = [*box.cares, *(f"{pet}-{care}" for pet in box.pets for care in box.cares)]
        about_care = f"{words('mascotas-about-care')} {care_rule}"
        texts: dict[str, tuple[str, str]] = {}
        for pet in box.pets:
            texts[pet] = (f"{EMOJI[pet]} {words('mascotas-pet', pet=pet)}", words("mascotas-about-pet"))
        for card in cares:
            texts[card] = (f"{phrases.emoji_of(card)} {phrases.title(words, card)}", about_care)
        return texts

    @classmethod
    def custom_line(cls, words: Words, custom: Custom) -> str:
        return f"{super().custom_line(words, custom)}: {blank_rule(words, custom)}"

    def board(self) -> list[str]:
        return [f"{EMOJI[pet.name]} **{self._pet(pet.name)}** · {self._condition(pet)}" for pet in self.view.pets]

    def secrets(self) -> list[str]:
        words, mine = self.words, pet_named(self.view.pets, self.view.target)
        return [
            words("mascotas-your-pet", emoji=EMOJI[mine.name], pet=mine.name, condition=self._condition(mine)),
            words("hand-cards", cards=self._cards(self.view.hand)),
            *self.beyond_the_picture(),
        ]

    def beyond_the_picture(self) -> list[str]:
        followed = (self._wants(seat, pet) for seat, pet in self._followed())
        return self._known(self.words("mascotas-you-know", facts=self.words.listing(followed)))

    def at_a_glance(self) -> list[str]:
        followed = [f"{self.names[seat]} {EMOJI[pet]}" for seat, pet in self._followed()]
        return self._known(self.words("mascotas-their-pets", count=len(followed), pets=", ".join(followed)))

    def _followed(self) -> list[tuple[Seat, str]]:
        return [(seat, pet) for seat in self.view.rivals if (pet := self.view.targets[seat])]

    def _known(self, rivals_pets: str) -> list[str]:
        words, view = self.words, self.view
        blanks = [card for card in self.customs.values() if card.slot in view.hand]
        return [
            *(f"{card.emoji} {self._title(card.slot)}: {blank_rule(words, card)}" for card in blanks),
            rivals_pets if self._followed() and not view.outcome else "",
            words("mascotas-spare-top", pet=top) if view.spare and (top := view.spare[0]) else "",
        ]

    def reveal(self) -> list[str]:
        return [f"{EMOJI[pet]} {self._wants(seat, pet)}" for seat, pet in enumerate(self.view.targets) if pet]

    def how_won(self, seat: int, last_play: str) -> list[str]:
        pet = self.view.targets[seat] or ""
        return [f"{EMOJI[pet]} {self._wants(seat, pet)}", *super().how_won(seat, last_play)]

    def tell(self, event: Event, number: int) -> str:
        return self._tell(event, number, briefly=False)

    def tell_briefly(self, event: Event, number: int) -> str:
        return self._tell(event, number, briefly=True)

    def _tell(self, event: Event, number: int, *, briefly: bool) -> str:
        """A new pet is told with its cause, so that no screen can show the one without the other."""
        swap = moments.swap_of_pets(self.backdrop.recent, number)
        if swap and event.kind == "new-target":
            played = self.words("mascotas-moment-swap", card=swap.details[0], **self.subject(swap.seat))
            return f"🔀 {played if briefly else self._plainly(swap)} {self._plainly(event)}"
        if event.kind in moments.SWAPS:
            return "" if swap else f"🔀 {self._plainly(event)}"
        return " ".join(filter(None, [self._plainly(event), self._how_near(event, number)]))

    def _how_near(self, event: Event, number: int) -> str:
        name = moments.pet_helped(event)
        if name is None or self.view.outcome or moments.last_helped(self.backdrop.recent, name) != number:
            return ""
        pet = pet_named(self.view.pets, name)
        mine = "yes" if self.view.seat is not None and self.view.target == name else "no"
        if moments.is_nearly_ready(pet):
            (missing,) = (care for care in self.game.rules.box.cares if care not in pet.cares)
            return self.words("mascotas-moment-nearly", pet=name, card=missing, mine=mine)
        return self.words("mascotas-moment-ready", pet=name, mine=mine) if pet.ready else ""

    def _plainly(self, event: Event) -> str:
        kind = event.kind
        if kind in UNTOLD:
            return ""
        if kind == "new-target":
            return self.words("mascotas-told-new-target", pet=event.details[0])
        if kind in ("saw-target", "saw-hand"):
            other, seen = self.names[int(event.details[0])], event.details[1:]
            what = self._cards(seen) if kind == "saw-hand" else self._pet(seen[0])
            return self.words(f"mascotas-told-{kind}", other=other, what=what)
        if event.details:
            return self._phrase(f"mascotas-told-{kind}", kind, Move(event.details[0], event.details[1:]), event.seat)
        return self.words(f"mascotas-told-{kind}", **self.subject(event.seat))

    def explain(self, fact: Fact) -> str:
        clue = "cared" if fact.number else "known"
        return self.words(
            f"mascotas-why-{fact.kind}",
            pet=fact.about,
            cards=self.words.listing(map(self._title, fact.cards)),
            count=len(fact.cards),
            opposite=self.words.listing(self._title(OPPOSITE[card]) for card in fact.cards if card in OPPOSITE),
            rival="" if fact.seat is None else self.names[fact.seat],
            clue="none" if fact.seat is None else clue,
            number=fact.number,
        )

    def holdings(self, seat: Seat) -> str:
        pet = self.view.targets[seat] or ""
        return f"{EMOJI[pet]} {self._wants(seat, pet)} · {self._cards(self.view.hands[seat] or ())}"

    def drawing(self) -> MascotasPicture:
        return self.drawing_after(())

    def drawing_after(self, events: Sequence[Event]) -> MascotasPicture:
        view, marks = self.view, drawings.marks_of(events)
        hand, mine = ((), None) if view.seat is None else (view.hand, view.target)
        pets = (
            drawings.pet_card(self.words, self.game.rules, pet, marks, is_mine=pet.name == mine) for pet in view.pets
        )
        return MascotasPicture(tuple(pets), tuple(map(self._hand_card, hand)))

    def stickers(self, events: Sequence[Event]) -> dict[Seat, str]:
        return drawings.stickers_of(events, len(self.names))

    def reveal_drawing(self, caption: str) -> RevealPicture:
        words, view = self.words, self.view
        (winner,) = view.outcome.winners if view.outcome else ()
        pets = [pet_named(view.pets, target or "") for target in view.targets]

        def wanted(seat: Seat) -> str:
            return words(
                "mascotas-wanted", pet=pets[seat].name, **{**self.subject(seat), "name": self.in_caption(seat)}
            )

        others = (
            Wish(seat, self.lettered(seat), wanted(seat), drawings.face_of(pet), drawings.shortfall(words, pet))
            for seat, pet in enumerate(pets)
            if seat != winner
        )
        reasons = (wanted(winner), *words("mascotas-picture-why", pet=pets[winner].name).splitlines())
        return RevealPicture(
            caption, drawings.pet_card(words, self.game.rules, pets[winner]), reasons, tuple(others), self.faces
        )

    def _hand_card(self, card: Card) -> HandCard:
        if card in self.customs:
            return drawings.blank_card(self.words, self.customs[card], unescaped(self._title(card)))
        return drawings.printed_card(self.words, self.game.rules, card)

    def order_of_play(self) -> str:
        return " → " if self.view.direction > 0 else " ← "

    def offers(self, moves: Sequence[Move]) -> list[Offer]:
        return [
            Offer(card, self._prompt(card), [self._option(move) for move in group])
            for card, group in groupby(moves, key=lambda move: move.what)
        ]

    def _prompt(self, card: Card) -> str:
        """With no emoji, since a closed menu cannot show our drawings."""
        return self.words("mascotas-pick", card=card, title=self._title(card))

    def _option(self, move: Move) -> Option:
        return self.option_as_planned(move, self.game.effect(self.view, move))

    def option_as_planned(self, move: Move, effect: str) -> Option:
        return Option(self._phrase(f"mascotas-move-{effect}", effect, move), str(move), self._icon(move, effect))

    def _icon(self, move: Move, effect: str) -> Icon | str:
        if effect in ("waste", "discard"):
            return "🗑️"
        if move.what in self.customs:
            return self.customs[move.what].emoji
        return ICONS["-".join(care_of(move)) if effect == "care" else move.what]

    def _phrase(self, key: str, effect: str, move: Move, seat: Seat | None = None) -> str:
        choice = move.choices[0] if move.choices else ""
        people = {} if seat is None else self.subject(seat)
        if effect == "tornado":
            if self.view.seat is not None:
                people |= self.target(self.view.tornado_giver(choice))
            if len(self.names) == 2:  # Left and right are the same.
                move = Move(move.what, ("swap",))
        elif choice.isdigit():
            people |= self.target(int(choice))
        return phrases.about_move(self.words, key, effect, move, self._title(move.what), tuple(people.items()))

    def _condition(self, pet: Pet) -> str:
        return phrases.condition(self.words, self.game.rules.box.cares, pet)

    def _wants(self, seat: int, pet: str) -> str:
        return self.words("mascotas-wanted" if self.view.outcome else "mascotas-wants", pet=pet, **self.subject(seat))

    def _cards(self, cards: Sequence[Card]) -> str:
        return ", ".join(f"{self._emoji(card)} {self._title(card)}" for card in cards) or self.words("list-empty")

    def _pet(self, pet: str) -> str:
        return self.words("mascotas-pet", pet=pet)

    def _title(self, card: Card) -> str:
        return self._blank_titles[card] if card in self.customs else phrases.title(self.words, card)

    @cached_property
    def _blank_titles(self) -> dict[str, str]:
        box = self.game.rules.box
        printed = [phrases.title(self.words, card) for card in (*box.cares, *box.states, *box.actions)]
        titles = told_apart([*printed, *(escaped(card.name) for card in self.customs.values())])
        return dict(zip(self.customs, titles[len(printed) :], strict=True))

    def _emoji(self, card: Card) -> str:
        return self.customs[card].emoji if card in self.customs else phrases.emoji_of(card)
