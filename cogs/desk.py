"""The organiser's screen, and the rulings that are made from it."""

import asyncio
from collections.abc import Callable

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.runtime.refusal import RefusalError
from bot.screens.parts import Screen
from bot.screens.tournaments import proposals as questions
from bot.screens.tournaments.bulletins import told
from bot.screens.tournaments.desk import desk_screen, elsewhere_screen, more_screen, series_screen
from bot.screens.tournaments.reasons import reason_form
from bot.screens.tournaments.setting_up import repeat_screen, set_up_screen, when_screen
from bot.screens.words import Words
from bot.services.tournaments import desk, lookup, organising, proposals
from bot.services.tournaments.desk import Action, Desk
from bot.services.tournaments.proposals import Proposal
from cogs.cog import PawlorCog, control
from cogs.members import with_ranks
from cogs.organisers import ask_to_cancel, ask_to_skip, ask_to_stop, reason_given, send_export


def _entrants(numbers: list[str]) -> tuple[int, ...]:
    try:
        return tuple(sorted({int(number) for number in numbers if number}))
    except ValueError:
        raise RefusalError("old-control") from None


async def _show(call: Call, tournament: int, news: str = "") -> None:
    await call.show_privately(desk_screen(call.words, await call.read_long(desk.opened, tournament), news))


async def _show_moved_on(call: Call, found: Desk) -> None:
    await call.show_privately(desk_screen(call.words, found, call.words("desk-moved-on")))


class OrganisersDesk(PawlorCog):
    @control("organise")
    async def organise(self, call: Call, tournament: int) -> None:
        if call.caller.guild_id is None:
            await call.whisper(elsewhere_screen(call.words, *await call.read_long(desk.sheet_of, tournament)))
        else:
            await call.whisper(desk_screen(call.words, await call.read_long(desk.opened, tournament)))

    @control("desk")
    async def home(self, call: Call, tournament: int) -> None:
        await _show(call, tournament)

    @control("desk-more")
    async def more(self, call: Call, tournament: int) -> None:
        await call.show_privately(more_screen(call.words, await call.read_long(desk.opened, tournament)))

    @control("desk-do")
    async def do(self, call: Call, tournament: int, action: Action, page: int = 0) -> None:
        """An action's first step, which changes nothing."""
        found = await call.read_long(desk.opened, tournament)
        if action not in found.actions:
            await _show_moved_on(call, found)
        elif action is Action.EXPORT:
            await send_export(call, tournament)
        elif screen := await self._first_step(call, found, action, page):
            await call.show_privately(screen)
        else:
            await self._put(call, tournament, Proposal(action))

    async def _first_step(self, call: Call, found: Desk, action: Action, page: int) -> Screen | None:
        """None if there is nothing to choose before the question."""
        words, tournament = call.words, found.tournament
        pages: dict[Action, Callable[[Words, Desk], Screen]] = {
            Action.SET_UP: set_up_screen,
            Action.WHEN: when_screen,
            Action.REPEAT: repeat_screen,
            Action.SERIES: series_screen,
            Action.INVITE: questions.invite_screen,
            Action.EXTEND: questions.extend_screen,
        }
        match action:
            case Action.REMOVE:
                return await asyncio.to_thread(questions.remove_screen, words, found, page)
            case Action.CORRECT | Action.REPLAY:
                return await asyncio.to_thread(questions.games_screen, words, found, action, page)
            case Action.CANCEL:
                return questions.with_way_back(words, found, await ask_to_cancel(self.bot, call, tournament.id))
            case Action.SKIP | Action.STOP:
                ask = ask_to_skip if action is Action.SKIP else ask_to_stop
                return questions.with_way_back(words, found, await ask(call, tournament.series_id))
            case _:
                return pages[action](words, found) if action in pages else None

    @control("desk-games")
    async def games_of(self, call: Call, tournament: int, action: Action, player: int, page: int = 0) -> None:
        found = await call.read_long(desk.opened, tournament)
        if action in found.actions & {Action.CORRECT, Action.REPLAY}:
            screen = await asyncio.to_thread(questions.their_games_screen, call.words, found, action, player, page)
            await call.show_privately(screen)
        else:
            await _show_moved_on(call, found)

    @control("desk-invite")
    async def invite(self, call: Call, tournament: int) -> None:
        guests = [guest.id for guest in call.picked_people if guest.is_member]
        if not guests:
            raise RefusalError("cannot-invite-entrant")
        await call.write_long(organising.invite, tournament, guests[0])
        found, news = await call.read_long(desk.opened, tournament), call.words("desk-invited", guest=f"<@{guests[0]}>")
        await call.show_privately(questions.invite_screen(call.words, found, news))

    @control("propose")
    async def propose(self, call: Call, tournament: int, action: Action, subject: int) -> None:
        await self._put(call, tournament, Proposal(action, subject), has_winners=action is not Action.CORRECT)

    @control("propose-winners")
    async def propose_winners(self, call: Call, tournament: int, table: int) -> None:
        await self._put(call, tournament, Proposal(Action.CORRECT, table, _entrants(call.values)))

    async def _put(self, call: Call, tournament: int, wanted: Proposal, *, has_winners: bool = True) -> None:
        found, proposal = await with_ranks(self.bot, call, lambda: call.read_long(proposals.put, tournament, wanted))
        if proposal is None:
            await _show_moved_on(call, found)
        elif has_winners:
            await call.show_privately(questions.proposal_screen(call.words, found, proposal))
        else:
            await call.show_privately(questions.winners_screen(call.words, found, proposal.subject))

    @control("rule")
    async def rule(self, call: Call, tournament: int, action: Action, subject: int, winners: str, seen: str) -> None:
        proposal, reason = Proposal(action, subject, _entrants(winners.split(".")), seen), reason_given(call.typed)
        made = await with_ranks(self.bot, call, lambda: call.write_long(proposals.make, tournament, proposal, reason))
        await _show(call, tournament, told(call.words, *made) if made else call.words("desk-moved-on"))

    @control("reason")
    async def reason(self, call: Call, nested_id: str) -> None:
        await call.read(lookup.require_organiser)
        await call.open_form(reason_form(call.words, nested_id))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(OrganisersDesk(bot))
