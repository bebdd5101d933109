"""What each game's box holds, read from `cards/` and validated."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from seeds.text import decode

Count = Annotated[int, Field(ge=1, le=20)]
Limit = Annotated[int, Field(ge=1, le=1000)]


class Box(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    @field_validator("*")
    @classmethod
    def _no_repeats(cls, value: object) -> object:
        for names in value.values() if isinstance(value, dict) else [value]:
            if isinstance(names, tuple) and len(set(names)) < len(names):
                raise ValueError("a name is listed twice")
        return value


class MascotasBox(Box):
    pets: tuple[Literal["hamster", "dog", "fish", "turtle"], ...] = Field(min_length=4, max_length=4)
    cares: tuple[Literal["food", "home", "play", "grooming"], ...] = Field(min_length=4, max_length=4)
    targets_per_pet: int = Field(ge=2, le=20)
    copies_per_care: int = Field(ge=2, le=20)  # With spares about, someone always has a card to play.
    hand_size: int = Field(ge=1, le=4)  # A message has a row for each of four cards, and one for other buttons.
    most_turns: Limit
    states: dict[Literal["flea", "vet", "cat", "cuddles"], Count]
    actions: dict[Literal["kid", "police", "shop", "scientist", "tornado"], Count]


Item = Literal["bed", "bone", "ball", "bowl", "teddy", "carrot", "icecream"]
Dog = Literal["chloe", "junior", "lola", "maggie", "mini", "tallulah", "whiskey"]


class DiggityBox(Box):
    items: tuple[Item, ...] = Field(min_length=7, max_length=7)
    copies_per_item: int = Field(ge=3, le=20)
    hand_size: int = Field(ge=1, le=2)
    tug_of_war: Limit
    most_turns: Limit
    wishes: dict[Dog, tuple[Item, Item, Item]] = Field(min_length=7)


B = TypeVar("B", bound=Box)


class BoxError(Exception):
    """A card set is not valid. The message names the file and the place."""


def parse_box(name: str, data: bytes, shape: type[B]) -> B:
    try:
        return shape.model_validate(tomllib.loads(decode(data)))
    except tomllib.TOMLDecodeError as error:
        raise BoxError(f"{name} is not valid TOML: {error}.") from None
    except ValidationError as error:
        problem = error.errors()[0]
        raise BoxError(f"{name}: {'.'.join(map(str, problem['loc']))}: {problem['msg']}.") from None


@cache
def _bytes(game: str) -> bytes:
    return (files("seeds") / "cards" / f"{game}.toml").read_bytes()


def open_box(game: str, shape: type[B]) -> B:
    return parse_box(f"seeds/cards/{game}.toml", _bytes(game), shape)
