"""What goes with a new start: the end moves as far, and people are told the dates."""

from dataclasses import replace
from typing import NamedTuple

from db.tournament_facts import Terms
from engine.clock import DAY

NEW_START, NEW_END = "starts_at", "ends_by"  # In a bulletin's details.


class Times(NamedTuple):
    """A start and an end as they stand, against which new ones are read."""

    starts_at: float | None = None
    ends_by: float | None = None

    def end_with(self, start: float | None) -> float | None:
        if start and self.starts_at and self.ends_by:
            return self.ends_by + (start - self.starts_at)
        return self.ends_by

    def distant_end(self, start: float | None, now: float) -> float | None:
        """The end whose day an hour alone keeps. A nearer one may be meant to cross midnight, either way."""
        end = self.end_with(start)
        return end if end and end - (start or now) > DAY else None


def moved(terms: Terms, start: float | None) -> Terms:
    return replace(terms, starts_at=start, ends_by=Times(terms.starts_at, terms.ends_by).end_with(start))


def news(old: Terms, new: Terms) -> dict[str, int]:
    """The times that have changed, for a bulletin."""
    times = ((NEW_START, old.starts_at, new.starts_at), (NEW_END, old.ends_by, new.ends_by))
    return {name: int(now) for name, before, now in times if now and now != before}
