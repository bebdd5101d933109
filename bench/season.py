"""A whole season of weekly cups in which nobody types anything after the first week."""

from statistics import mean

from engine.clock import HOUR
from tests.parlour import open_parlour
from tests.season import Habit, Season

CUPS, MOST_WEEKS, BUSY_SHARE = 12, 16, 0.2
HABITS = [*[Habit.STANDING] * 4, *[Habit.EAGER] * 4, *[Habit.FORGETFUL] * 6, *[Habit.DRIFTER] * 2]


async def measure(folder):
    async with open_parlour(folder / "season.db", beat=6 * HOUR) as parlour:
        season = Season(parlour, HABITS, busy_share=BUSY_SHARE)
        await season.first_week(season_cups=CUPS)
        while len(season.cups) < MOST_WEEKS and not await season.is_crowned():
            weeks = len(season.cups)
            await season.run(1)
            if len(season.cups) == weeks:  # The series has stopped.
                break
        fields = [len(cup.starting_order) for cup in season.cups]
        held = sum(cup.status == "finished" for cup in season.cups)
        asked = sum("Play again?" in sent.text for sent in parlour.sent)
        lapsed = {sent.key.user_id for sent in parlour.sent if "stopped entering you" in sent.text}
        print(f"  {held} cups held on {len(season.cups)} dates. A champion was crowned: {await season.is_crowned()}")
        print(f"  Players, of {len(HABITS)}: {fields}, {mean(fields):.1f} on average")
        print(f"  {asked} were asked back, and {len(lapsed)} standing entries lapsed. Refusals: {parlour.refusals}")
        print(f"  Pressed: {dict(season.pressed)}")
        assert held == CUPS
