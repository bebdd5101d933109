"""The moves since a seat's last turn, in the room that a phone has beside the picture. More has them all."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bot.screens.game import GameScreen
from bot.screens.parts import latest_that_fit, small
from bot.screens.room import text_height
from bot.screens.table_text import ROOM_FOR_STORY, last_play_told, story
from bot.services.tables.scenes import Scene


def must_read(screen: GameScreen[Any, Any], scene: Scene) -> str:
    """The line of the latest move that changed what the seat is playing for."""
    index = _upheaval(screen, scene)
    return "" if index is None else story(screen, _worth_retelling(scene, screen.view.me), briefly=True)[index]


def needs_caption(screen: GameScreen[Any, Any], scene: Scene) -> bool:
    """The picture's caption need not repeat `must_read`. Its board marks the last play all the same."""
    return _upheaval(screen, scene) != len(scene.recent) - 1


def in_full(screen: GameScreen[Any, Any], scene: Scene) -> list[str]:
    """For More, and a hand without a picture. A long story loses its colour before it loses any move."""
    lines = story(screen, scene)
    return lines if latest_that_fit(lines, ROOM_FOR_STORY) == lines else story(screen, scene, briefly=True)


def retold(screen: GameScreen[Any, Any], scene: Scene, room: int) -> list[str]:
    """The fullest telling that fits, but for `must_read`, and then what the seat knows. Failing that, the shortest."""
    too_tall = []
    for lines in _tellings(screen, scene):
        if text_height(lines) <= room:
            return lines
        too_tall.append(lines)
    return min(too_tall, key=text_height)


def _upheaval(screen: GameScreen[Any, Any], scene: Scene) -> int | None:
    found = (n for n, entry in enumerate(scene.recent) if any(one.kind in screen.upheavals for one in entry.events))
    return None if screen.view.outcome else max(found, default=None)


def _tellings(screen: GameScreen[Any, Any], scene: Scene) -> Iterator[list[str]]:
    """First smaller letters, then fewer words, and only then fewer moves."""
    noticed, scene = _upheaval(screen, scene), _worth_retelling(scene, screen.view.me)

    def told(in_colour: int) -> tuple[list[str], str]:
        lines = story(screen, scene, briefly=True, in_colour=in_colour)
        *earlier, latest = ["" if index == noticed else line for index, line in enumerate(lines)] or [""]
        return latest_that_fit([*filter(None, earlier)], ROOM_FOR_STORY), latest

    earlier, latest = told(in_colour=1)
    known = [] if screen.view.outcome else screen.beyond_the_picture()
    yield [*earlier, latest, *known]
    in_picture = last_play_told(screen, scene)
    latest = "" if latest == in_picture else latest
    yield [*earlier, latest, *known]
    yield [*map(small, earlier), latest, *map(small, known)]
    yield [*map(small, [*earlier, latest, *known])]
    known = [] if screen.view.outcome else screen.at_a_glance()
    yield [*map(small, [*earlier, latest, *known])]
    _, plain = told(in_colour=0)
    latest = "" if plain == in_picture else plain
    yield [*map(small, [*earlier, latest, *known])]
    for count in range(1, len(earlier) + 1):
        left_out = screen.words("hand-earlier-moves", count=count)
        yield [*map(small, [left_out, *earlier[count:], latest, *known])]


def _worth_retelling(scene: Scene, seat: int) -> Scene:
    """Once others have moved, a player needs no reminder of their own move, unless it showed them something."""
    if len(scene.recent) < 2 or scene.recent[0].seat != seat or scene.recent[0].made_by != "person":
        return scene
    own, *later = scene.recent
    seen = tuple(event for event in own.events if event.audience == seat)
    return replace(scene, recent=(own._replace(events=seen), *later))
