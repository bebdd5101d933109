"""Faces in pictures, and names that the font cannot letter."""

from dataclasses import replace

import pytest

from bot.pictures.drawing import art, png, printable, width_of
from bot.pictures.faces import STAND_IN, Face, caption, disc, shrunk, sign, with_avatars
from bot.pictures.table import CAPTION_WIDTH, TablePicture, caption_lines
from bot.pictures.winner import WinnerPicture
from bot.screens.faces import ANIMALS, computer_face, people_faces, seat_faces
from bot.screens.hand import hand_screen
from bot.screens.parts import read_aloud, units
from bot.screens.table_text import board_picture, game_screen
from bot.screens.words import words_in
from bot.services.tables.scenes import Scene
from db.avatars import Avatar
from db.log import Entry
from db.table_facts import Player, Table
from db.table_kinds import InServer
from engine.contract import Event, Onlooker
from engine.games import GAMES
from engine.ladder import LADDER
from tests.avatars import photo
from tests.setups import SETUPS, random_play

UNLETTERED = ["山田太郎", "😀😀", "ليلى", "민준"]


def scenes_of(name, names, viewer=Onlooker.PUBLIC, made_by="person"):
    game = SETUPS[f"{name}-standard"]
    table = Table(name, InServer(1), 1, 1, [], [Player(n, one) for n, one in enumerate(names, 1)], 0, status="playing")
    avatars = {user_id: Avatar(user_id, 0, "") for user_id in table.people}
    for before, move, state, events in random_play(game, len(names), 1):
        recent = (Entry(1, before.turn, made_by, move, tuple(events)),)
        yield Scene(table, game, game.view(state, viewer), recent, avatars=avatars)


def picture_of(scene):
    return board_picture(game_screen(words_in("en"), scene), scene)


def test_every_drawn_face_differs_without_colour():
    faces = [*people_faces(range(len(ANIMALS)), {}), *map(computer_face, LADDER), STAND_IN]
    assert len({art(face.art, 18).convert("L").tobytes() for face in faces}) == 14


def test_people_who_would_be_the_same_animal_differ_at_one_table():
    players = [Player(64 * number, "Alex") for number in range(1, 9)]
    assert len({people_faces([player.user_id], {}) for player in players}) == 1
    assert len(set(seat_faces(players, {}))) == 8


def test_a_computer_in_someones_seat_is_a_robot():
    faces = seat_faces([Player(1, "Ana"), Player(None, "Ben"), Player(robot=2)], {1: Avatar(1, 0, "")})
    assert [(face.art.startswith("faces/robot"), bool(face.avatar)) for face in faces] == [
        (False, True),
        (True, False),
        (True, False),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_name_that_we_cannot_letter_is_a_face_in_the_picture_and_itself_in_the_alt_text(game):
    scene = next(scenes_of(game, UNLETTERED))
    picture = picture_of(scene)
    assert [seat.name for seat in picture.drawing.seats] == [""] * 4
    assert sign(scene.recent[0].seat) in picture.drawing.last_play
    assert UNLETTERED[0] in picture.alt
    assert UNLETTERED[2] in picture.alt


@pytest.mark.parametrize(
    ("name", "lettered"),
    [
        ("Phương", "Phương"),
        ("Ștefan", "Ștefan"),
        ("Ґанна", "Ґанна"),
        ("D’Arcy", "D’Arcy"),
        ("Jose\N{COMBINING ACUTE ACCENT}", "José"),
        ("\U0001d4d0\U0001d4f7\U0001d4ea", "Ana"),
        ("Ana 🌸 Gil", "Ana Gil"),
        (f"Ana{sign(0)}\x85", "Ana"),
        ("A山田", ""),
    ],
)
def test_a_name_keeps_every_letter_that_the_font_has(name, lettered):
    assert printable(name, "") == lettered


@pytest.mark.parametrize("game", GAMES)
def test_a_long_name_gives_way_to_its_face_in_a_sentence(game):
    scene = next(scenes_of(game, ["Maximiliano de la Santísima Cruz", "Grandmother Josephine"]))
    drawing = picture_of(scene).drawing
    assert sign(0) in (drawing.last_play if game == "mascotas" else drawing.board.last_play.above)
    assert drawing.seats[0].name.startswith("Maximiliano")


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_caption_is_cut_short(language):
    for scene in scenes_of("mascotas", ["Alexandria", "Maximilian", "Wilhelmina", "Montgomery"]):
        text = board_picture(game_screen(words_in(language), scene), scene).drawing.last_play
        lines, size = caption_lines(text)
        assert " ".join(lines) == text
        assert max(width_of(line, min(size, 20)) for line in lines) <= CAPTION_WIDTH, text


def test_an_onlookers_alt_text_has_the_last_play():
    picture = picture_of(next(scenes_of("mascotas", ["Ana", "Ben"])))
    assert picture.alt.startswith(picture.drawing.last_play)


def test_a_win_with_no_prize_shows_the_winners_face():
    faces = (Face("faces/fox"), Face("faces/owl"))
    assert png(WinnerPicture("Won", (), faces, (0,))) != png(WinnerPicture("Won", (), faces, (1,)))


def test_a_finished_street_has_no_caption_about_the_last_ask():
    *_, last = scenes_of("diggity-dogs", "AB")
    drawing = picture_of(last).drawing
    assert png(drawing) == png(drawing.board)


def test_a_caption_draws_the_face_in_place_of_the_sign_and_keeps_to_its_room():
    fox, owl = Face("faces/fox"), Face("faces/owl")
    alone = caption(sign(1), [fox, owl], 30, 200)
    assert alone.crop(alone.getbbox()).convert("La").tobytes() == disc(owl, 40).convert("La").tobytes()
    assert caption(f"{sign(0)} {'W' * 32} and {sign(1)} {'W' * 32} win!", [fox, owl], 38, 540).width <= 540


@pytest.mark.parametrize(("game", "seats", "tallest"), [("mascotas", 8, 570), ("diggity-dogs", 4, 556)])
def test_a_hand_with_photos_is_no_taller_and_within_its_size(game, seats, tallest):
    for scene in [*scenes_of(game, ["Alex"] * seats, 0)][:40:13]:
        without = picture_of(scene).drawing
        drawing = with_avatars(without, lambda avatar: shrunk(photo(avatar.user_id)))
        assert drawing != with_avatars(without, lambda _: None)  # So the renderer draws it afresh.
        assert drawing.draw().height <= tallest
        assert len(png(without)) < len(png(drawing)) <= 80_000


@pytest.mark.parametrize(
    ("event", "marked"),
    [
        (Event("police", 1, ("police", "3")), [1, 3]),
        (Event("shop", 2, ("shop", "0")), [0, 2]),
        (Event("spare", 2, ("shop", "spare")), [2]),
        (Event("tornado", 0, ("tornado", "left")), [0, 1, 2, 3]),
        (Event("discard", 0, ("police",)), []),
    ],
)
def test_a_swap_shows_on_the_seats_of_those_who_swapped(event, marked):
    scene = next(scenes_of("mascotas", "ABCD"))
    seats = picture_of(replace(scene, recent=(scene.recent[0]._replace(events=(event,)),))).drawing.seats
    assert {n: seat.sticker for n, seat in enumerate(seats) if seat.sticker} == dict.fromkeys(
        marked, f"cards/{event.details[0]}"
    )


def test_a_hand_whose_pet_was_just_swapped_has_the_card_on_the_seats_and_no_second_telling():
    scene = next(scenes_of("mascotas", "ABCD", viewer=0))
    events = (Event("shop", 2, ("shop", "0")), Event("new-target", 0, ("dog",), 0))
    hand = hand_screen(words_in("en"), replace(scene, recent=(scene.recent[0]._replace(seat=2, events=events),)))
    table = hand.picture().drawing.above
    assert [seat.sticker for seat in table.seats] == ["cards/shop", "", "cards/shop", ""]
    assert table.last_play == ""


def test_diggity_dogs_tells_the_last_play_once_and_says_if_a_computer_made_it():
    own, forced = (
        picture_of(next(scenes_of("diggity-dogs", "AB", made_by=by))).drawing for by in ("person", "timeout")
    )
    assert png(own) == png(TablePicture(own.board, own.seats, ""))
    assert png(own) != png(forced)


@pytest.mark.parametrize("game", GAMES)
def test_alt_text_says_that_a_computer_made_the_last_play(game):
    assert picture_of(next(scenes_of(game, "AB", made_by="timeout"))).alt.startswith("By computer: ")


def test_a_medal_is_read_aloud_as_its_place():
    assert read_aloud(["🥇 Ana", "🥈 Ben · 3 pts", "🥉 Cy"]) == "1. Ana. 2. Ben, 3 pts. 3. Cy."


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("game", "seats"), [("mascotas", 8), ("diggity-dogs", 4)])
def test_a_full_tables_alt_text_is_whole_and_says_whose_turn_it_is(game, seats, language):
    words, names = words_in(language), [f"Grandmother Josephine {letter}" for letter in "ABCDEFGH"[:seats]]
    for scene in scenes_of(game, names, 0):
        alt = board_picture(game_screen(words, scene), scene).alt
        assert units(alt) <= 1024  # Discord's limit.
        assert alt.count(words("seat-to-play", note="")) == 1
