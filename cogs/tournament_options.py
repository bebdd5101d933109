"""What an organiser typed into `/tournament create` or `edit`, as wishes."""

from collections.abc import Mapping
from typing import Any

from discord import app_commands

from bot.delivery.call import Call
from bot.parsing import durations, moments, simplified
from bot.screens.names import tidy
from bot.services.community import preferences
from bot.services.tournaments.wishes import SetUp, Wishes
from cogs.cog import Handler
from cogs.options import GAME_CHOICES, PACE_CHOICES, PRESET_CHOICES, choices, chosen_pace
from cogs.time_suggestions import suggest_duration, suggest_end, suggest_start
from engine.tournament.formats import Format
from engine.tournament.seasons import Repeat

LONGEST_NAME, LONGEST_DESCRIPTION = 60, 300
AS_TYPED = (
    "game",
    "table_size",
    "rounds",
    "games_per_round",
    "top_cut",
    "cap",
    "check_in",
    "seeded",
    "blank_cards",
    "let_finish",
)
CLEARED = ("none", "no", "off", "-", "ninguno", "ninguna", "nada")


def with_terms(command: Handler) -> Handler:
    """The choices and suggestions of the options that `create` and `edit` share."""
    offer = app_commands.choices(
        game=GAME_CHOICES,
        setup=choices("set-up-{}", SetUp),
        format=choices("format-{}", Format),
        rules=PRESET_CHOICES,
        pace=PACE_CHOICES,
        repeat=choices("repeat-{}", Repeat),
    )
    suggest = app_commands.autocomplete(
        start=suggest_start, end=suggest_end, turn_time=suggest_duration, round_time=suggest_duration
    )
    return offer(suggest(command))


async def wishes(call: Call, typed: Mapping[str, Any], starts_at: float | None = None) -> Wishes:
    """`typed` is the command's arguments. `starts_at` is the start so far, after which an end is looked for."""
    given = {name: value for name, value in typed.items() if value is not None}
    zone, now = (await call.read(preferences.of_caller))[0].zone, call.store.clock()
    terms = {name: given[name] for name in AS_TYPED if name in given}
    readers: dict[str, tuple[str, Any]] = {
        "start": ("starts_at", lambda text: moments.moment(text, zone, now)),
        "end": ("ends_by", lambda text: moments.moment(text, zone, now, after=terms.get("starts_at", starts_at))),
        "round_time": ("round_time", durations.round_time),
    }
    for option, (term, read) in readers.items():
        if option in given:
            terms[term] = None if _is_cleared(given[option]) else read(given[option])
    if "name" in given:
        terms["name"] = tidy(given["name"], LONGEST_NAME)
    if "description" in given:
        terms["description"] = (
            "" if _is_cleared(given["description"]) else tidy(given["description"], LONGEST_DESCRIPTION)
        )
    if "format" in given:
        terms["format"] = Format(given["format"])
    if "manual_rounds" in given:
        terms["manual"] = given["manual_rounds"]
    turn_time = durations.turn_time(given["turn_time"]) if "turn_time" in given else None
    set_up = SetUp(given["setup"]) if "setup" in given else None
    repeat = Repeat(given["repeat"]) if "repeat" in given else None
    place = moments.place_named(given["start"], zone, now) if terms.get("starts_at") else None
    pace = chosen_pace(given.get("pace"))
    return Wishes(terms, given.get("rules"), pace, turn_time, set_up, repeat, given.get("season_cups"), place)


def _is_cleared(text: str) -> bool:
    return simplified(text) in CLEARED
