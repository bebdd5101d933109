from contextlib import AsyncExitStack

import pytest

from tests.browser.visitor import DESKTOP, PHONE, visiting


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def device(request):
    return request.param


@pytest.fixture
async def visit(simulation):
    """Opens the page. Whatever the test does there, nothing may scroll sideways, and nothing may log an error."""
    visitors = []
    async with AsyncExitStack() as stack:

        async def visit(device):
            visitors.append(await stack.enter_async_context(visiting(simulation, device)))
            return visitors[-1]

        yield visit
    assert [problem for visitor in visitors for problem in visitor.problems] == []
    assert " ERROR " not in simulation.bot.log, simulation.bot.log
