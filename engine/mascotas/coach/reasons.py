"""What speaks for and against a move, as far as its seat can tell.

In a fact about a pet, `cards` are what it needs. `seat` is the rival who seems to want it, and `number` how often
they have cared for it: 0 if their target card has been seen.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.coach import Fact
from engine.contract import Event, Move, Seat
from engine.mascotas import foresight
from engine.mascotas.cards import care_of, result_of
from engine.mascotas.coach.needs import NEAR, cards_for, needs
from engine.mascotas.pieces import PET_SWAPS, TROUBLES, MascotasView, Pet, Rules, pet_named

WEAPONS = ("scientist", *TROUBLES)


def cares_given(history: Sequence[Event], seats: int) -> list[Counter[str]]:
    """For each seat, how often it has cared for each pet since its target card last changed."""
    given: list[Counter[str]] = [Counter() for _ in range(seats)]
    for kind, seat, details, _ in history:
        if kind == "care":
            given[seat][care_of(Move(details[0], details[1:]))[0]] += 1
        elif kind in PET_SWAPS:
            swapped = range(seats) if kind == "tornado" else (seat, int(details[1]) if kind == "shop" else seat)
            for one in swapped:
                given[one].clear()
    return given


class Reasons:
    def __init__(self, rules: Rules, view: MascotasView, history: Sequence[Event], move: Move) -> None:
        self.rules, self.view, self.move = rules, view, move
        self.given = cares_given(history, len(view.hands))
        self.effect, after, _ = result_of(rules, view.pets, move)
        self.mine, self.mine_after = pet_named(view.pets, view.target), pet_named(after, view.target)
        self.others = [(was, now) for was, now in zip(view.pets, after, strict=True) if was is not self.mine]
        self.rest = list(view.hand)
        self.rest.remove(move.what)
        self.kept = foresight.imagine(rules, view, move).hand

    def merits(self) -> Iterator[Fact]:
        mine, mine_after = self.mine, self.mine_after
        if foresight.wins(self.rules, self.view, self.move):
            yield Fact("wins-by-swap" if self.effect in PET_SWAPS else "wins", mine.name)
        elif self.effect in PET_SWAPS:
            yield from self._swap_merits()
        for was, now in self.others:
            if now.cards_needed > was.cards_needed and self._may_be_wanted(was):
                yield self._suspected("stops", was)
            elif set(was.shields) - set(now.shields) and self._may_be_wanted(was):
                yield self._suspected("unguards", was)
        if mine_after.ready and not mine.ready:
            yield Fact("readies", mine.name)
        elif mine_after.cards_needed < mine.cards_needed:
            can_finish = set(cards_for(self.rules, mine_after)) <= set(self.kept)
            yield Fact("finishes" if can_finish else "advances", mine.name, needs(self.rules, mine_after))
        for shield in set(mine_after.shields) - set(mine.shields):
            yield Fact("guards", mine.name, (shield,))
        if self.effect == "police":
            yield from self._police_merits(int(self.move.choices[0]))
        wanted = cards_for(self.rules, mine)
        kind = "waits" if wanted and not set(wanted) & set(self.view.hand) else "keeps"
        worth_keeping = (*WEAPONS, *PET_SWAPS, *cards_for(self.rules, mine_after))
        yield from (Fact(kind, card, (card,)) for card in worth_keeping if card in self.kept)
        yield self._last_resort()

    def flaws(self) -> Iterator[Fact]:
        mine, card = self.mine, self.move.what
        for was, now in self.others:
            fed = self._suspected("feeds", now)
            is_a_danger = now.cards_needed <= NEAR or fed.seat is not None
            if now.cards_needed < was.cards_needed and self._may_be_wanted(was) and is_a_danger:
                yield fed
        shared = self._suspected("shares", self.mine_after)
        is_brought_near = self.mine_after.cards_needed < min(mine.cards_needed, NEAR + 1)
        if is_brought_near and shared.seat is not None and not foresight.wins(self.rules, self.view, self.move):
            yield shared
        if self.mine_after.cards_needed > mine.cards_needed:
            yield Fact("hurts", mine.name, needs(self.rules, self.mine_after))
        if self.effect in PET_SWAPS and self._brought()[1] != mine.name:
            if mine.cards_needed <= min(was.cards_needed for was, _ in self.others):
                yield Fact("gives-away-pet", mine.name, needs(self.rules, mine))
            elif mine.cards_needed <= NEAR:
                yield Fact("gives-away-near-pet", mine.name, needs(self.rules, mine))
        if self.effect == "police" and (useful := self._useful_cards()):
            yield Fact("gives-away-cards", mine.name, useful, int(self.move.choices[0]))
        if card in WEAPONS and self.effect != "discard":
            hit = pet_named(self.view.pets, self.move.choices[0])
            if hit is not mine and hit.cards_needed > NEAR:
                yield Fact("spends", hit.name, (card,), number=hit.cards_needed)
        if self.effect not in PET_SWAPS:
            yield from self._threat_left()

    def _threat_left(self) -> Iterator[Fact]:
        """Of two pets as near as each other, the one that a rival seems to want."""
        wanted = (now for _, now in self.others if self._may_be_wanted(now))
        pet = min(wanted, key=lambda pet: (pet.cards_needed, self._suspect(pet.name)[0] is None), default=None)
        if pet and pet in self.view.pets and pet.cards_needed <= 1:
            left = self._suspected("leaves", pet)
            may_disarm = self.effect == "police" and not pet.ready and left.seat in (None, int(self.move.choices[0]))
            if not may_disarm:
                yield left

    def _last_resort(self) -> Fact:
        """The little that can be said for a move with no other merit."""
        mine = self.mine.name
        if not any(self._is_helped(was, now) for was, now in self.others):
            return Fact("no-harm", mine)
        if self.move.what in cards_for(self.rules, self.mine):
            return Fact("new-card", mine)
        nearest = min(now.cards_needed for _, now in self.others)
        return Fact("least-harm", mine, number=nearest if nearest >= NEAR else 0)

    def _is_helped(self, was: Pet, now: Pet) -> bool:
        return now.cards_needed < was.cards_needed or bool(set(now.shields) - set(was.shields))

    def _brought(self) -> tuple[Seat | None, str | None]:
        return self.view.brought_by(self.effect, self.move.choices[0])

    def _swap_merits(self) -> Iterator[Fact]:
        """Of the pet that it seems to bring, or else of whichever is nearest."""
        giver, seen = self._brought()
        worth_having = [pet for pet in self._nearest_others() if pet.cards_needed < max(self.mine.cards_needed, NEAR)]
        if giver is not None:
            yield from self._seemingly_theirs("takes", worth_having, giver)
        if hoped_for := next((pet for pet in worth_having if self._could_be(seen, pet.name)), None):
            if seen is None:
                yield Fact("may-take", hoped_for.name, needs(self.rules, hoped_for))
            elif giver is None:
                yield Fact("takes-spare", hoped_for.name, needs(self.rules, hoped_for))
        if self.mine.cards_needed > NEAR and seen != self.mine.name:
            yield Fact("leaves-far-pet", self.mine.name, needs(self.rules, self.mine))

    def _police_merits(self, rival: Seat) -> Iterator[Fact]:
        if not self.view.hand_sizes[rival]:
            return
        near = [pet for pet in sorted(self.view.pets, key=lambda pet: pet.cards_needed) if 0 < pet.cards_needed <= NEAR]
        yield from self._seemingly_theirs("disarms", near, rival)
        has_a_cure = "kid" in self.rest and bool(self.mine.troubles)
        if not (self.mine.ready or has_a_cure or self._useful_cards()):
            yield Fact("new-cards", self.mine.name, seat=rival)
        yield Fact("leaves-short", self.mine.name, seat=rival)

    def _seemingly_theirs(self, kind: str, pets: Sequence[Pet], rival: Seat) -> Iterator[Fact]:
        seen = self.view.targets[rival]
        for pet in pets:
            cares = 0 if seen else self.given[rival][pet.name]
            if (cares or seen) and self._could_be(seen, pet.name):
                yield Fact(kind, pet.name, needs(self.rules, pet), rival, cares)

    def _nearest_others(self) -> list[Pet]:
        return sorted((was for was, _ in self.others), key=lambda pet: pet.cards_needed)

    def _useful_cards(self) -> tuple[str, ...]:
        return tuple(card for card in cards_for(self.rules, self.mine) if card in self.rest)

    def _may_be_wanted(self, pet: Pet) -> bool:
        return any(self._could_be(self.view.targets[seat], pet.name) for seat in self.view.rivals)

    def _could_be(self, target: str | None, pet: str) -> bool:
        """An unseen target is not a pet whose every card has been seen elsewhere."""
        seen = (*self.view.targets, *self.view.spare).count(pet)
        return target == pet if target else seen < self.rules.box.targets_per_pet

    def _suspected(self, kind: str, pet: Pet) -> Fact:
        return Fact(kind, pet.name, needs(self.rules, pet), *self._suspect(pet.name))

    def _suspect(self, pet: str) -> tuple[Seat | None, int]:
        rivals, targets = self.view.rivals, self.view.targets
        if (known := next((seat for seat in rivals if targets[seat] == pet), None)) is not None:
            return known, 0
        carers = [(seat, self.given[seat][pet]) for seat in rivals if self._could_be(targets[seat], pet)]
        return max((carer for carer in carers if carer[1]), key=lambda carer: carer[1], default=(None, 0))
