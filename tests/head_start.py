"""What every start of the bot would work out afresh and find the same. Each test process works it out once."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.delivery import commands
from bot.demo.standin import Server, rest
from db.schema import migrate
from engine.games import GAMES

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
        offered = (*GAMES, *commands.LANGUAGES)  # A test may add either.
        if offered not in _registered:
            _registered[offered] = rest.commands(Server(), rest.Call("PUT", {}, {}, commands.described(tree), {}))
        registered = server.commands[None] = _registered[offered]
        links.learn(registered, {command["name"]: command["id"] for command in registered})

    return sync
