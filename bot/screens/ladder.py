"""The ladder of computers: whom to play next, a first win, and a person's record."""

from collections.abc import Collection, Sequence

from bot.pictures.drawing import printable
from bot.pictures.ladder import LadderPicture, Step
from bot.screens.computers import computer_name, introduction, strength
from bot.screens.faces import computer_face
from bot.screens.games import SCREENS, game_heading
from bot.screens.parts import Button, Option, Pick, Picture, Screen, control_id, paragraphs, read_aloud
from bot.screens.words import Words
from bot.services.results.ladder import Climb, FirstWin
from engine.ladder import LADDER


def computer_options(words: Words, beaten: Collection[str] = ()) -> list[Option]:
    return [
        Option(introduction(words, level), level, "✅" if level in beaten else "🤖", words(f"manner-{level}"))
        for level in LADDER
    ]


def _climb_button(words: Words, key: str, game: str, level: str) -> Button:
    return Button(words(key, name=words(f"computer-{level}")), control_id("climb", game, level), "🤖", "success")


def _record_lines(words: Words, climb: Climb) -> list[str]:
    return [
        f"{'✅' if record.wins else '🤖'} "
        + words("ladder-record", name=introduction(words, level), wins=record.wins, games=record.games)
        for level, record in climb.records.items()
    ]


def ladder_screen(words: Words, climb: Climb) -> Screen:
    level = climb.next_level or LADDER[-1]
    key = "ladder-next" if climb.next_level else "ladder-again"
    offer = words(key, name=computer_name(words, level), strength=strength(words, level))
    records = _record_lines(words, climb)

    def picture() -> Picture:
        names = {one: words(f"computer-{one}") for one in LADDER}
        steps = (
            Step(computer_face(one), printable(names[one], ""), one in climb.beaten, one == level) for one in LADDER
        )
        return Picture(LadderPicture(tuple(steps)), read_aloud([words.listing(names.values()), *records, offer]))

    return Screen(
        content=paragraphs([game_heading(words, climb.game), offer, words(f"manner-{level}")]),
        body=paragraphs(records),
        brief=lambda: "",
        colour=SCREENS[climb.game].colour,
        picture=picture,
        rows=[
            [_climb_button(words, "button-climb", climb.game, level)],
            Pick(words("ladder-another"), control_id("climb", climb.game), computer_options(words, climb.beaten)),
        ],
    )


def first_win_line(words: Words, win: FirstWin) -> str:
    key = "ladder-beaten" if win.climb.next_level else "ladder-all-beaten"
    return words(key, name=words(f"computer-{win.level}"), count=len(win.climb.beaten), all=len(LADDER))


def next_computer_button(words: Words, win: FirstWin | None) -> Button | None:
    if win is None or win.climb.next_level is None:
        return None
    return _climb_button(words, "button-climb-next", win.climb.game, win.climb.next_level)


def climb_lines(words: Words, climbs: Sequence[Climb]) -> list[str]:
    """For `/stats`."""
    lines = [line for climb in climbs for line in (game_heading(words, climb.game), *_record_lines(words, climb))]
    return [f"**{words('ladder-title')}**", *(lines or [words("ladder-none")])]
