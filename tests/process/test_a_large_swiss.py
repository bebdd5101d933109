from collections import Counter

from db import tables, tournaments
from tests.process.crowd import Crowd
from tests.process.forks import ForkedBot
from tests.process.host import hosted
from tests.process.organiser import open_tournament

SETTINGS = {"PAWLOR_REQUESTS_PER_SECOND": "47", "PAWLOR_PICTURES": "off"}  # The crash campaign has pictures on.


async def test_sixty_four_players_with_rate_limits_and_sigkills_while_rounds_are_seated(tmp_path):
    async with hosted(tmp_path, entry="tests.process.nearly_won:main", process=ForkedBot, **SETTINGS) as host:
        server = host.server
        server.faults.rate_limits = True
        opening_a_thread = server.faults.inject("POST /channels/*/threads", "hang", applied=True)
        users = [server.add_user(f"P{n}") for n in range(64)]
        boss = await open_tournament(host, users, game="mascotas", rules="beginner", rounds=2)
        await host.until(lambda: host.query(tournaments.get, 1).status == "playing")
        await host.restart()

        # Nobody moves yet. Hands go before threads, and a game that has ended gets none, so there might never be one.
        await host.until(opening_a_thread.hit.is_set, 60)
        await host.restart()
        unanswered = server.threads(host.channel)[0]
        await host.until(lambda: unanswered.id in {one.channel_id for one in host.query(tournaments.pairings, 1)}, 60)

        async with Crowd(server) as crowd:
            await host.until(lambda: host.query(tournaments.get, 1).round == 2, 200)
            announcing = server.faults.inject(f"POST /channels/{host.channel.id}/messages", "hang", applied=True)
            await host.until(announcing.hit.is_set, 60)
            await host.restart()
            await host.until(lambda: any("wins **Cup**" in one.content for one in boss.sees(host.channel)), 200)

        pairings, games = host.query(tournaments.pairings, 1), host.query(tables.summaries)
        assert len(pairings) == len(games) == 32
        assert {thread.id for thread in server.threads(host.channel)} >= {p.channel_id for p in pairings} - {None}
        assert sorted(table for pairing in pairings for table in pairing.table_ids) == [game.id for game in games]
        assert set(Counter(player for pairing in pairings for player in pairing.players).values()) == {2}
        announced = [message.content for message in boss.sees(host.channel) if ", group " in message.content]
        assert len(announced) == len(set(announced)) > 0
        assert len({turn for turn, _ in crowd.clicks}) == sum(game.moves for game in games)
        exported = await boss.slash(host.channel, "tournament export")
        await host.until(lambda: any(message.files for message in exported.messages))
        assert len(exported.message.files["standings.csv"].splitlines()) == 65
        host.forgive_lateness()
        host.assert_clean()
