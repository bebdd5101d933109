"""The one next step that the page suggests."""

from typing import NamedTuple

from bot.demo.simulation import Power, Simulation
from bot.demo.standin import Message, User
from bot.demo.standin.model import Json
from bot.screens.words import Words
from db.table_facts import Table


class Step(NamedTuple):
    text: str
    buttons: tuple[Json, ...] = ()  # Each has a `label`, and one key that says what it does.
    point_at: str = ""  # Controls whose id starts so are lit up.


def next_step(words: Words, simulation: Simulation, viewer: User) -> Step:
    if simulation.power is not Power.ON:
        return Step(words("demo-step-off" if simulation.power is Power.OFF else "demo-step-failed"))
    newest_first = simulation.tables[::-1]
    playing = [table for table in newest_first if table.status == "playing"]
    if table := next((table for table in playing if table.waiting_for == viewer.id), None):
        return _own_turn(words, simulation, viewer, table)
    for person in map(simulation.person, [table.waiting_for for table in playing]):
        if person and person in simulation.played_by_user:
            release = {"label": words("demo-release"), "release": str(person.id)}
            return Step(words("demo-step-other-turn", name=person.name), (_become(words, person), release))
    if any(tournament.status == "sign-up" for tournament in simulation.tournaments):
        return _sign_up(words, simulation, viewer)
    if not simulation.tournaments and (lobby := next((one for one in newest_first if one.status == "lobby"), None)):
        return _lobby(words, simulation, viewer, lobby)
    if playing or simulation.tournaments:
        return Step(words("demo-step-waiting" if simulation.plugs_pulled else "demo-step-try-plug"))
    return Step(words("demo-step-over"), ({"label": words("demo-new-game"), "run": "play"},))


def _become(words: Words, person: User) -> Json:
    return {"label": words("demo-become", name=person.name), "become": str(person.id)}


def _show(words: Words, message: Message | None) -> tuple[Json, ...]:
    return ({"label": words("demo-show"), "show": [str(message.channel.id), str(message.id)]},) if message else ()


def _own_turn(words: Words, simulation: Simulation, viewer: User, table: Table) -> Step:
    if viewer not in simulation.played_by_user:
        take_over = {"label": words("demo-take-over"), "take_over": str(viewer.id)}
        return Step(words("demo-step-watching", name=viewer.name), (take_over,))
    hand = simulation.hand_to_play(table)
    return Step(words("demo-step-turn" if hand and hand.channel.guild else "demo-step-turn-dm"), _show(words, hand))


def _lobby(words: Words, simulation: Simulation, viewer: User, lobby: Table) -> Step:
    host = simulation.person(lobby.host_id)
    if viewer.id not in lobby.people:
        return Step(words("demo-step-join"), point_at=f"join:{lobby.id}")
    if host and host is not viewer:
        return Step(words("demo-step-host", name=host.name), (_become(words, host),))
    if len(lobby.players) == 1:
        return Step(words("demo-step-alone"), point_at=f"computers:{lobby.id}:")
    return Step(words("demo-step-start", name=viewer.name), point_at=f"start:{lobby.id}")


def _sign_up(words: Words, simulation: Simulation, viewer: User) -> Step:
    tournament = next(tournament for tournament in simulation.tournaments if tournament.status == "sign-up")
    if tournament.player_of(viewer.id) is None:
        return Step(words("demo-step-sign-up", name=viewer.name), point_at=f"sign-up:{tournament.id}")
    if viewer is not simulation.manager:
        return Step(words("demo-step-host", name=simulation.manager.name), (_become(words, simulation.manager),))
    start = {"label": words("demo-start-tournament"), "run": "tournament start", "at_once": True}
    return Step(words("demo-step-organise"), (start,))
