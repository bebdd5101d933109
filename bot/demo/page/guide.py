"""The one next step that the page suggests."""

from typing import NamedTuple

from bot.demo import openings
from bot.demo.simulation import Power, Simulation, controls_of
from bot.demo.standin import Message, User
from bot.demo.standin.model import Json
from bot.screens.words import Words
from db.lobby_facts import Standing
from db.table_facts import Table
from db.tournament_facts import Tournament
from engine.games import GAMES


class Step(NamedTuple):
    text: str
    buttons: tuple[Json, ...] = ()  # Each has a `label`, and a key that says what it does. `run` has `options`.
    point_at: str = ""  # Controls whose id starts so are lit up.


def next_step(words: Words, simulation: Simulation, viewer: User) -> Step:
    if simulation.power is not Power.ON:
        return Step(words("demo-step-off" if simulation.power is Power.OFF else "demo-step-failed"))
    newest_first = [table for table in reversed(simulation.tables) if not table.is_in_chat(simulation.chat.id)]
    playing = [table for table in newest_first if table.status == "playing"]
    if step := turn_step(words, simulation, viewer, playing):
        return step
    if coming := next((one for one in simulation.tournaments if one.status == "sign-up"), None):
        if coming.series_id and not simulation.newest_with(viewer, f"sign-up:{coming.id}"):
            return Step(words("demo-step-applause"))
        return _sign_up(words, simulation, viewer, coming)
    if final := simulation.final_to_pick():
        return _final(words, simulation, viewer, final)
    if not simulation.tournaments and (lobby := next((one for one in newest_first if one.status == "lobby"), None)):
        return lobby_step(words, simulation, viewer, lobby)
    if playing or simulation.tournaments:
        return waiting_step(words, simulation)
    return Step(words("demo-step-over"), (_new_game(words, simulation, viewer),))


def turn_step(words: Words, simulation: Simulation, viewer: User, playing: list[Table]) -> Step | None:
    """If a game waits for the viewer, or for someone else whom the user plays."""
    if table := next((table for table in playing if table.waiting_for == viewer.id), None):
        return _own_turn(words, simulation, viewer, table)
    for person in map(simulation.person, [table.waiting_for for table in playing]):
        if person and person in simulation.played_by_user:
            release = {"label": words("demo-release"), "release": str(person.id)}
            return Step(words("demo-step-other-turn", name=person.name), (become(words, person), release))
    return None


def waiting_step(words: Words, simulation: Simulation) -> Step:
    return Step(words("demo-step-waiting" if simulation.plugs_pulled else "demo-step-try-plug"))


def latest_game(simulation: Simulation) -> str:
    return simulation.tables[-1].game if simulation.tables else next(iter(GAMES))


def _new_game(words: Words, simulation: Simulation, viewer: User) -> Json:
    """A live game like the last, against someone who will accept. With nobody automatic, it is an open lobby."""
    options = openings.live_game(latest_game(simulation))
    automatic = [person for person in simulation.people if person not in {viewer, *simulation.played_by_user}]
    if automatic:
        options["opponent"] = str(automatic[0].id)
    return run(words("demo-new-game"), "play", options)


def _tutorial(words: Words, simulation: Simulation, viewer: User, game: str) -> tuple[Json, ...]:
    """On offer until they have opened it, or made a move."""
    seats = [table.player(viewer.id) for table in simulation.tables]
    if any(seat and seat.last_move for seat in seats) or any(controls_of(m, "tutorial:") for m in viewer.ever_saw()):
        return ()
    return (run(words("demo-tutorial"), "tutorial", {"game": game}),)


def _tutorial_or_way_back(
    words: Words, simulation: Simulation, viewer: User, game: str, control: str
) -> tuple[Json, ...]:
    """A tutorial pushes the control that the step speaks of off a phone's screen."""
    shared = (message for message in viewer.sees() if not message.channel.recipient)
    message = next((message for message in shared if controls_of(message, control)), None)
    is_buried = message is not None and message is not viewer.sees(message.channel)[-1]
    return _tutorial(words, simulation, viewer, game) or _show(words, message if is_buried else None)


def run(label: str, command: str, options: Json) -> Json:
    return {"label": label, "run": command, "options": options}


def become(words: Words, person: User) -> Json:
    return {"label": words("demo-become", name=person.name), "become": str(person.id)}


def _show(words: Words, message: Message | None) -> tuple[Json, ...]:
    return ({"label": words("demo-show"), "show": [str(message.channel.id), str(message.id)]},) if message else ()


def _own_turn(words: Words, simulation: Simulation, viewer: User, table: Table) -> Step:
    if viewer not in simulation.played_by_user:
        take_over = {"label": words("demo-take-over"), "take_over": str(viewer.id)}
        return Step(words("demo-step-watching", name=viewer.name), (take_over,))
    hand = simulation.hand_to_play(table)
    if not hand and (way := simulation.way_to_hand(table)):
        return Step(words("demo-step-open-hand"), _show(words, way), f"hand:{table.id}")
    text = words("demo-step-turn" if hand and not hand.channel.recipient else "demo-step-turn-dm")
    is_the_opening = table.kind.is_solo and len(simulation.tables) == 1
    tutorial = _tutorial(words, simulation, viewer, table.game) if is_the_opening else ()
    return Step(text, (*_show(words, hand), *tutorial))


def lobby_step(words: Words, simulation: Simulation, viewer: User, lobby: Table) -> Step:
    host = simulation.person(lobby.host_id)
    invited = lobby.lobby.ids_of(Standing.INVITED) if lobby.lobby else []
    if viewer.id in invited:
        accept = f"accept:{lobby.id}"
        return Step(words("demo-step-accept"), _show(words, simulation.newest_with(viewer, accept)), accept)
    if invited and (guest := simulation.person(invited[0])):
        switch = (become(words, guest),) if guest in simulation.played_by_user else ()
        return Step(words("demo-step-invited", name=guest.name), switch)
    if len(lobby.players) == lobby.seats:
        return Step(words("demo-step-dealing"))
    if viewer.id not in lobby.people:
        return Step(words("demo-step-join"), point_at=f"join:{lobby.id}")
    if host and host is not viewer:
        return Step(words("demo-step-host", name=host.name), (become(words, host),))
    if len(lobby.players) == 1:
        return Step(words("demo-step-alone"), point_at=f"fill:{lobby.id}" if lobby.seats else f"computers:{lobby.id}:")
    start = f"start:{lobby.id}"
    buttons = _tutorial_or_way_back(words, simulation, viewer, lobby.game, start)
    return Step(words("demo-step-start", name=viewer.name), buttons, start)


def _final(words: Words, simulation: Simulation, viewer: User, announcement: Message) -> Step:
    deal = run(words("demo-deal-final"), "tournament start", {})
    buttons = (*_show(words, announcement), *([deal] if viewer is simulation.manager else []))
    if simulation.picks_for(viewer, announcement):
        return Step(words("demo-step-pick"), buttons, "pick-winner:")
    return Step(words("demo-step-finalist"), buttons)


def _sign_up(words: Words, simulation: Simulation, viewer: User, tournament: Tournament) -> Step:
    if tournament.player_of(viewer.id) is None:
        sign_up = f"sign-up:{tournament.id}"
        buttons = _tutorial_or_way_back(words, simulation, viewer, tournament.terms.game, sign_up)
        return Step(words("demo-step-sign-up", name=viewer.name), buttons, sign_up)
    if viewer is not simulation.manager:
        return Step(words("demo-step-host", name=simulation.manager.name), (become(words, simulation.manager),))
    start = run(words("demo-start-tournament"), "tournament start", {})
    return Step(words("demo-step-organise"), (start,))
