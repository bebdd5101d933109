"""The daily deal's board, and the result that someone shares."""

import re
from collections.abc import Iterator
from datetime import date

from babel.dates import format_date

from bot.screens.buttons import review_button, share_button
from bot.screens.games import SCREENS
from bot.screens.names import escaped, told_apart
from bot.screens.parts import (
    OPTIONS_PER_PICK,
    Button,
    Option,
    Pick,
    Screen,
    control_id,
    first_that_fit,
    paragraphs,
    small,
)
from bot.screens.table_text import game_screen
from bot.screens.times import stamp
from bot.screens.words import Words
from bot.services.daily.daily_board import DayBoard, Solution
from db.dailies import Attempt
from engine.daily import Result
from engine.trail import Stretch

SHOWN, ROOM_FOR_THE_LINE = 10, 1800
# Each has its own shape, for those who cannot tell the colours apart.
STRETCH_EMOJI = {Stretch.NEARER: "🟩", Stretch.LEVEL: "⚪", Stretch.BACK: "🔻", Stretch.PLAYED: "🐾"}
RESULT_EMOJI = {Result.WON: "🏆", Result.SHARED: "🤝", Result.LOST: "🏁", Result.GAVE_UP: "🏳️"}


def _title(words: Words, board: DayBoard) -> str:
    day = format_date(date.fromordinal(board.day), "long", words.locale)
    return words("daily-title", emoji=str(SCREENS[board.game].emoji), game=words(f"{board.game}-name"), day=day)


def _result(words: Words, result: Result | None, turns: int) -> str:
    return words("daily-result", result=(result or Result.WON).name.lower(), turns=turns)


def _place(board: DayBoard, attempt: Attempt) -> int:
    """Those with the same result in as many turns share it."""
    return 1 + sum(one.standing < attempt.standing for one in board.ranked)


def _own_line(words: Words, board: DayBoard, own: Attempt) -> str:
    result = re.sub(r"\w", lambda first: first[0].upper(), _result(words, own.result, own.turns), count=1)
    if not own.is_complete:
        return words("daily-own-unplaced", result=result, streak=board.streak)
    count = len({one for one in [*board.ranked, own] if one.is_complete})
    return words("daily-own", result=result, place=_place(board, own), count=count, streak=board.streak)


def _trail_lines(words: Words, board: DayBoard, own: Attempt) -> list[str]:
    if not board.trail or own.result is None:
        return []
    legend = "daily-trail-plain-legend" if Stretch.PLAYED in board.trail else "daily-trail-legend"
    return [
        "".join(STRETCH_EMOJI[stretch] for stretch in board.trail) + RESULT_EMOJI[own.result],
        small(words(legend, **{stretch.value: emoji for stretch, emoji in STRETCH_EMOJI.items()})),
    ]


def _board_line(words: Words, board: DayBoard, attempt: Attempt, name: str) -> str:
    line = f"**{name}** · {_result(words, attempt.result, attempt.turns)}"
    return f"{_place(board, attempt)}\\. {line}" if attempt.is_complete else line


def _replays(words: Words, board: DayBoard) -> list[Pick]:
    """The best attempts, and the reader's own."""
    listed = board.ranked[: OPTIONS_PER_PICK - 1]
    listed += [board.own] if board.own and board.own in board.ranked[len(listed) :] else []
    names = told_apart([escaped(one.name) for one in listed])
    options = [
        Option(name, str(one.table_id), "🎞️", _result(words, one.result, one.turns))
        for one, name in zip(listed, names, strict=True)
    ]
    return [Pick(words("daily-pick-replay"), "replay", options)] if options and board.is_closed else []


def _solution_lines(words: Words, best: Solution) -> Iterator[str]:
    result = _result(words, best.line.result, len(best.line.moves))
    yield (
        words("daily-best", name=escaped(best.by.name), result=result)
        if best.by
        else words("daily-best-found", result=result)
    )
    options = (game_screen(words, scene).option_for(move) for scene, move in best.steps)
    yield from first_that_fit([f"{n}. {one.emoji} {one.label}" for n, one in enumerate(options, 1)], ROOM_FOR_THE_LINE)


def daily_screen(words: Words, board: DayBoard) -> Screen:
    top = board.ranked[:SHOWN]
    own = board.own if board.own and board.own.result is not None else None
    names = told_apart([escaped(one.name) for one in top])
    lines = [_board_line(words, board, one, name) for one, name in zip(top, names, strict=True)]
    if not any(one.is_complete for one in top):
        lines.insert(0, words("daily-nobody"))
    hard = words("daily-hard", result=_result(words, board.hard.result, len(board.hard.moves))) if board.hard else ""
    buttons = [share_button(words, "share-daily", board.id)._replace(style="primary")] if own else []
    if own and board.may_review:
        buttons.append(review_button(words, own.table_id))
    if board.earlier_id:
        buttons.append(Button(words("button-daily-before"), control_id("daily-board", board.earlier_id), "⏮️"))
    return Screen(
        title=_title(words, board),
        body=paragraphs(
            [_own_line(words, board, own), *_trail_lines(words, board, own)] if own else [],
            lines,
            _solution_lines(words, board.best) if board.best else [words("daily-opens", at=stamp(board.ends_at))],
            [hard],
        ),
        colour=SCREENS[board.game].colour,
        rows=[*_replays(words, board), *([buttons] if buttons else [])],
    )


def daily_share_screen(words: Words, board: DayBoard) -> Screen:
    """It says how they did, and nothing of the cards."""
    own = [_own_line(words, board, board.own), *_trail_lines(words, board, board.own)] if board.own else []
    return Screen(content=paragraphs([f"**{_title(words, board)}**", *own, words("daily-invite")]))
