"""`/privacy`: what is kept about a person."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from datetime import date
from typing import Any

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.tables.match import load
from bot.services.tournaments import lookup
from db import blocks, customs, dailies, erasure, leavers, log, moderation, notify_me_choices, people, series, trophies
from db.dailies import Tried
from db.database import UnreadableError
from db.lobby_facts import Standing
from db.tournament_facts import Tournament


def counts(tx: Transaction, caller: Caller) -> dict[str, int]:
    """How many of each kind of thing mention the caller."""
    return {
        "tables": len(erasure.tables_with(tx.db, caller.id)),
        "tournaments": len(erasure.tournaments_with(tx.db, caller.id)),
        "ratings": len(erasure.ratings_of(tx.db, caller.id)),
        "dogs": len(erasure.servers_with_dog_of(tx.db, caller.id)),
        "blocks": len(blocks.made_by(tx.db, caller.id)),
        "alerts": len(notify_me_choices.of(tx.db, caller.id)),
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
        facts["invited"] = table.lobby is not None and caller.id in table.lobby.ids_of(
            Standing.INVITED, Standing.DECLINED
        )
        return {**facts, "server": table.guild_id and str(table.guild_id), "seats": seats, "names": names}

    def in_tournament(tournament: Tournament) -> dict[str, Any]:
        mine = [{"name": one.name, "status": one.status} for one in tournament.entrants if one.user_id == caller.id]
        return {"name": tournament.terms.name, "organiser": tournament.organiser_id == caller.id, "entries": mine}

    def dog(custom: customs.Custom) -> dict[str, Any]:
        photo = customs.photo(tx.db, custom.photo_id)
        return {"name": custom.name, "over": custom.slot, "photo_jpeg_base64": photo and b64encode(photo.jpeg).decode()}

    def daily_deal(tried: Tried) -> dict[str, Any]:
        _, name, table_id, result, turns = dailies.attempt(tx.db, tried.daily_id, caller.id) or (None,) * 5
        return {
            "server": str(tried.guild_id),
            "game": tried.game,
            "date": date.fromordinal(tried.day).isoformat(),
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
            for guild_id, game, pace in notify_me_choices.of(tx.db, caller.id)
        ],
        "daily_deals": [daily_deal(tried) for tried in dailies.tried_by(tx.db, caller.id)],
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
            for one in trophies.won_by(tx.db, caller.id)
        ],
        "series_organised": [one.model.terms.name for one in series.organised_by(tx.db, caller.id)],
        "banned_in": [str(guild_id) for guild_id in moderation.servers_banning(tx.db, caller.id)],
        "servers_left": [str(guild_id) for guild_id in leavers.servers_left_by(tx.db, caller.id)],
    }


def _tournaments_with(tx: Transaction, user_id: int) -> Iterator[Tournament]:
    for tournament_id in erasure.tournaments_with(tx.db, user_id):
        with suppress(UnreadableError):  # The operator is told of it, and it must not stand in the way of the rest.
            yield lookup.load(tx, tournament_id)
