import pytest

from bot.pictures.drawing import art
from seeds.boxes import DiggityBox, MascotasBox, open_box

MASCOTAS, DIGGITY = open_box("mascotas", MascotasBox), open_box("diggity-dogs", DiggityBox)
DRAWINGS = [
    *(f"items/{item}" for item in DIGGITY.items),
    *(f"cares/{pet}-{care}" for pet in (*MASCOTAS.pets, "any") for care in MASCOTAS.cares),
    *(f"cards/{card}" for card in (*MASCOTAS.states, *MASCOTAS.actions, "blank")),
]
SIZE = 24


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_card_in_the_boxes_has_a_drawing_that_shows_at_the_size_of_an_emoji(name):
    solid = sum(art(name, SIZE).getchannel("A").histogram()[128:])
    assert 0.2 < solid / SIZE**2 < 0.9  # Neither a speck nor a filled square.
