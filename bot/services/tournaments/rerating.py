"""Carries a corrected result through every later game's ratings, a few games at a time."""

from collections.abc import Sequence
from itertools import groupby

from bot.runtime.transaction import Transaction
from bot.services.results import repeats
from bot.services.results.ratings import ratings_after
from db import corrections, ratings
from db.corrections import Carried, Correction
from db.ratings import Ladder, Placing
from db.timers import TimerKind
from engine.tournament.ratings import WON, Rating, with_estimated_figure

PLACINGS_PER_STEP = 200


def correct(tx: Transaction, ladder: Ladder, table_id: int, places: Sequence[int | None] | None) -> None:
    """Give one game new places in seat order, or with None make it void. A long history is finished by a timer."""
    if placings := ratings.placings_at(tx.db, table_id):
        by_placing = {placing.id: places[seat] if places else None for seat, placing in enumerate(placings)}
        corrections.add(tx.db, ladder, by_placing)
        step(tx, ladder.guild_id)


def step(tx: Transaction, guild_id: int) -> None:
    """Games that end meanwhile are rated from the old figures, and corrected when their turn comes."""
    correction = corrections.oldest(tx.db, guild_id)
    if correction is None:
        return
    placings = ratings.placings_from(tx.db, correction.ladder, correction.next_placing, PLACINGS_PER_STEP)
    games = [list(group) for _, group in groupby(placings, lambda placing: placing.table_id)]
    cut_short = games.pop() if len(placings) == PLACINGS_PER_STEP else None  # It may have more placings.
    people = corrections.carried(tx.db, correction.id, {placing.user_id for placing in placings} if cut_short else None)
    corrected_at = ratings.placing(tx.db, min(correction.places)).at
    for game in games:
        if game[0].id in correction.places or any(placing.user_id in people for placing in game):
            _rate_again(tx, correction, corrected_at, game, people)
    if cut_short:
        corrections.advance(tx.db, correction.id, cut_short[0].id, people)
    else:
        for user_id, carried in people.items():
            on_record = ratings.get(tx.db, correction.ladder, user_id)
            ratings.revise(tx.db, correction.ladder, user_id, _corrected(on_record, carried))
        corrections.delete(tx.db, correction.id)
    if corrections.oldest(tx.db, guild_id):
        tx.set_timer(TimerKind.CORRECTIONS, guild_id, tx.now)


def _rate_again(
    tx: Transaction, correction: Correction, corrected_at: float, game: list[Placing], people: dict[int, Carried]
) -> None:
    if game[0].is_a_reset:
        people[game[0].user_id] = Carried(Rating(), 0, 0)
        return
    revised = [
        placing._replace(
            place=correction.places.get(placing.id, placing.place),
            before=_corrected(placing.before, people.get(placing.user_id)),
        )
        for placing in game
    ]
    if game[0].id not in correction.places and game[0].at - corrected_at < repeats.WITHIN:
        revised = repeats.weighed(tx, correction.ladder, revised)  # It may be a repeat no longer.
    after = ratings_after(revised)
    if ratings.is_estimated(tx.db, game[0].id):
        after = [with_estimated_figure(rating) for rating in after]
    for old, new, new_after in zip(game, revised, after, strict=True):
        ratings.revise_placing(tx.db, new)
        old_games, old_wins = old.before.games, old.before.wins
        if old.place is not None:
            old_games += 1
        if old.place == WON:
            old_wins += 1
        people[old.user_id] = Carried(new_after, old_games, old_wins)


def _corrected(on_record: Rating, carried: Carried | None) -> Rating:
    if carried is None:
        return on_record
    if on_record.games == carried.old_games:
        return carried.rating
    # The first release deleted old games' placings. Such games cannot be rated again, so only the counts change.
    games, wins = carried.rating.games - carried.old_games, carried.rating.wins - carried.old_wins
    return on_record._replace(games=on_record.games + games, wins=on_record.wins + wins)
