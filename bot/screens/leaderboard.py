"""`/leaderboard`."""

from collections.abc import Iterator, Mapping

from bot.screens.buttons import share_button
from bot.screens.games import game_heading
from bot.screens.names import escaped, told_apart
from bot.screens.parts import Button, Screen, control_id, paragraphs
from bot.screens.ratings import rating_text
from bot.screens.words import Words
from bot.services.results.leaderboards import Page, Period
from engine.tournament.ratings import PROVISIONAL_GAMES, Rating


def leaderboard_screen(
    words: Words, pages: Mapping[str, Page], period: Period, page: int, *, is_own: bool = True
) -> Screen:
    """Without `is_own` it is for everyone, so it has no controls and no line for the reader."""

    def figures(rating: Rating) -> str:
        return (
            rating_text(words, rating)
            if period is Period.ALL
            else words("rating-month", games=rating.games, wins=rating.wins)
        )

    def block(game: str, part: Page) -> Iterator[str]:
        names = told_apart([escaped(one.name or words("player-forgotten")) for _, one in part.rows])
        yield game_heading(words, game)
        for name, (place, one) in zip(names, part.rows, strict=True):
            number = f"{place}\\." if one.rating.wins else "·"  # A place has to be won.
            yield f"{number} **{name}** · {figures(one.rating)}"
        if not part.rows:
            yield words("leaderboard-no-more" if page else "leaderboard-empty")
        if part.own and is_own:
            key = "leaderboard-own" if part.own[1].wins else "leaderboard-own-unplaced"
            yield words(key, place=part.own[0], figures=figures(part.own[1]))

    which = next(iter(pages)) if len(pages) == 1 else ""
    other = Period.MONTH if period is Period.ALL else Period.ALL
    turns = {"button-previous": page - 1} if page else {}
    turns |= {"button-next": page + 1} if any(part.has_more for part in pages.values()) else {}
    buttons = [
        *(Button(words(key), control_id("leaderboard", which, period, to)) for key, to in turns.items()),
        Button(words(f"button-{other}"), control_id("leaderboard", which, other, 0), "📅"),
        share_button(words, "share-leaderboard", which, period, page),
    ]
    return Screen(
        title=words(f"leaderboard-{period}"),
        body=paragraphs(*(block(game, part) for game, part in pages.items())),
        footer=words("ratings-footer", games=PROVISIONAL_GAMES) if period is Period.ALL else words("month-footer"),
        rows=[buttons] if is_own else [],
    )
