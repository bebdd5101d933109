"""Runs `pawlor` as an operator would."""

import os
import subprocess
import sys
from pathlib import Path


def pawlor(folder, *args, **settings):
    return subprocess.run(
        [Path(sys.executable).with_name("pawlor"), *map(str, args)],
        cwd=folder,
        timeout=300,
        env=os.environ | {name: str(value) for name, value in settings.items()},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
