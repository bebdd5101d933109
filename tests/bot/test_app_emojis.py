"""Our drawings on buttons and menus: how they reach Discord, and what is sent until they do or if it refuses."""

from dataclasses import replace
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image

from bot.delivery import emoji_art
from bot.delivery.emoji_art import emoji_png, wanted_emojis
from bot.demo.page.messages import describe
from bot.demo.standin import emojis as standin_emojis
from bot.demo.standin.emojis import emoji_fields
from bot.screens.games import SCREENS
from bot.screens.parts import LONGEST_CONTENT, Screen
from engine.clock import DAY, HOUR
from engine.games import GAMES
from tests.bot.seats import waiter
from tests.helpers import moves_on, said
from tests.parlour import ANA, BEN, BOSS

UPLOAD = "POST /applications/{app}/emojis"
FEW = ("pawlor_fish_food", "pawlor_flea", "pawlor_bone")


def short(name):
    return name.rpartition("_")[0] or name


def shown(message, prefix="move:"):
    """The emoji of each move, without its hash."""
    holders = [holder for control in moves_on(message, prefix) for holder in control.options or [control.raw]]
    return {short(holder["emoji"]["name"]) for holder in holders}


def delete(parlour, *names):
    uploaded = parlour.discord.emojis
    uploaded.by_id = {id_: emoji for id_, emoji in uploaded.by_id.items() if short(emoji.name) not in names}


async def restart_without(parlour, *names):
    await parlour.stop_bot()
    delete(parlour, *names)
    await parlour.start_bot()


def is_complete(parlour):
    return sorted(parlour.discord.emojis.names) == sorted(wanted_emojis())


async def holding(parlour, *cards, pace="day"):
    """Both hold these cards. Returns the table, who is to move and who waits."""
    table = await parlour.start(ANA, BEN, pace=pace)
    await parlour.rig(table, lambda state: replace(state, hands=(cards, cards)))
    return table, await parlour.mover(table), await waiter(parlour, table)


async def hand_of(parlour, caller):
    return (await parlour.slash(caller, "hand")).message


async def test_a_move_shows_its_own_card_and_a_care_is_its_pets_own(parlour):
    _, mover, _ = await holding(parlour, "fish-food", "dog-food", "flea")
    hand = await hand_of(parlour, mover)
    assert shown(hand) == {"pawlor_fish_food", "pawlor_dog_food", "pawlor_flea"}
    assert "<:" not in hand.text
    assert "/app-emoji/" in str(describe(hand, parlour.discord)["rows"])


async def test_a_plan_shows_the_same_art(parlour):
    table, _, waiting = await holding(parlour, "fish-food", "flea")
    planner = (await parlour.press(waiting, f"planner:{table}")).message
    assert shown(planner, "plan:") == {"pawlor_fish_food", "pawlor_flea"}


@pytest.mark.parametrize("game", GAMES)
async def test_a_turn_notice_has_our_art_on_its_controls_and_none_in_its_preview(parlour, game):
    notice = parlour.dms(await parlour.mover(await parlour.start(ANA, BEN, game=game)))[-1]
    assert {name[:7] for name in shown(notice) - {"🗑️"}} == {"pawlor_"}
    assert "<:" not in notice.text


async def test_the_rules_show_our_art_but_a_custom_card_keeps_its_emoji(parlour):
    await parlour.slash(BOSS, "custom card", slot="blank1", name="Nap", emoji="🤒", effect="skip")
    table = await parlour.open(ANA, BEN)
    await parlour.press(ANA, f"switches:{table}", "blank1")
    await parlour.press(ANA, f"start:{table}")
    rules = said(await parlour.slash(ANA, "rules"))
    assert "<:pawlor_flea_" in rules
    assert "> **Flea**" in rules
    assert "**🤒 Nap**" in rules


async def test_art_stays_out_of_text_that_it_would_make_too_long(parlour):
    icon = SCREENS["mascotas"].icons["flea"]
    screen = Screen(body="**Flea**".ljust(LONGEST_CONTENT, "."), illustrated=[("Flea", icon)])
    assert "<:" in parlour.bot.api.emojis.added_to(screen).body
    assert "<:" not in parlour.bot.api.emojis.added_to(screen.pictured(False)).body


async def test_standard_emoji_stand_in_while_ours_are_uploaded_slowly(parlour):
    await restart_without(parlour, *FEW)
    _, mover, _ = await holding(parlour, "fish-food", "flea")
    assert shown(await hand_of(parlour, mover)) == {"🥣", "🤒"}
    await parlour.wait(60)
    assert shown(await hand_of(parlour, mover)) == {"pawlor_fish_food", "pawlor_flea"}
    times = [request.at for request in parlour.discord.requests if request.route == UPLOAD]
    assert [later - earlier for earlier, later in pairwise(times)] == pytest.approx([2, 2])


async def test_a_first_run_stopped_halfway_uploads_each_once_and_touches_no_other(parlour):
    await restart_without(parlour, *map(short, wanted_emojis()))
    others = [parlour.discord.emojis.add(name) for name in ("party_parrot", "pawlor_flea_000000")]
    await parlour.wait(21)
    await parlour.outage(1)
    await parlour.wait(HOUR)
    await parlour.outage(1)
    await parlour.wait(60)
    assert parlour.discord.counts[UPLOAD] == len(wanted_emojis())
    assert sorted(parlour.discord.emojis.names) == sorted([*wanted_emojis(), *(other.name for other in others)])


@pytest.mark.parametrize("applied", [False, True])
@pytest.mark.parametrize("outcome", [429, 500, 503, "reset", "hang"])
async def test_passing_trouble_is_waited_out_and_makes_no_duplicate(parlour, outcome, applied):
    fault = parlour.discord.faults.inject(UPLOAD, outcome, applied=applied)
    await restart_without(parlour, *FEW)
    await parlour.wait(600)
    assert fault.hit.is_set()
    assert is_complete(parlour)
    assert parlour.bot.api.emojis.missing() == {}


async def test_a_blocked_address_is_asked_once_and_then_left_alone(parlour, errors_expected):
    await restart_without(parlour, *FEW)
    parlour.discord.ban(500)
    await parlour.wait(590)
    assert parlour.discord.counts[UPLOAD] == 1
    await parlour.wait(60)
    assert is_complete(parlour)


@pytest.mark.parametrize("outcome", [400, 401, 403, "full"])
async def test_a_refusal_ends_the_uploads_and_play_goes_on(parlour, monkeypatch, caplog, outcome):
    if outcome == "full":
        monkeypatch.setattr(standin_emojis, "MOST", len(wanted_emojis()) - len(FEW))
    else:
        parlour.discord.faults.inject(UPLOAD, outcome)
    await restart_without(parlour, *FEW)
    await parlour.wait(DAY)
    assert parlour.discord.counts[UPLOAD] == 1
    assert caplog.text.count("Discord refused our emojis") == 1
    _, mover, _ = await holding(parlour, "fish-food", "dog-food")
    assert shown(await hand_of(parlour, mover)) == {"🥣", "pawlor_dog_food"}


@pytest.mark.parametrize(("name", "standard"), [("pawlor_fish_food", "🥣"), ("pawlor_flea", "🤒")])
async def test_one_deleted_in_the_portal_costs_no_message_or_picture_and_is_later_replaced(pictured, name, standard):
    _, mover, _ = await holding(pictured, "fish-food", "flea")
    delete(pictured, name)
    first = await hand_of(pictured, mover)
    assert shown(first) == {"🥣", "🤒"}
    assert first.attachments
    assert shown(await hand_of(pictured, mover)) == {"pawlor_fish_food", "pawlor_flea", standard} - {name}
    assert [request.code for request in pictured.discord.requests].count(50035) == 1
    await pictured.wait(HOUR + 60)
    assert is_complete(pictured)


async def test_one_that_is_refused_while_others_are_being_uploaded_is_replaced_too(parlour):
    await restart_without(parlour, "pawlor_bone")
    _, mover, _ = await holding(parlour, "flea")
    delete(parlour, "pawlor_flea")
    assert shown(await hand_of(parlour, mover)) == {"🤒"}
    await parlour.wait(HOUR + 60)
    assert is_complete(parlour)


async def test_a_turn_notice_goes_out_though_all_of_ours_have_been_deleted(parlour):
    parlour.discord.emojis.by_id.clear()
    notice = parlour.dms(await parlour.mover(await parlour.start(ANA, BEN)))[-1]
    assert shown(notice)
    assert [emoji for _, emoji in emoji_fields(notice.components) if "id" in emoji] == []


def test_every_icon_has_a_name_of_its_own_and_a_picture_with_a_clear_ground():
    drawings = {icon.art for screen in SCREENS.values() for icon in screen.icons.values()}
    assert set(wanted_emojis().values()) == drawings
    for drawing in drawings:
        picture = Image.open(BytesIO(emoji_png(drawing)))
        assert picture.size == (128, 128)
        assert picture.getchannel("A").getextrema() == (0, 255)


def test_a_redrawn_picture_has_a_new_name(monkeypatch, tmp_path):
    before = emoji_art._name("cards/flea")
    (tmp_path / "art/cards").mkdir(parents=True)
    (tmp_path / "art/cards/flea.svg").write_text("<svg/>")
    monkeypatch.setattr(emoji_art, "files", lambda _: tmp_path)
    after = emoji_art._name.__wrapped__("cards/flea")
    assert short(after) == short(before)
    assert after != before
