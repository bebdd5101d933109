"""Ratings worked out again from docs/tournaments.md, sharing no code with the bot's."""

from openskill.models import BradleyTerryFull

from db import log, tables

WON, LOST, FORFEITED = range(3)


class Ledger:
    """It notes each game as it ends, so it still knows those that retention has since deleted."""

    def __init__(self, parlour):
        self._parlour, self._games = parlour, {}

    async def catch_up(self):
        summaries = await self._parlour.store.read(lambda tx: tables.summaries(tx.db))
        ended = [one.id for one in summaries if one.status in ("finished", "cancelled") and one.id not in self._games]
        for _, table_id in sorted([((await self._parlour.table(id_)).ended_at, id_) for id_ in ended]):
            self._games[table_id] = await self._places(table_id)

    async def _places(self, table_id):
        """The game's name, each person's place, and whether it counts."""
        match, entries = await self._parlour.match(table_id), await self._parlour.log(table_id)
        if match is None:
            return None, {}, False
        table, outcome = match.table, match.state.outcome
        sittings = await self._parlour.store.read(lambda tx: log.sittings(tx.db, table_id))
        leavers = [sitting.seat for sitting in sittings[len(table.players) :]]
        last_out = leavers[-1] if table.ending == "empty" and not table.tournament_id else None
        leavers = [seat for seat in leavers if seat != last_out]
        places = {}
        for seat, user_id, _ in sittings[: len(table.players)]:
            made = [entry.made_by for entry in entries if entry.seat == seat and entry.made_by != "computer"]
            if user_id and seat != last_out and (seat in leavers or made.count("timeout") > len(made) / 2):
                places[user_id] = FORFEITED
            elif user_id:
                places[user_id] = WON if outcome and seat in outcome.winners else LOST
        others_stopped = table.ending in ("empty", "agreed") and leavers and set(places.values()) != {FORFEITED}
        return table.game, places, len(places) > 1 and bool(outcome or others_stopped)

    def correct(self, table_id, winners):
        game, places, _ = self._games[table_id]
        new = {user: WON if user in winners else max(place, LOST) for user, place in places.items()}
        self._games[table_id] = game, new, True

    def void(self, table_id):
        self._games[table_id] = None, {}, False

    def ratings(self):
        """By game and user: mu, sigma, games and wins."""
        model, found = BradleyTerryFull(), {}
        for game, places, counts in self._games.values():
            if counts:
                before = [found.get((game, user), (25, 25 / 3, 0, 0)) for user in places]
                after = model.rate([[model.rating(mu, sigma)] for mu, sigma, *_ in before], ranks=[*places.values()])
                for (user, place), (*_, games, wins), (new,) in zip(places.items(), before, after, strict=True):
                    found[game, user] = (new.mu, new.sigma, games + 1, wins + (place == WON))
        return found
