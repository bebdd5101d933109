import pytest

from db.log import Entry
from tests.process.campaign import FEATURES, run_campaign
from tests.process.forks import ForkedBot
from tests.process.lost_turns import lost_unseen


async def test_a_short_crash_campaign(tmp_path):
    tally = await run_campaign(tmp_path, kills=8, seed=1, process=ForkedBot)
    assert tally["confirmed moves"] > 20
    assert [feature for feature in FEATURES if not tally[feature]] == []
    assert tally["games finished in a group chat"] > 0
    assert tally["undone controls refused"] > 0


async def test_the_campaign_fails_when_moves_are_confirmed_before_they_are_saved(tmp_path):
    broken = "tests.process.broken:main"
    with pytest.raises(AssertionError, match="confirmed move was lost"):
        await run_campaign(tmp_path, kills=20, seed=1, entry=broken, process=ForkedBot, PAWLOR_PICTURES="off")


@pytest.mark.parametrize(
    ("turns", "lost"),
    [
        ("unseen", [1]),
        ("missed unseen", [2]),
        ("missed missed unseen unseen", []),
        ("missed missed plan unseen", []),
        ("missed plan missed unseen", [4]),
        ("missed person missed unseen", [4]),
        ("missed missed person unseen", [4]),
    ],
)
def test_an_unseen_turn_may_be_played_only_for_someone_who_has_missed_two_in_a_row(turns, lost):
    numbered = list(enumerate(turns.split(), 1))
    entries = [
        Entry(number, 0, turn if turn in ("person", "plan") else "timeout", None, ()) for number, turn in numbered
    ]
    told = {(1, number - 1) for number, turn in numbered if turn != "unseen"}
    assert lost_unseen(1, entries, told) == lost
