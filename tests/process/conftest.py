import pytest

from tests.process.forks import ForkedBot
from tests.process.host import hosted

SEEDED = "tests.process.seeded:main"


@pytest.fixture
async def host(tmp_path):
    """Without pictures, which would be two thirds of the bot's work."""
    async with hosted(tmp_path, entry=SEEDED, process=ForkedBot, PAWLOR_PICTURES="off") as host:
        yield host


@pytest.fixture
async def host_with_pictures(tmp_path):
    async with hosted(tmp_path, entry=SEEDED, process=ForkedBot) as host:
        yield host


@pytest.fixture
async def plain_host(tmp_path):
    """A new interpreter, with its own start and its own shutdown."""
    async with hosted(tmp_path, entry=SEEDED) as host:
        yield host
