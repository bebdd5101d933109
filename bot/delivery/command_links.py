"""Makes the commands that messages name tappable."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.delivery.api import Json
from bot.screens.parts import LONGEST_BODY, LONGEST_CONTENT, Screen, units

SUBCOMMANDS = (1, 2)
NAMED = re.compile(r"(?<!\\)`/([\w-]+(?: [\w-]+)*)( \w+:[^`]*)?`")  # In what people typed, backticks are escaped.


class CommandLinks:
    """Until Discord has told us the commands' ids, messages stay as they are."""

    def __init__(self) -> None:
        self._mentions: dict[str, str] = {}

    def learn(self, commands: Sequence[Json], ids: Mapping[str, str]) -> None:
        self._mentions = {
            spelling: f"</{name}:{ids[command['name']]}>"
            for command in commands
            if command["type"] == 1 and command["name"] in ids
            for locale in (*command["name_localizations"], "")
            for name, spelling in _names(command, locale)
        }

    def added_to(self, screen: Screen) -> Screen:
        """Unless they would make it too long for the form that it has."""
        if "`/" not in screen.content and "`/" not in screen.body and "`/" not in screen.prompt:
            return screen
        content, body, prompt = map(self._linked, (screen.content, screen.body, screen.prompt))
        linked = replace(screen, content=content, body=body, prompt=prompt)
        if brief := screen.brief:
            linked = replace(linked, brief=lambda: self._linked(brief()))
        before, after = units(screen.as_text()), units(linked.as_text())
        return screen if before <= LONGEST_CONTENT < after or after > LONGEST_BODY else linked

    def _linked(self, text: str) -> str:
        def mention(found: re.Match[str]) -> str:
            if found[1] not in self._mentions:
                return found[0]
            return self._mentions[found[1]] + (f" `{found[2].strip()}`" if found[2] else "")

        return NAMED.sub(mention, text)


def _names(node: Json, locale: str) -> Iterator[tuple[str, str]]:
    """The full name of each command that can be run, and how it is spelt in that language."""
    name, spelling = node["name"], node["name_localizations"].get(locale, node["name"])
    branches = [option for option in node.get("options", []) if option["type"] in SUBCOMMANDS]
    for branch in branches:
        yield from ((f"{name} {rest}", f"{spelling} {spelt}") for rest, spelt in _names(branch, locale))
    if not branches:
        yield name, spelling
