"""`/mod`."""

from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, limits
from bot.services.community import customs as custom_content
from bot.services.community import mod_log
from bot.services.daily import deals
from bot.services.lobbies import departures, seating
from bot.services.lobbies.lobby import Lobby
from bot.services.moderation import membership
from bot.services.tables import notices, reactions, referee
from bot.services.tables.match import load
from bot.services.tournaments import entry, rerating, seasons
from db import customs, log, moderation, notify_me_choices, ratings, regulars, tables, tournaments
from db.lobby_facts import Standing
from db.ratings import Ladder
from db.table_facts import Ending, Table
from db.tournament_facts import Tournament
from engine.games import GAMES
from engine.tournament.ratings import Rating

RECENT_GAMES = 15


class PastGame(NamedTuple):
    table: Table
    opponents: list[int]
    place: int | None  # None unless it was rated.


class History(NamedTuple):
    games: list[PastGame]
    is_banned: bool


class Forfeits(NamedTuple):
    """What is under way, and would not come back with the ban lifted."""

    games: list[Table]
    tournaments: list[Tournament]


def bannable(tx: Transaction, caller: Caller, user_id: int) -> Forfeits:
    guild_id = admission.require_moderator(tx, caller)
    if user_id == caller.id:
        raise RefusalError("not-yourself")
    would_take_crown = seasons.stands_between(tx, guild_id, user_id, caller.id)
    has_stake = would_take_crown or admission.is_playing_against(tx, caller, user_id)
    admission.require_power(tx, caller, [user_id], has_stake=has_stake)
    if moderation.is_banned(tx.db, guild_id, user_id):
        raise RefusalError("already-banned")
    if moderation.count_bans(tx.db, guild_id) >= limits.BANS_PER_SERVER:
        raise RefusalError("too-many-bans", most=limits.BANS_PER_SERVER)
    games = [table for table in membership.seated_at(tx, guild_id, user_id) if table.status == "playing"]
    games += deals.under_way(tx, guild_id, user_id)
    return Forfeits(games, admission.tournaments_playing(tx, guild_id, user_id))


def ban(tx: Transaction, caller: Caller, user_id: int) -> None:
    """They lose their seats, their places in tournaments and their dog."""
    bannable(tx, caller, user_id)
    guild_id = caller.require_server()
    mod_log.record(tx, caller, "ban", user_id)  # While their seats still bear their name.
    moderation.ban(tx.db, guild_id, user_id)
    for tournament in tournaments.open_in(tx.db, guild_id):
        if (player := tournament.player_of(user_id)) is not None and player in tournament.active:
            entry.drop(tx, tournament, player, removed=False)
    for table in (*membership.seated_at(tx, guild_id, user_id), *deals.under_way(tx, guild_id, user_id)):
        departures.leave(tx, Caller(user_id, ""), table.id)
    membership.withdraw_invitations(tx, guild_id, user_id)
    notify_me_choices.remove(tx.db, user_id, guild_id)
    regulars.remove(tx.db, user_id, guild_id)
    if customs.remove(tx.db, guild_id, user_id):
        custom_content.restyle_tables(tx, guild_id)
    seasons.review_crowns(tx, guild_id, user_id)
    reactions.review_for(tx, user_id)


def unban(tx: Transaction, caller: Caller, user_id: int) -> None:
    guild_id = admission.require_moderator(tx, caller)
    admission.require_power(tx, caller, [user_id])
    if not moderation.unban(tx.db, guild_id, user_id):
        raise RefusalError("not-banned")
    seasons.review_crowns(tx, guild_id, user_id)
    mod_log.record(tx, caller, "unban", user_id)


def seats_of(tx: Transaction, caller: Caller, user_id: int) -> list[Table]:
    guild_id = admission.require_moderator(tx, caller)
    admission.require_power(tx, caller, [user_id])
    found = membership.seated_at(tx, guild_id, user_id)
    if not found:
        raise RefusalError("not-at-any-table")
    return found


def unseat(tx: Transaction, caller: Caller, user_id: int, table_id: int) -> None:
    """As if they had left, except that they cannot sit down there again."""
    table = _moderated(tx, caller, table_id)
    if table.ended_at or user_id not in table.people:
        raise RefusalError("not-at-the-table")
    admission.require_power(tx, caller, [user_id], has_stake=admission.has_stake_at(tx, caller, table))
    mod_log.record(tx, caller, "unseat", user_id, table_id)  # While the seat still bears their name.
    if table.lobby:
        seating.unseat(tx, Lobby.of(table), user_id, standing=Standing.BARRED, tell=True)
    else:
        for player in table.players:
            if player.user_id == user_id:
                player.was_sent_off = True
        tables.save(tx.db, table)
        departures.leave(tx, Caller(user_id, ""), table_id)


def history(tx: Transaction, caller: Caller, user_id: int) -> History:
    def played(table: Table) -> PastGame:
        others = dict.fromkeys(one.user_id for one in log.sittings(tx.db, table.id) if one.user_id != user_id)
        place = next((one.place for one in ratings.placings_at(tx.db, table.id) if one.user_id == user_id), None)
        return PastGame(table, [other for other in others if other], place)

    guild_id = admission.require_moderator(tx, caller)
    admission.require_power(tx, caller, [user_id])
    mod_log.record(tx, caller, "history", user_id)
    recent = tables.latest_played(tx.db, guild_id, user_id, RECENT_GAMES)
    return History([played(table) for table in recent], moderation.is_banned(tx.db, guild_id, user_id))


def voidable(tx: Transaction, caller: Caller, table_id: int) -> Table:
    table = _moderated(tx, caller, table_id)
    admission.require_power_at(tx, caller, table)
    if table.kind.needs_result:
        raise RefusalError("void-in-tournament")
    if table.is_void or not table.was_dealt:
        raise RefusalError("nothing-to-void", table=str(table_id))
    return table


def void(tx: Transaction, caller: Caller, table_id: int) -> None:
    """A running game ends. Later ratings are worked out again, as if it had never been played."""
    table = voidable(tx, caller, table_id)
    table.is_void = True
    if table.ended_at is None:
        referee.cancel(tx, table, Ending.MODERATOR)
    else:
        tables.save(tx.db, table)
        notices.show_result_again(tx, table)
    rerating.correct(tx, Ladder(caller.require_server(), table.game), table_id, None)
    mod_log.record(tx, caller, "void", table_id=table_id)


def resettable(tx: Transaction, caller: Caller, user_id: int, game: str | None) -> dict[str, Rating]:
    guild_id = admission.require_moderator(tx, caller)
    has_stake = user_id == caller.id or admission.is_playing_against(tx, caller, user_id)
    admission.require_power(tx, caller, [user_id], has_stake=has_stake)
    found = {name: ratings.get(tx.db, Ladder(guild_id, name), user_id) for name in ([game] if game else GAMES)}
    if not (rated := {name: rating for name, rating in found.items() if rating.games}):
        raise RefusalError("nothing-to-reset")
    return rated


def reset(tx: Transaction, caller: Caller, user_id: int, game: str | None) -> None:
    """They start afresh. Their opponents' ratings stay as they are."""
    for name in resettable(tx, caller, user_id, game):
        ratings.reset(tx.db, Ladder(caller.require_server(), name), user_id)
        mod_log.record(tx, caller, "reset", user_id, game=name)


def _moderated(tx: Transaction, caller: Caller, table_id: int) -> Table:
    if not tables.is_shown_in(tx.db, table_id, admission.require_moderator(tx, caller)):
        raise RefusalError("no-such-table-here", table=str(table_id))
    return load(tx, table_id)[0]
