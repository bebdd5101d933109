"""Deleting your data."""

import json
from dataclasses import replace

from bot.delivery.sender import Sender
from bot.services.community import customs, preferences
from bot.services.lobbies import departures, vacancies
from bot.services.privacy import forgetting, personal_data
from bot.services.results import profiles
from bot.services.tables import replays
from bot.services.tournaments import disputes, entry, rulings
from db import ratings
from db.ratings import Ladder
from engine.clock import DAY, HOUR
from engine.record import verify
from engine.tournament.ratings import Rating
from tests.bot.seats import waiter
from tests.cups import now, open_tables, play_all, play_round, signed_up, started
from tests.helpers import refused
from tests.parlour import ANA, BEN, BOSS, CY, GUILD, open_parlour, person
from tests.stored import dump, sql


async def test_forgetting_someone_leaves_no_trace_and_breaks_nothing(parlour):
    gone = parlour.callers[777000777] = person(777000777, "Zebedee")
    await parlour.do(customs.save_dog, gone, "lola", "Zebedog", b"jpeg")
    await parlour.do(preferences.change, gone, zone="Asia/Thimphu")
    await started(parlour, 4, rounds=3, table_size=8)
    await parlour.do(entry.sign_up, gone, 1)
    await play_round(parlour)
    await play_round(parlour)
    finished = await parlour.start(gone, ANA, game="diggity-dogs")
    running = await parlour.start(gone, ANA, BEN)
    await parlour.finish(finished)
    await parlour.open(gone, CY)
    await parlour.do(departures.end, gone, running)
    exported = json.dumps(await parlour.store.read(personal_data.export, gone))
    assert [mine for mine in ("Zebedee", "Zebedog", "Thimphu") if mine not in exported] == []
    assert "Player1" not in exported
    standings = (await now(parlour)).standings
    rating = await parlour.store.read(profiles.stats, ANA, ANA.id)
    await parlour.do(forgetting.forget, gone)
    stored = dump(parlour.store.path)
    assert [trace for trace in ("777000777", "Zebed", "Thimphu", b"jpeg".hex().upper()) if trace in stored] == []
    assert (await now(parlour)).standings == standings
    assert await parlour.store.read(profiles.stats, ANA, ANA.id) == rating
    verify(await parlour.store.read(replays.record, ANA, finished))
    await parlour.finish(running)
    assert await open_tables(parlour)
    assert (await play_all(parlour)).tournament.status == "finished"


async def test_a_forgotten_organiser_leaves_no_trace_in_the_bulletins(parlour):
    organiser = replace(BOSS, id=777000777)
    await signed_up(parlour, 4, boss=organiser)
    await parlour.do(rulings.remove, organiser, None, ANA.id)
    await parlour.do(forgetting.forget, organiser)
    assert "777000777" not in dump(parlour.store.path)


async def test_being_forgotten_in_mid_game_costs_the_others_no_rating_and_leaves_no_name(parlour):
    table, guest = await parlour.start(ANA, BEN, CY), person(70, "Zebedee")
    for _ in range(9):  # Three each, so that the game is rated.
        await parlour.move(table)
    await parlour.do(departures.leave, ANA, table)
    await parlour.do(vacancies.take_seat, guest, table)
    await parlour.do(departures.leave, guest, table)
    await parlour.do(forgetting.forget, BEN)
    await parlour.finish(table)
    await parlour.do(forgetting.forget, guest)
    await parlour.wait(DAY)
    assert sql(parlour.store.path, "SELECT user_id, games FROM ratings ORDER BY 1") == [(ANA.id, 1), (CY.id, 1)]
    assert "Zebedee" not in dump(parlour.store.path)


async def test_deleting_your_data_in_mid_game_does_not_change_what_beating_you_is_worth(tmp_path):
    async def after(name, ben_goes):
        """The leaderboard, and the rating of Ana and of any stand-in."""
        async with open_parlour(tmp_path / f"{name}.db") as parlour:
            await parlour.do(
                lambda tx: ratings.save(tx.db, Ladder(GUILD, "mascotas"), BEN.id, "Ben", Rating(40, 2, 50))
            )
            table = await parlour.start(ANA, BEN)
            await parlour.do(ben_goes, table)
            await parlour.do(departures.end, ANA, table)
            leaderboard = (await parlour.slash(ANA, "leaderboard")).message.text
            await parlour.wait(2 * HOUR)
            return leaderboard, sql(parlour.store.path, "SELECT mu, sigma FROM ratings WHERE user_id <= 1")

    board_if_left, rating_if_left = await after("left", lambda tx, table: departures.leave(tx, BEN, table))
    board_if_forgotten, rating_if_forgotten = await after("forgotten", lambda tx, _: forgetting.forget(tx, BEN))
    assert "Ben" in board_if_left
    assert "Ben" not in board_if_forgotten
    assert rating_if_forgotten == rating_if_left


async def test_the_export_has_the_name_on_a_seat_that_you_have_left(parlour):
    table = await parlour.start(ANA, BEN, CY)
    await parlour.do(departures.leave, BEN, table)
    (exported,) = (await parlour.store.read(personal_data.export, BEN))["tables"]
    assert exported["names"] == ["Ben"]


async def test_deleting_your_data_gives_no_second_seat(parlour):
    table = await parlour.start(ANA, BEN, CY)
    await parlour.do(departures.leave, BEN, table)
    await parlour.do(forgetting.forget, ANA)
    with refused("sat-here-before"):
        await parlour.do(vacancies.take_seat, ANA, table)
    await parlour.do(departures.end, CY, table)
    assert (await parlour.table(table)).barred == []


async def test_deleting_your_data_does_not_undo_a_removal(parlour):
    people = await signed_up(parlour, 4)
    await parlour.do(rulings.remove, BOSS, None, people[0].id)
    await parlour.do(forgetting.forget, people[0])
    with refused("was-removed"):
        await parlour.do(entry.sign_up, people[0], 1)


async def test_a_forgotten_no_show_is_not_dealt_in_again(parlour):
    await started(parlour, 4, pace="live", table_size=2, manual=True)
    await parlour.finish(1)
    await parlour.wait(2 * HOUR)
    gone, _ = (await parlour.table(2)).people
    await parlour.do(forgetting.forget, parlour.callers[gone])
    await parlour.do(disputes.replay, BOSS, None, 2)
    tournament = (await now(parlour)).tournament
    assert sorted(tournament.entrants[player].user_id for player in tournament.active) == sorted({1, 2, 3, 4} - {gone})


async def test_deleting_your_data_makes_no_second_entrant(parlour):
    gone, *_ = await started(parlour, 5, rounds=3, table_size=8)
    await parlour.do(forgetting.forget, gone)
    with refused("entered-before"):
        await parlour.do(entry.sign_up, gone, 1)
    await parlour.do(rulings.cancel, BOSS, 1)
    assert (await now(parlour)).tournament.forgotten == []


async def test_deleting_your_data_takes_your_hands_out_of_your_dms_even_across_a_restart(parlour):
    gone = await parlour.mover(await parlour.start(ANA, BEN, CY))
    assert any(message.controls for message in parlour.dms(gone))
    await parlour.bot.courier.stop(0)
    await parlour.do(forgetting.forget, gone)
    assert sql(parlour.store.path, "SELECT 1 FROM outbox WHERE ? IN (user_id, lane)", gone.id) == []
    await parlour.outage(HOUR)
    assert parlour.dms(gone) == []
    assert str(parlour.user(gone).dm.id) not in dump(parlour.store.path)


async def test_a_hand_that_is_on_its_way_as_you_delete_your_data_is_taken_down_too(parlour, monkeypatch):
    table = await parlour.start(ANA, BEN)
    gone, deliver = await waiter(parlour, table), Sender.deliver

    async def overtaken(sender, row, letter, picture):
        posted = await deliver(sender, row, letter, picture)
        if row.key.user_id == gone.id:
            await parlour.store.write(forgetting.forget, gone)
        return posted

    with monkeypatch.context() as patched:
        patched.setattr(Sender, "deliver", overtaken)
        while gone.id in (await parlour.table(table)).people:
            await parlour.move(table)
            await parlour.wait(60)
    assert parlour.dms(gone) == []


async def test_deleting_your_data_leaves_none_of_a_tournaments_dms(parlour):
    ana, *_ = await signed_up(parlour, 4, starts_at=parlour.now + DAY, check_in=True)
    await parlour.wait(DAY - 60)
    await parlour.do(rulings.cancel, BOSS, 1)
    assert len(parlour.to(ana)) > 1
    await parlour.do(forgetting.forget, ana)
    assert parlour.dms(ana) == []
