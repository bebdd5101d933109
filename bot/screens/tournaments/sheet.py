"""A tournament's own message: the sign-up sheet, and then the standings."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

from bot.parsing import offsets
from bot.screens.buttons import check_in_button, my_table_button, organise_button
from bot.screens.games import SCREENS
from bot.screens.names import escaped
from bot.screens.parts import Button, Row, Screen, control_id, first_that_fit, paragraphs
from bot.screens.table_text import preset_name
from bot.screens.times import length, stamp, time_for_a_turn
from bot.screens.tournaments.naming import names, title
from bot.screens.tournaments.standings import standings_page
from bot.screens.words import Words
from bot.services.tournaments import schedule
from bot.services.tournaments.board import Board
from bot.services.tournaments.entry import FEWEST_ENTRANTS, MOST_WITHOUT_THREADS, is_full
from bot.services.tournaments.options import OPTIONS
from db.tournament_facts import Tournament
from engine.games import GAMES
from engine.tournament.seasons import date_of

ROOM_FOR_NAMES = 1500


def tournament_screen(words: Words, board: Board, page: int = 0) -> Screen:
    tournament = board.tournament
    if tournament.is_salvaged:
        return Screen(content=f"**{title(words, tournament)}** · {words('tournament-is-salvaged')}")
    screen = standings_page(words, board, page) if tournament.round else Screen(body=_sign_up(words, board), rows=[[]])
    *menus, turning = screen.rows
    page_turners = turning if isinstance(turning, list) else []
    organise = [] if tournament.status == "cancelled" else [organise_button(words, tournament.id)]
    rows: list[Row] = [[*entry_buttons(words, tournament), *organise], *menus, page_turners]
    return replace(
        screen,
        content=words(f"tournament-is-{tournament.status}", game=words(f"{tournament.terms.game}-name")),
        title=title(words, tournament),
        footer=_footer(words, tournament),
        colour=SCREENS[tournament.terms.game].colour,
        rows=[row for row in rows if row],
    )


def _footer(words: Words, tournament: Tournament) -> str:
    if tournament.round > tournament.league_rounds:
        return words("tournament-footer-knockout")
    if tournament.round:
        return words("tournament-footer-league")
    return "" if tournament.ended_at else words("tournament-footer-sign-up")


def sign_up_button(words: Words, tournament: Tournament) -> Button:
    return Button(words("button-sign-up"), control_id("sign-up", tournament.id), "🐾", "primary")


def entry_buttons(words: Words, tournament: Tournament) -> list[Button]:
    if tournament.ended_at:
        return []
    signing_up = tournament.status == "sign-up"
    buttons = [sign_up_button(words, tournament) if signing_up else my_table_button(words, tournament.id)]
    if signing_up and tournament.checking_in:
        buttons.append(check_in_button(words, tournament.id))
    if not signing_up and tournament.takes_late_entries:
        buttons.append(sign_up_button(words, tournament)._replace(style="secondary"))
    if tournament.active:
        control = control_id("withdraw" if signing_up else "ask-withdraw", tournament.id)
        buttons.append(Button(words("button-withdraw"), control))
    return buttons


def _sign_up(words: Words, board: Board) -> str:
    description = board.tournament.terms.description
    about = _about(words, board)
    return paragraphs([escaped(description) if description else ""], about, _roll(words, board))


def _about(words: Words, board: Board) -> Iterator[str]:
    tournament, terms = board.tournament, board.tournament.terms
    format_ = words(f"format-{terms.format}")
    yield words("tournament-format", format=format_, size=tournament.table_size, games=terms.games_per_round)
    if not tournament.ended_at:
        yield words("tournament-format-means", format=terms.format.value)
    rules = preset_name(words, GAMES[terms.game], tournament.switches) or ""
    yield words("rules-line", rules=rules, time=time_for_a_turn(words, tournament.timing))
    if not tournament.ended_at:
        yield from _timing(words, board)
        yield from _repeats(words, board)
    for option in OPTIONS.values():
        if line := option.line_on(board):
            yield words(line, value=escaped(str(option.value_in(tournament))))
    yield _what_would_fit(words, board)
    if not tournament.has_threads:
        yield words("tournament-no-threads", most=MOST_WITHOUT_THREADS)


def _roll(words: Words, board: Board) -> list[str]:
    tournament, cap = board.tournament, board.tournament.terms.cap
    field, waiting = tournament.active[:cap], tournament.active[cap:]
    named = zip(field, names(words, tournament, field), strict=True)
    ticked = [f"{name} ✅" if tournament.entrants[player].checked_in else name for player, name in named]
    shown = first_that_fit(ticked, ROOM_FOR_NAMES)
    ellipsis = "…" if len(shown) < len(ticked) else ""
    return [
        words("sheet-last-winner", name=escaped(board.last_winner)) if board.last_winner else "",
        words("tournament-entrants", count=len(field)) if field else "",
        ", ".join(shown) + ellipsis,
        _room(words, tournament, len(field)) if tournament.status == "sign-up" else "",
        words("tournament-waiting-list", count=len(waiting)) if waiting else "",
    ]


def _room(words: Words, tournament: Tournament, count: int) -> str:
    """How many more it needs. The cap matters only once half of the places have gone."""
    if count < FEWEST_ENTRANTS:
        return words("sheet-needs-more" if count else "sheet-nobody-yet", needed=FEWEST_ENTRANTS - count)
    left = tournament.terms.cap - count
    return words("sheet-places-left", left=left) if left <= count and not is_full(tournament) else ""


def _repeats(words: Words, board: Board) -> list[str]:
    series = board.series
    if series is None or series.stopped_at:
        return []
    line = words(
        "tournament-repeats", repeat=words(f"repeat-{series.repeat}"), zone=escaped(offsets.shown(series.zone))
    )
    may_overlap = forecasts(board)[0].finish > date_of(board.starts_at or board.now, series.zone, series.repeat, 1)
    return [line, words("tournament-may-overlap") if may_overlap else ""]


def forecasts(board: Board) -> tuple[schedule.Forecast, schedule.Forecast]:
    """For the field as it stands, and for a full one."""
    tournament, start = board.tournament, board.starts_at or board.now
    field = min(max(len(tournament.active), FEWEST_ENTRANTS), tournament.terms.cap)
    return schedule.forecast(tournament, field, start), schedule.forecast(tournament, tournament.terms.cap, start)


def _timing(words: Words, board: Board) -> list[str]:
    (likely, longest), start = forecasts(board), board.starts_at
    starts = words("tournament-starts", at=stamp(start, "F")) if start else words("tournament-starts-on-word")
    rounds = words(
        "tournament-round-count", rounds=likely.rounds, more=longest.rounds - likely.rounds, most=longest.rounds
    )
    if board.tournament.terms.let_finish:
        return [words("tournament-rounds-unlimited", rounds=rounds), starts]
    time = length(words, likely.round_time // 60 * 60)
    finish = words(
        "tournament-latest-finish" if start else "tournament-latest-finish-if-now", at=stamp(likely.finish, "F")
    )
    if later := _if_more_come(words, board, likely):
        finish += f" {later}"
    if likely.rounds > likely.league_rounds and board.tournament.terms.ends_by is None:
        finish += f" {words('final-may-run-over')}"
    return [words("tournament-rounds", rounds=rounds, time=time), starts, finish]


def _if_more_come(words: Words, board: Board, likely: schedule.Forecast) -> str:
    """The smallest field that would finish later. A full one is seldom to be expected."""
    tournament, start = board.tournament, board.starts_at or board.now
    fields = range(FEWEST_ENTRANTS, tournament.terms.cap + 1)
    first = bisect_right(
        fields, likely.finish + 1, key=lambda field: schedule.forecast(tournament, field, start).finish
    )
    if first == len(fields):
        return ""
    finish = schedule.forecast(tournament, fields[first], start).finish
    return words("tournament-if-more", count=fields[first], at=stamp(finish, "f"))


def _what_would_fit(words: Words, board: Board) -> str:
    tournament, (likely, longest) = board.tournament, forecasts(board)
    if not longest.is_tight:
        return ""
    remedies = schedule.remedies(tournament, likely if likely.is_tight else longest, board.starts_at or board.now)
    more_time = words("fit-round-time", time=length(words, remedies.round_time))
    options = [words("fit-end", at=stamp(remedies.end, "f")) if tournament.terms.ends_by else more_time]
    if remedies.preset:
        options.append(words("fit-rules", rules=words(f"preset-{remedies.preset}")))
    if remedies.is_live_enough:
        options.append(words("fit-live"))
    if not likely.is_tight:
        options.append(words("fit-cap"))
    options.append(words("fit-let-finish"))
    return words("tournament-tight", options=words.either(options))
