"""A tournament's declared options as a command's parameters, and what was typed into them as typed values."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from inspect import Parameter
from typing import assert_never

from discord import app_commands
from pydantic import TypeAdapter

from bot.delivery.call import Call
from bot.parsing import durations, moments, simplified
from bot.screens.names import tidy
from bot.services.community import preferences
from bot.services.tournaments.moving import Times
from bot.services.tournaments.option_parts import Input, Number, OneOf, Option, Text, Time, YesOrNo
from bot.services.tournaments.options import CLEARED, OPTIONS, TournamentOptions
from cogs.cog import Handler
from cogs.options import ShortText, choices
from cogs.time_suggestions import suggest_duration, suggest_end, suggest_start

Given = str | int | bool | None  # As Discord sends an option. None was left empty.

WORDS_FOR_NONE = ("none", "no", "off", "-", "ninguno", "ninguna", "nada")
SUGGESTIONS = {
    Time.START: suggest_start,
    Time.END: suggest_end,
    Time.TURN_LENGTH: suggest_duration,
    Time.ROUND_LENGTH: suggest_duration,
}
_CHECKED = TypeAdapter(TournamentOptions)


def with_every_option(*, is_new: bool) -> Callable[[Handler], Handler]:
    """Put the declared options before a command's own. They reach it as `**given`.

    discord.py learns a command's options from its signature, so that is what we replace.
    """

    def decorate(command: Handler) -> Handler:
        cog, interaction, *own, _given = inspect.signature(command).parameters.values()
        declared = [_parameter(name, option, is_new=is_new) for name, option in OPTIONS.items()]
        command.__signature__ = inspect.Signature([cog, interaction, *declared, *own])  # type: ignore[attr-defined]
        offered = {
            name: choices(option.takes.message, option.takes.values)
            for name, option in OPTIONS.items()
            if isinstance(option.takes, OneOf)
        }
        suggested = {
            name: SUGGESTIONS[option.takes] for name, option in OPTIONS.items() if isinstance(option.takes, Time)
        }
        command = app_commands.choices(**offered)(command)
        return app_commands.autocomplete(**suggested)(command)

    return decorate


def _parameter(name: str, option: Option, *, is_new: bool) -> Parameter:
    default = Parameter.empty if is_new and option.is_required else None
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=_discord_type(option.takes))


def _discord_type(takes: Input) -> object:
    match takes:
        case Text(longest):
            return app_commands.Range[str, 1, longest]
        case Number(least, most):
            return app_commands.Range[int, least, most]
        case OneOf():
            return str
        case YesOrNo():
            return bool
        case Time():
            return ShortText
        case _:
            assert_never(takes)


async def read_options(call: Call, given: Mapping[str, Given], so_far: Times | None = None) -> TournamentOptions:
    """In an edit, an hour alone keeps the day that it has `so_far`."""
    person, _ = await call.read(preferences.of_caller)
    so_far = so_far or Times()
    reader = _Reader(person.zone, call.store.clock(), so_far, so_far.starts_at)
    in_declared_order = sorted(given, key=list(OPTIONS).index)  # So the start is known before the end is read.
    values = {name: reader.read(OPTIONS[name], given[name]) for name in in_declared_order}
    return _CHECKED.validate_python({**values, "start_zone": reader.start_zone})


@dataclass
class _Reader:
    zone: str | None
    now: float
    so_far: Times
    starts_at: float | None
    start_zone: str | None = None

    def read(self, option: Option, given: Given) -> object:
        if not isinstance(given, str):
            return given
        if option.can_be_cleared and simplified(given) in WORDS_FOR_NONE:
            if option.takes is Time.START:
                self.starts_at = None
            return CLEARED
        match option.takes:
            case Text(longest):
                return tidy(given, longest)
            case Time.START:
                self.starts_at = moments.moment(given, self.zone, self.now, keeping=self.so_far.starts_at)
                self.start_zone = moments.place_named(given, self.zone, self.now, self.so_far.starts_at)
                return self.starts_at
            case Time.END:
                kept = self.so_far.distant_end(self.starts_at, self.now)
                return moments.moment(given, self.zone, self.now, self.starts_at, kept)
            case Time.TURN_LENGTH:
                return durations.turn_time(given)
            case Time.ROUND_LENGTH:
                return durations.round_time(given)
            case OneOf() | Number() | YesOrNo():
                return given
            case _:
                assert_never(option.takes)
