"""Every click comes through here, so a control works for as long as its message exists."""

import inspect
from collections.abc import Callable
from typing import Any

import discord

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.double_taps import PLAYS
from bot.runtime.refusal import RefusalError
from bot.screens.parts import Pressed
from bot.services import limits
from bot.services.tables import scenes
from cogs.cog import PawlorCog

ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def _arguments(handler: Callable[..., Any], parts: list[str], picked: list[str]) -> list[Any]:
    """A pick supplies the last argument when the id lacks it, so one handler serves a button and a menu."""
    wanted = list(inspect.signature(handler).parameters.values())[1:]
    given = [*parts, *picked][: len(wanted)]
    try:
        if len(given) < sum(parameter.default is parameter.empty for parameter in wanted):
            raise ValueError
        return [parameter.annotation(part) for parameter, part in zip(wanted, given, strict=False)]
    except ValueError:
        raise RefusalError("old-control") from None


async def _pass_over(call: Call, name: str, parts: list[str]) -> None:
    """Answer the second tap of a pair."""
    if name in PLAYS:
        await call.show_hand(await call.read(scenes.hand, int(parts[0])))
    else:
        await call.acknowledge()


class Router(PawlorCog):
    @PawlorCog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in ROUTED and await self.bot.admits(interaction, limits.CLICK):
            data: Any = interaction.data
            name, parts, is_confirmed = Pressed.of(data["custom_id"])
            async with self.bot.call(interaction) as call:
                call.is_confirmed = is_confirmed
                handler = self.bot.controls.get(name)
                if handler is None:
                    raise RefusalError("old-control")
                call.require_bot()
                arguments = _arguments(handler, parts, call.values)
                if call.finger.has_bounced:
                    await _pass_over(call, name, parts)
                else:
                    await handler(call, *arguments)
                    if call.finger.may_deal and call.caller.is_alone_with_bot:  # The hand will come right here.
                        call.finger.expects_moves()
        if interaction.guild_id and interaction.channel_id and self.bot.courier.is_refused(interaction.channel_id):
            await self.bot.courier.try_channel_again(interaction.guild_id, interaction.channel_id)


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Router(bot))
