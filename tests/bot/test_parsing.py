"""Spellings and limits of times, beside the everyday phrasings in `phrasings.toml`."""

from datetime import datetime

import pytest

from bot.parsing import durations, hours, moments, zones
from tests.helpers import refused
from tests.phrasings import MADRID, NOW

TIMES = {"1h30": 5400, "1.5 hours": 5400, "2 horas": 7200, "1,5 h": 5400, " 2H ": 7200, "1h 30m": 5400,
         "1 hour and 30 minutes": 5400, "2 días": 172800, "1d12": 129600, "a week": 604800, "10 sec.": 10,
         "1h30m15s": 5415, "2m30": 150, "hour": None, "1:30": None, "1.500 h": None, "-2h": None, "2 months": None,
         "30m 1h": None, "1e9s": None}  # fmt: skip


@pytest.mark.parametrize(("typed", "seconds"), TIMES.items())
def test_lengths_of_time(typed, seconds):
    assert durations.duration(typed) == seconds


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("2", "which-unit"), ("soon", "unclear-duration"), ("9s", "turn-time-range"), ("8 days", "turn-time-range")],
)
def test_an_unclear_turn_time_is_asked_about(typed, reason):
    with refused(reason):
        durations.turn_time(typed)


@pytest.mark.parametrize(
    "typed", ["23:00-07:30", "11pm to 7:30am", "de 23 a 7.30", "2300 – 0730", "23h-7h30", "11 P.M.-730"]
)
def test_quiet_hours(typed):
    assert hours.quiet_hours(typed) == (1380, 450)


@pytest.mark.parametrize("typed", ["25-7", "night", "8-8", "13pm-7am", "23:75-7"])
def test_unclear_quiet_hours_are_asked_about(typed):
    with refused("unclear-quiet-hours"):
        hours.quiet_hours(typed)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("madrid", "Europe/Madrid"),
        ("Barcelona", "Europe/Madrid"),
        ("bogotá", "America/Bogota"),
        ("america/new york", "America/New_York"),
        ("UTC+2", "Etc/GMT-2"),
        ("utc", "UTC"),
    ],
)
def test_time_zones_by_city(typed, zone):
    assert zones.time_zone(typed) == zone


def test_part_of_a_city_is_suggested():
    assert zones.suggestions("seat")[0] == ("Seattle", "America/Los_Angeles")


MOMENTS = {
    "9am": "03-03T09:00+01",
    "tomorrow at 8pm": "03-03T20:00+01",
    "mañana a las 21": "03-03T21:00+01",
    "Fri 19:30": "03-06T19:30+01",
    "3 de abril 19:30": "04-03T19:30+02",
    "April 3rd, 7pm": "04-03T19:00+02",
    "2026-04-03T19:30": "04-03T19:30+02",
}


@pytest.mark.parametrize(("typed", "meant"), MOMENTS.items())
def test_start_times_in_the_organisers_zone(typed, meant):
    assert moments.moment(typed, MADRID, NOW) == datetime.fromisoformat(f"2026-{meant}:00").timestamp()


@pytest.mark.parametrize("typed", ["31 feb 20:00", "soon", "9999-01-01 10:00", "0001-01-01 00:00"])
def test_an_unclear_start_time_is_asked_about(typed):
    with refused("unclear-moment"):
        moments.moment(typed, "UTC", NOW)


def test_evenings_next_weeks_and_an_end_that_follows_its_start():
    def days_and_hours(typed, after=None):
        return divmod((moments.moment(typed, MADRID, NOW, after) - NOW) / 3600 + 12, 24)

    assert days_and_hours("tonight 8:30") == (0, 20.5)
    assert days_and_hours("next monday 20:00") == (7, 20)
    assert days_and_hours("mañana a las 8 de la tarde") == (1, 20)
    assert days_and_hours("friday 6 march 19:30") == (4, 19.5)
    assert days_and_hours("22:00", after=NOW + 30 * 3600) == (1, 22)
