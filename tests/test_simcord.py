"""The bot on simcord, a simulator of Discord that others wrote, so that our stand-in is not its only judge."""

import asyncio
from random import Random

import discord
import pytest

from bot.app import Pawlor
from bot.services.tables.match import load
from bot.settings import Settings
from tests.endings import line_to

SETTLE_SECONDS = 15  # The simulator waits this long for the bot, and also for any timer due within it.
FEW_EMOJIS = {"pawlor_flea": "cards/flea", "pawlor_vet": "cards/vet"}


def idle_between_beats(bot, env):
    bot.heartbeat.sleep = lambda seconds: env.external_wait(asyncio.sleep(seconds), reason="the next heartbeat")


@pytest.fixture
async def env(tmp_path, monkeypatch):
    import simcord  # Only the process that runs this file need wait for it.

    # The simulator also fires timers by the real clock, and fails the click under way. A slow machine reaches 30 s.
    monkeypatch.setattr("bot.services.tables.clocks.NOTICE_PATIENCE", 3600)
    monkeypatch.setattr("bot.delivery.emoji_uploads.BETWEEN_UPLOADS", 0)
    monkeypatch.setattr("bot.delivery.app_emojis.wanted_emojis", lambda: FEW_EMOJIS)
    bot = Pawlor(Settings(database=tmp_path / "test.db", requests_per_second=0))
    env = simcord.Env(bot, shard_count=1, settle_timeout=SETTLE_SECONDS)
    idle_between_beats(bot, env)
    try:
        await env.start()
        await env.settle()
        yield env
        env.raise_errors()
    finally:
        await env.shutdown()
        await env.bot.stand_down()


async def restart(env):
    await env.bot.stand_down()
    bot = Pawlor(env.bot.settings)
    idle_between_beats(bot, env)
    await env.restart_bot(bot)


def newest_dm(member):
    return member.user.dm_channel.history()[-1]


async def play(member, move):
    hand = newest_dm(member)
    for control in (control for row in hand.components for control in row.children):
        if isinstance(control, discord.SelectMenu) and move in [option.value for option in control.options]:
            return await member.user.select(hand, [move], custom_id=control.custom_id)
        if control.custom_id.endswith(f":{move}"):
            return await member.user.click(hand, custom_id=control.custom_id)
    pytest.fail(f"The hand does not offer {move}.")


async def test_a_game_from_its_lobby_through_a_restart_to_its_winner(env):
    guild, dice = env.create_guild("Guild"), Random(0)
    channel = guild.create_text_channel("games")
    ana, ben, cy = (guild.add_member(env.create_user(name)) for name in ("Ana", "Ben", "Cy"))
    await ana.slash(channel, "play", game="mascotas", rules="quick")
    await ben.click(channel.history()[0], label="Join")
    await ana.click(channel.history()[0], label="Start")

    (picture,) = newest_dm(ben).attachments
    assert (await picture.read()).startswith(b"\x89PNG")
    assert "Your cards" in picture.description

    refusal = await cy.click(channel.history()[0], label="My hand")
    (answer,) = refusal.followups or [refusal.response]
    assert answer.ephemeral
    assert "don't have a seat at table 1" in answer.message.content

    await restart(env)
    _, match = await env.bot.store.read(load, 1)
    for move in min((line_to(None, match, dice) for _ in range(20)), key=len):  # Each click takes real time here.
        table, _ = await env.bot.store.read(load, 1)
        await play(ana if table.waiting_for == ana.id else ben, str(move))
    assert "🏆" in channel.history(viewer=ana)[-1].content
    assert "🏆" in newest_dm(ana).content
    assert "🏆" in newest_dm(ben).content


async def test_commands_and_emojis_are_registered_only_when_they_change(env):
    await restart(env)
    assert sum(request.method == "PUT" for request in env.http_requests) == 1
    assert sorted(emoji.name for emoji in await env.bot.fetch_application_emojis()) == sorted(FEW_EMOJIS)
