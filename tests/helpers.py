"""What every harness shares."""

import asyncio
from pathlib import Path

import pytest

from bot.demo.simulation import controls_of
from bot.runtime.refusal import RefusalError

ROOT = Path(__file__).parents[1]


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not (result := condition()):
            await asyncio.sleep(0.01 if seconds <= 30 else 0.1)
    return result


def moves_on(message, prefix="move:"):
    return controls_of(message, prefix)


def use(user, message, control, index=0):
    if control.options:
        return user.choose(message, control, control.options[index % len(control.options)]["value"])
    return user.click(message, control)


def refused(reason):
    return pytest.raises(RefusalError, match=f"^{reason}$")


def labels(message):
    return [control.label for control in message.controls]


def text_of(message):
    """With what its picture's description reads aloud."""
    return "\n".join(filter(None, [message.text, *(attachment.description for attachment in message.attachments)]))


def said(interaction):
    """The text of its one answer, which must be private."""
    (answer,) = interaction.messages
    assert answer.ephemeral
    return text_of(answer)
