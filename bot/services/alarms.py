"""What each kind of timer does."""

from bot.services import lobbies
from bot.services.timekeeper import Alarm, in_one_transaction

ALARMS: dict[str, Alarm] = {"lobby": in_one_transaction(lobbies.expire)}
