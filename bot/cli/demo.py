"""The real bot on a simulated Discord."""

import asyncio
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from bot.cli.connecting import start_logging
from bot.demo import browser, script
from bot.demo.stage import open_stage
from bot.settings import SetupError
from engine.games import GAMES


def demo(
    *,
    game: str = "mascotas",
    dm: bool = False,
    tournament: bool = False,
    auto: bool | None = None,
    port: int = 0,
    browse: bool = True,
) -> None:
    """Try Pawlor on a simulated Discord. It needs no token, and keeps nothing.

    Args:
        game: mascotas or diggity-dogs.
        dm: Show a practice game in the DM view.
        tournament: Show a small tournament.
        auto: Play a whole game unattended and print it. The default when standard input is not a terminal.
        port: Serve the page on this port of 127.0.0.1, not on a free one.
        browse: Open the page in your browser.
    """
    if game not in GAMES:
        raise SetupError(f"There is no game called {game!r}. Choose from: {', '.join(GAMES)}.")
    start_logging("WARNING")
    unattended = not (sys.stdin and sys.stdin.isatty()) if auto is None else auto

    async def show(folder: Path) -> None:
        async with open_stage(folder) as stage:
            if tournament:
                organiser = await script.play_a_tournament(stage, game)
                if unattended:
                    script.print_messages("#games", stage.channel.history())
                else:
                    await browser.show_tournament(stage, organiser, port=port, browse=browse)
            elif unattended:
                await script.play_a_game(stage, game, dm=dm)
            else:
                await browser.serve(stage, game, dm=dm, port=port, browse=browse)

    with tempfile.TemporaryDirectory(prefix="pawlor-demo-") as folder, suppress(KeyboardInterrupt):
        asyncio.run(show(Path(folder)))
