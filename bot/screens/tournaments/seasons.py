"""A season's table, its champion, its rule, and the series' past winners."""

from collections.abc import Sequence
from math import ceil

from bot.pictures.drawing import printable
from bot.pictures.faces import Face
from bot.pictures.tournament import MEDALS, Line, PodiumPicture, StandingsPicture
from bot.screens.buttons import are_you_sure, page_buttons, share_button
from bot.screens.faces import people_faces
from bot.screens.former_players import former_players
from bot.screens.games import SCREENS
from bot.screens.names import escaped, told_apart
from bot.screens.parts import (
    LONGEST_BODY,
    Button,
    Option,
    Pick,
    Picture,
    Screen,
    Upload,
    control_id,
    first_that_fit,
    paragraphs,
    read_aloud,
)
from bot.screens.ratings import trophy_name
from bot.screens.spreadsheets import sheet
from bot.screens.times import stamp
from bot.screens.words import Words
from bot.services.tournaments.seasons import PastWinners, SeasonTable
from db.series import Series
from db.trophies import Trophy
from engine.tournament.seasons import WINNERS_BONUS, CupPlace, counting

PAGE, PICTURED = 20, 8


def _names(words: Words, table: SeasonTable) -> list[str]:
    return told_apart([row.name or words("player-forgotten") for row in table.rows])


def _faces(table: SeasonTable, count: int) -> tuple[Face, ...]:
    return people_faces([row.user_id for row in table.rows[:count]], table.avatars)


def _title(words: Words, table: SeasonTable) -> str:
    return words("season-title", name=escaped(table.series.model.terms.name), season=table.season.number)


def _progress(words: Words, table: SeasonTable, names: Sequence[str]) -> str:
    held = len(table.cups)
    if table.season.ended_at:
        return words("season-over", name=escaped(names[0]), held=held) if names else words("season-expired")
    if not held:
        return words("season-to-come", cups=table.series.season_cups)
    return words("season-progress", held=held, cups=table.series.season_cups, counting=counting(held))


def season_screen(words: Words, table: SeasonTable, user_id: int, page: int = 0) -> Screen:
    series = table.series
    names = _names(words, table)
    pages = max(ceil(len(table.rows) / PAGE), 1)
    page %= pages

    def line(index: int) -> str:
        row = table.rows[index]
        return words(
            "season-line",
            place=index + 1,
            name=escaped(names[index]),
            points=row.points,
            cups=len(row.by_cup),
            wins=row.wins,
        )

    def picture() -> Picture:
        top = [*zip(_faces(table, PICTURED), names, table.rows, strict=False)]
        most = table.rows[0].points
        lines = (
            Line(face, printable(name, ""), str(row.points), row.points / most, index if index < len(MEDALS) else None)
            for index, (face, name, row) in enumerate(top)
        )
        title = words("season-picture", name=printable(series.model.terms.name, "Pawlor"), season=table.season.number)
        return Picture(StandingsPicture(tuple(lines), title), read_aloud(map(line, range(len(top)))))

    shown = range(len(table.rows))[page * PAGE : (page + 1) * PAGE]
    own = [line(index) for index, row in enumerate(table.rows) if row.user_id == user_id and index not in shown]
    number = table.season.number
    turners = page_buttons(words, page, pages, "season", series.id)
    rows = [
        [button._replace(id=control_id(button.id, number)) for button in turners],
        [
            Button(words("button-season-rule"), control_id("season-rule"), "🧮"),
            Button(words("button-past-winners"), control_id("past-winners", series.id, 0), "🏆"),
        ],
    ]
    if names:
        as_csv = Button(words("button-season-csv"), control_id("season-csv", series.id, number), "📄")
        rows.append([as_csv, share_button(words, "share-season", series.id, number)])
    about = [
        _progress(words, table, names),
        words("season-next", at=stamp(table.next_at, "F")) if table.next_at else words("season-stopped"),
    ]
    return Screen(
        title=_title(words, table),
        body=paragraphs(about, map(line, shown), own),
        colour=SCREENS[series.model.terms.game].colour,
        picture=picture if names else None,
        rows=[row for row in rows if row],
    )


def champion_screen(words: Words, table: SeasonTable) -> Screen:
    names, title = _names(words, table)[: len(MEDALS)], table.series.model.terms.name
    lines = [
        f"{medal} {escaped(name)} · {words('season-points', points=row.points)}"
        for medal, name, row in zip(MEDALS, names, table.rows, strict=False)
    ]
    subtitle = words("season-field", season=table.season.number, cups=len(table.cups))
    return Screen(
        content=words("season-champion", winner=escaped(names[0]), name=escaped(title), season=table.season.number),
        title=_title(words, table),
        body="\n".join(lines),
        picture=lambda: Picture(
            PodiumPicture(
                printable(title, ""), subtitle, tuple(printable(name, "") for name in names), _faces(table, len(names))
            ),
            read_aloud([escaped(title), subtitle, *lines]),
        ),
        rows=[
            [
                Button(
                    words("button-season-table"), control_id("season", table.series.id, 0, table.season.number), "📆"
                ),
            ]
        ],
    )


def rule_screen(words: Words) -> Screen:
    """The example is worked out by the code that keeps the table."""
    first, third, fifth = (CupPlace(0, 0, "", place, field).points for place, field in ((1, 8), (3, 12), (5, 6)))
    example = {"first": first, "third": third, "fifth": fifth, "total": first + third + fifth}
    return Screen(title=words("season-rule-title"), body=words("season-rule", bonus=WINNERS_BONUS, **example))


def past_winners_screen(words: Words, found: PastWinners) -> Screen:
    series, page = found.series, found.page
    former = former_players(words, (one.user_id for one in (*found.champions, *found.cups) if not one.name))

    def block(heading: str, won: Sequence[Trophy]) -> list[str]:
        lines = [f"**{escaped(one.name or former[one.user_id])}** · {trophy_name(words, one)}" for one in won]
        return [words(heading), *first_that_fit(lines, LONGEST_BODY // 2 - 50)] if won else []

    buttons = []
    if page:
        buttons.append(Button(words("button-previous"), control_id("past-winners", series.id, page - 1)))
    if found.has_more:
        buttons.append(Button(words("button-next"), control_id("past-winners", series.id, page + 1)))
    buttons.append(Button(words("button-this-season"), control_id("season", series.id, 0, 0), "📆"))
    options = [Option(words("season-numbered", season=one.season or 0), str(one.season)) for one in found.champions]
    tables = [Pick(words("past-seasons-pick"), control_id("season", series.id, 0), options)] if options else []
    body = paragraphs(block("past-champions", found.champions), block("past-cups", found.cups))
    return Screen(
        title=words("past-winners-title", name=escaped(series.model.terms.name)),
        body=body or words("season-empty"),
        rows=[*tables, buttons],
    )


def season_sheet(words: Words, table: SeasonTable, locale: str) -> Upload:
    header = [words("season-csv-header"), *(words("season-csv-cup", number=str(cup)) for cup in table.cups)]
    rows = (
        (place, name, row.points, len(row.by_cup), row.wins, *(row.by_cup.get(cup, "") for cup in table.cups))
        for place, (name, row) in enumerate(zip(_names(words, table), table.rows, strict=True), 1)
    )
    return sheet("season.csv", ", ".join(header), rows, locale)


def skip_screen(words: Words, table: SeasonTable) -> Screen:
    question = words("skip-sure", name=escaped(table.series.model.terms.name), at=stamp(table.next_at or 0, "F"))
    return are_you_sure(question, words("button-skip"), "skip-cup", table.series.id, int(table.next_at or 0))


def stop_screen(words: Words, series: Series) -> Screen:
    return are_you_sure(
        words("stop-sure", name=escaped(series.model.terms.name)), words("button-stop-series"), "stop-series", series.id
    )
