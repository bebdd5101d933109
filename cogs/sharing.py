"""The Share button, wherever it is."""

from dataclasses import replace

from bot.delivery.call import Call
from bot.screens.names import escaped
from bot.screens.parts import Screen
from bot.services import admission, limits


async def share(call: Call, kind: str, screen: Screen) -> None:
    """Post it in the caller's channel, without its controls and with their name on it."""
    call.caller.require_server()
    call.require_own_voice()
    await call.store.read(admission.require_welcome, call.caller.guild_id, call.caller.id)
    await call.write(limits.note_share, kind)
    await call.post(replace(screen, rows=[]).remarked(call.words("shared-by", name=escaped(call.caller.name))))
