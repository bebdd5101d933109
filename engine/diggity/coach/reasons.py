"""What speaks for and against a move, as far as its seat can tell.

In a fact about an ask, `cards` begin with the item, and `seat` is who is asked. `about` is the nearest dog that
wants it, and `number` is how many of that seat's cards could be one.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from engine.chance import dice
from engine.coach import Fact
from engine.contract import Card, Event, Move, Seat
from engine.diggity.hard.encoding import ONE, count
from engine.diggity.hard.sampling import Sampler
from engine.diggity.pieces import DiggityView, Dog, Rules, waiting

LIKELY, UNLIKELY, DEALS = 0.6, 0.2, 200


def merits(rules: Rules, view: DiggityView, history: Sequence[Event], move: Move) -> Iterator[Fact]:
    if move.what == "adopt":
        yield _after_adopting(view, move.choices[0])
        return
    seat, item = int(move.choices[0]), move.choices[1]
    clues, dog = view.clues[seat], _nearest(view.dogs, view.hand, item)
    rest = tuple(wish for wish in dog.lacking(view.hand) if wish != item) if dog else ()
    if item in clues.taken:
        if dog and not rest:
            yield Fact("sure-adopts", dog.name, (item,), seat)
        for theirs in waiting(view.dogs):
            shown = [wish for wish in theirs.wishes if wish in clues.taken and wish != item]
            if item in theirs.wishes and shown and clues.taken.count(item) == 1:
                yield Fact("blocks", theirs.name, (item, *shown), seat)
        yield Fact("sure-helps", dog.name, (item,), seat) if dog else Fact("sure", cards=(item,), seat=seat)
    elif dog and (chances := _chances(view, seat, item)):
        if _chance_of_holding(rules, view, history, seat, item) >= LIKELY:
            yield Fact("likely-helps" if rest else "likely-adopts", dog.name, (item,), seat)
        yield Fact("helps" if rest else "completes", dog.name, (item, *rest), seat, chances)
    elif not view.deck_size and not view.discards:
        yield Fact("risks-nothing", cards=(item,), seat=seat)
    else:
        kind = "takes-or-draws" if _chances(view, seat, item) else "draws"
        yield Fact(kind, cards=(item,), seat=seat, number=len(_completing(view)))


def flaws(rules: Rules, view: DiggityView, history: Sequence[Event], move: Move) -> Iterator[Fact]:
    if move.what == "adopt":
        return
    seat, item = int(move.choices[0]), move.choices[1]
    is_sure, chances = item in view.clues[seat].taken, _chances(view, seat, item)
    if not is_sure and not chances:
        yield Fact("cannot-have", cards=(item,), seat=seat)
    if item in view.hand:
        yield Fact("have-one", cards=(item,), seat=seat)
    elif not (dog := _nearest(view.dogs, view.hand, item)):
        yield Fact("unwanted", cards=(item,), seat=seat)
    elif len(lacking := dog.lacking(view.hand)) > 1 and _completing(view):
        yield Fact("not-enough", dog.name, (item, *(wish for wish in lacking if wish != item)), seat)
    if not is_sure and chances:
        if _chance_of_holding(rules, view, history, seat, item) <= UNLIKELY:
            yield Fact("unlikely", cards=(item,), seat=seat)
        yield Fact("guess", cards=(item,), seat=seat)


def _chance_of_holding(rules: Rules, view: DiggityView, history: Sequence[Event], seat: Seat, item: Card) -> float:
    """As `hard` reads the asks so far."""
    sampler = Sampler(rules, view, history, dice("reasons", item))
    return sum(count(sampler.deal().hands[seat], ONE[item]) > 0 for _ in range(DEALS)) / DEALS


def _nearest(dogs: Sequence[Dog], hand: Collection[Card], item: Card | None = None) -> Dog | None:
    """Of the waiting dogs, or of those that lack this item."""
    wanting = (dog for dog in waiting(dogs) if item is None or item in dog.lacking(hand))
    return min(wanting, key=lambda dog: len(dog.lacking(hand)), default=None)


def _chances(view: DiggityView, seat: Seat, item: Card) -> int:
    return sum(item not in ruled_out for ruled_out in view.clues[seat].unseen)


def _completing(view: DiggityView) -> set[Card]:
    """The items that would each bring a dog."""
    return {lacking[0] for dog in waiting(view.dogs) if len(lacking := dog.lacking(view.hand)) == 1}


def _after_adopting(view: DiggityView, name: str) -> Fact:
    adopted = next(dog for dog in view.dogs if dog.name == name)
    left = [*(Counter(view.hand) - Counter(adopted.wishes)).elements()]
    following = _nearest([dog for dog in view.dogs if dog is not adopted], left) or adopted
    return Fact("leaves-ready", following.name, tuple(following.lacking(left)))
