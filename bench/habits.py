"""Slow games between people with jobs, through the whole bot: who makes the moves, and the rings, taps and hours.

`python -m bench.habits > seeds/habits.toml` writes the figures from which lobbies make their estimates.
"""

import asyncio
import heapq
import statistics
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from random import Random

from bench.households import Look, Member
from bot.services.community import preferences
from bot.services.lobbies import dealing, lengths, opening, seating
from bot.services.lobbies.options import TableOptions
from db import tables
from db.people import Person
from engine.clock import DAY, HOUR, USUAL_NIGHT, Pace
from engine.games import GAMES
from tests.helpers import moves_on
from tests.parlour import ANA, BEN, CY, DEE, START, made_by, open_parlour

TWO_ZONES, ONE_ZONE = ("Europe/London", "America/New_York"), ("Europe/London",)
USUAL_LOOKS, FEW_LOOKS, GAMES_AT_ONCE = 10, 4, 5
GAMES_PLAYED, VANISHINGS = 80, 40


@dataclass
class Household:
    """Four people. Where there are two zones or two habits, half have each."""

    looks: tuple[int, ...] = (USUAL_LOOKS,)
    plans: bool = False
    zones: tuple[str, ...] = TWO_ZONES
    has_quiet_hours: bool = True
    plays_printed_rules: bool = False

    async def members(self, parlour):
        habits = zip((ANA, BEN, CY, DEE), cycle(self.zones), sorted(self.looks * (4 // len(self.looks))), strict=False)
        found = [Member(caller, zone, looks, self.plans) for caller, zone, looks in habits]
        for member in found:
            settings = {"zone": member.zone, "quiet_hours": USUAL_NIGHT} if self.has_quiet_hours else {}
            await parlour.do(preferences.change, member.caller, **settings)
        return found

    def deal(self, tx, members, game):
        host, *guests = (member.caller for member in members)
        rules = "standard" if self.plays_printed_rules else lengths.rules_for_a_day(game)
        table_id = opening.open_table(tx, host, TableOptions(game, rules=rules, pace=Pace.DAY)).id
        for guest in guests:
            seating.join(tx, guest, table_id)
        return dealing.start(tx, host, table_id).id


@dataclass
class Findings:
    moves: Counter = field(default_factory=Counter)
    forfeits: int = 0
    hours: dict = field(default_factory=dict)  # By game.
    hours_per_look: list = field(default_factory=list)
    a_day: Counter = field(default_factory=Counter)  # For each person, while they had five games.
    hunts: int = 0

    def __str__(self):
        own = self.moves["person"] + self.moves["plan"]
        hours = ", ".join(f"{game} {statistics.median(taken):.1f}" for game, taken in self.hours.items())
        return (
            f"{own / self.moves.total():.1%} of {self.moves.total():,} moves their own; {self.forfeits} forfeits; "
            f"a day each, {self.a_day['rings']:.1f} rings and {self.a_day['taps']:.0f} taps; "
            f"median waking hours: {hours}; turns that Next game did not lead to: {self.hunts}"
        )


async def each_look(parlour, members, dice):
    """Yields whoever has just picked up their phone."""
    timetables = ([(at, member) for at in _take_a_year(member, parlour.now, dice)] for member in members)
    for at, member in heapq.merge(*timetables, key=lambda look: look[0]):
        await parlour.wait(max(at - parlour.now, 0))
        yield member


def _take_a_year(member, since, dice):
    for at in member.looks(since, dice):
        if at > since + 365 * DAY:
            return
        yield at


async def play(path, household, games=GAMES_PLAYED):
    """They keep five games going, of each kind in turn, until that many have been dealt."""
    dice, found, dealt, kinds = Random(0), Findings(), [], cycle(GAMES)
    async with open_parlour(path) as parlour:
        members = await household.members(parlour)
        async for member in each_look(parlour, members, dice):
            running = len(await parlour.store.read(lambda tx: tables.open_for(tx.db, ANA.id)))
            if len(dealt) == games and not found.a_day and running < GAMES_AT_ONCE:
                found.a_day = _daily_rates(parlour, members)
            if len(dealt) == games and not running:
                break
            for _ in range(min(GAMES_AT_ONCE - running, games - len(dealt))):
                dealt.append(await parlour.store.write(household.deal, members, next(kinds)))
            await parlour.wait(1)
            await Look(parlour, member, dice).take()
        for table_id in dealt:
            table = await parlour.table(table_id)
            assert table.status == "finished"
            found.moves.update(await made_by(parlour, table_id))
            found.forfeits += len(table.verdict.forfeits)
            hours = statistics.fmean(one.awake_between(table.opened_at, table.ended_at) for one in members) / HOUR
            found.hours.setdefault(table.game, []).append(hours)
            length = lengths.length_of(table.game, table.switches, len(members))
            found.hours_per_look.append(hours / (length.looks_if_all_plan if household.plans else length.looks))
        found.hunts = sum(member.tally["hunts"] for member in members)
    return found


def _daily_rates(parlour, members):
    days = (parlour.now - START) / DAY * len(members)
    rings = sum(sent.notifies and isinstance(sent.letter.to, Person) for sent in parlour.sent)
    return Counter(rings=rings / days, taps=sum(member.tally["taps"] for member in members) / days)


async def vanish(path, household, seed, *, others_go_on):
    """The most waking hours that any of the others spends waiting for someone who never looks again."""
    dice = Random(seed)
    async with open_parlour(path) as parlour:
        members = await household.members(parlour)
        await parlour.wait(dice.uniform(0, DAY))
        gone = members[seed % len(members)]
        others = [member for member in members if member is not gone]
        table_id = await parlour.store.write(household.deal, members, "mascotas")
        async for member in each_look(parlour, others, dice):
            await Look(parlour, member, dice).take()
            table = await parlour.table(table_id)
            if table.waiting_for == gone.caller.id:
                shared = next(message for message in parlour.public() if moves_on(message, "hand:"))
                for control in moves_on(shared, "cover:") if others_go_on else []:
                    await parlour.click(member.caller, shared, control)
            if table.ended_at or table.player(gone.caller.id).away:
                break
        spans = await parlour.store.read(_turns_of, table_id, table.seat_of(gone.caller.id))
    return max(sum(member.awake_between(*span) for span in spans) for member in others) / HOUR


def _turns_of(tx, table_id, seat):
    """When each began and ended."""
    moves = tx.db.execute("SELECT seat, at FROM moves WHERE table_id = ? ORDER BY number", (table_id,)).fetchall()
    began = [tables.get(tx.db, table_id)[0].opened_at, *(at for _, at in moves)]
    return [(since, at) for since, (mover, at) in zip(began, moves, strict=False) if mover == seat]


HOUSEHOLDS = {
    "Ten looks, printed rules": Household(plays_printed_rules=True),
    "Ten looks": Household(),
    "Ten looks, planning": Household(plans=True),
    "Ten looks, planning, one zone": Household(plans=True, zones=ONE_ZONE),
    "Ten looks, no quiet hours set": Household(has_quiet_hours=False),
    "Two with ten looks, two with four": Household(looks=(USUAL_LOOKS, FEW_LOOKS)),
    "Four looks": Household(looks=(FEW_LOOKS,)),
    "Four looks, planning": Household(looks=(FEW_LOOKS,), plans=True),
}


async def measure(folder: Path):
    print("Goals with ten looks: 98 % of moves, no forfeit, 10 rings a day, and 12 hours if they plan.")
    for number, (name, household) in enumerate(HOUSEHOLDS.items()):
        print(f"{name}: {await play(folder / f'household-{number}.db', household)}", flush=True)
    for zones in (TWO_ZONES, ONE_ZONE):
        for others_go_on in (False, True):
            name = f"{len(zones)} zones, {'pressing Go on without' if others_go_on else 'just waiting'}"
            household = Household(zones=zones, plays_printed_rules=True)
            lost = [
                await vanish(folder / f"{name}-{seed}.db", household, seed, others_go_on=others_go_on)
                for seed in range(VANISHINGS)
            ]
            median, worst = statistics.median(lost), max(lost)
            print(f"One vanishes, {name}: median {median:.1f} waking hours lost, worst {worst:.1f} (at most 15)")


async def print_habits():
    with tempfile.TemporaryDirectory() as folder:
        alone = await play(Path(folder, "alone.db"), HOUSEHOLDS["Ten looks"])
        planning = await play(Path(folder, "planning.db"), HOUSEHOLDS["Ten looks, planning"])
    print(f"# Written by `python -m bench.habits`, from {GAMES_PLAYED} games for each figure.")
    print(f"looks_a_day = {USUAL_LOOKS}")
    print(f"hours_per_look = {statistics.median(alone.hours_per_look):.2f}")
    print(f"hours_per_look_if_all_plan = {statistics.median(planning.hours_per_look):.2f}")


if __name__ == "__main__":
    asyncio.run(print_habits())
