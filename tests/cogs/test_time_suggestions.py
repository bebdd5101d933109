"""What is suggested while a time or a length is typed."""

from functools import cache
from unittest.mock import patch

import pytest

from bot.parsing import durations, moments
from bot.runtime.refusal import RefusalError
from bot.screens.words import words_in
from bot.services.community import preferences
from cogs.time_suggestions import duration_choices, end_choices, start_choices
from engine.clock import DAY, HOUR
from seeds.catalogues import LANGUAGES
from tests.languages import ITS_DISCORD_LOCALE, MADE_UP, made_up_language
from tests.parlour import ANA, person
from tests.phrasings import MADRID, NOW, phrases

HINTED = ("?hour-needed", "?moment-past", "?unclear-moment", "?unclear-duration")
PARSED = ("en", "es")  # The languages that the parser knows.
MOMENTS = [*(typed for typed, _ in phrases("moments")), "", "in 90s", "30 sep 10am"]
ANY_LENGTH = range(1, 10**7)
_parse = moments.local_moment


@cache
def _parse_once(*arguments):
    try:
        return _parse(*arguments)
    except RefusalError as refusal:
        return refusal


@pytest.fixture(autouse=True)
def each_text_is_parsed_once(monkeypatch):
    """The parser is pure, and hundreds of phrasings come down to the same few suggestions."""

    def local_moment(typed, zone, now, after=None, keeping=None):
        found = _parse_once(typed, zone, now, after, keeping)
        if isinstance(found, RefusalError):
            raise found.with_traceback(None)
        return found

    monkeypatch.setattr(moments, "local_moment", local_moment)


@pytest.fixture
def made_up():
    with made_up_language():
        yield words_in(MADE_UP)


@pytest.fixture(params=[*LANGUAGES, MADE_UP])
def words(request):
    return request.getfixturevalue("made_up") if request.param == MADE_UP else words_in(request.param)


def names(choices):
    return [choice.name for choice in choices]


def values(choices):
    return [choice.value for choice in choices]


def moment(text, zone, after=None):
    """None if the person would be asked what they mean."""
    try:
        return moments.moment(text, zone, NOW, after)
    except RefusalError:
        return None


def assert_not_misread(words, label, read, meant):
    if words.language in PARSED:
        assert read == meant, label
    else:
        assert read in (meant, None), label


@pytest.mark.parametrize("zone", [MADRID, "UTC+12:45", None])
def test_every_suggested_moment_is_read_back_from_its_value_and_never_misread_from_its_label(words, zone):
    for typed in MOMENTS:
        for choice in start_choices(words, typed, zone, NOW):
            assert 0 < len(choice.name) <= 60
            assert 0 < len(choice.value) <= 60
            meant = moment(choice.value, zone)
            if meant is None:  # It is a hint, which must never be taken for a time.
                assert choice.value == typed
                assert moment(typed, zone) is None
                assert moment(choice.name, zone) is None
            else:
                assert_not_misread(words, choice.name, moment(choice.name, zone), meant)


def test_what_is_suggested_is_what_would_be_understood(words):
    for typed, meant in phrases("moments"):
        offered = values(start_choices(words, typed, MADRID, NOW))
        if meant in HINTED:
            assert offered == [typed]
        elif meant.startswith("?"):
            assert len(set(offered)) >= 2, typed
        else:
            assert [moment(value, MADRID) for value in offered] == [moments.moment(typed, MADRID, NOW)]


def test_every_suggested_length_is_read_back(words):
    for typed, meant in [*phrases("durations"), ("", "?"), ("8d23h59m59s", "777599")]:
        if meant in HINTED:
            continue
        choices = duration_choices(words, typed, ANY_LENGTH)
        read = [durations.duration(value) for value in values(choices)]
        assert None not in read, typed
        if not meant.startswith("?"):
            assert read == [int(meant)]
        for label, seconds in zip(names(choices), read, strict=True):
            assert_not_misread(words, label, durations.duration(label), seconds)


def test_the_usual_ends_are_counted_from_the_start(words):
    start, choices = NOW + DAY, end_choices(words, "", MADRID, NOW, "in 1 day")
    for choice, length in zip(choices, [3 * HOUR, DAY, 7 * DAY], strict=True):
        assert moment(choice.value, MADRID, start) == start + length
        assert_not_misread(words, choice.name, moment(choice.name, MADRID, start), start + length)


def test_values_are_the_same_in_every_language(words):
    assert values(start_choices(words, "", None, NOW)) == ["in 15 minutes", "in 1 hours", "in 1 days"]
    assert values(start_choices(words, "friday 8pm", MADRID, NOW)) == ["2026-03-06 20:00 UTC+1"]
    assert values(duration_choices(words, "1h30", ANY_LENGTH)) == ["1 hours 30 minutes"]


def test_a_label_stays_translated_unless_it_would_be_misread(made_up):
    assert made_up("length-hours", count=2) == "2 s"
    assert names(duration_choices(made_up, "2h", ANY_LENGTH)) == ["2 hours"]
    assert names(duration_choices(made_up, "2d", ANY_LENGTH)) == ["2 qnlf"]
    with patch("cogs.time_suggestions.format_date", return_value="3 mar 2026"):  # Whatever the day.
        assert names(start_choices(made_up, "friday 8pm", MADRID, NOW)) == ["2026-03-06 20:00 UTC+1"]


def test_labels_and_hints():
    english, spanish = words_in("en"), words_in("es")
    assert names(start_choices(spanish, "mañana a las 7:30", MADRID, NOW)) == [
        "martes, 3 de marzo de 2026, 07:30 (UTC+1)",
        "martes, 3 de marzo de 2026, 19:30 (UTC+1)",
    ]
    assert names(start_choices(english, "2pm EST", MADRID, NOW))[0].endswith("20:00 (UTC+1)")
    assert "/settings" in names(start_choices(english, "8pm", None, NOW))[0]
    assert "3 March" in names(end_choices(english, "9am", MADRID, NOW, "not a start"))[0]
    assert names(duration_choices(english, "8 days", durations.TURN_TIMES)) == ["Choose from 10 seconds to 7 days"]


async def test_suggestions_through_discord_follow_the_persons_settings_and_the_start(parlour):
    await parlour.do(preferences.change, ANA, zone="UTC+5:30", language="es")

    async def suggested(**options):
        return [choice["name"] for choice in await parlour.suggestions(ANA, "tournament create", **options)]

    assert await suggested(start="friday 8pm") == ["viernes, 6 de marzo de 2026, 20:00 (UTC+5:30)"]
    assert await suggested(start="friday 8pm", end="23:00") == ["viernes, 6 de marzo de 2026, 23:00 (UTC+5:30)"]
    assert await suggested(end="23:00") == ["lunes, 2 de marzo de 2026, 23:00 (UTC+5:30)"]
    assert await suggested(turn_time="30") == ["30 segundos", "30 minutos", "1 día y 6 horas"]
    assert await suggested(round_time="30") == ["30 minutos", "1 día y 6 horas", "30 días"]


async def test_in_a_language_that_the_parser_does_not_know_a_value_works_and_a_label_is_asked_about(made_up, parlour):
    speaker = person(7, locale=ITS_DISCORD_LOCALE)
    (choice,) = await parlour.suggestions(speaker, "play", game="mascotas", turn_time="5m")
    assert choice["name"] == "5 zvahgrf"
    await parlour.slash(speaker, "play", game="mascotas", turn_time=choice["name"])
    assert parlour.refusals == ["unclear-duration"]
    await parlour.slash(speaker, "play", game="mascotas", turn_time=choice["value"])
    assert (await parlour.table(1)).turn_time == 300


async def test_settings_take_a_pasted_label_and_show_an_offset_as_typed(parlour):
    async def set_zone(typed):
        answer = (await parlour.slash(ANA, "settings", time_zone=typed)).message
        assert answer.ephemeral
        return answer.text.replace("\u200b", "")

    spain, *_ = await parlour.suggestions(ANA, "settings", time_zone="España")
    assert "**Europe/Madrid**" in await set_zone(spain["name"])
    assert "Europe/Madrid, America/Argentina/Cordoba" in await set_zone("Córdoba")
    assert "**UTC+2**" in await set_zone("UTC+2")
    assert "**UTC+5:30**" in await set_zone("UTC+5:30")
