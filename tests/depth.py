"""How many seeds and sizes the dearest tests try. `.ci/run` tries them all, with `IN_FULL=1 make test`."""

import os

IN_FULL = bool(os.environ.get("IN_FULL"))


def depth(quick, *, in_full):
    return in_full if IN_FULL else quick
