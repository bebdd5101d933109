import pytest

from tests.process.campaign import FEATURES, run_campaign
from tests.process.forks import ForkedBot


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
