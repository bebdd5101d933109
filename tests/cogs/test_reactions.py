"""Reactions reach the others by edits alone, within limits, and never past a block or a mute."""

import pytest

from bot.services.community import preferences
from bot.services.lobbies import blocking, opening
from bot.services.lobbies.options import TableOptions
from bot.services.moderation import moderating
from bot.services.privacy import forgetting
from bot.services.tables import reactions, replays
from db.reactions import ReactionKind
from engine.clock import DAY, HOUR, MINUTE
from engine.games import GAMES
from tests.clicking import in_dm
from tests.helpers import labels, moves_on
from tests.parlour import ANA, BEN, CY, MOD


async def seated(parlour, *people, game="diggity-dogs", **wishes):
    """The table, then its people in the order of play."""
    table = await parlour.start(*people, game=game, **wishes)
    await parlour.wait(5)
    return table, *(parlour.callers[user_id] for user_id in (await parlour.table(table)).people)


def hand(parlour, caller):
    return parlour.dms(caller)[-1]


def shared(parlour):
    return "\n".join(message.text for message in parlour.public())


async def react(parlour, caller, label):
    if label not in labels(hand(parlour, caller)):
        await parlour.click(caller, hand(parlour, caller), "React")
    await parlour.click(caller, hand(parlour, caller), label)
    await parlour.wait(6)


def posted(parlour):
    return [message.id for message in parlour.discord.history if not message.edits]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pace", ["live", "day"])
async def test_two_taps_reach_everyone_in_their_language_and_change_nothing_else(parlour, game, pace):
    table, first, second, third = await seated(parlour, ANA, BEN, CY, game=game, pace=pace)
    await parlour.do(preferences.change, third, language="es")
    in_channel = (await parlour.click(first, parlour.public()[0], "My hand")).message
    before, messages, controls = await parlour.table(table), posted(parlour), hand(parlour, first).controls
    await react(parlour, second, "Good move")
    assert "You: “Good move!”" in hand(parlour, second).text
    assert f"{second.name}: “Good move!”" in parlour.discord.latest(in_channel).text
    assert f"{second.name}: «¡Bien jugado!»" in hand(parlour, third).text
    assert f"{second.name}: “Good move!”" in shared(parlour)
    assert posted(parlour) == messages
    assert await parlour.table(table) == before
    assert [one.raw for one in hand(parlour, first).controls] == [one.raw for one in controls]
    assert "React" in labels(hand(parlour, second))


async def test_a_message_that_cannot_be_edited_is_not_posted_again_for_a_reaction(parlour):
    table, first, second = await seated(parlour, ANA, BEN, game="mascotas")
    for message in (hand(parlour, first), parlour.public()[0]):
        parlour.discord.delete(message)
    messages = posted(parlour)
    await react(parlour, second, "Oh no")
    assert posted(parlour) == messages
    await parlour.move(table)
    assert "Oh no!" in shared(parlour)


async def test_a_busy_bot_spends_no_request_on_a_reaction(parlour):
    table, first, second = await seated(parlour, ANA, BEN, game="mascotas")
    for pause in parlour.bot.api.ban.on_pause:
        pause(5)
    await react(parlour, second, "Oh no")
    assert "Oh no!" not in shared(parlour) + hand(parlour, first).text
    await parlour.move(table)
    assert "Oh no!" in shared(parlour)


async def test_a_turn_that_waits_for_morning_is_not_hurried(parlour):
    table, first, second = await seated(parlour, ANA, BEN, game="mascotas")
    await parlour.do(preferences.change, second, zone="UTC", quiet_hours=(8 * 60, 12 * 60))
    await parlour.move(table)
    asleep = hand(parlour, second)
    await react(parlour, first, "Oh no")
    assert hand(parlour, second) is asleep
    await parlour.wait(3 * HOUR)
    assert moves_on(hand(parlour, second))
    assert "Oh no!" in hand(parlour, second).text


async def test_the_row_stays_open_through_anothers_reaction_and_a_restart_and_folds_for_a_turn(parlour):
    table, first, second, third = await seated(parlour, ANA, BEN, CY, game="mascotas")
    await parlour.click(second, hand(parlour, second), "React")
    await react(parlour, third, "Oh no")
    await parlour.outage(10)
    await react(parlour, third, "Good move")
    assert "Good move!" in hand(parlour, second).text
    assert "Bark" in labels(hand(parlour, second))
    await parlour.move(table)
    assert "Bark" not in labels(hand(parlour, second))
    assert "Good move!" in hand(parlour, first).text


async def test_react_takes_the_place_of_rules_and_leaves_the_moves_in_reach(parlour):
    table, first, _ = await seated(parlour, ANA, BEN, game="mascotas")
    assert labels(hand(parlour, first))[-2:] == ["Rules", "More"]
    await parlour.move(table)
    await parlour.move(table)
    assert labels(hand(parlour, first))[-2:] == ["React", "More"]
    assert "Rules" not in labels(hand(parlour, first))
    await parlour.click(first, hand(parlour, first), "React")
    assert moves_on(hand(parlour, first))
    await parlour.click(first, hand(parlour, first), "Back")
    assert labels(hand(parlour, first))[-2:] == ["React", "More"]


async def test_a_double_tap_on_react_sends_nothing(parlour):
    _, first, second = await seated(parlour, ANA, BEN)
    await parlour.click(second, hand(parlour, second), "React")
    await parlour.wait(0.1)
    await parlour.click(second, hand(parlour, second), "Oh no")
    assert "Oh no!" not in hand(parlour, first).text


async def test_a_reaction_goes_after_a_round_or_two(parlour):
    table, first, second = await seated(parlour, ANA, BEN, game="mascotas")
    await react(parlour, second, "Oh no")
    for _ in range(2):
        assert "Oh no!" in shared(parlour)
        await parlour.move(table)
    assert "Oh no!" not in shared(parlour) + hand(parlour, first).text


async def test_good_game_is_shared_after_the_end_for_a_day_and_is_in_no_record(parlour):
    table, first, second, third = await seated(parlour, ANA, BEN, CY)
    await parlour.finish(table)
    await parlour.wait(MINUTE)
    record, messages = await parlour.store.read(replays.record, None, table), posted(parlour)
    await react(parlour, first, "Good game")
    await react(parlour, second, "Good game")
    together = f"{first.name}, {second.name}: “Good game!”"
    assert together in hand(parlour, third).text
    assert together in parlour.public()[-1].text
    assert await parlour.store.read(replays.record, None, table) == record
    await parlour.wait(DAY)
    assert "Good game!" not in shared(parlour) + hand(parlour, third).text
    assert "React" not in labels(hand(parlour, third))
    assert posted(parlour) == messages
    assert "over a day ago" in (await parlour.press(third, f"react:{table}:good-game")).message.text


async def test_a_late_good_game_comes_down_a_day_from_the_end(parlour):
    table, first, _ = await seated(parlour, ANA, BEN, game="mascotas")
    await parlour.finish(table)
    await parlour.wait(20 * HOUR)
    await react(parlour, first, "Good game")
    await parlour.wait(4 * HOUR - MINUTE)
    assert "Good game!" in shared(parlour)
    await parlour.wait(2 * MINUTE)
    assert "Good game!" not in shared(parlour)


async def test_each_limit_says_what_to_do(parlour):
    table, first, second, third = await seated(parlour, ANA, BEN, CY, game="mascotas")

    async def send(caller, kind=ReactionKind.BARK):
        return await parlour.do(reactions.send, caller, table, kind)

    assert [await send(first), await send(first), await send(first, ReactionKind.OH_NO)] == ["", "", "too-soon"]
    for caller in (first, second, first, second, second):
        await parlour.wait(6)
        assert await send(caller) == ""
    await parlour.wait(6)
    assert "after your next move" in (await parlour.press(first, f"react:{table}:bark")).message.text
    assert "in a minute" in (await parlour.press(third, f"react:{table}:bark")).message.text
    await parlour.wait(MINUTE)
    assert await send(first) == "enough"
    await parlour.move(table)
    assert await send(first) == ""


async def test_the_end_allows_three_more_reactions_each_five_seconds_apart(parlour):
    table, first, _ = await seated(parlour, ANA, BEN, game="mascotas", rules="quick")

    async def send_after(seconds, kind=ReactionKind.BARK):
        await parlour.wait(seconds)
        return await parlour.do(reactions.send, first, table, kind)

    assert [await send_after(6) for _ in range(4)] == ["", "", "", "enough"]
    await parlour.finish(table)
    assert await send_after(6) == ""
    assert await send_after(4.9, ReactionKind.OH_NO) == "too-soon"
    assert await send_after(0.2, ReactionKind.OH_NO) == ""
    assert [await send_after(6) for _ in range(2)] == ["", "enough-after"]


async def silence(parlour, how, sender, reader):
    if how == "mute":
        await parlour.click(reader, hand(parlour, reader), "React")
        page = (await parlour.click(reader, hand(parlour, reader), "Voice & mute")).message
        await parlour.click(reader, page, "Mute reactions")
    else:
        blocker, blocked = (reader, sender) if how == "blocks them" else (sender, reader)
        await parlour.do(blocking.block, blocker, blocked.id)
    await parlour.wait(2)


@pytest.mark.parametrize("how", ["mute", "blocks them", "is blocked"])
async def test_a_block_and_a_mute_look_alike_and_take_down_what_is_on_show(parlour, how):
    _, other, sender, reader = await seated(parlour, ANA, BEN, CY)
    await react(parlour, sender, "Oh no")
    await silence(parlour, how, sender, reader)
    assert "Oh no!" not in shared(parlour) + hand(parlour, reader).text
    await react(parlour, sender, "Good move")
    assert "Good move!" not in shared(parlour) + hand(parlour, reader).text
    assert "Good move!" in hand(parlour, sender).text
    assert "Good move!" in hand(parlour, other).text


@pytest.mark.parametrize("how", ["banned", "forgotten"])
async def test_the_last_words_of_someone_who_is_gone_come_down(parlour, how):
    table, first, second, _ = await seated(parlour, ANA, BEN, CY)
    await parlour.finish(table)
    await parlour.wait(5)
    await react(parlour, first, "Good game")
    await (parlour.do(moderating.ban, MOD, first.id) if how == "banned" else parlour.do(forgetting.forget, first))
    assert "Good game!" not in shared(parlour) + hand(parlour, second).text
    await parlour.press(first, f"react:{table}:bark")
    assert parlour.refusals == ["banned" if how == "banned" else "not-seated"]


async def test_among_computers_there_is_nobody_to_react_to(parlour):
    table = (await parlour.do(opening.open_table, in_dm(ANA), TableOptions("mascotas"))).id
    answer = (await parlour.press(ANA, f"react:{table}:bark")).message
    assert "nobody else" in answer.text
    assert "React" not in labels(answer)


async def test_a_voice_chosen_in_the_settings_is_the_one_that_barks(parlour):
    _, first, second = await seated(parlour, ANA, BEN, game="mascotas")
    more = (await parlour.press(second, "settings:more")).message
    page = (await parlour.click(second, more, "Voice & reactions")).message
    await parlour.choose(second, page, "set-voice", ["poodle"])
    barks = set()
    for _ in range(3):
        await react(parlour, second, "Bark")
        barks |= {line for line in hand(parlour, first).text.splitlines() if line.startswith(f"🐩 {second.name}: ")}
    assert len(barks) == 3
    await parlour.press(second, "set-voice", "cat")
    assert parlour.refusals == ["old-control"]
