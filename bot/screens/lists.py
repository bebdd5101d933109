"""Lists of tables."""

from collections.abc import Sequence

from bot.screens.buttons import open_tables_button, play_button, practise_button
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
    paragraphs,
)
from bot.screens.table_text import link_to, player_names, table_title
from bot.screens.times import stamp
from bot.screens.words import Words
from bot.services.lobbies.links import Listed
from db.table_facts import Table

ROOM_FOR_MORE = 200


def standing(words: Words, table: Table, user_id: int) -> str:
    if table.status == "lobby":
        return words("games-lobby", count=len(table.players))
    if table.waiting_for == user_id:
        return words("games-your-turn")
    if any(player.user_id == user_id and player.away for player in table.players):
        return words("games-away")
    seat = table.seat_of(table.waiting_for) if table.waiting_for else None
    return words("games-going") if seat is None else words("games-waiting", name=player_names(words, table)[seat])


def table_option(words: Words, table: Table, user_id: int) -> Option:
    text = words("games-option", game=words(f"{table.game}-name"), table=str(table.id))
    return Option(text, str(table.id), SCREENS[table.game].emoji, standing(words, table, user_id))


def linked_title(words: Words, one: Listed) -> str:
    title = table_title(words, one.table)
    return f"[{title}]({link_to(one.guild_id, one.channel_id, one.message_id)})" if one.channel_id else title


def games_screen(words: Words, listed: Sequence[Listed], user_id: int, *, in_server: bool) -> Screen:
    if not listed:
        buttons = [play_button(words), open_tables_button(words)] if in_server else [practise_button(words)]
        return Screen(content=words("refusal-no-games"), rows=[buttons])

    def line(one: Listed) -> str:
        linked, state = linked_title(words, one), standing(words, one.table, user_id)
        state = words("games-deadline", state=state, deadline=stamp(one.deadline)) if one.deadline else state
        pointer = "▶️ " if one.table.waiting_for == user_id else ""
        return f"{pointer}{linked} · {state}"

    tables = [one.table for one in listed]
    lines = first_that_fit([line(one) for one in listed], LONGEST_BODY - ROOM_FOR_MORE)
    playing = [table_option(words, table, user_id) for table in tables if table.status == "playing"]
    return Screen(
        title=words("games-title", waiting=sum(table.waiting_for == user_id for table in tables)),
        body=paragraphs(
            lines, [words("games-more", count=len(tables) - len(lines)) if len(lines) < len(tables) else ""]
        ),
        rows=[Pick(words("games-open-hand"), "hand", playing[:OPTIONS_PER_PICK])] if playing else [],
    )


def how_many_wait(words: Words, count: int) -> str:
    return words("hand-many-wait", count=count) if count > 1 else ""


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


def which_table_screen(words: Words, action: str, tables: Sequence[Table], user_id: int, *parts: object) -> Screen:
    options = [table_option(words, table, user_id) for table in tables[:OPTIONS_PER_PICK]]
    return Screen(
        content=words(f"which-{action}"), rows=[Pick(words("which-table"), control_id(action, *parts), options)]
    )
