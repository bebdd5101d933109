"""Every word that a player reads comes through here, from the catalogues."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cache, lru_cache

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle, FluentResource

from seeds.catalogues import LANGUAGES, catalogue

DEFAULT_LANGUAGE = "en"
SENTENCE_END = re.compile(r"(?<=[.?!]) ")
COMMAND = re.compile(r"(?<!\\)`/\w")  # In what people typed, backticks are escaped.


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(FluentResource(catalogue(language)))
        self.locale = Locale.parse(self("cldr-locale") if self.has("cldr-locale") else language, sep="-")

    @lru_cache(maxsize=8192)  # noqa: B019 (there is one instance for each language, and it lives for ever)
    def __call__(self, key: str, /, **details: str | float) -> str:
        """Numbers are formatted for the language, so pass ids as strings."""
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise LookupError(f"The message {key} is empty.")
        text, errors = self._bundle.format_pattern(pattern, details)
        if errors:  # Fluent would print a placeholder and carry on.
            raise LookupError(f"The message {key} is broken: {errors}")
        return self._for_the_reader(str(text))

    def _for_the_reader(self, text: str) -> str:
        return text

    @property
    def discord_locales(self) -> list[str]:
        return self("discord-locales").split()

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def name_in(self, key: str) -> str | None:
        """A command or option's own name in this language, if it has one."""
        pattern = self._bundle.get_message(key).attributes.get("name")
        return str(self._bundle.format_pattern(pattern)[0]) if pattern else None

    def on_off(self, on: bool) -> str:
        return self("setting-on" if on else "setting-off")

    def listing(self, items: Iterable[str]) -> str:
        return format_list([*items] or [self("list-empty")], locale=self.locale)

    def either(self, items: Iterable[str]) -> str:
        return format_list([*items], "or", locale=self.locale)

    def decimal(self, value: float | Fraction) -> str:
        return format_decimal(round(float(value), 2), locale=self.locale)


class WithoutCommands(Words):
    """For someone who cannot type our commands: a sentence that names one is left out."""

    def __init__(self, words: Words) -> None:
        self.language, self.locale, self._bundle = words.language, words.locale, words._bundle

    def _for_the_reader(self, text: str) -> str:
        if not COMMAND.search(text):
            return text
        lines = ([one for one in SENTENCE_END.split(line) if not COMMAND.search(one)] for line in text.splitlines())
        return "\n".join(" ".join(line) for line in lines if line)


@cache
def without_commands(words: Words) -> Words:
    return WithoutCommands(words)


@cache
def words_in(locale: str) -> Words:
    """Accepts a language, or a Discord locale such as `es-419`."""
    if locale in LANGUAGES:
        return Words(locale)
    for language in LANGUAGES:
        if locale in words_in(language).discord_locales:
            return words_in(language)
    language = locale.partition("-")[0]
    return words_in(language if language in LANGUAGES else DEFAULT_LANGUAGE)
