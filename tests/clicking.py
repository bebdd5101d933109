"""Sets and plays a game in a parlour by commands and clicks alone, as people would."""

from dataclasses import replace
from random import Random

from tests.helpers import moves_on, use
from tests.parlour import person


def in_dm(caller):
    """In the bot's DM, wherever they were before, a chat included."""
    return replace(caller, guild_id=None, channel_id=None, in_private_chat=False, in_server_without_bot=False)


async def deal(parlour, host, *guests, **options):
    """From `/play` to Start, in a server or a chat. Returns the table's number."""
    lobby = (await parlour.slash(host, "play", **options)).message
    for guest in guests:
        await parlour.click(guest, lobby, "Join")
    await parlour.click(host, lobby, "Start")
    return (await parlour.summaries())[-1].id


async def seated(parlour, count, game="mascotas", **options):
    people = [person(number) for number in range(1, count + 1)]
    await deal(parlour, *people, game=game, **options)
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


class Panel:
    """One private message, which each tap redraws."""

    def __init__(self, parlour, caller, message):
        self.parlour, self.caller, self._message = parlour, caller, message

    @property
    def message(self):
        return self.parlour.discord.latest(self._message)

    @property
    def next_steps(self):
        """The labels of its blue and green buttons."""
        return [control.label for control in self.message.controls if control.raw.get("style") in (1, 3)]

    async def tap(self, *buttons):
        """Returns the last answer."""
        for button in buttons:
            await self.parlour.wait(1)  # Or it would be the second of a double tap.
            answer = await self.parlour.click(self.caller, self.message, button)
        return answer

    async def choose(self, menu, values):
        await self.parlour.wait(1)
        await self.parlour.choose(self.caller, self.message, menu, values)
