"""What `/tournament` and the organiser's screen have in common."""

import asyncio

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.names import tidy
from bot.screens.parts import Screen
from bot.screens.tournaments.bulletins import cancel_screen
from bot.screens.tournaments.exports import about_exports, exports
from bot.screens.tournaments.naming import title
from bot.screens.tournaments.reasons import with_reason_offer
from bot.screens.tournaments.seasons import skip_screen, stop_screen
from bot.services.tournaments import board, cancelling, repeating, seasons
from cogs.members import with_ranks
from db.tournament_facts import LONGEST_REASON


def reason_given(typed: str | None) -> str:
    return tidy(typed or "", LONGEST_REASON)


async def ask_to_cancel(bot: Pawlor, call: Call, tournament: int | None) -> Screen:
    found = await with_ranks(bot, call, lambda: call.read_long(cancelling.cancellable, tournament))
    question = with_reason_offer(call.words, cancel_screen(call.words, found.tournament, found.games))
    return question.remarked(call.words("call-off-damaged") if found.is_damaged else "")


async def ask_to_skip(call: Call, series: int | None) -> Screen:
    found = await call.read(repeating.running, series)
    return with_reason_offer(call.words, skip_screen(call.words, await call.read_long(seasons.table, found.id)))


async def ask_to_stop(call: Call, series: int | None) -> Screen:
    return with_reason_offer(call.words, stop_screen(call.words, await call.read(repeating.running, series)))


async def send_export(call: Call, tournament: int | None) -> None:
    found, bulletins = await call.read_long(board.with_bulletins, tournament)
    files = await asyncio.to_thread(exports, call.words, found, bulletins, call.caller.locale)
    attached = Screen(content=about_exports(call.words, found), uploads=files)
    await call.whisper(attached.remarked(f"**{title(call.words, found.tournament)}**"))
