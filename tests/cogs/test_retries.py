"""Try again from here."""

import asyncio

import pytest

from bot.screens.hand import hand_screen
from bot.screens.words import words_in
from bot.services import limits
from bot.services.community import customs, servers
from bot.services.lobbies import departures, hosting, retries
from bot.services.lobbies.dealing import start
from bot.services.privacy import forgetting, personal_data
from bot.services.results import ladder
from bot.services.tables import replays, scenes, thinking
from db import table_erasure
from engine.clock import DAY
from engine.contract import Onlooker
from engine.games import GAMES
from tests.chats import group_dm
from tests.cli import pawlor
from tests.clicking import in_dm
from tests.helpers import labels, moves_on, refused, said, text_of, use
from tests.limits import assert_fits
from tests.parlour import ANA, BEN, BOSS, CY
from tests.setups import every_game
from tests.stored import sql

PRESETS = [(name, rules) for name in GAMES for rules in GAMES[name].presets]


async def played(parlour, *others, ana=ANA, **wishes):
    table = await parlour.start(ana, *others or [BEN], **wishes)
    await parlour.finish(table)
    return table


async def own_moves(parlour, table, caller=ANA):
    seat = (await parlour.table(table)).seat_of(caller.id)
    return [entry.number - 1 for entry in await parlour.log(table) if entry.seat == seat]


async def retry(parlour, table, number=None, caller=ANA):
    """From their last move, unless another is named. Returns the new table and the hand."""
    number = (await own_moves(parlour, table, caller))[-1] if number is None else number
    click = await parlour.press(caller, f"retry:{table}:{number}")
    assert parlour.refusals == []
    return (await parlour.summaries())[-1].id, click.messages[0]


async def state_at(parlour, table, number):
    match = await parlour.match(table)
    state = match.opening()
    for entry in (await parlour.log(table))[:number]:
        state, _ = match.game.apply(state, entry.move)
    return state


async def history(parlour, table, seat):
    match = await parlour.match(table)
    return [event for entry in await parlour.store.read(scenes.whole_story, match, seat) for event in entry.events]


@pytest.mark.parametrize(("name", "rules"), PRESETS)
async def test_it_starts_from_the_same_view_and_plays_to_an_end_that_replays(parlour, name, rules):
    old = await played(parlour, game=name, rules=rules, computers=1, level="hard")
    number, seat = (await own_moves(parlour, old))[-2], (await parlour.table(old)).seat_of(ANA.id)
    new, hand = await retry(parlour, old, number)
    match, before = await parlour.match(new), await state_at(parlour, old, number)
    assert match.view(seat) == match.game.view(before, seat)
    assert match.game.rules == (await parlour.match(old)).game.rules
    assert (match.state.hands, match.state.deck) != (before.hands, before.deck)
    assert match.state.seed != before.seed
    assert "second try" in hand.content

    await parlour.outage(60)
    await use(parlour.user(ANA), hand, moves_on(hand)[0])
    await parlour.wait(10)
    assert (await parlour.log(new))[0].made_by == "person"
    table = await parlour.table(new)
    assert table.ended_at or table.waiting_for == ANA.id  # The computers have thought, and moved.
    if not table.ended_at:
        await parlour.finish(new)
    assert await parlour.flaws() == []
    scene, _ = await parlour.store.read(replays.at_move, ANA, new, 0)
    assert scene.view == match.game.view(match.state, Onlooker.ALL_SEEING)
    for sent in parlour.sent:
        assert_fits(sent.letter.screen)


@every_game
async def test_each_keeps_their_seat_and_nothing_of_the_others_is_copied(parlour, name):
    old = await played(parlour, BEN, CY, game=name, computers=1, level="hard")
    was = (await parlour.table(old)).players
    for caller in (ANA, BEN):
        new, _ = await retry(parlour, old, caller=caller)
        table = await parlour.table(new)
        for before, now in zip(was, table.players, strict=True):
            if before.user_id == caller.id:
                assert now.user_id == caller.id
            elif before.robot:
                assert now.level == "hard"
                assert now.robot == before.robot
            else:
                assert now.user_id is None
                assert now.name == ""
                assert now.level == "medium"
        assert len({player.robot for player in table.players}) == len(was)
        assert sql(parlour.store.path, f"SELECT user_id FROM mentions WHERE table_id = {new}") == [(caller.id,)]


@every_game
async def test_the_player_remembers_all_that_they_saw_and_computers_only_what_was_public(parlour, name):
    old = await played(parlour, BEN, CY, game=name)
    number, seat = (await own_moves(parlour, old))[-1], (await parlour.table(old)).seat_of(ANA.id)
    events = [event for entry in (await parlour.log(old))[:number] for event in entry.events]
    assert {event.audience for event in events} == {None, 0, 1, 2}
    new, _ = await retry(parlour, old, number)
    match = await parlour.match(new)
    known = tuple(event for event in events if event.audience in (None, seat))
    assert (await parlour.store.read(thinking.puzzle_for, match)).history == known
    assert match.heard(Onlooker.ALL_SEEING) == known
    assert await history(parlour, new, (seat + 1) % 3) == [event for event in events if event.audience is None]
    await parlour.press(ANA, f"hint:{new}")
    assert parlour.refusals == []


@every_game
async def test_the_first_hand_retells_the_moves_before_and_later_ones_do_not(parlour, name):
    old = await played(parlour, BEN, CY, game=name)
    *_, previous, number = await own_moves(parlour, old)
    new, hand = await retry(parlour, old, number)
    scene = await parlour.hand(ANA, new)
    assert [entry.move for entry in scene.recent] == [entry.move for entry in (await parlour.log(old))[previous:number]]
    assert "So far" in text_of(hand)
    assert "Ben" not in text_of(hand)
    assert_fits(hand_screen(words_in("es"), scene))
    assert (await parlour.move(new)).scene.recent[0].number == 1


async def test_it_can_start_at_the_choice_between_two_dogs(parlour):
    for _ in range(30):
        old = await played(parlour, game="diggity-dogs")
        if choice := next((entry for entry in await parlour.log(old) if entry.move.what == "adopt"), None):
            break
    chooser = parlour.callers[(await parlour.table(old)).players[choice.seat].user_id]
    new, hand = await retry(parlour, old, choice.number - 1, chooser)
    assert all(":adopt." in control.custom_id for control in moves_on(hand))
    assert len(moves_on(hand)) > 1
    await parlour.finish(new)
    assert await parlour.flaws() == []


@every_game
async def test_a_retry_of_a_retry_outlives_the_games_before_it(parlour, name):
    old = await played(parlour, game=name)
    first, _ = await retry(parlour, old, (await own_moves(parlour, old))[1])
    await parlour.finish(first)
    await parlour.do(lambda tx: table_erasure.delete(tx.db, [old]))
    seat, number = (await parlour.table(first)).seat_of(ANA.id), (await own_moves(parlour, first))[-1]
    assert number > 0
    whole = await parlour.store.read(scenes.whole_story, await parlour.match(first), seat)
    second, _ = await retry(parlour, first, number)
    await parlour.do(lambda tx: table_erasure.delete(tx.db, [first]))
    earlier = (await parlour.match(second)).earlier(seat)
    assert [entry.events for entry in earlier] == [entry.events for entry in whole if entry.number <= number]
    assert [entry.number for entry in earlier] == [*range(1 - len(earlier), 1)]
    await parlour.finish(second)
    assert await parlour.flaws() == []


@pytest.mark.parametrize("has_moved", [True, False])
async def test_afterwards_the_next_step_is_the_same_position_dealt_afresh(parlour, has_moved):
    first, _ = await retry(parlour, await played(parlour))
    await (parlour.finish(first) if has_moved else parlour.do(departures.end, ANA, first))
    await parlour.wait(10)
    last = (await parlour.press(ANA, f"hand:{first}")).message
    assert labels(last)[0] == "Try again"
    assert "Rematch" not in labels(last)
    await parlour.click(ANA, last, "Try again")
    old, new = await parlour.match(first), await parlour.match(first + 1)
    assert new.view(new.turn) == old.game.view(old.opening(), new.turn)
    assert new.state.deck != old.opening().deck


async def test_blank_cards_stay_in_play_after_the_server_removes_them(parlour):
    await parlour.do(customs.save_card, BOSS, "blank1", "Peek", "🔭", ("peek-hand",))
    await parlour.do(customs.save_card, BOSS, "blank2", "Unused", "💤", ("skip",))
    old = await parlour.open(ANA, BEN, computers=1, level="hard")
    await parlour.do(hosting.set_switches, ANA, old, ["blank1"])
    await parlour.do(start, ANA, old)
    await parlour.finish(old)
    await parlour.do(customs.remove_card, BOSS, "blank1")
    new, _ = await retry(parlour, old)
    match = await parlour.match(new)
    assert match.game.rules.blanks == {"blank1": ("peek-hand",)}
    assert [card.name for card in match.table.customs] == ["Peek"]
    await parlour.finish(new)
    assert await parlour.flaws() == []


async def test_a_dog_comes_along_only_for_its_owner_and_while_it_is_allowed(parlour):
    async def dogs(caller, nth):
        new, _ = await retry(parlour, old, (await own_moves(parlour, old, caller))[nth], caller)
        return [dog.name for dog in (await parlour.table(new)).customs]

    await parlour.do(customs.save_dog, ANA, "lola", "Rex", None)
    old = await played(parlour, game="diggity-dogs")
    assert await dogs(ANA, 0) == ["Rex"]
    assert await dogs(BEN, 0) == []
    await parlour.do(servers.change, BOSS, own_dogs=False)
    assert await dogs(ANA, 1) == []


async def test_only_ones_own_move_in_a_game_that_has_ended(parlour):
    old = await parlour.start(ANA, BEN)
    first = await parlour.mover(old)
    await parlour.move(old)
    await parlour.press(first, f"retry:{old}:0")
    await parlour.finish(old)
    for number in (1, -1, 9999):
        await parlour.press(first, f"retry:{old}:{number}")
    assert parlour.refusals == ["still-running", *["retry-not-your-move"] * 3]
    assert len(await parlour.summaries()) == 1


async def test_a_daily_deal_waits_for_its_day_to_end(parlour):
    await parlour.slash(ANA, "daily", game="mascotas")
    await parlour.finish(1)
    await parlour.press(ANA, "retry:1:0")
    assert parlour.refusals == ["daily-still-open"]
    parlour.refusals.clear()
    await parlour.wait(DAY)
    attempts = sql(parlour.store.path, "SELECT * FROM attempts")
    new, _ = await retry(parlour, 1, 0)
    await parlour.finish(new)
    assert sql(parlour.store.path, "SELECT * FROM attempts") == attempts


async def test_a_double_tap_opens_one_and_it_counts_towards_the_limit(parlour, monkeypatch):
    old = await played(parlour)
    first, second, *_ = await own_moves(parlour, old)
    await asyncio.gather(*(parlour.press(ANA, f"retry:{old}:{first}") for _ in range(2)))
    monkeypatch.setattr(limits, "TABLES_PER_PERSON", 1)
    await parlour.wait(2)
    await retry(parlour, old, first)
    await parlour.wait(2)
    await parlour.press(ANA, f"retry:{old}:{second}")
    assert parlour.refusals == ["too-many-tables"]
    assert len(await parlour.summaries()) == 2


async def test_it_is_unrated_and_its_server_knows_nothing_of_it(parlour):
    old = await played(parlour)
    rating, shown = await parlour.rating(ANA), len(parlour.public())
    new, _ = await retry(parlour, old, (await own_moves(parlour, old))[0])
    await parlour.finish(new, winner=ANA)
    assert await parlour.rating(ANA) == rating
    assert await parlour.store.read(ladder.climbs, ANA) == []
    assert len(parlour.public()) == shown
    await parlour.press(BEN, f"replay:{new}")
    assert parlour.refusals == ["not-your-replay"]


async def test_it_can_be_played_from_a_chat_that_no_dm_reaches(anywhere):
    ana, ben = group_dm(anywhere, ANA, BEN)
    old = await played(anywhere, ben, ana=ana)
    new, hand = await retry(anywhere, old, caller=ana)
    assert hand.ephemeral
    await anywhere.wait(2)
    await use(anywhere.user(ana), hand, moves_on(hand)[0])
    await anywhere.wait(2)
    assert (await anywhere.log(new))[0].made_by == "person"


async def test_it_has_no_record_and_no_deal_to_check(parlour, tmp_path):
    new, _ = await retry(parlour, await played(parlour))
    await parlour.finish(new)
    for control in ("more", "replay"):
        assert not moves_on((await parlour.press(ANA, f"{control}:{new}")).messages[-1], ("record:", "fair-deal:"))
    for control in ("record", "fair-deal"):
        assert "began in the middle of a game" in said(await parlour.press(ANA, f"{control}:{new}"))
    export = pawlor(tmp_path, "export", str(new), PAWLOR_DATABASE=parlour.store.path)
    assert export.returncode != 0
    assert "began in the middle of a game" in export.stderr


@pytest.mark.parametrize("field", ["opening", "earlier"])
async def test_a_damaged_start_is_found_and_never_quoted(parlour, field):
    new, _ = await retry(parlour, await played(parlour))
    match = await parlour.match(new)
    assert getattr(match.secrets, field)[:30] not in repr(match.secrets)
    damage = f"UPDATE tables SET secrets = json_set(secrets, '$.{field}', '[1]') WHERE id = ?"
    await parlour.do(lambda tx: tx.db.execute(damage, (new,)))
    assert await parlour.flaws() == [f"Table {new} cannot be read."]


async def test_it_survives_a_restore_and_is_exported_and_forgotten_like_any_table(parlour):
    new, _ = await retry(parlour, await played(parlour))
    opened = (await parlour.match(new)).state
    backup = parlour.back_up()
    await parlour.finish(new)
    await parlour.restore(backup)
    assert (await parlour.match(new)).state == opened
    exported = await parlour.store.read(personal_data.export, ANA)
    assert new in [one["table"] for one in exported["tables"]]
    await parlour.do(forgetting.forget, ANA)
    assert sql(parlour.store.path, "SELECT id FROM tables WHERE facts LIKE '%Ana%' OR secrets LIKE '%Ana%'") == []
    assert await parlour.flaws() == []
    with refused("not-your-replay"):
        await parlour.store.read(retries.position, ANA, new, 0)


async def test_in_the_bots_dm_the_hand_is_shown_once(parlour):
    old = await played(parlour)
    new, _ = await retry(parlour, old, caller=in_dm(ANA))
    await parlour.wait(5)
    seen = parlour.user(ANA).sees(parlour.user(ANA).dm)
    assert len([message for message in seen if moves_on(message, f"move:{new}:")]) == 1
