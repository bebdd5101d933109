"""The unattended demo: a whole game or tournament through the real buttons, with the plug pulled in the middle."""

from collections.abc import Sequence
from random import Random

from bot.demo import openings
from bot.demo.autoplay import play_at_random
from bot.demo.simulation import Simulation
from bot.demo.standin import Message, User
from bot.settings import SetupError

RESTART_AFTER = 15  # Moves: well inside most games.


def print_messages(heading: str, messages: Sequence[Message]) -> None:
    print(f"\n===== {heading} =====")
    for message in messages:
        pictures = [f"(picture: {attachment.description})" for attachment in message.attachments]
        labels = " ".join(f"[{control.label}]" for control in message.controls)
        print("\n".join(filter(None, [message.text, *pictures, labels])), end="\n-----\n")


def _print_channel(simulation: Simulation, heading: str = "#games") -> None:
    print_messages(heading, simulation.shared_in(simulation.channel))


async def play_a_game(simulation: Simulation, game: str, *, dm: bool) -> None:
    ana = simulation.manager
    if dm:
        await openings.open_practice(simulation, game)
    else:
        await openings.open_lobby(simulation, game)
        await simulation.delivered()
        _print_channel(simulation, "#games: the lobby")
        await openings.press(simulation, ana, "start:")
    await _play(simulation, moves=RESTART_AFTER)
    print_messages("Ana's newest DM, in mid-game", ana.sees(ana.dm)[-1:])
    await _restart(simulation)
    await _play(simulation)
    print_messages("Ana's DMs", ana.sees(ana.dm))
    if not dm:
        _print_channel(simulation)
    (table,) = simulation.tables
    if table.status != "finished":
        raise SetupError(f"The demo's game stopped after {table.moves} moves without a result. Please report this.")
    print(f"\nThe game finished after {table.moves} moves.")


async def play_a_tournament(simulation: Simulation, game: str) -> None:
    print("Playing a tournament of eight through the real buttons...")
    await openings.open_tournament(simulation, game)
    await openings.sign_up(simulation, simulation.manager)
    await simulation.manager.slash(simulation.channel, "tournament start")
    await _play(simulation, moves=RESTART_AFTER)
    await _restart(simulation)
    await _play(simulation)
    if final := simulation.final_to_pick():
        await _pick_winners(simulation, final)
        await simulation.manager.slash(simulation.channel, "tournament start")  # Nobody else is coming.
        await simulation.until(lambda: not simulation.final_to_pick(), "the final's deal")
        await _play(simulation)
    _print_channel(simulation)


async def _pick_winners(simulation: Simulation, final: Message) -> None:
    """Each of those who are out backs a different finalist."""
    print_messages("The final is announced", [final])
    onlookers = [person for person in simulation.people if simulation.picks_for(person, final)]
    for index, person in enumerate(onlookers):
        picks = simulation.picks_for(person, final)
        await person.click(final, picks[index % len(picks)])


async def _restart(simulation: Simulation) -> None:
    await simulation.pull_the_plug()
    print("\n***** The bot was killed, and has been restarted. Play goes on from the same buttons. *****")


async def _play(simulation: Simulation, moves: int | None = None) -> None:
    """Until that many moves have been made, a final waits for picks, or everything is over."""
    dice = Random()

    def is_done() -> bool:
        enough = moves is not None and sum(table.moves for table in simulation.tables) >= moves
        is_over = not simulation.tournaments and all(table.ended_at for table in simulation.tables)
        return enough or is_over or simulation.final_to_pick() is not None

    def turns() -> list[tuple[User, Message]]:
        hands = [(simulation.person(t.waiting_for), simulation.hand_to_play(t)) for t in simulation.tables]
        return [(person, hand) for person, hand in hands if person and hand]

    while not is_done():
        await simulation.until(lambda: is_done() or turns(), "the next turn")
        for person, hand in turns():
            await play_at_random(person, hand, dice)
    if moves:
        await simulation.discord.settle()
    else:
        await simulation.delivered()
    if simulation.discord.violations or " ERROR " in simulation.bot.log:
        raise SetupError(
            f"The demo went wrong. Please report this.\n{simulation.discord.violations}\n{simulation.bot.log}"
        )
