import logging
import os
from contextlib import closing

import pytest
from hypothesis import settings

from bot.cli.serve import tune_interpreter
from bot.demo.simulation import open_simulation
from bot.runtime.transaction import Transaction
from db.database import connect, snapshot
from tests import head_start
from tests.parlour import START, open_parlour
from tests.process.seeded import seeds

collect_ignore = ["browser"]  # They need Chromium, so `make browser-test` names them.

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.parent.name != "process")  # They wait on real time, so they start first.


def pytest_collection_finish():
    tune_interpreter()  # As the bot does. It saves a fifth of the time.


@pytest.fixture(autouse=True)
def no_errors_logged(request, caplog):
    yield
    if "errors_expected" not in request.fixturenames:
        assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture(autouse=True)
def no_settings_of_the_developers(monkeypatch):
    """A bot under test must not find their token, nor rotate their backups."""
    for name in [name for name in os.environ if name.startswith(("PAWLOR", "DISCORD"))]:
        monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr("bot.services.tables.referee.new_seed", seeds())


@pytest.fixture
def errors_expected():
    """Ask for this in a test that makes the bot log an error on purpose."""


@pytest.fixture
def tx(tmp_path):
    """An empty database with no bot, for calling services directly."""
    head_start.create_database(tmp_path / "test.db")
    with closing(connect(tmp_path / "test.db")) as db:
        yield Transaction(snapshot(db), START)


@pytest.fixture
async def parlour(tmp_path):
    async with open_parlour(tmp_path / "test.db") as parlour:
        yield parlour


@pytest.fixture
async def pictured(tmp_path):
    """A parlour that draws its pictures."""
    async with open_parlour(tmp_path / "test.db", pictures=True) as parlour:
        yield parlour


@pytest.fixture
async def anywhere(tmp_path):
    """A parlour whose application allows user installs. tests/chats.py makes the places."""
    async with open_parlour(tmp_path / "test.db", user_installs=True) as parlour:
        yield parlour


@pytest.fixture
async def anywhere_with_pictures(tmp_path):
    async with open_parlour(tmp_path / "test.db", user_installs=True, pictures=True) as parlour:
        yield parlour


@pytest.fixture
def nobody_is_too_fast(monkeypatch):
    monkeypatch.setattr("bot.services.limits.Throttle.allows", lambda *_: True)


@pytest.fixture
async def unthrottled(tmp_path, nobody_is_too_fast):
    """Like `anywhere`, but no tap is too soon after another."""
    async with open_parlour(tmp_path / "test.db", user_installs=True, double_tap_seconds=0) as parlour:
        yield parlour


@pytest.fixture
async def simulation(tmp_path):
    async with open_simulation(tmp_path) as simulation:
        yield simulation


@pytest.fixture
def brief_reviews(monkeypatch):
    monkeypatch.setattr("engine.review.MOST_JUDGED", 2)
    monkeypatch.setattr("engine.judging.PLAYOUTS", 40)


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr("engine.mascotas.hard.TURNS_SEARCHED", 60)
    monkeypatch.setattr("engine.diggity.hard.PLAYOUTS", 60)
    monkeypatch.setattr("engine.mascotas.ladder.tricky.PLAYOUTS", 30)
    monkeypatch.setattr("engine.diggity.ladder.tricky.PLAYOUTS", 30)


@pytest.fixture(autouse=True)
def computers_think_briefly(request):
    """Only the engine's tests care how well they play."""
    if request.path.parent.name != "engine":
        request.getfixturevalue("small_budget")
