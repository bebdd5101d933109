"""The people whom the user is not playing: they press a move at random."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

from bot.demo.simulation import Power, Simulation, controls_of
from bot.demo.standin import DriverError, Message, User

THINKING = 1.2  # Long enough to see whose turn it is.
RETRY_AFTER = 3.0


async def play_at_random(person: User, hand: Message, dice: Random) -> None:
    control = dice.choice(controls_of(hand, "move:"))
    if control.options:
        await person.choose(hand, control, dice.choice(control.options)["value"])
    else:
        await person.click(hand, control)


@asynccontextmanager
async def autoplaying(simulation: Simulation, thinking: float = THINKING) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(_play_for(simulation, person, thinking)) for person in simulation.people]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        for task in tasks:
            with suppress(asyncio.CancelledError):
                await task


async def _play_for(simulation: Simulation, person: User, thinking: float) -> None:
    dice = Random()

    def hand() -> Message | None:
        if person in simulation.played_by_user or simulation.power is not Power.ON:
            return None
        waiting = [table for table in simulation.tables if table.waiting_for == person.id]
        return next(filter(None, map(simulation.hand_to_play, waiting)), None)

    while True:
        while not hand():
            await simulation.next_change.wait()
        await asyncio.sleep(thinking)
        if played := hand():
            with suppress(DriverError):  # Such as a thread that has been locked since.
                await play_at_random(person, played, dice)
            with suppress(TimeoutError):  # The plug was pulled before the bot heard the click.
                async with asyncio.timeout(RETRY_AFTER):
                    while hand() is played:
                        await simulation.next_change.wait()
