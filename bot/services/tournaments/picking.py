"""Picking a final's winner, which is worth nothing but a mention with the podium."""

from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.tables import ringing
from bot.services.tables.match import load
from bot.services.tournaments import finals, lookup, reach
from db import people, picks, tournaments
from db.picks import Pick
from db.tournament_facts import Pairing, Tournament

MOST_PICKS, MOST_NAMED = 1000, 20


class Picker(NamedTuple):
    user_id: int
    name: str
    is_mentioned: bool  # Otherwise they are only named.


class RightPicks(NamedTuple):
    named: tuple[Picker, ...] = ()
    more: int = 0


def is_open(tx: Transaction, tournament: Tournament, final: Pairing) -> bool:
    """Until the first move. If that game is scrapped, picks stand, and may change until the first move of the next."""
    if tournament.ended_at or final.results or len(finals.finalists(tournament, final)) < 2:
        return False
    return final.table_id is None or not load(tx, final.table_id)[0].moves


def pick(tx: Transaction, caller: Caller, tournament_id: int, player: int) -> Tournament:
    """No finalist hears of it, so a block plays no part."""
    reach.require_tournament(tx, caller, tournament_id)
    tournament = lookup.load(tx, tournament_id)
    if tournament.channel_id and caller.guild_id and caller.cannot_see(tournament.channel_id):
        raise RefusalError("no-tournament")
    admission.require_welcome(tx, tournament.guild_id, caller.id)
    found = tournaments.pairings(tx.db, tournament_id, tournament.round)
    if not tournament.is_final(tournament.round) or not found or not is_open(tx, tournament, found[0]):
        raise RefusalError("picks-closed")
    if tournament.player_of(caller.id) in found[0].players:
        raise RefusalError("pick-by-finalist")
    if player not in finals.finalists(tournament, found[0]):
        raise RefusalError("pick-not-a-finalist")
    if picks.count_of_others(tx.db, tournament_id, caller.id) >= MOST_PICKS:
        raise RefusalError("picks-full", most=MOST_PICKS)
    picks.save(tx.db, Pick(tournament_id, caller.id, caller.name, player, tx.now))
    return tournament


def right_ones(tx: Transaction, tournament: Tournament, final: Pairing, champion: int, at: float) -> RightPicks:
    """For a podium posted at that time. Someone whom a correction has since put in the final does not count."""
    finalists = {tournament.entrants[player].user_id for player in final.players}
    right = [
        one
        for one in picks.of_player(tx.db, tournament.id, champion)
        if one.user_id not in finalists and admission.is_welcome(tx, tournament.guild_id, one.user_id)
    ]
    named = tuple(
        Picker(one.user_id, one.name, ringing.is_awake(people.get(tx.db, one.user_id), at))
        for one in right[:MOST_NAMED]
    )
    return RightPicks(named, len(right) - len(named))
