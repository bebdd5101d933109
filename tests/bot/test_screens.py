"""Leaks, size and names, for every game, set of rules and language."""

import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.pictures.drawing import png
from bot.screens.hand import hand_screen
from bot.screens.lists import games_screen
from bot.screens.names import escaped, tidy, unescaped
from bot.screens.replay import replay_screen
from bot.screens.rules import rules_screen
from bot.screens.table import closing_screen, table_screen
from bot.screens.words import words_in
from bot.services.lobbies import which_table
from bot.services.lobbies.links import Listed
from bot.services.tables import referee, replays, scenes
from db import tables
from db.customs import Custom
from db.table_facts import Player, Table
from engine.contract import Onlooker
from seeds.catalogues import LANGUAGES
from tests.limits import assert_fits, offered
from tests.parlour import ANA, BEN, CHANNEL, GUILD, START, person
from tests.setups import disguised, every_setup

EVERY_LANGUAGE = [words_in(language) for language in LANGUAGES]


async def dealt(parlour, game, names):
    callers = [person(number, name) for number, name in enumerate(names, 1)]
    for caller in callers:
        parlour.user(caller)

    def deal(tx):
        players = [Player(caller.id, caller.name) for caller in callers]
        blanks = getattr(game.rules, "blanks", {})
        customs = [Custom(game.name, slot, "*" * 24, emoji="🦄", effects=effects) for slot, effects in blanks.items()]
        switches = [*getattr(game.rules, "switches", ()), *blanks]
        table = Table(game.name, GUILD, CHANNEL, 1, switches, players, tx.now, customs=customs)
        tables.add(tx.db, table)
        return referee.deal(tx, table, game, "a seed").table.id

    return await parlour.do(deal), callers


@every_setup
async def test_changing_only_what_a_viewer_may_not_know_changes_nothing_they_receive(parlour, game):
    (table, callers), dice, words = await dealt(parlour, game, "ABCD"), Random(4), words_in("en")

    async def shown_to(viewer):
        if viewer is Onlooker.PUBLIC:
            return table_screen(words, await parlour.store.read(scenes.public, table))
        return hand_screen(words, await parlour.hand(callers[viewer], table))

    while (match := await parlour.match(table)).table.status == "playing" and match.table.moves < 40:
        for viewer in (Onlooker.PUBLIC, match.turn, (match.turn + 2) % 4):
            real = await shown_to(viewer)
            await parlour.rig(table, lambda state, viewer=viewer: disguised(state, viewer, dice))
            other = await shown_to(viewer)
            assert (other, other.picture()) == (real, real.picture())
            if match.table.moves == 9:
                assert png(other.picture().drawing) == png(real.picture().drawing)
            await parlour.rig(table, lambda _: match.state)
        await parlour.move(table, dice.choice)
        for viewer, caller in enumerate(callers):
            heard = [event for entry in (await parlour.hand(caller, table)).recent for event in entry.events]
            assert {event.audience for event in heard} <= {None, viewer}


@every_setup
async def test_the_largest_table_with_the_longest_names_fits_with_every_move_in_reach(parlour, game):
    (table, callers), dice = await dealt(parlour, game, ["*_" * 15 + "😀😀"] * game.seats[-1]), Random(5)
    while (await parlour.table(table)).status == "playing":
        scene = await parlour.hand(await parlour.mover(table), table)
        for words in EVERY_LANGUAGE:
            assert_fits(hand_screen(words, scene).remarked(words("hand-stale")))
            assert_fits(hand_screen(words, await parlour.hand(callers[0], table)))
            assert_fits(table_screen(words, await parlour.store.read(scenes.public, table)))
            assert sorted(offered(hand_screen(words, scene), "move:")) == sorted(map(str, game.moves(scene.view)))
        await parlour.move(table, dice.choice)
    for words in EVERY_LANGUAGE:
        closing = closing_screen(words, await parlour.store.read(scenes.public, table))
        assert_fits(closing)
        assert_fits(replay_screen(words, *await parlour.store.read(replays.at_move, callers[0], table, 9)))
        for picture in (closing.picture(), hand_screen(words, scene).picture()):
            assert len(png(picture.drawing)) < 60_000
            assert len(picture.alt) > 20
        assert_fits(rules_screen(words, scene))


async def test_a_hand_of_more_than_twenty_cards_fits(parlour):
    table = await parlour.start(ANA, BEN, game="diggity-dogs")
    await parlour.rig(table, lambda state: replace(state, hands=(state.hands[0] + state.deck, state.hands[1]), deck=()))
    scene = await parlour.hand(await parlour.mover(table), table)
    assert len(scene.view.hand) == 26
    for words in EVERY_LANGUAGE:
        assert_fits(hand_screen(words, scene))
        assert len(offered(hand_screen(words, scene), "move:")) == 7


async def test_a_long_list_of_games_fits(parlour):
    await parlour.start(ANA, BEN)
    (table,) = await parlour.store.read(which_table.mine, ANA)
    many = [Listed(replace(table, id=10**9 + number), START, *[10**18] * 3) for number in range(100)]
    for words in EVERY_LANGUAGE:
        assert_fits(games_screen(words, many, ANA.id, in_server=True))


NASTY = ["@everyone", "<@123>", "<#1>", "<t:1:R>", "[a](http://b.co)", "discord.gg/abc", "**b**", "||s||", "`c`", "# h",
         "- item", "1. item", "> quote", "a\nb", "~~x~~", "__u__", "\\", "\u202eevil", "{ $name }"]  # fmt: skip


@given(st.lists(st.sampled_from(NASTY) | st.text(max_size=4), min_size=1, max_size=3).map("".join))
def test_a_name_stays_plain_text(typed):
    shown = escaped(tidy(typed))
    paragraph, inline, _ = MarkdownIt("gfm-like").parse(f"{shown} wins")
    assert paragraph.type == "paragraph_open"
    assert {token.type for token in inline.children} == {"text"}
    assert not re.search(r"[<\[\n\u202e]|@(everyone|here)|://", shown)


@pytest.mark.parametrize("name", ["Ana", "José Ñú", "ana_b", "小明", "👩‍🔬 Cy"])
def test_an_ordinary_name_is_shown_as_it_is(name):
    assert unescaped(escaped(tidy(name))) == name
