"""Fails on a missing, unused or broken message, or one that overflows a Discord limit."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from bot.delivery.commands import described
from bot.demo.standin.limits import check_commands
from bot.screens.words import words_in
from seeds.catalogues import LANGUAGES, catalogue

ROOT = Path(__file__).parents[2]
every_language = pytest.mark.parametrize("language", LANGUAGES)


class Mentions(Visitor):
    def __init__(self, message):
        self.variables, self.messages = set(), set()
        self.visit(message.value)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.messages.add(node.id.name)


@cache
def messages(language):
    return {entry.id.name: entry for entry in parse(catalogue(language)).body if isinstance(entry, ftl.Message)}


def variables(language, key):
    mentions = Mentions(messages(language)[key])
    return mentions.variables.union(*(variables(language, other) for other in mentions.messages))


def helpers(language):
    return set().union(*(Mentions(message).messages for message in messages(language).values()))


@cache
def source_nodes():
    files = [file for folder in ("bot", "cogs", "db", "engine") for file in (ROOT / folder).rglob("*.py")]
    return [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]


def command_keys(nodes, parent="command"):
    for node in nodes:
        key = f"{parent}-{node['name'].lower().replace('_', '-')}"
        yield next(
            k for k in (key, key.replace("-edit-", "-create-"), f"command-any-{node['name']}") if k in messages("en")
        )
        yield from command_keys(node.get("options", []), key)


@every_language
def test_no_message_is_broken_or_defined_twice(language):
    body = parse(catalogue(language)).body
    assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
    assert sum(isinstance(entry, ftl.Message) for entry in body) == len(messages(language))
    for key in messages(language):
        assert len(words_in(language)(key, **dict.fromkeys(variables(language, key), 2))) <= 2000, key


@every_language
def test_a_language_has_every_message_and_asks_for_nothing_that_the_code_does_not_give(language):
    assert set(messages("en")) - set(messages(language)) == set()
    assert set(messages(language)) - set(messages("en")) <= helpers(language)
    for key in messages("en"):
        for_grammar = {"pet"} if key in ("mascotas-state", "mascotas-ready") else set()
        for_grammar |= {"card"} if key.endswith("-cancel") else set()
        for_grammar |= {"you", "to_you", "title"} if re.search("-(told|move|wanted|home|result|whose)", key) else set()
        assert variables(language, key) <= variables("en", key) | for_grammar, key


def test_every_message_that_the_code_names_exists():
    prefixes = {"words": "", "say": "", "RefusalError": "refusal-"}
    named = {
        prefixes[name] + node.args[0].value
        for node in source_nodes()
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)
        if (name := getattr(node.func, "attr", getattr(node.func, "id", ""))) in prefixes
    }
    assert len(named) > 150
    assert named - set(messages("en")) == set()


async def test_every_message_is_used(stage):
    texts = {node.value for node in source_nodes() if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    templates = {text for text in texts if "{}" in text} | {
        "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
        for node in source_nodes()
        if isinstance(node, ast.JoinedStr)
    }
    # The part that is filled in must itself be something that the code or the card sets mention.
    cards = " ".join(file.read_text("utf-8") for file in (ROOT / "seeds" / "cards").iterdir())
    fillers = texts | set(re.findall(r"\w+", cards)) | {text.replace("_", "-") for text in texts} | set("12345")
    fillers |= {f"{prefix}-{text}" for text in texts for prefix in ("plan", "tournament", "held", "passed")}
    patterns = [
        re.escape(template).replace(r"\{\}", "(.+)") for template in templates if re.search("[a-z]-|-[a-z]", template)
    ]

    def used(key):
        matches = filter(None, (re.fullmatch(pattern, key) for pattern in patterns))
        if key.endswith("-tense") and key.removesuffix("-tense") in messages("en"):
            return used(key.removesuffix("-tense"))
        return key in texts or any(set(match.groups()) <= fillers for match in matches)

    known = helpers("en") | set(command_keys(described(stage.bot.tree)))
    assert [key for key in messages("en") if key not in known and not used(key)] == []


async def test_commands_fit_in_every_language(stage):
    commands = described(stage.bot.tree)
    check_commands([command for command in commands if command["type"] == 1])
    assert all(len(name) <= 100 for name in re.findall(r"'es-ES': '([^']*)'", repr(commands)))
    for language in set(LANGUAGES) - {"en"}:
        assert all(words_in(language).name_in(key) for key in command_keys(commands))


@every_language
def test_buttons_fit(language):
    for key in filter(lambda key: key.startswith("button-"), messages(language)):
        assert len(words_in(language)(key, **dict.fromkeys(variables(language, key), 2))) <= 34, key


def test_spanish_has_genders_and_plurals():
    words = words_in("es-419")
    assert [words("mascotas-state", card="flea", pet=pet) for pet in ("dog", "turtle")] == ["enfermo", "enferma"]
    assert (
        words("mascotas-move-cancel", title="Gato", card="cat", opposite="Mimos", pet="turtle")
        == "Gato: quitar los Mimos a la Tortuga"
    )
    assert [words("seat-cards", count=count) for count in (1, 2)] == ["1 carta", "2 cartas"]
    assert words_in("fr") is words_in("en")
