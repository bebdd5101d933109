"""Mascotas in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.pictures.brushes import printable
from bot.pictures.mascotas import HandCard, MascotasPicture, PetCard, StateCard
from bot.pictures.winner import Prize
from bot.screens.blanks import blank_rule, blank_title
from bot.screens.game import Customs, GameScreen, Offer
from bot.screens.names import escaped, unescaped
from bot.screens.parts import Option
from bot.screens.words import Words
from engine.contract import Card, Event, Move, Seat
from engine.mascotas.cards import care_of
from engine.mascotas.game import Mascotas
from engine.mascotas.pieces import OPPOSITE, TROUBLES, MascotasView, Pet, pet_named

EMOJI = {
    "hamster": "🐹",
    "dog": "🐶",
    "fish": "🐠",
    "turtle": "🐢",
    "food": "🥕",
    "home": "🏠",
    "play": "🎾",
    "grooming": "🧼",
    "flea": "🦟",
    "vet": "🩺",
    "cat": "😾",
    "cuddles": "💕",
    "kid": "🧒",
    "police": "👮",
    "shop": "🏪",
    "scientist": "🧪",
    "tornado": "🌪️",
}
UNTOLD = ("drew", "new-hand")  # The hand itself shows these.


class MascotasScreen(GameScreen[Mascotas, MascotasView]):
    emoji = "🐹"
    colour = 0xF4A261

    @classmethod
    def cards(cls, words: Words, game: Mascotas, customs: Customs) -> dict[str, tuple[str, str]]:
        rules = game.rules
        care_rule = words("mascotas-rule-care-quick" if "quick" in rules.switches else "mascotas-rule-care")
        others = [*rules.box.states, *(card for card in rules.box.actions if card in rules.switches)]
        texts = {"care": (f"{EMOJI['food']} {words('mascotas-care-cards')}", care_rule)}
        for card in others:
            texts[card] = (f"{EMOJI[card]} {words('mascotas-card', card=card)}", words(f"mascotas-rule-{card}"))
        return texts | {card: (blank_title(customs[card]), blank_rule(words, customs[card])) for card in rules.blanks}

    def board(self) -> list[str]:
        return [f"{EMOJI[pet.name]} **{self._pet(pet.name)}** · {self._condition(pet)}" for pet in self.view.pets]

    def secrets(self) -> list[str]:
        words, view = self.words, self.view
        mine = pet_named(view.pets, view.target)
        followed = [self._wants(seat, pet) for seat in view.rivals if (pet := view.targets[seat])]
        return [
            words("mascotas-your-pet", emoji=EMOJI[mine.name], pet=mine.name, condition=self._condition(mine)),
            words("hand-cards", cards=self._cards(view.hand)),
            *(
                f"{blank_title(card)}: {blank_rule(words, card)}"
                for card in self.customs.values()
                if card.slot in view.hand
            ),
            words("mascotas-you-know", facts=words.listing(followed)) if followed and not view.outcome else "",
            words("mascotas-spare-top", pet=top) if view.spare and (top := view.spare[0]) else "",
        ]

    def reveal(self) -> list[str]:
        return [f"{EMOJI[pet]} {self._wants(seat, pet)}" for seat, pet in enumerate(self.view.targets) if pet]

    def tell(self, event: Event, number: int) -> str:
        kind, name = event.kind, self.names[event.seat]
        if kind in UNTOLD:
            return ""
        if kind == "new-target":
            return self.words("mascotas-told-new-target", pet=event.details[0])
        if kind in ("saw-target", "saw-hand"):
            other, seen = self.names[int(event.details[0])], event.details[1:]
            what = self._cards(seen) if kind == "saw-hand" else self._pet(seen[0])
            return self.words(f"mascotas-told-{kind}", other=other, what=what)
        details = self._details(kind, Move(event.details[0], event.details[1:])) if event.details else {}
        return self.words(f"mascotas-told-{kind}", name=name, **details)

    def holdings(self, seat: Seat) -> str:
        pet = self.view.targets[seat] or ""
        return f"{EMOJI[pet]} {self._wants(seat, pet)} · {self._cards(self.view.hands[seat] or ())}"

    def drawing(self) -> MascotasPicture:
        hand = () if self.view.seat is None else self.view.hand
        return MascotasPicture(tuple(map(self._pet_card, self.view.pets)), tuple(map(self._hand_card, hand)))

    def prizes(self) -> tuple[Prize, ...]:
        winners = self.view.outcome.winners if self.view.outcome else ()
        return tuple(Prize(EMOJI[self.view.targets[seat] or ""]) for seat in winners)

    def _pet_card(self, pet: Pet) -> PetCard:
        words, mine = self.words, self.view.seat is not None and pet.name == self.view.target
        cares = tuple((EMOJI[care], care in pet.cares) for care in self.game.rules.box.cares)
        states = tuple(
            StateCard(EMOJI[card], words("mascotas-state", card=card, pet=pet.name), card in TROUBLES)
            for card in pet.states
        )
        return PetCard(EMOJI[pet.name], self._pet(pet.name), cares, states, pet.ready, words("mascotas-ribbon") * mine)

    def _hand_card(self, card: Card) -> HandCard:
        pet, _, kind = card.rpartition("-")
        return HandCard(self._emoji(card), printable(unescaped(self._title(kind)), ""), EMOJI.get(pet, ""))

    def order_of_play(self) -> str:
        return " → " if self.view.direction > 0 else " ← "

    def offers(self, moves: Sequence[Move]) -> list[Offer]:
        return [
            Offer(card, self._prompt(card), [self._option(move) for move in group])
            for card, group in groupby(moves, key=lambda move: move.what)
        ]

    def _prompt(self, card: Card) -> str:
        return f"{self._emoji(card)} {self.words('mascotas-pick', card=card, title=self._title(card))}"

    def _option(self, move: Move) -> Option:
        effect = self.game.effect(self.view, move)
        text = self.words(f"mascotas-move-{effect}", **self._details(effect, move))
        return Option(text, str(move), "🗑️" if effect in ("waste", "discard") else self._emoji(move.what))

    def _details(self, effect: str, move: Move) -> dict[str, str]:
        """What the messages about a move may mention."""
        card, choices = move
        details = {"card": card, "title": self._title(card)}
        if effect in ("care", "waste"):
            details["pet"], details["card"] = care_of(move)
        elif effect in ("kid", "kid-cancel"):
            details["card"], details["source"], details["pet"] = choices
        elif effect == "take-care":
            details["pet"], details["card"] = choices
        elif effect == "tornado":
            details["way"] = choices[0] if len(self.names) > 2 else "swap"
            if self.view.seat is not None:
                details["other"] = self.names[self.view.tornado_giver(choices[0])]
        elif choices and choices[0].isdigit():
            details["other"] = self.names[int(choices[0])]
        elif choices:
            details["pet"] = choices[0]
        if details["card"] in OPPOSITE:
            details["opposite"] = self._title(OPPOSITE[details["card"]])
        return details

    def _condition(self, pet: Pet) -> str:
        words = self.words
        missing = [self._title(care) for care in self.game.rules.box.cares if care not in pet.cares]
        if pet.ready:
            needs = words("mascotas-ready", pet=pet.name)
        else:
            needs = words("mascotas-needs", count=len(missing), cares=words.listing(missing))
        states = {card: words("mascotas-state", card=card, pet=pet.name) for card in pet.states}
        moods = [f"{EMOJI[card]} {f'**{word}**' if card in TROUBLES else word}" for card, word in states.items()]
        return " · ".join([needs, *moods])

    def _wants(self, seat: int, pet: str) -> str:
        return self.words("mascotas-wanted" if self.view.outcome else "mascotas-wants", name=self.names[seat], pet=pet)

    def _cards(self, cards: Sequence[Card]) -> str:
        return ", ".join(f"{self._emoji(card)} {self._title(card)}" for card in cards) or self.words("list-empty")

    def _pet(self, pet: str) -> str:
        return self.words("mascotas-pet", pet=pet)

    def _title(self, card: Card) -> str:
        if card in self.customs:
            return escaped(self.customs[card].name)
        pet, _, kind = card.rpartition("-")
        return self.words("mascotas-pet-card", pet=pet, card=kind) if pet else self.words("mascotas-card", card=kind)

    def _emoji(self, card: Card) -> str:
        return self.customs[card].emoji if card in self.customs else EMOJI[card.rpartition("-")[2]]
