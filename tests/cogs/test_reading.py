"""What a screen says, with a picture and without."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.runtime.transaction import Transaction
from bot.screens.game import GameScreen
from bot.screens.games import SCREENS
from bot.services.community import preferences
from bot.services.lobbies import dealing, departures, opening
from bot.services.lobbies.options import TableOptions
from engine.clock import HOUR, MINUTE
from engine.games import GAMES
from engine.mascotas.pieces import Pet
from tests.cups import play_all, started
from tests.helpers import labels, moves_on
from tests.parlour import ANA, BEN, BOSS, CY, MOD, person
from tests.setups import as_many_as_fit


@pytest.mark.parametrize("game", GAMES)
async def test_beside_a_picture_the_text_is_brief_and_the_rest_is_one_tap_away(pictured, game):
    table = await pictured.start(*as_many_as_fit(game, ANA, BEN, CY), game=game)
    for _ in range(4):
        await pictured.move(table)
    mover = await pictured.mover(table)
    turn = pictured.dms(mover)[-1]
    assert [*turn.files] == ["picture.png"]
    assert turn.embeds == []
    if SCREENS[game].beyond_the_picture is not GameScreen.beyond_the_picture:
        assert "Your cards" not in turn.text
    assert "Deal:" not in turn.text
    whole = (await pictured.click(mover, turn, "More")).message
    assert "Your cards" in whole.content
    assert whole.embeds == []
    assert whole.files == {}
    await pictured.click(mover, whole, "Text only, please")
    turn = pictured.dms(mover)[0]
    assert "Your cards" in turn.content
    assert turn.embeds == []
    assert turn.files == {}


async def test_a_first_hand_says_what_to_do_if_no_cards_show(pictured):
    table = await pictured.start(ANA, BEN)
    await pictured.move(table)
    first_turn = pictured.dms(await pictured.mover(table))[-1]
    assert "Can't see your cards?" in first_turn.content
    assert (
        "Since your last turn"
        not in (await pictured.click(await pictured.mover(table), first_turn, "More")).message.text
    )


@pytest.mark.parametrize("locale", ["en-GB", "es-ES"])
async def test_without_pictures_even_the_rules_use_no_embed(parlour, locale):
    reader = person(7, locale=locale)
    await parlour.slash(reader, "settings", pictures=False)
    answer = await parlour.slash(reader, "rules", game="mascotas")
    assert [message for message in answer.messages if message.embeds] == []
    assert "000" in answer.messages[-1].content  # The last ruling.


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("locale", ["en-GB", "es-ES"])
async def test_your_own_screen_never_names_you(parlour, game, locale):
    reader = person(7, "Zebedee", locale=locale)
    await parlour.play_out(await parlour.start(reader, ANA, game=game), Random(2))
    assert [sent.text for sent in parlour.to(reader) if "Zebedee" in sent.text] == []
    assert "Zebedee" in "".join(sent.text for sent in parlour.to(ANA))


async def test_every_move_names_its_card(parlour):
    table = await parlour.start(ANA, BEN, CY)
    for card, name in {
        "tornado": "Tornado",
        "kid": "Kid",
        "police": "Police",
        "shop": "Pet Shop",
        "flea": "Flea",
    }.items():
        await parlour.rig(
            table,
            lambda s, card=card: (
                replace(s, hands=((card,),) * 3, pets=(Pet("dog", states=("vet",)), *s.pets[2:], s.pets[0]))
                if card == "kid"
                else replace(s, hands=((card,),) * 3)
            ),
        )
        controls = moves_on((await parlour.slash(await parlour.mover(table), "hand")).message)
        offered = [option["label"] for control in controls for option in control.options or [control.raw]]
        assert offered, offered
        for label in offered:
            assert label.startswith(name)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Dog's Food", "A care card"),
        ("dog’s food", "A care card"),
        ("bone", "Maggie"),
        ("Hamster", "four pets"),
        ("food for dog", "A care card"),
        ("🦴 bone", "Maggie"),
    ],
)
async def test_rules_knows_every_name_that_a_hand_shows(parlour, typed, said):
    answer = (await parlour.slash(ANA, "rules", card=typed)).message.text
    assert said in answer
    assert answer.count("\n") == 1


async def test_namesakes_are_told_apart(parlour):
    await parlour.slash(ANA, "custom dog", name="Lola", over="chloe")
    table = await parlour.start(ANA, person(5, "Alex"), person(6, "alex"), game="diggity-dogs")
    while await parlour.mover(table) != ANA:
        await parlour.move(table)
    turn = parlour.dms(ANA)[-1]
    assert sorted(menu.label.lower() for menu in moves_on(turn)) == ["ask alex (1) for…", "ask alex (2) for…"]
    assert "**Lola**" in turn.text
    assert "**Lola (2)**" in turn.text


async def test_namesakes_keep_their_numbers_through_a_tournament(parlour):
    await started(parlour, 4, "Alex", "Alex", "Alex", table_size=2)
    standings = (await parlour.slash(ANA, "tournament standings")).message.text
    for number in (1, 2, 3):
        assert f"**Alex ({number})**" in standings
    table = next(table for table in [await parlour.table(1), await parlour.table(2)] if 3 in table.people)
    assert "Alex (3)" in parlour.public(parlour.discord.channels[table.channel_id])[0].text


HASH = re.compile(r"(?:[0-9a-f]{8} ){7}[0-9a-f]{8}")


async def test_outside_tournaments_the_hashes_wait_behind_a_button(parlour):
    table = await parlour.start(ANA, BEN)
    more = (await parlour.click(CY, parlour.public()[0], "More")).message
    assert "Your cards" not in more.text
    (noted,) = HASH.findall((await parlour.click(CY, more, "Is the deal fair?")).message.text)
    await parlour.finish(table)
    deal, _ = HASH.findall((await parlour.click(CY, parlour.public()[1], "Is the deal fair?")).message.text)
    assert deal == noted
    practice = await parlour.press(CY, "practise:mascotas")
    assert "Your cards" in practice.message.text
    assert not [shown.text for shown in (*parlour.sent, more, practice.message) if HASH.search(shown.text)]


async def test_a_tournament_game_shows_its_hashes_unasked(parlour):
    await started(parlour, 4, rounds=1, table_size=2)
    thread = parlour.discord.channels[(await parlour.table(1)).channel_id]
    (noted,) = HASH.findall(parlour.public(thread)[0].text)
    for _ in range(2):
        await parlour.move(1)
    assert not HASH.search(parlour.public(thread)[0].text)
    await parlour.finish(1)
    deal, _ = HASH.findall(parlour.public(thread)[-1].text)
    assert deal == noted


async def test_every_shared_message_can_be_read_in_your_own_language(parlour):
    await parlour.slash(BOSS, "server", language="en")
    for user_id in range(1, 5):
        await parlour.slash(person(user_id), "settings", language="es")
    await started(parlour, 4, rounds=1)
    await play_all(parlour)
    await parlour.open(ANA, BEN)
    shared = [m for m in parlour.discord.messages.values() if m.channel.guild and not m.ephemeral]
    assert len(shared) == 7
    for message in shared:
        parlour.discord.channels[message.channel.id].archived = False
        copy = (await parlour.click(person(50, locale="es-ES"), message, "My language")).message
        assert copy.ephemeral, copy
        assert re.search("(?i)mesa|torneo|ronda", copy.text), copy


def test_a_servers_readers_are_those_at_its_last_50_tables(tx):
    def sit(host, minute, *, is_dealt=True):
        later = Transaction(tx.db, tx.now + minute * MINUTE)
        table = opening.open_table(later, host, TableOptions("mascotas", computers=1)).id
        if is_dealt:
            dealing.start(later, host, table)
        departures.end(later, MOD, table)

    sit(person(1000, locale="es-ES"), 0)
    for number in range(1, 50):
        sit(person(1000 + number), number, is_dealt=False)  # A lobby is cheaper.
    assert "es-ES" in preferences.locales_in_server(tx, BOSS)
    sit(ANA, 50)
    assert "es-ES" not in preferences.locales_in_server(tx, BOSS)
    sit(person(2000, locale="es-ES"), 51)
    assert "es-ES" in preferences.locales_in_server(tx, BOSS)


async def test_quiet_hours_take_one_pick_from_the_first_slow_game(parlour):
    _, offer = (await parlour.slash(ANA, "play", game="mascotas")).messages
    answer = await parlour.choose(ANA, offer, "quiet-zone", "10:00 · Madrid")
    await parlour.choose(ANA, answer.message, "quiet-hours", "00:00–08:00")
    assert "Europe/Madrid**\nQuiet hours: **00:00–08:00" in (await parlour.slash(ANA, "settings")).message.text


@pytest.mark.parametrize(
    ("settings", "offered"),
    [
        ({"time_zone": "Honolulu"}, True),
        ({"time_zone": "Madrid"}, False),
        ({"time_zone": "Honolulu", "quiet_hours": "off"}, False),
    ],
)
async def test_quiet_hours_are_offered_again_on_a_turn_that_comes_at_night(parlour, settings, offered):
    await parlour.slash(ANA, "settings", **settings)
    await parlour.start(ANA, computers=1)
    assert ("Quiet hours" in labels(parlour.dms(ANA)[-1])) == offered


async def test_quiet_hours_are_offered_after_a_missed_turn(parlour):
    await parlour.start(ANA, computers=1)
    await parlour.wait(10 * HOUR)
    assert "Quiet hours" in labels(parlour.dms(ANA)[-1])


async def test_going_on_without_yourself_is_refused_truly_and_an_ending_lists_each_home_once(parlour):
    table = await parlour.start(ANA, BEN, game="diggity-dogs")
    await parlour.press(await parlour.mover(table), f"cover:{table}:0")
    assert parlour.refusals == ["its-your-turn"]
    await parlour.finish(table)
    assert parlour.dms(ANA)[-1].text.count("🏡") == 2


async def test_a_refusal_names_presets_in_the_readers_language(parlour):
    refusal = await parlour.slash(person(7, locale="es-ES"), "play", game="diggity-dogs", rules="quick")
    assert "Rápida" in refusal.message.text
    assert "standard" not in refusal.message.text


async def test_tenses_rules_do_not_contradict_themselves(parlour):
    await parlour.open(CY, rules="tense")
    assert "again after your card" not in (await parlour.slash(CY, "rules", game="mascotas")).message.text
