"""Sets and plays a game in a parlour by commands and clicks alone, as people would."""

from dataclasses import replace
from random import Random

from tests.helpers import moves_on, use
from tests.parlour import person


def in_dm(caller):
    return replace(caller, guild_id=None)


async def seated(parlour, count, game="mascotas", **options):
    host, *guests = people = [person(number) for number in range(1, count + 1)]
    await parlour.slash(host, "play", game=game, **options)
    for guest in guests:
        await parlour.click(guest, parlour.public()[-1], "Join")
    await parlour.click(host, parlour.public()[-1], "Start")
    return people


async def take_turn(parlour, caller, dice):
    """Make a random move from the person's newest DM, and say whether it offered any."""
    hand = parlour.dms(caller)[-1]
    offered = moves_on(hand)
    if offered:
        await use(parlour.user(caller), hand, dice.choice(offered), dice.randrange(25))
        await parlour.wait(1)  # So that nobody clicks too fast.
    return bool(offered)


async def click_through(parlour, people, seed=0):
    dice = Random(seed)
    while any([await take_turn(parlour, caller, dice) for caller in people]):
        pass
