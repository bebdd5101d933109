"""The controls that anyone in a lobby has."""

from collections.abc import Callable

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.open_notes import Draw
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.screens.lobbies.invitations import give_up_seats_screen
from bot.screens.lobbies.seat import seat_screen
from bot.screens.more import private_copy
from bot.screens.parts import Screen
from bot.screens.table import table_screen
from bot.screens.words import words_in
from bot.services.lobbies import chats, dealing, hosting, links, seating
from bot.services.tables.match import load
from bot.services.tables.scenes import TableReply
from cogs.cog import PawlorCog, control
from cogs.members import look_up_at_table
from cogs.options import known_game
from cogs.quiet_hours import offer_quiet_hours
from db.table_facts import Table


def for_everyone(reply: TableReply) -> Screen:
    return table_screen(words_in(reply.display.language), reply.scene).pictured(reply.display.pictures)


async def press(call: Call, service: Callable[..., Table], table: int, *details: object) -> Table:
    """Use a control on the lobby itself, or on someone's private copy of it."""
    reply = await call.write(seating.press, service, table, *details)
    if reply.promised is None:
        await call.acknowledge()
    elif call.is_private:
        await call.replace(private_copy(table_screen(call.words, reply.scene)).pictured(call.pictures), reply.promised)
    else:
        await call.replace(for_everyone(reply), reply.promised)
    return reply.scene.table


def seat_note(call: Call, table_id: int) -> Draw:
    words, user_id = call.words, call.caller.id

    def draw(tx: Transaction) -> tuple[Screen, bool]:
        table, _ = load(tx, table_id)
        is_waiting = table.lobby is not None and user_id in table.people
        return seat_screen(words, links.locate(tx, user_id, table), user_id), is_waiting

    return draw


async def say_seated(call: Call, table: Table) -> None:
    """For someone who has sat down from somewhere other than the lobby."""
    await call.show_note(table.id, seat_note(call, table.id))
    await offer_quiet_hours(call, slow=table.pace.is_slow)


async def _asked_about_held_seats(call: Call, table: int, *, by_starting: bool) -> bool:
    invited = await call.read(dealing.would_lose_their_seats, table, by_starting=by_starting)
    if invited:
        await call.whisper(give_up_seats_screen(call.words, table, invited))
    return bool(invited)


class LobbyControls(PawlorCog):
    @control("join")
    async def join(self, call: Call, table_id: int) -> None:
        await look_up_at_table(self.bot, call, table_id)
        table = await press(call, seating.join, table_id)
        self.bot.lobby_taps.keep(table, call.for_a_first_turn())
        await offer_quiet_hours(call, slow=table.pace.is_slow)

    @control("leave-lobby")
    async def leave(self, call: Call, table: int) -> None:
        await press(call, seating.leave, table)

    @control("computers")
    async def computers(self, call: Call, table: int, wanted: int, level: str) -> None:
        await press(call, hosting.set_computers, table, wanted, level)

    @control("chat-game")
    async def other_game(self, call: Call, table: int, game: str) -> None:
        await press(call, chats.set_game, table, known_game(game))

    @control("start")
    async def start(self, call: Call, table: int) -> None:
        await look_up_at_table(self.bot, call, table, everyone=True)
        if await _asked_about_held_seats(call, table, by_starting=True):
            return
        started = await call.write(dealing.start, table)
        await call.acknowledge()
        self.bot.lobby_taps.keep(started, call.for_a_first_turn())

    @control("fill")
    async def fill(self, call: Call, table: int) -> None:
        if not call.is_confirmed and await _asked_about_held_seats(call, table, by_starting=False):
            return
        is_on_a_note = call.is_private and call.caller.message_id is None
        try:
            await call.write(dealing.fill, table, held_seats_too=call.is_confirmed)
        except RefusalError as refusal:
            is_out_of_date = refusal.reason in ("already-started", "closed", "not-seated")
            if not (is_on_a_note and is_out_of_date):  # A restart can leave a note behind, and this mends it.
                raise
        await (call.show_note(table, seat_note(call, table)) if is_on_a_note else call.acknowledge())

    @control("here")
    async def here(self, call: Call, table: int) -> None:
        await call.write(dealing.answer_roll_call, table)
        await call.acknowledge()


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(LobbyControls(bot))
