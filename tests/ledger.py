"""Ratings worked out again from docs/results.md, with none of the bot's code.

Only two things are taken on the bot's word: a play-off that was called off, and a table that everyone forfeited.
"""

from statistics import fmean

from openskill.models import BradleyTerryFull

from db import log

WON, LOST, FORFEITED = range(3)
NO_GAME, DAY = (None, {}, [], 0, {}), 86400
NEWCOMER = 25, 25 / 3, 0, 0, 1000


def made_by_computer_for_a_person(table, entries):
    return any(entry.made_by == "computer" and table.players[entry.seat].user_id for entry in entries)


class Ledger:
    """It notes each game as it ends, so it still knows those that retention has since deleted."""

    def __init__(self, parlour):
        self._parlour, self._games = parlour, {}

    async def catch_up(self):
        summaries = await self._parlour.summaries()
        ended = [one.id for one in summaries if one.status in ("finished", "cancelled") and one.id not in self._games]
        for _, table_id in sorted([((await self._parlour.table(id_)).ended_at, id_) for id_ in ended]):
            self._games[table_id] = await self._places(table_id)
        for one in summaries:  # What follows from a drop or a correction, and is tested by itself elsewhere.
            if (
                self._games.get(one.id, NO_GAME) is not NO_GAME
                and (table := await self._parlour.table(one.id)).tournament_id
            ):
                if table.ending == "no-tie":
                    self.void(one.id)
                elif table.verdict and len(table.verdict.forfeits) == len(table.players):
                    self.forfeit(one.id)

    async def _places(self, table_id):
        """The game's name, each person's place, who played in earnest, when it ended, and their points."""
        match, entries = await self._parlour.match(table_id), await self._parlour.log(table_id)
        if match is None:
            return NO_GAME
        table, outcome = match.table, match.state.outcome
        sittings = await self._parlour.store.read(lambda tx: log.sittings(tx.db, table_id))
        leavers = [sitting.seat for sitting in sittings[len(table.players) :]]
        last_out = leavers[-1] if table.ending == "empty" and not table.tournament_id else None
        leavers = [seat for seat in leavers if seat != last_out]
        people = {seat: user_id for seat, user_id, _ in sittings[: len(table.players)] if user_id}
        made = {seat: [entry.made_by for entry in entries if entry.seat == seat] for seat in people}
        own = {seat: made[seat].count("person") + made[seat].count("plan") for seat in people}
        forfeits = {
            s
            for s in people
            if s != last_out
            and (
                s in leavers
                or made[s].count("timeout") > own[s]
                or (
                    not own[s]
                    and (table.players[s].bank or 0) < 60
                    and made_by_computer_for_a_person(table, entries)
                    and len(leavers) < len(people) - 1
                )
            )
        }
        stayed, on_the_cards = people.keys() - forfeits, set(outcome.winners if outcome else ())
        stands = (
            table.ending == "moderator"
            if table.tournament_id
            else table.ending in ("empty", "agreed") and leavers and stayed
        )
        if len(people) < 2 or not (outcome or stands):
            return NO_GAME
        winners = (on_the_cards - forfeits) or (stayed if forfeits and (on_the_cards or len(stayed) == 1) else set())
        by_computers = table.tournament_id and (
            len(leavers) == len(people) - 1 or made_by_computer_for_a_person(table, entries)
        )
        earnest = [people[s] for s in people if own[s] >= 3 or (outcome and not by_computers and s in stayed)]
        earnest = earnest if len(earnest) > 1 and (outcome or len(earnest) == len(people)) else []
        places = {
            user: FORFEITED if seat in forfeits else WON if seat in winners else LOST
            for seat, user in people.items()
            if table.tournament_id or user in earnest or seat in forfeits
        }
        dogs = [dog.home for dog in getattr(match.state, "dogs", ())] if outcome else []
        points = {user: dogs.count(seat) for seat, user in people.items()}
        return table.game, {user: places.get(user) for user in people.values()}, earnest, table.ended_at, points

    def correct(self, table_id, winners):
        game, places, *rest = self._games[table_id]
        is_shared = not winners and sum(place != FORFEITED for place in places.values()) == 1  # Or it would be no draw.
        new = {
            user: WON if user in winners else LOST if is_shared else max(place, LOST) for user, place in places.items()
        }
        self._games[table_id] = game, new, *rest

    def forfeit(self, table_id):
        game, places, *rest = self._games[table_id]
        self._games[table_id] = game, dict.fromkeys(places, FORFEITED), *rest

    def void(self, table_id):
        self._games[table_id] = NO_GAME

    def ratings(self):
        """By game and user: mu, sigma, games, wins and the figure. Weights follow from the games that still stand."""
        found, earlier = {}, []
        for game, places, earnest, ended_at, points in self._games.values():
            before = {user: found.get((game, user), NEWCOMER) for user in places}
            orders = {user: (place, -points[user] if place == LOST else 0) for user, place in places.items()}
            contest = full_change(before, {user: orders[user] for user in earnest}) if earnest else {}
            that_week = [those for name, those, at in earlier if name == game and at > ended_at - 7 * DAY]
            for user, place in places.items():
                mu, sigma, games, wins, figure = before[user]
                if user in earnest:
                    repeats = [sum({user, other} <= those for those in that_week) for other in earnest if other != user]
                    weight = fmean(1 / (1 + count) for count in repeats)
                    mu, sigma, figure = (
                        old + weight * (new - old) for old, new in zip((mu, sigma, figure), contest[user], strict=True)
                    )
                elif place == FORFEITED:
                    stayed_or_not = {one: (FORFEITED if its == FORFEITED else LOST, 0) for one, its in places.items()}
                    lower_mu, _, figure = full_change(before, stayed_or_not)[user]
                    mu = min(mu, lower_mu)
                if place is not None:
                    found[game, user] = (mu, sigma, games + 1, wins + 1 if place == WON else wins, figure)
            earlier.append((game, set(earnest), ended_at))
        return found


def full_change(before, orders):
    """Each person's mu, sigma and figure after a game at full weight. A lower order is a better result."""
    model, best_first = BradleyTerryFull(), sorted(orders.values())
    teams = [[model.rating(*before[user][:2])] for user in orders]
    skills = model.rate(teams, ranks=[best_first.index(order) for order in orders.values()])
    after = {}
    for (user, order), (skill,) in zip(orders.items(), skills, strict=True):
        _, sigma, _, _, figure = before[user]
        odds = {other: 1 / (1 + 10 ** ((before[other][-1] - figure) / 400)) for other in orders}
        gained = sum(1 - odds[other] for other in orders if orders[other] > order)
        lost = sum(odds[other] for other in orders if orders[other] < order)
        change = (8 + 18 * min(sigma / NEWCOMER[1], 1)) * (gained - lost) * 2 / len(orders)
        may_gain = order[0] == WON or any(its[0] == LOST and its > order for its in orders.values())
        after[user] = skill.mu, skill.sigma, figure + (change if may_gain else min(change, 0))
    return after
