"""What only shows with every card face up."""

from collections.abc import Iterator, Sequence

from engine.coach import Fact, Fluke, Step
from engine.contract import Seat
from engine.mascotas.coach.needs import NEAR, cards_for, needs
from engine.mascotas.pieces import MascotasState, Pet, Rules, pet_named

Steps = Sequence[Step[MascotasState]]
NOT_IN_HAND, SOFTENING = 4, 0.75  # Of those tried, these foretold the winner best.


def prospects(rules: Rules, state: MascotasState) -> list[float]:
    """How near each seat's pet is to ready. A card that it needs counts for far more if the seat has yet to draw it."""
    found = []
    for seat, hand in enumerate(state.hands):
        wanted = cards_for(rules, _pet(state, seat))
        distance = 0.5 + len(wanted) + NOT_IN_HAND * sum(card not in hand for card in wanted)
        found.append(1 / distance**SOFTENING)
    return found


def flukes(rules: Rules, earlier: Steps, steps: Steps) -> Iterator[Fluke]:
    own, me, outcome = steps[0], steps[0].before.turn, steps[-1].after.outcome
    if outcome and outcome.winners and me not in outcome.winners:
        yield Fluke(_how_a_rival_won(rules, earlier, steps, outcome.winners[0]), is_lucky=False)
    for step in steps[1:]:
        rival, card, was, now = step.before.turn, step.move.what, _pet(step.before, me), _pet(step.after, me)
        before, after = needs(rules, was), needs(rules, now)
        if was.name != now.name and len(after) < min(len(before), NEAR + 1):
            yield Fluke(Fact("was-handed", now.name, after, rival), is_lucky=True)
        elif was.name != now.name and len(before) <= NEAR:
            yield Fluke(Fact("was-taken", was.name, before, rival), is_lucky=False)
        elif was.name == now.name and len(after) > len(before) and len(before) <= NEAR:
            yield Fluke(Fact("was-set-back", was.name, (card,), rival), is_lucky=False)
        elif was.name == now.name and len(after) < min(len(before), NEAR + 1):
            is_shared = step.before.targets[rival].pet == was.name
            yield Fluke(Fact("was-shared" if is_shared else "was-helped", was.name, after, rival), is_lucky=True)
    mine = _pet(own.after, me)
    if mine.cards_needed <= NEAR and own.after.outcome is None:
        for card in _drawn(own, me):
            if card in cards_for(rules, mine) and own.after.hands[me].count(card) == 1:
                yield Fluke(Fact("drew", mine.name, (card,)), is_lucky=True)
    for rival in _helped_by(rules, own):
        pet = _pet(own.after, rival)
        yield Fluke(Fact("wanted", pet.name, needs(rules, pet), rival), is_lucky=False)


def _how_a_rival_won(rules: Rules, earlier: Steps, steps: Steps, winner: Seat) -> Fact:
    last = steps[-1]
    pet, card = _pet(last.after, winner).name, last.move.what
    if winner in _helped_by(rules, steps[0]) and steps[0].after.targets[winner].pet == pet:
        return Fact("wanted-and-won", pet, seat=winner)
    if last.before.turn != winner:
        return Fact("found-ready", pet, seat=winner)
    draws = [drawn for step in (*earlier, *steps[:-1]) if (drawn := _drawn(step, winner))]
    has_just_drawn = bool(draws) and card in draws[-1] and last.before.hands[winner].count(card) == 1
    if last.before.targets[winner].pet != pet:
        return Fact("swapped-and-won", pet, (card,), winner)
    return Fact("drew-and-won" if has_just_drawn else "held-and-won", pet, (card,), winner)


def _helped_by(rules: Rules, step: Step[MascotasState]) -> list[Seat]:
    """The rivals whose pet the move brought nearer, if its player had not seen their card and wanted another."""
    state, me = step.before, step.before.turn
    return [
        seat
        for seat, target in enumerate(state.targets)
        if me not in target.seen_by
        and target.pet != state.targets[me].pet
        and pet_named(step.after.pets, target.pet).cards_needed < _pet(state, seat).cards_needed
    ]


def _pet(state: MascotasState, seat: Seat) -> Pet:
    return pet_named(state.pets, state.targets[seat].pet)


def _drawn(step: Step[MascotasState], seat: Seat) -> list[str]:
    return [event.details[0] for event in step.events if event.kind == "drew" and event.seat == seat]
