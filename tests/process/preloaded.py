"""What every start of Pawlor would otherwise load for itself, at two seconds a time. See `forks.py`."""

import gc
from importlib import import_module

from bot.app import COGS
from bot.cli import COMMANDS
from bot.screens.words import words_in
from seeds.catalogues import LANGUAGES

for module, _ in COMMANDS.values():
    import_module(f"bot.cli.{module}")
for cog in COGS:
    import_module(f"cogs.{cog}")
for language in LANGUAGES:
    words_in(language)
gc.freeze()  # Or each child's collector would copy every page.
