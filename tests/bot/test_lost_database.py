"""A database that is lost or put back, and the backups that must outlive it."""

import os
import shutil

import pytest

from bot.cli import storage
from bot.services.upkeep import chores
from db import backup_folder, files, schema
from db.database import StorageError, UnusableError
from engine.clock import DAY, HOUR
from tests.cli import pawlor
from tests.parlour import ANA, BEN
from tests.released import FIXTURES
from tests.stored import dump, ruin_moves, sql


def last_running_at(at, path, fixture="database-v16.db"):
    sql(shutil.copy(FIXTURES / fixture, path), "INSERT OR REPLACE INTO notes VALUES ('alive', ?)", str(at))
    return path


def upgraded(at, path):
    schema.migrate(last_running_at(at, path, "database-v9.db"))
    return path


def heartbeats(paths):
    return sorted(int(sql(path, "SELECT value FROM notes WHERE name = 'alive'")[0][0]) for path in paths)


@pytest.mark.parametrize("name", ["pawlor-2026-01-01.db", "pawlor-version-5.db"])
def test_an_operator_whose_database_is_lost_is_pointed_to_the_backup_until_they_restore_it(tmp_path, caplog, name):
    live, backups = tmp_path / "pawlor.db", tmp_path / "backups"
    backups.mkdir()
    backup, advice = shutil.copy(FIXTURES / "database-v5.db", backups / name), f"{name} holds games"
    assert advice in pawlor(tmp_path, "check").stdout
    schema.migrate(live, backups)
    sql(live, "INSERT INTO sqlite_sequence VALUES ('tables', 500)")  # The new one has outgrown the old.
    schema.migrate(live, backups)
    chores.back_up(live, backups, 7, 2e9)
    assert caplog.text.count(advice) == 3
    assert advice in pawlor(tmp_path, "check").stdout

    assert pawlor(tmp_path, "restore", backup).returncode == 0
    caplog.clear()
    schema.migrate(live, backups)
    assert "holds games" not in caplog.text


def test_the_backup_with_the_latest_games_is_the_one_named_whatever_its_date(tmp_path):
    latest = last_running_at(2000, tmp_path / "pawlor-2026-01-01.db", "database-v5.db")
    last_running_at(1000, tmp_path / "pawlor-2099-01-01.db", "database-v16.db")  # More tables, and a newer file.
    assert backup_folder.offer_to_restore(tmp_path / "pawlor.db", tmp_path).startswith(str(latest))


async def test_a_databases_own_backups_are_not_offered_until_it_is_lost(parlour, tmp_path):
    live = parlour.store.path
    await parlour.start(ANA, BEN)
    chores.back_up(live, backups := tmp_path / "backups", 7, 0)
    await parlour.outage(0)
    assert backup_folder.offer_to_restore(live, backups) == ""
    schema.migrate(afresh := tmp_path / "afresh" / live.name)
    assert "holds games" in backup_folder.offer_to_restore(afresh, backups)


def test_files_of_another_database_in_the_backup_folder_are_neither_offered_nor_tidied_away(tmp_path, caplog):
    (backups := tmp_path / "backups").mkdir()
    others = ["pawlor-test-2026-01-01.db", "pawlor-test-01-01.db", "pawlor-test-2026-01-02.db.x1.partial"]
    abandoned = ["pawlor-2026-01-02.db.x1.partial-journal", "pawlor-version-9.db.x1.partial"]
    for name in (*others, *abandoned):
        shutil.copy(FIXTURES / "database-v16.db", backups / name)
    schema.migrate(tmp_path / "pawlor.db", backups)
    chores.back_up(tmp_path / "pawlor.db", backups, 1, 0)
    assert "pawlor restore" not in caplog.text
    assert {path.name for path in backups.iterdir()} == {*others, "pawlor-1970-01-01.db"}


def test_a_backup_that_restore_would_find_damaged_is_passed_over(tmp_path):
    sound = last_running_at(1000, tmp_path / "pawlor-2026-01-01.db")
    ruin_moves(last_running_at(2000, tmp_path / "pawlor-2026-01-02.db"))
    assert backup_folder.offer_to_restore(tmp_path / "pawlor.db", tmp_path).startswith(str(sound))


def test_a_lost_databases_backup_of_today_is_kept_beside_the_new_ones_and_lasts_its_week(tmp_path):
    live, kept = tmp_path / "pawlor.db", tmp_path / "pawlor-1970-01-01-kept-1000.db"
    sound = last_running_at(1000, todays := tmp_path / "pawlor-1970-01-01.db").read_bytes()
    (by_hand := tmp_path / "pawlor-1970-01-01-1200.db").write_bytes(sound)
    schema.migrate(live)
    for day in range(7):
        chores.back_up(live, tmp_path, 7, day * DAY)
    assert kept.read_bytes() == sound
    assert dump(todays) == dump(live)
    assert backup_folder.offer_to_restore(live, tmp_path).startswith(str(kept))
    chores.back_up(live, tmp_path, 7, 7 * DAY)
    assert list(tmp_path.glob("pawlor-1970-01-01*")) == [by_hand]


def test_a_days_backup_is_taken_once(tmp_path):
    chores.back_up(live := upgraded(1000, tmp_path / "pawlor.db"), tmp_path, 7, 0)
    sql(live, "UPDATE notes SET value = '2000' WHERE name = 'alive'")
    chores.back_up(live, tmp_path, 7, HOUR)
    assert heartbeats(tmp_path.glob("pawlor-1970-*")) == [1000]


def test_a_restored_database_replaces_none_of_its_later_backups(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    schema.back_up(live := upgraded(1000, tmp_path / "pawlor.db"), older := tmp_path / "older.db")
    sql(live, "UPDATE notes SET value = '2000' WHERE name = 'alive'")
    schema.back_up(live, nightly := tmp_path / "nightly.db")
    chores.back_up(live, tmp_path, 7, 0)

    storage.restore(older)
    for _ in range(2):
        schema.migrate(live)
        schema.back_up(live, nightly)
        chores.back_up(live, tmp_path, 7, 0)
    assert heartbeats(tmp_path.glob("nightly*")) == heartbeats(tmp_path.glob("pawlor-1970-*")) == [1000, 2000]


def test_two_bots_that_share_backup_names_each_keep_their_latest_and_nothing_piles_up(tmp_path):
    bots = {}
    for at in (1000, 2000):
        (tmp_path / str(at)).mkdir()
        bots[at] = upgraded(at, tmp_path / str(at) / "pawlor.db")
    for night in range(4):
        for at, live in bots.items():
            sql(live, "UPDATE notes SET value = ? WHERE name = 'alive'", str(at + night))
            schema.back_up(live, tmp_path / "nightly.db")
            chores.back_up(live, tmp_path, 1, night * DAY)
    assert heartbeats(tmp_path.glob("nightly*")) == [1003, 2002, 2003]
    assert heartbeats(tmp_path.glob("pawlor-1970-*")) == [1003, 2003]


def test_a_kept_backup_is_not_replaced_by_an_older_one(tmp_path):
    schema.back_up(upgraded(1000, tmp_path / "lost.db"), older := tmp_path / "older.db")
    sql(shutil.copy(older, nightly := tmp_path / "nightly.db"), "UPDATE notes SET value = '2000' WHERE name = 'alive'")
    schema.back_up(live := upgraded(3000, tmp_path / "pawlor.db"), nightly)
    schema.back_up(live, shutil.copy(older, nightly))
    assert heartbeats(tmp_path.glob("nightly*")) == [1000, 2000, 3000]


def test_restoring_a_backup_with_no_games_says_so(tmp_path):
    schema.migrate(empty := tmp_path / "empty.db")
    assert "holds no games" in pawlor(tmp_path, "restore", empty).stdout
    assert "holds no games" not in pawlor(tmp_path, "restore", upgraded(1000, tmp_path / "played.db")).stdout


def test_a_backup_from_before_an_upgrade_is_kept_once(tmp_path):
    last_running_at(1000, nightly := tmp_path / "nightly.db", "database-v9.db")
    live = upgraded(2000, tmp_path / "pawlor.db")
    assert [schema.back_up(live, nightly) for _ in range(2)] == [tmp_path / "nightly-kept-1000.db", None]


@pytest.mark.parametrize("spoil", [schema.migrate, lambda path: path.touch()], ids=["begun afresh", "empty"])
def test_a_file_with_todays_name_and_no_games_does_not_pass_for_todays_backup(tmp_path, spoil):
    spoil(todays := tmp_path / "pawlor-1970-01-01.db")
    chores.back_up(live := last_running_at(1000, tmp_path / "pawlor.db"), tmp_path, 1, 0)
    assert dump(todays) == dump(live)


def test_a_nightly_backup_keeps_the_lost_databases_once_and_then_replaces_its_own(tmp_path):
    lost = last_running_at(1000, nightly := tmp_path / "nightly.db").read_bytes()
    schema.migrate(live := tmp_path / "pawlor.db")
    assert "kept as nightly-kept-1000.db" in pawlor(tmp_path, "backup", "nightly.db").stdout
    assert (tmp_path / "nightly-kept-1000.db").read_bytes() == lost
    assert dump(nightly) == dump(live)

    last_running_at(2000, tmp_path / "played.db")
    last_running_at(1500, tmp_path / "own.db")
    assert pawlor(tmp_path, "backup", "own.db", PAWLOR_DATABASE="played.db").stdout.startswith("Backed up")
    assert [path.name for path in tmp_path.glob("own*")] == ["own.db"]


def test_a_backup_that_fails_leaves_the_earlier_one_under_its_name(tmp_path):
    earlier = last_running_at(1000, nightly := tmp_path / "nightly.db").read_bytes()
    sql(live := last_running_at(2000, tmp_path / "pawlor.db"), "REPLACE INTO notes VALUES ('database_began', '1500')")
    ruin_moves(live)
    with pytest.raises(UnusableError, match="damaged"):
        schema.back_up(live, nightly)
    assert nightly.read_bytes() == earlier


def test_migrating_again_keeps_the_earlier_backup_and_repeated_tries_do_not_pile_up(tmp_path):
    live, backups = tmp_path / "pawlor.db", tmp_path / "backups"
    for at in (2000, 1000, 1000, 1000):
        schema.migrate(last_running_at(at, live, "database-v9.db"), backups)
    assert {path.name: sql(path, "SELECT value FROM notes WHERE name = 'alive'") for path in backups.glob("*.db")} == {
        "pawlor-version-9-kept-2000.db": [("2000",)],
        "pawlor-version-9-kept-1000.db": [("1000",)],
        "pawlor-version-9.db": [("1000",)],
    }


def test_a_backup_does_not_overwrite_another_bots_database(tmp_path):
    last_running_at(1000, tmp_path / "pawlor.db")
    with files.sole_use(other := last_running_at(2000, tmp_path / "other.db")):
        before = other.read_bytes()
    assert "another bot's database" in pawlor(tmp_path, "backup", "other.db").stderr
    assert other.read_bytes() == before


def test_a_restore_under_sudo_gives_the_bots_user_the_database_and_its_lock(tmp_path, monkeypatch):
    given = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    monkeypatch.setattr(os, "chown", lambda path, *_, **__: given.append(path.stat().st_ino), raising=False)
    storage.restore(last_running_at(1000, tmp_path / "backup.db"))
    assert given == [(tmp_path / name).stat().st_ino for name in ("pawlor.db", "pawlor.db.lock")]


def test_a_lock_that_would_keep_nobody_out_is_refused(tmp_path, monkeypatch):
    files.lock_of(live := tmp_path / "pawlor.db").touch()
    monkeypatch.setattr(os, "access", lambda *_: False)  # File modes do not bind root, who may be running this.
    with pytest.raises(UnusableError, match=r"cannot write to .*pawlor\.db\.lock"), files.sole_use(live):
        pass


def test_a_restore_over_a_link_keeps_the_data_where_the_link_leads(tmp_path):
    (volume := tmp_path / "volume").mkdir()
    (link := tmp_path / "pawlor.db").symlink_to(last_running_at(2000, volume / "real.db"))
    assert pawlor(tmp_path, "restore", last_running_at(1000, tmp_path / "backup.db")).returncode == 0
    assert link.is_symlink()
    assert sql(volume / "real.db", "SELECT value FROM notes WHERE name = 'alive'") == [("1000",)]


@pytest.mark.parametrize("is_replaced", [False, True])
async def test_no_move_is_taken_while_the_database_is_gone(parlour, tmp_path, caplog, is_replaced):
    table = await parlour.start(ANA, BEN)
    moved = parlour.store.path.rename(tmp_path / "moved.db")
    if is_replaced:
        shutil.copy(moved, parlour.store.path)
    with pytest.raises(StorageError, match="deleted or replaced"):
        await parlour.move(table)
    await parlour.wait(HOUR + 1)
    assert not parlour.bot.heartbeat.is_healthy
    assert "Stop the bot" in caplog.text

    moved.replace(parlour.store.path)
    await parlour.wait(HOUR + 1)
    await parlour.move(table)
    assert (await parlour.table(table)).moves == 1
