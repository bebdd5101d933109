"""What anyone may see of a pairing's games, one after another."""

from dataclasses import dataclass

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.lobbies import links
from bot.services.lobbies.links import Listed
from bot.services.tables import scenes
from bot.services.tables.match import load
from bot.services.tables.scenes import Scene
from bot.services.tournaments import lookup, reach, rounds
from db import tournaments
from db.tournament_facts import Pairing


@dataclass(frozen=True, slots=True)
class Sight:
    scene: Scene  # The public one, even for someone who sits there.
    place: Listed
    tournament_id: int
    pairing_id: int | None  # None for a game that a ruling has scrapped.
    is_over: bool = False  # The game has ended, and the pairing will play no other.
    next_table_id: int | None = None  # The game that has followed this one.
    is_play_off: bool = False  # Said of that game if there is one, and else of this.


def begin(tx: Transaction, caller: Caller, table_id: int, pairing_id: int = 0) -> Sight:
    """The game that this table's pairing is playing now, or else the table itself.

    `pairing_id` finds the way on from a game that has been scrapped, which its pairing no longer names.
    """
    tournament_id = load(tx, table_id)[0].tournament_id
    if tournament_id is None:
        raise RefusalError("no-such-table", table=str(table_id))
    if not reach.has_tournament(tx, caller, tournament_id):
        raise RefusalError("table-elsewhere", table=str(table_id))
    for pairing in tournaments.readable_pairings(tx.db, tournament_id):
        if pairing.id == pairing_id or table_id in (pairing.table_id, *pairing.table_ids):
            return _sight(tx, pairing.table_id or table_id, pairing)
    scene = scenes.public(tx, table_id)
    return Sight(scene, links.locate(tx, 0, scene.table), tournament_id, None, is_over=True)


def again(tx: Transaction, earlier: Sight) -> Sight:
    """It moves on to the next game only from a sight of the last one's end."""
    if earlier.pairing_id is None:
        return earlier
    return _sight(tx, earlier.next_table_id or earlier.scene.table.id, tournaments.pairing(tx.db, earlier.pairing_id))


def _sight(tx: Transaction, table_id: int, pairing: Pairing) -> Sight:
    scene, tournament = scenes.public(tx, table_id), lookup.load(tx, pairing.tournament_id)
    games = [one for one in (*pairing.table_ids, pairing.table_id) if one]
    next_table_id = next((one for one in games if one > table_id), None) if scene.table.ended_at else None
    is_done = tournament.ended_at is not None or not rounds.is_open(tournament, pairing)
    is_past_its_games = len(pairing.results) >= tournament.terms.games_per_round
    return Sight(
        scene,
        links.locate(tx, 0, scene.table),
        tournament.id,
        pairing.id,
        is_over=is_done and scene.table.ended_at is not None,
        next_table_id=None if is_done else next_table_id,
        is_play_off=is_past_its_games and pairing.table_id == (next_table_id or table_id),
    )
