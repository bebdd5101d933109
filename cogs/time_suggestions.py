"""Autocomplete for times: while someone types, what we understood.

A suggestion's value is the same in every language. Discord may send the label in its place, so no label is offered
that the parser would take for another time. A hint keeps what was typed as its value, so choosing one by accident
brings the full question and never a time that nobody meant.
"""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

import discord
from babel.dates import format_date
from discord.app_commands import Choice

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.parsing import durations, moments, offsets
from bot.parsing.questions import WhichMomentError
from bot.runtime.refusal import RefusalError
from bot.screens.parts import OPTIONS_PER_PICK
from bot.screens.times import in_units, length
from bot.screens.words import Words, words_in
from bot.services.community import preferences
from bot.services.tournaments import editing
from bot.services.tournaments.moving import Times
from engine.clock import DAY, HOUR, MINUTE, zone_named

LONGEST_VALUE = 60
SOON = 5 * MINUTE  # A shorter wait stays a wait: as a time, it could pass before the command is sent.
HINTED = ("zone-needed", "hour-needed", "moment-past")
USUAL_STARTS = (15 * MINUTE, HOUR, DAY)
USUAL_ENDS = (3 * HOUR, DAY, 7 * DAY)
USUAL_LENGTHS = (2 * MINUTE, 30 * MINUTE, 2 * HOUR, DAY)


async def suggest_start(interaction: discord.Interaction[Pawlor], typed: str) -> list[Choice[str]]:
    words, zone = await _words_and_zone(interaction)
    now, so_far = interaction.client.store.clock(), await _times_so_far(interaction)
    return await asyncio.to_thread(start_choices, words, typed, zone, now, so_far.starts_at)


async def suggest_end(interaction: discord.Interaction[Pawlor], typed: str) -> list[Choice[str]]:
    words, zone = await _words_and_zone(interaction)
    now, so_far = interaction.client.store.clock(), await _times_so_far(interaction)
    return await asyncio.to_thread(end_choices, words, typed, zone, now, interaction.namespace.start or "", so_far)


async def times_being_edited(call: Call, number: int | None, whole_series: bool, given: Mapping[str, object]) -> Times:
    """What `/tournament edit` and its suggestions read new times against."""
    repeat = str(given["repeat"]) if given.get("repeat") else None
    whole_series = whole_series or bool(given.get("season_cups"))
    return await call.read_long(editing.times_so_far, number, whole_series=whole_series, repeat=repeat)


async def _times_so_far(interaction: discord.Interaction[Pawlor]) -> Times:
    given, call = dict(iter(interaction.namespace)), interaction.client.call(interaction)
    if interaction.command and interaction.command.name == "edit":
        number = given["tournament"] if isinstance(given.get("tournament"), int) else None
        with suppress(RefusalError):
            return await times_being_edited(call, number, bool(given.get("whole_series")), given)
    return Times()


async def suggest_duration(interaction: discord.Interaction[Pawlor], typed: str) -> list[Choice[str]]:
    words, _ = await _words_and_zone(interaction)
    allowed = durations.TURN_TIMES if _focused(interaction.data) == "turn_time" else durations.ROUND_TIMES
    return await asyncio.to_thread(duration_choices, words, typed, allowed)


async def _words_and_zone(interaction: discord.Interaction[Pawlor]) -> tuple[Words, str | None]:
    call = interaction.client.call(interaction)
    person, _ = await call.read(preferences.of_caller)
    return words_in(person.language or call.caller.locale), person.zone


def _focused(command: Any) -> str | None:
    """The name of the option being typed, which may be inside a subcommand."""
    for option in command.get("options", []):
        if option.get("focused"):
            return str(option["name"])
        if name := _focused(option):
            return name
    return None


def start_choices(
    words: Words, typed: str, zone: str | None, now: float, keeping: float | None = None
) -> list[Choice[str]]:
    if typed.strip():
        choices = _understood(words, typed, zone, now, None, keeping)
    else:
        choices = [_wait(words, seconds) for seconds in USUAL_STARTS]
    return _safely_labelled(choices, lambda text: moments.moment(text, zone, now, None, keeping))


def end_choices(
    words: Words, typed: str, zone: str | None, now: float, start: str, so_far: Times | None = None
) -> list[Choice[str]]:
    so_far = so_far or Times()
    after = None if start else so_far.starts_at
    with suppress(RefusalError):  # The start's own suggestions say what is wrong with it.
        after = moments.moment(start, zone, now, None, so_far.starts_at)
    keeping = so_far.distant_end(after, now)
    if typed.strip():
        choices = _understood(words, typed, zone, now, after, keeping)
    else:
        choices = [_after_the_start(words, seconds) for seconds in USUAL_ENDS]
    return _safely_labelled(choices, lambda text: moments.moment(text, zone, now, after, keeping))


def duration_choices(words: Words, typed: str, allowed: range) -> list[Choice[str]]:
    readings = durations.readings(typed) if typed.strip() else USUAL_LENGTHS
    if not readings:
        return _hint(words("hint-duration"), typed)
    choices = [_length(words, seconds) for seconds in readings if seconds in allowed]
    if not choices:
        shortest, longest = length(words, allowed[0]), length(words, allowed[-1])
        return _hint(words("hint-range", shortest=shortest, longest=longest), typed)
    return _safely_labelled(choices, durations.duration)


def _safely_labelled(choices: list[Choice[str]], read: Callable[[str], float | None]) -> list[Choice[str]]:
    """A label that would be misread gives way to its value: in Turkish, "2 s" may be two hours.

    One that cannot be read at all stays, since sending it only brings a question.
    """

    def meaning(text: str) -> float | None:
        try:
            return read(text)
        except RefusalError:
            return None

    def is_misread(choice: Choice[str]) -> bool:
        taken_for = meaning(choice.name)
        return taken_for is not None and taken_for != meaning(choice.value)

    return [Choice(name=choice.value, value=choice.value) if is_misread(choice) else choice for choice in choices]


def _understood(
    words: Words, typed: str, zone: str | None, now: float, after: float | None, keeping: float | None
) -> list[Choice[str]]:
    try:
        found = [moments.local_moment(typed, zone, now, after, keeping)]
    except WhichMomentError as question:
        found = question.moments[:OPTIONS_PER_PICK]
        if question.reason == "which-zone":  # In the person's own zone, nothing would say which is which.
            zone = None
    except RefusalError as refusal:
        return _hint(words(f"hint-{refusal.reason}" if refusal.reason in HINTED else "hint-moment"), typed)
    wait = moments.wait(typed)
    if wait and (zone is None or wait < SOON):
        return [_wait(words, wait)]
    return [_moment(words, at.astimezone(zone_named(zone)) if zone else at) for at in found]


def _moment(words: Words, at: datetime) -> Choice[str]:
    """The offset makes it one instant for anyone, even on a night when the clocks change."""
    day, offset = format_date(at, "full", words.locale), offsets.written(at.utcoffset())
    name = words("suggest-moment", day=day, time=f"{at:%H:%M}", zone=offset)
    return Choice(name=name, value=f"{at:%Y-%m-%d %H:%M} {offset}")


def _wait(words: Words, seconds: int) -> Choice[str]:
    return Choice(name=words("suggest-wait", length=length(words, seconds)), value=f"in {_spelt_out(seconds)}")


def _after_the_start(words: Words, seconds: int) -> Choice[str]:
    """Without "later", "3 hours" may be three o'clock."""
    return Choice(name=words("suggest-later", length=length(words, seconds)), value=f"{_spelt_out(seconds)} later")


def _length(words: Words, seconds: int) -> Choice[str]:
    return Choice(name=length(words, seconds), value=_spelt_out(seconds))


def _spelt_out(seconds: int) -> str:
    """For the parser, not for people."""
    return " ".join(f"{count} {unit}" for unit, count in in_units(seconds).items())


def _hint(text: str, typed: str) -> list[Choice[str]]:
    return [Choice(name=text, value=typed[:LONGEST_VALUE])]
