"""What test after test would work out afresh and find the same. Each test process works it out once."""

import pickle
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.delivery import commands
from bot.delivery.installing import allows_user_installs
from bot.demo.standin import Server, rest
from db.schema import migrate
from engine import daily
from engine.games import GAMES
from engine.tournament import swiss

PURE_SEARCHES = (daily.choose_deal, swiss.seat)  # Deals are seeded, so many tests ask for the same ones.

installed_version = cache(version)
_registered = {}


def create_database(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o600)
    path.write_bytes(_empty_database())


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        path = Path(folder, "empty.db")
        migrate(path)
        return path.read_bytes()


def already_registered(server):
    """Stands in for `sync_if_changed`, which tests/test_simcord.py and the process tests run."""

    async def sync(tree, api, store, links):
        user_installs = allows_user_installs(api.application_at_login())
        offered = (*GAMES, *commands.LANGUAGES, user_installs)  # A test may add a game or a language.
        if offered not in _registered:
            blank, described = Server(), commands.described(tree, user_installs=user_installs)
            blank.application = server.application
            _registered[offered] = rest.commands(blank, rest.Call("PUT", {}, {}, described, {}))
        registered = server.commands[None] = _registered[offered]
        links.learn(registered, {command["name"]: command["id"] for command in registered})

    return sync


def result_of(job, args):
    return pickle.loads(_searched(job, pickle.dumps(args))) if job in PURE_SEARCHES else job(*args)


@cache
def _searched(search, args):
    return pickle.dumps(search(*pickle.loads(args)))
