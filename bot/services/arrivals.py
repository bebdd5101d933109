"""Getting to know someone who sits down."""

from bot.services.work import Caller, Work
from db import people
from db.tables import Player, Table


def remember(work: Work, caller: Caller) -> None:
    person = people.get(work.db, caller.id)
    person.locale = caller.locale
    person.dms_closed = False  # They may have opened them since. Discord only tells us when we try.
    people.save(work.db, person)


def welcome(work: Work, caller: Caller) -> Player:
    remember(work, caller)
    return Player(caller.id, caller.name)


def spot_newcomers(work: Work, table: Table) -> None:
    for player in table.players:
        if player.user_id and table.game not in (person := people.get(work.db, player.user_id)).has_played:
            player.is_newcomer = True
            person.has_played.append(table.game)
            people.save(work.db, person)
