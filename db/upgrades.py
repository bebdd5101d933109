"""Functions that migrations call, for changes to stored JSON that SQL would spell badly.

Like the migrations, they are never edited once released. So they know nothing of today's types.
"""

import json
from hashlib import sha256
from typing import Any

Facts = dict[str, Any]


def table_in_version_10(stored: bytes, daily_guild_id: int | None) -> str | None:
    """None for a damaged table, which is left as it was found."""
    try:
        facts = json.loads(stored)
        facts["kind"] = _kind(facts, daily_guild_id)
        facts["lobby"] = _lobby(facts) if facts["status"] == "lobby" else None
        _drop_lobby_fields(facts)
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


def _lobby(facts: Facts) -> Facts:
    """A Start that was waiting for a roll call had put the table's own size aside."""
    is_starting = facts.get("seats_before_start") is not None
    if is_starting:
        facts["seats"] = facts["seats_before_start"] or None
    roll_call = None
    if facts.get("roll_call_at") is not None:
        silent = [player["user_id"] for player in facts["players"] if player.get("is_asked")]
        roll_call = {"began": facts["roll_call_at"], "silent": silent}
    kept = ("starter_id", "host_told_at", "host_quiet_since", "anyone_may_start")
    lobby = {name: facts[name] for name in kept if name in facts}
    lobby |= {"guests": _guests(facts), "roll_call": roll_call, "inviter_id": facts["host_id"]}
    facts["barred"] = []
    return lobby


def _guests(facts: Facts) -> list[Facts]:
    guests: dict[str, Facts] = {}

    def guest(mark: str) -> Facts:
        return guests.setdefault(mark, {"mark": mark})

    def known(user_id: int) -> Facts:
        found = guest(sha256(f"{facts['id']}:{user_id}".encode()).hexdigest()[:8])
        found["user_id"] = user_id
        return found

    for mark in facts.get("ever_invited", ()):
        guest(mark).update(was_invited=True, was_mentioned=True)
    for mark in facts.get("barred", ()):
        guest(mark).update(standing="removed")
    for invitation in facts.get("invitations", ()):
        standing = "declined" if invitation["is_declined"] else "invited"
        known(invitation["user_id"]).update(standing=standing, was_mentioned=not invitation["is_new"])
    is_a_queue = facts.get("seats") and not facts["kind"]["is_private"]
    for player in facts["players"]:
        if player["user_id"]:
            seated = known(player["user_id"])
            seated.update(standing="seated", seen_at=player.get("seen_at", 0))
            if is_a_queue and not seated.get("was_invited"):
                seated["matched_on"] = ["rules", "rated", "pace", "size"]
    return list(guests.values())


def _drop_lobby_fields(facts: Facts) -> None:
    for name in ("invitations", "ever_invited", "seats_before_start", "roll_call_at", "starter_id"):
        facts.pop(name, None)
    for name in ("host_told_at", "host_quiet_since", "anyone_may_start"):
        facts.pop(name, None)
    for player in facts["players"]:
        player.pop("seen_at", None)
        player.pop("is_asked", None)
