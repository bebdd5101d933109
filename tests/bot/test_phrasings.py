"""The corpus in `phrasings.toml`, and what depends on when and where something is typed."""

import re
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.parsing import durations, hours, moments, places, zones
from bot.runtime.refusal import RefusalError
from bot.screens.quiet_hours import hours_text
from bot.screens.refusals import refusal_screen
from bot.screens.spreadsheets import decimal_mark
from bot.screens.words import words_in
from db.people import Person
from engine.clock import waking
from seeds.catalogues import LANGUAGES
from tests.depth import depth
from tests.phrasings import CORPUS, MADRID, NOW, at, phrases


def start(typed, zone=MADRID, now=NOW, after=None):
    found = datetime.fromtimestamp(moments.moment(typed, zone, now, after), ZoneInfo(zone or "UTC"))
    return f"{found:%Y-%m-%d %H:%M}".removeprefix("2026-")


READERS = {
    "moments": start,
    "durations": lambda typed: str(durations.duration(typed) or durations.round_time(typed)),
    "quiet_hours": lambda typed: hours_text(*hours.quiet_hours(typed)).replace("–", "-"),
    "zones": zones.time_zone,
}


def outcome(read, *args):
    try:
        return read(*args)
    except RefusalError as refusal:
        for language in LANGUAGES:
            assert refusal_screen(words_in(language), refusal).content
        return f"?{refusal.reason}"


@pytest.mark.parametrize(("kind", "typed", "meant"), [(kind, *row) for kind in CORPUS for row in phrases(kind)])
def test_the_corpus(kind, typed, meant):
    assert outcome(READERS[kind], typed) == meant


@pytest.mark.parametrize(
    ("now", "typed", "meant"),
    [
        ("03-03 00:30", "tonight 1am", "?which-day"),
        ("03-03 00:30", "tomorrow 8pm", "?which-day"),
        ("03-03 00:30", "tonight 8pm", "03-03 20:00"),
        ("03-03 00:30", "today 1am", "03-03 01:00"),
        ("03-03 00:30", "1am", "03-03 01:00"),
        ("03-03 00:30", "monday night at 1am", "03-03 01:00"),
        ("03-03 00:30", "esta madrugada a las 2", "03-03 02:00"),
        ("03-03 01:00", "mañana a las 20:00", "?which-day"),
        ("03-03 01:00", "pasado mañana a las 20:00", "?which-day"),
        ("03-03 03:59", "tomorrow 8pm", "?which-day"),
        ("03-03 04:00", "tomorrow 8pm", "03-04 20:00"),
        ("03-03 04:00", "mañana a las 20:00", "03-04 20:00"),
        ("03-03 05:00", "tomorrow 8pm", "03-04 20:00"),
        ("03-03 12:00", "3 March 2027 11am", "2027-03-03 11:00"),
        ("03-03 12:00", "4 March 2027 1pm", "?unclear-moment"),
        ("03-06 21:00", "friday 7pm", "03-13 19:00"),
        ("03-06 21:00", "this friday 7pm", "?moment-past"),
        ("03-07 12:00", "next friday 7pm", "03-13 19:00"),
        ("03-08 12:00", "next monday 7pm", "?which-day"),
        ("03-08 12:00", "friday next week 7pm", "?which-day"),
        ("03-28 21:00", "tomorrow 8pm", "03-29 20:00"),
        ("03-28 21:00", "tonight 2:30", "?time-skipped"),
        ("10-24 21:00", "02:30", "?time-twice"),
        ("11-02 12:00", "mar 10 20:00", "?which-day"),
        ("12-31 12:00", "1 jan 8pm", "2027-01-01 20:00"),
        ("12-31 12:00", "el 2 a las 20", "2027-01-02 20:00"),
        ("2027-06-01 12:00", "29 feb 8pm", "2028-02-29 20:00"),
    ],
)
def test_what_depends_on_when_it_is_typed(now, typed, meant):
    assert outcome(start, typed, MADRID, at(now).timestamp()) == meant


@pytest.mark.parametrize(
    ("zone", "typed", "meant"),
    [
        (None, "20:00 UTC", "03-02 20:00"),
        (None, "tomorrow 8pm Madrid time", "03-03 19:00"),
        (None, "in 2 hours", "03-02 13:00"),
        (None, "20:00", "?zone-needed"),
        (None, "soon", "?unclear-moment"),
        ("America/Chicago", "8pm CST", "03-02 20:00"),
        ("America/New_York", "1 July 8pm EST", "07-01 20:00"),
        ("Asia/Kolkata", "8pm IST", "03-02 20:00"),
        ("Europe/London", "8pm GMT", "03-02 20:00"),
        ("Europe/London", "1 July 8pm GMT", "?which-zone"),
        ("Pacific/Kiritimati", "friday 20:00 UTC", "03-07 10:00"),
    ],
)
def test_what_depends_on_where_it_is_typed(zone, typed, meant):
    assert outcome(start, typed, zone) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("22:00", "04-03 22:00"),
        ("20:00", "04-04 20:00"),
        ("midnight", "04-04 00:00"),
        ("sunday 8pm", "04-05 20:00"),
        ("el 10 a las 20", "04-10 20:00"),
        ("3 days", "04-06 20:00"),
        ("3 hours later", "04-03 23:00"),
        ("in 40 days", "04-11 13:00"),
    ],
)
def test_an_end_is_counted_from_its_start(typed, meant):
    assert outcome(start, typed, MADRID, NOW, at("04-03 20:00").timestamp()) == meant


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("kind", "typed", "template"),
    [
        ("moments", "tomorrow at 10:30", "tomorrow at {}"),
        ("moments", "03/04 20:00", "{} 20:00"),
        ("moments", "friday 7 march 19:30", "{} 19:30"),
        ("moments", "29 March 02:30", "29 March {}"),
        ("moments", "25 October 02:30", "25 October {}"),
        ("moments", "2h", "{}"),
        ("quiet_hours", "11-7", "{}"),
    ],
)
def test_a_question_names_two_answers_that_can_be_copied_from_it(language, kind, typed, template):
    read = hours.quiet_hours if kind == "quiet_hours" else lambda text: moments.moment(text, MADRID, NOW)
    with pytest.raises(RefusalError) as asked:
        read(typed)
    answers = re.findall(r"\*\*(.+?)\*\*", refusal_screen(words_in(language), asked.value).content)
    assert len({read(template.format(answer)) for answer in answers}) == 2


WORDS = sorted({word for kind in CORPUS for typed, _ in phrases(kind) for word in typed.split()})


@settings(max_examples=depth(150, in_full=500))
@given(st.text(max_size=60) | st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join))
def test_anything_is_read_or_refused(typed):
    for read in READERS.values():
        outcome(read, typed)
    with suppress(RefusalError):
        assert NOW <= moments.moment(typed, None, NOW) < NOW + moments.FARTHEST


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Spain", MADRID),
        ("España", MADRID),
        ("espa", MADRID),
        ("India", "Asia/Kolkata"),
        ("EST", "America/New_York"),
        ("México", "America/Mexico_City"),
        ("UTC+5:30", "UTC+5:30"),
    ],
)
def test_the_right_zone_is_suggested_first(typed, first):
    assert zones.suggestions(typed)[0].zone == first


def test_every_zone_suggestion_can_be_sent_as_its_value_or_its_label():
    for place in [*zones.suggestions(""), *zones.suggestions("UTC+2"), *zones.suggestions("UTC-9:30")]:
        assert zones.time_zone(zones.label(place)) == zones.time_zone(place.zone) == place.zone
        assert len(zones.label(place)) <= zones.LONGEST_LABEL
    assert len(places.index()) > 900


def test_quiet_hours_work_at_an_offset_that_the_database_lacks():
    quiet = Person(1, zone="UTC+5:30", quiet_hours=(23 * 60, 7 * 60)).quiet
    assert waking(quiet, at("03-02 23:30", "Asia/Kolkata").timestamp()) == at("03-03 07:00", "Asia/Kolkata").timestamp()


def test_decimal_marks():
    assert {decimal_mark(locale) for locale in ("hu", "es-ES", "no", "pt-BR", "sv-SE", "vi")} == {","}
    assert {decimal_mark(locale) for locale in ("en-US", "es-419", "zh-CN", "zh-TW", "xx", "", "not one")} == {"."}
