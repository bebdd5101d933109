"""Autocomplete for options that name a tournament, a series or one of their games."""

import asyncio
import re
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
    """The tables that the command could act on, the latest first."""
    call, number = await typing_call(interaction), interaction.namespace.tournament
    digits = re.fullmatch(r"[0-9]{1,12}", str(typed).strip())
    try:
        cups = await call.read_long(
            lookup.offering_tables, number if isinstance(number, int) else None, int(digits[0]) if digits else None
        )
        boards = [await call.store.read_long(board.of, cup) for cup in cups]
    except RefusalError:
        return []
    words, is_replay = call.words, interaction.command is not None and interaction.command.name == "replay"

    def labels() -> Iterator[tuple[int, str]]:
        for found in boards:
            tournament = found.tournament
            named = names(words, tournament, range(len(tournament.entrants)))
            for pairing in reversed(found.pairings):
                if is_replay and (tournament.ended_at or pairing.round != tournament.round):
                    break
                stage = round_name(words, tournament, pairing.round)
                players = ", ".join(named[p] for p in pairing.players)
                for table_id in filter(None, (pairing.table_id, *reversed(pairing.table_ids))):
                    yield table_id, words("game-option", table=str(table_id), stage=stage, names=players)

    return await asyncio.to_thread(lambda: choices_containing(dict(labels()), typed))
