import pytest

from tests.process.host import hosted


@pytest.fixture
async def host(tmp_path):
    async with hosted(tmp_path, entry="tests.process.seeded:main") as host:
        yield host
