"""What an organiser typed into `/tournament create` or `edit`, as wishes; and suggestions for its other options."""

import asyncio
from collections.abc import Iterator, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.parsing import durations, moments, simplified
from bot.runtime.refusal import RefusalError
from bot.screens.names import escaped, tidy
from bot.screens.tournaments.naming import names, round_name
from bot.services.community import preferences
from bot.services.tournaments import board, lookup, seasons
from bot.services.tournaments.organising import SetUp, Wishes
from cogs.base import GAME_CHOICES, PACE_CHOICES, PRESET_CHOICES, Handler, choices, chosen_pace
from cogs.suggestions import matching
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
    return Wishes(
        terms, given.get("rules"), chosen_pace(given.get("pace")), turn_time, set_up, repeat, given.get("season_cups")
    )


def _is_cleared(text: str) -> bool:
    return simplified(text) in CLEARED


async def suggest_tournaments(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[int]]:
    call = interaction.client.call(interaction)
    await call.load_preferences()
    labels = {
        one.id: call.words("tournament-option", name=escaped(one.terms.name), number=str(one.id), status=one.status)
        for one in await call.read_long(lookup.latest)
    }
    return matching(labels, typed)


async def suggest_series(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[int]]:
    call = interaction.client.call(interaction)
    await call.load_preferences()
    found = await call.read(seasons.listed)
    return matching(
        {one.id: f"{escaped(one.model.terms.name)} · {call.words(f'repeat-{one.repeat}')}" for one in found}, typed
    )


async def suggest_games(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[int]]:
    """The tables of the tournament that the command would act on, the latest first."""
    call, number = interaction.client.call(interaction), interaction.namespace.tournament
    await call.load_preferences()
    try:
        found = await call.read_long(board.named_or_nearest, number if isinstance(number, int) else None)
    except RefusalError:
        return []
    words, tournament = call.words, found.tournament
    named = names(words, tournament, range(len(tournament.entrants)))

    def labels() -> Iterator[tuple[int, str]]:
        for pairing in reversed(found.pairings):
            stage, players = round_name(words, tournament, pairing.round), ", ".join(named[p] for p in pairing.players)
            for table_id in filter(None, (pairing.table_id, *reversed(pairing.table_ids))):
                yield table_id, words("game-option", table=str(table_id), stage=stage, names=players)

    return await asyncio.to_thread(lambda: matching(dict(labels()), typed))
