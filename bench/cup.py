"""How many games people finish themselves, in 40-player cups on the defaults."""

from collections import Counter
from pathlib import Path
from random import Random

from bot.services.community import preferences
from bot.services.tables import moves
from bot.services.tournaments import board, entry, games, organising, rulings
from bot.services.tournaments.options import TournamentOptions
from engine.clock import DAY, HOUR, USUAL_NIGHT, QuietHours, runs_out
from engine.games import GAMES
from tests.parlour import BOSS, START, open_parlour, person

ENTRANTS, CUPS = 40, 3
NIGHT = QuietHours("UTC", *USUAL_NIGHT)
HABITS = {
    "within the hour": lambda dice: dice.uniform(0, HOUR),
    "after an hour on average": lambda dice: dice.expovariate(1 / HOUR),
}


async def one_cup(parlour, game, delay, dice):
    """People sleep nine hours a night, have set that as their quiet hours, and choose as `easy` would."""
    await parlour.do(organising.create, BOSS, TournamentOptions(name="Cup", game=game))
    for caller in map(person, range(1, ENTRANTS + 1)):
        await parlour.do(preferences.change, caller, zone=NIGHT.zone, quiet_hours=USUAL_NIGHT)
        await parlour.do(entry.sign_up, caller, 1)
    tournament, _ = await parlour.do(rulings.start, BOSS, 1)
    answers = {}
    while running := await parlour.store.read(games.open_tables, tournament):
        for table in [await parlour.table(one) for one in running]:
            if (turn := (table.id, table.moves)) not in answers:
                answers[turn] = runs_out(table.turn.began, delay(dice), NIGHT, [])
        current = {(one.id, one.moves): one for one in [await parlour.table(one) for one in running]}
        turn = min(current, key=answers.get)
        await parlour.wait(
            max(min(answers[turn], *(one.turn.deadline + 1 for one in current.values())) - parlour.now, 1)
        )
        if parlour.now >= answers[turn] and (table := await parlour.table(turn[0])).moves == turn[1]:
            scene = await parlour.hand(mover := person(table.waiting_for), table.id)
            await parlour.do(moves.play, mover, table.id, table.moves, scene.game.easy(scene.view, dice))
    final = await parlour.store.read(board.by_id, 1)
    results = [result for pairing in final.pairings for result in pairing.results]
    return Counter(games=len(results), by_people=sum(one.finish == "played" and not one.forfeits for one in results))


async def measure(folder: Path):
    for game in GAMES:
        for number, (habit, delay) in enumerate(HABITS.items()):
            tally, days = Counter(), []
            for seed in range(CUPS):
                async with open_parlour(folder / f"{game}-{number}-{seed}.db") as parlour:
                    tally += await one_cup(parlour, game, delay, Random(seed))
                    days.append(round((parlour.now - START) / DAY))
            finished = f"{tally['by_people']} of {tally['games']} (at least 90 %)"
            print(f"{game}, answering {habit}: {finished}; days: {days}", flush=True)
