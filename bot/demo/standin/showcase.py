"""The routes for a guild's scheduled events and its members' roles."""

from dataclasses import replace
from datetime import datetime

from . import limits
from .errors import ApiError
from .model import Guild, Json, ScheduledEvent, bits
from .rest import Call, route
from .world import World

MOST_EVENTS = 100
EXTERNAL, MEMBERS_ONLY = 3, 2


def _find_guild(world: World, call: Call, *any_of: str) -> Guild:
    guild = call.find("guild", world.guilds, 10004)
    if not guild.has_bot:
        raise ApiError(50001)
    if any_of and not world.bot.permissions & bits(*any_of):
        raise ApiError(50013)
    return guild


def _changed(world: World, event: ScheduledEvent, body: Json) -> ScheduledEvent:
    limits.require(body["entity_type"] == EXTERNAL and not body.get("channel_id"), "only external events are known")
    limits.require(body.get("privacy_level", MEMBERS_ONLY) == MEMBERS_ONLY, "no such privacy level")
    event = replace(
        event,
        name=body.get("name", event.name),
        description=body.get("description", event.description),
        location=body["entity_metadata"]["location"],
        ends_at=datetime.fromisoformat(body["scheduled_end_time"]).timestamp(),
    )
    if "scheduled_start_time" in body:
        limits.require(event.starts_at > world.date(), "the event has begun")
        event.starts_at = datetime.fromisoformat(body["scheduled_start_time"]).timestamp()
        limits.require(event.starts_at > world.date(), "the start is in the past")
    limits.require(event.ends_at > max(event.starts_at, world.date()), "the end is before the start, or in the past")
    limits.length("event name", event.name, 100, 1)
    limits.length("event description", event.description, 1000)
    limits.length("event location", event.location, 100, 1)
    return event


@route("GET /guilds/{guild}/scheduled-events")
def list_events(world: World, call: Call) -> list[Json]:
    return [event.payload(world.date()) for event in world.events_of(_find_guild(world, call))]


@route("POST /guilds/{guild}/scheduled-events")
def create_event(world: World, call: Call) -> Json:
    guild = _find_guild(world, call, "create_events")
    limits.require({"name", "scheduled_start_time", "privacy_level"} <= call.body.keys(), "a field is missing")
    event = _changed(world, ScheduledEvent(guild.id, world.bot.id), call.body)
    if len(world.events_of(guild)) >= MOST_EVENTS:
        raise ApiError(30038)
    guild.events[event.id] = event
    world.on_change()
    return event.payload(world.date())


@route(*(f"{method} /guilds/{{guild}}/scheduled-events/{{event}}" for method in ("PATCH", "DELETE")))
def one_event(world: World, call: Call) -> Json | None:
    guild = _find_guild(world, call, "create_events", "manage_events")
    event = call.find("event", guild.events, 10070)
    if event.creator_id != world.bot.id:
        _find_guild(world, call, "manage_events")
    if call.method == "DELETE":
        del guild.events[event.id]
        world.on_change()
        return None
    if event.ends_at <= world.date():
        raise ApiError(180000)
    event = guild.events[event.id] = _changed(world, event, call.body)
    world.on_change()
    return event.payload(world.date())


@route(*(f"{method} /guilds/{{guild}}/members/{{user}}/roles/{{role}}" for method in ("PUT", "DELETE")))
def member_role(world: World, call: Call) -> None:
    guild = _find_guild(world, call, "manage_roles")
    member = call.find("user", {one.id: one for one in world.members(guild)}, 10007)
    role = call.find("role", {one.id: one for one in guild.roles}, 10011)
    if role.managed or role.position >= world.bot.position:
        raise ApiError(50013)
    others = tuple(id_ for id_ in member.roles if id_ != role.id)
    member.roles = (*others, role.id) if call.method == "PUT" else others
    world.on_change()
