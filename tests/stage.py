"""A simulated server with the bot in it, and people to act with."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any, cast
from unittest.mock import patch

import discord
import simcord

from bot.app import Pawlor
from bot.settings import Settings

SETTLE_SECONDS = 15  # The simulator waits this long for the bot, and also for any timer due within it.


def controls(message: discord.Message) -> list[Any]:
    return [control for row in message.components for control in getattr(row, "children", [])]


def moves_on(message: discord.Message) -> list[Any]:
    return [control for control in controls(message) if (control.custom_id or "").startswith("move:")]


def text_of(message: discord.Message) -> str:
    embedded = [text for embed in message.embeds for text in (embed.title, embed.description, embed.footer.text)]
    described = [attachment.description for attachment in message.attachments]
    return "\n".join(filter(None, [message.content, *embedded, *described]))


def _idle_between_beats(bot: Pawlor, env: simcord.Env) -> None:
    bot.heartbeat.sleep = lambda seconds: env.external_wait(asyncio.sleep(seconds), reason="the next heartbeat")


class Stage:
    def __init__(self, env: simcord.Env, bot: Pawlor) -> None:
        self.env, self.bot = env, bot
        self.guild = env.create_guild("Pawlor demo")
        self.channel = self.guild.create_text_channel("games")

    def add_person(self, name: str, *, manager: bool = False) -> simcord.MemberActor:
        allowed = discord.Permissions(manage_guild=True, manage_messages=True)
        roles = [self.guild.create_role("Manager", permissions=allowed)] if manager else []
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    def dms(self, person: simcord.MemberActor) -> list[discord.Message]:
        return person.user.dm_channel.history()

    async def restart(self) -> None:
        await self.bot.stand_down()
        self.bot = Pawlor(self.bot.settings)
        _idle_between_beats(self.bot, self.env)
        await self.env.restart_bot(self.bot)

    async def take_turn(self, person: simcord.MemberActor, dice: Random) -> bool:
        """Make a random move from the person's newest DM, if it offers any."""
        for message in self.dms(person)[-1:]:
            if offered := moves_on(message):
                control = dice.choice(offered)
                if isinstance(control, discord.SelectMenu):
                    await person.user.select(message, [dice.choice(control.options).value], custom_id=control.custom_id)
                else:
                    await person.user.click(message, custom_id=control.custom_id)
                return True
        return False


@asynccontextmanager
async def open_stage(folder: Path) -> AsyncIterator[Stage]:
    bot = Pawlor(Settings(database=folder / "demo.db", requests_per_second=0))
    env = simcord.Env(bot, shard_count=1, settle_timeout=SETTLE_SECONDS)
    _idle_between_beats(bot, env)
    env.backend.bot_user.name = "Pawlor"
    async with AsyncExitStack() as stack:
        # The simulator also fires timers by the real clock, and fails the click under way. A slow machine reaches 30 s.
        stack.enter_context(patch("bot.services.tables.clocks.NOTICE_PATIENCE", 3600))
        stack.push_async_callback(lambda: cast(Pawlor, env.bot).stand_down())
        await env.start()
        stack.push_async_callback(env.shutdown)
        stage = Stage(env, bot)
        await env.settle()
        yield stage
        env.raise_errors()


async def seated(stage, count, game="mascotas", **options):
    people = [stage.add_person(f"P{number}") for number in range(count)]
    await people[0].slash(stage.channel, "play", game=game, **options)
    for guest in people[1:]:
        assert (await guest.click(stage.channel.history()[-1], label="Join")).acknowledged
    assert (await people[0].click(stage.channel.history()[-1], label="Start")).acknowledged
    return people


async def play_out(stage, people, seed=0):
    dice = Random(seed)
    while any([await stage.take_turn(person, dice) for person in people]):
        pass


def public(stage):
    return [message for message in stage.channel.history() if not message.flags.ephemeral]


def said(result):
    (reply,) = result.followups or [result.response]
    assert reply.ephemeral
    return text_of(reply.message)
