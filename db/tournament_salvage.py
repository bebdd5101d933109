"""What can still be known of a tournament whose own row cannot be read."""

from db import outbox, series, tables, tournaments
from db.database import Db, UnreadableError, numbers
from db.screen_kinds import Subject
from db.tournament_facts import Entrant, Terms, Tournament
from engine.clock import DAY, Pace
from engine.games import GAMES


def open_in(db: Db, guild_id: int | None) -> list[Tournament]:
    """The remains of each of a server's damaged tournaments that has not ended."""
    found = []
    for tournament_id in tournaments.open_ids(db, guild_id):
        try:
            tournaments.get(db, tournament_id)
        except UnreadableError:
            found.append(_remains(db, tournament_id))
    return found


def _remains(db: Db, tournament_id: int) -> Tournament:
    """Its place, its name if that has survived, and whoever is at its tables. The rest is filler."""
    guild_id, channel_id, name, game = db.execute(
        "SELECT guild_id, channel_id, json_extract(terms, '$.terms.name'), json_extract(terms, '$.terms.game')"
        " FROM (SELECT *, iif(json_valid(facts), facts, '{}') AS terms FROM tournaments WHERE id = ?)",
        (tournament_id,),
    ).fetchone()
    under_way = [table for table in tables.open_in(db, guild_id) if table.tournament_id == tournament_id]
    its_series = next((one for one in series.running(db, guild_id) if one.cup_id == tournament_id), None)
    if its_series:
        name, game = name or its_series.model.terms.name, game or its_series.model.terms.game
    if game not in GAMES:
        game = under_way[0].game if under_way else next(iter(GAMES))
    seated = [player for table in under_way for player in table.players]
    return Tournament(
        Terms(name if isinstance(name, str) else f"#{tournament_id}", game),
        guild_id,
        channel_id,
        organiser_id=0,
        switches=[],
        pace=Pace.DAY,
        turn_time=int(DAY),
        has_threads=False,
        id=tournament_id,
        entrants=[Entrant(player.user_id, player.name) for player in seated if player.user_id],
        series_id=its_series.id if its_series else None,
        is_salvaged=True,
    )


def put_in_place(db: Db, remains: Tournament) -> None:
    """Pairings and bulletins know people only by their place in the lost list of entrants, so they go too."""
    for rows, subject in (("pairings", Subject.PAIRING), ("bulletins", Subject.BULLETIN)):
        for number in numbers(db, f"DELETE FROM {rows} WHERE tournament_id = ? RETURNING id", remains.id):
            outbox.delete_about(db, subject, number)
    tournaments.save(db, remains)


def people_met(db: Db, tournament_id: int) -> list[int]:
    """Its entrants, organisers and guests."""
    return numbers(db, "SELECT user_id FROM entries WHERE tournament_id = ?", tournament_id)


def forget_damaged_pairings_screens(db: Db, tournament_id: int) -> None:
    """They could never be drawn, and would stay owed."""
    sound = {pairing.id for pairing in tournaments.readable_pairings(db, tournament_id)}
    for pairing_id in set(numbers(db, "SELECT id FROM pairings WHERE tournament_id = ?", tournament_id)) - sound:
        outbox.delete_about(db, Subject.PAIRING, pairing_id)
