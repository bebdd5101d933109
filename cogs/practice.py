"""How a game against computers reaches its player when a button has dealt it."""

from bot.delivery.call import Call
from bot.screens.lobbies.invitations import practice_dealt_screen
from bot.services.tables import scenes


async def show_new_practice(call: Call, table_id: int) -> None:
    """The hand is a new message, since the one that was tapped may be a review, or the last game's own."""
    scene = await call.read(scenes.hand, table_id)
    if call.caller.is_alone_with_bot:  # The DM with the hand is on its way here.
        await call.whisper(practice_dealt_screen(call.words, scene.table))
    else:
        await call.show_hand(scene, afresh=True)
