"""The `pawlor` command."""

import os
import sys

from cyclopts import App

from bot.settings import SetupError

# Named, not imported, so that a small command does not wait for Discord's library to load.
COMMANDS = {
    "run": "bot.cli.serve:run",
    "invite": "bot.cli.serve:invite",
    "demo": "bot.cli.demo:demo",
    "simulate": "bot.cli.simulate:simulate",
    "tables": "bot.cli.records:tables",
    "export": "bot.cli.records:export",
    "verify": "bot.cli.records:verify",
}


def main() -> int:
    app = App(name="pawlor", help="Referees Mascotas and Diggity Dogs in Discord.", result_action="return_value")
    for name, function in COMMANDS.items():
        app.command(function, name=name)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)  # A Windows pipe has no emoji.
    try:
        app()
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # Piped into something like `head`, which has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
