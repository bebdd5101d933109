"""Makes a release's fixtures with the real bot: `python -m tests.release_fixtures`. It replaces none that exists."""

import asyncio
import json
import re
import shutil
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.runtime import uptime
from bot.runtime.caller import Caller
from bot.services.community import customs, preferences
from bot.services.lobbies import blocking, play
from bot.services.lobbies.invitations import Invitee
from bot.services.moderation import moderating
from bot.services.tournaments import games, lookup
from engine.clock import HOUR
from tests import head_start, who_may
from tests.chats import friends_dm
from tests.clicking import in_dm
from tests.cups import deal_the_final, sign_up
from tests.parlour import ANA, BEN, BOSS, CY, DEE, MOD, open_parlour, person
from tests.process.seeded import seeds
from tests.released import FIXTURES, flags, menu_commands, settings
from tests.stored import sql

OPTION_FACTS = ("min_value", "max_value", "min_length", "max_length")
EXPIRED = 5  # The table of the invitation that nobody answered.
SERIES = {"name": "Cup", "game": "mascotas", "rules": "quick", "format": "swiss", "rounds": 1, "table_size": 2}


async def a_series_in_its_second_cup(parlour):
    """Ana has a standing entry, which has entered her in it."""
    await parlour.do(preferences.change, BOSS, zone="UTC")
    weekly = {"start": "monday 10am", "repeat": "weekly", "pace": "relaxed", "round_time": "3d", "check_in": False}
    await parlour.slash(BOSS, "tournament create", **SERIES, **weekly)
    await sign_up(parlour, [ANA, BEN, CY, DEE])
    await start_cup(parlour, 1)
    while tables := await parlour.store.read(games.open_tables, await parlour.store.read(lookup.load, 1)):
        await parlour.finish(tables[0])
        await deal_the_final(parlour)
    await parlour.press(ANA, "every-cup:1:1")
    await sign_up(parlour, [BEN, CY, DEE], 2)
    await start_cup(parlour, 2)


async def start_cup(parlour, number):
    await parlour.wait((await parlour.store.read(lookup.load, number)).terms.starts_at + 1 - parlour.now)


async def a_reserve_in_use(parlour):
    """Whoever is to move has spent three hours of it, and is an hour into the rest."""
    table = await parlour.start(person(5), person(6), rules="beginner", pace="day")
    await parlour.wait(5 * HOUR)
    await parlour.move(table)
    await parlour.move(table)
    await parlour.wait(3 * HOUR)


async def a_few_moves(parlour, table):
    dice = Random(table)
    for _ in range(3):
        await parlour.move(table, dice.choice)
        await parlour.wait(10)


async def practice_and_a_second_try(parlour):
    """Ana has beaten the first computer, is trying that game again, and has taken on the fourth."""
    won = await parlour.do(play.climb, in_dm(ANA), "mascotas", "gentle")
    await parlour.finish(won, winner=ANA)
    seat = (await parlour.table(won)).seat_of(ANA.id)
    own_moves = [entry.number - 1 for entry in await parlour.log(won) if entry.seat == seat]
    await parlour.press(in_dm(ANA), f"retry:{won}:{own_moves[1]}")
    await a_few_moves(parlour, await newest(parlour))
    await parlour.do(play.climb, in_dm(ANA), "diggity-dogs", "tricky")
    await parlour.wait(10)
    await a_few_moves(parlour, await newest(parlour))


async def two_daily_attempts(parlour):
    await parlour.slash(ANA, "daily")
    await parlour.finish(await newest(parlour))
    await parlour.slash(BEN, "daily")
    await parlour.wait(10)
    await a_few_moves(parlour, await newest(parlour))


async def a_game_in_a_private_chat(parlour):
    host, guest = friends_dm(parlour, person(7), person(8))
    lobby = (await parlour.slash(host, "play", game="mascotas")).message
    await parlour.click(guest, lobby, "Join")
    await parlour.click(host, lobby, "Start")
    table = await newest(parlour)
    await a_few_moves(parlour, table)
    await parlour.press(await parlour.mover(table), f"hand:{table}")


async def newest(parlour):
    return sql(parlour.store.path, "SELECT max(id) FROM tables")[0][0]


async def hands_to_move(parlour):
    """For each running table: who is to move, by when, everyone's cards, and the moves that their hand offers."""
    hands = {}
    query = "SELECT id, waiting_for, facts, secrets FROM tables WHERE status = 'playing' ORDER BY id"
    for table, user_id, facts, secrets in sql(parlour.store.path, query):
        hand = (await parlour.press(parlour.callers[user_id], f"hand:{table}")).message
        hands[str(table)] = {
            "mover": user_id,
            "deadline": (json.loads(facts)["turn"] or {}).get("deadline"),
            "cards": json.loads(json.loads(secrets)["state"])["hands"],
            "moves": {
                control.custom_id: [option["value"] for option in control.options]
                for control in hand.controls
                if control.custom_id.startswith("move:") and not control.disabled
            },
        }
    return hands


async def make_database(scratch, database, hands):
    async with open_parlour(scratch / "release.db", user_installs=True) as parlour:
        await a_series_in_its_second_cup(parlour)
        await parlour.open(ANA, opponent=Invitee(BEN.id), pace="live")  # It expires during the next.
        await a_reserve_in_use(parlour)
        await parlour.do(customs.save_card, BOSS, "blank1", "Nap", "💤", ("skip",))
        await parlour.finish(await parlour.start(ANA, BEN, rules="quick"))
        for table in await parlour.store.read(games.open_tables, await parlour.store.read(lookup.load, 2)):
            await a_few_moves(parlour, table)
        await a_few_moves(parlour, await parlour.start(CY, DEE, game="diggity-dogs", rules="memory"))
        await practice_and_a_second_try(parlour)
        await two_daily_attempts(parlour)
        await a_game_in_a_private_chat(parlour)
        await parlour.open(CY, DEE, players=4)
        await parlour.do(blocking.block, DEE, 11)
        await parlour.do(moderating.ban, MOD, 12)
        await parlour.press(person(5), "choose-alerts", "mascotas.day")
        await parlour.wait(60)
        await parlour.store.write(uptime.beat)
        assert parlour.refusals == []
        assert await parlour.flaws() == []
        sql(parlour.store.path, "VACUUM INTO ?", str(scratch / "copy.db"))
        write(hands, {"at": parlour.now, "tables": await hands_to_move(parlour)})
    shutil.copyfile(scratch / "copy.db", database)


def described(option):
    facts = {"type": option["type"], "required": option.get("required", False)}
    if option.get("choices"):
        facts["choices"] = [choice["value"] for choice in option["choices"]]
    return facts | {fact: option[fact] for fact in OPTION_FACTS if option.get(fact) is not None}


async def controls(scratch):
    """Every control of tests/who_may.py, and one id of each other shape that the bot shows on using them."""
    found = {
        control_id: [{"member": value.id} if isinstance(value, Caller) else value for value in values]
        for control_id, (_, values, _) in who_may.CONTROLS.items()
    }
    shapes = set(map(shape_of, found))
    for number, (control_id, (situation, values, allowed)) in enumerate(who_may.CONTROLS.items()):
        async with open_parlour(scratch / f"{number}.db") as parlour:
            await situation(parlour)
            await parlour.press(min(allowed, key=lambda caller: caller.id), control_id, *values)
        for control in (control for message in parlour.discord.history for control in message.controls):
            is_plain = control.type == 2 or control.options  # The menus of people, roles and channels are listed.
            if control.custom_id and is_plain and not control.disabled and shape_of(control.custom_id) not in shapes:
                shapes.add(shape_of(control.custom_id))
                found[control.custom_id] = [option["value"] for option in control.options[:1]]
    found[f"ask-again:{EXPIRED}"] = found.pop("ask-again:1")  # Any other table refuses it as an old control.
    return found


def shape_of(control_id):
    """Without its numbers, or the move that it names."""
    return re.sub(r"\d+", "0", re.sub(r"^((move|plan):\d+:\d+:).+", r"\1", control_id))


async def make_surface(scratch, surface, database):
    async with open_parlour(scratch / "surface.db", user_installs=True) as parlour:
        commands = {
            name: {option["name"]: described(option) for option in command.get("options", [])}
            for name, command in parlour.commands().items()
        }
        offered = {"settings": settings(), "flags": flags(), "menus": menu_commands(parlour), "commands": commands}
    write(surface, {"database": database.name, **offered, "controls": await controls(scratch)})


def write(path, sections):
    """One entry a line."""

    def laid_out(section):
        if not isinstance(section, dict):
            return json.dumps(section)
        return "{\n" + ",\n".join(f"  {json.dumps(key)}: {json.dumps(one)}" for key, one in section.items()) + "\n }"

    path.write_text("{\n" + ",\n".join(f' "{name}": {laid_out(one)}' for name, one in sections.items()) + "\n}\n")


async def make_what_is_missing(scratch):
    head_start.create_database(scratch / "empty.db")
    ((version,),) = sql(scratch / "empty.db", "PRAGMA user_version")
    database = FIXTURES / f"database-v{version}.db"
    if not database.exists():
        await make_database(scratch, database, FIXTURES / f"hands-v{version}.json")
        print(f"Made {database.name} and its hands.")
    if not any(json.loads(path.read_text()).get("database") == database.name for path in FIXTURES.glob("surface-*")):
        surface = next(path for number in count(1) if not (path := FIXTURES / f"surface-v{number}.json").exists())
        await make_surface(scratch, surface, database)
        print(f"Made {surface.name}.")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, patch("bot.services.tables.referee.new_seed", seeds()):
        asyncio.run(make_what_is_missing(Path(folder)))
