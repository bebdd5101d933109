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
MOST_NAMED = 2


def _opponents(words: Words, table: Table, user_id: int, now: float) -> str:
    """People before computers, since it is the people who tell one game from another."""
    named = zip(table.players, player_names(words, table), strict=True)
    others = [(player, name) for player, name in named if player.user_id != user_id]
    others.sort(key=lambda other: (other[0].user_id is None, other[1]))
    names = [f"{name} 💤" if player.user_id and player.is_absent(now) else name for player, name in others]
    unnamed = len(names) - MOST_NAMED
    return f"{', '.join(names[:MOST_NAMED])} +{unnamed}" if unnamed > 0 else words.listing(names)


def _company(words: Words, table: Table, user_id: int, now: float) -> str:
    """Empty at a table where they sit alone, or have no seat."""
    if user_id not in table.people or len(table.players) == 1:
        return ""
    return words("games-with", names=_opponents(words, table, user_id, now))


def _is_away(table: Table, user_id: int, now: float) -> bool:
    has_computer = any(player.user_id == user_id and player.is_absent(now) for player in table.players)
    return has_computer and table.waiting_for != user_id


def _standing(words: Words, table: Table, user_id: int, now: float) -> str:
    if table.status == "lobby":
        return words("games-lobby", count=len(table.players))
    if table.waiting_for == user_id:
        return words("games-your-turn")
    if _is_away(table, user_id, now):
        return words("games-away")
    seat = table.seat_of(table.waiting_for) if table.waiting_for else None
    return words("games-going") if seat is None else words("games-waiting", name=player_names(words, table)[seat])


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def table_label(words: Words, table: Table) -> str:
    return words("games-option", game=words(f"{table.game}-name"), table=str(table.id))


def table_option(words: Words, table: Table, description: str) -> Option:
    return Option(table_label(words, table), str(table.id), SCREENS[table.game].emoji, description)


def _table_options(words: Words, tables: Sequence[Table], user_id: int, now: float) -> list[Option]:
    return [
        table_option(words, table, _joined(_standing(words, table, user_id, now), _company(words, table, user_id, now)))
        for table in tables[:OPTIONS_PER_PICK]
    ]


def linked_title(words: Words, one: Listed) -> str:
    title = table_title(words, one.table)
    return f"[{title}]({link_to(one.guild_id, one.channel_id, one.message_id)})" if one.channel_id else title


def games_screen(words: Words, listed: Sequence[Listed], user_id: int, now: float, *, in_server: bool) -> Screen:
    if not listed:
        buttons = [play_button(words), open_tables_button(words)] if in_server else [practise_button(words)]
        return Screen(content=words("refusal-no-games"), rows=[buttons])

    def entry(one: Listed) -> str:
        which = _joined(linked_title(words, one), _company(words, one.table, user_id, now))
        state = _standing(words, one.table, user_id, now)
        if one.deadline and not _is_away(one.table, user_id, now):  # Or an opponent's would read as their own.
            state = words("games-deadline", state=state, deadline=stamp(one.deadline))
        pointer = "▶️ " if one.table.waiting_for == user_id else ""
        return f"{which}\n{pointer}{state}"

    tables = [one.table for one in listed]
    entries = first_that_fit([entry(one) for one in listed], LONGEST_BODY - ROOM_FOR_MORE)
    left_out = len(tables) - len(entries)
    playing = _table_options(words, [table for table in tables if table.status == "playing"], user_id, now)
    return Screen(
        title=words("games-title", waiting=sum(table.waiting_for == user_id for table in tables)),
        body=paragraphs(entries, [words("games-more", count=left_out) if left_out else ""]),
        rows=[Pick(words("games-open-hand"), "hand", playing)] if playing else [],
    )


def how_many_wait(words: Words, count: int) -> str:
    return words("hand-many-wait", count=count) if count > 1 else ""


def reminder_screen(words: Words, waiting: Sequence[tuple[Table, float]]) -> Screen:
    nearest = waiting[:BUTTONS_PER_ROW]
    names = [table_label(words, table) for table, _ in nearest]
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


def which_table_screen(
    words: Words, action: str, tables: Sequence[Table], user_id: int, now: float, *parts: object
) -> Screen:
    options = _table_options(words, tables, user_id, now)
    return Screen(
        content=words(f"which-{action}"), rows=[Pick(words("which-table"), control_id(action, *parts), options)]
    )
