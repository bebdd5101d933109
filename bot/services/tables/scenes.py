"""What one viewer may be shown of a table. Screens get a scene and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.results import friends, ladder, profiles, verdicts
from bot.services.results.profiles import Aftermath
from bot.services.tables import clocks, patience, reactions, recent
from bot.services.tables.match import Match, game_of, load, load_seat
from bot.services.tables.reactions import Chatter
from db import avatars, customs, dailies, locales, log, outbox, people, servers, tables, voices
from db.avatars import Avatar
from db.customs import Photo
from db.log import Entry
from db.outbox import Key, OutboxRow
from db.screen_kinds import ScreenKind
from db.table_facts import Plan, Remedy, Table, Verdict
from db.table_kinds import DailyAttempt
from engine.clock import USUAL_NIGHT, QuietHours, waking
from engine.contract import AnyGame, Onlooker, View, Viewer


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
    others_waiting: int = 0  # How many other tables wait for the viewer, unless this one does.
    verdict: Verdict | None = None
    aftermath: Aftermath | None = None  # The viewer's own.
    was_woken: bool = False  # It seems that a turn came in the viewer's night, and they have no quiet hours.
    closes_at: float | None = None  # When a daily attempt stops, finished or not.
    remedies: tuple[Remedy, ...] = ()  # What can be done now about the turn under way, unless it is the viewer's.
    locales: frozenset[str] = frozenset()  # Those that its people read. Only the public scene has them.
    chatter: Chatter = field(default_factory=Chatter)
    voices: tuple[str, ...] = ()  # What each seat's person has chosen, if anything.
    history: tuple[Entry, ...] = ()  # In a game with dialogue, all that everyone has heard.
    avatars: Mapping[int, Avatar] = field(default_factory=dict)  # By person.
    records: tuple[friends.Record, ...] = ()  # After a game in a chat, the viewer's own against the others.
    chat_wins: Mapping[int, int] = field(default_factory=dict)  # Likewise for everyone to see, by person.
    first_win: ladder.FirstWin | None = None  # The viewer's own, against a computer.
    drawn_in: int | None = field(default=None, compare=False)  # The number of the transaction that read a hand.


class Display(NamedTuple):
    """How a channel's messages are shown."""

    language: str
    pictures: bool


class TableReply(NamedTuple):
    """A scene to answer an interaction with, and the outbox row to settle once it is on screen."""

    scene: Scene
    promised: OutboxRow | None = None
    display: Display = Display("", True)  # The table's, when everyone will see the answer.


def entries(tx: Transaction, table: Table, viewer: Viewer, first: int) -> tuple[Entry, ...]:
    """The log from move `first`, without the events that the viewer may not know."""
    return tuple([entry.seen_by(viewer) for entry in log.since(tx.db, table.id, first)])


def whole_story(tx: Transaction, match: Match, viewer: Viewer) -> tuple[Entry, ...]:
    """Every move since the cards were first dealt, likewise."""
    return match.earlier(viewer) + entries(tx, match.table, viewer, 0)


def _lead_up(match: Match, seat: int) -> tuple[Entry, ...]:
    """In a game taken up midway, the first hand retells what the player's hand did at that turn."""
    return () if match.table.moves else recent.as_a_hand_told(match.earlier(seat), seat)


def channel_display(tx: Transaction, guild_id: int | None, host_id: int | None) -> Display:
    """The server's choices, or else the host's language."""
    server = servers.get(tx.db, guild_id)
    return Display(server.language or people.get(tx.db, host_id or 0).speaks, server.pictures)


def table_display(tx: Transaction, table: Table) -> Display:
    return channel_display(tx, table.guild_id, table.host_id)


def photos(tx: Transaction, table: Table) -> tuple[Photo, ...]:
    return tuple(filter(None, (customs.photo(tx.db, custom.photo_id) for custom in table.customs if custom.photo_id)))


def _voices(tx: Transaction, match: Match, chatter: Chatter) -> tuple[str, ...]:
    """They are heard only in dialogue and in reactions."""
    chosen = voices.chosen_by(tx.db, match.table.people) if match.game.has_dialogue or chatter.said else {}
    return tuple(chosen.get(player.user_id or 0, "") for player in match.table.players)


def _history(tx: Transaction, match: Match) -> tuple[Entry, ...]:
    return whole_story(tx, match, Onlooker.PUBLIC) if match.game.has_dialogue else ()


def of_table(tx: Transaction, table: Table, match: Match | None) -> Scene:
    if match is None:
        return Scene(table, game_of(table), photos=photos(tx, table), locales=locales.of_people(tx.db, table.people))
    latest = entries(tx, table, Onlooker.PUBLIC, recent.first_at_table(table, match.game))
    view, deadline = match.view(Onlooker.PUBLIC), clocks.deadline(tx, table)
    chatter = reactions.at_table(tx, table)
    return Scene(
        table,
        match.game,
        view,
        latest,
        photos(tx, table),
        deadline,
        tx.now,
        verdict=verdicts.of(tx, table, view.outcome),
        remedies=tuple(patience.remedies(tx, table)),
        locales=locales.of_people(tx.db, table.people),
        chat_wins=friends.wins_in_its_chat(tx, table),
        chatter=chatter,
        voices=_voices(tx, match, chatter),
        history=_history(tx, match),
        avatars=avatars.seen_in(tx.db, table.guild_id, table.people),
    )


def of_seat(tx: Transaction, match: Match, seat: int) -> Scene:
    table = match.table
    first = recent.first_in_hand(tx, table, match.game, seat)
    user_id = table.players[seat].user_id or 0
    is_to_move = table.turn is not None and seat == match.turn
    posted, chatter = outbox.get(tx.db, Key(ScreenKind.TABLE, table.id)), reactions.in_hand(tx, table, seat)
    return Scene(
        table,
        match.game,
        match.view(seat),
        _lead_up(match, seat) or entries(tx, table, seat, first),
        photos(tx, table),
        clocks.deadline(tx, table) if seat == match.turn else None,
        tx.now,
        posted.message_id if posted else None,
        match.plan(seat),
        others_waiting=0 if is_to_move else tables.count_waiting_for(tx.db, user_id),
        verdict=verdicts.of(tx, table, match.state.outcome),
        aftermath=profiles.aftermath(tx, table, user_id),
        records=friends.after(tx, table, user_id),
        first_win=ladder.first_win(tx, table, user_id),
        was_woken=_was_woken(tx, table, seat),
        closes_at=_closes_at(tx, table),
        avatars=avatars.seen_in(tx.db, table.guild_id, table.people),
        remedies=() if is_to_move else tuple(patience.remedies(tx, table)),
        chatter=chatter,
        voices=_voices(tx, match, chatter),
        history=_history(tx, match),
        drawn_in=tx.number,
    )


def _closes_at(tx: Transaction, table: Table) -> float | None:
    if not isinstance(table.kind, DailyAttempt) or table.ended_at:
        return None
    daily = dailies.get(tx.db, table.kind.daily_id)
    return daily.ends_at if daily else None


def _was_woken(tx: Transaction, table: Table, seat: int) -> bool:
    """Without their time zone, the only sign of it is a turn that they slept through."""
    player = table.players[seat]
    if not table.pace.is_slow or table.kind.is_solo or not (player.misses or table.waiting_for == player.user_id):
        return False
    person = people.get(tx.db, player.user_id or 0)
    if person.quiet or person.declined_quiet_hours:
        return False
    if player.misses or person.zone is None or table.turn is None:
        return bool(player.misses)
    return waking(QuietHours(person.zone, *USUAL_NIGHT), table.turn.began) > table.turn.began


def public(tx: Transaction, table_id: int) -> Scene:
    return of_table(tx, *load(tx, table_id))


def shared(tx: Transaction, caller: Caller, table_id: int) -> Scene:
    """The public scene, for someone whom the table is in reach of."""
    scene = public(tx, table_id)
    if caller.id not in log.sitters(tx.db, table_id):
        admission.require_reach(caller, scene.table)
    return scene


def hand(tx: Transaction, caller: Caller, table_id: int) -> Scene:
    return of_seat(tx, *load_seat(tx, caller, table_id))


def own_or_public(tx: Transaction, caller: Caller, table_id: int) -> Scene:
    table, match = load(tx, table_id)
    seat = table.seat_of(caller.id)
    return shared(tx, caller, table_id) if match is None or seat is None else of_seat(tx, match, seat)
