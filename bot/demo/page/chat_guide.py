"""The one next step that the page suggests while the group chat is open."""

from bot.demo.openings import UNHURRIED
from bot.demo.page import guide
from bot.demo.page.guide import Step
from bot.demo.simulation import Power, Simulation
from bot.demo.standin import User
from bot.screens.words import Words
from db.table_facts import Table


def next_step(words: Words, simulation: Simulation, viewer: User) -> Step:
    if simulation.power is not Power.ON:
        return guide.next_step(words, simulation, viewer)
    newest_first = simulation.chat_tables[::-1]
    playing = [table for table in newest_first if table.status == "playing"]
    if step := guide.turn_step(words, simulation, viewer, playing):
        return step
    if lobby := next((table for table in newest_first if table.status == "lobby"), None):
        return _lobby(words, simulation, viewer, lobby)
    if playing:
        return guide.waiting_step(words, simulation)
    installer = simulation.manager
    options = {"game": guide.latest_game(simulation), **UNHURRIED}
    play = guide.run(words("demo-new-game"), "play", options)
    if viewer is not installer:
        return Step(words("demo-step-chat", name=installer.name), (guide.become(words, installer),))
    return Step(words("demo-step-over") if newest_first else words("demo-step-chat", name=installer.name), (play,))


def _lobby(words: Words, simulation: Simulation, viewer: User, lobby: Table) -> Step:
    if viewer.id in lobby.people and any(simulation.would_join(friend, lobby) for friend in simulation.people):
        return Step(words("demo-step-chat-joining"))
    return guide.lobby_step(words, simulation, viewer, lobby)
