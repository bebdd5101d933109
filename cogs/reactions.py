"""Reactions, and choosing a voice."""

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.runtime.refusal import RefusalError
from bot.screens.reactions import company_screen
from bot.screens.setting_menus import AUTOMATIC
from bot.services.community import preferences
from bot.services.tables import reactions, scenes
from cogs.cog import PawlorCog, control
from db.reactions import ReactionKind
from db.voices import Voice


async def _show_hand(call: Call, table: int, problem: str = "") -> None:
    await call.show_hand(await call.read(scenes.hand, table), call.words(f"reactions-{problem}") if problem else "")


class Reactions(PawlorCog):
    @control("reactions")
    async def unfold(self, call: Call, table: int) -> None:
        await _show_hand(call, table, await call.write(reactions.unfold, table))

    @control("fold-reactions")
    async def fold(self, call: Call, table: int) -> None:
        await call.write(reactions.fold, table)
        await _show_hand(call, table)

    @control("react")
    async def react(self, call: Call, table: int, kind: ReactionKind) -> None:
        call.leave_hand(table)
        await _show_hand(call, table, await call.write(reactions.send, table, kind))

    @control("voices")
    async def voices(self, call: Call) -> None:
        person, _ = await call.read(preferences.of_caller)
        await call.whisper(company_screen(call.words, person))

    @control("set-voice")
    async def set_voice(self, call: Call, voice: str) -> None:
        if voice not in (*Voice, AUTOMATIC):
            raise RefusalError("old-control")
        person = await call.write(preferences.change, voice="" if voice == AUTOMATIC else voice)
        await call.show_privately(company_screen(call.words, person))

    @control("set-reactions")
    async def set_reactions(self, call: Call, wanted: int) -> None:
        person = await call.write(preferences.change, reactions=bool(wanted))
        await call.show_privately(company_screen(call.words, person))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Reactions(bot))
