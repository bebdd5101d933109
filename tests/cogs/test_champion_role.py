"""The role of a server's reigning champion."""

import pytest

from bot.demo.standin import Role
from bot.demo.standin.model import bits
from bot.services.community import servers
from bot.services.moderation import moderating
from bot.services.privacy import forgetting, personal_data
from bot.services.tournaments import disputes, games, lookup, organising, rulings
from engine.clock import DAY, MINUTE
from tests.cups import cup_options, sign_up
from tests.parlour import ANA, BEN, BOSS, CY, DEE, GUILD
from tests.stored import sql

SOON = 10
PLAYERS = [ANA, BEN, CY, DEE]


@pytest.fixture
async def role(parlour):
    parlour.discord.grant(parlour.discord.bot, "manage_roles")
    return parlour.discord.add_role(parlour.channel.guild, Role("Champion"))


async def role_page(parlour):
    message = (await parlour.slash(BOSS, "server")).message
    for button in ("server:more", "server:champion"):
        await parlour.click(BOSS, message, button)
    return parlour.discord.latest(message)


async def name(parlour, *picked):
    page = await role_page(parlour)
    answer = await parlour.choose(BOSS, page, "server-champion", [*picked])
    await parlour.wait(SOON)
    return answer


async def win(parlour, winner):
    """Returns the cup and its one game."""
    cup, _ = await parlour.do(organising.create, BOSS, cup_options(rules="quick", rounds=1))
    await sign_up(parlour, PLAYERS, cup.id)
    await parlour.do(rulings.start, BOSS, cup.id)
    (table,) = await parlour.store.read(games.open_tables, await parlour.store.read(lookup.load, cup.id))
    await parlour.finish(table, winner=winner)
    await parlour.wait(SOON)
    return cup.id, table


def wearing(parlour, role):
    return [one for one in PLAYERS if role.id in parlour.user(one).roles]


def on_record(parlour):
    return [user_id for (user_id,) in sql(parlour.store.path, "SELECT user_id FROM role_holders")]


async def named(parlour):
    return (await parlour.store.read(servers.managed, BOSS)).champion_role


async def change(parlour, role, **facts):
    vars(role).update(facts)
    parlour.discord.update_role(parlour.channel.guild, role)
    await parlour.wait(SOON)


async def test_it_passes_from_champion_to_champion_and_follows_corrections(parlour, role):
    first = await win(parlour, ANA)
    await name(parlour, role)
    assert wearing(parlour, role) == [ANA]
    await parlour.outage(MINUTE)
    second = await win(parlour, BEN)
    assert wearing(parlour, role) == [BEN]
    for (cup, table), winner, reigning in ((first, CY, BEN), (second, DEE, DEE)):
        await parlour.do(disputes.correct, BOSS, cup, table, [winner.id])
        await parlour.wait(SOON)
        assert wearing(parlour, role) == [reigning]
    assert on_record(parlour) == [DEE.id]


async def test_changing_or_clearing_it_takes_the_old_one_back(parlour, role):
    other = parlour.discord.add_role(parlour.channel.guild, Role("Top dog"))
    await name(parlour, role)
    await win(parlour, ANA)
    await name(parlour, other)
    assert parlour.user(ANA).roles == (other.id,)
    await parlour.click(BOSS, await role_page(parlour), "No role")
    await parlour.wait(SOON)
    assert parlour.user(ANA).roles == ()
    await name(parlour, role)
    await name(parlour)
    assert parlour.user(ANA).roles == ()
    assert await named(parlour) == 0
    assert on_record(parlour) == []


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"permissions": bits("manage_messages")}, "role-has-powers"),
        ({"managed": True}, "role-is-managed"),
        ({"position": 20}, "role-above-bot"),
        ({"position": 7}, "role-above-you"),
    ],
)
async def test_an_unfit_role_is_refused(parlour, role, facts, reason):
    boss = parlour.user(BOSS)
    boss.position = 5
    parlour.discord.grant(boss, "manage_guild")
    await change(parlour, role, **facts)
    await name(parlour, role)
    assert parlour.refusals == [reason]
    assert await named(parlour) == 0


async def test_so_are_everyone_a_channels_key_and_any_role_without_the_permission(parlour, role):
    await name(parlour, Role("@everyone", GUILD))
    await name(parlour, Role("Deleted"))
    staff = parlour.discord.add_channel("staff")
    staff.overwrites = {role.id: (bits("view_channel"), 0)}
    parlour.discord.put_channel(staff)
    assert f"<#{staff.id}>" in (await name(parlour, role)).message.content
    parlour.discord.delete(staff)
    parlour.discord.grant(parlour.discord.bot)
    await name(parlour, role)
    assert parlour.refusals == ["role-is-everyone", "role-gone", "role-has-channels", "role-needs-permission"]
    assert await named(parlour) == 0


async def test_it_is_never_the_organisers_role_whichever_is_named_first(parlour, role):
    await parlour.slash(BOSS, "server", organisers=role)
    await name(parlour, role)
    await parlour.do(servers.change, BOSS, organiser_role=0)
    await name(parlour, role)
    await parlour.slash(BOSS, "server", organisers=role)
    assert parlour.refusals == ["role-is-organisers"] * 2
    assert await named(parlour) == role.id


async def test_a_role_that_gains_a_power_is_taken_back_and_not_given_until_it_loses_it(parlour, role):
    await name(parlour, role)
    await win(parlour, ANA)
    await change(parlour, role, permissions=bits("kick_members"))
    assert wearing(parlour, role) == []
    await win(parlour, BEN)
    assert wearing(parlour, role) == []
    assert "winning must bring no powers" in (await role_page(parlour)).text
    await change(parlour, role, permissions=bits("send_messages"))  # As everyone has.
    assert wearing(parlour, role) == [BEN]


async def test_a_role_out_of_reach_changes_hands_once_it_is_back(parlour, role):
    await name(parlour, role)
    await win(parlour, ANA)
    await change(parlour, role, position=20)
    await win(parlour, BEN)
    assert wearing(parlour, role) == [ANA]
    await change(parlour, role, position=1)
    assert wearing(parlour, role) == [BEN]
    assert [request for request in parlour.discord.requests if request.status == 403] == []


async def test_a_deleted_role_is_forgotten_but_an_outage_of_the_server_deletes_nothing(parlour, role):
    guild = parlour.channel.guild
    await name(parlour, role)
    await win(parlour, ANA)
    await parlour.do(moderating.ban, BOSS, BEN.id)
    parlour.discord.set_available(guild, available=False)
    await parlour.outage(MINUTE)
    await parlour.wait(5 * MINUTE)
    parlour.discord.set_available(guild, available=True)
    await parlour.wait(5 * MINUTE)
    assert await named(parlour) == role.id
    assert on_record(parlour) == [ANA.id]
    parlour.discord.delete_role(guild, role)
    await parlour.wait(SOON)
    assert await named(parlour) == 0
    assert on_record(parlour) == []


async def test_nobody_reigns_while_the_champion_is_banned(parlour, role):
    await name(parlour, role)
    await win(parlour, BEN)
    await win(parlour, ANA)
    for act, reigning in ((moderating.ban, []), (moderating.unban, [ANA])):
        await parlour.do(act, BOSS, ANA.id)
        await parlour.wait(SOON)
        assert wearing(parlour, role) == reigning


@pytest.mark.parametrize("obstacle", [None, "refusal", "position", "removal"])
async def test_a_forgotten_champion_loses_it_and_is_forgotten_even_if_they_cannot(parlour, role, obstacle):
    await name(parlour, role)
    await win(parlour, ANA)
    exported = await parlour.store.read(personal_data.export, ANA)
    assert exported["champion_roles"] == [{"server": str(GUILD), "role": str(role.id)}]
    if obstacle == "refusal":
        parlour.discord.faults.inject("DELETE */roles/*", 50013)
    elif obstacle == "position":
        await change(parlour, role, position=20)
    elif obstacle == "removal":
        parlour.discord.remove_guild(parlour.channel.guild)
    await parlour.store.write(forgetting.forget, ANA)
    await parlour.wait(SOON)
    assert on_record(parlour) == []
    assert wearing(parlour, role) == ([ANA] if obstacle else [])


async def test_a_grant_whose_answer_a_kill_lost_is_still_taken_back(parlour, role):
    await name(parlour, role)
    parlour.discord.faults.inject("PUT */roles/*", "hang", applied=True)
    cup, table = await win(parlour, ANA)
    await parlour.do(disputes.correct, BOSS, cup, table, [BEN.id])
    assert wearing(parlour, role) == [ANA]
    await parlour.outage(MINUTE)
    await parlour.wait(SOON)
    assert wearing(parlour, role) == [BEN]


async def test_a_champion_who_has_left_is_asked_for_once_and_holds_up_no_successor(parlour, role):
    await win(parlour, ANA)
    parlour.user(ANA).guilds = []
    await name(parlour, role)
    await parlour.wait(DAY)
    assert [request.code for request in parlour.discord.requests if "/roles/" in request.route] == [10007]
    parlour.user(ANA).guilds = None
    await parlour.slash(ANA, "help")
    await win(parlour, BEN)
    assert wearing(parlour, role) == [BEN]
    assert on_record(parlour) == [BEN.id]


@pytest.mark.parametrize("is_lost", [False, True])
async def test_a_restore_gives_it_back_to_the_champion_of_that_time(parlour, role, is_lost):
    await name(parlour, role)
    await win(parlour, ANA)
    backup = parlour.back_up()
    await win(parlour, BEN)
    await parlour.restore(backup, is_lost=is_lost)
    await parlour.wait(SOON)
    assert wearing(parlour, role) == ([ANA, BEN] if is_lost else [ANA])  # Nothing else can say that Ben has it.
