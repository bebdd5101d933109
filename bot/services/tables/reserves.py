"""A player's reserve: time that runs when a turn's own is up, and that refills from the time they save."""

from db.table_facts import Player, Table


def full(table: Table) -> int:
    return table.reserve or 0


def time_for_a_turn(table: Table, player: Player) -> float:
    """With what is left of their reserve, and no more than their bank."""
    allowed = table.turn_time + full(table) - player.reserve_used
    return min(allowed, player.bank or allowed)


def settle(table: Table, player: Player, taken: float) -> None:
    """A turn has taken that long."""
    player.reserve_used = min(max(player.reserve_used + taken - table.turn_time, 0), full(table))


def take_away(table: Table, player: Player) -> None:
    """After a miss, so that someone who has gone holds nobody up for long."""
    player.reserve_used = full(table)


def give_back(player: Player) -> None:
    player.reserve_used = 0
