"""`/stats` and `/leaderboard`."""

from collections.abc import Mapping, Sequence

from bot.screens.names import escaped, told_apart
from bot.screens.parts import Screen, paragraphs
from bot.screens.words import Words
from db.ratings import Ranked
from engine.tournament.ratings import PROVISIONAL_GAMES, Rating


def _rating(words: Words, rating: Rating) -> str:
    state = "unrated" if not rating.games else "provisional" if rating.is_provisional else "settled"
    return words("rating", state=state, score=str(rating.score), games=rating.games, wins=rating.wins)


def stats_screen(words: Words, name: str, ratings: Mapping[str, Rating]) -> Screen:
    lines = [f"**{words(f'{game}-name')}**: {_rating(words, rating)}" for game, rating in ratings.items()]
    footer = words("ratings-footer", games=PROVISIONAL_GAMES)
    return Screen(title=words("stats-title", name=escaped(name)), body="\n".join(lines), footer=footer)


def leaderboard_screen(words: Words, boards: Mapping[str, Sequence[Ranked]]) -> Screen:
    def block(game: str) -> list[str]:
        shown = [one for one in boards[game] if not one.has_left]
        names = told_apart([escaped(one.name or words("player-forgotten")) for one in shown])
        lines = [
            f"{place}. **{names[place - 1]}** · {_rating(words, one.rating)}" for place, one in enumerate(shown, 1)
        ]
        return [f"**{words(f'{game}-name')}**", *(lines or [words("leaderboard-empty")])]

    footer = words("ratings-footer", games=PROVISIONAL_GAMES)
    return Screen(title=words("leaderboard-title"), body=paragraphs(*map(block, boards)), footer=footer)
