"""Pawlor with its commit order broken on purpose: a move is confirmed first, and saved a moment later."""

import asyncio

from bot import cli
from bot.runtime.store import Store
from bot.services.tables import moves

_write, _late = Store.write, set()


class RehearsalError(Exception):
    pass


async def write(store, service, *args, **kwargs):
    if service is not moves.play:
        return await _write(store, service, *args, **kwargs)

    def rehearse(tx):
        raise RehearsalError(service(tx, *args))

    try:
        await _write(store, rehearse)
    except RehearsalError as rehearsed:
        asyncio.get_running_loop().call_later(1, lambda: _late.add(asyncio.create_task(_write(store, service, *args))))
        return rehearsed.args[0]._replace(promised=None)


def main():
    Store.write = write
    return cli.main()
