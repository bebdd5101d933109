import pytest

from tests.process.host import hosted


@pytest.fixture
async def host(tmp_path):
    async with hosted(tmp_path) as host:
        yield host
