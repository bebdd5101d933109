"""The page as a Discord client: commands, menus, forms and what a message can hold."""

from playwright.async_api import expect

from bot.demo import openings
from bot.demo.simulation import controls_of
from bot.demo.standin import Message
from bot.demo.standin.rest import Call
from tests.avatars import photo
from tests.browser.visitor import DESKTOP, PHONE
from tests.helpers import until


async def test_a_menu_outlasts_updates_and_takes_the_same_pick_twice(simulation, visit, device):
    await openings.open_lobby(simulation, "diggity-dogs")
    ana, ben, cy, _ = simulation.people
    visitor, lobby = await visit(device), simulation.newest_with(ana, "join:")
    await visitor.press(visitor.button("Host options"))
    options = await simulation.until(lambda: simulation.newest_with(ana, "starter:"), "the host's options")
    page, (starter,) = visitor.page, controls_of(options, "starter:")
    earlier = len(visitor.interactions)

    await visitor.press(page.locator(f'[data-control="{starter.custom_id}"]'))
    await cy.click(lobby, "Join")
    await expect(visitor.message(lobby)).to_contain_text("Cy")
    await visitor.press(page.locator(f'#menu [data-value="{ben.id}"]'))
    await expect(page.locator(f'[data-control="{starter.custom_id}"]')).to_contain_text("Ben")
    await visitor.use(options, starter, ben.id)
    await until(lambda: len(visitor.interactions) == earlier + 3)
    assert [one.data["values"] for one in visitor.interactions[earlier + 1 :]] == [[str(ben.id)]] * 2

    box = page.locator("#channel .box input")
    await box.fill("/ru")
    await cy.click(lobby, "Leave")
    await expect(visitor.message(lobby)).not_to_contain_text("Cy")
    await expect(box).to_be_focused()
    await expect(page.locator("#channel .commands b").first).to_have_text("/rules")


async def test_commands_take_suggestions_roles_people_and_uploads(simulation, visit):
    visitor = await visit(DESKTOP)
    page, newest = visitor.page, visitor.page.locator("#channel .message").last

    await visitor.type_command("/rules")
    await page.locator("[name=card]").fill("torn")
    await visitor.press(page.locator(".suggestions button", has_text="Tornado"))
    await visitor.press(visitor.button("Send"))
    await expect(newest).to_contain_text("Tornado")
    await visitor.press(visitor.button("Dismiss"))
    await expect(newest).to_have_count(0)

    await visitor.type_command("/server")
    await page.locator("[name=own_dogs]").select_option(label="Yes")
    await page.locator("[name=organisers]").select_option(label="@Organisers")
    await visitor.press(visitor.button("Send"))
    await expect(newest).to_contain_text("@Organisers")
    await visitor.press(newest.locator('[data-control="channels"]'))
    await visitor.press(page.get_by_role("option", name="#games"))
    await visitor.press(visitor.button("Done"))
    await expect(newest.locator(".mention", has_text="#games")).to_be_visible()

    rex = photo(1)
    await visitor.type_command("/custom dog")
    await page.locator("[name=name]").fill("Rex")
    await page.locator("[name=over]").select_option(index=1)
    await page.locator("[name=photo]").set_input_files({"name": "rex.png", "mimeType": "image/png", "buffer": rex})
    await visitor.press(visitor.button("Send"))
    await expect(newest).to_contain_text("Rex")
    assert [file.data for file in simulation.discord.uploads] == [rex]

    await visitor.type_command("/custom remove-dog member: @Ben")
    await until(
        lambda: str(simulation.people[1].id) in visitor.interactions[-1].data.get("resolved", {}).get("users", {})
    )


async def test_spanish_reaches_the_page_the_commands_and_the_bot(simulation, visit):
    await openings.open_lobby(simulation, "mascotas")
    visitor = await visit(PHONE)
    page = visitor.page
    await visitor.in_sidebar('[data-language="es"]')
    await expect(page.locator("[data-plug]")).to_have_text("Desenchufar")

    await visitor.press(page.locator('[data-control^="host:"]'))
    await visitor.press(page.locator('[data-control^="switches:"]'))
    unticked = page.locator('#menu [aria-selected="false"]').first
    switch = await unticked.get_attribute("data-value")
    await visitor.press(unticked)
    await visitor.press(visitor.button("Listo"))
    await simulation.until(lambda: switch in simulation.tables[0].switches, "the new rule")
    await visitor.press(page.locator('#channel [data-control^="start:"]'))
    await expect(visitor.button("Mi mano")).to_be_visible()
    await visitor.press(page.locator("#channel .slash"))
    await expect(page.locator("#channel .commands")).to_contain_text("/jugar")


async def test_links_mentions_times_and_modals(simulation, visit):
    """The test plays the bot."""
    await simulation.bot.kill()
    discord, ana = simulation.discord, simulation.manager
    table = discord.create(Message(simulation.channel), {"content": "The table"}, {}, [])
    link = f"https://discord.com/channels/{simulation.guild.id}/{simulation.channel.id}/{table.id}"
    buttons = [
        {"type": 2, "style": 5, "label": "There", "url": link},
        {"type": 2, "style": 1, "label": "Ask", "custom_id": "ask"},
    ]
    body = {"content": "<t:86400:D> </rules:1> <img src=x>", "components": [{"type": 1, "components": buttons}]}
    note = discord.create(Message(ana.dm), body, {}, [])
    discord.interactions.deadline = 30
    visitor = await visit(PHONE)
    page = visitor.page

    await visitor.open_tab("dm")
    await expect(visitor.message(note).locator(".text")).to_have_text("January 2, 1970 /rules <img src=x>")
    await visitor.press(page.get_by_role("link", name="/rules"))
    await expect(page.locator("#dm .form > header b")).to_have_text("/rules")
    await visitor.press(visitor.button("Cancel"))
    await visitor.press(page.get_by_role("link", name="There"))
    await expect(visitor.message(table)).to_be_visible()

    async def answer(number, response):
        await until(lambda: len(visitor.interactions) == number)
        token = list(discord.interactions.by_token)[-1]
        discord.interactions.callback(discord, Call("POST", {"token": token}, {}, response, {}))

    await visitor.open_tab("dm")
    await visitor.press(visitor.button("Ask"))
    field = {"type": 18, "label": "Your dog", "component": {"type": 4, "custom_id": "dog", "style": 1}}
    await answer(1, {"type": 9, "data": {"title": "Dogs", "custom_id": "form", "components": [field]}})
    await page.get_by_label("Your dog").fill("Rex")
    await visitor.press(visitor.button("Send"))
    await answer(2, {"type": 6})
    assert visitor.interactions[-1].data["components"][0]["component"]["value"] == "Rex"
    await expect(page.locator("#modal")).to_be_hidden()


async def test_suggestions_follow_the_other_fields(simulation, visit):
    def typed(interaction):
        return {one["name"]: one["value"] for one in interaction.data["options"][0]["options"]}

    visitor = await visit(DESKTOP)
    earlier = len(visitor.interactions)
    await visitor.type_command("/tournament create")
    await visitor.press(visitor.page.locator(".form summary"))
    await visitor.page.locator("[name=start]").fill("in 40 days")
    await visitor.page.locator("[name=end]").fill("3 days")
    await until(lambda: {"start": "in 40 days", "end": "3 days"} in map(typed, visitor.interactions[earlier:]))


async def test_commands_and_times_are_shown_in_the_readers_language(simulation, visit):
    visitor, in_two_hours = await visit(PHONE), int(simulation.discord.date()) + 7200
    content = f"</tournament create:1> <t:{in_two_hours}:R>"
    message = simulation.discord.create(Message(simulation.channel), {"content": content}, {}, [])
    await expect(visitor.message(message)).to_contain_text("/tournament create in 2 hours")
    await visitor.in_sidebar('[data-language="es"]')
    await expect(visitor.message(message)).to_contain_text("/torneo crear dentro de 2 horas")
