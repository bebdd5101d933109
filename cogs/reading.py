"""Reading more: a table in full, how its deal can be checked, and any shared message in one's own language."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.screens.lobbies.invitations import invitation_screen
from bot.screens.more import more_screen, private_copy
from bot.screens.panel import panel_screen
from bot.screens.parts import Screen
from bot.screens.proof import fair_deal_screen
from bot.screens.snapshots import table_snapshot
from bot.screens.table import closing_screen
from bot.screens.tournaments.bulletins import bulletin_screen, pairing_screen
from bot.screens.tournaments.seasons import champion_screen
from bot.screens.tournaments.sheet import tournament_screen
from bot.screens.words import Words
from bot.services.tables import replays, scenes
from bot.services.tournaments import board, final_scenes, reach, seasons
from cogs.cog import PawlorCog, control
from db.screen_kinds import ScreenKind, Subject


def _shared_screen(tx: Transaction, caller: Caller, words: Words, kind: ScreenKind, number: int) -> Screen:
    if kind is ScreenKind.CHAMPION:
        table = seasons.by_id(tx, number)
        if not table.rows or table.series.model.guild_id != caller.guild_id:
            raise RefusalError("no-series")
        return champion_screen(words, table)
    if kind is ScreenKind.WELCOME:
        return panel_screen(words)
    if kind is ScreenKind.INVITATION:
        return invitation_screen(words, scenes.shared(tx, caller, number).table)
    if kind.subject is Subject.TABLE:
        return (closing_screen if kind is ScreenKind.CLOSING else table_snapshot)(
            words, scenes.shared(tx, caller, number)
        )
    if kind is ScreenKind.PAIRING:
        found, pairing = board.with_pairing(tx, number)
        reach.require_tournament(tx, caller, found.tournament.id)
        return pairing_screen(words, found.tournament, pairing)
    if kind is ScreenKind.BULLETIN:
        found, bulletin = board.with_bulletin(tx, number)
        reach.require_tournament(tx, caller, found.tournament.id)
        return bulletin_screen(words, found, number, bulletin, final_scenes.for_bulletin(tx, found, bulletin))
    return tournament_screen(words, board.clicked(tx, caller, number))


class Reading(PawlorCog):
    @control("more")
    async def more(self, call: Call, table: int) -> None:
        scene = await call.read(scenes.own_or_public, table)
        over_a_hand = call.is_private and scene.view is not None and scene.view.seat is not None
        screen = more_screen(call.words, scene, pictures=call.pictures, over_a_hand=over_a_hand)
        await (call.show_hand(scene, for_now=screen) if over_a_hand else call.whisper(screen))

    @control("fair-deal")
    async def fair_deal(self, call: Call, table: int) -> None:
        scene = await call.read(scenes.shared, table)
        replays.require_whole_game(scene.table)
        await call.whisper(fair_deal_screen(call.words, scene.table))

    @control("read")
    async def read(self, call: Call, kind: ScreenKind, number: int) -> None:
        await call.whisper(private_copy(await call.read_long(_shared_screen, call.words, kind, number)))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Reading(bot))
