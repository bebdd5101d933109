"""Keeps a watched table current, through the token of the tap that asked for it. Players always come first."""

import asyncio

from bot.delivery.keeper import Drawn, Keeper, Kept, Topic
from bot.delivery.open_messages import OpenMessage
from bot.delivery.payloads import Rendered, rendered
from bot.pictures.renderer import Renderer
from bot.runtime.store import Store
from bot.screens.parts import Screen
from bot.screens.tournaments.watching import Watcher, watching_screen
from bot.services.tournaments import watching
from bot.services.tournaments.watching import Sight
from db.screen_kinds import Subject

PER_PERSON, PER_TABLE, MOST_OPEN = 2, 50, 500
REDRAWS_PER_SECOND = 20  # Among all watchers.
HEAD_START = 0.5  # For the players' own screens, after a move.
BETWEEN_EDITS, TIME_ON_A_RESULT = 1.5, 8.0


class OpenWatches:
    def __init__(self, keeper: Keeper, renderer: Renderer) -> None:
        self._keeper, self.renderer = keeper, renderer
        self._open: list[OpenWatch] = []  # The oldest first.
        self._one_at_a_time = asyncio.Lock()

    def has_room(self, user_id: int, sight: Sight) -> bool:
        """A watch of their own that would give way to this one does not count."""
        giving_way = self._giving_way(user_id, sight)
        staying = [one for one in self._open if not one.is_ending and one not in giving_way]
        at_the_table = sum(one.sight.pairing_id == sight.pairing_id for one in staying)
        return len(staying) < MOST_OPEN and at_the_table < PER_TABLE

    def open(self, message: OpenMessage, shown: Screen, watcher: Watcher, sight: Sight) -> None:
        watch = OpenWatch(self, message, shown, watcher, sight)
        has_room = self.has_room(watcher.id, sight)  # Others may have come while the answer was on its way.
        ending = self._giving_way(watcher.id, sight) if has_room else [watch]
        self._open.append(watch)
        self._keeper.keep(watch).add_done_callback(lambda _: self._open.remove(watch))
        for one in ending:
            self._keeper.end(one)

    def _giving_way(self, user_id: int, sight: Sight) -> list["OpenWatch"]:
        """Their earlier watch of the same table, and their oldest if they have too many."""
        own = [one for one in reversed(self._open) if one.watcher.id == user_id and not one.is_ending]
        staying = [one for one in own if one.sight.pairing_id != sight.pairing_id][: PER_PERSON - 1]
        return [one for one in own if one not in staying]

    async def turn(self) -> None:
        await asyncio.sleep(HEAD_START)
        async with self._one_at_a_time:
            await asyncio.sleep(1 / REDRAWS_PER_SECOND)
            await self.renderer.idle.wait()


class OpenWatch(Kept):
    parts_at_shutdown = True

    def __init__(
        self, watches: OpenWatches, message: OpenMessage, shown: Screen, watcher: Watcher, sight: Sight
    ) -> None:
        super().__init__(message, shown, _topics(sight))
        self._watches, self.watcher, self.sight = watches, watcher, sight

    async def give_way(self) -> None:
        if not self.is_ending:
            await self._watches.turn()

    async def draw(self, store: Store) -> Drawn:
        sight = self.sight = await store.read(watching.again, self.sight)
        rest = TIME_ON_A_RESULT if sight.next_table_id else BETWEEN_EDITS
        if sight.next_table_id:
            self.is_stale.set()
        return Drawn(watching_screen(self.watcher, sight), _topics(sight), rest)

    async def picture(self, screen: Screen) -> Rendered | None:
        return await rendered(self._watches.renderer, screen, wanted=self.watcher.pictures)

    def parting(self) -> Screen:
        return watching_screen(self.watcher._replace(live_until=None), self.sight)


def _topics(sight: Sight) -> list[Topic]:
    if sight.is_over:
        return []
    if sight.scene.table.ended_at:  # The director decides what comes next.
        return [(Subject.TOURNAMENT, sight.tournament_id)]
    return [(Subject.TABLE, sight.scene.table.id)]
