"""The games that Pawlor knows."""

from functools import lru_cache

from engine.contract import AnyGame
from engine.diggity.game import DiggityDogs
from engine.mascotas.game import Mascotas

MOST_GAMES = 8  # Notify me's menu has 25 options, and takes one for each game at each pace.
GAMES: dict[str, type[AnyGame]] = {game.name: game for game in (Mascotas, DiggityDogs)}


def game_with_slot(slot: str) -> type[AnyGame]:
    """The game that a blank card or a portrait belongs to."""
    return next(game for game in GAMES.values() if slot in (*game.blank_slots, *game.portrait_slots))


def save_rules(game: AnyGame) -> str:
    return game.rules_format.dump_json(game.rules).decode()


@lru_cache(maxsize=256)
def load_game(name: str, rules: str) -> AnyGame:
    return GAMES[name](GAMES[name].rules_format.validate_json(rules))
