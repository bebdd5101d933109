"""What each kind of timer does."""

from functools import partial

from bot.services import deadlines, lobbies, thinking
from bot.services.timekeeper import Alarm, in_one_transaction
from bot.services.tournaments import director
from bot.services.workshop import Workshop


def alarms(workshop: Workshop) -> dict[str, Alarm]:
    return {
        "lobby": in_one_transaction(lobbies.expire),
        "turn": in_one_transaction(deadlines.strike),
        "think": partial(thinking.think, workshop),
        "tournament": partial(director.direct, workshop),
    }
