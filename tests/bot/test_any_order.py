"""People do things in any order. Nothing may throw, no table may be left waiting for nothing, and all must end."""

from contextlib import suppress
from random import Random

import pytest

from bot.runtime.refusal import RefusalError
from bot.services.community import preferences
from bot.services.lobbies import departures, opening
from bot.services.tables import absence, moves, plans
from bot.services.upkeep import damage, privacy
from db import tables, timers
from engine.games import GAMES
from tests.limits import assert_fits
from tests.parlour import ANA, BEN, CY, DAY, DEE, HOUR, MINUTE

PEOPLE = (ANA, BEN, CY, DEE)


async def act(parlour, table, dice):
    caller, (number, move) = dice.choice(PEOPLE), (0, None)
    with suppress(RefusalError):
        scene = await parlour.hand(caller, table)
        number, move = scene.table.moves, dice.choice(scene.game.moves(scene.view) or [None])
    minute = dice.randrange(1440)
    weights, actions = zip(
        (30 * bool(move), lambda: parlour.do(moves.play, caller, table, number, move)),
        (20, lambda: parlour.do(plans.change, caller, table, dice.randrange(99), dice.choice([move, move, None]))),
        (12, lambda: parlour.wait(dice.choice([MINUTE, HOUR, 5 * HOUR]))),
        (1, lambda: parlour.outage(HOUR)),
        (6, lambda: parlour.do(absence.come_back, caller, table)),
        (3, lambda: parlour.do(absence.nudge, caller, table)),
        (4, lambda: parlour.do(absence.vote_to_cover, caller, table, dice.randrange(4))),
        (3, lambda: parlour.do(absence.take_seat, caller, table)),
        (3, lambda: parlour.do(preferences.change, caller, away_days=dice.randrange(3))),
        (3, lambda: parlour.do(preferences.change, caller, zone="UTC", quiet_hours=(minute, (minute + 480) % 1440))),
        (1, lambda: parlour.do(departures.leave, caller, table)),
        (1, lambda: parlour.do(departures.end, caller, table)),
        (0.5, lambda: parlour.do(privacy.forget, caller)),
        (0.5, lambda: parlour.do(opening.rematch, caller, table)),
        strict=True,
    )
    with suppress(RefusalError):
        await dice.choices(actions, weights)[0]()


@pytest.mark.parametrize("seed", range(8))
async def test_any_order_of_actions(parlour, seed, monkeypatch):
    monkeypatch.setattr("engine.mascotas.hard.TURNS_SEARCHED", 20)
    monkeypatch.setattr("engine.diggity.hard.PLAYOUTS", 20)
    dice = Random(seed)
    table = await parlour.start(
        ANA, BEN, CY, game=dice.choice([*GAMES]), computers=1, level=dice.choice(["easy", "hard"])
    )
    for _ in range(150):
        await act(parlour, table, dice)
        now = await parlour.table(table)
        pending = {timer.subject for timer in await parlour.store.read(lambda tx: timers.earliest(tx.db, 99))}
        assert now.ended_at or table in pending
        assert now.waiting_for in (None, *now.people)
    await parlour.wait(30 * DAY)
    assert {one.status for one in await parlour.store.read(lambda tx: tables.summaries(tx.db))} <= {
        "finished",
        "cancelled",
    }
    assert await parlour.store.read(lambda tx: list(damage.flaws(tx))) == []
    for sent in parlour.sent:
        assert_fits(sent.letter.screen)
