"""Autocomplete for options that name a tournament, a series or one of their games."""

import asyncio
from collections.abc import Iterator

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.runtime.refusal import RefusalError
from bot.screens.names import escaped
from bot.screens.tournaments.naming import names, round_name
from bot.services.tournaments import board, lookup, seasons
from cogs.suggestions import choices_containing, typing_call


async def suggest_tournaments(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[int]]:
    call = await typing_call(interaction)
    labels = {
        one.id: call.words("tournament-option", name=escaped(one.terms.name), number=str(one.id), status=one.status)
        for one in await call.read_long(lookup.latest)
    }
    return choices_containing(labels, typed)


async def suggest_series(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[int]]:
    call = await typing_call(interaction)
    found = await call.read(seasons.listed)
    return choices_containing(
        {one.id: f"{escaped(one.model.terms.name)} · {call.words(f'repeat-{one.repeat}')}" for one in found}, typed
    )


async def suggest_games(interaction: discord.Interaction[Pawlor], typed: str) -> list[app_commands.Choice[int]]:
    """The tables of the tournament that the command would act on, the latest first."""
    call, number = await typing_call(interaction), interaction.namespace.tournament
    try:
        found = await call.read_long(board.named_or_nearest, number if isinstance(number, int) else None)
    except RefusalError:
        return []
    words, tournament = call.words, found.tournament
    named = names(words, tournament, range(len(tournament.entrants)))

    def labels() -> Iterator[tuple[int, str]]:
        for pairing in reversed(found.pairings):
            stage = round_name(words, tournament, pairing.round)
            players = ", ".join(named[p] for p in pairing.players)
            for table_id in filter(None, (pairing.table_id, *reversed(pairing.table_ids))):
                yield table_id, words("game-option", table=str(table_id), stage=stage, names=players)

    return await asyncio.to_thread(lambda: choices_containing(dict(labels()), typed))
