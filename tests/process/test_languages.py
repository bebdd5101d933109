from random import Random

from tests.helpers import until


async def test_a_whole_game_with_one_english_and_one_spanish_player(host):
    ana, ben, dice = host.server.add_user("Ana", locale="es-419"), host.server.add_user("Ben"), Random(1)
    table = await host.start_game([ana, ben])
    while await host.play_turn(dice):
        pass
    await until(lambda: "¡Gana" in host.server.latest(table).text)
    for user, own, foreign in ((ana, "mesa 1", "table"), (ben, "table 1", "mesa")):
        for text in (message.text for message in user.ever_saw() if message.channel is user.dm):
            assert own in text
            assert foreign not in text
    helped = await ana.slash(host.channel, "ayuda")
    await until(lambda: any("Yo reparto" in message.text for message in helped.messages))
    host.assert_clean()


async def test_a_channel_without_the_attach_permission_falls_back_to_text(host_with_pictures):
    host = host_with_pictures
    host.server.deny(host.channel, "attach_files")
    table = await host.start_game([host.server.add_user(name) for name in ("Ana", "Ben")])
    await host.turn()
    await host.delivered()
    assert not any(request.status == 403 for request in host.server.requests)  # A tap says what is allowed.
    await host.restart()  # With no tap's token left, the bot finds out by trying.
    for _ in range(3):
        await host.play_turn(Random(1))
    await until(lambda: "turn 4" in host.server.latest(table).text)
    await until(lambda: any(request.status == 403 for request in host.server.requests))  # A busy bot draws it late.
    await host.delivered()
    assert not host.server.latest(table).files
    assert sum(request.status == 403 for request in host.server.requests) == 1
    host.assert_clean()
