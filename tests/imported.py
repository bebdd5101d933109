"""For tests that add a game or a language for a while."""

from importlib import import_module

from bot.app import COGS


def import_every_cog():
    """Call this first. A cog lists the games and languages as it is imported, and would keep the test's for good."""
    for name in COGS:
        import_module(f"cogs.{name}")
