"""Getting to know someone who sits down."""

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from db import notify_me_choices, people
from db.outbox import Key
from db.screen_kinds import ScreenKind
from db.table_facts import Player, Table


def remember(tx: Transaction, caller: Caller) -> None:
    """Note the caller's language, and open their DMs or give them another chance."""
    person = people.get(tx.db, caller.id)
    person.locale = caller.locale
    person.dms_closed = False  # They may have opened them since. Discord only tells us when we try.
    people.save(tx.db, person)
    if person.dm_channel_id is None:  # Discord rations opening DMs, so it must not be left until everyone is dealt in.
        tx.owe(Key(ScreenKind.DM_CHANNEL, 0, caller.id), caller.id)


def welcome(tx: Transaction, caller: Caller, table: Table) -> Player:
    """The caller as a player."""
    remember(tx, caller)
    notify_me_choices.renew(tx.db, caller.id, table.guild_id, tx.now)
    return Player(caller.id, caller.name, seen_at=tx.now)


def spot_newcomers(tx: Transaction, table: Table) -> None:
    """Mark whoever is playing this game for the first time, so that their hand explains its goal."""
    for player in table.players:
        if player.user_id and table.game not in (person := people.get(tx.db, player.user_id)).has_played:
            player.is_newcomer = True
            person.has_played.append(table.game)
            people.save(tx.db, person)
