"""The import rule, on the real code with one more game laid beside it."""

import copy
from types import SimpleNamespace

import grimp
import pytest

from engine.games import GAMES
from tools.games_kept_apart import GamesKeptApart

ITS_OWN_IMPORTS = [
    ("engine.games", "engine.one_more.game"),
    ("bot.screens.games", "bot.screens.one_more"),
    ("bot.screens.one_more", "engine.one_more.game"),
    ("bot.screens.one_more", "bot.pictures.one_more"),
]


@pytest.fixture(scope="module")
def real_graph():
    return grimp.build_graph("bot", "cogs", "db", "engine", "seeds", cache_dir=None)


@pytest.fixture
def graph(real_graph, monkeypatch):
    monkeypatch.setitem(GAMES, "one-more", SimpleNamespace(__module__="engine.one_more.game"))
    graph = copy.deepcopy(real_graph)
    graph.add_module("engine.one_more")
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
        ("bot.services.tables.referee", "engine.one_more.game"),
        ("bot.screens.hand", "bot.screens.one_more"),
        ("bot.pictures.winner", "bot.pictures.one_more"),
        ("bot.screens.one_more", "engine.diggity.pieces"),
        ("cogs.custom", "engine.mascotas.blanks"),
    ],
)
def test_any_other_import_of_a_game_is_named(graph, importer, imported):
    graph.add_import(importer=importer, imported=imported)
    check = checked(graph)
    assert not check.kept
    assert check.metadata["faults"] == [f"{importer} imports {imported}."]


def test_a_picture_under_another_name_does_not_escape(graph):
    graph.remove_module("bot.pictures.one_more")
    (fault,) = checked(graph).metadata["faults"]
    assert fault.startswith("bot.pictures.one_more is missing")
