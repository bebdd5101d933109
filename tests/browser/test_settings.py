"""Settings by tapping, and the guide's own buttons, on a phone."""

from playwright.async_api import expect

from bot.demo import openings
from tests.browser.visitor import PHONE


async def test_settings_and_the_server_are_changed_by_tapping(simulation, visit):
    visitor = await visit(PHONE)
    newest = visitor.page.locator("#channel .message").last
    await visitor.open_tab("channel")
    await visitor.type_command("/settings")
    await visitor.press(visitor.button("Send"))
    await visitor.press(visitor.button("Quiet hours"))
    await visitor.pick("set-place", "Madrid")
    await expect(newest).to_contain_text("Europe/Madrid")
    for label in ("Done", "More", "Clear time zone"):
        await visitor.press(visitor.button(label))
    await expect(newest).to_contain_text("Time zone: not set")

    await visitor.type_command("/server")
    await visitor.press(visitor.button("Send"))
    await visitor.press(visitor.button("New tables"))
    await visitor.pick("server-rules", "Tense")
    await expect(newest.locator(".description")).to_contain_text("Tense")
    for label in ("Done", "More"):
        await visitor.press(visitor.button(label))
    await visitor.pick("server-organisers", "@Organisers")
    await visitor.press(visitor.button("Done"))
    await expect(newest.locator(".mention", has_text="@Organisers")).to_be_visible()


async def test_the_tutorial_is_offered_and_the_guide_leads_back_to_the_lobby(simulation, visit):
    await openings.open_lobby(simulation, "mascotas")
    visitor = await visit(PHONE)
    await visitor.press(visitor.button("Learn first"))
    await expect(visitor.page.locator('[data-control^="tutorial:mascotas:"]').first).to_be_in_viewport()
    await visitor.press(visitor.button("Show me"))
    await expect(visitor.page.locator("[data-pointed-at]")).to_be_in_viewport()


async def test_new_game_deals_in_one_tap(simulation, visit):
    visitor = await visit(PHONE)
    await visitor.press(visitor.button("New game"))
    await expect(visitor.button("My hand")).to_be_visible()
