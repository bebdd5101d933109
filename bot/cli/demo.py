"""The real bot on a simulated Discord."""

import asyncio
import signal
import sys
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

from bot.cli.connecting import start_logging
from bot.demo import openings, script
from bot.demo.autoplay import autoplaying
from bot.demo.page.server import serving
from bot.demo.simulation import Simulation, open_simulation
from bot.settings import SetupError
from engine.games import GAMES

HIGHEST_PORT = 65535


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
        game: A game, such as mascotas or diggity-dogs.
        dm: Begin with a practice game in your DMs.
        tournament: Begin with a small tournament.
        auto: Play a whole game unattended and print it. The default when standard input is not a terminal.
        port: Serve the page on this port of 127.0.0.1, not on a free one.
        browse: Open the page in your browser.
    """
    if game not in GAMES:
        raise SetupError(f"There is no game called {game!r}. Choose from: {', '.join(GAMES)}.")
    if not 0 <= port <= HIGHEST_PORT:
        raise SetupError(f"There is no port {port}. Choose one up to {HIGHEST_PORT}, or leave out --port.")
    start_logging("WARNING")
    is_at_a_terminal = sys.stdin is not None and sys.stdin.isatty()
    unattended = not is_at_a_terminal if auto is None else auto

    async def show(folder: Path) -> None:
        _stop_when_terminated()
        people = openings.ENTRANTS if tournament else 4
        pictures = not (unattended and tournament)  # Hundreds of them, which nobody would see.
        async with open_simulation(folder, people=people, pictures=pictures, by_hand=not unattended) as simulation:
            if unattended and tournament:
                await script.play_a_tournament(simulation, game)
            elif unattended:
                await script.play_a_game(simulation, game, dm=dm)
            else:
                await _open(simulation, game, dm=dm, tournament=tournament)
                await _serve(simulation, port, browse=browse)

    # On Windows, a killed bot's workers may hold the folder for a moment longer.
    temporary = tempfile.TemporaryDirectory(prefix="pawlor-demo-", ignore_cleanup_errors=True)
    with temporary as folder, suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(show(Path(folder)))


async def _open(simulation: Simulation, game: str, *, dm: bool, tournament: bool) -> None:
    if tournament:
        await openings.open_tournament(simulation, game)
    elif dm:
        await openings.open_practice(simulation, game)
    else:
        await openings.open_lobby(simulation, game)


def _stop_when_terminated() -> None:
    """As Ctrl-C does, so that the bot and its folder go too."""
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has only Ctrl-C.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)


async def _serve(simulation: Simulation, port: int, *, browse: bool) -> None:
    async with serving(simulation, port) as url, autoplaying(simulation):
        print(f"Pawlor is running on a simulated Discord at {url}\nPress Ctrl-C to stop.")
        if browse:
            await asyncio.to_thread(webbrowser.open, url)
        await asyncio.Event().wait()
