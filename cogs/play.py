"""`/play`, and the Play and Practise buttons."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.installing import invite_link
from bot.delivery.open_notes import Draw
from bot.delivery.permissions import as_friend, as_invitee, caller_of
from bot.parsing import durations
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.screens.ladder import ladder_screen
from bot.screens.lobbies.invitations import practice_dealt_screen
from bot.screens.lobbies.play import on_your_own_screen, what_screen, when_screen, which_game_screen
from bot.screens.lobbies.seat import other_table_screen
from bot.screens.parts import Screen
from bot.services import chat_switch
from bot.services.lobbies import chats, links, play, play_choices
from bot.services.lobbies.invitations import Invitee
from bot.services.lobbies.lengths import PRINTED
from bot.services.lobbies.lobby import Lobby
from bot.services.lobbies.options import TableOptions
from bot.services.lobbies.play import Seated
from bot.services.results import ladder
from bot.services.tables import scenes
from bot.services.tables.match import load
from cogs.challenge import ask_when, say_challenged
from cogs.cog import PawlorCog, control
from cogs.lobby import for_everyone, say_seated
from cogs.options import GAME_CHOICES, PACE_CHOICES, PRESET_CHOICES, ShortText, choices, chosen_pace, known_game
from cogs.practice import show_new_practice
from cogs.quiet_hours import offer_quiet_hours
from cogs.time_suggestions import suggest_duration
from engine.clock import Pace
from engine.ladder import LADDER


def _other_table_note(call: Call, table_id: int) -> Draw:
    words, user_id = call.words, call.caller.id

    def draw(tx: Transaction) -> tuple[Screen, bool]:
        table, _ = load(tx, table_id)
        is_free = table.lobby is not None and Lobby.of(table).admits(tx, user_id)
        return other_table_screen(words, links.locate(tx, user_id, table), has_a_seat_free=is_free), is_free

    return draw


def _invitee(call: Call, person: discord.User) -> Invitee:
    return as_friend(person) if call.caller.is_in_a_chat else as_invitee(person, call.caller.channel_id)


async def _ask_which_game(call: Call, options: TableOptions) -> None:
    games = play.games_for(call.caller, options)
    if options.opponent and options.opponent.hitch:
        raise RefusalError(options.opponent.hitch)
    if options.opponent and options == TableOptions("", opponent=options.opponent):
        await ask_when(call, options.opponent.id)
        return
    question = call.words("play-which-game")
    await call.whisper(which_game_screen(call.words, question, "play", options.packed(), games=games))


async def _practise(call: Call, options: TableOptions) -> None:
    table = await call.write(play.practise, options)
    await call.show_hand(await call.read(scenes.hand, table))


class Play(PawlorCog):
    @app_commands.command(name="play")
    @app_commands.choices(
        game=GAME_CHOICES, rules=PRESET_CHOICES, pace=PACE_CHOICES, level=choices("computer-choice-{}", LADDER)
    )
    @app_commands.autocomplete(turn_time=suggest_duration)
    async def command(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        players: int | None = None,
        opponent: discord.User | None = None,
        rules: str | None = None,
        pace: str | None = None,
        turn_time: ShortText | None = None,
        computers: int | None = None,
        level: str | None = None,
        rated: bool | None = None,
    ) -> None:
        is_in_a_chat = caller_of(interaction).is_in_a_chat
        is_public = is_in_a_chat or (interaction.guild_id is not None and game is not None)
        async with self.bot.call(interaction, public=is_public) as call:
            if not (vars(interaction.namespace) or is_in_a_chat):
                await call.whisper(await self._first_screen(call))
                return
            if level and computers is None and not call.caller.is_alone_with_bot:  # Whoever names one wants it seated.
                computers = 1
            options = TableOptions(
                game=game or "",
                rules=rules,
                pace=chosen_pace(pace),
                turn_time=durations.turn_time(turn_time) if turn_time else None,
                computers=computers,
                level=level or "easy",
                players=players,
                opponent=_invitee(call, opponent) if opponent else None,
                rated=rated,
            )
            call.require_permissions()
            if opponent and call.caller.is_alone_with_bot:
                is_on = await call.store.read(chat_switch.is_on)
                raise RefusalError("opponent-in-my-dm" if is_on else "opponent-needs-a-server")
            if game is None and not is_in_a_chat:
                await _ask_which_game(call, options)
                return
            if opponent and not is_in_a_chat:
                await self.bot.roster.note_present(opponent)
            reply, seated, other = await call.write(chats.by_command if is_in_a_chat else play.by_command, options)
            table = reply.scene.table
            if table.kind.is_solo:
                await call.whisper(practice_dealt_screen(call.words, table))
            elif seated is Seated.AT_NEW_TABLE:
                await call.announce(for_everyone(reply), reply.promised)
                if other:
                    await call.show_note(other.table.id, _other_table_note(call, other.table.id))
                await offer_quiet_hours(call, slow=table.pace.is_slow)
            elif opponent:
                await say_challenged(call, table, opponent.id, seated)
            else:
                await say_seated(call, table)
            self.bot.lobby_taps.keep(table, call.for_a_first_turn())

    @control("play")
    async def with_typed_options(self, call: Call, typed: str, game: str) -> None:
        """The rest of a `/play` that named no game."""
        call.require_permissions()
        caller, options = call.caller, TableOptions.unpacked(known_game(game), typed)
        if caller.is_alone_with_bot:
            await _practise(call, options)
        elif options.opponent:
            (opponent,) = await self.bot.roster.invitees(caller.guild_id, caller.channel_id, [options.opponent])
            table, seated = await call.write(play.by_button, replace(options, opponent=opponent))
            await say_challenged(call, table, opponent.id, seated)
        else:
            table, _ = await call.write(play.by_button, options)
            await say_seated(call, table)

    async def _first_screen(self, call: Call) -> Screen:
        words, guild_id, mine = call.words, call.caller.guild_id, await call.read(play_choices.mine)
        if call.caller.is_in_a_chat:
            return on_your_own_screen(words, mine, words("chat-play-here"))
        if guild_id is None:
            where = "chat-play-elsewhere" if await call.store.read(chat_switch.is_on) else "when-needs-a-server"
            return on_your_own_screen(words, mine, words(where))
        if self.bot.get_guild(guild_id) is None:
            link = invite_link(self.bot.application_id or 0)
            return on_your_own_screen(words, mine, words("bot-missing", link=f"<{link}>"))
        return when_screen(words, await call.read(play_choices.when), mine)

    @control("find-pace")
    async def what_to_play(self, call: Call, pace: str = "", rules: str = "") -> None:
        """Play has no pace yet, and leaves the message that it is on as it is."""
        if not pace:
            await call.whisper(await self._first_screen(call))
            return
        if pace not in set(Pace):
            raise RefusalError("old-control")
        what = await call.read(play_choices.what, Pace(pace), is_printed=rules == PRINTED)
        await call.show_privately(what_screen(call.words, what))

    @control("find-when")
    async def ask_when_again(self, call: Call) -> None:
        await call.show_privately(await self._first_screen(call))

    @control("find")
    async def queue(self, call: Call, game: str, seats: int, pace: Pace, rules: str = "") -> None:
        call.require_permissions()
        options = TableOptions(known_game(game), rules or None, pace, players=seats)
        table, _ = await call.write(play.by_button, options)
        await say_seated(call, table)

    @control("find-picked")
    async def queue_from_menu(self, call: Call, pace: Pace, picked: str) -> None:
        game, seats, *rules = picked.split(".")
        await self.queue(call, game, int(seats), pace, *rules)

    @control("practise")
    async def practise(self, call: Call, game: str = "") -> None:
        """Only earlier releases' buttons name a game."""
        if game:
            await _practise(call, TableOptions(known_game(game)))
        else:
            await call.whisper(which_game_screen(call.words, call.words("practise-question"), "ladder"))

    @control("ladder")
    async def whom_to_play(self, call: Call, game: str) -> None:
        await call.show_privately(ladder_screen(call.words, await call.read(ladder.climb, known_game(game))))

    @control("climb")
    async def climb(self, call: Call, game: str, level: str) -> None:
        await show_new_practice(call, await call.write(play.climb, known_game(game), level))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Play(bot))
