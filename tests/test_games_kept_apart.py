"""The import rule, on the real code with a third game laid beside it."""

import copy
from types import SimpleNamespace

import grimp
import pytest

from engine.games import GAMES
from tools.games_kept_apart import GamesKeptApart

ITS_OWN_IMPORTS = [
    ("engine.games", "engine.third.game"),
    ("bot.screens.games", "bot.screens.third"),
    ("bot.screens.third", "engine.third.game"),
    ("bot.screens.third", "bot.pictures.third"),
]


@pytest.fixture(scope="module")
def real_graph():
    return grimp.build_graph("bot", "cogs", "db", "engine", "seeds", cache_dir=None)


@pytest.fixture
def graph(real_graph, monkeypatch):
    monkeypatch.setitem(GAMES, "third", SimpleNamespace(__module__="engine.third.game"))
    graph = copy.deepcopy(real_graph)
    graph.add_module("engine.third")
    for importer, imported in ITS_OWN_IMPORTS:
        graph.add_import(importer=importer, imported=imported)
    return graph


def checked(graph):
    return GamesKeptApart("Games", {}, {}).check(graph, verbose=False)


def test_a_game_that_only_the_registers_import_passes(graph):
    assert checked(graph).kept


@pytest.mark.parametrize(
    ("importer", "imported"),
    [
        ("bot.services.tables.referee", "engine.third.game"),
        ("bot.screens.hand", "bot.screens.third"),
        ("bot.pictures.winner", "bot.pictures.third"),
        ("bot.screens.third", "engine.diggity.pieces"),
        ("cogs.custom", "engine.mascotas.blanks"),
    ],
)
def test_any_other_import_of_a_game_is_named(graph, importer, imported):
    graph.add_import(importer=importer, imported=imported)
    check = checked(graph)
    assert not check.kept
    assert check.metadata["faults"] == [f"{importer} imports {imported}."]


def test_a_picture_under_another_name_does_not_escape(graph):
    graph.remove_module("bot.pictures.third")
    (fault,) = checked(graph).metadata["faults"]
    assert fault.startswith("bot.pictures.third is missing")
