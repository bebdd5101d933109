"""The coaches, and the verdicts and reviews that rest on them."""

from collections import Counter
from dataclasses import replace
from itertools import count, islice
from random import Random

import pytest

from bot.screens.games import SCREENS
from bot.screens.words import words_in
from db.customs import Custom
from engine.coach import Fact, Step, Trials
from engine.contract import Event, Move, visible_to
from engine.diggity.pieces import Clues
from engine.games import save_rules
from engine.judging import Grade, Judgement, judge
from engine.mascotas.pieces import Pet, Target
from engine.players import PLAYERS
from engine.review import Case, Play, Turning
from tests.cases import played
from tests.setups import SETUPS, all_cards, disguised, every_game, every_setup, random_play

MASCOTAS, DIGGITY = SETUPS["mascotas-standard"], SETUPS["diggity-dogs-standard"]
NAMES = ["Ana", "Ben", "Cy"]
CARED_TWICE = (Event("care", 1, ("fish-home",)), Event("care", 1, ("fish-play",)))


def fish_needs_food(hand, rivals_hand=("cat", "cuddles", "flea", "vet")):
    """Ana is to move, and wants the Dog. Ben wants the Fish."""
    state = MASCOTAS.start(2, "fish")
    pets = tuple(Pet("fish", ("grooming", "home", "play")) if pet.name == "fish" else pet for pet in state.pets)
    spare = tuple(map(Target, ("dog", "fish", "hamster", "hamster", "turtle", "turtle")))
    targets = (Target("dog", (0,)), Target("fish", (1,)))
    return replace(state, pets=pets, hands=(hand, rivals_hand), targets=targets, spare=spare)


def said(game, view, fact, language="en"):
    blanks = getattr(game.rules, "blanks", {})
    customs = {slot: Custom(game.name, slot, slot.title(), effects=effects) for slot, effects in blanks.items()}
    return SCREENS[game.name](words_in(language), game, view, NAMES[: len(view.hands)], customs, ()).explain(fact)


def reviewed(game, state, *moves, own=(0,), heard=()):
    return Case(game.name, save_rules(game), state, tuple(map(Move.parse, moves)), 0, frozenset(own), heard).review()


def game_with_own_moves(least):
    aimless = PLAYERS["random"]
    cases = (played(MASCOTAS, 2, f"long {number}", player=aimless, rival=aimless) for number in range(50))
    return next(case for case in cases if len(case.own) >= least)


def test_feeding_a_rivals_pet_is_explained_by_what_had_been_seen_and_the_secret_is_kept_for_hindsight():
    state = fish_needs_food(("dog-food", "fish-food", "scientist", "vet"))
    review = reviewed(MASCOTAS, state, "fish-food", heard=CARED_TWICE)
    [moment], view = review.moments, MASCOTAS.view(state, 0)
    assert (review.play, moment.turning, str(moment.other)) == (Play.COSTLY, Turning.COSTLY, "scientist.fish")
    assert said(MASCOTAS, view, moment.against) == "After that the Fish is ready, and Ben has cared for it twice."
    assert said(MASCOTAS, view, moment.in_favour).startswith(
        "The Fish needs only Food, and Ben has cared for it twice."
    )
    assert said(MASCOTAS, view, moment.hindsight) == "Ben wanted the Fish, and won with it before your next turn."
    assert review.swing[-1] == (1, -1)


def test_a_move_made_for_someone_is_not_theirs():
    review = reviewed(MASCOTAS, fish_needs_food(("fish-food", "scientist", "vet", "vet")), "fish-food", own=())
    assert (review.play, review.moments, review.judged) == (Play.TOO_LITTLE, (), 0)


def test_someone_who_took_over_a_seat_is_not_judged_by_what_it_was_told_before(monkeypatch):
    heard = []
    monkeypatch.setattr("engine.review.judge", lambda game, coach, view, history, move: heard.append([*history]))
    case = played(MASCOTAS, 2, "takeover")
    case._replace(own=frozenset({6}), sat_down=4).judgements()
    assert sum(event.kind == "drew" for event in heard[0]) == 1


def test_losing_to_a_card_that_nothing_could_stop_is_luck():
    hand = ("dog-food", "dog-home", "dog-play", "dog-play")
    state = fish_needs_food(hand, ("cat", "fish-food", "flea", "vet"))
    [moment] = reviewed(MASCOTAS, state, "dog-play", "fish-food", heard=CARED_TWICE).moments
    assert (moment.turning, moment.other) == (Turning.UNLUCKY, None)
    assert moment.hindsight == Fact("held-and-won", "fish", ("fish-food",), 1)


def test_stopping_a_rival_in_place_of_the_obvious_move_is_praised():
    state = fish_needs_food(("dog-food", "flea", "turtle-home", "turtle-play"))
    state = replace(
        state, pets=tuple(pet._replace(cares=MASCOTAS.rules.box.cares) if pet.cares else pet for pet in state.pets)
    )
    verdict = judge(MASCOTAS, MASCOTAS.coach(), MASCOTAS.view(state, 0), CARED_TWICE, Move.parse("flea.fish"))
    assert (verdict.grade, verdict.in_favour.kind) == (Grade.GOOD, "stops")


def test_cares_given_before_a_swap_are_no_clue_to_what_their_giver_wants():
    view = MASCOTAS.view(fish_needs_food(("fish-food", "scientist", "vet", "vet")), 0)
    history = (*CARED_TWICE, Event("spare", 1, ("shop", "spare")))
    assert MASCOTAS.coach().merits(view, history, Move.parse("scientist.fish"))[0] == Fact("stops", "fish", ("food",))


def test_a_guess_is_costly_when_the_card_that_adopts_was_seen_to_be_taken():
    state = DIGGITY.start(2, "seen")
    clues = (state.clues[0], Clues(("teddy",), ((),)))
    state = replace(state, hands=(("bed", "bone"), ("carrot", "teddy")), clues=clues)
    view = DIGGITY.view(state, 0)
    verdict = judge(DIGGITY, DIGGITY.coach(), view, (), Move.parse("ask.1.icecream"))
    assert (verdict.grade, str(verdict.other)) == (Grade.COSTLY, "ask.1.teddy")
    assert (
        said(DIGGITY, view, verdict.in_favour) == "Ben was seen to take a teddy, and it's all that you lack for Chloe."
    )


@pytest.mark.parametrize(("noise", "grade"), [(0, Grade.COSTLY), (3, Grade.LOOSE)])
def test_a_gap_within_the_searchs_noise_is_no_mistake(noise, grade, monkeypatch):
    view, coach = (
        MASCOTAS.view(fish_needs_food(("dog-food", "dog-food", "fish-food", "fish-food")), 0),
        MASCOTAS.coach(),
    )
    deals = iter([noise, -noise] * 1000)
    trials = Trials(lambda: next(deals), lambda luck, move: 0 if move.what == "fish-food" else 0.2 + luck)
    monkeypatch.setattr(coach, "trials", lambda *_: trials)
    assert judge(MASCOTAS, coach, view, (), Move("fish-food")).grade is grade


def test_someone_who_played_well_and_lost_is_told_so(monkeypatch):
    case = played(MASCOTAS, 2, "well")
    for loose, play in ((0, Play.WELL), (len(case.own) // 2, Play.FAIR)):
        grades = iter([Grade.LOOSE] * loose + [Grade.SOUND] * len(case.own))
        monkeypatch.setattr("engine.review.judge", lambda *_, grades=grades: Judgement(next(grades)))
        assert case.review().play is play


@pytest.mark.parametrize(
    ("sound", "loose", "costly", "play"),
    [
        (2, 0, 0, Play.TOO_LITTLE),
        (3, 0, 0, Play.WELL),
        (4, 1, 0, Play.WELL),
        (8, 2, 0, Play.WELL),
        (7, 2, 0, Play.FAIR),
        (9, 0, 1, Play.COSTLY),
    ],
)
def test_playing_well_takes_three_choices_none_costly_and_at_most_one_in_five_loose(
    sound, loose, costly, play, monkeypatch
):
    verdicts = map(Judgement, [Grade.SOUND] * sound + [Grade.LOOSE] * loose + [Grade.COSTLY] * costly)
    monkeypatch.setattr("engine.review.judge", lambda *_: next(verdicts, None))  # The rest had no choice.
    assert game_with_own_moves(10).review().play is play


def test_only_the_last_forty_moves_are_judged(monkeypatch):
    monkeypatch.setattr("engine.review.judge", lambda *_: Judgement(Grade.SOUND))
    case = game_with_own_moves(41)
    assert [*case.judgements()] == sorted(case.own)[-40:]
    assert case.review().passed_over == len(case.own) - 40


@every_game
def test_changing_only_what_a_player_could_not_know_changes_no_verdict(name, monkeypatch):
    monkeypatch.setattr("engine.judging.PLAYOUTS", 150)
    game, grades = SETUPS[f"{name}-standard"], Counter()
    case = played(game, 3, "fair play", seat=1, player=PLAYERS["random"])
    case = case._replace(own=frozenset(sorted(case.own)[-6:]))
    steps, dice = case.steps(), Random(0)
    for number, verdict in case.judgements().items():
        heard = tuple(event for step in steps[:number] for event in visible_to(case.seat, step.events))
        state = game.coach().redeal(steps[number].before, game.view(steps[number].before, case.seat), heard, "other")
        state = disguised(state, case.seat, dice) if name == "mascotas" else state  # It would break Diggity's clues.
        assert (state.hands, state.deck) != (steps[number].before.hands, steps[number].before.deck)
        other = case._replace(opening=state, moves=(case.moves[number],), own=frozenset({0}), heard=heard)
        assert other.judgements() == {0: verdict}
        grades[verdict.grade] += 1
    assert grades[Grade.COSTLY]


@every_setup
def test_a_redeal_keeps_the_view_and_every_card_and_can_be_played_on(game):
    history, changed = [], 0
    for number, (state, _, _, events) in enumerate(islice(random_play(game, 3, 1), 40)):
        if number % 4 == 3:
            view = game.view(state, state.turn)
            dealt = game.coach().redeal(state, view, visible_to(state.turn, history), f"again-{number}")
            assert game.view(dealt, state.turn) == view
            assert all_cards(game, dealt) == all_cards(game, state)
            changed += dealt.hands != state.hands
            for _ in range(12):
                if dealt.outcome is None:
                    dealt, _ = game.apply(dealt, game.easy(game.view(dealt, dealt.turn), Random(number)))
        history += events
    assert changed


@every_setup
def test_every_move_has_a_merit_and_every_fact_a_sentence(game, monkeypatch):
    monkeypatch.setattr("engine.diggity.coach.reasons.DEALS", 3)
    coach, steps, facts = game.coach(), [Step(*step) for step in islice(random_play(game, 3, 2), 45)], []
    for number, step in enumerate(steps):
        seat = step.before.turn
        view, history = (
            game.view(step.before, seat),
            visible_to(seat, (e for one in steps[:number] for e in one.events)),
        )
        until = next((n for n in range(number + 1, len(steps)) if steps[n].before.turn == seat), len(steps))
        merits, flukes = coach.merits(view, history, step.move), coach.flukes(steps[:number], steps[number:until])
        assert merits
        facts += [
            (view, fact) for fact in (*merits, *coach.flaws(view, history, step.move), *(one.fact for one in flukes))
        ]
    for view, fact in facts:
        for language in ("en", "es"):
            sentence = said(game, view, fact, language)
            assert sentence.endswith(".")
            assert not any(gap in sentence for gap in ("  ", " ,", " .")), sentence


def test_the_costly_move_that_lost_the_game_is_shown_before_costlier_ones(monkeypatch):
    cases = (played(MASCOTAS, 2, f"lost {number}") for number in range(20))
    case = next(one for one in cases if len(one.own) > 4 and one.steps()[-1].after.outcome.winners == (1,))
    gaps = (1 / number for number in count(2))
    monkeypatch.setattr("engine.review.judge", lambda *_: Judgement(Grade.COSTLY, next(gaps)))
    last = case.review().moments[-1]
    assert (last.number, last.turning) == (max(case.own), Turning.COSTLY)
    assert last.hindsight.seat == 1


@pytest.mark.parametrize(("grade", "turning"), [(Grade.GOOD, Turning.GOOD), (Grade.SOUND, Turning.LUCKY)])
def test_a_good_move_that_came_off_is_not_called_luck(grade, turning, monkeypatch):
    monkeypatch.setattr("engine.review.judge", lambda *_: Judgement(grade))
    game = SETUPS["diggity-dogs-short"]
    state = game.start(2, "inferred")
    dogs = tuple(dog._replace(home={"mini": 0, "lola": 1}.get(dog.name)) for dog in state.dogs)
    state = replace(state, dogs=dogs, hands=(("bed", "bone"), ("carrot", "teddy")))
    assert [moment.turning for moment in reviewed(game, state, "ask.1.teddy").moments] == [turning]
