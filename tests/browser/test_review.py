"""Review and Try again from here, by real taps on a phone."""

from random import Random

from playwright.async_api import expect

from bot.demo import openings
from bot.demo.simulation import controls_of
from tests.browser.visitor import PHONE


async def reviewed_game(simulation, visitor, dice):
    ana, table = simulation.manager, len(simulation.tables) + 1
    await openings.open_practice(simulation, "mascotas")
    await simulation.until(lambda: len(simulation.tables) == table, "the deal")
    while hand := await visitor.next_hand(table):
        await visitor.move(hand, dice)
    await visitor.press(visitor.page.locator(f'[data-control="review:{table}"]:visible').last)
    return await simulation.until(lambda: simulation.newest_with(ana, f"replay:{table}"), "the review")


async def test_a_practice_game_is_reviewed_and_a_moment_is_tried_again(simulation, visit):
    visitor, dice = await visit(PHONE), Random(1)
    verdict = await reviewed_game(simulation, visitor, dice)
    while not controls_of(verdict, "review-page:"):  # The demo's deals are not seeded, and a rare game has no moment.
        verdict = await reviewed_game(simulation, visitor, dice)
    review, second_try = visitor.message(verdict), len(simulation.tables) + 1
    await expect(review.locator(".picture")).to_be_in_viewport(ratio=0.99)

    await visitor.press(review.locator('[data-control^="review-page:"]'))
    for part in (review.get_by_text("You played “"), review.locator(".picture"), visitor.button("Back")):
        await expect(part).to_be_in_viewport(ratio=0.99)

    await visitor.press(visitor.button("Try again from here"))
    await expect(visitor.page.get_by_text("a second try").last).to_be_visible()
    await simulation.until(lambda: len(simulation.tables) == second_try, "the second try")
    await visitor.move(await visitor.next_hand(second_try), dice)
