"""What a release promises, read off the code of today. tests/release_fixtures.py stores it, and tests compare."""

from importlib import import_module

from cyclopts import App

from bot.cli import COMMANDS
from bot.settings import Settings
from tests.helpers import ROOT

FIXTURES = ROOT / "tests" / "fixtures"


def settings():
    return [field.alias for field in Settings.model_fields.values()]


def flags():
    """For each `pawlor` command: its flags, those that may be given by position, in order, and those that it needs."""
    found = {}
    for name, (module, _) in COMMANDS.items():
        command = getattr(import_module(f"bot.cli.{module}"), name.replace("-", "_"))
        arguments = App(default_command=command).assemble_argument_collection()
        found[name] = {
            "names": [flag for argument in arguments for flag in argument.names],
            "positional": [argument.name for argument in arguments if argument.index is not None],
            "required": [argument.name for argument in arguments if argument.required],
        }
    return found


def menu_commands(parlour):
    """Those behind a long press on a member or a message, each with its type."""
    return {command["name"]: command["type"] for command in parlour.discord.commands[None] if command["type"] != 1}
