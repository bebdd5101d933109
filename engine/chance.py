"""All chance in a game comes from its secret seed through SHA-256, so a deal never depends on Python's version."""

from collections.abc import Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Sequence[T], seed: str, label: str) -> tuple[T, ...]:
    """Sort the items by the SHA-256 of `seed:label:position`."""
    order = sorted(range(len(items)), key=lambda position: sha256(f"{seed}:{label}:{position}".encode()).digest())
    return tuple(items[position] for position in order)


def derived(seed: str, label: str) -> str:
    """A second seed that tells nothing about the first."""
    return sha256(f"{seed}:{label}".encode()).hexdigest()


def dice(seed: str, label: str) -> Random:
    """A computer player's tie-breaker. Its moves are logged, so this sequence need not last."""
    return Random(derived(seed, label))


def computers_dice(seed: str, moves: int) -> Random:
    """They depend on nothing but the deal and the move's number, so the same moves always get the same replies."""
    return dice(seed, f"computer-{moves}")
