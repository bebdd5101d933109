"""Runs `pawlor` as an operator would."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.process.forks import fork

SCRIPT = Path(sys.executable).with_name("pawlor")
PATIENCE = 300


def pawlor(folder, *args, **settings):
    """In a process of its own, which has already imported everything."""
    with tempfile.TemporaryDirectory(prefix="pawlor-output-") as output:
        stdout, stderr = Path(output, "stdout"), Path(output, "stderr")
        process = fork(SCRIPT, args, env=_with(settings), cwd=folder, stdin=os.devnull, stdout=stdout, stderr=stderr)
        try:
            process.join(PATIENCE)
            if process.exitcode is None:
                raise subprocess.TimeoutExpired(args, PATIENCE)
        finally:
            process.kill()
        return subprocess.CompletedProcess(args, process.exitcode, stdout.read_text("utf-8"), stderr.read_text("utf-8"))


def pawlor_from_cold(folder, *args, **settings):
    """In a new interpreter, which takes a second longer, and shows that the command imports what it needs."""
    return subprocess.run(
        [SCRIPT, *map(str, args)],
        cwd=folder,
        timeout=PATIENCE,
        env=_with(settings),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )


def _with(settings):
    return os.environ | {name: str(value) for name, value in settings.items()}
