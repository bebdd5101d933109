"""Getting to know someone who sits down."""

from collections.abc import Iterable

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from db import notify_me_choices, people, tables
from db.avatars import EVERYWHERE
from db.outbox import Key
from db.people import Person
from db.screen_kinds import ScreenKind
from db.table_facts import Player, Table

MOST_SERVER_AVATARS = 8


def avatars_of(person: Person, caller: Caller) -> dict[int, str]:
    """Those that we knew of, brought up to date by this interaction."""
    if caller.avatars is None:
        return person.avatars
    known = {**person.avatars, caller.home_id or EVERYWHERE: caller.avatars.in_this_server}
    known[EVERYWHERE] = caller.avatars.own
    in_servers = [guild_id for guild_id, name in known.items() if name and guild_id != EVERYWHERE]
    return {place: known[place] for place in (EVERYWHERE, *in_servers[-MOST_SERVER_AVATARS:]) if known[place]}


def note_avatars(tx: Transaction, caller: Caller) -> None:
    person = people.get(tx.db, caller.id)
    person.avatars = avatars_of(person, caller)
    people.amend(tx.db, person)


def remember(tx: Transaction, caller: Caller) -> None:
    """Note the caller's language and avatar, and open their DMs or give them another chance."""
    person = people.get(tx.db, caller.id)
    person.locale, person.avatars = caller.locale, avatars_of(person, caller)
    if caller.is_in_a_chat:  # They may well share no server with the bot, so no DM is opened before it is needed.
        people.save(tx.db, person)
        return
    person.dms_closed = False  # They may have opened them since. Discord only tells us when we try.
    person.unreached_at = 0
    people.save(tx.db, person)
    if person.dm_channel_id is None:  # Discord rations opening DMs, so it must not be left until everyone is dealt in.
        tx.owe(Key(ScreenKind.DM_CHANNEL, 0, caller.id), caller.id)


def welcome(tx: Transaction, caller: Caller, table: Table) -> Player:
    """The caller as a player."""
    remember(tx, caller)
    notify_me_choices.renew(tx.db, caller.id, table.guild_id, tx.now)
    return Player(caller.id, caller.name)


def begin_playing(tx: Transaction, table: Table, players: Iterable[Player]) -> None:
    """These players have just been given their cards."""
    for player in players:
        if player.user_id:
            _spot_newcomer(tx, table, player, player.user_id)
            player.away_until = people.get(tx.db, player.user_id).away_until if _covers_days_away(table) else 0
            if not table.pace.is_slow and not table.kind.is_solo:
                _tell_other_lobbies(tx, table, player.user_id)


def _covers_days_away(table: Table) -> bool:
    """For those who begin playing during them. Whoever starts a game by themselves means to play it."""
    return table.allows_days_away and len(table.people) > 1


def _spot_newcomer(tx: Transaction, table: Table, player: Player, user_id: int) -> None:
    """Someone's first hand of a game explains its goal."""
    person = people.get(tx.db, user_id)
    if table.game not in person.has_played:
        player.is_newcomer = True
        person.has_played.append(table.game)
        people.save(tx.db, person)
    elif table.pace.is_slow:  # Their first turn may come here, while the table that was dealt first still waits.
        seats = [other.player(user_id) for other in tables.open_for(tx.db, user_id) if other.game == table.game]
        seats_in_use = [seat for seat in seats if seat and seat.last_move]
        player.is_newcomer = not seats_in_use and any(seat.is_newcomer for seat in seats if seat)


def _tell_other_lobbies(tx: Transaction, table: Table, user_id: int) -> None:
    """So that none deals them a second live game without asking."""
    for other in tables.lobbies_seating(tx.db, user_id):
        if other.id != table.id and other.lobby and not other.pace.is_slow:
            for guest in other.lobby.guests:
                if guest.user_id == user_id:
                    guest.is_playing_elsewhere = True
            tables.save(tx.db, other)
