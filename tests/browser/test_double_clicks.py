"""A real double click, on a demo that is played by hand."""

import pytest
from playwright.async_api import expect

from bot.demo import openings
from bot.demo.simulation import open_simulation
from bot.settings import NAMES
from tests.browser.visitor import DESKTOP
from tests.helpers import until

DOUBLE_TAP = "PAWLOR_DOUBLE_TAP_SECONDS"

# The second click comes as soon as the first has redrawn the hand, wherever its moves have gone.
DOUBLE_CLICK = """async () => {
    const move = () => document.querySelector('[data-control^="move:"]');
    const turn = () => move()?.dataset.control.split(":")[2];
    const play = () => {
        const control = move();
        control.click();
        if (control.matches(".select")) document.querySelector("#menu [data-value]").click();
    };
    const first = turn(), patience = Date.now() + 20000;
    play();
    while ([undefined, first].includes(turn()) && Date.now() < patience) await new Promise(requestAnimationFrame);
    play();
}"""


@pytest.fixture
async def simulation(tmp_path, monkeypatch):
    """With the longest double tap allowed, so that a busy machine cannot part the two clicks."""
    monkeypatch.setattr("bot.demo.simulation.SETTING_NAMES", [name for name in NAMES if name != DOUBLE_TAP])
    monkeypatch.setenv(DOUBLE_TAP, "2")
    async with open_simulation(tmp_path, pictures=False, by_hand=True) as simulation:
        yield simulation


async def test_a_double_click_plays_one_card(simulation, visit):
    await openings.open_practice(simulation, "mascotas")
    visitor = await visit(DESKTOP)
    await expect(visitor.page.locator('[data-control^="move:"]').first).to_be_visible()
    before = len(visitor.interactions)
    await visitor.page.evaluate(DOUBLE_CLICK)
    await until(lambda: len(visitor.interactions) == before + 2 and visitor.interactions[-1].ack is not None)
    await simulation.discord.settle()
    first, second = (int(one.data["custom_id"].split(":")[2]) for one in visitor.interactions[-2:])
    assert first < second
    assert simulation.tables[0].moves == second
