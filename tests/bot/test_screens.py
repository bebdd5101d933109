"""Leaks, size and names, for every game, set of rules and language. Services are called with no bot around them."""

import re
from dataclasses import replace
from itertools import count
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.pictures.drawing import png
from bot.screens.games import SCREENS
from bot.screens.hand import hand_screen
from bot.screens.lists import games_screen
from bot.screens.names import escaped, tidy, unescaped
from bot.screens.replay import replay_screen
from bot.screens.rules import rules_screen
from bot.screens.table import closing_screen, table_screen
from bot.screens.tutorial import lesson_screen
from bot.screens.words import words_in
from bot.services.lobbies.links import Listed
from bot.services.tables import learning, moves, reactions, referee, replays, scenes
from bot.services.tables.match import load
from db import tables
from db.customs import Custom
from db.reactions import ReactionKind
from db.table_facts import Player, Table
from db.table_kinds import InServer
from engine.contract import Onlooker
from engine.games import GAMES
from tests.depth import depth
from tests.languages import EVERY_LANGUAGE
from tests.limits import assert_fits, offered
from tests.parlour import ANA, CHANNEL, GUILD, START, person
from tests.setups import SETUPS, TINY, disguised, set_up

EACH_GAME = [*(f"{name}-standard" for name in GAMES), TINY]
every_game_once = pytest.mark.parametrize("game", EACH_GAME, indirect=True)


@pytest.fixture(params=[*SETUPS, TINY])
def game(request):
    with set_up(request.param) as game:
        yield game


def dealt(tx, game, names):
    """The table's id, and its people by seat."""
    callers = [person(number, name) for number, name in enumerate(names, 1)]
    players = [Player(caller.id, caller.name) for caller in callers]
    blanks = getattr(game.rules, "blanks", {})
    customs = [Custom(game.name, slot, "*" * 24, emoji="🦄", effects=effects) for slot, effects in blanks.items()]
    switches = [*getattr(game.rules, "switches", ()), *blanks]
    table = Table(game.name, InServer(GUILD), CHANNEL, 1, switches, players, tx.now, customs=customs)
    tables.add(tx.db, table)
    return referee.deal(tx, table, game, "a seed").table.id, callers


def match_at(tx, table):
    return load(tx, table)[1]


def rig(tx, match, state):
    replace(match, state=state).save(tx)


def move_at_random(tx, match, callers, dice):
    move = dice.choice(match.game.moves(match.view(match.turn)))
    moves.play(tx, callers[match.turn], match.table.id, match.table.moves, move)


def test_changing_only_what_a_viewer_may_not_know_changes_nothing_they_receive(game, tx):
    seats, dice, words = game.nearest_size(4), Random(4), words_in("en")
    table, callers = dealt(tx, game, "ABCD"[:seats])

    def shown_to(viewer):
        if viewer is Onlooker.PUBLIC:
            return table_screen(words, scenes.public(tx, table))
        return hand_screen(words, scenes.hand(tx, callers[viewer], table))

    while (match := match_at(tx, table)).table.status == "playing" and match.table.moves < 40:
        tx.now += 20
        reactions.send(tx, callers[match.turn], table, dice.choice(list(ReactionKind)))
        across_the_table = (match.turn + seats // 2) % seats
        for viewer in (Onlooker.PUBLIC, match.turn, across_the_table):
            real = shown_to(viewer)
            rig(tx, match, disguised(match.state, viewer, dice))
            other = shown_to(viewer)
            assert other == real
            assert other.picture() == real.picture()
            if match.table.moves == 9:
                assert png(other.picture().drawing) == png(real.picture().drawing)
            rig(tx, match, match.state)
        move_at_random(tx, match, callers, dice)
        for viewer, caller in enumerate(callers):
            heard = [event for entry in scenes.hand(tx, caller, table).recent for event in entry.events]
            assert {event.audience for event in heard} <= {None, viewer}


@pytest.mark.parametrize("game", depth(EACH_GAME, in_full=[*SETUPS, TINY]), indirect=True)
async def test_the_largest_table_with_the_longest_names_fits_with_every_move_in_reach(game, tx):
    table, callers = dealt(tx, game, ["*_" * 15 + "😀😀"] * game.seats[-1])
    dice = Random(5)
    while (match := match_at(tx, table)).table.status == "playing":
        tx.now += 20
        reactions.send(tx, callers[match.turn], table, ReactionKind.BARK)
        movers, public = scenes.hand(tx, callers[match.turn], table), scenes.public(tx, table)
        waiters = scenes.hand(tx, callers[1 if match.turn == 0 else 0], table)
        for words in EVERY_LANGUAGE:
            hand = hand_screen(words, movers)
            assert_fits(hand.remarked(words("hand-stale")))
            assert sorted(offered(hand, "move:")) == sorted(map(str, game.moves(movers.view)))
            assert_fits(hand_screen(words, waiters))
            assert_fits(table_screen(words, public))
        move_at_random(tx, match, callers, dice)
    for words in EVERY_LANGUAGE:
        last = closing_screen(words, scenes.public(tx, table))
        assert_fits(last)
        assert_fits(replay_screen(words, *replays.at_move(tx, callers[0], table, 9)))
        for picture in (last.picture(), hand_screen(words, movers).picture()):
            assert len(png(picture.drawing)) < 60_000
            assert len(picture.alt) > 20
        assert_fits(rules_screen(words, movers))


@every_game_once
async def test_every_lesson_fits_and_the_learner_wins(game):
    for number in count(1):
        lesson = learning.lesson(ANA, game.name, number)
        for words in EVERY_LANGUAGE:
            assert_fits(lesson_screen(words, lesson))
        if lesson.move is None:
            break
    assert lesson.scene.view.outcome.winners == (0,)


@every_game_once
def test_no_other_game_has_a_card_with_the_same_id(game):
    """`/rules card:` looks in every game at once."""

    def ids(kind):
        screen, standard, words = SCREENS[kind.name], kind.from_box(kind.presets["standard"]), words_in("en")
        return {*screen.cards(words, standard, {}), *screen.glossary(words, standard)}

    assert ids(game) != set()
    for other in GAMES.keys() - {game.name}:
        assert ids(game) & ids(GAMES[other]) == set(), other


async def test_a_hand_of_more_than_twenty_cards_fits(tx):
    table, callers = dealt(tx, SETUPS["diggity-dogs-standard"], "AB")
    match = match_at(tx, table)
    own, rivals = match.state.hands
    rig(tx, match, replace(match.state, hands=(own + match.state.deck, rivals), deck=()))
    scene = scenes.hand(tx, callers[0], table)
    assert len(scene.view.hand) == 26
    for words in EVERY_LANGUAGE:
        assert_fits(hand_screen(words, scene))
        assert len(offered(hand_screen(words, scene), "move:")) == 7


async def test_a_long_list_of_games_fits(tx):
    table_id, callers = dealt(tx, SETUPS["mascotas-standard"], ["Ana", "Ben"])
    table = match_at(tx, table_id).table
    many = [Listed(replace(table, id=10**9 + number), START, *[10**18] * 3) for number in range(100)]
    for words in EVERY_LANGUAGE:
        assert_fits(games_screen(words, many, callers[0].id, START, in_server=True))


MARKDOWN = MarkdownIt("gfm-like")
NASTY = ["@everyone", "<@123>", "<#1>", "<t:1:R>", "[a](http://b.co)", "discord.gg/abc", "**b**", "||s||", "`c`", "# h",
         "- item", "1. item", "> quote", "a\nb", "~~x~~", "__u__", "\\", "\u202eevil", "{ $name }"]  # fmt: skip


@given(st.lists(st.sampled_from(NASTY) | st.text(max_size=4), min_size=1, max_size=3).map("".join))
def test_a_name_stays_plain_text(typed):
    shown = escaped(tidy(typed))
    paragraph, inline, _ = MARKDOWN.parse(f"{shown} wins")
    assert paragraph.type == "paragraph_open"
    assert {token.type for token in inline.children} == {"text"}
    assert not re.search(r"[<\[\n\u202e]|@(everyone|here)|://", shown)


@pytest.mark.parametrize("name", ["Ana", "José Ñú", "ana_b", "小明", "👩‍🔬 Cy"])
def test_an_ordinary_name_is_shown_as_it_is(name):
    assert unescaped(escaped(tidy(name))) == name
