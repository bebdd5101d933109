"""Fails on a missing, unused or broken message, or one that overflows a Discord limit."""

import ast
import re
from functools import cache
from itertools import count
from typing import NamedTuple

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from bot.delivery.commands import described
from bot.demo.standin.limits import check_commands
from bot.screens.panel import welcome_screen
from bot.screens.words import words_in
from bot.services.tables import learning
from engine.games import GAMES
from seeds.catalogues import LANGUAGES, catalogue_files
from tests.helpers import ROOT
from tests.languages import MADE_UP, made_up_language
from tests.limits import assert_fits
from tests.parlour import ANA
from tests.tiny_game.registering import tiny_game

SOURCE = ("bot", "cogs", "db", "engine", "seeds/cards")


@pytest.fixture(params=[*LANGUAGES, MADE_UP])
def language(request):
    """A real one comes with the tiny game's messages too."""
    with made_up_language() if request.param == MADE_UP else tiny_game():
        yield request.param


@pytest.fixture(params=["as it is", "with the tiny game"])
def folders(request):
    """Those that hold the code and the card sets."""
    if request.param == "as it is":
        yield SOURCE
    else:
        with tiny_game():
            yield (*SOURCE, "tests/tiny_game")


class Mentions(Visitor):
    def __init__(self, message):
        self.variables, self.messages = set(), set()
        self.visit(message.value)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.messages.add(node.id.name)


parsed, mentions = cache(parse), cache(Mentions)


class Catalogue:
    def __init__(self, language):
        self.entries = [entry for text in catalogue_files(language).values() for entry in parsed(text).body]
        self.messages = {entry.id.name: entry for entry in self.entries if isinstance(entry, ftl.Message)}
        self.keys = set(self.messages)
        self.helpers = {key for message in self.messages.values() for key in mentions(message).messages}
        self.words = words_in(language)

    def variables(self, key):
        own = mentions(self.messages[key])
        return own.variables.union(*map(self.variables, own.messages))

    def sample(self, key):
        return self.words(key, **dict.fromkeys(self.variables(key), 2))


class Source(NamedTuple):
    """What the code and the card sets in one folder have to do with messages."""

    named: set  # The messages asked for outright.
    texts: set
    templates: set
    card_words: set


@cache
def source_in(folder):
    prefixes = {"words": "", "say": "", "RefusalError": "refusal-"}
    found = Source(set(), set(), set(), set())
    for file in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            match node:
                case ast.Constant(value=str(text)):
                    found.texts.add(text)
                case ast.JoinedStr(values=parts):
                    found.templates.add("".join(p.value if isinstance(p, ast.Constant) else "{}" for p in parts))
                case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[ast.Constant(value=key), *_]):
                    if name in prefixes:
                        found.named.add(prefixes[name] + key)
    found.templates.update(text for text in found.texts if "{}" in text)
    for file in (ROOT / folder).rglob("*.toml"):
        if file.parent.name == "cards":
            found.card_words.update(re.findall(r"\w+", file.read_text("utf-8")))
    return found


def source(folders):
    return Source(*(set().union(*parts) for parts in zip(*map(source_in, folders), strict=True)))


def command_keys(nodes, keys, parent="command"):
    for node in nodes:
        key = f"{parent}-{node['name'].lower().replace('_', '-')}"
        alike = (key, key.replace("-edit-", "-create-"), f"command-any-{node['name']}")
        yield next(one for one in alike if one in keys)
        yield from command_keys(node.get("options", []), keys, key)


def owed_by(game):
    """The messages that shared screens ask of every game."""
    lessons = next(number for number in count(1) if learning.lesson(ANA, game.name, number).move is None)
    return {
        *(f"{game.name}-{part}" for part in ("name", "pitch", "goal", "rules", "rulings")),
        *(f"{game.name}-lesson-{number}" for number in range(1, lessons + 1)),
        *(f"preset-{preset}" for preset in game.presets),
        *(f"switch-{switch}" for switch in game.switches),
    }


def given_for_grammar(key, in_english):
    """The variables that the code passes although English has no use for them."""
    given = set()
    if re.fullmatch("mascotas-(state|ready|picture-(ready|why|troubled))", key):
        given |= {"pet"}
    if re.match("mascotas-(why|suspect)", key):
        given |= {"pet", "count"}
    if key.endswith("-cancel"):
        given |= {"card"}
    if re.search("-(told|move|wanted|home|result|whose)", key):
        given |= {"you", "to_you", "title"}
    if key.startswith(tuple(f"{name}-" for name in GAMES)):  # From a screen's `subject` and `target`.
        given |= {flag for name, flag in [("name", "you"), ("other", "to_you")] if name in in_english}
    return given


def test_no_message_is_broken_or_defined_twice(language):
    catalogue = Catalogue(language)
    assert [entry.content for entry in catalogue.entries if isinstance(entry, ftl.Junk)] == []
    defined = [entry.id.name for entry in catalogue.entries if isinstance(entry, ftl.Message)]
    assert sorted(defined) == sorted(catalogue.keys)
    for key in catalogue.keys:
        assert len(catalogue.sample(key)) <= 2000, key


def test_a_language_has_every_message_and_asks_for_nothing_that_the_code_does_not_give(language):
    english, catalogue = Catalogue("en"), Catalogue(language)
    assert english.keys - catalogue.keys == set()
    assert catalogue.keys - english.keys <= catalogue.helpers
    for key in english.keys:
        in_english = english.variables(key)
        assert catalogue.variables(key) <= in_english | given_for_grammar(key, in_english), key


def test_buttons_fit(language):
    catalogue = Catalogue(language)
    for key in catalogue.keys:
        if key.startswith("button-"):
            assert len(catalogue.sample(key)) <= 34, key


def test_a_language_is_spoken_to_those_whose_discord_locale_it_lists(language):
    words = words_in(language)
    assert words.discord_locales != []
    for locale in words.discord_locales:
        assert words_in(locale) is words


def test_every_message_that_the_code_names_exists(folders):
    named = source(folders).named
    assert len(named) > 150
    assert named - Catalogue("en").keys == set()


def test_every_game_has_the_messages_that_shared_screens_ask_for(folders):
    for game in GAMES.values():
        assert owed_by(game) - Catalogue("en").keys == set()


async def test_every_message_is_used(folders, parlour):
    english, (_, texts, templates, card_words) = Catalogue("en"), source(folders)
    # The part that is filled in must itself be something that the code or the card sets mention.
    fillers = texts | card_words | {text.replace("_", "-") for text in texts}
    fillers |= {f"{prefix}-{text}" for text in texts for prefix in ("plan", "tournament")}
    patterns = [
        re.compile(re.escape(template).replace(r"\{\}", "(.+)"))
        for template in templates
        if re.search("[a-z]-|-[a-z]", template)
    ]

    def is_filled_in(key):
        matches = filter(None, (pattern.fullmatch(key) for pattern in patterns))
        return any(set(match.groups()) <= fillers for match in matches)

    known = texts | english.helpers | set(command_keys(described(parlour.bot.tree), english.keys))
    for game in GAMES.values():
        known |= owed_by(game)
        known |= {f"{game.name}-{part}-{switch}" for part in ("rules", "goal") for switch in game.switches}
    assert [key for key in sorted(english.keys - known) if not is_filled_in(key)] == []


def choices_in(nodes):
    for node in nodes:
        yield from node.get("choices", [])
        yield from choices_in(node.get("options", []))


async def test_commands_and_the_welcome_fit(language, parlour):
    words, commands = words_in(language), described(parlour.bot.tree)
    check_commands([command for command in commands if command["type"] == 1])
    for choice in choices_in(commands):
        for name in choice.get("name_localizations", {}).values():
            assert len(name) <= 100
    keys = set(command_keys(commands, Catalogue("en").keys))
    renamed = {key for key in keys if words.name_in(key)}
    if renamed:  # A language may leave every command its English name, but not some of them.
        assert keys - renamed == set()
    assert_fits(welcome_screen(words))


def test_spanish_has_genders_and_plurals():
    words = words_in("es-419")
    assert words("mascotas-state", card="flea", pet="dog") == "enfermo"
    assert words("mascotas-state", card="flea", pet="turtle") == "enferma"
    cancelling = words("mascotas-move-cancel", title="Gato", card="cat", opposite="Mimos", pet="turtle")
    assert cancelling == "Gato: quitar los Mimos a la Tortuga"
    assert words("seat-cards", count=1) == "1 carta"
    assert words("seat-cards", count=2) == "2 cartas"


def test_a_locale_that_no_language_serves_gets_english():
    assert words_in("tlh") is words_in("en")
