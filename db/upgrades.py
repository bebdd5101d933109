"""Functions that migrations call, for changes to stored JSON that SQL would spell badly.

Like the migrations, they are never edited once released. So they know nothing of today's types.
"""

import json
from typing import Any

Facts = dict[str, Any]


def table_in_version_10(stored: bytes, daily_guild_id: int | None) -> str | None:
    """None for a damaged table, which is left as it was found."""
    try:
        facts = json.loads(stored)
        facts["kind"] = _kind(facts, daily_guild_id)
    except (ValueError, TypeError, LookupError, AttributeError):
        return None
    return json.dumps(facts, separators=(",", ":"))


def _kind(facts: Facts, daily_guild_id: int | None) -> Facts:
    """Takes its fields out of `facts`. An attempt whose daily deal is gone has become a practice game."""
    guild_id = facts.pop("guild_id")
    daily = {"guild_id": daily_guild_id, "daily_id": facts.pop("daily_id", None)}
    tournament = {
        "guild_id": guild_id,
        "tournament_id": facts.pop("tournament_id", None),
        "fallback_channel_id": facts.pop("fallback_channel_id", None),
        "is_on_hold": facts.pop("on_hold", False),
        "round_ends_at": facts.pop("round_ends_at", None),
    }
    server = {
        "guild_id": guild_id,
        "parent_id": facts.pop("parent_id", None),
        "is_private": facts.pop("is_private", False),
        "is_rated": facts.pop("is_rated", True),
    }
    if daily_guild_id:
        return {"name": "daily", **daily}
    if guild_id is None:
        return {"name": "practice"}
    if tournament["tournament_id"]:
        return {"name": "tournament", **tournament}
    return {"name": "server", **server}
