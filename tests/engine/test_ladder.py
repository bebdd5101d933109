"""The ladder's computers: that they play legally, each one's manner, and that the yardsticks stay as they are."""

from dataclasses import replace
from hashlib import sha256
from itertools import islice
from random import Random

import pytest

from engine.contract import Event, Move, visible_to
from engine.diggity.ladder import tricky as diggity_tricky
from engine.games import save_rules
from engine.ladder import LADDER, lately, thinks_long
from engine.mascotas.ladder import tricky as mascotas_tricky
from engine.mascotas.pieces import Pet, Target
from engine.players import PLAYERS
from engine.simulation import play, shares
from tests.positions import NEARLY, STANDARD, holding, table
from tests.setups import SETUPS, TINY, random_play, set_up, table_sizes

DIGGITY = SETUPS["diggity-dogs-standard"]
both_games = pytest.mark.parametrize("game", [STANDARD, DIGGITY], ids=lambda game: game.name)


def choices(level, game, state, history=(), rolls=12):
    """Every move that seat 0 makes, over several rolls of its dice."""
    return {str(PLAYERS[level](game, game.view(state, 0), history, Random(roll))) for roll in range(rolls)}


def dogs_table(*hands, **changes):
    return holding(DIGGITY.start(len(hands), "seed"), *hands, **changes)


def idle_plays(count):
    """Mascotas moves that tell nothing."""
    return [Event("scientist-bare", 0, ("scientist", "hamster"))] * count


def idle_asks(count):
    return [Event("refused", 0, ("1", "icecream"))] * count


@pytest.mark.parametrize("setup", [*SETUPS, TINY])
def test_each_plays_a_legal_move_and_the_same_dice_give_the_same_one(setup, monkeypatch):
    monkeypatch.setattr(mascotas_tricky, "PLAYOUTS", 1)
    monkeypatch.setattr(diggity_tricky, "PLAYOUTS", 1)
    with set_up(setup) as game:
        for seats in table_sizes(game):
            events = []
            for number, (state, _, _, new) in enumerate(islice(random_play(game, seats, seats), 45)):
                view, history = game.view(state, state.turn), visible_to(state.turn, events)
                for level in ("gentle", "medium", "tricky") if number % 11 == 0 else ():
                    move = PLAYERS[level](game, view, history, Random(number))
                    assert move in game.moves(view)
                    assert move == PLAYERS[level](game, view, history, Random(number))
                events += new


@both_games
def test_those_who_get_no_history_need_none(game):
    for level in (level for level in LADDER if not thinks_long(level)):
        events = []
        for state, _, _, new in islice(random_play(game, 2, 1), 20):
            view, history = game.view(state, state.turn), visible_to(state.turn, events)
            assert PLAYERS[level](game, view, (), Random(0)) == PLAYERS[level](game, view, history, Random(0))
            events += new


@pytest.mark.parametrize(
    ("game", "expected"), [(STANDARD, "b6325e6f9375"), (DIGGITY, "ad74c642d25e")], ids=["pets", "dogs"]
)
def test_random_and_easy_never_change(game, expected):
    state, dice, made = game.start(3, "yardsticks"), Random(0), []
    while state.outcome is None:
        player = PLAYERS["easy" if state.turn else "random"]
        made.append(player(game, game.view(state, state.turn), (), dice))
        state, _ = game.apply(state, made[-1])
    assert sha256(" ".join(map(str, made)).encode()).hexdigest()[:12] == expected


def test_a_game_with_only_easy_and_hard_still_has_a_ladder():
    with set_up(TINY) as game:

        def share_against_easy(level):
            played = [play(game.name, save_rules(game), [level, "easy"], "test", number) for number in range(150)]
            return shares([one.winning_players for one in played], 2)[0]

        assert share_against_easy("gentle") < share_against_easy("easy") < share_against_easy("tricky")


def test_a_short_memory_keeps_whole_moves():
    history = [Event(kind, 0) for kind in ("move", "drew", "move", "drew", "drew", "move")]
    assert lately(history, 2, lambda event: event.kind == "move") == history[2:]
    assert lately(history, 4, lambda event: event.kind == "move") == history


def test_gentle_helps_a_rival_whom_it_could_block():
    state = table("flea", "scientist", "fish-home", pets=[Pet("fish", NEARLY)])
    assert choices("gentle", STANDARD, state) == {"fish-home"}


def test_gentle_puts_its_own_pet_first():
    assert choices("gentle", STANDARD, table("dog-food", "fish-home", "vet", pets=[Pet("dog", NEARLY[1:])])) == {
        "dog-food"
    }


def test_gentle_longs_for_its_favourite_dog_though_another_is_nearer():
    state = dogs_table("ball bowl", "bone bed")  # A bone would bring Maggie.
    assert choices("gentle", DIGGITY, state) == {"ask.1.bed", "ask.1.bone", "ask.1.teddy"}
    state = dogs_table("ball bowl", "bone bed", homes={"chloe": 1})
    assert choices("gentle", DIGGITY, state) == {"ask.1.carrot", "ask.1.teddy"}


def test_gentle_asks_again_for_what_it_was_just_refused():
    state = dogs_table("bed bone", "ball ball", deck=("bed",) * 2)
    state, events = DIGGITY.apply(state, Move("ask", ("1", "teddy")))
    assert choices("gentle", DIGGITY, replace(state, turn=0), events) == {"ask.1.teddy"}


@pytest.mark.parametrize(("cares", "expected"), [(NEARLY, "flea.fish"), (NEARLY[1:], "dog-food")])
def test_medium_blocks_only_a_pet_that_is_all_but_ready(cares, expected):
    state = table("flea", "dog-food", seats=2, pets=[Pet("fish", cares)])
    assert choices("medium", STANDARD, state, [Event("care", 1, ("fish-play",))]) == {expected}


def test_medium_forgets_which_pet_a_rival_helped():
    state = table("flea", seats=2, pets=[Pet("fish", NEARLY), Pet("turtle", NEARLY)])
    clue, span = Event("care", 1, ("fish-play",)), 4
    assert choices("medium", STANDARD, state, [clue, *idle_plays(span - 1)]) == {"flea.fish"}
    assert choices("medium", STANDARD, state, [clue, *idle_plays(span)]) == {"flea.fish", "flea.turtle"}


def test_medium_forgets_a_target_that_it_saw():
    state = table("flea", seats=2, pets=[Pet("fish", NEARLY), Pet("turtle", NEARLY)])
    state = replace(state, targets=(Target("dog", (0, 1)), Target("fish", (0, 1))))
    swap = [Event("shop", 1, ("shop", "0")), Event("new-target", 0, ("dog",), audience=0)]
    later = idle_plays(4)
    assert choices("medium", STANDARD, state, swap) == {"flea.fish"}
    assert choices("medium", STANDARD, state, swap + later) == {"flea.fish", "flea.turtle"}


@pytest.mark.parametrize(("level", "span"), [("medium", 5), ("tricky", 8)])
def test_who_took_a_card_slips_the_mind(level, span):
    state = dogs_table("bed bone", "ball ball", "ball teddy", "bowl bowl")
    clue = Event("given", 2, ("3", "teddy"))
    assert choices(level, DIGGITY, state, [clue, *idle_asks(span - 1)], rolls=5) == {"ask.2.teddy"}
    forgotten = choices(level, DIGGITY, state, [clue, *idle_asks(span)], rolls=5)
    assert forgotten == choices(level, DIGGITY, state, idle_asks(span), rolls=5)
    assert forgotten != {"ask.2.teddy"}


def test_medium_takes_a_card_from_a_rival_who_was_just_seen_to_near_a_dog():
    state = dogs_table("bed bone", "bowl carrot", "ball ball")
    took = [Event("given", 1, ("2", "bowl")), Event("given", 1, ("2", "carrot"))]
    assert choices("medium", DIGGITY, state, took) == {"ask.1.bowl", "ask.1.carrot"}
    assert choices("medium", DIGGITY, state, took[:1]) == {"ask.1.teddy", "ask.2.teddy"}


def test_medium_tires_of_a_tug_of_war():
    state = dogs_table("bed", "bone ball")
    mine, theirs = Event("given", 0, ("1", "bone")), Event("given", 1, ("0", "bone"))
    assert choices("medium", DIGGITY, state, [theirs]) == {"ask.1.bone"}
    assert "ask.1.bone" not in choices("medium", DIGGITY, state, [mine, theirs])


def test_tricky_guesses_a_rivals_pet_until_the_clues_are_old():
    def cared_for(seat, pet):
        return [Event("care", seat, (f"{pet}-{care}",)) for care in NEARLY]

    state = table("scientist", seats=2, pets=[Pet("fish", NEARLY), Pet("turtle", NEARLY)])
    wants_fish, wants_turtle = (
        cared_for(0, "turtle") + cared_for(1, "fish"),
        cared_for(0, "fish") + cared_for(1, "turtle"),
    )
    assert choices("tricky", STANDARD, state, wants_fish, rolls=3) == {"scientist.fish"}
    assert choices("tricky", STANDARD, state, wants_turtle, rolls=3) == {"scientist.turtle"}
    later = idle_plays(8)
    after_fish = choices("tricky", STANDARD, state, wants_fish + later, rolls=3)
    assert after_fish == choices("tricky", STANDARD, state, wants_turtle + later, rolls=3)


@pytest.mark.parametrize("tricky", [mascotas_tricky, diggity_tricky], ids=["pets", "dogs"])
def test_each_of_trickys_hunches_names_a_feature(tricky):
    assert set(tricky.HUNCHES) == set(tricky.FEATURES)
