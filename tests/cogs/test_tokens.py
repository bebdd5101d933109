"""A table's shared message, kept current through interactions' tokens: in servers, and in chats without the bot."""

import logging
from dataclasses import replace
from random import Random

import pytest

from bot.services.lobbies import hosting
from bot.services.tables import notices
from engine.clock import DAY, HOUR, MINUTE
from tests.chats import PLACES, asked_with_the_bots_token, group_dm, server_without_the_bot
from tests.clicking import deal
from tests.helpers import labels, moves_on, use
from tests.parlour import ANA, BEN, CY

EDITS = "PATCH /webhooks/*"


@pytest.fixture(autouse=True)
def nothing_is_logged(caplog):
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING] == []


class Game:
    """Table 1, played only through what Discord shows."""

    def __init__(self, parlour, *people):
        self.parlour, self.people, self.place = parlour, {one.id: one for one in people}, parlour.place(people[0])
        self.dice = Random(1)

    async def start(self, pace, **options):
        await deal(self.parlour, *self.people.values(), game="mascotas", pace=pace, **options)
        await self.parlour.wait(3)
        return self

    @property
    def shown(self):
        return self.parlour.public(self.place)

    @property
    def tables(self):
        return [message for message in self.shown if "More" in labels(message)]

    async def mover(self):
        return self.people.get((await self.parlour.table(1)).waiting_for)

    async def open_hand(self, caller):
        return (await self.parlour.click(caller, self.tables[-1], "My hand")).message

    async def move(self, hand=None):
        mover = await self.mover()
        hand = self.parlour.discord.latest(hand or await self.open_hand(mover))
        done = await use(self.parlour.user(mover), hand, self.dice.choice(moves_on(hand)), self.dice.randrange(25))
        await self.parlour.wait(3)
        return done

    async def pass_the_turn(self, hand=None):
        mover = await self.mover()
        hand = hand or await self.open_hand(mover)
        while await self.mover() == mover:
            done = await self.move(hand)
        return done

    async def is_current(self):
        mover, headline = await self.mover(), self.tables[-1].content
        return f"**{mover.name}** to play" in headline or f"<@{mover.id}>, it's your turn" in headline


def bots_edits(parlour, message):
    path = f"/channels/{message.channel.id}/messages/{message.id}"
    return [request for request in parlour.discord.requests if request.path == path]


async def test_a_servers_table_is_edited_by_token_until_that_lapses_and_again_after_a_tap(parlour):
    game = await Game(parlour, ANA, BEN).start("day")
    await game.pass_the_turn()
    assert await game.is_current()
    assert bots_edits(parlour, game.tables[0]) == []
    await parlour.wait(HOUR)
    await game.pass_the_turn(parlour.dms(await game.mover())[-1])
    assert await game.is_current()
    assert (by_the_bot := len(bots_edits(parlour, game.tables[0])))
    hand = await game.open_hand(await game.mover())
    assert hand.ephemeral
    await game.pass_the_turn(hand)
    assert await game.is_current()
    assert len(bots_edits(parlour, game.tables[0])) == by_the_bot


@pytest.mark.parametrize("outcome", [10008, 403, "reset"])
async def test_the_bot_edits_a_servers_table_when_its_token_fails(parlour, outcome):
    game = await Game(parlour, ANA, BEN).start("day")
    parlour.discord.faults.inject(EDITS, outcome, times=99)
    await game.pass_the_turn(parlour.dms(await game.mover())[-1])
    await parlour.wait(MINUTE)
    assert await game.is_current()
    assert bots_edits(parlour, game.tables[0])


@pytest.mark.parametrize("in_a_chat", [False, True])
async def test_a_burst_of_moves_keeps_within_a_tokens_limit_and_ends_on_the_latest(anywhere, in_a_chat):
    game = await Game(anywhere, *(group_dm(anywhere, ANA, BEN) if in_a_chat else (ANA, BEN))).start("live")
    await anywhere.wait(6 * MINUTE if in_a_chat else 0)
    for caller in game.people.values():
        await game.open_hand(caller)
    anywhere.discord.faults.rate_limits, anywhere.discord.faults.latency = True, 0.05
    for _ in range(10):
        await anywhere.move(1)
        await anywhere.wait(0.15)
    await anywhere.wait(20)
    assert await game.is_current()
    assert [one for one in anywhere.discord.requests if one.status == 429 and "/webhooks/" in one.path] == []


@pytest.mark.parametrize(("place", "rules"), [*zip(PLACES, ["standard", "quick", "quick"], strict=True)])
async def test_a_game_with_hours_between_moves_keeps_one_message_that_calls_each_player(anywhere, place, rules):
    game = await Game(anywhere, *place(anywhere, ANA, BEN)).start("day", rules=rules)
    while mover := await game.mover():
        await anywhere.wait(3 * HOUR)
        (table,) = game.shown
        assert f"<@{mover.id}>" in table.content
        assert await game.is_current()
        await game.pass_the_turn()
    assert "Rematch" in labels(game.shown[-1])
    assert len(game.shown) == 2
    assert asked_with_the_bots_token(anywhere, game.place) == []


async def test_a_live_game_moves_its_table_before_the_token_lapses_and_calls_nobody_with_a_hand_open(anywhere):
    game = await Game(anywhere, *group_dm(anywhere, ANA, BEN, CY)).start("live")
    assert (await game.mover()).id in game.shown[-1].pinged
    hands = {one: await game.open_hand(one) for one in game.people.values()}
    first, before = game.tables[0], len(anywhere.discord.history)
    began = anywhere.now
    while anywhere.now < began + 16 * MINUTE:
        await anywhere.wait(35)
        await game.move(hands[await game.mover()])
        assert len(game.shown) == 1
        assert await game.is_current()
    assert game.tables[0].id != first.id
    later = [one for one in anywhere.discord.history[before:] if not one.ephemeral and one.id != first.id]
    assert later
    assert not any(message.pinged for message in later)


@pytest.mark.parametrize(("seconds_left", "is_moved"), [(125, False), (115, True)])
async def test_a_chats_table_is_moved_only_in_its_tokens_last_two_minutes(anywhere, seconds_left, is_moved):
    ana, _ = group_dm(anywhere, ANA, BEN)
    old = (await anywhere.slash(ana, "play", game="mascotas")).message
    await anywhere.wait(14.5 * MINUTE - seconds_left)
    await anywhere.slash(ana, "games")  # It lends a newer token, which cannot edit the table.
    await anywhere.do(hosting.set_computers, ana, 1, 1)
    await anywhere.wait(3)
    (table,) = anywhere.public(anywhere.place(ana))
    assert "Pixel" in table.text
    assert (table.id != old.id) is is_moved


@pytest.mark.parametrize(("seconds_left", "follow_ups"), [(10 * MINUTE + 5, 0), (10 * MINUTE - 5, 1)])
async def test_my_hand_renews_the_tables_token_only_in_its_last_ten_minutes(parlour, seconds_left, follow_ups):
    game = await Game(parlour, ANA, BEN).start("day")  # That takes three seconds of the token's life.
    await parlour.wait(14.5 * MINUTE - 3 - seconds_left)
    tap = await parlour.click(await game.mover(), game.tables[0], "My hand")
    assert moves_on(tap.message)
    assert tap.follow_ups == follow_ups


async def test_after_a_restart_a_move_posts_the_table_afresh_and_the_old_copy_goes_when_tapped(anywhere):
    game = await Game(anywhere, *group_dm(anywhere, ANA, BEN)).start("day")
    hand, (old,) = await game.open_hand(await game.mover()), game.tables
    await anywhere.outage(5)
    await game.pass_the_turn(hand)
    await anywhere.wait(MINUTE)
    mover = await game.mover()
    assert [mover.id in table.pinged for table in game.tables[1:]] == [True]
    assert moves_on((await anywhere.click(mover, old, "My hand")).message)
    assert len(game.shown) == 1
    assert game.shown[0].id != old.id


async def test_a_move_from_elsewhere_says_so_and_the_chat_catches_up_at_its_next_tap(anywhere):
    game = await Game(anywhere, *group_dm(anywhere, ANA, BEN)).start("day")
    await anywhere.wait(HOUR)
    mover = await game.mover()
    hand = (await anywhere.slash(replace(mover, channel_id=None, in_private_chat=False), "hand")).message
    assert "can't post in the game's chat" in (await game.pass_the_turn(hand)).first_answer.text
    before = len(anywhere.discord.requests)
    await anywhere.wait(HOUR)
    await anywhere.slash(game.people[ANA.id], "rules")
    assert [one for one in anywhere.discord.requests[before:] if "/callback" not in one.path] == []
    await game.open_hand(mover)
    (table,) = game.shown
    assert (await game.mover()).id in table.pinged


async def test_nobody_is_called_in_the_chat_whose_dm_arrived(anywhere):
    game = await Game(anywhere, *group_dm(anywhere, ANA, BEN, strangers=False)).start("day")
    await game.pass_the_turn()
    await anywhere.wait(MINUTE)
    assert moves_on(anywhere.dms(await game.mover())[-1])
    assert not any(message.pinged for message in anywhere.discord.history if message.channel is game.place)


async def test_a_rematch_posts_its_lobby_through_the_tap(anywhere):
    ana, ben = group_dm(anywhere, ANA, BEN)
    game = await Game(anywhere, ana, ben).start("day")
    await game.open_hand(ana)  # A ring that she had not answered would make the next one silent.
    await anywhere.finish(1)
    await anywhere.wait(HOUR)
    await anywhere.click(ben, game.shown[-1], "Rematch")
    await anywhere.wait(10)
    assert any("Host options" in labels(message) for message in game.shown)
    assert ANA.id in next(message for message in game.shown if "Accept" in labels(message)).pinged


async def test_a_table_that_closed_unseen_shows_it_at_the_next_tap(anywhere):
    ana, ben = group_dm(anywhere, ANA, BEN)
    game = await Game(anywhere, ana, ben).start("day")
    await anywhere.wait(8 * 24 * HOUR)
    assert (await anywhere.table(1)).ended_at
    await game.open_hand(ben)
    assert not any("My hand" in labels(message) for message in game.shown)
    assert "Rematch" in labels(game.shown[-1])


@pytest.mark.parametrize(("wait", "is_posted"), [(7 * DAY - MINUTE, True), (7 * DAY + MINUTE, False)])
async def test_a_chats_result_waits_a_week_for_a_token(anywhere, wait, is_posted):
    ana, ben = group_dm(anywhere, ANA, BEN)
    game = await Game(anywhere, ana, ben).start("day")
    await anywhere.wait(HOUR)  # So that no token is left.
    await anywhere.finish(1)
    await anywhere.wait(wait)
    await anywhere.slash(ana, "games")
    await anywhere.wait(3)
    assert any("Rematch" in labels(message) for message in game.shown) is is_posted


@pytest.mark.parametrize("is_foreseen", [True, False])
async def test_no_lobby_is_left_where_answers_are_private(anywhere, monkeypatch, is_foreseen):
    ana, _ = server_without_the_bot(anywhere, ANA, BEN)
    anywhere.discord.withhold(anywhere.place(ana), "use_external_apps")
    if not is_foreseen:
        monkeypatch.setattr("bot.delivery.tokens.hides_our_answers", lambda _: False)
    answer = (await anywhere.slash(ana, "play", game="mascotas")).message
    assert "only to you" in answer.text
    assert not answer.controls
    assert is_foreseen or (await anywhere.table(1)).ended_at
    assert len(await anywhere.summaries()) == (0 if is_foreseen else 1)


async def test_answers_that_turn_private_in_mid_game_wait_for_anothers_token(anywhere):
    game = await Game(anywhere, *server_without_the_bot(anywhere, ANA, BEN)).start("day")
    mover = await game.mover()
    hand = await game.open_hand(mover)
    await anywhere.wait(HOUR)
    anywhere.discord.withhold(game.place, "use_external_apps", only_from=anywhere.user(mover))
    assert "nobody else has seen this" in (await game.pass_the_turn(hand)).messages[-1].text
    assert not await game.is_current()
    await game.open_hand(await game.mover())
    assert await game.is_current()
    assert len(game.shown) == 1


async def test_an_edit_that_automod_refuses_is_made_at_the_next_tap(anywhere):
    game = await Game(anywhere, *server_without_the_bot(anywhere, ANA, BEN)).start("live")
    hands = {one: await game.open_hand(one) for one in game.people.values()}
    fault = anywhere.discord.faults.inject(f"{EDITS}/{game.tables[-1].id}", 200000, times=99)
    await game.pass_the_turn(hands[await game.mover()])
    assert not await game.is_current()
    fault.times = 0
    await game.open_hand(await game.mover())
    assert await game.is_current()
    assert len(game.tables) == 1


async def test_a_join_that_automod_will_not_show_stands_and_a_blocked_lobby_is_closed(anywhere):
    ana, ben = server_without_the_bot(anywhere, ANA, BEN)
    lobby = (await anywhere.slash(ana, "play", game="mascotas")).message
    anywhere.discord.faults.inject("POST /interactions/*", 200000)
    assert "AutoMod" in (await anywhere.click(ben, lobby, "Join")).message.text
    await anywhere.wait(10)
    assert "• Ben" in anywhere.discord.latest(lobby).text
    anywhere.discord.faults.inject("POST /interactions/*", 200000)
    assert "AutoMod" in (await anywhere.slash(ana, "play", game="diggity-dogs")).message.text
    assert (await anywhere.table(2)).ended_at


async def test_one_tap_makes_five_follow_ups_at_most_and_the_rest_waits(anywhere):
    game = await Game(anywhere, *group_dm(anywhere, ANA, BEN)).start("day")
    await anywhere.wait(HOUR)
    tap = await anywhere.click(await game.mover(), game.tables[-1], "My hand")
    for _ in range(7):
        await anywhere.do(notices.owe_table, await anywhere.table(1), repost=True)
        await anywhere.wait(3)
    assert tap.follow_ups == 5
    (before,) = game.tables
    await game.open_hand(await game.mover())
    assert [table.id > before.id for table in game.tables] == [True]


async def test_a_table_posted_afresh_has_its_picture(anywhere_with_pictures):
    game = await Game(anywhere_with_pictures, *group_dm(anywhere_with_pictures, ANA, BEN)).start("day")
    await anywhere_with_pictures.wait(HOUR)
    (before,) = game.tables
    await game.pass_the_turn()
    await anywhere_with_pictures.wait(MINUTE)
    (table,) = game.tables
    assert table.id != before.id
    assert table.attachments
