"""A tournament as files: some for spreadsheets, and one for programs."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from fractions import Fraction

from bot.screens.parts import Upload, paragraphs
from bot.screens.spreadsheets import Cell, sheet
from bot.screens.tournaments.naming import plain_names, round_name
from bot.screens.tournaments.standings import run_of
from bot.screens.words import Words
from bot.services.tournaments.board import Board
from db.tournament_facts import RULINGS, Bulletin
from engine.tournament.results import BYE_POINTS
from engine.tournament.standings import Standing, standings

VERSION = 1


def exports(words: Words, board: Board, bulletins: Sequence[Bulletin], locale: str) -> list[Upload]:
    names = plain_names(words, board.tournament)
    files = [
        sheet("standings.csv", words("export-standings-header"), _standings(words, board, names), locale),
        sheet("results.csv", words("export-results-header"), _results(words, board, names), locale),
        Upload("tournament.json", json.dumps(_as_json(board, bulletins, names), indent=1, default=float).encode()),
    ]
    if rulings := [one for one in bulletins if one.kind in RULINGS]:
        files.append(sheet("rulings.csv", words("export-rulings-header"), _rulings(words, rulings, names), locale))
    return files


def _rulings(words: Words, rulings: Sequence[Bulletin], names: Sequence[str]) -> Iterator[Sequence[Cell]]:
    for one in rulings:
        at, kind = f"{datetime.fromtimestamp(one.at, UTC):%Y-%m-%d %H:%M}", words("export-ruling", kind=one.kind.value)
        players = ", ".join(names[player] for player in one.players)
        yield at, kind, one.details.get("round", ""), one.details.get("table", ""), players, one.reason


def about_exports(words: Words, board: Board) -> str:
    has_top_cut = bool(board.tournament.league_rounds and board.knockout)
    return paragraphs([words("export-attached"), words("export-top-cut") if has_top_cut else ""])


def _totals(board: Board) -> dict[int, Standing]:
    """Over every round, in the order of the standings. Those leave a top cut out."""
    tournament = board.tournament
    rows = standings(tournament.starting_order, board.meetings, tournament.terms.games_per_round)
    by_player = {row.player: row for row in rows}
    return {row.player: by_player[row.player] for row in board.standings}


def _standings(words: Words, board: Board, names: Sequence[str]) -> Iterator[Sequence[Cell]]:
    tournament = board.tournament

    def status(player: int) -> str:
        return words("export-status", status=tournament.entrants[player].status)

    totals = _totals(board)
    for place, row in enumerate(board.standings, 1):
        run = run_of(words, board, row.player) if row.player in board.runs else ""
        total = totals[row.player]
        yield place, names[row.player], *row[1:], status(row.player), run, total.points, total.wins, total.games
    if not board.standings:
        for player in tournament.active:
            yield "", names[player], 0, 0, 0, 0, 0, status(player), "", 0, 0, 0


def _results(words: Words, board: Board, names: Sequence[str]) -> Iterator[Sequence[Cell]]:
    tournament = board.tournament
    for pairing in board.pairings:
        where = (pairing.round, pairing.number)
        stage = round_name(words, tournament, pairing.round)
        if len(pairing.players) == 1:
            is_walkover = tournament.is_walkover(pairing.round)
            result = words("export-result", result="won" if is_walkover else "bye")
            finish = words("export-finish", finish="walkover") if is_walkover else ""
            points = BYE_POINTS * tournament.terms.games_per_round
            yield *where, "", "", names[pairing.players[0]], result, points, stage, finish, ""
        for table_id, game in zip(pairing.table_ids, pairing.results, strict=True):
            finish = words("export-finish", finish=game.finish)
            notes = []
            if game.is_playoff:
                notes.append(words("export-playoff"))
            if game.is_corrected:
                notes.append(words("export-corrected"))
            for seat, player in enumerate(game.seats, 1):
                earned = Fraction(0) if game.is_playoff else game.points().get(player, Fraction(0))
                result = words("export-result", result=game.outcome_for(player))
                yield *where, table_id or "", seat, names[player], result, earned, stage, finish, ", ".join(notes)


def _as_json(board: Board, bulletins: Sequence[Bulletin], names: Sequence[str]) -> dict[str, object]:
    tournament = board.tournament
    return {
        "format": "pawlor-tournament",
        "version": VERSION,
        "status": tournament.status,
        "terms": asdict(tournament.terms),
        "entrants": [
            {"user_id": str(one.user_id), "name": one.name, "shown_as": name, "status": one.status}
            for one, name in zip(tournament.entrants, names, strict=True)
        ],
        "standings": [row._asdict() for row in board.standings],
        "totals": [
            {"player": row.player, "points": row.points, "wins": row.wins, "games": row.games}
            for row in _totals(board).values()
        ],
        "medallists": board.medallists if tournament.status == "finished" else [],
        "pairings": [
            {
                "round": pairing.round,
                "number": pairing.number,
                "players": pairing.players,
                "goes_on": board.goes_on(pairing) if pairing.round > tournament.league_rounds else None,
                "games": [
                    {"table": id_, **asdict(result)}
                    for id_, result in zip(pairing.table_ids, pairing.results, strict=True)
                ],
            }
            for pairing in board.pairings
        ],
        "bulletins": [{**asdict(one), "by": _as_text(one.by), "guest": _as_text(one.guest)} for one in bulletins],
    }


def _as_text(user_id: int | None) -> str | None:
    """Many readers of JSON would round so large a number."""
    return str(user_id) if user_id else None
