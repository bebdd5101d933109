"""Three friends in a group chat, of whom only Ana has added Pawlor to her account."""

from random import Random

import pytest
from playwright.async_api import expect

from bot.screens.words import words_in
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.chats import asked_with_the_bots_token


async def play_one_move(visitor, dice):
    """Whoever is to move, as the page's own user. Returns them, or None once the game is over."""
    simulation = visitor.simulation

    def turn():
        table = simulation.tables[0]
        person = simulation.person(table.waiting_for)
        return [None] if table.ended_at else person in simulation.played_by_user and [person]

    (person,) = await simulation.until(turn, "a turn")
    if person:
        if await visitor.page.locator(f'[data-become="{person.id}"][aria-current="false"]').count():
            await visitor.become(person)
        if not simulation.hand_to_play(simulation.tables[0]):
            await visitor.press(visitor.page.locator('#channel [data-control="hand:1"]').last)
        hand = await simulation.until(lambda: simulation.hand_to_play(simulation.tables[0]), "the hand")
        assert hand.channel is simulation.chat
        assert hand.viewer is person
        await visitor.move(hand, dice)
    return person


@pytest.mark.parametrize(
    ("game", "device"), [("mascotas", SMALL_PHONE), ("diggity-dogs", DESKTOP)], ids=["mascotas", "diggity-dogs"]
)
async def test_three_people_with_one_install_finish_a_game_across_a_pulled_plug(simulation, visit, game, device):
    ana, ben, cy = friends = simulation.chat.people
    for person in friends:
        person.guilds = []  # So no DM reaches them.
        simulation.set_played_by_user(person, True)
    visitor, dice = await visit(device), Random(1)
    await visitor.open_chat()
    await visitor.type_command(f"/play game: {game}")
    for friend in (ben, cy):
        await visitor.become(friend)
        await visitor.press(visitor.page.locator("#channel .slash"))
        await expect(visitor.page.get_by_text(words_in("en")("demo-no-apps"))).to_be_visible()
        await visitor.press(visitor.page.locator("#channel .slash"))
        await visitor.press(visitor.button("Join"))
    await visitor.become(ana)
    await visitor.press(visitor.button("Start"))

    await play_one_move(visitor, dice)
    await visitor.pull_the_plug()
    moved = set()
    while len(moved) < len(friends):
        moved.add(await play_one_move(visitor, dice))
    assert moved == set(friends)
    await visitor.become(ana)
    for friend in (ben, cy):  # They go on with the same buttons, only faster than a browser.
        simulation.set_played_by_user(friend, False)
    while await play_one_move(visitor, dice):
        pass

    assert simulation.tables[0].status == "finished"
    await expect(visitor.button("Rematch")).to_be_visible()
    assert simulation.discord.violations == []
    assert asked_with_the_bots_token(simulation, simulation.chat) == []


@pytest.mark.parametrize(("language", "device"), [("en", DESKTOP), ("es", SMALL_PHONE)], ids=["en", "es"])
async def test_the_guide_leads_to_a_game_that_the_friends_join_by_themselves(simulation, visit, language, device):
    simulation.set_language(language)
    visitor, words = await visit(device), words_in(language)
    await visitor.open_chat()
    await expect(visitor.page.locator("#guide")).to_contain_text(words("demo-step-chat", name="Ana"))
    await visitor.press(visitor.button(words("demo-new-game")))
    await expect(visitor.page.locator("[data-pointed-at]").first).to_have_text(words("button-start"))
    await visitor.press(visitor.page.locator("[data-pointed-at]").first)
    for _ in range(2):
        await play_one_move(visitor, Random(1))
    moves = [one for one in visitor.interactions if one.data.get("custom_id", "").startswith("move:")]
    assert {(one.user, one.channel) for one in moves} == {(one, simulation.chat) for one in simulation.chat.people}
    await visitor.become(simulation.people[-1])  # Who is not in it.
    await expect(visitor.page.locator(f'[data-go="{simulation.chat.id}"]')).to_have_count(0)
    await expect(visitor.page.locator("#channel .message")).to_have_count(0)
