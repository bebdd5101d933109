"""Keeps a server's Events in step with its cups."""

from collections.abc import Awaitable, Callable, Iterator
from datetime import UTC, datetime
from hashlib import sha256
from typing import NamedTuple

import discord

from bot.delivery.api import Api, Json
from bot.delivery.errors import Code
from bot.delivery.permissions import is_public
from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.screens.tournaments.event import EventText, event_text
from bot.screens.words import words_in
from bot.services.tournaments import listings
from bot.services.tournaments.listings import Listing
from db import cup_events, tournaments
from db.cup_events import CupEvent

EXTERNAL, MEMBERS_ONLY = 3, 2  # An event's type, and its privacy.
SCHEDULED = 1  # Its status until it begins.
LEAD = 30.0  # Discord refuses a time in the past, and a request takes a while.
GONE = (Code.UNKNOWN_EVENT, Code.EVENT_IS_OVER)


class Wanted(NamedTuple):
    text: EventText
    starts_at: float
    ends_at: float
    is_playing: bool

    @property
    def digest(self) -> str:
        return sha256(repr(self).encode()).hexdigest()[:16]


class Create(NamedTuple):
    event: CupEvent
    wanted: Wanted


class Edit(NamedTuple):
    event: CupEvent
    wanted: Wanted


class Find(NamedTuple):
    """Discord was asked for it, and we never heard the answer."""

    event: CupEvent


class Remove(NamedTuple):
    event: CupEvent


EventStep = Create | Edit | Find | Remove


def steps(tx: Transaction, guild: discord.Guild) -> Iterator[EventStep]:
    """What Discord has yet to be asked. What needs no request is done on the way."""
    allowed, open_ids = guild.me.guild_permissions, tournaments.open_ids(tx.db, guild.id)
    events = {event.tournament_id: event for event in cup_events.in_server(tx.db, guild.id)}
    may_change = allowed.create_events or allowed.manage_events

    def is_open_to_all(channel_id: int) -> bool:
        channel = guild.get_channel_or_thread(channel_id)
        return channel is not None and is_public(channel)

    listed = listings.wanted(tx, guild.id, is_open_to_all) if may_change else {}
    for cup_id in sorted({*events, *listed}):
        event, listing = events.get(cup_id), listed.get(cup_id)
        if event and _is_spent(event, listing, tx.now, is_open=cup_id in open_ids):
            cup_events.delete(tx.db, cup_id)
            event = None
        if may_change and (step := _step(event, listing, tx.now, may_create=allowed.create_events)):
            yield step


def _is_to_come(listing: Listing | None, now: float) -> bool:
    return listing is not None and listing.cup.status == "sign-up" and listing.starts_at > now + LEAD


def _has_a_new_date(event: CupEvent, listing: Listing | None, now: float) -> bool:
    """An event that has begun cannot be put off."""
    return event.starts_at <= now and _is_to_come(listing, now)


def _is_spent(event: CupEvent, listing: Listing | None, now: float, *, is_open: bool) -> bool:
    """One that a moderator has taken down is remembered for as long as it might be made again."""
    if event.is_gone:
        return not is_open
    return event.ends_at <= now and (not is_open or _has_a_new_date(event, listing, now))


def _step(event: CupEvent | None, listing: Listing | None, now: float, *, may_create: bool) -> EventStep | None:
    if event and (event.is_gone or event.ends_at <= now):
        return None
    if listing is None:
        return event and (Remove(event) if event.event_id else Find(event))
    cup = listing.cup
    text = event_text(words_in(listing.language), cup, listing.sheet_id)
    wanted = Wanted(text, listing.starts_at, listing.ends_at, is_playing=cup.status == "playing")
    if event and event.event_id:
        if _has_a_new_date(event, listing, now):
            return Remove(event)
        return Edit(event, wanted) if event.digest != wanted.digest else None
    is_due = may_create and listing.sheet_id and _is_to_come(listing, now)
    if is_due and (event is None or event.link == text.link):
        return Create(CupEvent(cup.id, cup.guild_id, text.link, wanted.starts_at, wanted.ends_at), wanted)
    return event and Find(event)


def _moment(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat()


def _times(event: Json) -> list[float]:
    return [datetime.fromisoformat(event[f"scheduled_{edge}_time"]).timestamp() for edge in ("start", "end")]


def _body(text: EventText) -> Json:
    place = {"entity_type": EXTERNAL, "channel_id": None, "entity_metadata": {"location": text.link}}
    return {"name": text.name, "description": text.description, "privacy_level": MEMBERS_ONLY, **place}


class EventErrand:
    """One step's requests. Each may be cut short and begun again. The first has had its turn, and `turn` gives more."""

    def __init__(self, api: Api, store: Store, bot_id: int, turn: Callable[[], Awaitable[None]]) -> None:
        self._api, self._store, self._bot_id, self._turn = api, store, bot_id, turn

    async def run(self, step: EventStep) -> None:
        try:
            match step:
                case Create(event, wanted):
                    await self._create(event, wanted)
                case Edit(event, wanted):
                    await self._edit(event, wanted)
                case Find(event):
                    await self._adopt(event, await self._find(event))
                case Remove(event):
                    await self._api.delete_event(event.guild_id, event.event_id or 0)
                    await self._drop(event)
        except discord.HTTPException as error:
            if error.code not in GONE or not step.event.event_id:
                raise
            await self._put(step.event._replace(is_gone=True))

    async def _create(self, event: CupEvent, wanted: Wanted) -> None:
        """Events have no nonce. So look first, for an earlier try's, and afterwards, for the library's own retries."""
        await self._put(event)
        if found := await self._find(event):
            await self._adopt(event, found)
            return
        times = {"scheduled_start_time": _moment(wanted.starts_at), "scheduled_end_time": _moment(wanted.ends_at)}
        await self._turn()
        made = await self._api.create_event(event.guild_id, _body(wanted.text) | times)
        await self._turn()
        twins = [twin for twin in await self._find(event) if twin["id"] != made["id"]]
        await self._adopt(event._replace(digest=wanted.digest), [made, *twins])

    async def _find(self, event: CupEvent) -> list[Json]:
        return [
            one
            for one in await self._api.list_events(event.guild_id)
            if one.get("creator_id") == str(self._bot_id)
            and (one.get("entity_metadata") or {}).get("location") == event.link
        ]

    async def _adopt(self, event: CupEvent, found: list[Json]) -> None:
        """The first is kept, and any others go."""
        if not found:
            await self._drop(event)
            return
        kept, *twins = found
        for twin in twins:
            await self._turn()
            await self._api.delete_event(event.guild_id, int(twin["id"]))
        start, end = _times(kept)
        await self._put(event._replace(event_id=int(kept["id"]), starts_at=start, ends_at=end))

    async def _edit(self, event: CupEvent, wanted: Wanted) -> None:
        """Discord starts an event by the clock, so a cup that starts early has its event's start brought forward."""
        soon, body = self._store.clock() + LEAD, _body(wanted.text)
        starts_at = soon if wanted.is_playing else max(wanted.starts_at, soon)
        is_put_off = not wanted.is_playing and wanted.starts_at > max(event.starts_at, soon)
        if is_put_off or starts_at < event.starts_at:
            # An earlier edit whose answer we never heard may have moved it, and it may have begun since.
            listed = await self._api.list_events(event.guild_id)
            actual = next((one for one in listed if int(one["id"]) == event.event_id), None)
            if actual is None:
                await self._put(event._replace(is_gone=True))
                return
            if abs(_times(actual)[0] - event.starts_at) >= 1:
                await self._adopt(event, [actual])
                return
            await self._turn()
            if actual["status"] == SCHEDULED:
                event = event._replace(starts_at=max(starts_at, self._store.clock() + LEAD))
                body["scheduled_start_time"] = _moment(event.starts_at)
        if wanted.ends_at > max(soon, event.starts_at):
            event = event._replace(ends_at=wanted.ends_at)
        body["scheduled_end_time"] = _moment(event.ends_at)
        await self._api.edit_event(event.guild_id, event.event_id or 0, body)
        await self._put(event._replace(link=wanted.text.link, digest=wanted.digest))

    async def _put(self, event: CupEvent) -> None:
        await self._store.write(lambda tx: cup_events.put(tx.db, event))

    async def _drop(self, event: CupEvent) -> None:
        await self._store.write(lambda tx: cup_events.delete(tx.db, event.tournament_id))
