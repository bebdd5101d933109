"""Diggity Dogs' house rule, through the bot."""

from dataclasses import replace

import pytest

from bot.services.lobbies import lengths
from db import tournaments
from engine.games import GAMES
from seeds.lengths import measured
from tests.helpers import said
from tests.parlour import ANA, BEN, BOSS

GAME = "diggity-dogs"


def test_it_is_what_fits_a_day_at_every_size():
    assert lengths.rules_for_a_day(GAME) == "short"
    assert max(measured(GAME, "short", size).looks_if_all_plan for size in GAMES[GAME].seats) <= 7


@pytest.mark.parametrize(
    ("locale", "goal", "score", "printed"),
    [("en-GB", "to adopt two", "0/2 dogs", "the most"), ("es-ES", "primero adopte a dos", "0/2 perros", "a más")],
)
async def test_a_newcomers_hand_and_the_rules_give_its_goal(parlour, locale, goal, score, printed):
    ana = replace(ANA, locale=locale)
    await parlour.start(ana, BEN, game=GAME, rules="short")
    hand, rules = parlour.to(ana)[-1].text, said(await parlour.slash(ana, "rules"))
    assert goal in hand
    assert score in hand
    assert goal in rules
    assert printed not in hand + rules


async def test_the_end_lists_homes_and_no_dog_that_is_left(parlour):
    table = await parlour.start(ANA, BEN, game=GAME, rules="short")
    await parlour.finish(table, winner=ANA)
    left = [dog.name.title() for dog in (await parlour.match(table)).state.dogs if dog.home is None]
    shown = [sent for sent in parlour.sent if sent.key.screen == "table"][-1].letter.screen.body
    assert "Ana (2/2 dogs" in shown
    assert len(left) >= 4
    assert [dog for dog in left if dog in shown] == []


@pytest.mark.parametrize(("default", "switches"), [("quick", []), ("short", ["short"])])
async def test_a_servers_default_rules_reach_it_only_by_its_own_name(parlour, default, switches):
    await parlour.slash(BOSS, "server", rules=default)
    assert (await parlour.table(await parlour.open(ANA, game=GAME))).switches == switches


@pytest.mark.parametrize(
    ("game", "asked", "preset"),
    [("mascotas", {}, "quick"), (GAME, {}, "standard"), (GAME, {"rules": "short"}, "short")],
)
async def test_a_tournament_set_up_plays_it_only_when_asked(parlour, game, asked, preset):
    await parlour.slash(BOSS, "tournament create", name="Cup", game=game, setup="week", **asked)
    tournament = await parlour.store.read(lambda tx: tournaments.get(tx.db, 1))
    assert tournament.switches == list(GAMES[game].presets[preset])


async def test_the_host_switches_it_on_and_off(parlour):
    table = await parlour.open(ANA, game=GAME)
    lobby = parlour.public()[-1]
    options = (await parlour.click(ANA, lobby, "Host options")).message
    await parlour.choose(ANA, options, f"switches:{table}", ["short"])
    assert "first to two dogs wins" in parlour.public()[-1].text
    await parlour.choose(ANA, options, f"switches:{table}", [])
    assert (await parlour.table(table)).switches == []
