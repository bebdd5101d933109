"""After a game, `/stats` and `/leaderboard`."""

import re

from bot.services.community import servers
from bot.services.moderation import moderating
from db import ratings
from db.ratings import Ladder
from engine.clock import DAY, HOUR, MINUTE
from engine.tournament.ratings import Rating
from tests.helpers import labels
from tests.parlour import ANA, BEN, BOSS, CY, GUILD, MOD, open_parlour, person


async def game(parlour, winner, loser):
    await parlour.finish(await parlour.start(winner, loser, rules="quick"), winner=winner)


async def test_after_a_game_each_player_sees_their_change_rank_and_record(parlour):
    await game(parlour, ANA, BEN)
    await game(parlour, BEN, ANA)
    before = (await parlour.rating(ANA)).score
    await game(parlour, ANA, BEN)
    after = (await parlour.rating(ANA)).score
    assert f"**{after}** (+{after - before}) · rank 1" in parlour.dms(ANA)[-1].text
    assert "You vs Ben so far: **2–1**" in parlour.dms(ANA)[-1].text
    assert re.search(r"\(−\d+\) · rank 2", parlour.dms(BEN)[-1].text)


async def test_two_who_lost_together_have_no_score_against_each_other(parlour):
    await parlour.finish(await parlour.start(ANA, BEN, CY, rules="quick"), winner=CY)
    assert "You vs Cy so far: **0–1**" in parlour.dms(ANA)[-1].text
    assert "You vs Ben" not in parlour.dms(ANA)[-1].text


async def test_stats_is_a_card_whose_text_is_complete_and_share_posts_it(pictured):
    assert (await pictured.slash(ANA, "stats")).message.attachments == ()
    await pictured.slash(ANA, "settings", pictures=False)
    await pictured.slash(BEN, "settings", pictures=False)
    for winner, loser in ((ANA, BEN), (ANA, BEN), (BEN, ANA)):
        await game(pictured, winner, loser)
    card = (await pictured.slash(ANA, "stats")).message
    assert "⭐ ⭐ ⚪" in card.text
    assert f"from 1000 to {(await pictured.rating(ANA)).score} over the last 3 games" in card.text
    shared = (await pictured.click(ANA, card, "Share")).message
    assert not shared.ephemeral
    (picture,) = shared.attachments
    assert "Latest games: won, won, lost." in picture.description
    assert shared.controls == []
    assert (await pictured.slash(CY, "stats", player=ANA)).message.controls == []
    await pictured.do(moderating.reset, MOD, ANA.id, None)
    assert "Latest games" not in (await pictured.slash(ANA, "stats")).message.text.partition("-#")[0]


async def test_the_leaderboard_has_pages_and_your_own_place(parlour):
    def rate(tx):
        for number in range(1, 46):
            ratings.save(
                tx.db, Ladder(GUILD, "mascotas"), number, f"P{number}", Rating(figure=1100 - number, games=1, wins=1)
            )

    await parlour.do(lambda tx, *_: rate(tx), *map(person, range(1, 46)))
    parlour.user(person(3)).guilds = []
    shown, names = (await parlour.slash(person(44), "leaderboard", game="mascotas")).message, []
    while True:
        names += re.findall(r"(\d+)\\\. \*\*P(\d+)", shown.text)
        assert "You: rank 43" in shown.text
        if "Next" not in labels(shown):
            break
        shown = (await parlour.click(person(44), shown, "Next")).message
    assert names == [(str(place), str(number)) for place, number in enumerate((n for n in range(1, 46) if n != 3), 1)]
    assert "You:" not in (await parlour.click(person(44), shown, "Share")).message.text


async def test_this_month_counts_only_this_months_games(parlour):
    await game(parlour, ANA, BEN)
    await parlour.wait(31 * DAY)
    await game(parlour, CY, BEN)
    text = (await parlour.click(ANA, (await parlour.slash(ANA, "leaderboard")).message, "This month")).message.text
    assert "1\\. **Cy** · won 1 of 1" in text
    assert "Ana" not in text


async def test_this_month_begins_at_midnight_in_the_servers_zone(parlour):
    await parlour.do(servers.change, BOSS, zone="Asia/Tokyo")
    await parlour.freeze(29 * DAY + 6 * HOUR - MINUTE)  # 23:59 on 31 March there, and 14:59 in UTC.
    await game(parlour, ANA, BEN)
    await parlour.wait(2 * MINUTE)
    await game(parlour, CY, BEN)
    text = (await parlour.click(ANA, (await parlour.slash(ANA, "leaderboard")).message, "This month")).message.text
    assert "1\\. **Cy** · won 1 of 1" in text
    assert "Ana" not in text


async def test_equal_ratings_share_a_place(parlour):
    def rate(tx, *people):
        for caller, figure in zip(people, (1030, 1028, 1028, 1027), strict=True):
            ratings.save(
                tx.db, Ladder(GUILD, "mascotas"), caller.id, caller.name, Rating(figure=figure, games=1, wins=1)
            )

    await parlour.do(rate, *map(person, range(1, 5)))
    text = (await parlour.slash(person(3), "leaderboard", game="mascotas")).message.text
    assert re.findall(r"(\d)\\\. ", text) == ["1", "2", "2", "4"]
    assert "You: rank 2" in text


async def test_this_month_outlives_a_short_retention(tmp_path):
    async with open_parlour(tmp_path / "test.db", keep_days=1) as parlour:
        await game(parlour, ANA, BEN)
        await parlour.wait(20 * DAY)
        assert "won 1 of 1" in (await parlour.press(ANA, "leaderboard::month:0")).message.text


async def test_the_leaderboard_gives_no_place_to_someone_who_has_never_won(parlour):
    table = await parlour.start(ANA, BEN, computers=1)
    computer = next(seat for seat, player in enumerate((await parlour.table(table)).players) if not player.user_id)
    await parlour.finish(table, winner=computer)
    shown = (await parlour.slash(ANA, "leaderboard", game="mascotas")).message.text
    assert "win a game to get a rank" in shown
    assert "1\\." not in shown


async def test_someone_who_has_never_won_takes_no_place_from_those_below(parlour):
    def rate(tx, *people):
        for caller, (figure, wins) in zip(people, ((1000, 0), (995, 1), (987, 0), (980, 1)), strict=True):
            rating = Rating(figure=figure, games=5, wins=wins)
            ratings.save(tx.db, Ladder(GUILD, "mascotas"), caller.id, caller.name, rating)

    await parlour.do(rate, *map(person, range(1, 5)))
    text = (await parlour.slash(person(4), "leaderboard", game="mascotas")).message.text
    assert "1\\. **Player2**" in text
    assert "2\\. **Player4**" in text
    assert "You: rank 2" in text


async def test_stats_gives_no_trend_for_a_rating_that_has_not_moved(parlour):
    await game(parlour, ANA, BEN)
    assert "Rating: from 1000" in (await parlour.slash(ANA, "stats")).message.text
    await parlour.do(lambda tx: ratings.revise(tx.db, Ladder(GUILD, "mascotas"), ANA.id, Rating(games=1, wins=1)))
    text = (await parlour.slash(ANA, "stats")).message.text
    assert "Latest games" in text
    assert "Rating: from" not in text
