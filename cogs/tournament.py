"""`/tournament`."""

import asyncio
from collections.abc import Callable

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.parsing import durations
from bot.runtime.refusal import RefusalError
from bot.screens.languages import with_language_offer
from bot.screens.names import escaped
from bot.screens.parts import Screen
from bot.screens.times import stamp
from bot.screens.tournaments.bulletins import ruling_screen
from bot.screens.tournaments.setting_up import set_up_screen
from bot.screens.tournaments.sheet import tournament_screen
from bot.screens.words import words_in
from bot.services.tournaments import board, cancelling, desk, disputes, editing, lookup, organising, repeating, rulings
from bot.services.tournaments.rulings import Ruling
from cogs.cog import PawlorCog, control
from cogs.members import with_ranks
from cogs.options import SERVERS, ShortText, TableNumber
from cogs.organisers import ask_to_cancel, ask_to_skip, ask_to_stop, reason_given, send_export
from cogs.time_suggestions import suggest_duration, suggest_start, times_being_edited
from cogs.tournament_options import Given, read_options, with_every_option
from cogs.tournament_suggestions import suggest_games, suggest_series, suggest_tournaments
from db import tournament_facts
from db.outbox import OutboxRow

Which = TableNumber | None
Reason = app_commands.Range[str, 1, tournament_facts.LONGEST_REASON] | None


async def _rule(call: Call, ruling: Callable[..., Ruling], *details: object, **named: object) -> None:
    tournament, bulletin = await call.write_long(ruling, *details, **named)
    await call.show_privately(ruling_screen(call.words, tournament, bulletin))


async def _post_sheet(call: Call, created: tournament_facts.Tournament, promised: OutboxRow | None) -> None:
    language, pictures = await call.store.read_long(board.display, created)
    found = await call.store.read_long(board.of, created)
    words, readers = words_in(language), await call.store.read_long(board.readers, created)
    sheet = with_language_offer(tournament_screen(words, found), words, readers, "tournament", created.id)
    await call.announce(sheet.pictured(pictures), promised)


class Tournament(PawlorCog):
    group = app_commands.Group(name="tournament", description="…", allowed_contexts=SERVERS)

    @group.command()
    @with_every_option(is_new=True)
    async def create(self, interaction: discord.Interaction, /, **given: Given) -> None:
        async with self.bot.call(interaction, public=True) as call:
            call.require_permissions()
            options = await read_options(call, given)
            created, promised = await call.write(repeating.create, options)
            await _post_sheet(call, created, promised)
            if not options.has_timing:
                found = await call.read_long(desk.opened, created.id)
                await call.whisper(set_up_screen(call.words, found, keeps_format=options.format is not None))

    @group.command()
    @with_every_option(is_new=False)
    @app_commands.autocomplete(tournament=suggest_tournaments)
    async def edit(
        self,
        interaction: discord.Interaction,
        /,
        *,
        whole_series: bool = False,
        tournament: Which = None,
        **given: Given,
    ) -> None:
        async with self.bot.call(interaction) as call:
            old = await call.read_long(lookup.to_edit, tournament)
            options = await read_options(call, given, await times_being_edited(call, old.id, whole_series, given))
            await _rule(call, editing.edit, old.id, options, whole_series=whole_series)

    @group.command()
    @app_commands.autocomplete(tournament=suggest_tournaments)
    @app_commands.autocomplete(start=suggest_start)
    async def copy(
        self,
        interaction: discord.Interaction,
        tournament: Which = None,
        start: ShortText | None = None,
        name: ShortText | None = None,
    ) -> None:
        async with self.bot.call(interaction, public=True) as call:
            call.require_permissions()
            options = await read_options(call, {"start": start, "name": name})
            created, promised = await call.write(organising.copy, tournament, options)
            await _post_sheet(call, created, promised)

    @group.command()
    @app_commands.autocomplete(series=suggest_series)
    async def skip(self, interaction: discord.Interaction, series: Which = None) -> None:
        async with self.bot.call(interaction) as call:
            await call.whisper(await ask_to_skip(call, series))

    @control("skip-cup")
    async def skip_cup(self, call: Call, series: int, date: int) -> None:
        name = escaped((await call.write_long(repeating.skip, series, date, reason_given(call.typed))).model.terms.name)
        await call.show_privately(Screen(content=call.words("skipped", name=name, at=stamp(date, "F"))))

    @group.command()
    @app_commands.autocomplete(series=suggest_series)
    async def stop(self, interaction: discord.Interaction, series: Which = None) -> None:
        async with self.bot.call(interaction) as call:
            await call.whisper(await ask_to_stop(call, series))

    @control("stop-series")
    async def stop_series(self, call: Call, series: int) -> None:
        name = escaped((await call.write_long(repeating.stop, series, reason_given(call.typed))).model.terms.name)
        await call.show_privately(Screen(content=call.words("series-ended", name=name)))

    @group.command()
    @app_commands.autocomplete(tournament=suggest_tournaments)
    async def invite(self, interaction: discord.Interaction, player: discord.User, tournament: Which = None) -> None:
        async with self.bot.call(interaction) as call:
            if player.bot or not isinstance(player, discord.Member):
                raise RefusalError("cannot-invite-entrant")
            await _rule(call, organising.invite, tournament, player.id)

    @group.command()
    @app_commands.autocomplete(tournament=suggest_tournaments)
    async def start(self, interaction: discord.Interaction, tournament: Which = None) -> None:
        async with self.bot.call(interaction) as call:
            await _rule(call, rulings.start, tournament)

    @group.command()
    @app_commands.autocomplete(tournament=suggest_tournaments)
    async def pause(self, interaction: discord.Interaction, tournament: Which = None, reason: Reason = None) -> None:
        async with self.bot.call(interaction) as call:
            await _rule(call, rulings.set_paused, tournament, paused=True, reason=reason_given(reason))

    @group.command()
    @app_commands.autocomplete(tournament=suggest_tournaments)
    async def resume(self, interaction: discord.Interaction, tournament: Which = None, reason: Reason = None) -> None:
        async with self.bot.call(interaction) as call:
            await _rule(call, rulings.set_paused, tournament, paused=False, reason=reason_given(reason))

    @group.command()
    @app_commands.autocomplete(tournament=suggest_tournaments)
    @app_commands.autocomplete(by=suggest_duration)
    async def extend(
        self, interaction: discord.Interaction, by: ShortText, tournament: Which = None, reason: Reason = None
    ) -> None:
        async with self.bot.call(interaction) as call:
            await _rule(call, rulings.extend, tournament, durations.round_time(by), reason_given(reason))

    @control("let-finish")
    async def let_finish(self, call: Call, tournament: int, round_: int) -> None:
        await _rule(call, rulings.let_finish, tournament, round_)

    @group.command()
    @app_commands.autocomplete(tournament=suggest_tournaments)
    async def remove(
        self, interaction: discord.Interaction, player: discord.User, tournament: Which = None, reason: Reason = None
    ) -> None:
        async with self.bot.call(interaction) as call:
            await _rule(call, rulings.remove, tournament, player.id, reason_given(reason))

    @group.command()
    @app_commands.autocomplete(tournament=suggest_tournaments, table=suggest_games)
    async def correct(
        self,
        interaction: discord.Interaction,
        table: TableNumber,
        winner: discord.User | None = None,
        second_winner: discord.User | None = None,
        third_winner: discord.User | None = None,
        tournament: Which = None,
        reason: Reason = None,
    ) -> None:
        winners = [user.id for user in (winner, second_winner, third_winner) if user]
        async with self.bot.call(interaction) as call:
            await with_ranks(
                self.bot, call, lambda: _rule(call, disputes.correct, tournament, table, winners, reason_given(reason))
            )

    @group.command()
    @app_commands.autocomplete(tournament=suggest_tournaments, table=suggest_games)
    async def replay(
        self, interaction: discord.Interaction, table: TableNumber, tournament: Which = None, reason: Reason = None
    ) -> None:
        async with self.bot.call(interaction) as call:
            await with_ranks(
                self.bot, call, lambda: _rule(call, disputes.replay, tournament, table, reason_given(reason))
            )

    @group.command()
    @app_commands.autocomplete(tournament=suggest_tournaments)
    async def cancel(self, interaction: discord.Interaction, tournament: Which = None) -> None:
        async with self.bot.call(interaction) as call:
            await call.whisper(await ask_to_cancel(self.bot, call, tournament))

    @control("call-off")
    async def call_off(self, call: Call, tournament: int) -> None:
        await with_ranks(self.bot, call, lambda: _rule(call, cancelling.cancel, tournament, reason_given(call.typed)))

    @group.command()
    @app_commands.autocomplete(tournament=suggest_tournaments)
    async def standings(self, interaction: discord.Interaction, tournament: Which = None) -> None:
        async with self.bot.call(interaction) as call:
            found = await call.read_long(board.named_or_nearest, tournament)
            await call.whisper(await asyncio.to_thread(tournament_screen, call.words, found))

    @group.command()
    @app_commands.autocomplete(tournament=suggest_tournaments)
    async def export(self, interaction: discord.Interaction, tournament: Which = None) -> None:
        async with self.bot.call(interaction) as call:
            await send_export(call, tournament)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Tournament(bot))
