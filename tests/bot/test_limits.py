"""What one person or server may take."""

import asyncio
from dataclasses import replace

from bot.runtime import load
from bot.services import chat_switch, limits
from bot.services.lobbies import blocking, dealing, invitations, notify_me, opening, seating
from bot.services.lobbies.invitations import Invitee
from bot.services.lobbies.options import TableOptions
from bot.services.moderation import moderating
from bot.services.tournaments import entry, organising, rulings
from db import moderation
from tests.cups import cup_options
from tests.helpers import refused, said
from tests.parlour import ANA, BEN, BOSS, CY, GUILD, person


async def test_a_person_hosts_at_most_10_lobbies(parlour):
    for channel in range(10):
        await parlour.open(replace(ANA, channel_id=1000 + channel))
    with refused("too-many-lobbies"):
        await parlour.open(ANA)


def test_a_person_has_at_most_100_blocks(tx):
    for other in range(100):
        blocking.block(tx, ANA, 1000 + other)
    with refused("too-many-blocks"):
        blocking.block(tx, ANA, BEN.id)


def test_a_person_has_at_most_60_notify_me_choices_over_all_servers(tx):
    for server in range(1, 61):
        notify_me.choose(tx, replace(ANA, guild_id=server), [("mascotas", "day")])
    with refused("too-many-notify-me"):
        notify_me.choose(tx, ANA, [("mascotas", "day")])


def test_a_person_sits_at_no_more_than_50_tables(tx):
    lobbies = [opening.open_table(tx, person(1000 + host), TableOptions("mascotas")).id for host in range(51)]
    for lobby in lobbies[:50]:
        seating.join(tx, ANA, lobby)
    with refused("too-many-tables"):
        seating.join(tx, ANA, lobbies[50])


def test_a_server_has_at_most_200_lobbies(tx):
    for host in range(200):
        opening.open_table(tx, person(1000 + host, channel_id=2000 + host), TableOptions("mascotas"))
    with refused("server-full"):
        opening.open_table(tx, ANA, TableOptions("mascotas"))


def test_a_server_has_at_most_2000_open_tables(tx):
    opening.open_table(tx, CY, TableOptions("mascotas", computers=1))
    dealing.start(tx, CY, 1)
    tx.db.executemany(  # Copies of that game, since dealing each would take seconds.
        "INSERT INTO tables (game, kind, status, guild_id, facts) SELECT game, kind, status, guild_id, facts"
        " FROM tables WHERE id = ?",
        [(1,)] * 1998,
    )
    opening.open_table(tx, ANA, TableOptions("mascotas"))
    with refused("server-full"):
        opening.open_table(tx, BEN, TableOptions("mascotas"))
    opening.open_table(tx, replace(BEN, guild_id=7), TableOptions("mascotas"))


def test_a_chat_with_five_tables_is_full_for_a_guest_but_not_for_a_newcomer(tx):
    chat_switch.turn(tx, on=True)
    in_the_chat = [person(number, guild_id=None, in_private_chat=True) for number in range(1, 8)]
    *hosts, guest, newcomer = in_the_chat
    lobbies = [opening.open_table(tx, host, TableOptions("mascotas")).id for host in hosts]
    seating.join(tx, guest, lobbies[0])
    with refused("chat-full"):
        opening.open_table(tx, guest, TableOptions("mascotas"))
    opening.open_table(tx, newcomer, TableOptions("mascotas"))


def test_a_table_invites_at_most_14(tx):
    lobby = opening.open_table(tx, ANA, TableOptions("mascotas")).id
    invited = invitations.invite(tx, ANA, lobby, [Invitee(1000 + guest) for guest in range(14)])
    assert len(invited.asked) == 14
    with refused("too-many-invitations"):
        invitations.invite(tx, ANA, lobby, [Invitee(BEN.id)])


def test_a_server_has_at_most_5000_bans(tx):
    for member in range(4999):
        moderation.ban(tx.db, GUILD, 10_000 + member)
    moderating.ban(tx, BOSS, ANA.id)
    with refused("too-many-bans"):
        moderating.ban(tx, BOSS, BEN.id)
    moderating.ban(tx, replace(BOSS, guild_id=7), BEN.id)


def test_a_server_has_at_most_10_tournaments_open(tx):
    for _ in range(10):
        organising.create(tx, BOSS, cup_options())
    with refused("too-many-tournaments"):
        organising.create(tx, BOSS, cup_options())
    rulings.cancel(tx, BOSS, 1)
    organising.create(tx, BOSS, cup_options())


def test_a_tournament_invites_at_most_100(tx):
    organising.create(tx, BOSS, cup_options())
    for guest in range(100):
        organising.invite(tx, BOSS, 1, 1000 + guest)
    with refused("too-many-guests"):
        organising.invite(tx, BOSS, 1, ANA.id)


def test_at_most_128_wait_for_a_place_in_a_tournament(tx):
    organising.create(tx, BOSS, cup_options(cap=4))
    for number in range(4 + 128):
        entry.sign_up(tx, person(1000 + number), 1)
    with refused("tournament-full"):
        entry.sign_up(tx, ANA, 1)


def test_the_throttle_slows_one_person_and_refills():
    throttle = limits.Throttle()
    assert sum(throttle.allows(1, limits.COMMAND, 0) for _ in range(100)) == 60
    assert throttle.allows(2, limits.COMMAND, 0)
    assert sum(throttle.allows(1, limits.COMMAND, 5) for _ in range(100)) == 10


async def test_too_many_commands_get_a_clear_refusal(parlour, monkeypatch):
    monkeypatch.setattr(limits, "BURST", 1)
    monkeypatch.setattr(limits, "PER_SECOND", 0.001)
    assert "games to settle" in said(await parlour.slash(ANA, "leaderboard"))
    assert "faster than I can follow" in said(await parlour.slash(ANA, "stats"))


async def test_past_what_it_can_answer_at_once_the_bot_refuses_then_ignores_and_recovers(parlour, monkeypatch):
    monkeypatch.setattr(load, "MOST_AT_ONCE", 2)
    monkeypatch.setattr(load, "MOST_BEING_REFUSED", 1)
    parlour.discord.faults.latency = 0.1
    asked = await asyncio.gather(*(parlour.slash(person(number), "games") for number in range(1, 6)))
    answers = [said(one) for one in asked if one.messages]
    assert len(answers) == 3
    assert sum("swamped" in answer for answer in answers) == 1
    parlour.discord.violations.clear()  # The two that were never acknowledged.
    assert "swamped" not in said(await parlour.slash(ANA, "games"))
