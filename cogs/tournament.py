"""`/tournament`."""

import asyncio
from collections.abc import Callable

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.parsing import durations, moments
from bot.screens.names import tidy
from bot.screens.parts import Screen
from bot.screens.tournaments.bulletins import cancel_screen
from bot.screens.tournaments.exports import exports
from bot.screens.tournaments.sheet import tournament_screen
from bot.screens.words import words_in
from bot.services.community import preferences
from bot.services.lobbies.opening import TableOptions
from bot.services.tournaments import board, entry, rulings
from cogs.base import (
    GAME_CHOICES,
    PACE_CHOICES,
    PRESET_CHOICES,
    SERVERS,
    PawlorCog,
    ShortText,
    TableNumber,
    choices,
    chosen_pace,
    control,
)
from db.tournaments import MOST_ENTRANTS, Terms
from engine.tournament.formats import Format

Which = TableNumber | None
LONGEST_NAME = 60


class Tournament(PawlorCog):
    group = app_commands.Group(name="tournament", description="…", allowed_contexts=SERVERS)

    @group.command()
    @app_commands.choices(
        game=GAME_CHOICES, format=choices("format-{}", Format), rules=PRESET_CHOICES, pace=PACE_CHOICES
    )
    async def create(
        self,
        interaction: discord.Interaction,
        name: ShortText,
        game: str,
        format: str = Format.SWISS.value,  # noqa: A002
        table_size: Range[int, 2, 8] | None = None,
        rounds: Range[int, 1, 15] | None = None,
        games_per_round: Range[int, 1, 8] = 1,
        rules: str | None = None,
        pace: str | None = None,
        turn_time: ShortText | None = None,
        round_time: ShortText | None = None,
        start: ShortText | None = None,
        end: ShortText | None = None,
        cap: Range[int, 4, 512] = MOST_ENTRANTS,
        top_cut: Range[int, 2, 64] | None = None,
        check_in: bool = False,
        seeded: bool = False,
        manual_rounds: bool = False,
        blank_cards: bool = False,
    ) -> None:
        async with self.bot.call(interaction, public=True) as call:
            call.require_permissions()
            zone, now = (await call.read(preferences.of_caller))[0].zone, call.store.clock()
            starts_at = moments.moment(start, zone, now) if start else None
            terms = Terms(
                name=tidy(name, LONGEST_NAME),
                game=game,
                format=Format(format),
                table_size=table_size,
                rounds=rounds,
                games_per_round=games_per_round,
                top_cut=top_cut,
                round_time=durations.round_time(round_time) if round_time else None,
                starts_at=starts_at,
                ends_by=moments.moment(end, zone, now, after=starts_at) if end else None,
                cap=cap,
                check_in=check_in,
                seeded=seeded,
                manual=manual_rounds,
                blank_cards=blank_cards,
            )
            options = TableOptions(
                game, rules, chosen_pace(pace), durations.turn_time(turn_time) if turn_time else None
            )
            created, promised = await call.write(entry.create, terms, options)
            language, pictures = await call.store.read_long(board.display, created)
            await call.announce(
                tournament_screen(words_in(language), await call.store.read_long(board.of, created)).pictured(pictures),
                promised,
            )

    async def _rule(
        self, interaction: discord.Interaction, ruling: Callable[..., None], *details: object, **named: object
    ) -> None:
        async with self.bot.call(interaction) as call:
            await call.write_long(ruling, *details, **named)
            await call.say("ruling-done")

    @group.command()
    async def start(self, interaction: discord.Interaction, tournament: Which = None) -> None:
        await self._rule(interaction, rulings.start, tournament)

    @group.command()
    async def pause(self, interaction: discord.Interaction, tournament: Which = None) -> None:
        await self._rule(interaction, rulings.set_paused, tournament, paused=True)

    @group.command()
    async def resume(self, interaction: discord.Interaction, tournament: Which = None) -> None:
        await self._rule(interaction, rulings.set_paused, tournament, paused=False)

    @group.command()
    async def extend(self, interaction: discord.Interaction, by: ShortText, tournament: Which = None) -> None:
        async with self.bot.call(interaction) as call:
            await call.write_long(rulings.extend, tournament, durations.round_time(by))
            await call.say("ruling-done")

    @group.command()
    async def remove(self, interaction: discord.Interaction, player: discord.User, tournament: Which = None) -> None:
        await self._rule(interaction, rulings.remove, tournament, player.id)

    @group.command()
    async def correct(
        self,
        interaction: discord.Interaction,
        table: TableNumber,
        winner: discord.User | None = None,
        second_winner: discord.User | None = None,
        third_winner: discord.User | None = None,
        tournament: Which = None,
    ) -> None:
        winners = [user.id for user in (winner, second_winner, third_winner) if user]
        await self._rule(interaction, rulings.correct, tournament, table, winners)

    @group.command()
    async def replay(self, interaction: discord.Interaction, table: TableNumber, tournament: Which = None) -> None:
        await self._rule(interaction, rulings.replay, tournament, table)

    @group.command()
    async def cancel(self, interaction: discord.Interaction, tournament: Which = None) -> None:
        async with self.bot.call(interaction) as call:
            await call.whisper(cancel_screen(call.words, *await call.read_long(rulings.cancellable, tournament)))

    @control("call-off")
    async def call_off(self, call: Call, tournament: int) -> None:
        await call.write_long(rulings.cancel, tournament)
        await call.show_privately(Screen(content=call.words("ruling-done")))

    @group.command()
    async def standings(self, interaction: discord.Interaction, tournament: Which = None) -> None:
        async with self.bot.call(interaction) as call:
            found = await call.read_long(board.named_or_nearest, tournament)
            await call.whisper(await asyncio.to_thread(tournament_screen, call.words, found))

    @group.command()
    async def export(self, interaction: discord.Interaction, tournament: Which = None) -> None:
        async with self.bot.call(interaction) as call:
            found, bulletins = await call.read_long(board.with_bulletins, tournament)
            files = await asyncio.to_thread(exports, call.words, found, bulletins, call.caller.locale)
            await call.whisper(Screen(content=call.words("export-attached"), uploads=files))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Tournament(bot))
