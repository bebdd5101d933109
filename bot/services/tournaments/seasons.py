"""What a finished cup leaves behind: its trophy, and its places in a season."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from secrets import randbits
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.community import showcase
from bot.services.tables import notices
from bot.services.tournaments import changes
from bot.services.tournaments.board import Board
from db import avatars, moderation, tournaments, trophies
from db import series as stored
from db.avatars import Avatar
from db.database import UnreadableError
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.series import Season, Series
from db.tournament_facts import Tournament
from db.trophies import Trophy
from engine.tournament import seasons
from engine.tournament.seasons import CupPlace, Row

MOST_LISTED, WINNERS_LISTED = 25, 12


class SeasonTable(NamedTuple):
    series: Series
    season: Season
    rows: list[Row]
    cups: list[int]
    next_at: float | None
    avatars: dict[int, Avatar]


class PastWinners(NamedTuple):
    series: Series
    champions: list[Trophy]
    cups: list[Trophy]
    page: int
    has_more: bool


def record(tx: Transaction, board: Board) -> None:
    """When a cup finishes, and again after each correction."""
    cup, series = board.tournament, stored.get(tx.db, board.tournament.series_id)
    trophies.take_back(tx.db, "cup", cup.id)
    showcase.review_if_in_use(tx, cup.guild_id)
    if board.medallists:
        winner = cup.entrants[board.medallists[0]]
        about = (winner.user_id, winner.name, cup.terms.name, None, cup.ended_at or tx.now)
        trophies.award(tx.db, Trophy("cup", cup.id, cup.guild_id, cup.series_id, *about))
    if series is None or not board.medallists:
        return
    season = stored.season_with(tx.db, cup.id) or _open_season(tx, series)
    stored.put_finishes(tx.db, season.id, cup.id, [*_places(tx, board)])
    if series.cup_id != cup.id:
        with suppress(UnreadableError):  # The next sheet is up already, and says who won last time.
            if (coming := latest_cup(tx, series)) and coming.status == "sign-up":
                changes.show(tx, coming)
    if season.ended_at:
        crown(tx, series, season)
    else:
        end_if_complete(tx, series)


def _places(tx: Transaction, board: Board) -> Iterator[CupPlace]:
    """Someone since forgotten keeps their place, under a number that is nobody's."""
    cup = board.tournament
    on_record = {one.entrant: one.user_id for one in stored.finishes_in(tx.db, cup.id)}
    for place, player in enumerate(board.placed, 1):
        entrant = cup.entrants[player]
        user_id = entrant.user_id or on_record.get(player) or -1 - randbits(48)
        yield CupPlace(cup.id, user_id, entrant.name, place, len(board.placed), player)


def end_if_complete(tx: Transaction, series: Series) -> None:
    season = stored.latest_season(tx.db, series.id)
    if season and season.ended_at is None and stored.cups_held(tx.db, season.id) >= series.season_cups:
        crown(tx, series, season)


def _open_season(tx: Transaction, series: Series) -> Season:
    last = stored.latest_season(tx.db, series.id)
    if last is None:
        return stored.add_season(tx.db, series.id, 1)
    if last.ended_at is None:
        return last
    return stored.add_season(tx.db, series.id, last.number + 1)


def crown(tx: Transaction, series: Series, season: Season) -> None:
    """End the season. If a correction has changed its champion, the announcement is replaced."""
    old = trophies.get(tx.db, "season", season.id)
    ended_at = season.ended_at or tx.now
    stored.end_season(tx.db, season.id, ended_at)
    champion = _award(tx, series, season, ended_at)
    if champion and (channel_id := series.model.channel_id):
        is_news = old is None or old.user_id != champion.user_id
        tx.owe(Key(ScreenKind.CHAMPION, season.id), channel_id, alert=Alert.NEWS if is_news else Alert.NONE)


def review_crowns(tx: Transaction, guild_id: int, user_id: int) -> None:
    """A ban, or its lifting, changes the tables of their past seasons. Crowns follow, without a new announcement."""
    showcase.review_if_in_use(tx, guild_id)
    for season in stored.ended_seasons_of(tx.db, guild_id, user_id):
        with suppress(UnreadableError):  # A damaged series must not stand in the way of a ban.
            if series := stored.get(tx.db, season.series_id):
                _award(tx, series, season, season.ended_at or tx.now)
                notices.retract(tx, Key(ScreenKind.CHAMPION, season.id))


def stands_between(tx: Transaction, guild_id: int, user_id: int, rival_id: int) -> bool:
    """Whether one of the server's seasons has that person first and the rival second."""
    theirs = {stored.season_with(tx.db, place.cup) for place in stored.finishes_of(tx.db, rival_id)}
    for season in filter(None, theirs):
        with suppress(UnreadableError):
            series = stored.get(tx.db, season.series_id)
            if series and series.model.guild_id == guild_id:
                leaders = _rows(tx, series, stored.finishes(tx.db, season.id))[:2]
                if [row.user_id for row in leaders] == [user_id, rival_id]:
                    return True
    return False


def _award(tx: Transaction, series: Series, season: Season, at: float) -> Row | None:
    """Give the season's trophy to whoever heads its table, if anyone does."""
    rows = _rows(tx, series, stored.finishes(tx.db, season.id))
    if not rows:
        return None
    best = rows[0]
    about = (best.user_id, best.name, series.model.terms.name, season.number, at)
    trophies.award(tx.db, Trophy("season", season.id, series.model.guild_id, series.id, *about))
    return best


def _rows(tx: Transaction, series: Series, places: Sequence[CupPlace]) -> list[Row]:
    """Whoever is banned is left out. Everyone else's points stay as they are."""
    banned = moderation.banned_in(tx.db, series.model.guild_id)
    return [row for row in seasons.table(places) if row.user_id not in banned]


def listed(tx: Transaction, caller: Caller) -> list[Series]:
    """The server's series, with this channel's first."""
    found = stored.latest(tx.db, caller.guild_id, MOST_LISTED)
    return sorted(found, key=lambda one: (one.stopped_at is not None, one.model.channel_id != caller.channel_id))


def named_or_nearest(tx: Transaction, caller: Caller, number: int | None) -> Series:
    found = [stored.get(tx.db, number)] if number else listed(tx, caller)
    for series in found:
        if series and series.model.guild_id == caller.guild_id:
            return series
    raise RefusalError("no-series")


def table(tx: Transaction, caller: Caller, series_id: int | None, number: int = 0) -> SeasonTable:
    """With no number, the season under way, or the last until the next has a result."""
    series = named_or_nearest(tx, caller, series_id)
    season = stored.numbered_season(tx.db, series.id, number) or stored.latest_season(tx.db, series.id)
    return _table(tx, series, season or Season(0, series.id, 1, None))


def by_id(tx: Transaction, season_id: int) -> SeasonTable:
    season = stored.season(tx.db, season_id)
    if season is None or (series := stored.get(tx.db, season.series_id)) is None:
        raise RefusalError("no-series")
    return _table(tx, series, season)


def _table(tx: Transaction, series: Series, season: Season) -> SeasonTable:
    places = stored.finishes(tx.db, season.id)
    cups = sorted({one.cup for one in places})
    rows = _rows(tx, series, places)
    theirs = avatars.seen_in(tx.db, series.model.guild_id, (row.user_id for row in rows))
    return SeasonTable(series, season, rows, cups, next_start(tx, series), theirs)


def latest_cup(tx: Transaction, series: Series) -> Tournament | None:
    return tournaments.get(tx.db, series.cup_id) if series.cup_id else None


def next_start(tx: Transaction, series: Series) -> float | None:
    cup = latest_cup(tx, series)
    if cup and cup.status == "sign-up":
        return cup.terms.starts_at
    return None if series.stopped_at else series.date(series.next_date)


def past_winners(tx: Transaction, caller: Caller, series_id: int, page: int = 0) -> PastWinners:
    series, page = named_or_nearest(tx, caller, series_id), max(page, 0)
    champions, cups = (
        trophies.of_series(tx.db, series.id, kind, WINNERS_LISTED + 1, page * WINNERS_LISTED)
        for kind in ("season", "cup")
    )
    return PastWinners(series, champions[:WINNERS_LISTED], cups[:WINNERS_LISTED], page, len(cups) > WINNERS_LISTED)
