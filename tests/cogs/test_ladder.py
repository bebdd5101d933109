"""The five computers as players meet them: Practise, what beats one, lobbies and `/stats`."""

from dataclasses import replace

import pytest

from bot.pictures.faces import disc
from bot.screens.faces import seat_faces
from bot.screens.table_text import player_names
from bot.screens.words import words_in
from bot.services.lobbies import play
from bot.services.lobbies.options import TableOptions
from bot.services.results import ladder
from bot.services.results.ladder import Climb
from bot.services.tables import referee
from bot.services.tables.match import load
from db import ladder_records, schema, table_erasure
from db.ladder_records import LadderRecord
from db.table_facts import Player, Table
from db.table_kinds import Practice, Retry
from db.timers import TimerKind
from engine.ladder import LADDER
from engine.players import PLAYERS
from tests.chats import group_dm
from tests.clicking import in_dm
from tests.helpers import labels, moves_on
from tests.parlour import ANA, BEN, CY
from tests.setups import every_game
from tests.stored import sql

ALONE = in_dm(ANA)


async def practise(parlour, level="gentle", game="mascotas"):
    await parlour.wait(play.DOUBLE_TAP + 1)
    return await parlour.do(play.climb, ALONE, game, level)


async def win(parlour, level="gentle", game="mascotas"):
    table = await practise(parlour, level, game)
    await parlour.finish(table, winner=ANA)
    return table


async def records(parlour):
    found = await parlour.store.read(lambda tx: ladder_records.of(tx.db, ANA.id))
    return {(record.game, record.level): (record.wins, record.games) for record in found}


async def levels_at(parlour, table):
    return [player.level for player in (await parlour.table(table)).players if player.robot]


@every_game
@pytest.mark.parametrize(
    ("locale", "first", "cheer", "onward"),
    [
        ("en-US", "Play Bip", "You've beaten Bip!** That's 1 of 5", "Next: Pixel"),
        ("es-ES", "Jugar contra Bip", "¡Has ganado a Bip!** Llevas 1 de 5", "Siguiente: Pixel"),
    ],
    ids=["en", "es"],
)
async def test_practise_leads_from_one_computer_to_the_next(parlour, name, locale, first, cheer, onward):
    ana = replace(ALONE, locale=locale)
    question = (await parlour.press(ana, "practise")).message
    await parlour.click(ana, question, f"ladder:{name}")
    await parlour.wait(1)
    await parlour.click(ana, question, first)
    assert await levels_at(parlour, 1) == ["gentle"]

    await parlour.finish(1, winner=ANA)
    last = (await parlour.press(ana, "hand:1")).message
    assert cheer in last.text
    await parlour.wait(1)
    await parlour.click(ana, last, onward)
    assert await levels_at(parlour, 2) == ["easy"]
    assert (await parlour.table(2)).game == name
    assert cheer in parlour.discord.latest(last).text


@pytest.mark.parametrize("caller", [ALONE, ANA], ids=["dm", "server"])
async def test_one_hand_appears_where_the_computer_was_chosen(parlour, caller):
    await parlour.press(caller, "climb:mascotas:gentle")
    await parlour.wait(30)
    seen = parlour.user(caller).sees(parlour.place(caller))
    assert len([message for message in seen if moves_on(message)]) == 1


async def test_someone_whom_no_dm_reaches_is_one_tap_from_each_new_hand(anywhere):
    in_a_chat, _ = group_dm(anywhere, ANA, BEN)
    for table, (caller, control) in enumerate([(ALONE, "climb:mascotas:gentle"), (in_a_chat, "rematch:1")], 1):
        dealt = (await anywhere.press(caller, control)).message
        assert moves_on((await anywhere.click(caller, dealt, "My hand")).message, f"move:{table}:")
        await anywhere.finish(table)


async def test_only_the_first_win_is_celebrated_and_only_in_its_own_game(parlour):
    await win(parlour)
    again = (await parlour.press(ALONE, f"hand:{await win(parlour)}")).message
    assert "beaten" not in again.text
    assert "Rematch" in labels(again)
    assert "Play Pixel" in labels((await parlour.press(ALONE, "ladder:mascotas")).message)
    assert "Play Bip" in labels((await parlour.press(ALONE, "ladder:diggity-dogs")).message)


async def test_the_fifth_win_says_so_and_leaves_the_hardest_on_offer(parlour):
    for level in LADDER[1:]:
        await parlour.do(lambda tx, one=level: ladder_records.add_game(tx.db, ANA.id, "mascotas", one, 0, is_won=True))
    last = (await parlour.press(ALONE, f"hand:{await win(parlour)}")).message
    assert "that's all five" in last.text
    assert "Rematch" in labels(last)
    assert "Play Giga" in labels((await parlour.press(ALONE, "ladder:mascotas")).message)


@pytest.mark.parametrize(
    ("beaten", "offered"),
    [([], "gentle"), (["easy"], "medium"), (["gentle", "hard"], "easy"), (LADDER, None)],
)
def test_the_next_is_above_the_strongest_beaten_or_else_the_weakest_skipped(beaten, offered):
    played = {level: LadderRecord("mascotas", level, 1, int(level in beaten), None) for level in LADDER}
    assert Climb("mascotas", played).next_level == offered


@every_game
@pytest.mark.parametrize("level", LADDER)
async def test_each_computer_makes_its_own_moves(parlour, monkeypatch, name, level):
    asked = set()

    def player(one):
        def choose(game, view, history, dice):
            asked.add(one)
            return game.easy(view, dice)

        return choose

    for one in LADDER:
        monkeypatch.setitem(PLAYERS, one, player(one))
    parlour.callers[ANA.id] = ALONE
    await parlour.press(ALONE, f"climb:{name}", level)
    while not any(entry.made_by == "computer" for entry in await parlour.log(1)):
        await parlour.move(1)
    assert asked == {level}


async def test_a_computer_that_was_thinking_at_a_restart_still_moves(parlour, monkeypatch):
    def move_and_stop(tx):
        match = load(tx, table)[1]
        while match.player.user_id:
            run = referee.take_turn(tx, match, match.turn, match.game.moves(match.view(match.turn))[0])
            run.commit()
        tx.set_timer(TimerKind.THINK, table, tx.now + 5)
        return match.table.moves

    monkeypatch.setitem(PLAYERS, "medium", PLAYERS["easy"])
    table = await practise(parlour, "medium")
    moves = await parlour.do(move_and_stop)
    await parlour.outage(10)
    await parlour.wait(30)
    assert (await parlour.log(table))[moves].made_by == "computer"


async def test_a_loss_is_a_game_played(parlour):
    table = await practise(parlour)
    await parlour.finish(table, winner=1 - (await parlour.table(table)).seat_of(ANA.id))
    assert await records(parlour) == {("mascotas", "gentle"): (0, 1)}
    assert "Play Bip" in labels((await parlour.press(ALONE, "ladder:mascotas")).message)


async def test_a_shared_win_beats_nobody(parlour):
    table = await parlour.table(await win(parlour))
    table.verdict.winners = [0, 1]
    await parlour.do(ladder.record, table)
    assert await records(parlour) == {("mascotas", "gentle"): (1, 2)}


async def test_what_is_not_ones_own_whole_practice_game_counts_for_nothing(parlour):
    made_for_them = await practise(parlour)
    await parlour.do(lambda tx: referee.play_out(tx, load(tx, made_for_them)[1]))

    left = await practise(parlour)
    await parlour.press(ALONE, f"confirm:leave:{left}")
    assert (await parlour.table(left)).status == "cancelled"

    await parlour.finish(await parlour.start(ANA, computers=1), winner=ANA)
    await parlour.slash(ANA, "daily", game="mascotas")
    await parlour.finish((await parlour.summaries())[-1].id)
    assert await records(parlour) == {}

    second_try = replace(await parlour.table(await win(parlour)), kind=Retry(1, 1))
    await parlour.do(ladder.record, second_try)
    assert await records(parlour) == {("mascotas", "gentle"): (1, 1)}


async def test_a_record_outlasts_its_tables_and_a_restart(parlour):
    table = await win(parlour)
    await parlour.do(lambda tx: table_erasure.delete(tx.db, [table]))
    await parlour.outage(1)
    assert "Bip · ★ gentle: won 1 of 1" in (await parlour.slash(ALONE, "stats")).message.text


async def test_stats_has_ones_own_record_everywhere_and_nobody_elses(anywhere):
    assert "No games finished yet" in (await anywhere.slash(ALONE, "stats")).message.text
    await win(anywhere)
    ana, _ = group_dm(anywhere, ANA, BEN, strangers=False)
    ben, _ = group_dm(anywhere, BEN, ANA, strangers=False)
    for caller in (ANA, ALONE, ana):
        own = (await anywhere.slash(caller, "stats")).message
        assert "gentle: won 1 of 1" in own.text
        assert own.ephemeral
    for caller in (BEN, in_dm(BEN), ben):
        assert "Bip" not in (await anywhere.slash(caller, "stats", player=ANA)).message.text


async def test_the_upgrade_counts_stored_practice_games_as_the_referee_does(parlour):
    await win(parlour, "easy")
    await win(parlour, "easy", "diggity-dogs")
    lost = await parlour.do(play.practise, ALONE, TableOptions("mascotas"))
    await parlour.finish(lost, winner=((await parlour.table(lost)).seat_of(ANA.id) + 1) % 3)
    made_for_them = await practise(parlour, "easy")
    await parlour.do(lambda tx: referee.play_out(tx, load(tx, made_for_them)[1]))
    await parlour.finish(await parlour.start(ANA, computers=1), winner=ANA)
    await parlour.stop_bot()

    path, everything = parlour.store.path, "SELECT * FROM ladder_records"
    counted = sql(path, everything)
    assert counted == [(ANA.id, "diggity-dogs", "easy", 1, 1, 2), (ANA.id, "mascotas", "easy", 2, 1, 1)]
    for damage in ("{", '{"players": ["hush", 3]}'):
        sql(path, "INSERT INTO tables (game, kind, status, facts) VALUES ('', 'practice', 'finished', ?)", damage)
    sql(path, "DROP TABLE ladder_records")
    (migration,) = [file for file in schema.MIGRATIONS if file.name == "016_ladder.sql"]
    for statement in migration.read_text("utf-8").split(";")[:-1]:
        sql(path, statement)
    assert sql(path, everything) == counted
    await parlour.start_bot()


async def test_a_host_seats_any_computer_from_one_menu(anywhere):
    for table, host in enumerate((ANA, group_dm(anywhere, BEN, CY)[0]), 1):
        await anywhere.slash(host, "play", game="mascotas", computers=1, level="tricky")
        seats = (await anywhere.press(host, f"host-remove:{table}")).message
        await anywhere.choose(host, seats, f"host-computers:{table}:2", ["gentle"])
        assert await levels_at(anywhere, table) == ["tricky", "gentle"]
        assert "🤖 Turbo · ★★★★ tricky" in anywhere.public(anywhere.place(host))[0].text


async def test_naming_a_computer_seats_it(anywhere):
    for table, host in enumerate((ANA, group_dm(anywhere, BEN, CY)[0]), 1):
        await anywhere.slash(host, "play", game="mascotas", level="hard")
        assert await levels_at(anywhere, table) == ["hard"]


async def test_with_room_to_spare_the_hosts_options_lead_to_the_menu(parlour):
    await parlour.open(ANA)
    options = (await parlour.press(ANA, "host:1")).message
    await parlour.click(ANA, options, "Choose a computer")
    for number, level in enumerate(("medium", "hard"), 1):
        await parlour.wait(1)
        await parlour.choose(ANA, options, f"host-computers:1:{number}", [level])
    assert await levels_at(parlour, 1) == ["medium", "hard"]


async def test_old_controls_seat_the_computers_that_they_did(parlour):
    await parlour.open(ANA)
    for control in ("computers:1:1:easy", "host-computers:1:2"):
        await parlour.press(ANA, control)
    assert await levels_at(parlour, 1) == ["easy", "hard"]
    await parlour.press(ALONE, "practise:mascotas")
    assert await levels_at(parlour, 2) == ["easy", "easy"]


@pytest.mark.parametrize(
    "control", ["climb:mascotas:random", "climb:chess:easy", "computers:1:1:x", "play:..x..1...:mascotas"]
)
async def test_an_unknown_computer_is_refused(parlour, control):
    await parlour.open(BEN if control.startswith("play") else ANA)
    await parlour.press(ANA, control)
    assert parlour.refusals == ["old-control"]
    assert len(await parlour.summaries()) == 1
    assert await levels_at(parlour, 1) == []


async def test_a_second_tap_deals_nothing_but_another_computer_does(parlour):
    for level in ("gentle", "gentle", "easy"):
        await parlour.press(ALONE, f"climb:mascotas:{level}")
    assert [await levels_at(parlour, table.id) for table in await parlour.summaries()] == [["gentle"], ["easy"]]


def test_computers_of_one_level_differ_in_name_and_face():
    players = [Player(robot=3), Player(level="hard", robot=2), Player(robot=1), Player(None, "Ben")]
    table = Table("mascotas", Practice(), None, None, [], players, 0)
    assert player_names(words_in("en"), table) == ["🤖 Pixel B", "🤖 Giga", "🤖 Pixel A", "🤖 ex-Ben"]
    seven = seat_faces([Player(robot=number) for number in range(1, 8)], {})
    assert len({disc(face, 28).convert("L").tobytes() for face in seven}) == 7
