"""Voices that do not repeat themselves, and big moments told as such."""

import re
from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from bot.screens.hand import hand_screen
from bot.screens.table_text import game_screen, story
from bot.screens.voices import Speaker
from bot.screens.words import words_in
from bot.services.tables.scenes import Scene
from db.log import Entry
from db.table_facts import Player, Table
from db.table_kinds import InServer, TournamentGame
from db.voices import Voice, voice_of
from engine.contract import Move, Onlooker, visible_to
from engine.diggity.game import DiggityDogs
from engine.mascotas.game import Mascotas
from engine.mascotas.pieces import Pet, Target
from tests.languages import EVERY_LANGUAGE

DOGS, PETS = DiggityDogs.from_box([]), Mascotas.from_box(Mascotas.presets["standard"])
NAMES = ["Ana", "Ben", "Cy", "Dee"]


def play(game, state, log, move):
    seat = state.turn
    state, events = game.apply(state, move)
    log.append(Entry(len(log) + 1, seat, "person", move, events))
    return state


def scene_of(game, state, log, viewer=Onlooker.PUBLIC, table_id=1):
    players = [Player(seat + 1, NAMES[seat]) for seat in range(len(state.hands))]
    table = Table(game.name, InServer(1), None, 1, [], players, 0, table_id, "playing")
    heard = tuple(entry._replace(events=visible_to(viewer, entry.events)) for entry in log)
    return Scene(table, game, game.view(state, viewer), heard, history=heard)


@pytest.mark.parametrize("seats", DOGS.seats)
def test_nobody_says_the_same_thing_twice_in_a_game_and_a_redraw_keeps_each_line(seats):
    for seed in range(5):
        state, log, dice = DOGS.start(seats, str(seed)), [], Random(seed)
        while state.outcome is None:
            state = play(DOGS, state, log, DOGS.easy(DOGS.view(state, state.turn), dice))
        scene = scene_of(DOGS, state, log, table_id=seed)
        for words in EVERY_LANGUAGE:
            told, said = story(game_screen(words, scene), scene), defaultdict(list)
            for name, line in re.findall(r"(\w+): [“«](.*?)[”»]", "\n".join(told)):
                said[name].append(line)
            assert len(said) == seats
            for lines in said.values():
                assert len(set(lines)) == len(lines)
            earlier = replace(scene, recent=scene.recent[5:9], history=scene.history[:9])
            assert story(game_screen(words, earlier), earlier) == told[5:9]


@pytest.mark.parametrize("voice", Voice)
def test_a_voice_has_short_lines_for_a_very_long_game_even_of_one_item(voice):
    speaker = Speaker(voice, start=11)
    for words in EVERY_LANGUAGE:
        asks = {speaker.ask(words, earlier, "carrot") for earlier in range(70)}
        answers = {speaker.answer(words, earlier, gives=gives) for earlier in range(42) for gives in (True, False)}
        assert len(asks) == 70
        assert len(answers) == 84
        assert max(map(len, asks)) <= 48
        assert max(map(len, answers)) <= 32


def test_a_hand_links_to_its_table_once_and_after_the_news():
    scene = scene_of(DOGS, DOGS.start(2, "seed"), [], 0)
    assert "](" not in hand_screen(words_in("en"), scene).as_text()
    scene = replace(scene, table=replace(scene.table, channel_id=2), table_message_id=3)
    hand, link = hand_screen(words_in("en"), scene), "https://discord.com/channels/1/2/3"
    assert hand.content == f"**Your turn** in Diggity Dogs, [table 1]({link})."
    assert hand.as_text().count(link) == 1
    paused = hand_screen(
        words_in("en"), replace(scene, table=replace(scene.table, kind=TournamentGame(1, 1, is_on_hold=True)))
    )
    assert link in paused.brief()


def test_those_who_never_choose_all_sound_different():
    assert len({voice_of("", 7, seat) for seat in range(4)}) == 4
    assert voice_of("hound", 7, 1) is Voice.HOUND


def pets_at(dog, *hands):
    """Ana wants the Fish, and Ben the Dog."""
    state = PETS.start(2, "seed")
    pets = tuple(dog if pet.name == "dog" else pet for pet in state.pets)
    return replace(state, pets=pets, hands=hands, targets=(Target("fish", (0,)), Target("dog", (1,))))


def told(state, log, viewer, language="en", *, briefly=False):
    scene = scene_of(PETS, state, log, viewer)
    return "\n".join(story(game_screen(words_in(language), scene), scene, briefly=briefly))


@pytest.mark.parametrize(
    ("dog", "move"),
    [
        (Pet("dog", ("grooming", "play")), "dog-food"),
        (Pet("dog", ("food", "grooming", "play"), ("flea",)), "vet.dog"),
        (Pet("dog", ("food", "grooming", "play"), ("cat",)), "kid.cat.dog.fish"),
    ],
)
def test_a_pet_one_care_from_ready_is_news_and_only_its_owner_hears_whose_it_is(dog, move):
    move, log = Move.parse(move), []
    state = play(PETS, pets_at(dog, (move.what,), ("vet",)), log, move)
    state = play(PETS, state, log, Move("vet", ("turtle",)))
    for briefly in (False, True):
        assert "Your Dog needs only Home!" in told(state, log, 1, briefly=briefly)
        assert "The Dog needs only Home!" in told(state, log, 0, briefly=briefly)
    assert "The Dog needs only Home!" in told(state, log, Onlooker.PUBLIC)
    assert "¡Solo le falta la Casa a tu Perro!" in told(state, log, 1, "es")


def test_news_that_is_no_longer_true_is_not_told():
    log = []
    state = play(PETS, pets_at(Pet("dog", ("grooming", "play")), ("dog-food",), ("flea",)), log, Move("dog-food"))
    state = play(PETS, state, log, Move("flea", ("dog",)))
    assert "needs only" not in told(state, log, 0)


@pytest.mark.parametrize(("move", "card"), [("shop.1", "Pet Shop"), ("tornado.left", "Tornado")])
def test_a_new_pet_always_comes_with_its_cause(move, card):
    move, log = Move.parse(move), []
    state = play(PETS, pets_at(Pet("dog"), (move.what,), ("vet",)), log, move)
    state = play(PETS, state, log, Move("vet", ("turtle",)))
    own = hand_screen(words_in("en"), scene_of(PETS, state, log, 0))
    assert f"You played {card}, which swaps pets. Your pet is now the Dog" in own.picture().alt
    assert f"Ana played {card}, which swaps pets. **Your pet is now the Fish" in told(state, log, 1, briefly=True)
    public = told(state, log[:1], Onlooker.PUBLIC)
    assert card in public
    assert not re.search("Dog|Fish", public)


@pytest.mark.parametrize(("language", "line"), [("en", "**Their pet:** Ben 🐠"), ("es", "**Su mascota:** Ben 🐠")])
def test_a_sole_rivals_pet_is_in_the_singular(language, line):
    log = []
    state = play(PETS, pets_at(Pet("dog"), ("shop",), ("vet",)), log, Move.parse("shop.1"))
    assert line in game_screen(words_in(language), scene_of(PETS, state, log, 0)).at_a_glance()
