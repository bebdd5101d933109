"""The crash campaign's check for leaks objects to a rival's hand, and not to the end of one's own game."""

import pytest

from bot.services.tables.scenes import Scene
from tests.cups import started
from tests.parlour import BOSS
from tests.process.own_hands import OwnHands, is_a_hand, is_over


async def own_hands(parlour, seat):
    table, match, own = await parlour.table(1), await parlour.match(1), OwnHands()
    own.learn(Scene(table, match.game, match.game.view(match.state, seat)))
    return own


async def behind_more(parlour, seat):
    player = parlour.callers[(await parlour.table(1)).players[seat].user_id]
    return (await parlour.press(player, "more:1")).message


@pytest.mark.parametrize("game", ["mascotas", "diggity-dogs"])
async def test_an_annulled_games_reveal_is_its_readers_own_only_once_the_game_has_ended(parlour, game):
    await started(parlour, 4, game=game, pace="live", table_size=2, manual=True)
    in_play, before = await behind_more(parlour, 0), await own_hands(parlour, 0)
    assert before.include(in_play)
    assert not (await own_hands(parlour, 1)).include(in_play)

    await parlour.finish(1)
    await parlour.slash(BOSS, "tournament replay", table=1)
    annulled = await behind_more(parlour, 0)
    assert "to be played again" in annulled.text
    assert not is_over(annulled)
    assert bool(is_a_hand(annulled)) == (game == "mascotas")  # This deal's last turns change the reader's pet.
    assert (await own_hands(parlour, 0)).include(annulled)
    assert not before.include(annulled)
    assert not (await own_hands(parlour, 1)).include(annulled)
