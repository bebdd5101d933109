"""Pawlor with its commit order broken on purpose: a move is confirmed first, and saved a moment later."""

import asyncio

from bot import cli
from bot.services import referee
from bot.services.desk import Desk

_write, _late = Desk.write, set()


class RehearsalError(Exception):
    pass


async def write(desk, service, *args, **kwargs):
    if service is not referee.play:
        return await _write(desk, service, *args, **kwargs)

    def rehearse(work):
        raise RehearsalError(service(work, *args))

    try:
        await _write(desk, rehearse)
    except RehearsalError as rehearsed:
        asyncio.get_running_loop().call_later(1, lambda: _late.add(asyncio.create_task(_write(desk, service, *args))))
        return rehearsed.args[0]._replace(slip=None)


def main():
    Desk.write = write
    return cli.main()
