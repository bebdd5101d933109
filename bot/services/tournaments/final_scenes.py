"""What a final's announcement and the podium after it are drawn from, beside the board."""

from contextlib import suppress
from dataclasses import dataclass

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tables import scenes
from bot.services.tables.scenes import Scene
from bot.services.tournaments import board, finals, picking
from bot.services.tournaments.board import Board
from bot.services.tournaments.picking import RightPicks
from db.database import UnreadableError
from db.tournament_facts import Bulletin, BulletinKind, Pairing

NOBODY = RightPicks()


@dataclass(frozen=True, slots=True)
class FinalScene:
    pairing: Pairing
    announcement_id: int | None = None  # The one that is true.
    deals_at: float | None = None
    takes_picks: bool = False
    last_game: Scene | None = None
    right_picks: RightPicks = NOBODY


def for_bulletin(tx: Transaction, standing: Board, bulletin: Bulletin) -> FinalScene | None:
    """None, if that bulletin has nothing to say of a final."""
    if bulletin.kind is BulletinKind.FINAL:
        return _before(tx, standing)
    return _after(tx, standing, bulletin.at) if bulletin.kind is BulletinKind.PODIUM else None


def clicked(tx: Transaction, caller: Caller, tournament_id: int) -> tuple[Board, FinalScene]:
    standing = board.clicked(tx, caller, tournament_id)
    final = _before(tx, standing)
    if final is None or not final.takes_picks:
        raise RefusalError("picks-closed")
    return standing, final


def _before(tx: Transaction, standing: Board) -> FinalScene | None:
    tournament, pairing = standing.tournament, standing.final
    if pairing is None:
        return None
    latest = finals.announcement(tx, tournament)
    deals_at = finals.waits_until(tx, tournament, pairing)
    return FinalScene(pairing, latest[0] if latest else None, deals_at, picking.is_open(tx, tournament, pairing))


def _after(tx: Transaction, standing: Board, at: float) -> FinalScene | None:
    pairing = standing.final
    if pairing is None or not standing.medallists:
        return None
    last_game = None
    if pairing.table_ids and (table_id := pairing.table_ids[-1]):
        with suppress(UnreadableError, RefusalError):  # A damaged or deleted game must not cost the cup its podium.
            last_game = scenes.public(tx, table_id)
    right = picking.right_ones(tx, standing.tournament, pairing, standing.medallists[0], at)
    return FinalScene(pairing, last_game=last_game, right_picks=right)
