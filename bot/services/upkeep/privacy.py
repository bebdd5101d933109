"""`/privacy`: what is kept about a person, and forgetting it without breaking anyone else's games."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from secrets import randbits
from typing import Any

from bot.runtime.caller import Caller, mark
from bot.runtime.transaction import Transaction
from bot.services.community import customs as custom_content
from bot.services.lobbies import daily, departures
from bot.services.tables import notices
from bot.services.tables.match import load
from bot.services.tournaments import changes, entry, lookup
from db import (
    blocks,
    customs,
    dailies,
    erasure,
    leavers,
    log,
    moderation,
    people,
    series,
    set_aside,
    tables,
    tournaments,
    watchers,
)
from db.database import UnreadableError, savepoint
from db.erasure import Pending
from db.tournaments import Tournament


def counts(tx: Transaction, caller: Caller) -> dict[str, int]:
    """How many of each kind of thing mention the caller."""
    return {
        "tables": len(erasure.tables_with(tx.db, caller.id)),
        "tournaments": len(erasure.tournaments_with(tx.db, caller.id)),
        "ratings": len(erasure.ratings_of(tx.db, caller.id)),
        "dogs": len(erasure.servers_with_dog_of(tx.db, caller.id)),
        "blocks": len(blocks.made_by(tx.db, caller.id)),
        "alerts": len(watchers.of(tx.db, caller.id)),
    }


def export(tx: Transaction, caller: Caller) -> dict[str, Any]:
    """Their own data only. A finished game's moves are in its record, and a running game's cards on their hand."""

    def at_table(table_id: int) -> dict[str, Any]:
        try:
            table, _ = load(tx, table_id)
        except UnreadableError:
            return {"table": table_id, "status": "unreadable"}
        seats = [sitting.seat for sitting in log.sittings(tx.db, table_id) if sitting.user_id == caller.id]
        names = [player.name for player in table.players if player.user_id == caller.id]
        facts = {"table": table_id, "game": table.game, "status": table.status, "opened_at": table.opened_at}
        facts["invited"] = any(one.user_id == caller.id for one in table.invitations)
        return {**facts, "server": table.guild_id and str(table.guild_id), "seats": seats, "names": names}

    def in_tournament(tournament: Tournament) -> dict[str, Any]:
        mine = [{"name": one.name, "status": one.status} for one in tournament.entrants if one.user_id == caller.id]
        return {"name": tournament.terms.name, "organiser": tournament.organiser_id == caller.id, "entries": mine}

    def dog(custom: customs.Custom) -> dict[str, Any]:
        photo = customs.photo(tx.db, custom.photo_id)
        return {"name": custom.name, "over": custom.slot, "photo_jpeg_base64": photo and b64encode(photo.jpeg).decode()}

    def daily_deal(daily_id: int) -> dict[str, Any]:
        _, name, table_id, result, turns = dailies.attempt(tx.db, daily_id, caller.id) or (None,) * 5
        return {
            "table": table_id,
            "name": name,
            "result": None if result is None else result.name.lower(),
            "turns": turns,
        }

    fields = ("server", "game", "name", "score", "games", "wins")
    return {
        "format": "pawlor-personal-data",
        "version": 1,
        "settings": {**asdict(people.get(tx.db, caller.id)), "id": str(caller.id)},
        "tables": [at_table(table_id) for table_id in erasure.tables_with(tx.db, caller.id)],
        "tournaments": [in_tournament(tournament) for tournament in _tournaments_with(tx, caller.id)],
        "ratings": [
            dict(zip(fields, (str(row[0]), *row[1:]), strict=True)) for row in erasure.ratings_of(tx.db, caller.id)
        ],
        "dogs": [
            dog(one)
            for guild_id in erasure.servers_with_dog_of(tx.db, caller.id)
            for one in customs.owned_by(tx.db, guild_id, caller.id)
        ],
        "blocked": [str(user_id) for user_id in blocks.made_by(tx.db, caller.id)],
        "notify_me": [
            {"server": str(guild_id), "game": game, "pace": pace}
            for guild_id, game, pace in watchers.of(tx.db, caller.id)
        ],
        "daily_deals": [daily_deal(daily_id) for daily_id in dailies.tried_by(tx.db, caller.id)],
        "daily_streaks": [
            {"server": str(guild_id), "days": one.days, "best": one.best}
            for guild_id, one in dailies.streaks_of(tx.db, caller.id).items()
        ],
        "season_places": [
            {"tournament": one.cup, "name": one.name, "place": one.place, "field": one.field}
            for one in series.finishes_of(tx.db, caller.id)
        ],
        "trophies": [
            {"server": str(one.guild_id), "kind": one.kind, "title": one.title, "name": one.name, "at": one.at}
            for one in series.trophies_of(tx.db, caller.id)
        ],
        "series_organised": [one.model.terms.name for one in series.organised_by(tx.db, caller.id)],
        "banned_in": [str(guild_id) for guild_id in moderation.servers_banning(tx.db, caller.id)],
        "servers_left": [str(guild_id) for guild_id in leavers.servers_left_by(tx.db, caller.id)],
    }


def forget(tx: Transaction, caller: Caller) -> None:
    """They leave whatever is running. What they played stays, under no name."""
    stand_in = -1 - randbits(48)
    for tournament_id in erasure.tournaments_with(tx.db, caller.id):
        _erase(tx, Pending(caller.id, stand_in, tournament_id=tournament_id))
    for guild_id in erasure.servers_with_dog_of(tx.db, caller.id):
        customs.remove(tx.db, guild_id, caller.id)
        custom_content.restyle_tables(tx, guild_id)
    for table_id in erasure.tables_with(tx.db, caller.id):
        _erase(tx, Pending(caller.id, stand_in, table_id))
    for one in series.organised_by(tx.db, caller.id):
        one.model.organiser_id = 0
        series.save(tx.db, one)
    daily.forget(tx, caller.id)
    erasure.forget(tx.db, caller.id, stand_in)


def finish_erasing(tx: Transaction) -> None:
    """Take forgotten people out of whatever could not be read when they asked, if it can be now."""
    for pending in erasure.take_postponed(tx.db):
        _erase(tx, pending)


def _erase(tx: Transaction, pending: Pending) -> None:
    """What cannot be read is other people's game too, so it is left whole until it can be."""
    caller, table_id = Caller(pending.user_id, ""), pending.table_id
    try:
        with savepoint(tx.db):
            if table_id:
                _forget_at_table(tx, caller, pending.stand_in, table_id)
                erasure.unlink(tx.db, caller.id, table_id)
            elif pending.tournament_id:
                _forget_in_tournament(tx, caller, lookup.load(tx, pending.tournament_id))
    except UnreadableError:
        erasure.postpone(tx.db, pending)
    else:
        if table_id and set_aside.has(tx.db, table_id):
            erasure.postpone(tx.db, pending)


def _tournaments_with(tx: Transaction, user_id: int) -> Iterator[Tournament]:
    for tournament_id in erasure.tournaments_with(tx.db, user_id):
        with suppress(UnreadableError):  # The operator is told of it, and it must not stand in the way of the rest.
            yield lookup.load(tx, tournament_id)


def _forget_in_tournament(tx: Transaction, caller: Caller, tournament: Tournament) -> None:
    player = tournament.player_of(caller.id)
    if player is not None and not tournament.ended_at:
        status = tournament.entrants[player].status
        if status == "in":
            entry.drop(tx, tournament, player, removed=False)
        elif status == "removed":
            tournament.barred.append(mark(caller.id, tournament.id))
        else:  # So that no ruling brings them back.
            tournament.entrants[player].status = "withdrawn"
    for entrant in tournament.entrants:
        if entrant.user_id == caller.id:
            entrant.user_id, entrant.name = 0, ""
    if tournament.organiser_id == caller.id:
        tournament.organiser_id = 0
    if tournament.ended_at:
        tournaments.save(tx.db, tournament)
    else:
        changes.save(tx, tournament)


def _forget_at_table(tx: Transaction, caller: Caller, stand_in: int, table_id: int) -> None:
    (table, _), user_id = load(tx, table_id), caller.id
    if not table.ended_at and user_id in table.people:
        table = departures.leave(tx, caller, table_id)
    sittings = [
        one._replace(user_id=user_id) if one.user_id == stand_in else one for one in log.sittings(tx.db, table_id)
    ]
    last_holder = {sitting.seat: sitting.user_id for sitting in sittings if sitting.user_id}
    if not table.ended_at and any(sitting.user_id == user_id for sitting in sittings):
        table.barred.append(mark(caller.id, table_id))
    for seat, player in enumerate(table.players):
        if user_id in (player.user_id, last_holder.get(seat)):
            player.user_id, player.name = None, ""
    table.host_id, table.starter_id = (None if one == user_id else one for one in (table.host_id, table.starter_id))
    notices.withdraw_invitations(tx, table, [user_id])
    table.end_votes = [voter for voter in table.end_votes if voter != user_id]
    table.customs = [custom for custom in table.customs if custom.owner_id != user_id]
    if table.turn:
        table.turn.cover_votes = [voter for voter in table.turn.cover_votes if voter != user_id]
    tables.save(tx.db, table)
