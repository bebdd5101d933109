"""The five computers that a player can climb, by the option values that name them."""

LADDER = ("gentle", "easy", "medium", "tricky", "hard")  # The weakest first.


def thinks_long(level: str) -> bool:
    """Whether it must think in another process. The others move inside the referee's transaction."""
    return level not in ("gentle", "easy")
