"""Whole cups in memory. The product seats, cuts, calls play-offs and names the champion; only the results are drawn."""

from dataclasses import replace
from unittest.mock import patch

from bot.services.tournaments import board, draws, games, schedule
from db.tournament_facts import Entrant, Pairing
from engine.tournament.results import Result


def simulate(model, field, winners_among, dice):
    """The finished board of a cup on the terms of `model`. `winners_among` plays one game."""
    forecast = schedule.forecast(model, field, 0)
    cup = replace(
        model,
        status="playing",
        entrants=[Entrant(player + 1, str(player)) for player in range(field)],
        starting_order=dice.sample(range(field), field),
        seed=str(dice.random()),
        league_rounds=forecast.league_rounds,
        rounds=forecast.rounds,
    )
    pairings = []

    def standing(*_):
        return board.Board(cup, list(pairings), deadline=None, now=0, starts_at=None)

    with patch.object(board, "by_id", standing), patch.object(board, "of", standing):
        while not draws.is_decided(None, cup):
            draw = draws.next_draw(None, cup.id)
            cup.round = draw.number
            if draw.bracket_seeds:
                cup.bracket_seeds, cup.bracket_from = draw.bracket_seeds, draw.number
            for number, table in enumerate(draw.seat(), 1):
                pairing = Pairing(cup.id, cup.round, number, table, id=len(pairings), showed_up=list(table))
                while players := tuple(games.next_players(cup, pairing)):
                    is_playoff = len(pairing.results) >= cup.terms.games_per_round
                    pairing.results.append(Result(players, winners_among(players), is_playoff=is_playoff))
                pairings.append(pairing)
            cup.closed_round = cup.round
    cup.end("finished", 1)
    return standing()


def how_it_was_won(finished):
    """Worked out from the results, without the product's rule for a tie."""
    rows, champion = {row.player: row for row in finished.league}, finished.medallists[0]
    if not finished.knockout:
        level = [row for row in rows.values() if row.points == rows[champion].points]
        if len(level) == 1:
            return "Swiss points"
        return "opponents" if level[0].opposition > level[1].opposition else "wins or starting order"
    (final,) = finished.in_round(finished.tournament.round)
    last = final.results[-1]
    level = last.winners or last.seats
    assert champion in level
    if len(level) == 1:
        return "the play-off" if last.is_playoff else "the final"
    first, second, *_ = sorted(
        level, key=lambda one: (-rows[one].points, -rows[one].wins, finished.tournament.starting_order.index(one))
    )
    if champion != first:
        return "opponents"
    return "Swiss points" if rows[first].points > rows[second].points else "wins or starting order"


def unbeaten_met(finished):
    """For each Swiss round in which those who had lost no game fitted one table: whether they shared one."""
    cup, lost = finished.tournament, set()
    for number in range(1, cup.league_rounds + 1):
        tables, unbeaten = finished.in_round(number), set(cup.starting_order) - lost
        if number > 1 and 2 <= len(unbeaten) <= cup.table_size:
            yield any(unbeaten <= set(table.players) for table in tables)
        results = (result for table in tables for result in table.results)
        lost |= {player for one in results for player in one.seats if one.outcome_for(player) == "lost"}
