"""A weekly series whose organiser types one command, and whose players only press the buttons that they are sent."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from random import Random

from bot.runtime.caller import Caller
from bot.services.community import preferences
from db import series, tournaments
from engine.clock import DAY, HOUR, MINUTE, USUAL_NIGHT
from tests.helpers import moves_on, use
from tests.parlour import BOSS, GUILD, person

ZONE = "Europe/Madrid"
BETWEEN_LOOKS, BETWEEN_TAPS = 6 * HOUR, 3.0


class Habit(Enum):
    """The button that someone presses when they see it."""

    STANDING = "Enter me every time"
    EAGER = "Sign up for the next"
    FORGETFUL = "Sign up"  # Only when they are asked.
    DRIFTER = "drifter"  # Takes a standing entry, and never looks again after the first cup.

    @property
    def button(self):
        return Habit.STANDING.value if self is Habit.DRIFTER else self.value


@dataclass
class Player:
    caller: Caller
    habit: Habit
    is_busy: bool = False  # On the coming date.
    read: set = field(default_factory=set)


class Season:
    def __init__(self, parlour, habits, seed=0, busy_share=0.0):
        self.parlour, self.dice, self.busy_share = parlour, Random(seed), busy_share
        self.players = [Player(person(number), habit) for number, habit in enumerate(habits, 1)]
        self.pressed, self.cups = Counter(), []

    async def first_week(self, **options):
        for caller in (BOSS, *(one.caller for one in self.players)):
            await self.parlour.do(preferences.change, caller, zone=ZONE, quiet_hours=USUAL_NIGHT)
        terms = {"name": "Cup", "game": "mascotas", "setup": "evening", "start": "friday 8pm", "repeat": "weekly"}
        sheet = (await self.parlour.slash(BOSS, "tournament create", **terms | options)).message
        for one in self.players:
            await self.parlour.click(one.caller, sheet, "Sign up")

    async def run(self, weeks):
        """`cups` gets each date's tournament, as it ended."""
        for _ in range(weeks):
            if not (coming := await self.parlour.store.read(lambda tx: tournaments.open_in(tx.db, GUILD))):
                return
            (cup,) = coming
            while (left := cup.terms.starts_at - 20 * MINUTE - self.parlour.now) > 1:
                await self._look(self.players, is_the_evening=False)
                await self.parlour.wait(min(left, BETWEEN_LOOKS if left < 2 * DAY else 2 * DAY))
            self.cups.append(await self._evening(cup.id))
            for one in self.players:
                await self._read(one, is_the_evening=False, is_last_look=True)
                one.is_busy = self.dice.random() < self.busy_share
            self.players = [one for one in self.players if one.habit is not Habit.DRIFTER]

    async def is_crowned(self):
        season = await self.parlour.store.read(lambda tx: series.numbered_season(tx.db, 1, 1))
        return season is not None and season.ended_at is not None

    async def _evening(self, cup_id):
        present = [one for one in self.players if not one.is_busy]
        while not (cup := await self.parlour.store.read(lambda tx: tournaments.get(tx.db, cup_id))).ended_at:
            await self._look(present, is_the_evening=True)
            await self.parlour.wait(BETWEEN_TAPS if cup.status == "playing" else 5 * MINUTE)
        await self.parlour.wait(MINUTE)
        return cup

    async def _look(self, players, *, is_the_evening):
        for one in players:
            await self._read(one, is_the_evening=is_the_evening)

    async def _read(self, one, *, is_the_evening, is_last_look=False):
        """Each lasting DM is acted on once. After a cup, before they know of next week, they go by habit."""
        user = self.parlour.user(one.caller)
        lasting = [message for message in self.parlour.dms(one.caller) if not message.ephemeral]
        for message in lasting[-3:]:
            if is_the_evening and (moves := moves_on(message)):
                await use(user, message, self.dice.choice(moves), self.dice.randrange(25))
                await self.parlour.wait(1)
            elif message.id not in one.read:
                labels = {control.raw.get("label") for control in message.controls}
                if label := next((wanted for wanted in self._wanted(one, is_last_look) if wanted in labels), None):
                    one.read.add(message.id)
                    self.pressed[label] += 1
                    await self.parlour.click(one.caller, message, label)

    @staticmethod
    def _wanted(one, is_last_look):
        if is_last_look:
            return [one.habit.button]
        if one.is_busy:
            return ["Not this time"]
        return ["Check in", "Sign up"]
