"""A page of the standings, and their picture."""

from collections.abc import Iterator, Sequence
from math import ceil

from bot.pictures.bracket import BracketPicture, Column, Entry
from bot.pictures.drawing import printable
from bot.pictures.tournament import Line, StandingsPicture
from bot.screens.buttons import page_buttons
from bot.screens.names import escaped
from bot.screens.parts import Option, Pick, Picture, Row, Screen, paragraphs, read_aloud, small
from bot.screens.times import stamp
from bot.screens.tournaments.naming import names, pictured, round_name
from bot.screens.tournaments.ties import cut_told
from bot.screens.words import Words
from bot.services.tournaments import ties
from bot.services.tournaments.board import Board
from db.tournament_facts import Pairing
from engine.tournament import formats
from engine.tournament.standings import Standing, TieBreak

PAGE, PICTURED, MOST_IN_BRACKET = 20, 8, 16


def standings_page(words: Words, board: Board, page: int) -> Screen:
    """Its last row, which may be empty, turns the pages."""
    tournament, pages = board.tournament, ceil(len(board.standings) / PAGE)
    page %= pages
    placed = [*enumerate(board.standings, 1)]
    shown = placed[page * PAGE : (page + 1) * PAGE]
    rows: list[Row] = [*_watching(words, board, {row.player for _, row in shown})]
    rows.append(page_buttons(words, page, pages, "standings", tournament.id))
    body = paragraphs(
        [] if tournament.ended_at else [_progress(words, board)],
        _lines(words, board, shown),
        [words("tournament-page", page=page + 1, pages=pages)] if pages > 1 else [],
    )
    picture = _bracket(words, board) or _leaders(words, board, placed[:PICTURED])
    return Screen(body=body, rows=rows, picture=(lambda: picture) if picture else None)


def _progress(words: Words, board: Board) -> str:
    tournament = board.tournament
    if tournament.paused_at:
        state = "paused"
    elif tournament.closed_round == tournament.round:
        state = "over"
    else:
        state = "unlimited" if board.deadline is None else "on"
    return words(
        "tournament-round",
        stage=round_name(words, tournament, tournament.round),
        round=tournament.round,
        rounds=tournament.rounds,
        state=state,
        playing=sum(pairing.table_id is not None for pairing in board.pairings),
        deadline=stamp(board.deadline or 0),
    )


def _lines(words: Words, board: Board, placed: Sequence[tuple[int, Standing]]) -> Iterator[str]:
    """The knockout's players are placed by how far they got, so their lines show that and no points."""
    tournament, heading, tie_breaks = board.tournament, "", _tie_breaks(words, board)
    for (place, row), name in zip(placed, names(words, tournament, (row.player for _, row in placed)), strict=True):
        status = words("standing-status", status=tournament.entrants[row.player].status)
        status += tie_breaks.get(row.player, "")
        is_in_knockout = row.player in board.runs
        part = "cut" if is_in_knockout else "swiss"
        if board.runs and tournament.league_rounds and part != heading:
            heading = part
            yield words(f"standings-of-{part}")
            if not is_in_knockout:
                yield small(cut_told(words, board))
        if is_in_knockout:
            yield words("standing-in-knockout", place=place, name=name, run=run_of(words, board, row.player)) + status
        else:
            points = words.decimal(row.points)
            yield words("standing-line", place=place, name=name, count=float(row.points), points=points) + status


def _tie_breaks(words: Words, board: Board) -> dict[int, str]:
    """What has each player ahead of the next. Until the end, only what they have earned: so many are level."""
    is_over = board.tournament.status == "finished"
    return {
        tie.upper: " · " + words(f"tie-brief-{tie.broken_by}")
        for tie in ties.in_standings(board)
        if is_over or tie.broken_by in (TieBreak.OPPONENTS, TieBreak.WINS)
    }


def run_of(words: Words, board: Board, player: int) -> str:
    """How far someone has got in the knockout."""
    tournament, (reached, is_through) = board.tournament, board.runs[player]
    pairings = board.in_round(reached)
    is_unsettled = any(player in one.players and not one.is_settled for one in pairings)
    results = [result for pairing in pairings for result in pairing.results]
    won_by_correction = any(result.is_corrected and player in result.winners for result in results)
    if is_through:
        state = "champion" if board.is_champion(player) else "through"
    elif won_by_correction and reached < tournament.round:
        state = "overtaken"
    elif is_unsettled and reached > tournament.closed_round and not tournament.ended_at:
        state = "playing"
    else:
        state = "finalist" if tournament.is_final(reached) else "out"
    return words(f"run-{state}", stage=round_name(words, tournament, reached))


def table_of(pairing: Pairing) -> int | None:
    """The game under way, or else the last."""
    return pairing.table_id or next(filter(None, reversed(pairing.table_ids)), None)


def _watching(words: Words, board: Board, players: set[int]) -> Iterator[Pick]:
    tournament = board.tournament
    options = [
        Option(
            ", ".join(names(words, tournament, pairing.players)),
            str(table_id),
            "👀" if pairing.table_id else "🏁",
            words("watch-option", number=pairing.number, table=str(table_id), over="no" if pairing.table_id else "yes"),
        )
        for pairing in board.in_round(tournament.round)
        if (table_id := table_of(pairing)) and not players.isdisjoint(pairing.players)
    ]
    if options:
        yield Pick(words("watch-pick"), "watch", options)


def _leaders(words: Words, board: Board, placed: Sequence[tuple[int, Standing]]) -> Picture | None:
    if board.runs:
        return None
    top = [row for _, row in placed]
    named = pictured(words, board, [row.player for row in top])
    most = max(row.points for row in top) or 1
    medals = {player: medal for medal, player in enumerate(board.medallists)}
    lines = (Line(*named[r.player], words.decimal(r.points), float(r.points / most), medals.get(r.player)) for r in top)
    return Picture(StandingsPicture(tuple(lines)), read_aloud(_lines(words, board, placed)))


def _bracket(words: Words, board: Board) -> Picture | None:
    """From the first round that is small enough to read, once the tournament has reached it."""
    tournament, seeds = board.tournament, board.tournament.bracket_seeds
    rounds = formats.bracket(len(seeds), tournament.table_size)
    first = next((index for index, tables in enumerate(rounds) if sum(map(len, tables)) <= MOST_IN_BRACKET), None)
    if first is None or tournament.bracket_from + first > tournament.round + 1:
        return None
    named, columns, told = pictured(words, board, seeds), [], []
    arrivals: dict[int, int | None] = dict(enumerate(seeds))
    for number, tables in enumerate(rounds, tournament.bracket_from):
        through = {one.number - 1: board.goes_on(one) for one in board.in_round(number) if one.is_settled}

        def entry(player: int | None, table: int, through: dict[int, int | None] = through) -> Entry:
            if player is None:
                return Entry(None, "", 0, None)
            return Entry(
                *named[player], seeds.index(player) + 1, through[table] == player if table in through else None
            )

        drawn = tuple(tuple(entry(arrivals.get(slot), index) for slot in table) for index, table in enumerate(tables))
        columns.append(Column(round_name(words, tournament, number), drawn, tuple(tables)))
        seated = ([player for slot in table if (player := arrivals.get(slot)) is not None] for table in tables)
        told.append([_table_told(words, board, one, through.get(index)) for index, one in enumerate(seated) if one])
        arrivals = through
    champion = arrivals.get(0)
    drawing = BracketPicture(
        printable(tournament.terms.name, ""),
        tuple(columns[first:]),
        None if champion is None else Entry(*named[champion], 0, is_through=True),
    )
    latest_first = reversed([*zip(columns, told, strict=True)][first:])  # Alt text that is too long loses its end.
    stages = (line for column, lines in latest_first if lines for line in (column.heading, *lines))
    return Picture(drawing, read_aloud([escaped(tournament.terms.name), *stages]))


def _table_told(words: Words, board: Board, players: Sequence[int], winner: int | None) -> str:
    seated = names(words, board.tournament, players)
    if winner not in players or len(players) == 1:
        return words.listing(seated)
    won = seated.pop(players.index(winner))
    return words("bracket-table-won", winner=won, others=words.listing(seated))
