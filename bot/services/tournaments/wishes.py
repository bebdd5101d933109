"""Options given by the names of their terms, for the callers that have yet to build `TournamentOptions`."""

from typing import Any

from bot.services.tournaments.options import TournamentOptions

_OPTION_OF = {"starts_at": "start", "ends_by": "end", "manual": "manual_rounds"}


def Wishes(terms: dict[str, Any], rules: str | None = None, **others: Any) -> TournamentOptions:  # noqa: N802
    named = {_OPTION_OF.get(term, term): value for term, value in terms.items()}
    return TournamentOptions(**named, rules=rules, **others)
