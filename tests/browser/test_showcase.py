"""A cup's event and its champion's role, in the demo's sidebar."""

from random import Random

from playwright.async_api import expect

from bot.demo import openings
from bot.demo.autoplay import play_at_random
from tests.browser.visitor import DESKTOP


async def play_to_the_end(simulation):
    dice = Random(0)

    def turns():
        hands = [(simulation.person(table.waiting_for), simulation.hand_to_play(table)) for table in simulation.tables]
        return [(person, hand) for person, hand in hands if person and hand]

    while simulation.tournaments:
        await simulation.until(lambda: not simulation.tournaments or turns(), "the next turn")
        for person, hand in turns():
            await play_at_random(person, hand, dice)


async def test_a_timed_cup_is_listed_and_its_winner_wears_the_role_across_a_kill(simulation, visit):
    visitor, ana = await visit(DESKTOP), simulation.manager
    await visitor.type_command("/server")
    for label in ("Send", "More", "Champion's role"):
        await visitor.press(visitor.button(label))
    await visitor.pick("server-champion", "@Champion")
    await visitor.press(visitor.button("Done"))
    await expect(visitor.button("No role")).to_be_visible()

    terms = {"name": "Friday Cup", "game": "mascotas", "rules": "quick", "rounds": 1, **openings.UNHURRIED}
    await ana.slash(simulation.channel, "tournament create", start="in 3 hours", **terms)
    for person in simulation.people:
        await openings.sign_up(simulation, person)
    await simulation.pull_the_plug()
    events = visitor.page.locator("#sidebar .events b")
    await expect(events).to_have_text(["Friday Cup"])

    await ana.slash(simulation.channel, "tournament start")
    await play_to_the_end(simulation)
    await expect(visitor.page.locator("#sidebar .people small", has_text="Champion")).to_have_count(1)
    await expect(events).to_have_count(0)
    assert simulation.discord.violations == []
