"""Setting quiet hours by tapping, and the one time that it is offered unasked."""

from bot.delivery.call import Call
from bot.screens.quiet_hours import quiet_hours_screen
from bot.services.community import preferences


async def offer_quiet_hours(call: Call, *, slow: bool) -> None:
    if slow and await call.write(preferences.should_offer):
        await show_quiet_hours(call)


async def show_quiet_hours(call: Call) -> None:
    person, _ = await call.read(preferences.of_caller)
    await call.whisper(quiet_hours_screen(call.words, person, call.store.clock()))
