"""The `pawlor` command."""

import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from cyclopts import App

from bot.settings import SetupError
from db.database import AnyDatabaseError, UnusableError
from seeds.boxes import BoxError

# Named, not imported, so that a small command does not wait for Discord's library to load.
COMMANDS = {
    "run": ("serve", "Run the bot."),
    "setup": ("setup", "Save the bot's token, and print its invite link."),
    "doctor": ("doctor", "Try everything out on Discord itself."),
    "invite": ("setup", "Print the links that add the bot to a server or an account."),
    "demo": ("demo", "Try Pawlor on a simulated Discord."),
    "simulate": ("simulate", "Play many games between computers."),
    "tables": ("records", "List every table."),
    "export": ("records", "Print a finished game's record."),
    "verify": ("records", "Check a game's record."),
    "check": ("storage", "Examine the settings and the database."),
    "backup": ("storage", "Copy the database."),
    "recover": ("storage", "Put back a table that was set aside."),
    "restore": ("storage", "Put a backup in place."),
    "confirm-clock": ("clock", "Say that the system clock is right, after a long gap."),
}


def main(arguments: Sequence[str] | None = None) -> int:
    app = App(
        name="pawlor",
        version=version("pawlor"),
        help="Referees Mascotas and Diggity Dogs in Discord.",
        result_action="return_value",
    )
    for name, (module, summary) in COMMANDS.items():
        app.command(f"bot.cli.{module}:{name.replace('-', '_')}", name=name, help=summary)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)  # A Windows pipe has no emoji.
    try:
        app(arguments)
    except (SetupError, UnusableError, BoxError) as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # Piped into something like `head`, which has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (OSError, AnyDatabaseError) as error:
        print(
            f"{error}\nCheck the paths, their permissions and the free disk space; then try `pawlor check`.",
            file=sys.stderr,
        )
        return 1
    return 0
