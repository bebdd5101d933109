"""Which face each person and computer has."""

from collections.abc import Iterator, Mapping, Sequence

from bot.pictures.faces import STAND_IN, Face
from bot.screens.computers import twin_letter
from db.avatars import Avatar
from db.table_facts import Player

ANIMALS = ("fox", "owl", "panda", "rabbit", "frog", "penguin", "koala", "lion")  # None is a pet in either game.


def computer_face(level: str, twin: str = "") -> Face:
    return Face(f"faces/robot-{level}", twin=twin)


def people_faces(user_ids: Sequence[int], avatars: Mapping[int, Avatar]) -> tuple[Face, ...]:
    """Without an avatar, a person is the same animal at every table, unless someone before them there is that one."""
    return tuple(
        Face(f"faces/{animal}", avatars.get(user_id))
        for user_id, animal in zip(user_ids, _animals(user_ids), strict=True)
    )


def seat_faces(players: Sequence[Player], avatars: Mapping[int, Avatar]) -> tuple[Face, ...]:
    people = iter(people_faces([player.user_id for player in players if player.user_id], avatars))

    def face(player: Player) -> Face:
        if player.user_id:
            return next(people)
        return computer_face(player.level, twin_letter(players, player)) if player.robot else STAND_IN

    return tuple(map(face, players))


def _animals(user_ids: Sequence[int]) -> Iterator[str]:
    free: list[str] = []
    for user_id in user_ids:
        free = free or list(ANIMALS)
        usual = (user_id + (user_id >> 22)) % len(ANIMALS)  # The low bits of Discord's ids are mostly zero.
        animal = next(one for one in ANIMALS[usual:] + ANIMALS[:usual] if one in free)
        free.remove(animal)
        yield animal
