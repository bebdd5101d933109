"""The people whom the user is not playing: they press a move at random, and say yes to whatever they are asked."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from itertools import chain
from random import Random

from bot.demo.simulation import Power, Simulation, controls_of
from bot.demo.standin import DriverError, Message, User
from db.lobby_facts import Standing

THINKING = 1.2  # Long enough to see whose turn it is.
RETRY_AFTER = 3.0
GLANCE = 1.0


async def play_at_random(person: User, hand: Message, dice: Random) -> None:
    control = dice.choice(controls_of(hand, "move:"))
    if control.options:
        await person.choose(hand, control, dice.choice(control.options)["value"])
    else:
        await person.click(hand, control)


@asynccontextmanager
async def autoplaying(simulation: Simulation, thinking: float = THINKING) -> AsyncIterator[None]:
    tasks = [
        asyncio.create_task(act_for(simulation, person, thinking))
        for person in simulation.people
        for act_for in (_play_for, _answer_for)
    ]
    tasks.append(asyncio.create_task(_glance_at_the_chat(simulation)))
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        for task in tasks:
            with suppress(asyncio.CancelledError):
                await task


async def _glance_at_the_chat(simulation: Simulation) -> None:
    """While the bot has no token there, a game can move on without any message changing."""
    while True:
        await asyncio.sleep(GLANCE)
        if any(table.status == "playing" for table in simulation.chat_tables):
            simulation.note_change()


def _may_act(simulation: Simulation, person: User) -> bool:
    return person not in simulation.played_by_user and simulation.power is Power.ON


def _questions(simulation: Simulation, person: User) -> Iterator[tuple[Message, str]]:
    """Each invitation, rematch, roll call or chat's lobby, with the button that says yes. Or a final's winner."""
    if (final := simulation.final_to_pick()) and (picks := simulation.picks_for(person, final)):
        yield final, picks[simulation.people.index(person) % len(picks)]
    wanted = []
    for table in simulation.tables:
        if simulation.would_join(person, table):
            wanted.append(f"join:{table.id}")
        if lobby := table.lobby:
            if person.id in lobby.ids_of(Standing.INVITED):
                wanted.append(f"accept:{table.id}")
            if lobby.roll_call and person.id in lobby.roll_call.silent:
                wanted.append(f"here:{table.id}")
    sign_ups = [
        f"sign-up:{tournament.id}"
        for tournament in simulation.tournaments
        if tournament.status == "sign-up" and tournament.player_of(person.id) is None
    ]
    if not wanted and not sign_ups:
        return
    for message in reversed(person.sees()):
        is_invited = person.id in message.pinged  # A sign-up sheet asks nobody in particular.
        for control in message.controls:
            if control.custom_id in wanted or (is_invited and control.custom_id in sign_ups):
                yield message, control.custom_id or ""


async def _answer_for(simulation: Simulation, person: User, thinking: float) -> None:
    answered: set[tuple[int, int]] = set()  # By message and version, so that a refusal is not asked for again.

    def question() -> tuple[Message, str] | None:
        asked = _questions(simulation, person) if _may_act(simulation, person) else ()
        return next(((message, yes) for message, yes in asked if (message.id, message.edits) not in answered), None)

    while True:
        await simulation.whenever(question)
        await asyncio.sleep(thinking)
        if asked := question():
            message, yes = asked
            was_heard = True
            with suppress(DriverError):
                was_heard = (await person.click(message, yes)).ack is not None  # Not if the plug was pulled.
            if was_heard:
                answered.add((message.id, message.edits))


async def _play_for(simulation: Simulation, person: User, thinking: float) -> None:
    dice = Random()

    def hand() -> Message | None:
        """Or else the message in the chat that leads to it."""
        if not _may_act(simulation, person):
            return None
        waiting = [table for table in simulation.tables if table.waiting_for == person.id]
        ways = chain(map(simulation.hand_to_play, waiting), map(simulation.way_to_hand, waiting))
        return next(filter(None, ways), None)

    while True:
        await simulation.whenever(hand)
        await asyncio.sleep(thinking)
        if played := hand():
            with suppress(DriverError):  # Such as a thread that has been locked since.
                if controls_of(played, "move:"):
                    await play_at_random(person, played, dice)
                else:
                    await person.click(played, controls_of(played, "hand:")[0])
            with suppress(TimeoutError):  # The plug was pulled before the bot heard the click.
                async with asyncio.timeout(RETRY_AFTER):
                    while hand() is played:
                        await simulation.next_change.wait()
