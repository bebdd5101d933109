"""What only shows with every card face up."""

from collections.abc import Iterator, Sequence

from engine.coach import Fact, Fluke, Step
from engine.diggity.hard import evaluation
from engine.diggity.hard.encoding import packed
from engine.diggity.pieces import DiggityState, Rules, matches, scores, waiting


def prospects(rules: Rules, state: DiggityState) -> list[float]:
    """`hard`'s evaluation of each seat in turn. It flatters them all alike."""
    seats = len(state.hands)
    wishes, adopted = tuple(packed(dog.wishes) for dog in waiting(state.dogs)), scores(state.dogs, seats)
    hands, shown = [*map(packed, state.hands)], [packed(clues.taken) for clues in state.clues]
    found = []
    for seat in range(seats):
        share = evaluation.settled_share(seat, wishes, adopted)
        if share is None:
            position = evaluation.features(seat, wishes, adopted, hands, shown, rules.box.tug_of_war - state.tugs)
            share = evaluation.expected_share(evaluation.WEIGHTS.for_table(seats), position)
        found.append(share)
    return found


def flukes(steps: Sequence[Step[DiggityState]]) -> Iterator[Fluke]:
    me = steps[0].before.turn
    for step in reversed(steps):  # Of two, the later may have ended the game.
        if fact := _lucky_dog(step):
            yield Fluke(fact, is_lucky=fact.seat == me)
    if fact := _asked_the_wrong_one(steps[0]):
        yield Fluke(fact, is_lucky=False)


def _lucky_dog(step: Step[DiggityState]) -> Fact | None:
    """An adoption that came of a draw or a guess. `seat` is who adopts."""
    state, seat = step.before, step.before.turn
    if step.move.what != "ask" or matches(state.dogs, state.hands[seat]):
        return None
    asked, item = int(step.move.choices[0]), step.move.choices[1]
    if item in state.hands[asked]:
        kind, card = "guessed", None if item in state.clues[asked].taken else item
    else:
        kind, card = "drew", next((one.details[0] for one in step.events if one.kind == "drew"), None)
    dogs = matches(state.dogs, (*state.hands[seat], card)) if card else []
    return Fact(kind, dogs[0].name, (card,), seat) if card and len(dogs) == 1 else None


def _asked_the_wrong_one(step: Step[DiggityState]) -> Fact | None:
    """`seat` is who had it, unseen."""
    state, me = step.before, step.before.turn
    if step.move.what != "ask" or step.move.choices[1] in state.hands[int(step.move.choices[0])]:
        return None
    item = step.move.choices[1]
    dogs = matches(state.dogs, (*state.hands[me], item))
    holders = (seat for seat, hand in enumerate(state.hands) if item in hand and item not in state.clues[seat].taken)
    holder = next((seat for seat in holders if seat != me), None)
    is_a_miss = dogs and item not in state.hands[me] and holder is not None and step.after.turn != me
    return Fact("had-it", dogs[0].name, (item,), holder) if is_a_miss else None
