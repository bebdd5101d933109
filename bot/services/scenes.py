"""What one viewer may be shown of a table. Screens get a scene and nothing else."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.services import clocks
from bot.services.match import Match, game_of, load, load_seat
from bot.services.work import Caller, Work
from db import customs, log, outbox, people, servers
from db.customs import Photo
from db.log import Entry
from db.outbox import Key, Slip
from db.tables import Plan, Table
from engine.contract import AnyGame, Onlooker, View, Viewer, visible_to

RECENT_AT_TABLE, RECENT_IN_HAND = 4, 12


@dataclass(frozen=True, slots=True)
class Scene:
    table: Table
    game: AnyGame
    view: View | None = None  # None until the cards are dealt.
    recent: tuple[Entry, ...] = ()
    photos: tuple[Photo, ...] = ()
    deadline: float | None = None
    now: float = 0
    table_message_id: int | None = None
    plan: Plan = field(default_factory=Plan)  # The viewer's own.


class Answer(NamedTuple):
    """A scene to answer an interaction with, and the slip to settle once it is on screen."""

    scene: Scene
    slip: Slip | None = None
    language: str = ""  # The table's, when everyone will see the answer.


def entries(work: Work, table: Table, viewer: Viewer, first: int) -> tuple[Entry, ...]:
    return tuple(
        [Entry(*entry[:-1], visible_to(viewer, entry.events)) for entry in log.since(work.db, table.id, first)]
    )


def public_tastes(work: Work, guild_id: int | None, host_id: int | None) -> tuple[str, bool]:
    """The language of what a channel sees, and whether it has pictures."""
    server = servers.get(work.db, guild_id)
    return server.language or people.get(work.db, host_id or 0).speaks, server.pictures


def table_tastes(work: Work, table: Table) -> tuple[str, bool]:
    return public_tastes(work, table.guild_id, table.host_id)


def photos(work: Work, table: Table) -> tuple[Photo, ...]:
    return tuple(filter(None, (customs.photo(work.db, custom.photo_id) for custom in table.customs if custom.photo_id)))


def of_table(work: Work, table: Table, match: Match | None) -> Scene:
    if match is None:
        return Scene(table, game_of(table))
    recent = entries(work, table, Onlooker.PUBLIC, table.moves - RECENT_AT_TABLE + 1)
    view, deadline = match.view(Onlooker.PUBLIC), clocks.deadline(work, table)
    return Scene(table, match.game, view, recent, photos(work, table), deadline, work.now)


def of_seat(work: Work, match: Match, seat: int) -> Scene:
    table = match.table
    first = max(table.players[seat].last_move, table.moves - RECENT_IN_HAND + 1)
    posted = outbox.slip(work.db, Key("table", table.id))
    return Scene(
        table,
        match.game,
        match.view(seat),
        entries(work, table, seat, first),
        photos(work, table),
        clocks.deadline(work, table) if seat == match.turn else None,
        work.now,
        posted.message_id if posted else None,
        match.plan(seat),
    )


def public(work: Work, table_id: int) -> Scene:
    return of_table(work, *load(work, table_id))


def hand(work: Work, caller: Caller, table_id: int) -> Scene:
    return of_seat(work, *load_seat(work, caller, table_id))
