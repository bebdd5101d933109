"""A review: its verdict, and then a page for each moment that mattered."""

from typing import Any

from bot.screens.buttons import replay_button, review_button
from bot.screens.game import GameScreen
from bot.screens.parts import (
    ROOM_BESIDE_A_PICTURE,
    Button,
    Row,
    Screen,
    Style,
    control_id,
    latest_that_fit,
    paragraphs,
    small,
    units,
)
from bot.screens.retelling import must_read, needs_caption
from bot.screens.retry import retry_button
from bot.screens.room import room_for_text, text_height
from bot.screens.swing import NUMERALS, swing_in_text, swing_picture
from bot.screens.table_text import (
    board_picture,
    game_screen,
    last_play_told,
    seats_line,
    story,
    table_title,
    turn_number,
    with_story,
)
from bot.screens.words import Words
from bot.services.tables.reviews import Reviewed
from bot.services.tables.scenes import Scene
from engine.coach import Fact
from engine.review import Moment, Turning


def coming_screen(words: Words) -> Screen:
    return Screen(content=paragraphs([words("review-coming"), small(words("review-if-lost"))]))


def failed_screen(words: Words, table_id: int) -> Screen:
    return Screen(content=words("review-failed"), rows=[[review_button(words, table_id)]])


def review_screen(words: Words, shown: Reviewed, page: int) -> Screen:
    """Page 0 is the verdict. So is one that the review lacks, as it may after an upgrade."""
    return _moment_page(words, shown, page) if 0 < page <= len(shown.moments) else _verdict_page(words, shown)


def _verdict_page(words: Words, shown: Reviewed) -> Screen:
    review, table, screen = shown.review, shown.end.table, game_screen(words, shown.end)
    verdict = words(f"review-play-{review.play}", result=_result(screen, shown.end))
    if not shown.own:
        verdict = words("review-no-moves")
    moments = [_heading(words, shown, page) for page in range(1, len(shown.moments) + 1)]
    notes = [
        words("review-no-moments") if review.judged and not moments else "",
        words("review-passed-over", count=shown.own - review.passed_over) if review.passed_over else "",
        words("review-made-for-you", count=shown.made_for_them) if shown.made_for_them else "",
        words("review-planned", count=shown.planned) if shown.planned else "",
    ]
    below = [*moments, small(paragraphs(notes))]
    first = [_page_button(words("review-first", count=len(moments)), shown, 1, "▶️", "primary")] if moments else []
    return Screen(
        content=paragraphs([words("review-title", title=table_title(words, table)), verdict]),
        body=paragraphs(swing_in_text(words, review), below),
        brief=lambda: paragraphs(below),
        colour=screen.colour,
        picture=lambda: swing_picture(words, review),
        rows=[[*first, replay_button(words, table.id)]],
    )


def _result(screen: GameScreen[Any, Any], end: Scene) -> str:
    """A win or a loss is mentioned only if the cards and the official result agree on it."""
    me, outcome, verdict = screen.view.me, screen.view.outcome, end.verdict
    if outcome is None or verdict is None or end.table.is_void or me in verdict.forfeits:
        return "other"
    if not outcome.winners or (me in outcome.winners) != (me in verdict.winners):
        return "other"
    return "won" if me in outcome.winners else "lost"


def _heading(words: Words, shown: Reviewed, page: int) -> str:
    moment, scene = shown.review.moments[page - 1], shown.moments[page - 1]
    turn = turn_number(scene, game_screen(words, scene).view)
    return words("review-moment", numeral=NUMERALS[page - 1], what=words(f"review-{moment.turning}"), turn=turn)


def _moment_page(words: Words, shown: Reviewed, page: int) -> Screen:
    moment, scene = shown.review.moments[page - 1], shown.moments[page - 1]
    screen, heading = game_screen(words, scene), _heading(words, shown, page)
    lesson, rows, upheaval = _lesson(screen, moment), _moment_rows(words, shown, page), must_read(screen, scene)
    room = room_for_text(rows, upheaval) - text_height([heading, *lesson])
    known = latest_that_fit(_known(screen, scene, room), ROOM_BESIDE_A_PICTURE - units("\n".join(lesson)))
    return with_story(
        story(screen, scene, briefly=True, in_colour=0),
        lambda lines: Screen(
            content=heading,
            body=paragraphs(lines, screen.board(), [seats_line(screen, scene)], screen.secrets(), lesson),
            brief=lambda: paragraphs([*known, *lesson]),
            colour=screen.colour,
            picture=lambda: board_picture(screen, scene, captioned=needs_caption(screen, scene)),
            rows=rows,
        ),
    ).captioned(upheaval)


def _known(screen: GameScreen[Any, Any], scene: Scene, room: int) -> list[str]:
    """What the seat knew that the picture lacks, after as many of the latest moves as there is room for."""
    in_picture = ("", must_read(screen, scene), last_play_told(screen, scene))
    told = [small(line) for line in story(screen, scene, briefly=True, in_colour=0) if line not in in_picture]
    known = [small(line) for line in screen.at_a_glance() if line]
    while told and text_height([*told, *known]) > room:
        del told[0]
    return [*told, *known]


def _lesson(screen: GameScreen[Any, Any], moment: Moment) -> list[str]:
    """Each move is followed by its own reason."""
    words = screen.words

    def why(fact: Fact | None) -> str:
        return screen.explain(fact) if fact else ""

    is_costly = moment.turning is Turning.COSTLY
    for_played, for_other = (moment.against, moment.in_favour) if is_costly else (moment.in_favour, moment.against)
    lines = [words("review-played", move=screen.option_for(moment.played).label, why=why(for_played))]
    if moment.other:
        key = "review-better" if is_costly else "review-beat"
        lines.append(words(key, move=screen.option_for(moment.other).label, why=why(for_other)))
    if moment.hindsight:
        lines.append(words("review-hindsight", why=why(moment.hindsight)))
    return [line.strip() for line in lines]


def _moment_rows(words: Words, shown: Reviewed, page: int) -> list[Row]:
    turns = [_page_button(words("review-back"), shown, page - 1, "◀️")]
    if page < len(shown.moments):
        turns.append(_page_button(words("review-next"), shown, page + 1, "▶️", "primary"))
    elif page > 1:
        turns.append(_page_button(words("review-summary"), shown, 0, "📈"))
    return [[retry_button(words, shown.end.table, shown.review.moments[page - 1].number)], turns]


def _page_button(text: str, shown: Reviewed, page: int, emoji: str, style: Style = "secondary") -> Button:
    return Button(text, control_id("review-page", shown.end.table.id, page), emoji, style)
