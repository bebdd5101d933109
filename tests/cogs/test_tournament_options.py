"""Every declared option is offered by both commands, and does what its declaration says."""

from dataclasses import fields

import pytest

from bot.screens.tournaments.sheet import tournament_screen
from bot.screens.words import words_in
from bot.services.community import customs
from bot.services.tournaments.option_parts import Change, Number, OneOf, SeriesSetting, Term, Text, Time, YesOrNo
from bot.services.tournaments.options import OPTIONS
from bot.services.tournaments.terms import DEFAULTS
from db.tournament_facts import Terms
from engine.clock import DAY, HOUR, TURN_TIMES, Pace
from engine.games import GAMES
from engine.tournament.formats import Format
from engine.tournament.seasons import Repeat
from tests.cups import now
from tests.parlour import BOSS, START

EN = words_in("en")

# Terms beside which any one option makes sense.
USUAL = {"name": "Cup", "game": "mascotas", "format": "swiss-cut", "start": "in 1 day", "repeat": "weekly"}

# What is typed and what is then stored, where the kind of option is not enough to go by.
EXAMPLES = {
    "game": ("diggity-dogs", "diggity-dogs"),
    "repeat": ("monthly", Repeat.MONTHLY),
    "format": ("knockout", Format.KNOCKOUT),
    "rules": ("quick", list(GAMES["mascotas"].presets["quick"])),
    "pace": ("live", Pace.LIVE),
    "cap": (20, 20),
}
NOT_ON_THE_SHEET = {"seeded", "season_cups"}
STORED = [name for name, option in OPTIONS.items() if option.sets]


def example(name):
    if name in EXAMPLES:
        return EXAMPLES[name]
    match OPTIONS[name].takes:
        case Text():
            return "Vase", "Vase"
        case Number(_, most):
            return most, most
        case YesOrNo():
            return True, True
        case OneOf(_, values):
            return [*values][-1], [*values][-1]
        case Time.START:
            return "in 2 days", START + 2 * DAY
        case Time.END:
            return "in 20 days", START + 20 * DAY
        case Time.TURN_LENGTH | Time.ROUND_LENGTH:
            return "3h", 3 * HOUR


def stored(board, name):
    option = OPTIONS[name]
    if isinstance(option.sets, SeriesSetting):
        return getattr(board.series, option.sets.field)
    return option.value_in(board.tournament)


async def test_the_commands_offer_the_declared_options_and_no_others(parlour):
    create, edit = (parlour.commands()[f"tournament {name}"]["options"] for name in ("create", "edit"))
    assert [option["name"] for option in create] == [*OPTIONS]
    assert [option["name"] for option in edit] == [*OPTIONS, "whole_series", "tournament"]
    assert [option["name"] for option in create if option.get("required")] == ["name", "game"]
    assert [option["name"] for option in edit if option.get("required")] == []


def test_every_term_is_set_by_exactly_one_option():
    declared = [option.sets.field for option in OPTIONS.values() if isinstance(option.sets, Term)]
    assert sorted(declared) == sorted(field.name for field in fields(Terms))


def test_only_a_set_up_is_stored_nowhere():
    assert OPTIONS.keys() - STORED == {"setup"}


@pytest.mark.parametrize("change", Change)
def test_every_change_has_its_words(change):
    assert EN.has(f"changed-{change}")


@pytest.mark.parametrize("name", STORED)
async def test_an_option_given_to_create_is_stored(parlour, name):
    typed, expected = example(name)
    await parlour.slash(BOSS, "tournament create", **USUAL | {name: typed})
    assert parlour.refusals == []
    assert stored(await now(parlour), name) == expected


@pytest.mark.parametrize("name", STORED)
async def test_an_option_given_to_edit_is_stored_named_and_shown(parlour, name):
    typed, expected = example(name)
    await parlour.do(customs.save_card, BOSS, "blank1", "Nap", "💤", ("skip",))
    await parlour.slash(BOSS, "tournament create", **USUAL)
    before = await now(parlour)
    reply = (await parlour.slash(BOSS, "tournament edit", **{name: typed})).message
    after = await now(parlour)
    assert stored(before, name) != expected
    assert stored(after, name) == expected
    assert EN(f"changed-{OPTIONS[name].change}") in reply.text
    if name not in NOT_ON_THE_SHEET:
        assert tournament_screen(EN, after) != tournament_screen(EN, before)


@pytest.mark.parametrize("name", [name for name, option in OPTIONS.items() if option.can_be_cleared])
async def test_none_puts_an_option_back_to_its_default(parlour, name):
    typed, expected = example(name)
    await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas", **{name: typed})
    assert stored(await now(parlour), name) == expected
    await parlour.slash(BOSS, "tournament edit", **{name: "None"})
    assert stored(await now(parlour), name) == getattr(DEFAULTS, OPTIONS[name].sets.field)


async def test_none_is_a_name_like_any_other(parlour):
    await parlour.slash(BOSS, "tournament create", name="None", game="mascotas")
    assert (await now(parlour)).tournament.terms.name == "None"


async def test_no_turns_an_option_off(parlour):
    await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas", seeded=True)
    await parlour.slash(BOSS, "tournament edit", seeded=False)
    assert not (await now(parlour)).tournament.terms.seeded


async def test_a_set_up_fills_in_the_options_left_empty(parlour):
    await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas", start="in 1 day", setup="evening")
    tournament = (await now(parlour)).tournament
    assert tournament.turn_time == TURN_TIMES[Pace.LIVE]
    assert tournament.terms.rounds == 3
    assert tournament.terms.round_time == 33 * 60
    assert tournament.terms.check_in
