"""The `pawlor` command."""

import os
import sys

from cyclopts import App

from bot.settings import SetupError
from db.database import AnyDatabaseError, UnusableError
from seeds.boxes import BoxError

# Named, not imported, so that a small command does not wait for Discord's library to load.
COMMANDS = {
    "run": "bot.cli.serve:run",
    "invite": "bot.cli.serve:invite",
    "demo": "bot.cli.demo:demo",
    "simulate": "bot.cli.simulate:simulate",
    "tables": "bot.cli.records:tables",
    "export": "bot.cli.records:export",
    "verify": "bot.cli.records:verify",
    "check": "bot.cli.storage:check",
    "backup": "bot.cli.storage:backup",
    "restore": "bot.cli.storage:restore",
}


def main() -> int:
    app = App(name="pawlor", help="Referees Mascotas and Diggity Dogs in Discord.", result_action="return_value")
    for name, function in COMMANDS.items():
        app.command(function, name=name)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)  # A Windows pipe has no emoji.
    try:
        app()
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
