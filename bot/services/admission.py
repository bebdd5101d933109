"""Whether a person may have to do with a server, or with one of its tables, and on whom they may use their powers."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from bot.runtime.caller import Caller, mark
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from db import blocks, leavers, log, moderation, ratings, servers, tables, tournaments
from db.database import UnreadableError
from db.table_facts import Table
from db.tournament_facts import Tournament


class RanksUnknownError(RefusalError):
    """Any of these people may outrank the caller. Ask Discord, and try again."""

    def __init__(self, user_ids: Collection[int]) -> None:
        super().__init__("ranks-unknown")
        self.user_ids = user_ids


def require_welcome(tx: Transaction, guild_id: int | None, user_id: int) -> None:
    if moderation.is_banned(tx.db, guild_id, user_id):
        raise RefusalError("banned")
    require_member(tx, guild_id, user_id)


def require_member(tx: Transaction, guild_id: int | None, user_id: int) -> None:
    if leavers.has_left(tx.db, guild_id, user_id):
        raise RefusalError("left-server")


def ruling_server(tx: Transaction, table: Table) -> int | None:
    """Whose bans and channels hold. A server that has removed the bot has no say over a chat's table."""
    if table.guild_id or (server_id := table.channel_guild_id) is None:
        return table.guild_id
    return None if servers.is_departed(tx.db, server_id) else server_id


def require_reach(caller: Caller, table: Table) -> None:
    """A server's table is in reach there and in the bot's DMs, a chat's in that chat, and any for its players."""
    if caller.id not in table.people:
        _require_right_place(caller, table)


def _require_right_place(caller: Caller, table: Table) -> None:
    if table.kind.is_solo:
        raise RefusalError("not-seated", table=str(table.id))
    if table.kind.is_reached_by_tokens:
        if not table.is_in_chat(caller.channel_id):
            raise RefusalError("table-in-a-chat", table=str(table.id))
    elif not (table.is_shown_in(caller.guild_id) or caller.is_alone_with_bot):
        raise RefusalError("table-elsewhere", table=str(table.id))


def require_entry(tx: Transaction, caller: Caller, table: Table) -> None:
    """What anyone needs in order to sit down where this table is: the server, a welcome there, and the channel."""
    _require_right_place(caller, table)
    require_welcome(tx, ruling_server(tx, table), caller.id)
    if is_hidden_from(caller, table):
        raise RefusalError("channel-hidden")


def is_hidden_from(caller: Caller, table: Table) -> bool:
    channel_id = table.kind.parent_id or table.channel_id
    return channel_id is not None and caller.cannot_see(channel_id)


def is_welcome(tx: Transaction, guild_id: int | None, user_id: int) -> bool:
    return not (moderation.is_banned(tx.db, guild_id, user_id) or leavers.has_left(tx.db, guild_id, user_id))


def gets_on_with(tx: Transaction, guild_id: int | None, user_id: int, others: list[int]) -> bool:
    """They are welcome in the server, and no block stands between them and the others. Never say which it was."""
    return is_welcome(tx, guild_id, user_id) and not blocks.any_between(tx.db, user_id, others)


def require_standing(tx: Transaction, caller: Caller) -> None:
    """A ban suspends the powers of anyone short of a manager."""
    if not caller.is_manager and moderation.is_banned(tx.db, caller.guild_id, caller.id):
        raise RefusalError("banned")


def require_moderator(tx: Transaction, caller: Caller) -> int:
    """Returns the server in which they may use a moderator's powers."""
    guild_id = caller.require_moderator()
    require_standing(tx, caller)
    return guild_id


def require_power(tx: Transaction, caller: Caller, over: Iterable[int], *, has_stake: bool = False) -> None:
    """The limits on a moderator or an organiser: no ban, no stake in the matter, and no superior among those people.

    A manager has none. Someone of whom Discord has said nothing may be a superior.
    """
    if caller.is_manager:
        return
    require_standing(tx, caller)
    if has_stake:
        raise RefusalError("own-results")
    others = {user_id: caller.member(user_id) for user_id in over if user_id != caller.id}
    if any(member and member.rank > caller.rank for member in others.values()):
        raise RefusalError("outranked")
    if unknown := [user_id for user_id, member in others.items() if member is None]:
        raise RanksUnknownError(unknown)


def require_power_at(tx: Transaction, caller: Caller, table: Table) -> None:
    """What is done to a whole table is done to everyone who sits there, or has since the deal."""
    people = {*table.people, *log.sitters(tx.db, table.id)}
    require_power(tx, caller, people, has_stake=has_stake_at(tx, caller, table))


def has_stake_at(tx: Transaction, caller: Caller, table: Table) -> bool:
    """They have played in this game, even if they have left it, or in its tournament. A lobby has nothing at stake."""
    if table.status == "lobby":
        return False
    if caller.id in log.sitters(tx.db, table.id) or mark(caller.id, table.id) in table.barred:
        return True
    if table.guild_id and mark(caller.id, table.guild_id) in (one.mark for one in ratings.placings_at(tx.db, table.id)):
        return True  # They have deleted their data since.
    with suppress(UnreadableError):  # A damaged tournament must not keep its games from being ended.
        tournament = tournaments.get(tx.db, table.tournament_id) if table.tournament_id else None
        return tournament is not None and has_stake_in(caller, tournament)
    return False


def has_stake_in(caller: Caller, tournament: Tournament) -> bool:
    """Every result bears on their place. Withdrawing changes nothing, since the place stays and they may return."""
    was_forgotten = mark(caller.id, tournament.id) in (*tournament.forgotten, *tournament.barred)
    return was_forgotten or tournament.player_of(caller.id) in tournament.starting_order


def is_playing_against(tx: Transaction, caller: Caller, user_id: int) -> bool:
    """Whether that person is in one of this server's games or tournaments in which the caller has a stake."""
    games = (table for table in tables.open_for(tx.db, user_id) if table.is_shown_in(caller.guild_id))
    if any(has_stake_at(tx, caller, table) for table in games):
        return True
    return any(has_stake_in(caller, one) for one in tournaments_playing(tx, caller.guild_id, user_id))


def tournaments_playing(tx: Transaction, guild_id: int | None, user_id: int) -> list[Tournament]:
    """The server's tournaments under way that the person is still in."""
    under_way = (one for one in tournaments.open_in(tx.db, guild_id) if one.status == "playing")
    return [one for one in under_way if one.player_of(user_id) in one.active]
