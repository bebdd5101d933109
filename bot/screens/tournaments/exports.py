"""A tournament as files: two for spreadsheets, and one for programs."""

import csv
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from fractions import Fraction
from io import StringIO

from bot.screens.parts import Upload
from bot.screens.words import Words
from bot.services.tournaments.board import Board
from db.tournaments import Bulletin
from engine.tournament.results import BYE_POINTS

VERSION = 1
Cell = str | int | Fraction
# Where Excel expects decimal commas, it also expects semicolons between cells.
SEMICOLON_LOCALES = ("es-ES", "de", "fr", "it", "nl", "pt-BR", "pl", "ru", "tr", "sv-SE", "da", "no", "fi", "cs", "uk")


def _cell(value: Cell, *, decimal_comma: bool) -> str:
    if isinstance(value, Fraction):
        return f"{round(float(value), 3):g}".replace(".", "," if decimal_comma else ".")
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@＝＋－＠")) else str(value)


def _sheet(name: str, header: str, rows: Iterable[Sequence[Cell]], locale: str) -> Upload:
    text, semicolons = StringIO(), locale in SEMICOLON_LOCALES
    # Text is always quoted, so that no separator in a name can start a new cell, whichever one Excel splits on.
    writer = csv.writer(text, delimiter=";" if semicolons else ",", quoting=csv.QUOTE_ALL)
    writer.writerow(header.split(", "))
    writer.writerows([_cell(value, decimal_comma=semicolons) for value in row] for row in rows)
    return Upload(name, text.getvalue().encode("utf-8-sig"))


def exports(words: Words, board: Board, bulletins: Sequence[Bulletin], locale: str) -> list[Upload]:
    tournament = board.tournament
    names = [name or words("player-forgotten") for name in tournament.names()]

    def status(player: int) -> str:
        return words("export-status", status=tournament.entrants[player].status)

    standings: list[Sequence[Cell]] = [
        (place, names[row.player], row.points, row.opposition, row.wins, row.games, row.byes, status(row.player))
        for place, row in enumerate(board.standings, 1)
    ] or [("", names[player], 0, 0, 0, 0, 0, status(player)) for player in tournament.active]
    results: list[Sequence[Cell]] = []
    for pairing in board.pairings:
        where = (pairing.round, pairing.number)
        if len(pairing.players) == 1:
            points = BYE_POINTS * tournament.terms.games_per_round
            results.append((*where, "", "", names[pairing.players[0]], words("export-result", result="bye"), points))
        for table_id, result in zip(pairing.table_ids, pairing.results, strict=True):
            for seat, player in enumerate(result.seats, 1):
                outcome = (
                    "forfeit"
                    if player in result.forfeits
                    else "won"
                    if player in result.winners
                    else "lost"
                    if result.winners
                    else "draw"
                )
                earned = Fraction(0) if result.is_playoff else result.points().get(player, Fraction(0))
                results.append(
                    (*where, table_id or "", seat, names[player], words("export-result", result=outcome), earned)
                )
    return [
        _sheet("standings.csv", words("export-standings-header"), standings, locale),
        _sheet("results.csv", words("export-results-header"), results, locale),
        Upload("tournament.json", json.dumps(_as_json(board, bulletins), indent=1, default=float).encode()),
    ]


def _as_json(board: Board, bulletins: Sequence[Bulletin]) -> dict[str, object]:
    tournament = board.tournament
    return {
        "format": "pawlor-tournament",
        "version": VERSION,
        "status": tournament.status,
        "terms": asdict(tournament.terms),
        "entrants": [
            {"user_id": str(one.user_id), "name": one.name, "status": one.status} for one in tournament.entrants
        ],
        "standings": [row._asdict() for row in board.standings],
        "pairings": [
            {
                "round": pairing.round,
                "number": pairing.number,
                "players": pairing.players,
                "games": [
                    {"table": id_, **asdict(result)}
                    for id_, result in zip(pairing.table_ids, pairing.results, strict=True)
                ],
            }
            for pairing in board.pairings
        ],
        "bulletins": [{**asdict(bulletin), "by": bulletin.by and str(bulletin.by)} for bulletin in bulletins],
    }
