"""Taps at a bot that may be slow, or dead."""

import asyncio
from dataclasses import replace
from itertools import takewhile

from bot.demo.standin.errors import expect
from bot.demo.standin.model import now
from tests.helpers import moves_on

PATIENCE = 3.0
MOST_WAITING = 5


async def answered(action):
    """A busy bot acknowledges first and answers later. Returns the interaction, unanswered if the bot has died."""
    interaction = await action
    gives_up_at = now() + PATIENCE
    while interaction.ack is not None and not interaction.first_answer and now() < gives_up_at:
        await asyncio.sleep(0.02)
    return interaction


def says(interaction, text):
    return any(text in message.text for message in interaction.messages)


def is_swamped(server):
    """More taps would only make these lapse too, and a bot short of a processor would then never get anything done."""
    lapsed_at = now() - server.interactions.deadline
    recent = takewhile(lambda one: one.started > lapsed_at, reversed(server.interactions.by_token.values()))
    return sum(not one.acknowledged.is_set() for one in recent) >= MOST_WAITING


async def wait_for_room(server):
    while is_swamped(server):
        await asyncio.sleep(0.1)


async def confirmed(user, channel, command, /, **options):
    """Run a command, and say yes if it asks whether they are sure."""
    for question in (await answered(user.slash(channel, command, **options))).messages:
        for yes in moves_on(question, "confirm:")[:1]:
            await user.click(question, yes)


def newest_with(user, control_id):
    """The latest message on their screen that offers it, if any does."""
    offers = (one for one in reversed(user.sees()) if any(control.custom_id == control_id for control in one.controls))
    return next(offers, None)


async def press_if_offered(user, control_id):
    message = newest_with(user, control_id)
    return message and await answered(user.click(message, control_id))


async def press_anyway(user, channel, control_id):
    """By a button put on the latest message that they see there."""
    row = {"type": 1, "components": [{"type": 2, "style": 2, "label": "Any", "custom_id": control_id, "id": 1}]}
    for message in user.sees(channel)[-1:]:
        await answered(user.click(replace(message, components=[row]), control_id))


async def tap_through(user, action, *prefixes):
    """Press one control on each screen that follows, until one does not offer it."""
    answer = await answered(action)
    for prefix in prefixes:
        offers = [(message, one) for message in answer.messages for one in moves_on(message, prefix)]
        expect(offers, "The bot is down, or has refused")
        answer = await answered(user.click(*offers[0]))
    return answer


def give_up_on_taps(server):
    """After a restart. Those that the kill has lost would each be waited for until its three seconds were up."""
    for interaction in server.interactions.by_token.values():
        interaction.acknowledged.set()
