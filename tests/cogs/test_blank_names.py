"""A blank card cannot be named so as to pass for another card."""

import pytest

from bot.screens.blank_names import printed_names
from bot.screens.words import words_in
from bot.services.community import customs
from engine.games import GAMES
from seeds.catalogues import LANGUAGES
from tests.parlour import ANA, BEN, BOSS

LOOKALIKES = [
    "Vet", "vET", "V e t", "Vét!", "💊 Vet", "**Vet**", "Ｖｅｔ", "V\u0435t", "V\u200bet", "The Vet", "veterinario",
    "POLICIA", "Po1ice", "PoIice", "petshop", "Nino", "Dog", "la tortuga", "Food", "Dog’s food", "Dog Food",
    "comida del perro",
]  # fmt: skip


async def save(parlour, name, slot="blank1"):
    return (await parlour.slash(BOSS, "custom card", slot=slot, name=name, emoji="💤", effect="skip")).message.text


async def saved(parlour):
    return [card.name for card in await parlour.store.read(customs.listed, BOSS)]


async def test_a_printed_name_is_refused_however_it_is_written(parlour):
    await save(parlour, "Nap")
    for name in LOOKALIKES:
        assert "could be taken for" in await save(parlour, name), name
    assert await saved(parlour) == ["Nap"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_in_the_box_counts_as_printed(language):
    words, game = words_in(language), GAMES["mascotas"]
    box = game.from_box(()).rules.box
    for card in (*box.states, *box.actions):
        assert any(name.endswith(words("mascotas-card", card=card)) for name in printed_names(words, game))


async def test_the_blanks_differ_from_each_other_but_one_may_keep_its_name(parlour):
    for first, same, other in (("Siesta", "SIÉS TA", "Vet visit"), ("🚀", "🚀", "🎈")):
        await save(parlour, first)
        assert first in await save(parlour, same, "blank2")
        assert "could be taken for" not in await save(parlour, first)
        await save(parlour, other, "blank2")
        assert sorted(await saved(parlour)) == sorted([first, other])


async def test_a_card_stored_under_such_a_name_still_opens(parlour):
    await parlour.do(customs.save_card, BOSS, "blank1", "Vet", "💤", ("skip",))
    assert "Vet" in (await parlour.slash(ANA, "custom list")).message.text
    await parlour.finish(await parlour.start(ANA, BEN))
    await save(parlour, "Nap", "blank2")
    assert sorted(await saved(parlour)) == ["Nap", "Vet"]
