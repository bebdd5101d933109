import asyncio
from random import Random

import pytest

from tests.helpers import moves_on, until, use
from tests.positions import holding
from tests.process.taps import answered, give_up_on_taps


async def test_a_game_with_sigkills_in_it_and_every_click_sent_twice(host):
    users, dice, clicks = [host.server.add_user(name) for name in ("Ana", "@everyone", "Cy")], Random(1), 0
    await host.start_game(users, computers=1, rules="quick")
    while turn := await host.turn():
        user, message = turn
        control, number, clicks = dice.choice(moves_on(message)), host.table().moves, clicks + 1
        twice = asyncio.gather(use(user, message, control), use(user, message, control))
        if clicks in (2, 4, 7):
            await asyncio.sleep(dice.uniform(0, 0.02))
            await host.restart()
            give_up_on_taps(host.server)
        confirmed = any(click.messages for click in await twice)
        by_people = [entry for entry in host.log() if entry.number > number and entry.made_by == "person"]
        assert len(by_people) in ((1,) if confirmed else (0, 1))
    assert clicks >= 7
    await until(lambda: any("Rematch" in [c.label for c in m.controls] for m in users[0].sees(host.channel)))
    assert [entry.number for entry in host.log()] == list(range(1, host.table().moves + 1))
    assert not any(message.pinged for message in host.server.history)
    host.assert_clean()


async def test_a_notice_whose_reply_was_lost_in_a_crash_is_not_sent_twice(host_with_pictures):
    host = host_with_pictures
    users = [host.server.add_user(name) for name in ("Ana", "Ben")]
    await host.start_game(users)
    mover, _ = await host.turn()
    (other,) = set(users) - {mover}
    await host.delivered()
    earlier = {message.id for message in other.ever_saw()}  # The host may have been told of the join, too.
    fault = host.server.faults.inject(f"POST /channels/{other.dm.id}/messages", "hang", applied=True)
    await host.play_turn(Random(0))
    await until(fault.hit.is_set)
    await host.restart()
    await host.delivered()
    assert len({message.id for message in other.ever_saw() if message.channel is other.dm} - earlier) == 1
    assert len(other.sees(other.dm)) == 1
    host.assert_clean()


@pytest.mark.parametrize("outcome", [503, "reset"])
async def test_owed_messages_go_out_unprompted_after_failures_and_a_crash(host_with_pictures, outcome):
    host = host_with_pictures  # A file, too, must survive being sent again.
    users = [host.server.add_user(name) for name in ("Ana", "Ben")]
    fault = host.server.faults.inject("POST /channels/*/messages", outcome, times=3)
    await host.start_game(users)
    await until(fault.hit.is_set)
    await host.restart()
    await until(lambda: all(user.sees(user.dm) for user in users))
    host.assert_clean()


async def test_play_goes_on_when_the_message_a_permission_or_the_channel_disappears(host):
    server, dice = host.server, Random(2)
    users = [server.add_user(name) for name in ("Ana", "Ben")]
    table = await host.start_game(users, rules="quick")
    await host.turn()
    await host.delivered()
    server.delete(server.latest(table))
    await host.play_turn(dice)
    await until(lambda: users[0].sees(host.channel))
    await host.delivered()
    server.deny(host.channel, "view_channel")
    for _ in range(2):
        await host.play_turn(dice)
        await host.delivered()
    assert sum(request.status == 403 for request in server.requests) == 1
    assert "View Channel" in (await answered(users[0].slash(host.channel, "play", game="mascotas"))).message.text
    await until(lambda: sum(request.status == 403 for request in server.requests) == 2)  # Someone acted there.
    await host.delivered()
    server.deny(host.channel)
    await until(lambda: any("turn 4" in message.text for message in users[0].sees(host.channel)))
    server.delete(host.channel)
    while await host.play_turn(dice):
        pass
    assert host.table().status == "finished"
    assert host.table().channel_id is None
    host.assert_clean()


async def test_a_stale_click_is_answered_with_the_current_hand(host):
    await host.start_game([host.server.add_user(name) for name in ("Ana", "Ben")])
    user, message = await host.turn()
    await use(user, message, moves_on(message)[0])
    late = await use(user, message, moves_on(message)[-1])
    await until(lambda: late.messages)
    assert "already been played" in late.message.text
    assert host.table().moves == 1


async def test_diggity_dogs_with_a_sigkill_during_the_choice_between_two_dogs(host):
    users, dice = [host.server.add_user(name) for name in ("Ana", "Ben")], Random(3)
    await host.start_game(users, "diggity-dogs", rules="short")
    user, message = await host.turn()
    await host.delivered()
    rest = (*["ball", "icecream"] * 4, *["bed", "bone", "bowl", "carrot"] * 3, *["teddy"] * 3)
    host.rig(lambda state: holding(state, "bed bone bowl carrot", "teddy", deck=rest))
    await answered(user.choose(message, moves_on(message)[0], "ask.1.teddy"))
    user, choice = await host.turn()
    assert [control.label for control in moves_on(choice)] == ["Adopt Chloe", "Adopt Junior"]
    await host.restart()
    await answered(user.click(choice, "Adopt Junior"))
    while await host.play_turn(dice):
        pass
    assert host.table().status == "finished"
    assert str(host.log()[1].move) == "adopt.junior"
    host.assert_clean()
