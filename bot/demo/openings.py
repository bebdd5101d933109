"""What is already there when the demo begins, made with the real commands and buttons."""

from bot.demo.simulation import NAMES, Simulation, controls_of
from bot.demo.standin import User
from bot.demo.standin.model import Json
from engine.games import GAMES

ENTRANTS = len(NAMES)
UNHURRIED = {"pace": "live", "turn_time": "15m"}  # Time to look around.


async def press(simulation: Simulation, person: User, prefix: str) -> None:
    message = await simulation.until(lambda: simulation.newest_with(person, prefix), f"a {prefix} button")
    await person.click(message, controls_of(message, prefix)[0])


def live_game(game: str) -> Json:
    """The options of `/play` for two people, and a computer if there is room."""
    return {"game": game, "computers": GAMES[game].nearest_size(3) - 2, **UNHURRIED}


async def open_lobby(simulation: Simulation, game: str) -> None:
    """Ana, Ben and a computer if there is room, waiting for Ana to press Start."""
    ana, ben, *_ = simulation.people
    await ana.slash(simulation.channel, "play", **live_game(game))
    await press(simulation, ben, "join:")
    await simulation.until(lambda: ben.id in simulation.tables[0].people, "Ben to join")


async def open_practice(simulation: Simulation, game: str) -> None:
    ana = simulation.manager
    await ana.slash(ana.dm, "play", game=game)
    await simulation.until(lambda: simulation.newest_with(ana, "move:"), "Ana's hand")


async def open_tournament(simulation: Simulation, game: str) -> None:
    """Two Swiss rounds and a final. Everyone has signed up but Ana, who organises it."""
    ana, *others = simulation.people
    terms = {"name": "Demo Cup", "game": game, "format": "swiss-cut", "rounds": 2}
    await ana.slash(simulation.channel, "tournament create", **terms, **UNHURRIED, round_time="1d")
    for person in others:
        await sign_up(simulation, person)


async def sign_up(simulation: Simulation, person: User) -> None:
    await press(simulation, person, "sign-up:")
    await simulation.until(lambda: simulation.tournaments[0].player_of(person.id) is not None, "a sign-up")
