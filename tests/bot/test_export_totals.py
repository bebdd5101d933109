"""standings.csv accounts for every game in results.csv."""

import pytest

from tests.bot.exported import exported
from tests.cups import play_all, started
from tests.parlour import BOSS

RELEASED = ["Place", "Player", "Points", "Opponents", "Wins", "Games", "Byes", "Status", "Knockout"]


@pytest.mark.parametrize(
    ("terms", "has_cut"),
    [({"format": "swiss-cut", "rounds": 2}, True), ({"rounds": 2}, False), ({"format": "knockout"}, False)],
)
async def test_the_totals_add_up_and_a_top_cut_is_explained(parlour, terms, has_cut):
    await started(parlour, 7, **terms)
    await play_all(parlour)
    standings, results, document = await exported(parlour)
    assert [*standings[0]][: len(RELEASED)] == RELEASED
    for row in standings:
        games = [one for one in results if one["Player"] == row["Player"] and "play-off" not in one["Notes"]]
        assert int(row["Total games"]) == len(games)
        assert float(row["Total points"]) == pytest.approx(sum(float(one["Points"]) for one in games), abs=0.01)
        assert int(row["Total games"]) - int(row["Games"]) == int(has_cut and bool(row["Knockout"]))
    totals = document["totals"]
    assert [one["games"] for one in totals] == [int(row["Total games"]) for row in standings]
    assert ("Swiss rounds only" in (await parlour.slash(BOSS, "tournament export")).message.text) == has_cut
