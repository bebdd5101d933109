"""Tutorials. One stores nothing: its controls name the step, and the script is replayed up to it."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from bot.runtime.caller import Caller
from bot.services.tables.scenes import Scene
from db.avatars import EVERYWHERE, Avatar
from db.log import Entry
from db.table_facts import Player, Table, Verdict
from db.table_kinds import Practice
from engine.contract import Move, visible_to
from engine.games import GAMES
from engine.tournament.results import Finish


class Lesson(NamedTuple):
    scene: Scene
    number: int
    move: Move | None  # What the learner is asked to play; None at the end.
    choices: tuple[Move, ...]  # That move among a decoy or two.
    steps: int


@cache
def _script(game: str) -> dict[str, Any]:
    return tomllib.loads((files("seeds") / "tutorials" / f"{game}.toml").read_text("utf-8"))


def _avatars(caller: Caller) -> dict[int, Avatar]:
    """A lesson is a practice table, which is in no server."""
    own = caller.avatars.own if caller.avatars else ""
    return {caller.id: Avatar(caller.id, EVERYWHERE, own)} if own else {}


def lesson(caller: Caller, name: str, number: int) -> Lesson:
    """The tutorial's position just before the learner's move `number`."""
    game, script = GAMES[name].from_box(GAMES[name].presets["standard"]), _script(name)
    dealt = game.state_format.dump_python(game.start(2, "tutorial"), mode="json")
    state = game.state_format.validate_python(dealt | script["state"])
    table = Table(
        name, Practice(), None, caller.id, [], [Player(caller.id, caller.name), Player(robot=1)], 0, status="playing"
    )
    recent: list[Entry] = []
    reached, decoys, avatars = 1, script["decoys"], _avatars(caller)
    for move in map(Move.parse, script["moves"]):
        seat = state.turn
        if seat == 0:
            if reached == number:
                view, offered = game.view(state, 0), {move, *map(Move.parse, decoys[reached - 1])}
                choices = tuple(one for one in game.moves(view) if one in offered)
                scene = Scene(table, game, view, tuple(recent), avatars=avatars)
                return Lesson(scene, reached, move, choices, len(decoys))
            reached, recent = reached + 1, []
        state, events = game.apply(state, move)
        table.moves += 1
        recent.append(Entry(table.moves, seat, "person", move, visible_to(0, events)))
    table.status = "finished"
    verdict = Verdict(list(state.outcome.winners), Finish.PLAYED)
    scene = Scene(table, game, game.view(state, 0), tuple(recent), verdict=verdict, avatars=avatars)
    return Lesson(scene, reached, None, (), len(decoys))
