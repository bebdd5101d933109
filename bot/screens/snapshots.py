"""Private copies that nothing keeps current. They say when they were made, in place of whose turn it is."""

from dataclasses import replace

from bot.screens.parts import Screen
from bot.screens.table import table_screen
from bot.screens.times import stamp
from bot.screens.words import Words
from bot.services.tables.scenes import Scene


def timeless(scene: Scene) -> Scene:
    return replace(scene, deadline=None, closes_at=None)


def dated(words: Words, scene: Scene, screen: Screen) -> Screen:
    if scene.table.status != "playing":
        return screen
    return replace(screen, content=words("snapshot", at=stamp(scene.now, "t")))


def table_snapshot(words: Words, scene: Scene) -> Screen:
    return dated(words, scene, table_screen(words, scene))


def dated_list(words: Words, now: float, screen: Screen) -> Screen:
    """A list of games is there to say whose turn it is, so it keeps that."""
    return screen.remarked(words("snapshot-of-games", at=stamp(now, "t")))
