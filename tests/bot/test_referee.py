"""Interrupted decisions, repeats and races, and games nobody can end."""

import asyncio
from dataclasses import replace
from random import Random

import pytest

from bot.services import channels
from bot.services.lobbies import departures, which_table
from bot.services.tables import moves
from db import log
from engine.contract import Move
from tests.bot.seats import by_seat, waiter
from tests.helpers import refused
from tests.parlour import ANA, BEN, CY, DEE, MOD
from tests.setups import all_cards, as_many_as_fit, computers_beside_two, every_game


@every_game
async def test_a_move_sent_many_times_at_once_is_applied_once(parlour, name):
    table = await parlour.start(ANA, BEN, game=name)
    mover = await parlour.mover(table)
    scene = await parlour.hand(mover, table)
    clicks = [parlour.store.write(moves.play, mover, table, 0, move) for move in scene.game.moves(scene.view) * 2]
    assert len([played for played in await asyncio.gather(*clicks) if not played.stale]) == 1
    assert len(await parlour.log(table)) == 1


async def test_the_wrong_person_and_the_wrong_move_are_refused(parlour):
    table = await parlour.start(ANA, BEN)
    mover = await parlour.mover(table)
    for caller, reason in [
        (await waiter(parlour, table), "not-your-turn"),
        (CY, "not-seated"),
        (mover, "illegal-move"),
    ]:
        with refused(reason):
            await parlour.do(moves.play, caller, table, 0, Move("nonsense"))
    assert await parlour.log(table) == []


async def test_a_failure_while_owing_messages_takes_the_move_back_too(parlour, monkeypatch):
    table = await parlour.start(ANA, BEN)
    monkeypatch.setattr("db.outbox.owe", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        await parlour.move(table)
    assert (await parlour.table(table)).moves == 0
    assert await parlour.log(table) == []


@every_game
@pytest.mark.parametrize("piles", ["full", "reshuffle", "empty"])
async def test_leaving_on_your_turn_lets_a_computer_act_once_and_loses_no_card(parlour, name, piles):
    table = await parlour.start(*as_many_as_fit(name, ANA, BEN, CY), game=name)
    if piles != "full":
        await parlour.rig(table, lambda s: replace(s, deck=(), discards=s.deck if piles == "reshuffle" else ()))
    before = await parlour.match(table)
    await parlour.do(departures.leave, await parlour.mover(table), table)
    after = await parlour.match(table)
    assert {(entry.seat, entry.made_by) for entry in await parlour.log(table)} == {(0, "computer")}
    assert all_cards(after.game, after.state) == all_cards(before.game, before.state)
    assert after.table.waiting_for == after.table.players[1].user_id
    assert (await parlour.store.read(lambda tx: log.sittings(tx.db, table)))[-1] == (0, None, 0)


@every_game
async def test_every_turn_is_announced_until_the_game_ends(parlour, name):
    table, dice = await parlour.start(ANA, BEN, game=name, computers=computers_beside_two(name)), Random(1)
    while (now := await parlour.table(table)).status == "playing":
        seen, mover = len(parlour.sent), now.waiting_for
        await parlour.move(table, dice.choice)
        if (waiting_for := (await parlour.table(table)).waiting_for) not in (None, mover):
            assert [sent.key.user_id for sent in parlour.sent[seen:] if sent.notifies] == [waiting_for]
        assert [sent.key.screen for sent in parlour.sent[seen:]].count("table") == 1
    assert [sent.key.screen for sent in parlour.sent].count("closing") == 1


@pytest.mark.parametrize(
    ("move", "news"), [("police.2", "Vet"), ("shop.2", "Your pet is now"), ("tornado.left", "Your pet is now")]
)
async def test_someone_hit_by_a_swap_sees_it_without_being_notified(parlour, move, news):
    table = await parlour.start(ANA, BEN, CY)
    await parlour.rig(table, lambda s: replace(s, hands=((move.split(".")[0], "vet"), ("cat",), ("cat",))))
    seen, victim = len(parlour.sent), (await by_seat(parlour, table))[2]
    await parlour.move(table, lambda _: Move.parse(move))
    (sent,) = parlour.to(victim, seen)
    assert news in sent.text
    assert not sent.notifies


async def test_a_game_with_no_person_left_closes(parlour):
    table = await parlour.start(ANA, BEN, computers=2)
    for caller in (ANA, BEN):
        await parlour.do(departures.leave, caller, table)
    assert (await parlour.table(table)).ending == "empty"
    assert await parlour.store.read(which_table.mine, ANA) == []


async def test_ending_takes_all_remaining_players_and_a_vote_counts_once(parlour):
    table = await parlour.start(ANA, BEN, CY)
    for caller in (ANA, ANA, BEN):
        assert (await parlour.do(departures.end, caller, table)).status == "playing"
    assert (await parlour.do(departures.leave, CY, table)).ending == "agreed"


async def test_only_this_servers_moderator_ends_a_game_alone(parlour):
    table = await parlour.start(ANA, BEN)
    for outsider in (DEE, replace(MOD, guild_id=5)):
        with refused("may-not-end"):
            await parlour.do(departures.end, outsider, table)
    await parlour.do(departures.end, MOD, table)
    for caller in (ANA, BEN):
        assert "A moderator ended" in parlour.to(caller)[-1].text


async def test_losing_the_server_closes_its_games_with_a_notice(parlour):
    table = await parlour.start(ANA, BEN)
    await parlour.do(channels.server_gone, ANA.guild_id)
    assert (await parlour.table(table)).status == "cancelled"
    assert "removed from its server" in parlour.to(BEN)[-1].text
