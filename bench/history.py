"""What `/stats`, `/season` and `/daily` cost after a year of history, and after ten."""

import statistics
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from random import Random

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.screens.daily import daily_screen
from bot.screens.hand import hand_screen
from bot.screens.ratings import stats_screen
from bot.screens.tournaments.seasons import season_screen
from bot.screens.words import words_in
from bot.services.daily import daily_board, deals
from bot.services.results import profiles
from bot.services.tables import scenes
from bot.services.tournaments import repeating, seasons
from bot.services.tournaments.options import TournamentOptions
from db import dailies, ratings, series, trophies
from db.dailies import Daily
from db.database import connect
from db.ratings import Ladder, Placing
from db.schema import migrate
from db.trophies import Trophy
from engine.clock import DAY, day_at, day_begins
from engine.daily import Result, choose_deal
from engine.games import GAMES, save_rules
from engine.tournament.ratings import Rating
from engine.tournament.seasons import CupPlace, Repeat

YEARS, SAMPLES = (1, 10), 300
MEMBERS, GAMES_A_DAY, ATTEMPTS_A_DAY, FIELD, SEASON = 200, 30, 40, 32, 13
GAME, WORDS = "mascotas", words_in("en")
BOSS = Caller(10**6, "Boss", guild_id=1, channel_id=1, is_manager=True)


def add_games(tx, days, dice):
    ladder = Ladder(1, GAME)
    for game in range(days * GAMES_A_DAY):
        for seat, user_id in enumerate(dice.sample(range(1, MEMBERS + 1), 4)):
            before = Rating(dice.gauss(25, 3), 3)
            ratings.add_placing(tx.db, ladder, Placing(0, 10**7 + game, user_id, min(seat, 1), before))
    for user_id in range(1, MEMBERS + 1):
        ratings.save(
            tx.db,
            ladder,
            user_id,
            f"Player {user_id}",
            Rating(dice.gauss(25, 3), 3, days, days // 4, dice.gauss(1000, 120)),
        )


def add_seasons(tx, days, dice):
    repeating.create(tx, BOSS, TournamentOptions(name="Cup", game=GAME, start=tx.now + DAY, repeat=Repeat.WEEKLY))
    for number in range(1, days // 7 // SEASON + 1):
        season = series.add_season(tx.db, 1, number)
        for cup in range(1000 + number * SEASON, 1000 + (number + 1) * SEASON):
            field = dice.sample(range(1, MEMBERS + 1), FIELD)
            places = [CupPlace(cup, one, f"Player {one}", place, FIELD) for place, one in enumerate(field, 1)]
            series.put_finishes(tx.db, season.id, cup, places)
            trophies.award(tx.db, Trophy("cup", cup, 1, 1, field[0], "Player", "Cup", None, cup))


def add_dailies(tx, days, dice, deal):
    """As if none were ever deleted. Returns today's."""
    today = day_at(tx.now, "UTC")
    for day in range(today - days, today + 1):
        dailies.add(tx.db, made := Daily(1, GAME, day, day_begins(day + 2, "UTC"), *deal, is_closed=day < today))
        for user_id in dice.sample(range(1, MEMBERS + 1), ATTEMPTS_A_DAY):
            dailies.begin(tx.db, made.id, user_id, f"Player {user_id}", 10**7)
            dailies.finish(tx.db, made.id, user_id, dice.choice([Result.WON, Result.LOST]), dice.randint(5, 20))
    return made.id


def commands(tx, daily_id, member, newcomer):
    yield "/stats", lambda: stats_screen(WORDS, member.name, profiles.profile(tx, member, member.id))
    yield "/season", lambda: season_screen(WORDS, seasons.table(tx, member, None), member.id)
    yield (
        "/daily, dealing",
        lambda: hand_screen(WORDS, scenes.hand(tx, newcomer, deals.sit_down(tx, newcomer, daily_id).table_id)),
    )
    yield "/daily, the board", lambda: daily_screen(WORDS, daily_board.of(tx, member, daily_id))


async def measure(folder: Path):
    rules = save_rules(GAMES[GAME].from_box(GAMES[GAME].presets["standard"]))
    deal, dice, costs = (rules, *choose_deal(GAME, rules, "bench")), Random(0), defaultdict(list)
    with ExitStack() as stack:
        histories = {}
        for years in YEARS:
            migrate(folder / f"{years}.db")
            db = stack.enter_context(closing(connect(folder / f"{years}.db")))
            db.execute("BEGIN")
            tx = Transaction(db, time.time())
            add_games(tx, 365 * years, dice)
            add_seasons(tx, 365 * years, dice)
            histories[years] = tx, add_dailies(tx, 365 * years, dice, deal)
        for sample in range(SAMPLES):
            member = Caller(1 + sample % MEMBERS, "Player", guild_id=1, channel_id=1)
            for years in YEARS if sample % 2 else YEARS[::-1]:
                for name, command in commands(*histories[years], member, replace(member, id=1000 + sample)):
                    began = time.perf_counter()
                    command()
                    costs[name, years].append(time.perf_counter() - began)
    for name in dict.fromkeys(name for name, _ in costs):
        small, large = (statistics.median(costs[name, years]) * 1000 for years in YEARS)
        print(f"{name}: {small:.2f} ms and {large:.2f} ms, ratio {large / small:.2f} (at most 1.3)")
