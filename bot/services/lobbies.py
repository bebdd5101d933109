"""Lobbies: from `/play` to the deal."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from bot.services import arrivals, customs, limits, notices, referee, scenes
from bot.services.match import game_of, load, require_open
from bot.services.scenes import Answer
from bot.services.servers import allowing_games
from bot.services.work import Caller, RefusalError, Work
from db import servers, tables
from db.outbox import Key
from db.tables import Player, Table
from engine.chance import shuffled
from engine.clock import MINUTE, PACES
from engine.games import GAMES

LOBBY_LIFE = 6 * 3600
PRACTICE_COMPUTERS = 2
LONGEST_LIVE_TURN = 15 * MINUTE


@dataclass(frozen=True, slots=True)
class Wishes:
    """What the host asked for. None leaves the choice to the defaults."""

    game: str
    rules: str | None = None
    pace: str | None = None
    turn_time: int | None = None
    computers: int | None = None
    level: str = "easy"


def new_table(work: Work, caller: Caller, wishes: Wishes) -> Table:
    """An empty table with the wishes, and the server's defaults for the rest."""
    presets, server = GAMES[wishes.game].presets, servers.get(work.db, caller.guild_id)
    if wishes.rules and wishes.rules not in presets:
        raise RefusalError("no-such-preset", rules=wishes.rules, presets=", ".join(presets))
    switches = presets.get(wishes.rules or server.rules, presets["standard"])
    table = Table(wishes.game, caller.guild_id, None, caller.id, list(switches), [], work.now)
    implied = wishes.turn_time and ("live" if wishes.turn_time <= LONGEST_LIVE_TURN else "day")
    table.pace = wishes.pace or implied or server.pace
    table.turn_time = wishes.turn_time or PACES[table.pace]
    return table


def open_table(work: Work, caller: Caller, wishes: Wishes) -> Answer:
    """Open a lobby in a channel, or start a practice game in a DM."""
    game = GAMES[wishes.game]
    practice = caller.guild_id is None
    computers = PRACTICE_COMPUTERS * practice if wishes.computers is None else wishes.computers
    if not practice <= computers < game.seats[-1]:
        raise RefusalError("computers", least=int(practice), most=game.seats[-1] - 1)
    allowing_games(work, caller)
    return _open(work, caller, new_table(work, caller, wishes), [wishes.level] * computers)


def rematch(work: Work, caller: Caller, table_id: int, adding: str = "") -> tuple[Answer, bool]:
    """Open one new table like a finished one; whoever asks next joins it. Also says whether it is new."""
    old, _ = load(work, table_id)
    if old.seat_of(caller.id) is None:
        raise RefusalError("not-seated", table=str(table_id))
    if old.rematch_id and (open_one := tables.get(work.db, old.rematch_id)) and open_one[0].ended_at is None:
        answer = join(work, caller, old.rematch_id)
        notices.owe_table(work, answer.scene.table)
        return answer, False
    if old.tournament_id or (old.guild_id and old.channel_id is None):
        raise RefusalError("closed", table=str(table_id))
    switches = [*old.switches, adding] if adding else old.switches
    table = Table(old.game, old.guild_id, old.channel_id, caller.id, switches, [], work.now)
    table.pace, table.turn_time = old.pace, old.turn_time
    answer = _open(work, caller, table, [player.level for player in old.players if player.robot])
    notices.owe_table(work, table)
    old.rematch_id = table.id
    tables.save(work.db, old)
    return answer, True


def _open(work: Work, caller: Caller, table: Table, computers: list[str]) -> Answer:
    limits.require_room_to_open(work, caller, table.guild_id)
    table.channel_id = None if table.is_practice else table.channel_id or caller.channel_id
    table.players.append(arrivals.welcome(work, caller))
    for level in computers:
        _seat_computer(table, level)
    tables.add(work.db, table)
    if table.is_practice:
        tables.list_members(work.db, table)
        return start(work, caller, table.id)
    return changed(work, table)


def press(work: Work, caller: Caller, service: Callable[..., Answer], table_id: int, *details: object) -> Answer:
    """Act on a lobby's own control."""
    notices.adopt_clicked_message(work, caller, Key("table", table_id))
    return service(work, caller, table_id, *details)


def load_lobby(work: Work, table_id: int, host: Caller | None = None) -> Table:
    """The table, if it is still a lobby and `host`, when given, does host it."""
    table, _ = load(work, table_id)
    require_open(table)
    if table.status != "lobby":
        raise RefusalError("already-started", table=str(table_id))
    if host and host.id != table.host_id:
        raise RefusalError("host-only", host=next(p.name for p in table.players if p.user_id == table.host_id))
    return table


def changed(work: Work, table: Table) -> Answer:
    table.customs = customs.for_table(work, table)
    tables.save(work.db, table)
    tables.list_members(work.db, table)
    work.set_timer("lobby", table.id, work.now + LOBBY_LIFE)
    language, _ = scenes.table_tastes(work, table)
    return Answer(scenes.of_table(work, table, None), notices.promise_table(work, table), language)


def join(work: Work, caller: Caller, table_id: int) -> Answer:
    if caller.id in load(work, table_id)[0].people:
        raise RefusalError("already-seated", table=str(table_id))
    table = load_lobby(work, table_id)
    _require_room(table)
    limits.require_room_to_sit(work, caller)
    table.players.append(arrivals.welcome(work, caller))
    return changed(work, table)


def leave(work: Work, caller: Caller, table_id: int) -> Answer:
    table = load_lobby(work, table_id)
    seat = table.seat_of(caller.id)
    if seat is None:
        raise RefusalError("not-seated", table=str(table_id))
    del table.players[seat]
    if not table.people:
        return _close(work, table, "empty")
    if table.host_id == caller.id:
        table.host_id = table.people[0]
    return changed(work, table)


def set_computers(work: Work, caller: Caller, table_id: int, wanted: int, level: str = "easy") -> Answer:
    """The control names the number that it leads to, so a double tap adds or removes only one."""
    table = load_lobby(work, table_id, host=caller)
    computers = [player for player in table.players if player.user_id is None]
    if wanted > len(computers):
        _require_room(table)
        _seat_computer(table, level)
    elif wanted < len(computers):
        table.players.remove(computers[-1])
    return changed(work, table)


def set_switches(work: Work, caller: Caller, table_id: int, switches: list[str]) -> Answer:
    table = load_lobby(work, table_id, host=caller)
    table.switches = switches
    return changed(work, table)


def set_starter(work: Work, caller: Caller, table_id: int, user_id: int) -> Answer:
    table = load_lobby(work, table_id, host=caller)
    table.starter_id = user_id if user_id in table.people else None
    return changed(work, table)


def start(work: Work, caller: Caller, table_id: int) -> Answer:
    table = load_lobby(work, table_id, host=caller)
    table.customs = customs.for_table(work, table)
    game = game_of(table)
    if len(table.players) < game.seats[0]:
        raise RefusalError("too-few", least=game.seats[0])
    seed = referee.new_seed()
    table.players = list(shuffled(table.players, seed, "seats"))
    if table.starter_id and (first := table.seat_of(table.starter_id)):
        table.players = table.players[first:] + table.players[:first]
    return Answer(scenes.of_table(work, table, referee.deal(work, table, game, seed)))


def cancel(work: Work, caller: Caller, table_id: int) -> Answer:
    return _close(work, load_lobby(work, table_id, host=None if caller.is_moderator else caller), "cancelled")


def expire(work: Work, table_id: int) -> None:
    referee.cancel(work, load_lobby(work, table_id), "expired")


def _close(work: Work, table: Table, ending: str) -> Answer:
    referee.cancel(work, table, ending)
    return Answer(scenes.of_table(work, table, None))


def _require_room(table: Table) -> None:
    most = GAMES[table.game].seats[-1]
    if len(table.players) >= most:
        raise RefusalError("full", most=most)


def _seat_computer(table: Table, level: str) -> None:
    taken = {player.robot for player in table.players}
    table.players.append(Player(level=level, robot=next(number for number in count(1) if number not in taken)))
