"""Does for one test what the guide has done for good: files in `seeds/`, and a line in each register."""

import shutil
from contextlib import ExitStack, contextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from fluent.runtime import FluentBundle, FluentResource

from bot.app import Pawlor
from bot.screens.games import SCREENS
from bot.screens.words import words_in
from cogs.options import choices
from engine.games import GAMES
from seeds.catalogues import LANGUAGES
from tests.imported import import_every_cog
from tests.tiny_game.rules import Fetch
from tests.tiny_game.screen import FetchScreen

OWN_SEEDS = Path(__file__).with_name("seeds")


@contextmanager
def tiny_game(copies=0):
    """Enter this before a bot starts. Copies, which have no tutorial, are for screens that list every game."""
    games = [Fetch, *(type("Copy", (Fetch,), {"name": f"fetch-for-two-{number}"}) for number in range(copies))]
    import_every_cog()
    with ExitStack() as stack:
        seeds = Path(stack.enter_context(TemporaryDirectory()))
        for folder in ("cards", "tutorials", "messages"):
            shutil.copytree(files("seeds") / folder, seeds / folder)
            shutil.copytree(OWN_SEEDS / folder, seeds / folder, dirs_exist_ok=True)
        for language in LANGUAGES:
            words, text = words_in(language), _messages(language, games[1:])
            (seeds / "messages" / language / "fetch-for-two.ftl").write_text(text, "utf-8")
            stack.enter_context(patch.object(words, "_bundle", _Extended(words._bundle, text)))
        stack.enter_context(patch("seeds.catalogues._ROOT", seeds / "messages"))
        for reader in ("seeds.boxes", "bot.services.tables.learning"):
            stack.enter_context(patch(f"{reader}.files", lambda _: seeds))
        stack.enter_context(patch.dict(GAMES, {game.name: game for game in games}))
        stack.enter_context(patch.dict(SCREENS, {game.name: FetchScreen for game in games}))
        stack.enter_context(patch.object(Pawlor, "load_cogs", _offering_the_game(stack)))
        yield


def _messages(language, copies):
    """In English, for a language that has been added since."""
    folder = OWN_SEEDS / "messages" / language
    text = ((folder if folder.exists() else folder.with_name("en")) / "fetch-for-two.ftl").read_text("utf-8")
    for number, copy in enumerate(copies, 2):
        for part in ("name", "pitch", "goal"):
            text += f"{copy.name}-{part} = {{ {Fetch.name}-{part} }} {number}\n"
    return text


class _Extended(FluentBundle):
    """A bundle with more messages, without parsing the others again."""

    def __init__(self, bundle, text):
        super().__init__(bundle.locales, use_isolating=False)
        self._others = bundle
        self.add_resource(FluentResource(text))

    def has_message(self, key):
        return super().has_message(key) or self._others.has_message(key)

    def _lookup(self, key, term=False):
        owner = super() if super().has_message(key) else self._others
        return owner._lookup(key, term)


def _offering_the_game(stack):
    """The commands' choices were listed on import, before it was there."""
    load_cogs = Pawlor.load_cogs
    games = choices("{}-name", GAMES)
    presets = choices("preset-{}", dict.fromkeys(preset for game in GAMES.values() for preset in game.presets))

    async def load_and_offer(bot):
        await load_cogs(bot)
        for command in bot.tree.walk_commands():
            for option in getattr(command, "_params", {}).values():
                for today in (games, presets):
                    if today[0] in (option.choices or ()):
                        stack.enter_context(patch.object(option, "choices", today))

    return load_and_offer
