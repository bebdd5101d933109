"""Finds out who may use a command or a control, by having each person try it."""

from bot.screens.words import words_in

NEEDS_A_SERVER = words_in("en")("chat-needs-a-server", link="")[:30]


def names_of(people):
    return {caller.name for caller in people}


async def who_may(parlour, start, people, use, name, /, *values, **options):
    """The names of those who are not refused. Each tries from the bookmark `start`, which a refusal must not change."""
    allowed = set()
    for caller in sorted(people, key=lambda one: one.id):
        parlour.refusals.clear()
        answer = await use(caller, name, *values, **options)
        if parlour.refusals or any(NEEDS_A_SERVER in message.text for message in answer.messages):
            assert not start.changed, (name, caller.name)
            assert len(answer.messages) == 1, (name, caller.name)
            assert answer.message.ephemeral, (name, caller.name)
        else:
            allowed.add(caller.name)
        start.rewind()
    return allowed
