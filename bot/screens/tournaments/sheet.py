"""A tournament's own message: the sign-up sheet, and then the standings."""

from collections.abc import Iterable
from math import ceil

from bot.pictures.drawing import Drawing, printable
from bot.pictures.tournament import BracketPicture, Line, StandingsPicture
from bot.screens.buttons import language_button
from bot.screens.games import SCREENS
from bot.screens.names import escaped
from bot.screens.parts import Button, Picture, Screen, control_id, first_that_fit, paragraphs, read_aloud
from bot.screens.table_text import preset_name
from bot.screens.times import length, stamp
from bot.screens.words import Words
from bot.services.tournaments import schedule
from bot.services.tournaments.board import Board
from bot.services.tournaments.entry import FEWEST_ENTRANTS, MOST_WITHOUT_THREADS
from db.tournaments import Tournament
from engine.games import GAMES
from engine.tournament.standings import Standing

PAGE, PICTURED, MOST_IN_BRACKET = 20, 8, 16


def title(words: Words, tournament: Tournament) -> str:
    return words("tournament-title", name=escaped(tournament.terms.name), number=str(tournament.id))


def names(words: Words, tournament: Tournament, players: Iterable[int]) -> list[str]:
    known = tournament.names()
    return [escaped(known[player] or words("player-forgotten")) for player in players]


def lettered(words: Words, tournament: Tournament, player: int) -> str:
    return printable(tournament.names()[player], words("entrant-number", number=player + 1))


def tournament_screen(words: Words, board: Board, page: int = 0) -> Screen:
    tournament = board.tournament
    stage = "knockout" if tournament.round > tournament.league_rounds else "league" if tournament.round else "sign-up"
    body, buttons, picture = _standings(words, board, page) if tournament.round else _sign_up(words, board)
    return Screen(
        content=words(f"tournament-is-{tournament.status}", game=words(f"{tournament.terms.game}-name")),
        title=title(words, tournament),
        body=body,
        footer=words(f"tournament-footer-{stage}"),
        colour=SCREENS[tournament.terms.game].colour,
        picture=(lambda: picture) if picture else None,
        rows=[
            row
            for row in (
                entry_buttons(words, tournament),
                [*buttons, language_button(words, "tournament", tournament.id)],
            )
            if row
        ],
    )


def entry_buttons(words: Words, tournament: Tournament) -> list[Button]:
    if tournament.ended_at:
        return []
    signing_up, buttons = tournament.status == "sign-up", []
    if signing_up or tournament.takes_late_entries:
        buttons.append(Button(words("button-sign-up"), control_id("sign-up", tournament.id), "🐾", "primary"))
    if signing_up and tournament.checking_in:
        buttons.append(Button(words("button-check-in"), control_id("check-in", tournament.id), "✅", "success"))
    if not signing_up:
        buttons.append(Button(words("button-my-table"), control_id("my-table", tournament.id), "📍", "success"))
    return [
        *buttons,
        Button(words("button-withdraw"), control_id("withdraw" if signing_up else "ask-withdraw", tournament.id)),
    ]


def _sign_up(words: Words, board: Board) -> tuple[str, list[Button], None]:
    tournament, terms = board.tournament, board.tournament.terms
    start, field, waiting = board.starts_at or board.now, tournament.active[: terms.cap], tournament.active[terms.cap :]
    likely = schedule.forecast(tournament, max(len(field), FEWEST_ENTRANTS), start)
    longest = schedule.forecast(tournament, terms.cap, start)
    rules = preset_name(words, GAMES[terms.game], tournament.switches) or ""
    about = [
        words(
            "tournament-format",
            format=words(f"format-{terms.format}"),
            size=tournament.table_size,
            games=terms.games_per_round,
        ),
        words("rules-line", rules=rules, time=length(words, tournament.turn_time)),
        words(
            "tournament-rounds",
            rounds=likely.rounds,
            most=longest.rounds,
            time=length(words, likely.round_time // 60 * 60),
        ),
        words("tournament-starts", at=stamp(start, "F")) if terms.starts_at else words("tournament-starts-on-word"),
        words(
            "tournament-latest-finish" if terms.starts_at else "tournament-latest-finish-if-now",
            at=stamp(longest.finish, "F"),
        ),
        words("tournament-manual") if terms.manual else "",
        words("tournament-blank-cards") if terms.blank_cards else "",
        words("tournament-check-in-open" if tournament.checking_in else "tournament-check-in")
        if terms.check_in
        else "",
        words("tournament-tight") if likely.is_tight or longest.is_tight else "",
        words("tournament-no-threads", most=MOST_WITHOUT_THREADS) if not tournament.has_threads else "",
    ]
    ticked = [
        f"{name}{' ✅' * tournament.entrants[p].checked_in}"
        for p, name in zip(field, names(words, tournament, field), strict=True)
    ]
    shown = first_that_fit(ticked, 1800)
    roll = [
        words("tournament-entrants", count=len(field), cap=terms.cap),
        ", ".join(shown) + "…" * (len(shown) < len(ticked)),
        words("tournament-waiting-list", count=len(waiting)) if waiting else "",
    ]
    return paragraphs(about, roll), [], None


def _standings(words: Words, board: Board, page: int) -> tuple[str, list[Button], Picture]:
    tournament, rows = board.tournament, board.standings
    pages = ceil(len(rows) / PAGE)
    page %= pages
    lines = [
        standing_line(words, tournament, place, row) for place, row in enumerate(rows, 1) if (place - 1) // PAGE == page
    ]
    playing = sum(pairing.table_id is not None for pairing in board.pairings)
    state = "paused" if tournament.paused_at else "over" if tournament.closed_round == tournament.round else "on"
    progress = words(
        "tournament-round",
        round=tournament.round,
        rounds=tournament.rounds,
        state=state,
        playing=playing,
        deadline=stamp(board.deadline),
    )
    turns = {"button-previous": page - 1, "button-next": page + 1} if pages > 1 else {}
    buttons = [Button(words(key), control_id("standings", tournament.id, to)) for key, to in turns.items()]
    body = paragraphs(
        [] if tournament.ended_at else [progress],
        lines,
        [words("tournament-page", page=page + 1, pages=pages)] * (pages > 1),
    )
    leaders = [standing_line(words, tournament, place, row) for place, row in enumerate(rows[:PICTURED], 1)]
    return body, buttons, Picture(_drawing(words, board), read_aloud(leaders))


def standing_line(words: Words, tournament: Tournament, place: int, row: Standing) -> str:
    return words(
        "standing-line",
        place=place,
        name=names(words, tournament, [row.player])[0],
        points=words.decimal(row.points),
        count=float(row.points),
        opposition=words.decimal(row.opposition),
        wins=row.wins,
        status=tournament.entrants[row.player].status,
    )


def _drawing(words: Words, board: Board) -> Drawing:
    """The last three knockout rounds if they are small enough to read, and otherwise the leaders."""
    tournament, bracket = board.tournament, []
    for number in range(tournament.round - 2, tournament.round + 1):
        meetings = [meeting for meeting in board.knockout if meeting.round == number]
        if 0 < sum(len(meeting.players) for meeting in meetings) <= MOST_IN_BRACKET:
            later: set[int | None] = {
                player for meeting in board.knockout if meeting.round > number for player in meeting.players
            }
            through = later or (
                {board.advancing(meeting) for meeting in meetings} if tournament.closed_round == number else set()
            )
            bracket.append(
                tuple(tuple((lettered(words, tournament, p), p, p in through) for p in m.players) for m in meetings)
            )
    if bracket:
        return BracketPicture(tuple(bracket))
    top = board.standings[:PICTURED]
    most = max(row.points for row in top) or 1
    return StandingsPicture(
        tuple(Line(lettered(words, tournament, r.player), words.decimal(r.points), float(r.points / most)) for r in top)
    )
