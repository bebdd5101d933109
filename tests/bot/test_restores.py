"""A restore gives out no number twice, and no control acts in another server."""

import re
import shutil
import time
from dataclasses import replace

import pytest

from bot.cli import storage
from bot.demo.standin.message import SILENT
from bot.services.community import preferences
from bot.services.tables import clocks, notices
from bot.settings import SetupError
from db import files, restoring, schema
from db.database import UnusableError
from db.outbox import Alert
from engine.clock import DAY, HOUR, USUAL_NIGHT
from tests.chats import friends_dm, showing
from tests.clicking import in_dm
from tests.cups import deliveries_held, now, play_all, play_round, sign_up, signed_up, started
from tests.helpers import moves_on
from tests.parlour import ANA, BEN, BOSS, CY, open_parlour, person
from tests.released import FIXTURES
from tests.stored import dump, ruin_page, sql

NAMED = ("tables", "tournaments", "pairings", "bulletins", "series", "seasons", "dailies", "photos", "mod_acts")
OLD_BACKUP = FIXTURES / "database-v5.db"
ROOT_PAGE = "SELECT rootpage FROM sqlite_master WHERE name = ?"


@pytest.fixture
def live(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "pawlor.db"


def counters(path):
    return dict(sql(path, "SELECT name, seq FROM sqlite_sequence"))


def use_numbers(path, count):
    """As a bot would that ran on it. Returns the last number of each kind."""
    schema.migrate(path)
    used = {name: counters(path).get(name, 0) + count for name in NAMED}
    for name, number in used.items():
        sql(path, "DELETE FROM sqlite_sequence WHERE name = ?", name)
        sql(path, "INSERT INTO sqlite_sequence VALUES (?, ?)", name, number)
    return used


def delete(path):
    for part in files.with_journals(path):
        part.unlink(missing_ok=True)


def begin_afresh(path):
    delete(path)
    schema.migrate(path)


@pytest.mark.parametrize("fate", [lambda _: None, delete, lambda path: path.write_text("ruined" * 99), begin_afresh])
def test_an_older_versions_backup_restored_twice_reuses_no_number(live, fate, monkeypatch):
    shutil.copy(OLD_BACKUP, live)
    for day in (1, 2):
        used = use_numbers(live, 2_000_000)
        fate(live)
        monkeypatch.setattr(time, "time", lambda day=day: restoring.CLOCK_BEGINS + day * 86400)
        storage.restore(OLD_BACKUP)
        schema.migrate(live)
        assert [name for name in NAMED if counters(live)[name] < used[name]] == []
    ((series,),) = sql(live, "INSERT INTO series VALUES (NULL, 1, 1, NULL, '{}') RETURNING id")
    assert series > used["series"]


def test_a_backup_whose_numbers_came_from_the_clock_is_restored_twice_in_a_minute(live, monkeypatch):
    backup, used = shutil.copy(OLD_BACKUP, live.with_name("backup.db")), 0
    for second in (0, 20, 40):
        monkeypatch.setattr(time, "time", lambda second=second: restoring.CLOCK_BEGINS + 86400 + second)
        delete(live)
        storage.restore(backup)
        assert counters(live)["tables"] >= used
        if second == 0:
            storage.backup(backup)
        used = use_numbers(live, 50)["tables"]


def test_numbers_stay_short_and_every_replaced_database_is_kept(live, monkeypatch, capsys):
    shutil.copy(OLD_BACKUP, live)
    last = counters(live)["tables"]
    monkeypatch.setattr(time, "time", lambda: restoring.CLOCK_BEGINS + 86400)
    storage.restore(OLD_BACKUP)
    assert f"number {last + restoring.MARGIN + 1}," in capsys.readouterr().out
    storage.restore(OLD_BACKUP)
    assert len(list(live.parent.glob("*-replaced-*.db"))) == 2


@pytest.mark.parametrize(
    ("loss", "named"), [("DROP TABLE pairings", "pairings"), ("ALTER TABLE outbox DROP told_at", "outbox.told_at")]
)
def test_an_incomplete_backup_is_refused(live, loss, named):
    shutil.copy(OLD_BACKUP, live)
    backup = shutil.copy(OLD_BACKUP, live.with_name("backup.db"))
    sql(backup, loss)
    with pytest.raises(SetupError, match=f"lacks {named}"):
        storage.restore(backup)
    assert live.read_bytes() == OLD_BACKUP.read_bytes()


async def test_after_a_restore_an_old_join_is_refused_and_the_undone_turn_is_offered_again(live):
    async with open_parlour(live) as parlour:
        table = await parlour.start(ANA, BEN)
        mover = await parlour.mover(table)
        storage.backup(backup := live.with_name("backup.db"))
        for _ in range(3):
            await parlour.move(table)
        undone = (await parlour.slash(CY, "play", game="mascotas")).message
        await parlour.stop_bot()
        storage.restore(backup)
        await parlour.start_bot()
        await parlour.wait(60)

        offered = [one.custom_id for caller in (ANA, BEN) for dm in parlour.dms(caller) for one in moves_on(dm)]
        assert {one.split(":")[2] for one in offered} == {"0"}
        assert moves_on(parlour.dms(mover)[-1])
        assert await parlour.open(person(7, guild_id=5, channel_id=6)) > 2
        await parlour.click(ANA, undone, "Join")
        assert parlour.refusals == ["no-such-table"]
        await parlour.finish(table)


async def test_after_a_restore_a_player_without_dms_is_called_again_in_the_channel(live):
    async with open_parlour(live) as parlour:
        table = await parlour.start(ANA, BEN)
        parlour.user(ANA).dms_open = parlour.user(BEN).dms_open = False
        await parlour.wait(1)
        await parlour.move(table)
        await parlour.stop_bot()
        sql(live, "UPDATE outbox SET told_at = told_at + 1 WHERE screen = 'ping'")  # A call takes a moment.
        await parlour.start_bot()
        mover = await parlour.mover(table)
        storage.backup(backup := live.with_name("backup.db"))
        await parlour.wait(5)
        await parlour.finish(table)
        await parlour.stop_bot()
        storage.restore(backup)
        before = len(parlour.discord.history)
        await parlour.start_bot()
        await parlour.wait(5)
        assert any(mover.id in message.pinged for message in parlour.discord.history[before:])


async def test_a_call_that_was_still_owed_in_the_backup_and_went_out_since_rings_again(live):
    async with open_parlour(live) as parlour:
        table = await parlour.start(ANA, BEN)
        parlour.user(ANA).dms_open = parlour.user(BEN).dms_open = False
        async with deliveries_held(parlour):
            await parlour.move(table)
            mover = await parlour.mover(table)
            await parlour.do(clocks.call_instead, await parlour.table(table), mover.id, Alert.TURN)
            backup = parlour.back_up()
        assert any(mover.id in message.pinged for message in parlour.public())
        before = set(parlour.discord.messages)
        await parlour.restore(backup)
        await parlour.wait(5)
        assert any(mover.id in message.pinged for message in parlour.discord.history if message.id not in before)


@pytest.mark.parametrize("is_lost", [False, True])
@pytest.mark.parametrize("in_a_chat", [False, True])
async def test_an_invitation_that_was_accepted_after_the_backup_is_shown_again(anywhere, in_a_chat, is_lost):
    ana, ben = friends_dm(anywhere, ANA, BEN) if in_a_chat else (ANA, BEN)
    await anywhere.slash(ana, "play", game="mascotas", opponent=ben)
    await anywhere.wait(5)
    backup = anywhere.back_up()
    await anywhere.click(ben, showing(anywhere, ana, "accept:1")[0], "accept:1")
    await anywhere.wait(5)
    assert showing(anywhere, ana, "accept:1") == []
    await anywhere.restore(backup, is_lost=is_lost)
    if in_a_chat:  # Nothing can be posted there before a tap.
        await anywhere.click(ben, showing(anywhere, ana, "hand:1")[-1], "hand:1")
    await anywhere.wait(5)
    (invitation,) = showing(anywhere, ana, "accept:1")
    await anywhere.click(ben, invitation, "accept:1")
    assert (await anywhere.table(1)).status == "playing"


async def test_an_invitation_that_is_still_on_show_in_a_chat_is_not_doubled(anywhere):
    ana, ben = friends_dm(anywhere, ANA, BEN)
    await anywhere.slash(ana, "play", game="mascotas", opponent=ben)
    await anywhere.wait(5)
    for _ in range(2):
        await anywhere.restore(anywhere.back_up())
        await anywhere.click(ana, showing(anywhere, ana, "host:1")[0], "host:1")
        await anywhere.wait(10)
        assert len(showing(anywhere, ana, "accept:1")) == 1


@pytest.mark.parametrize("is_accepted", [False, True])
async def test_a_chat_has_one_invitation_after_two_restores_with_no_start_between(anywhere, is_accepted):
    ana, ben = friends_dm(anywhere, ANA, BEN)
    await anywhere.slash(ana, "play", game="mascotas", opponent=ben)
    await anywhere.wait(5)
    backup = anywhere.back_up()
    if is_accepted:
        await anywhere.click(ben, showing(anywhere, ana, "accept:1")[0], "accept:1")
        await anywhere.wait(5)
    await anywhere.restore(shutil.copy(backup, backup.with_name("copy.db")), backup)
    await anywhere.slash(ana, "hand")
    await anywhere.wait(30)
    assert len(showing(anywhere, ana, "accept:1")) == 1


async def backed_up_in_a_roll_call(parlour, has_dms):
    parlour.user(ANA).dms_open = has_dms
    table = await parlour.open(ANA, players=2, pace="live")
    await parlour.wait(360)
    await parlour.press(BEN, f"join:{table}")
    await parlour.wait(10)
    return parlour.back_up()


def roll_calls(parlour):
    return [one for one in parlour.user(ANA).sees() if moves_on(one, "here:1") and not moves_on(one, "host:")]


@pytest.mark.parametrize("is_lost", [False, True])
@pytest.mark.parametrize("is_answered", [False, True])
@pytest.mark.parametrize("has_dms", [False, True])
async def test_a_roll_call_rings_again_after_a_restore_and_can_be_answered(parlour, has_dms, is_answered, is_lost):
    backup = await backed_up_in_a_roll_call(parlour, has_dms)
    if is_answered:
        await parlour.click(ANA, *roll_calls(parlour), "here:1")
        await parlour.wait(10)
    before = set(parlour.discord.messages)
    await parlour.restore(backup, is_lost=is_lost)
    await parlour.wait(10)
    (call,) = roll_calls(parlour)
    assert call.id not in before
    assert not call.flags & SILENT
    await parlour.click(ANA, call, "here:1")
    assert (await parlour.table(1)).status == "playing"


@pytest.mark.parametrize("has_dms", [False, True])
async def test_a_roll_call_that_is_restored_at_night_wakes_nobody(parlour, has_dms):
    await parlour.do(preferences.change, ANA, zone="UTC", quiet_hours=USUAL_NIGHT)
    backup = await backed_up_in_a_roll_call(parlour, has_dms)
    await parlour.outage(DAY - parlour.now % DAY + 2 * HOUR)
    before = set(parlour.discord.messages)
    await parlour.restore(backup)
    await parlour.wait(10)
    (call,) = roll_calls(parlour)
    assert call.id in before or call.flags & SILENT


async def test_after_a_restore_a_host_without_dms_still_sees_who_has_come_and_is_not_rung_again(parlour):
    parlour.user(ANA).dms_open = False
    table = await parlour.open(ANA, pace="day")
    await parlour.wait(600)
    await parlour.press(BEN, f"join:{table}")
    await parlour.wait(600)
    await parlour.restore(parlour.back_up())
    await parlour.wait(30)
    (call,) = [message for message in parlour.public() if "is at your Mascotas table" in message.text]
    assert call.flags & SILENT


@pytest.mark.parametrize("is_lost", [False, True])
async def test_an_invitation_by_dm_that_was_answered_after_the_backup_is_shown_again(parlour, is_lost):
    def invitations():
        return [message for message in parlour.dms(BEN) if moves_on(message, "accept:2")]

    await parlour.finish(await parlour.start(ANA, BEN))  # Strangers are not invited by DM.
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN, pace="day")
    await parlour.do(notices.review_calls_to_lobby, await parlour.table(2))  # Now nothing about it is left to change.
    await parlour.wait(5)
    backup = parlour.back_up()
    await parlour.click(BEN, *invitations(), "decline:2")
    await parlour.wait(30)
    assert invitations() == []
    await parlour.restore(backup, is_lost=is_lost)
    await parlour.wait(30)
    assert len(invitations()) == 1


@pytest.mark.parametrize("game", ["mascotas", "diggity-dogs"])
@pytest.mark.parametrize("has_dms", [True, False])
@pytest.mark.parametrize("has_ended", [False, True])
async def test_nothing_is_left_of_a_game_that_a_restore_makes_a_lobby_again(parlour, game, has_dms, has_ended):
    def left_of_the_game():
        shown = [*parlour.public(), *parlour.dms(ANA), *parlour.dms(BEN)]
        return [one.text for one in shown if any(moves_on(one, name) for name in ("move:", "hand:", "rematch:"))]

    parlour.user(ANA).dms_open = parlour.user(BEN).dms_open = has_dms
    table = await parlour.open(ANA, game=game)
    await parlour.wait(5)
    backup = parlour.back_up()
    parlour.callers[BEN.id] = BEN
    await parlour.press(BEN, f"join:{table}")
    await parlour.press(ANA, f"start:{table}")
    await parlour.wait(30)
    if has_ended:
        await parlour.finish(table)
        await parlour.wait(30)
    assert left_of_the_game()
    await parlour.restore(backup)
    await parlour.wait(30)
    assert left_of_the_game() == []


async def test_the_result_of_a_game_that_a_restore_revives_is_taken_down(parlour):
    table = await parlour.start(ANA, BEN)
    backup = parlour.back_up()
    await parlour.finish(table)
    await parlour.wait(30)
    assert len(showing(parlour, ANA, "rematch:1")) == 1
    await parlour.restore(backup)
    await parlour.wait(30)
    assert showing(parlour, ANA, "rematch:1") == []
    await parlour.finish(table)
    await parlour.wait(30)
    assert len(showing(parlour, ANA, "rematch:1")) == 1


async def test_what_a_revived_cup_announced_after_the_backup_is_taken_down(parlour):
    def announcements():
        return re.findall("begins!|is over|Thanks for playing", " ".join(one.text for one in parlour.public()))

    await started(parlour, 4)
    await parlour.wait(30)
    backup = parlour.back_up()
    await play_all(parlour)
    await parlour.wait(120)
    assert announcements() == ["is over"] * 3 + ["Thanks for playing"]
    await parlour.restore(backup)
    await parlour.wait(120)
    assert announcements() == ["begins!"]


async def test_a_revived_cups_entrants_keep_no_undone_result(parlour):
    def results():
        return [one.text for entrant in entrants for one in parlour.dms(entrant) if "Your final place" in one.text]

    entrants = await started(parlour, 4)
    await parlour.wait(30)
    backup = parlour.back_up()
    await play_all(parlour)
    await parlour.wait(120)
    assert len(results()) == 4
    await parlour.restore(backup)
    await parlour.wait(120)
    assert results() == []


async def test_nobody_is_left_believing_that_a_revived_cup_is_cancelled(parlour):
    entrant, _ = await signed_up(parlour, 2)
    backup = parlour.back_up()
    await sign_up(parlour, [latecomer := person(9)])
    await parlour.slash(BOSS, "tournament cancel")
    await parlour.press(BOSS, "call-off:1")
    await parlour.wait(30)
    (notice,) = parlour.dms(entrant)
    assert all("cancelled" in parlour.dms(one)[-1].text for one in (entrant, latecomer))
    await parlour.restore(backup)
    await parlour.wait(30)
    assert [(one.id, "You're in" in one.text) for one in parlour.dms(entrant)] == [(notice.id, True)]
    assert parlour.dms(latecomer) == []


@pytest.mark.parametrize(("play", "news"), [(play_round, "begins!"), (play_all, "Thanks for playing")])
async def test_a_bulletin_that_the_backup_still_owed_is_not_posted_twice(parlour, play, news):
    await started(parlour, 4)
    await parlour.wait(30)
    async with deliveries_held(parlour):
        await play(parlour)
        backup = parlour.back_up()
    await parlour.wait(120)
    await parlour.restore(backup)
    await parlour.wait(120)
    assert sum(news in message.text for message in parlour.public()) == 1


async def test_a_result_that_the_backup_still_owed_is_not_posted_twice(parlour):
    table = await parlour.start(ANA, BEN)
    async with deliveries_held(parlour):
        await parlour.finish(table)
        backup = parlour.back_up()
    await parlour.wait(600)
    await parlour.restore(backup)
    await parlour.wait(30)
    assert len(showing(parlour, ANA, "rematch:1")) == 1


async def test_a_check_in_that_a_restore_opens_again_has_its_button_back(parlour):
    def calls():
        return [one for one in showing(parlour, ANA, "check-in:1") if not moves_on(one, "sign-up:")]

    await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas", start="in 3 hours", check_in=True)
    await sign_up(parlour, [person(number) for number in range(1, 5)])
    await parlour.wait((await now(parlour)).starts_at - parlour.now - 300)
    backup, (call,) = parlour.back_up(), calls()
    await parlour.slash(BOSS, "tournament cancel")
    await parlour.press(BOSS, "call-off:1")
    await parlour.wait(10)
    assert calls() == []
    await parlour.restore(backup)
    await parlour.wait(10)
    assert [one.id for one in calls()] == [call.id]


async def test_the_podium_of_a_cup_that_the_backup_never_knew_stays(parlour):
    backup = parlour.back_up()
    await started(parlour, 4)
    await play_all(parlour)
    await parlour.wait(120)
    await parlour.restore(backup)
    await parlour.wait(120)
    assert any("Thanks for playing" in message.text for message in parlour.public())


async def test_a_chat_game_that_a_restore_revives_gets_a_new_result(anywhere):
    """The old one stays, since the token that could remove it went with the process."""
    ana, ben = friends_dm(anywhere, ANA, BEN)
    await anywhere.slash(ana, "play", game="mascotas", opponent=ben)
    await anywhere.wait(5)
    await anywhere.click(ben, showing(anywhere, ana, "accept:1")[0], "accept:1")
    await anywhere.wait(5)
    anywhere.callers |= {ana.id: ana, ben.id: ben}
    backup = anywhere.back_up()
    for endings in (1, 2):
        await anywhere.slash(ana, "hand")  # It lends the token for the result.
        await anywhere.finish(1)
        await anywhere.wait(30)
        assert len(showing(anywhere, ana, "rematch:1")) == endings
        await anywhere.restore(shutil.copy(backup, backup.with_name("copy.db")))
        await anywhere.slash(ana, "hand")
        await anywhere.wait(30)
        assert (await anywhere.table(1)).status == "playing"


async def test_numbers_from_the_clock_fit_every_screen_of_a_tournament(live):
    schema.migrate(backup := live.with_name("backup.db"))
    storage.restore(backup)
    async with open_parlour(live) as parlour:
        sheet = (await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas")).message
        for number in range(1, 5):
            await parlour.click(person(number), sheet, "Sign up")
        await parlour.slash(BOSS, "tournament start")
        (game,) = await parlour.summaries()
        assert game.id > restoring.BLIND_MARGIN
        await parlour.slash(ANA, "hand", table=game.id)
        assert parlour.refusals == []


def as_stored(parlour):
    return [line for line in dump(parlour.store.path).splitlines() if '"notes"' not in line]


async def test_no_control_of_a_tournament_series_or_daily_deal_works_in_another_server(parlour):
    """Not even for an entrant who manages that server: a hand-copied backup gives numbers out again."""
    await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas", start="in 3 days", repeat="weekly")
    await parlour.press(BOSS, "sign-up:1")
    await parlour.slash(ANA, "daily")
    date = int((await now(parlour)).starts_at)
    elsewhere = replace(BOSS, guild_id=5, channel_id=6)
    await parlour.slash(elsewhere, "help")
    before = as_stored(parlour)
    names = ["my-table", "sign-up", "check-in", "ask-withdraw", "withdraw", "open-standings", "call-off"]
    names += ["stop-series", "daily-board", "share-daily"]
    controls = [f"{name}:1" for name in names]
    controls += ["standings:1:0", "set-up:1:evening", "let-finish:1:1", f"skip-cup:1:{date}", "season:1:0:0"]
    controls += ["share-season:1:0", "past-winners:1:0", "season-csv:1:0"]
    for control in controls:
        parlour.refusals.clear()
        await parlour.press(elsewhere, control)
        assert parlour.refusals in (["no-tournament"], ["no-series"], ["servers-only"]), control
    assert as_stored(parlour) == before


async def test_a_tournaments_controls_work_by_dm_for_its_entrants_alone(parlour):
    await signed_up(parlour, 1)
    await parlour.press(in_dm(ANA), "my-table:1")
    assert parlour.refusals == []
    await parlour.press(in_dm(BEN), "open-standings:1")
    assert parlour.refusals == ["no-tournament"]


async def test_an_entrant_cannot_watch_a_table_from_another_server(parlour):
    await started(parlour, 4)
    await parlour.press(replace(ANA, guild_id=5, channel_id=6), "watch:1")
    assert parlour.refusals == ["table-elsewhere"]


async def test_a_tournaments_messages_cannot_be_read_from_another_server(parlour):
    await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas", start="in 3 days", repeat="weekly")
    await sign_up(parlour, [person(number) for number in range(1, 5)])
    await parlour.slash(BOSS, "tournament start")
    await play_all(parlour)
    for kind in ("tournament", "pairing", "bulletin", "champion"):
        await parlour.press(ANA, f"read:{kind}:1")
        await parlour.press(replace(ANA, guild_id=5, channel_id=6), f"read:{kind}:1")
    assert parlour.refusals == ["no-tournament"] * 3 + ["no-series"]


@pytest.mark.parametrize("ruined", ["notes", "bulletins_by_tournament", "seasons"])
def test_damage_elsewhere_in_the_replaced_database_does_not_lose_its_messages(live, ruined):
    backup = shutil.copy(FIXTURES / "database-v16.db", live.with_name("backup.db"))
    shutil.copy(backup, live)
    sql(live, "UPDATE outbox SET message_id = 77 WHERE screen = 'table'")
    ruin_page(live, *sql(live, ROOT_PAGE, ruined)[0])
    storage.restore(backup)
    assert sql(live, "SELECT DISTINCT message_id FROM outbox WHERE screen = 'table'") == [(77,)]


def test_the_messages_before_a_bad_page_of_the_replaced_outbox_are_not_lost(live):
    backup = shutil.copy(FIXTURES / "database-v16.db", live.with_name("backup.db"))
    shutil.copy(backup, live)
    sql(live, "UPDATE outbox SET message_id = 77 WHERE message_id")
    ((size,),), ((root,),) = sql(live, "PRAGMA page_size"), sql(live, ROOT_PAGE, "outbox")
    last_child = live.read_bytes()[(root - 1) * size + 8 :][:4]  # Where SQLite's format keeps it.
    ruin_page(live, int.from_bytes(last_child))
    storage.restore(backup)
    assert len(sql(live, "SELECT 1 FROM outbox WHERE message_id = 77")) > 20


def test_a_database_whose_schema_is_garbled_is_refused_in_words_and_can_be_replaced(live):
    backup = shutil.copy(FIXTURES / "database-v16.db", live.with_name("backup.db"))
    live.write_bytes(backup.read_bytes().replace(b"CREATE INDEX", b"CREATE \xc9NDEX", 1))
    with pytest.raises(UnusableError, match="restore a backup"):
        storage.check()
    storage.restore(backup)
    assert schema.version_of(live) == 16


def test_a_backup_from_before_notices_were_renamed_can_still_be_migrated(live):
    shutil.copy(FIXTURES / "database-v9.db", backup := live.with_name("backup.db"))
    ((table_id,),) = sql(backup, "SELECT min(id) FROM tables WHERE ended_at IS NULL")
    columns = "screen, subject, user_id, lane, alert, nonce, channel_id, message_id, posted_at"
    sql(backup, f"INSERT INTO outbox ({columns}) VALUES ('open-table', ?, 77, 77, '', 'n', 5, 6, 7)", table_id)
    shutil.copy(backup, live)
    schema.migrate(live)
    storage.restore(backup)
    schema.migrate(live)
    assert sql(live, "SELECT screen FROM outbox WHERE user_id = 77") == [("notify-me",)]
