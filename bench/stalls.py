"""The longest that each command and control holds the event loop, at ten times the usual size."""

import asyncio
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

from bench.scale import build, four
from bench.seating import longest_stall
from bench.tables import deal_table
from bot.cli.serve import tune_interpreter
from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.tournaments import draws, entry, games, lookup, organising, rounds, rulings
from bot.services.tournaments.options import TournamentOptions
from bot.settings import Settings
from db import tournaments
from db.database import connect, transaction
from engine.clock import Pace
from tests.helpers import until
from tests.in_process import requests_go_to
from tests.parlour import START, Parlour
from tests.stored import sql

RUNNING, LATER_GAMES, ENTRANTS, ROUNDS_PLAYED = 10_000, 100_000, 512, 9
GUILD, CHANNEL = 1, 50
BOSS = Caller(
    10**6, "Boss", guild_id=GUILD, channel_id=CHANNEL, is_manager=True, is_moderator=True, threads_possible=True
)
BUSY = replace(four(0)[0], channel_id=CHANNEL)


def add_tournament(db):
    """512 entrants in pairs, in round ten. Returns the first game, which has 100,000 rated games after it."""
    tx = Transaction(db, time.time())
    organising.create(tx, BOSS, TournamentOptions(name="Cup", game="mascotas", table_size=2, rounds=15, rules="quick"))
    for number in range(1, ENTRANTS + 1):
        entry.sign_up(tx, Caller(number, f"Player {number}", guild_id=GUILD), 1)
    rulings.start(tx, BOSS, 1)
    for number in range(ROUNDS_PLAYED + 1):
        draw = draws.next_draw(tx, 1)
        rounds.open_round(tx, 1, draw, draw.seat())
        while len(games.open_tables(tx, lookup.load(tx, 1))) < ENTRANTS // 2:
            rounds.play(tx, lookup.load(tx, 1))
        if number < ROUNDS_PLAYED:
            for pairing in tournaments.pairings(db, 1, number + 1):
                games.finish_by_computer(tx, pairing.table_id)
                games.take_result(tx, lookup.load(tx, 1), pairing)
            tournament = lookup.load(tx, 1)
            tournament.closed_round = tournament.round
            tournaments.save(db, tournament)
    dice = Random(0)
    later = [
        (10**7 + game, user, place)
        for game in range(LATER_GAMES)
        for place, user in enumerate(dice.sample(range(1, 513), 2))
    ]
    played = dict(db.execute("SELECT user_id, games FROM ratings WHERE guild_id = ? AND game = 'mascotas'", (GUILD,)))
    for table, user, place in later:
        db.execute(
            "INSERT INTO placings (guild_id, game, table_id, user_id, place, mu, sigma, games, wins)"
            " VALUES (?, 'mascotas', ?, ?, ?, 25, 3, ?, 0)",
            (GUILD, table, user, place, played[user]),
        )
        played[user] += 1
    for _ in range(40):
        deal_table(tx, [BUSY, replace(BUSY, id=dice.randrange(100, ENTRANTS))], pace=Pace.RELAXED)
    db.execute("UPDATE outbox SET due = NULL, alert = ''")
    db.execute("UPDATE timers SET due = due + 86400")
    return tournaments.pairings(db, 1, 1)[0].table_ids[0]


def members():
    """The bot would take anyone else for a leaver, and be busy with their tables while it is being timed."""
    yield BOSS
    yield from (replace(BUSY, id=number) for number in range(1, ENTRANTS + 1))
    yield from (caller for number in range(RUNNING) for caller in four(number) if caller.guild_id == GUILD)


def actions(finished):
    """Who does what, with the commands that end things last."""
    yield from [
        (BUSY, name, {}) for name in ("games", "hand", "table", "rules", "help", "replay", "stats", "leaderboard")
    ]
    yield from [
        (BUSY, name, {}) for name in ("privacy", "leave", "custom list", "tournament standings", "tournament export")
    ]
    yield BUSY, "daily", {}
    yield BUSY, "play", {"game": "mascotas"}
    yield BUSY, "play", {"game": "diggity-dogs", "players": 3}
    yield from [(BUSY, control, None) for control in ("open-tables", "alerts")]
    yield BUSY, "block", {"member": replace(BUSY, id=3)}
    yield BOSS, "mod history", {"member": BUSY}
    yield BOSS, "mod ban", {"member": replace(BUSY, id=4)}
    yield BOSS, "confirm:ban:4", None
    yield BUSY, "tutorial", {"game": "mascotas"}
    yield BUSY, "settings", {"time_zone": "Madrid", "quiet_hours": "23-7", "away_days": 1}
    yield BUSY, "custom dog", {"name": "Rex", "over": "lola"}
    yield BUSY, "custom remove-dog", {}
    yield BOSS, "custom card", {"slot": "blank1", "name": "Nap", "emoji": "💤", "effect": "skip"}
    yield BOSS, "custom remove-card", {"slot": "blank1"}
    yield BOSS, "server", {"own_dogs": False}
    yield from [(BUSY, control, None) for control in ("export-me", "my-table:1", "standings:1:3", f"record:{finished}")]
    yield BOSS, "tournament pause", {}
    yield BOSS, "tournament resume", {}
    yield BOSS, "tournament extend", {"by": "1h"}
    yield BOSS, "tournament correct", {"table": finished}
    yield BOSS, "tournament remove", {"player": replace(BUSY, id=2)}
    yield BOSS, "end", {"table": 1}
    yield BOSS, "confirm:end:1", None
    yield BUSY, "forget", None
    yield BOSS, "tournament cancel", {}
    yield BOSS, "confirm:call-off:1", None
    yield BOSS, "tournament create", {"name": "Next", "game": "mascotas"}


class RealTime:
    """What the parlour needs of a clock, on the real one. It has waited enough once the answer has come."""

    elapsed = property(lambda _: time.time() - START)

    async def idle(self):
        await asyncio.sleep(0.3)


async def measure(folder: Path):
    build(path := folder / "pawlor.db", RUNNING)
    with closing(connect(path)) as db:
        finished = transaction(db, add_tournament)
    parlour, stalls = Parlour(RealTime(), Settings(database=path, backups_kept=0)), []
    refusals = patch("bot.delivery.call.refusal_screen", side_effect=AssertionError("A command was refused."))
    with requests_go_to(parlour.discord), refusals as refused:
        for caller in members():
            parlour.user(caller)
            parlour.place(caller)
        await parlour.start_bot()
        tune_interpreter()

        async def answered(caller, name, options):
            done = await (parlour.press(caller, name) if options is None else parlour.slash(caller, name, **options))
            await until(lambda: refused.called or any(message.text for message in done.messages), 120)
            assert not refused.called, (name, refused.call_args)
            await until(lambda: not sql(path, "SELECT 1 FROM corrections"), 600)

        for caller, name, options in actions(finished):
            began, acting = time.monotonic(), asyncio.ensure_future(answered(caller, name, options))
            stalls.append(await longest_stall(acting))
            acting.result()
            print(
                f"{name}: held the loop {stalls[-1] * 1000:.0f} ms, done in {time.monotonic() - began:.1f} s",
                flush=True,
            )
        await parlour.stop_bot()
    print(f"Longest: {max(stalls) * 1000:.0f} ms (at most 100)")
