"""The effects that a group may write on the two blank cards. They are data: a card is a list of these names."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator

SLOTS = ("blank1", "blank2")
WITH_A_CHOICE = ("take-care", "clear-states", "peek-target", "peek-hand")
EFFECTS = (*WITH_A_CHOICE, "skip", "reverse", "again", "redraw")


def flaw(effects: Sequence[str]) -> str | None:
    """Why these effects cannot make one card, if they cannot."""
    if not 1 <= len(effects) <= 2 or not set(effects) <= set(EFFECTS):
        return "unknown-effect"
    if len(set(effects)) < len(effects):
        return "same-effect"
    if sum(effect in WITH_A_CHOICE for effect in effects) > 1:
        return "two-choices"
    return None


def choice_of(effects: Sequence[str]) -> str | None:
    return next((effect for effect in effects if effect in WITH_A_CHOICE), None)


def _sound(effects: tuple[str, ...]) -> tuple[str, ...]:
    if problem := flaw(effects):
        raise ValueError(problem)
    return effects


Effects = Annotated[tuple[str, ...], AfterValidator(_sound)]
