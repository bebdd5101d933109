"""Setting a tournament up by tapping, one question at a time: the set-up, the start and the repeat."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from babel.dates import format_skeleton, format_time

from bot.parsing import offsets
from bot.screens.names import escaped
from bot.screens.parts import OPTIONS_PER_PICK, Button, Option, Pick, Screen, control_id, paragraphs, small
from bot.screens.setting_menus import zone_pick
from bot.screens.times import stamp, time_for_a_turn
from bot.screens.tournaments.desk import back_button, desk_screen, heading, in_rows
from bot.screens.tournaments.sheet import forecasts
from bot.screens.words import Words
from bot.services.tournaments.desk import Desk
from bot.services.tournaments.options import SetUp
from bot.services.tournaments.terms import set_up_rules
from db.tournament_facts import Tournament
from engine.clock import MINUTE, zone_named
from engine.tournament.formats import Format
from engine.tournament.seasons import Repeat

SOONEST = 5 * MINUTE  # Or an hour could pass while its menu is open.
NOON = 12


def about_set_up(words: Words, tournament: Tournament, set_up: SetUp, *, keeps_format: bool) -> str:
    """What it makes of this tournament."""
    format_ = tournament.terms.format
    gains_a_final = format_ is Format.SWISS_CUT or (format_ is Format.SWISS and not keeps_format)
    rules = words(f"preset-{set_up_rules(tournament.terms.game)}")
    return words(f"about-set-up-{set_up}", final=int(gains_a_final), format=words(f"format-{format_}"), rules=rules)


def set_up_screen(words: Words, desk: Desk, *, keeps_format: bool = False) -> Screen:
    """`keeps_format` is for an organiser who has just chosen one: plain Swiss is otherwise only the default."""
    tournament, (likely, _) = desk.tournament, forecasts(desk.board)
    kept = [1] if keeps_format else []
    choices = [one for one in SetUp if one is not desk.set_up]
    buttons = [Button(words(f"button-{one}"), control_id("set-up", tournament.id, one, *kept)) for one in choices]
    keep = Button(words("button-keep-set-up"), control_id("desk-next", tournament.id))
    if desk.set_up:
        keep = keep._replace(style="primary")
    else:
        buttons = [button._replace(style="primary") for button in buttons]
    about = {
        "time": time_for_a_turn(words, tournament.timing),
        "rounds": likely.rounds,
        "at": stamp(likely.finish, "F"),
    }
    scope = small(words("set-up-whole-series")) if desk.series else ""
    offers = (
        f"{'✅' if one is desk.set_up else '•'} {about_set_up(words, tournament, one, keeps_format=keeps_format)}"
        for one in SetUp
    )
    return Screen(
        content=paragraphs(
            heading(words, desk), [words("set-up-question"), *offers, scope], [words("set-up-as-is", **about)]
        ),
        rows=[buttons, [keep]],
    )


def next_question_screen(words: Words, desk: Desk, news: str = "") -> Screen:
    """Whatever is still to be settled after the set-up."""
    tournament = desk.tournament
    if tournament.status != "sign-up" or tournament.series_id:
        return desk_screen(words, desk, news)
    return (repeat_screen if tournament.terms.starts_at else when_screen)(words, desk, news)


def when_screen(words: Words, desk: Desk, news: str = "") -> Screen:
    number, starts_at = desk.tournament.id, desk.tournament.terms.starts_at

    def pick_day(label: str, *, whole_series: bool = False) -> Button:
        control = control_id("start-days", number, int(whole_series))
        return Button(words(label), control, "📅", "secondary" if whole_series else "primary")

    if desk.series:
        buttons = [pick_day("button-move-cup"), pick_day("button-move-series", whole_series=True)]
    else:
        on_word = control_id("start-at", number, 0, 0) if starts_at else control_id("desk", number)
        buttons = [pick_day("button-pick-start"), Button(words("button-start-on-word"), on_word, "▶️")]
    now = words("tournament-starts", at=stamp(starts_at, "F")) if starts_at else ""
    return Screen(
        content=paragraphs(heading(words, desk), [news], [words("starting-question"), now]),
        rows=[buttons, [back_button(words, desk)]] if starts_at else [buttons],
    )


def zone_screen(words: Words, desk: Desk, *, whole_series: bool) -> Screen:
    control = control_id("start-zone", desk.tournament.id, int(whole_series))
    return Screen(
        content=paragraphs(heading(words, desk), [words("starting-zone"), small(words("starting-zone-elsewhere"))]),
        rows=[zone_pick(words, control, None, desk.board.now), [back_button(words, desk)]],
    )


def _starts_on(day: date, zone: str, now: float) -> Iterator[datetime]:
    """Each half hour that is still to come, without those that the clocks skip."""
    for hour in range(24):
        for minute in (0, 30):
            local = datetime.combine(day, time(hour, minute), zone_named(zone))
            exists = datetime.fromtimestamp(local.timestamp(), local.tzinfo).time() == local.time()
            if exists and local.timestamp() >= now + SOONEST:
                yield local


def _day_name(words: Words, day: date) -> str:
    return str(format_skeleton("MMMEd", datetime.combine(day, time(NOON)), locale=words.locale))


def day_screen(words: Words, desk: Desk, *, whole_series: bool, day: date | None = None) -> Screen:
    """The days, and once one is chosen its hours. It asks for a time zone first, if it must."""
    zone, now, number, scope = desk.zone, desk.board.now, desk.tournament.id, int(whole_series)
    if zone is None:
        return zone_screen(words, desk, whole_series=whole_series)
    today = datetime.fromtimestamp(now, zone_named(zone)).date()
    coming = (today + timedelta(days=ahead) for ahead in range(OPTIONS_PER_PICK))
    days = [
        Option(
            words("starting-day", ahead=(one - today).days, day=_day_name(words, one)),
            one.isoformat(),
            chosen=one == day,
        )
        for one in coming
        if any(_starts_on(one, zone, now))
    ]
    menus, starts = [Pick(words("starting-pick-day"), control_id("start-day", number, scope), days)], []
    if day:
        starts = [*_starts_on(day, zone, now)]
    for half in ("late", "early"):
        hours = [
            Option(format_time(one.time(), "short", locale=words.locale), str(int(one.timestamp())))
            for one in starts
            if (one.hour >= NOON) == (half == "late")
        ]
        if hours:  # Two menus of a message cannot share an id.
            control = control_id("start-at" if half == "late" else "start-early", number, scope)
            menus.append(Pick(words(f"starting-pick-{half}"), control, hours))
    question = words("starting-hour" if starts else "starting-which-day")
    other_zone = Button(words("button-other-zone"), control_id("start-zone", number, scope), "🌍")
    return Screen(
        content=paragraphs(
            heading(words, desk), [question, small(words("starting-in-zone", zone=escaped(offsets.shown(zone))))]
        ),
        rows=[*menus, [other_zone, back_button(words, desk)]],
    )


def repeat_screen(words: Words, desk: Desk, news: str = "") -> Screen:
    tournament, current = desk.tournament, desk.series and desk.series.repeat
    buttons = [
        Button(words(f"repeat-{one}"), control_id("repeat", tournament.id, one), "🔁")
        for one in Repeat
        if one is not current
    ]
    once = back_button(words, desk, "button-just-once")._replace(style="primary")
    starts = words("tournament-starts", at=stamp(tournament.terms.starts_at or 0, "F"))
    return Screen(
        content=paragraphs(heading(words, desk), [news, starts], [words("repeat-question")]),
        rows=in_rows([*buttons, back_button(words, desk)] if current else [once, *buttons]),
    )
