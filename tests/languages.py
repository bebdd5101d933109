"""Every language, and a made-up one that is added as docs/adding-a-game.md says."""

import codecs
import re
import shutil
import sys
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.screens.words import words_in
from seeds.catalogues import LANGUAGES, catalogue_files
from tests.imported import import_every_cog

EVERY_LANGUAGE = [words_in(language) for language in LANGUAGES]
MADE_UP, ITS_DISCORD_LOCALE = "qaa", "qab"  # Codes that no real language will ever have.
_SET_BY_THE_TRANSLATOR = {
    "discord-locales": ITS_DISCORD_LOCALE,
    "cldr-locale": "it",  # Its dates are nearly Spanish, which the parser half understands.
    "length-hours": "{ $count } s",  # As in Turkish. To the parser these are seconds.
}
_SYNTAX = r"^#.*|^[\w-]+ =|\{.*?(?:\}|->)|\[[\w-]+\]"
_TO_BE_TYPED = r"`.*?`|“.*?”|\*\*.*?\*\*|^(?:month|weekday)-.*"


def _translated(text):
    def garbled(found):
        return found["kept"] or codecs.encode(found[0], "rot13")

    text = re.sub(rf"(?P<kept>{_TO_BE_TYPED}|{_SYNTAX})|[A-Za-z]+", garbled, text, flags=re.MULTILINE)
    for key, value in _SET_BY_THE_TRANSLATOR.items():
        text = re.sub(rf"^{key} =.*(?:\n .*)*", f"{key} = {value}", text, flags=re.MULTILINE)
    return text


@cache
def made_up_files():
    return {name: _translated(text) for name, text in catalogue_files("en").items()}


@contextmanager
def made_up_language():
    import_every_cog()
    with ExitStack() as stack:
        root = Path(stack.enter_context(TemporaryDirectory()))
        shutil.copytree(files("seeds") / "messages", root, dirs_exist_ok=True)
        (root / MADE_UP).mkdir()
        for name, text in made_up_files().items():
            (root / MADE_UP / name).write_text(text, "utf-8")
        stack.enter_context(patch("seeds.catalogues._ROOT", root))
        # The folders are listed once, on import.
        with_it, usual = (*LANGUAGES, MADE_UP), LANGUAGES
        for name, module in [*sys.modules.items()]:
            if name.startswith(("bot.", "cogs.", "seeds.")) and vars(module).get("LANGUAGES") is usual:
                stack.enter_context(patch.object(module, "LANGUAGES", with_it))
        yield
