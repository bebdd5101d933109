"""Real processes that start at once, as forks of one that has imported Pawlor and done nothing else.

Each has its own id, folder, environment and output, and can be killed like any other. It differs in that its imports
are done, and that it skips the interpreter's own shutdown: a test of either needs a plain process.
"""

import asyncio
import multiprocessing
import os
import runpy
import sys
import threading
from pathlib import Path
from types import ModuleType

from bot.demo.standin import BotProcess

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload([__name__, "tests.process.preloaded"])
POLL = 0.01


def fork(script, args, *, env, cwd, stdin, stdout, stderr):
    """Start a Python script. The streams are paths, and output is added to what is there."""
    argv = [str(part) for part in (script, *args)]
    process = _CONTEXT.Process(target=_become, args=(argv, env, cwd, stdin, stdout, stderr))
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")  # Or multiprocessing would import pytest into the child.
    try:
        process.start()
    finally:
        sys.modules["__main__"] = main
    return process


def _become(argv, env, cwd, stdin, stdout, stderr):
    threading.Thread(target=_leave_with_the_tests, daemon=True).start()
    multiprocessing.set_start_method(None, force=True)  # Its own children are made as they would be anywhere.
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.stdin = _reopen(0, stdin, "r")
    sys.stdout = _reopen(1, stdout, "a")
    sys.stderr = _reopen(2, stderr, "a")
    sys.argv = argv
    runpy.run_path(argv[0], run_name="__main__")


def _leave_with_the_tests():
    multiprocessing.parent_process().join()
    os._exit(1)


def _reopen(descriptor, path, mode):
    with Path(path).open(mode) as file:
        os.dup2(file.fileno(), descriptor)
    return open(descriptor, mode, buffering=1, encoding="utf-8", closefd=False)


class _Awaitable:
    """As much of asyncio's `Process` as `BotProcess` uses."""

    def __init__(self, process):
        self._process = process
        self.pid, self.kill, self.terminate = process.pid, process.kill, process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(POLL)
        return self.returncode


class ForkedBot(BotProcess):
    def _fork(self, stdin=os.devnull):
        _python, _unbuffered, launcher, *args = self._command
        self._log.touch()
        streams = {"stdin": stdin, "stdout": self._log, "stderr": self._log}
        self._process = _Awaitable(fork(launcher, args, env=self._env, cwd=self._cwd, **streams))

    async def _spawn(self):
        self._fork()

    async def run(self, typed=""):
        keyboard = self._log.with_name("typed")
        keyboard.write_text(typed, "utf-8")
        self._fork(stdin=keyboard)
        return await self._process.wait()
