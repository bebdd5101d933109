import pytest

from bot.parsing import durations, moments
from bot.runtime.refusal import RefusalError
from bot.screens.words import words_in
from bot.services.community import preferences
from cogs.time_suggestions import duration_choices, end_choices, start_choices
from seeds.catalogues import LANGUAGES
from tests.bot.test_phrasings import MADRID, NOW, phrases
from tests.parlour import ANA
from tests.stage import said

every_language = pytest.mark.parametrize("words", [*map(words_in, LANGUAGES)], ids=LANGUAGES)
HINTED = ("?hour-needed", "?moment-past", "?unclear-moment", "?unclear-duration")


def names(choices):
    return [choice.name for choice in choices]


@every_language
@pytest.mark.parametrize("zone", [MADRID, "UTC+12:45", None])
def test_every_suggested_moment_is_read_back_from_its_value_and_its_label(words, zone):
    for typed, _ in [*phrases("moments"), ("", ""), ("in 90s", ""), ("30 sep 10am", "")]:
        choices = start_choices(words, typed, zone, NOW)
        assert all(0 < len(text) <= 60 for choice in choices for text in (choice.name, choice.value))
        if choices[0].value == typed and choices[0].name != typed:  # A hint must never be taken for a time.
            with pytest.raises(RefusalError):
                moments.moment(choices[0].name, zone, NOW)
            continue
        read = [moments.moment(choice.value, zone, NOW) for choice in choices]
        assert read == [moments.moment(name, zone, NOW) for name in names(choices)], typed


@every_language
def test_what_is_suggested_is_what_would_be_understood(words):
    for typed, meant in phrases("moments"):
        values = [choice.value for choice in start_choices(words, typed, MADRID, NOW)]
        if meant in HINTED:
            assert values == [typed]
        elif meant.startswith("?"):
            assert len(set(values)) >= 2, typed
        else:
            assert [moments.moment(value, MADRID, NOW) for value in values] == [moments.moment(typed, MADRID, NOW)]


@every_language
def test_every_suggested_length_is_read_back(words):
    for typed, meant in [*phrases("durations"), ("", "?"), ("8d23h59m59s", "777599")]:
        choices = duration_choices(words, typed, range(1, 10**7))
        if meant not in HINTED:
            read = [str(durations.duration(name)) for name in names(choices)]
            assert "None" not in read and [choice.value for choice in choices] == names(choices)
            assert meant.startswith("?") or read == [meant]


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
        asked = await parlour.user(ANA).autocomplete(parlour.channel, "tournament create", **options)
        await parlour.time.idle()
        return [choice["name"] for choice in asked.choices]

    assert await suggested(start="friday 8pm") == ["viernes, 6 de marzo de 2026, 20:00 (UTC+5:30)"]
    assert await suggested(start="friday 8pm", end="23:00") == ["viernes, 6 de marzo de 2026, 23:00 (UTC+5:30)"]
    assert await suggested(end="23:00") == ["lunes, 2 de marzo de 2026, 23:00 (UTC+5:30)"]
    assert await suggested(turn_time="30") == ["30 segundos", "30 minutos", "1 día y 6 horas"]
    assert await suggested(round_time="30") == ["30 minutos", "1 día y 6 horas", "30 días"]


async def test_settings_take_a_pasted_label_and_show_an_offset_as_typed(stage):
    ana = stage.add_person("Ana")

    async def set_zone(typed):
        return said(await ana.slash(stage.channel, "settings", time_zone=typed)).replace("\u200b", "")

    label = (await ana.autocomplete(stage.channel, "settings", "time_zone", "España"))[0]["name"]
    assert "**Europe/Madrid**" in await set_zone(label)
    assert "Europe/Madrid, America/Argentina/Cordoba" in await set_zone("Córdoba")
    assert "**UTC+2**" in await set_zone("UTC+2")
    assert "**UTC+5:30**" in await set_zone("UTC+5:30")
