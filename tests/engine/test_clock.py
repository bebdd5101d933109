from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.clock import DAY, HOUR, QuietHours, runs_out, used, waking

MADRID = QuietHours("Europe/Madrid", 23 * 60, 7 * 60)


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("began", "deadline"),
    [
        ("2026-03-02T12:00+01:00", "2026-03-02T14:00+01:00"),
        ("2026-03-02T22:00+01:00", "2026-03-03T08:00+01:00"),
        ("2026-03-03T03:00+01:00", "2026-03-03T09:00+01:00"),
        ("2026-03-28T22:00+01:00", "2026-03-29T08:00+02:00"),
        ("2026-10-24T22:00+02:00", "2026-10-25T08:00+01:00"),
    ],
)
def test_the_clock_stops_overnight_across_midnight_and_both_clock_changes(began, deadline):
    assert runs_out(at(began), 2 * HOUR, MADRID, []) == at(deadline)


def test_an_outage_during_the_night_is_not_given_back_twice():
    outage = (at("2026-03-03T06:00+01:00"), at("2026-03-03T07:30+01:00"))
    assert runs_out(at("2026-03-02T22:00+01:00"), 2 * HOUR, MADRID, [outage]) == at("2026-03-03T08:30+01:00")


@given(
    began=st.sampled_from([at("2026-03-27T00:00Z"), at("2026-10-23T00:00Z")]).flatmap(
        lambda t: st.integers(int(t), int(t) + 3 * DAY)
    ),
    allowed=st.integers(10, 7 * DAY),
    start=st.integers(0, 1439),
    minutes=st.integers(1, 720),
    zone=st.sampled_from(["Europe/Madrid", "America/Santiago", "Asia/Kathmandu"]),
)
def test_a_deadline_is_exactly_the_time_allowed_and_never_in_the_night(began, allowed, start, minutes, zone):
    quiet = QuietHours(zone, start, (start + minutes) % 1440)
    pauses = [(began + 5, began + HOUR)]
    deadline = runs_out(began, allowed, quiet, pauses)
    assert used(began, deadline, quiet, pauses) == allowed
    assert waking(quiet, deadline - 0.5) == deadline - 0.5
