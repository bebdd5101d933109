"""People with jobs, who play slow games from their DMs whenever they happen to look at their phones."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from itertools import count
from random import Random
from zoneinfo import ZoneInfo

from bot.runtime.caller import Caller
from bot.services.tables.plans import Tap
from db import tables
from engine.clock import DAY, USUAL_NIGHT, QuietHours, used
from engine.plans import first_stale, views_along
from tests.helpers import moves_on

BETWEEN_TAPS = 3.0
MOST_TAPS_AT_A_TABLE = 12


@dataclass
class Member:
    caller: Caller
    zone: str
    looks_a_day: int
    plans: bool
    tally: Counter = field(default_factory=Counter)

    @property
    def night(self):
        return QuietHours(self.zone, *USUAL_NIGHT)

    def looks(self, since, dice):
        """For ever: that many instants of each waking day, at random. A ring does not bring one forward."""
        zone = ZoneInfo(self.zone)
        first = datetime.fromtimestamp(since, zone).date()
        for day in count():
            midnight = datetime.combine(first + timedelta(days=day), time(), zone)
            wakes = (midnight + timedelta(minutes=self.night.end)).timestamp()
            times = sorted(wakes + dice.uniform(0, DAY - self.night.length) for _ in range(self.looks_a_day))
            yield from (at for at in times if at > since)

    def awake_between(self, began, ended):
        return used(began, ended, self.night, [])


@dataclass
class Look:
    """One look at the phone. It uses only the controls on show, and chooses as `easy` would."""

    parlour: object
    member: Member
    dice: Random

    async def take(self):
        caller = self.member.caller
        for message in self.parlour.dms(caller):
            for control in moves_on(message, "back:") if not message.ephemeral else []:
                await self._tap(message, control)
        await self._follow_from_the_newest()
        while table_id := await self._still_waiting():
            self.member.tally["hunts"] += 1
            await self._play_hand((await self.parlour.slash(caller, "hand", table=table_id)).message)
        if self.member.plans:
            for message in self.parlour.dms(caller):
                if not message.ephemeral and (latest := self.parlour.discord.latest(message)):
                    await self._play_hand(latest)

    async def _follow_from_the_newest(self):
        lasting = [message for message in self.parlour.dms(self.member.caller) if not message.ephemeral]
        message = lasting[-1] if lasting else None
        while message:
            message = await self._play_hand(message)
            onward = moves_on(message, "next-game") or moves_on(message, "hand:")
            message = await self._tap(message, onward[0]) if onward and await self._still_waiting() else None

    async def _still_waiting(self):
        user_id = self.member.caller.id
        seated_at = await self.parlour.store.read(lambda tx: tables.open_for(tx.db, user_id))
        return next((table.id for table in seated_at if table.waiting_for == user_id), None)

    async def _play_hand(self, message):
        """Move for as long as it offers moves, and then fill the plan."""
        for _ in range(MOST_TAPS_AT_A_TABLE):
            planning = (moves_on(message, "plan:") or moves_on(message, "planner:")) if self.member.plans else []
            controls = moves_on(message) or planning
            if not controls:
                break
            answer = await self._tap(message, *await self._choose(message, controls))
            message = answer or message
        return message

    async def _choose(self, message, controls):
        kind, table_id, *_ = controls[0].custom_id.split(":")
        if kind == "planner":
            return (controls[0],)
        scene = await self.parlour.hand(self.member.caller, int(table_id))
        sound = scene.plan.steps[: first_stale(scene.game, scene.view, scene.plan.steps)]
        view = views_along(scene.game, scene.view, (move for move, _ in sound))[-1]
        wanted = scene.game.easy(view, self.dice) if scene.game.moves(view) else None
        for control in controls:
            for value in [option["value"] for option in control.options] or [control.custom_id.rpartition(":")[2]]:
                if Tap.parse(value).move == wanted:
                    return (control, value) if control.options else (control,)
        return (moves_on(message, "refresh:")[0],)

    async def _tap(self, message, control, value=None):
        parlour, caller = self.parlour, self.member.caller
        self.member.tally["taps"] += 1
        tapped = await (
            parlour.choose(caller, message, control, value) if value else parlour.click(caller, message, control)
        )
        await parlour.wait(BETWEEN_TAPS)
        return parlour.discord.latest(tapped.messages[-1]) if tapped.messages else None
