"""A tournament set up and ruled on by tapping, on a phone."""

from playwright.async_api import expect

from bot.demo import openings
from bot.screens.words import words_in
from tests.browser.visitor import PHONE


async def test_a_cup_is_set_up_started_and_paused_with_a_reason(simulation, visit):
    words, (ana, *others) = words_in("en"), simulation.people
    await ana.slash(simulation.channel, "tournament create", name="Cup", game="mascotas")
    visitor = await visit(PHONE)
    page = visitor.page
    await visitor.open_tab("channel")

    async def tap(*keys, **details):
        for key in keys:
            await visitor.press_for_an_answer(visitor.button(words(key, **details)))

    async def pick(control, index):
        await visitor.press(page.locator(f'[data-control="{control}"][aria-haspopup]'))
        await visitor.press_for_an_answer(page.locator("#menu [data-value]").nth(index))

    await tap("button-week", "button-pick-start")
    await pick("start-zone:1:0", 13)
    await pick("start-day:1:0", 2)
    await pick("start-at:1:0", 16)
    await tap("repeat-weekly")
    await simulation.until(lambda: simulation.tournaments[0].series_id, "the series")
    for person in others:
        await openings.sign_up(simulation, person)
    await tap("button-sign-up", "button-organise", "button-more", "button-desk-start", "button-sure-start", step="cup")
    await tap("button-more", "button-desk-back", "button-desk-pause")
    await visitor.press(visitor.button(words("button-give-reason")))
    await page.locator("#modal input").fill("Dinner")
    await page.locator("#modal input").press("Enter")
    await expect(page.get_by_text(words("ruling-reason", reason="Dinner"))).to_have_count(2)
    assert simulation.tournaments[0].paused_at
