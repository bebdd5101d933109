"""Friends press any control that a chat has ever shown, in any order, while tokens lapse and the bot restarts."""

from dataclasses import replace

import pytest

from engine.clock import DAY
from tests.chats import asked_with_the_bots_token, group_dm, server_without_the_bot
from tests.clicking import in_dm
from tests.crowd import ANA, BEN, CY, DEE, PLAYED, Crowd
from tests.house_rules import HouseRules

STEPS = 120


class Friends(Crowd):
    def gather(self, place):
        self.friends = place(self.parlour, ANA, BEN, CY, DEE)
        self.chat = self.parlour.place(self.friends[0])

    def _may_use(self, caller, channel):
        return channel.has(self.parlour.user(caller))

    def _at(self, caller, channel):
        if channel is not self.chat:
            return in_dm(caller)
        return replace(self.friends[0], id=caller.id, name=caller.name, locale=caller.locale)

    def _somewhere(self, caller, guild_id=None):
        return self._at(caller, self.chat)

    def _anyone(self):
        return self.dice.choice(self.friends)

    async def play(self):
        options = self._some_of(0.3, pace=["live"], computers=[1], players=[2, 3], opponent=self.friends[1:])
        await self._slash(self.friends[0], "play", game=self.dice.choice(PLAYED), **options)

    async def look_around(self):
        await self._slash(self.friends[0], self._draw("looks", ["hand", "hand", "games", "leave", "end", "stats"]))

    async def take_turns(self):
        await self._take_up_each(await self._a_running_table(), *["hand", "hand", "move"] * 2)

    async def step(self):
        weights = {self.press: 10, self.crowd_round_a_lobby: 4, self.take_turns: 4, self.play: 2, self.wait: 3}
        weights |= dict.fromkeys([self.look_around, self.plan_ahead, self.react, self.restart, self.finish_a_game], 1)
        await self._draw("actions", [action for action, weight in weights.items() for _ in range(weight)])()
        await self._wait(self.dice.choice([1, 2, 12]))


@pytest.mark.parametrize(("place", "seed"), [(group_dm, 1), (server_without_the_bot, 2)])
async def test_no_order_of_taps_breaks_a_rule_of_the_house_or_of_discord(anywhere, place, seed):
    rules, story = HouseRules(anywhere), []

    async def watch(act):
        story.append(act.what)
        try:
            await rules.check(act)
        except AssertionError as broken:
            broken.add_note("\n".join(story[-12:]))
            raise

    friends = Friends(anywhere, seed, watch)
    friends.gather(place)
    anywhere.discord.installers_take_dms = bool(seed % 2)
    await friends.play()
    for _ in range(STEPS):
        await friends.step()
    assert {"join", "start", "hand", "move"} <= friends.pressed.keys()
    await anywhere.wait(30 * DAY)
    assert {table.status for table in await anywhere.summaries()} <= {"finished", "cancelled"}
    assert await anywhere.flaws() == []
    assert asked_with_the_bots_token(anywhere, friends.chat) == []
