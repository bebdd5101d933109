from random import Random

import pytest

from db import leavers, moderation, ratings
from db.ratings import Ladder
from engine.tournament.ratings import Rating

LADDERS = [Ladder(guild_id, game) for guild_id in (1, 2) for game in ("mascotas", "diggity-dogs")]
PEOPLE = [*range(-3, 0), *range(1, 40)]  # The first three are stand-ins for people who were forgotten.


@pytest.mark.parametrize("seed", range(3))
def test_a_rank_counts_the_winners_above_on_the_board_whoever_is_banned_or_has_left_or_both(tx, seed):
    dice = Random(seed)
    for user_id in PEOPLE:
        for ladder in LADDERS:
            games = dice.randrange(5)
            rating = Rating(games=games, wins=dice.randint(0, games), figure=dice.randrange(990, 1010))
            ratings.save(tx.db, ladder, user_id, "Player", rating)
        for guild_id in (1, 2):
            if dice.random() < 0.3:
                moderation.ban(tx.db, guild_id, user_id)
            if dice.random() < 0.3:
                leavers.add(tx.db, guild_id, user_id, tx.now)

    for ladder in LADDERS:
        board = ratings.best(tx.db, ladder, len(PEOPLE))
        winners = [one.rating.score for one in board if one.rating.wins and not one.has_left]
        expected = {one.user_id: 1 + sum(score > one.rating.score for score in winners) for one in board}
        assert winners
        assert {user_id: ratings.rank(tx.db, ladder, user_id) for user_id in PEOPLE} == {
            user_id: expected.get(user_id) for user_id in PEOPLE
        }
