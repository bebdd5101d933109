"""Lists of tables."""

from collections.abc import Sequence

from bot.screens.games import SCREENS
from bot.screens.parts import (
    BUTTONS_PER_ROW,
    LONGEST_BODY,
    OPTIONS_PER_PICK,
    Button,
    Option,
    Pick,
    Screen,
    control_id,
    first_that_fit,
)
from bot.screens.table_text import player_name, table_link, table_title
from bot.screens.times import stamp
from bot.screens.words import Words
from db.tables import Table


def standing(words: Words, table: Table, user_id: int) -> str:
    if table.status == "lobby":
        return words("games-lobby", count=len(table.players))
    if table.waiting_for == user_id:
        return words("games-your-turn")
    waited_for = [player for player in table.players if player.user_id and player.user_id == table.waiting_for]
    return words("games-waiting", name=player_name(words, waited_for[0])) if waited_for else words("games-going")


def table_option(words: Words, table: Table, user_id: int) -> Option:
    text = words("games-option", game=words(f"{table.game}-name"), table=str(table.id))
    return Option(text, str(table.id), SCREENS[table.game].emoji, standing(words, table, user_id))


def games_screen(words: Words, tables: Sequence[Table], user_id: int) -> Screen:
    if not tables:
        return Screen(content=words("refusal-no-games"))

    def line(table: Table) -> str:
        title = table_title(words, table)
        linked = f"[{title}]({table_link(table)})" if table.channel_id else title
        return f"{'▶️ ' * (table.waiting_for == user_id)}{linked} · {standing(words, table, user_id)}"

    lines = first_that_fit([line(table) for table in tables], LONGEST_BODY)
    playing = [table_option(words, table, user_id) for table in tables if table.status == "playing"]
    return Screen(
        title=words("games-title", waiting=sum(table.waiting_for == user_id for table in tables)),
        body="\n".join(lines),
        footer=words("games-more", count=len(tables) - len(lines)) if len(lines) < len(tables) else "",
        rows=[Pick(words("games-open-hand"), "hand", playing[:OPTIONS_PER_PICK])] if playing else [],
    )


def reminder_screen(words: Words, waiting: Sequence[tuple[Table, float]]) -> Screen:
    nearest = waiting[:BUTTONS_PER_ROW]
    names = [table_option(words, table, 0).label for table, _ in nearest]
    nudged = any(table.turn and table.turn.nudged and not table.turn.reminded for table, _ in waiting)
    lines = [words("reminder-nudged" if nudged else "reminder", count=len(waiting))]
    lines += [
        words("reminder-line", table=name, deadline=stamp(at)) for name, (_, at) in zip(names, nearest, strict=True)
    ]
    buttons = [
        Button(name, control_id("hand", table.id), "✋", "primary")
        for name, (table, _) in zip(names, nearest, strict=True)
    ]
    return Screen(content="\n".join(lines), rows=[buttons])


def which_table_screen(words: Words, action: str, tables: Sequence[Table], user_id: int) -> Screen:
    options = [table_option(words, table, user_id) for table in tables[:OPTIONS_PER_PICK]]
    return Screen(content=words(f"which-{action}"), rows=[Pick(words("which-table"), action, options)])
