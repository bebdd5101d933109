"""What the demo's automatic people answer, and what its guide offers, without a browser."""

import pytest

from bot.demo import openings
from bot.demo.autoplay import autoplaying
from bot.demo.page import actions, guide
from bot.demo.simulation import open_simulation
from bot.screens.words import words_in
from engine.clock import Pace
from tests.process.demo import fork_the_demos_bot


@pytest.fixture
async def simulation(tmp_path, monkeypatch):
    fork_the_demos_bot(monkeypatch, "bot.cli:main")
    async with open_simulation(tmp_path, pictures=False) as simulation, autoplaying(simulation, thinking=0):
        yield simulation


def guide_buttons(simulation):
    return {one["label"]: one for one in guide.next_step(words_in("en"), simulation, simulation.manager).buttons}


async def take_step(simulation, label):
    button = guide_buttons(simulation)[label]
    asked = {"channel": str(simulation.channel.id), "name": button["run"], "options": button["options"]}
    await actions.command(simulation, simulation.manager, asked)


async def dealt(simulation, count):
    await simulation.until(lambda: sum(table.status != "lobby" for table in simulation.tables) == count, "the deal")
    return simulation.tables[-1]


async def test_automatic_people_accept_new_game_its_rematch_and_only_their_own_invitations(simulation):
    ana, ben, cy, dee = simulation.people
    simulation.set_played_by_user(ben, True)
    await take_step(simulation, "New game")
    first = await dealt(simulation, 1)
    assert first.pace is Pace.LIVE
    assert set(first.people) == {ana.id, cy.id}

    simulation.set_played_by_user(ana, False)
    await openings.press(simulation, ana, "rematch:")
    rematch = await dealt(simulation, 2)
    assert set(rematch.people) == {ana.id, cy.id}

    simulation.set_played_by_user(ana, True)
    await ana.slash(simulation.channel, "play", game="mascotas", opponent=ben)
    await ana.slash(simulation.channel, "tournament create", name="Cup", game="mascotas")
    await ana.slash(simulation.channel, "tournament invite", player=cy)
    await simulation.until(lambda: simulation.tournaments[0].player_of(cy.id) is not None, "Cy to sign up")
    assert simulation.tournaments[0].player_of(dee.id) is None
    assert simulation.tables[-1].people == [ana.id]

    simulation.set_played_by_user(ben, False)
    assert ben.id in (await dealt(simulation, 3)).people


async def assert_tutorial_then_way_back(simulation, game):
    await take_step(simulation, "Learn first")
    await simulation.until(lambda: simulation.newest_with(simulation.manager, f"tutorial:{game}:"), "the lesson")
    assert list(guide_buttons(simulation)) == ["Show me"]


async def test_a_lobby_and_a_sign_up_offer_their_games_tutorial_and_then_the_way_back(simulation):
    await openings.open_lobby(simulation, "mascotas")
    assert guide_buttons(simulation)["Learn first"]["options"] == {"game": "mascotas"}
    await openings.open_tournament(simulation, "diggity-dogs")
    await assert_tutorial_then_way_back(simulation, "diggity-dogs")


async def test_practice_offers_its_games_tutorial_and_then_the_way_back(simulation):
    await openings.open_practice(simulation, "diggity-dogs")
    await assert_tutorial_then_way_back(simulation, "diggity-dogs")


async def test_an_invited_viewer_is_shown_the_way_to_the_invitation(simulation):
    ana, ben, *_ = simulation.people
    await ben.slash(simulation.channel, "play", game="mascotas", opponent=ana)
    invitation = await simulation.until(lambda: simulation.newest_with(ana, "accept:"), "the invitation")
    assert guide_buttons(simulation)["Show me"]["show"] == [str(invitation.channel.id), str(invitation.id)]
