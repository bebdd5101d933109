"""How long each thing is kept, as the privacy policy has it."""

import pytest

from bot.services.community import preferences
from bot.services.lobbies import hosting, notify_me
from bot.services.moderation import membership
from bot.services.privacy import forgetting
from bot.services.tournaments import rulings
from db import clock_notes
from db.clock_notes import ClockNote
from engine.clock import DAY, HOUR
from tests.chats import friends_dm
from tests.cups import signed_up
from tests.parlour import ANA, BEN, BOSS, CY, GUILD, open_parlour
from tests.stored import sql


async def run_for(parlour, days):
    """As if the bot had been up all along, but with only the last day's chores."""
    await parlour.store.write(lambda tx: clock_notes.put(tx.db, ClockNote.ALIVE, tx.now + days * DAY))
    parlour.time.elapsed += days * DAY
    await parlour.wait(1)


async def stand_still_for(parlour, seconds):
    await parlour.freeze(seconds)
    await parlour.wait(1)


def holds(parlour, rows):
    return bool(sql(parlour.store.path, f"SELECT 1 FROM {rows}"))


async def a_game(parlour):
    await parlour.finish(await parlour.start(ANA, BEN, rules="quick"))


async def a_tournament(parlour):
    await signed_up(parlour, 1)
    await parlour.do(rulings.cancel, BOSS, 1)


async def a_chats_game(parlour):
    ana, ben = friends_dm(parlour, ANA, BEN)
    lobby = (await parlour.slash(ana, "play", game="mascotas", rules="quick")).message
    await parlour.click(ben, lobby, "join:1")
    await parlour.click(ana, lobby, "start:1")
    await parlour.finish(1)


async def a_chats_lobby(parlour):
    ana, _ = friends_dm(parlour, ANA, BEN)
    await parlour.slash(ana, "play")
    await parlour.do(hosting.cancel, ana, 1)


async def a_daily_attempt(parlour):
    await parlour.slash(ANA, "daily", game="mascotas")


async def a_wish_to_be_notified(parlour):
    await parlour.do(notify_me.choose, ANA, [("mascotas", "day")])


async def a_leaver(parlour):
    await parlour.do(membership.note, GUILD, left=[CY.id], returned=[])


async def a_server_that_removes_the_bot(parlour):
    await parlour.do(hosting.cancel, ANA, await parlour.open(ANA))
    parlour.discord.remove_guild(parlour.channel.guild)
    await parlour.wait(0)


async def a_forgotten_opponent(parlour):
    await a_game(parlour)
    await parlour.do(forgetting.forget, BEN)


@pytest.mark.parametrize(
    ("make", "rows", "days", "settings"),
    [
        (a_game, "tables", 365, {}),
        (a_tournament, "tournaments", 365, {}),
        (a_chats_game, "tables", 180, {"keep_days": 0}),
        (a_chats_lobby, "tables", 30, {}),
        (a_game, "placings", 32, {"keep_days": 1}),
        (a_daily_attempt, "attempts", 30, {}),
        (a_wish_to_be_notified, "notify_me_choices", 90, {}),
        (a_leaver, "leavers", 30, {}),
        (a_server_that_removes_the_bot, "tables", 30, {}),
        (a_forgotten_opponent, "placings WHERE mark IS NOT NULL", 32, {}),
    ],
)
async def test_each_thing_is_kept_for_its_days_not_counting_a_long_outage(tmp_path, make, rows, days, settings):
    async with open_parlour(tmp_path / "test.db", user_installs=True, **settings) as parlour:
        await make(parlour)
        await stand_still_for(parlour, 20 * DAY)
        await run_for(parlour, days - 0.5)
        assert holds(parlour, rows)
        await run_for(parlour, 1)
        assert not holds(parlour, rows)


@pytest.mark.parametrize(("hours", "is_kept"), [(23, False), (25, True)])
async def test_only_an_outage_of_over_a_day_is_left_out_of_the_count(parlour, hours, is_kept):
    await a_leaver(parlour)
    await stand_still_for(parlour, hours * HOUR)
    await run_for(parlour, 29.5)
    assert holds(parlour, "leavers") == is_kept


async def test_with_keep_days_at_nought_a_servers_games_stay(tmp_path):
    async with open_parlour(tmp_path / "test.db", keep_days=0) as parlour:
        await a_game(parlour)
        await run_for(parlour, 1000)
        assert holds(parlour, "tables")


async def test_a_leaver_is_remembered_while_they_have_a_rating_there(parlour):
    await a_game(parlour)
    await parlour.do(membership.note, GUILD, left=[BEN.id, CY.id], returned=[])
    await run_for(parlour, 366)
    assert sql(parlour.store.path, "SELECT user_id FROM leavers") == [(BEN.id,)]


async def test_settings_go_with_the_last_game_or_tournament_and_stay_for_someone_who_never_played(parlour):
    async def zones():
        return [(await parlour.stored(caller)).zone for caller in (ANA, BEN, CY)]

    for caller in (ANA, BEN, CY):
        await parlour.do(preferences.change, caller, zone="Asia/Tokyo")
    await a_game(parlour)
    await run_for(parlour, 100)
    await a_tournament(parlour)  # Only Ana enters.
    await run_for(parlour, 266)
    assert await zones() == ["Asia/Tokyo", None, "Asia/Tokyo"]
    await run_for(parlour, 100)
    assert await zones() == [None, None, "Asia/Tokyo"]


async def test_a_game_starts_the_ninety_days_of_a_wish_to_be_notified_again(parlour):
    await a_wish_to_be_notified(parlour)
    await run_for(parlour, 60)
    await a_game(parlour)
    await run_for(parlour, 89)
    assert holds(parlour, "notify_me_choices")
