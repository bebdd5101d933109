"""Whole games and tutorials, by real clicks."""

from collections import Counter
from itertools import count, takewhile
from random import Random

import pytest
from playwright.async_api import expect

from bot.demo import openings
from bot.demo.simulation import controls_of
from bot.runtime.caller import Caller
from bot.screens.parts import read_aloud
from bot.screens.words import words_in
from bot.services.tables import learning
from engine.games import GAMES
from seeds.catalogues import LANGUAGES
from tests.browser.visitor import DESKTOP, PHONE, SMALL_PHONE
from tests.helpers import until


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_played_to_a_winner_with_the_plug_pulled_on_the_way(simulation, visit, device, game):
    await openings.open_lobby(simulation, game)
    visitor, dice = await visit(device), Random(1)
    await expect(visitor.page.locator("[data-pointed-at]")).to_have_text("Start")
    await visitor.press(visitor.page.locator("[data-pointed-at]"))

    hand = await visitor.next_hand()
    await visitor.pull_the_plug()
    await visitor.move(hand, dice)  # With a control from before the kill.
    while hand := await visitor.next_hand():
        await visitor.move(hand, dice)

    assert simulation.tables[0].status == "finished"
    await visitor.open_tab("channel")
    await expect(visitor.button("Rematch")).to_be_visible()


async def test_three_taps_each_lead_from_the_welcome_to_a_dealt_game(simulation, visit, device):
    await until(lambda: "Ready as" in simulation.bot.log)
    simulation.discord.remove_guild(simulation.guild)
    simulation.discord.put_guild(simulation.guild)
    visitor = await visit(device)
    for person in simulation.people[:2]:
        await visitor.become(person)
        await visitor.open_tab("channel")
        await visitor.press(visitor.button("Play"))
        await visitor.press(visitor.button("Now"))
        await visitor.press(visitor.button("Mascotas for 2"))
        await expect(visitor.page.get_by_text("You have a seat at")).to_be_visible()
    await expect(visitor.button("My hand")).to_be_visible()
    assert Counter(one.user.name for one in visitor.interactions) == {"Ana": 3, "Ben": 3}
    (table,) = simulation.tables
    assert table.status == "playing"
    assert len(table.people) == 2


async def test_a_member_is_challenged_and_accepts(simulation, visit):
    visitor, ben = await visit(DESKTOP), simulation.people[1]
    simulation.set_played_by_user(ben, True)  # Or he would accept by himself.
    await visitor.type_command("/Challenge")
    await visitor.page.locator("#channel form select").select_option(str(ben.id))
    await visitor.press(visitor.button("Send"))
    await visitor.press(visitor.button("Now"))
    await visitor.press(visitor.button("Diggity Dogs"))
    await visitor.become(ben)
    await visitor.press(visitor.button("Accept"))
    await expect(visitor.button("My hand")).to_be_visible()


async def test_the_daily_deal_is_played_and_shared(simulation, visit):
    visitor, dice = await visit(PHONE), Random(1)
    await visitor.open_tab("channel")
    await visitor.type_command("/daily game: mascotas")
    await simulation.until(lambda: simulation.tables, "the deal")
    while hand := await visitor.next_hand():
        await visitor.move(hand, dice)
    await expect(visitor.page.locator('[data-control^="move:"]')).to_have_count(0)
    await visitor.press(visitor.button("The day's results"))
    await visitor.press(visitor.button("Share"))
    await expect(visitor.page.locator(".message:not([data-ephemeral])")).to_contain_text("place 1 of 1")


def moves_taught(game):
    moves = (learning.lesson(Caller(1, "Ana"), game, number).move for number in count(1))
    return [str(move) for move in takewhile(bool, moves)]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_both_tutorials_are_followed_to_their_end_on_a_small_phone(simulation, visit, language):
    visitor, ana = await visit(SMALL_PHONE), simulation.manager
    ana.locale = {"en": "en-US", "es": "es-ES"}[language]
    await visitor.open_tab("channel")
    for game in GAMES:
        await visitor.type_command(f"/tutorial game: {game}")
        for number, move in enumerate(moves_taught(game), 1):
            prefix = f"tutorial:{game}:{number}:"
            lesson = await simulation.until(lambda prefix=prefix: simulation.newest_with(ana, prefix), prefix)
            (control,) = controls_of(lesson, prefix + move)
            await expect(visitor.page.locator(f'[data-control="{control.custom_id}"]')).to_be_in_viewport(ratio=0.99)
            picture = visitor.message(lesson).locator(".picture")
            prompt = words_in(language)("tutorial-do", move=control.label)
            assert read_aloud([prompt]) in await picture.get_attribute("alt")
            await expect(picture).to_be_in_viewport(ratio=0.99)
            await visitor.use(lesson, control)
        await expect(visitor.message(lesson).locator(f'[data-control^="tutorial:{game}:"]')).to_have_count(0)
        await expect(visitor.message(lesson)).to_be_visible()


async def test_twenty_quick_clicks_all_count_while_their_message_is_being_edited(simulation, visit, device):
    visitor, ana = await visit(device), simulation.manager
    page = visitor.page
    await visitor.open_tab("channel")
    await visitor.type_command("/tutorial game: mascotas")
    lesson = await simulation.until(lambda: simulation.newest_with(ana, "tutorial:"), "the lesson")
    wrong = visitor.message(lesson).locator('.button.secondary[data-control^="tutorial:"]').last
    await visitor.press_for_an_answer(wrong)  # A wrong answer redraws the lesson, which from now on keeps its size.
    edits, earlier = simulation.discord.latest(lesson).edits, len(visitor.interactions)
    await expect(visitor.message(lesson)).to_have_attribute("data-version", str(edits))

    box = await wrong.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for _ in range(20):
        await (page.touchscreen.tap(x, y) if visitor.touch else page.mouse.click(x, y, delay=25))

    await expect(visitor.message(lesson)).to_have_attribute("data-version", str(edits + 20))
    clicks = visitor.interactions[earlier:]
    assert len(clicks) == 20
    assert [click for click in clicks if click.ack is None] == []


async def test_the_user_can_play_two_people_and_hand_one_back(simulation, visit):
    await openings.open_lobby(simulation, "mascotas")
    ana, _, cy, _ = simulation.people
    visitor = await visit(PHONE)
    await visitor.become(cy)
    await visitor.press(visitor.button("Join"))
    await visitor.press(visitor.button("Play as Ana"))
    await expect(visitor.page.locator("[data-pointed-at]")).to_have_text("Start")
    await visitor.press(visitor.button("Start"))
    await expect(visitor.page.locator('#tabs [data-tab="dm"] .mark')).to_be_visible()
    await visitor.open_tab("dm")
    await expect(visitor.page.locator('#tabs [data-tab="dm"] .mark')).to_have_count(0)

    while await simulation.until(lambda: {simulation.tables[0].waiting_for} & {ana.id, cy.id}, "a turn") == {ana.id}:
        await visitor.move(await visitor.next_hand(), Random(1))
    waiting_at = simulation.tables[0].moves
    await expect(visitor.button("Play as Cy")).to_be_visible()
    assert simulation.tables[0].moves == waiting_at
    await visitor.press(visitor.button("Autoplay"))
    await simulation.until(lambda: simulation.tables[0].moves > waiting_at, "Cy's move")


async def test_a_tournament_is_entered_started_played_in_and_exported(simulation, visit):
    await openings.open_tournament(simulation, "mascotas")
    visitor = await visit(DESKTOP)
    page = visitor.page
    await visitor.press(visitor.button("Sign up"))
    await visitor.press(visitor.button("Start the tournament"))
    await simulation.until(lambda: simulation.tables, "the first deal")
    await visitor.move(await visitor.next_hand(), Random(1))

    await visitor.press(page.locator("#channel .thread").first)
    await expect(page.locator('#channel [data-control^="hand:"]').first).to_be_visible()
    await visitor.press(page.locator("#channel > header button"))
    await visitor.type_command("/tournament export")
    await visitor.press(visitor.button("Send"))
    async with page.expect_download() as started:
        await visitor.press(page.locator('a[download="standings.csv"]'))
    download = await started.value
    assert download.suggested_filename == "standings.csv"
    assert len((await download.path()).read_bytes().splitlines()) == 1 + len(simulation.people)
