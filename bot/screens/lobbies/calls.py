"""What calls one person to a lobby: an invitation, a notice that they asked for, and news of their own."""

from bot.screens.buttons import fill_button, language_button, start_button, stop_notifying_button
from bot.screens.lists import linked_title
from bot.screens.parts import Button, Screen, control_id, paragraphs, small
from bot.screens.table_text import host_name, player_names, table_title
from bot.screens.times import length, stamp
from bot.screens.words import Words
from bot.services.lobbies import dealing, seating
from bot.services.lobbies.links import Listed
from db.table_facts import Table


def _join_button(words: Words, table: Table) -> Button:
    return Button(words("button-join"), control_id("sit", table.id), "🐾", "primary")


def _declined(words: Words, table: Table) -> str:
    declined = [f"<@{one.user_id}>" for one in table.invitations if one.is_declined]
    return words("invitation-declined", names=words.listing(declined), count=len(declined)) if declined else ""


def invitation_screen(words: Words, table: Table) -> Screen:
    if not table.invitations:
        return Screen(content=words("invitation-over"))
    asked = words.listing(f"<@{user_id}>" for user_id in table.invited)
    about = {
        "host": host_name(words, table),
        "game": words(f"{table.game}-name"),
        "time": length(words, table.turn_time),
    }
    lines = [
        words("invitation", names=asked, count=len(table.invited), **about) if table.invited else "",
        _declined(words, table),
        small(" · ".join([table_title(words, table), words("invitation-footer")])) if table.invited else "",
    ]
    answers = [
        Button(words("button-accept"), control_id("accept", table.id), "🐾", "success"),
        Button(words("button-decline"), control_id("decline", table.id)),
    ]
    return Screen(
        content=paragraphs(lines),
        rows=[[*(answers if table.invited else []), language_button(words, "invitation", table.id)]],
        pings=[one.user_id for one in table.invitations if one.is_new and not one.is_declined],
    )


def open_table_screen(words: Words, found: Listed) -> Screen:
    table = found.table
    about = {
        "host": host_name(words, table),
        "game": words(f"{table.game}-name"),
        "time": length(words, table.turn_time),
    }
    return Screen(
        content=paragraphs([words("alert", channel=f"<#{table.channel_id}>", **about), linked_title(words, found)]),
        rows=[[_join_button(words, table), stop_notifying_button(words)]],
    )


def other_table_screen(words: Words, found: Listed) -> Screen:
    """For someone who has opened a table beside one that they could have joined."""
    text = words("also-open", host=host_name(words, found.table), table=linked_title(words, found))
    return Screen(content=text, rows=[[_join_button(words, found.table)]])


def seated_screen(words: Words, found: Listed) -> Screen:
    table, time = found.table, length(words, found.table.turn_time)
    if table.status == "lobby" and not table.seats:
        return Screen(content=words("seated-for-start", table=linked_title(words, found), time=time))
    missing = seating.room(table) if table.status == "lobby" else 0
    fill = fill_button(words, table)
    return Screen(
        content=words("seated", table=linked_title(words, found), time=time, count=missing),
        rows=[[fill]] if missing else [],
    )


def lobby_news_screen(words: Words, found: Listed, user_id: int) -> Screen:
    """For someone with a seat there."""
    table, title = found.table, linked_title(words, found)
    if table.ended_at:
        place = {"game": words(f"{table.game}-name"), "table": str(table.id)}
        return Screen(content=words("hand-over", ending=words(f"ending-{table.ending}"), **place))
    if table.roll_call_at and table.players[table.seat_of(user_id) or 0].is_asked:
        here = Button(words("button-here"), control_id("here", table.id), "🙋", "success")
        text = words("roll-call", deadline=stamp(table.roll_call_at + dealing.ROLL_CALL))
        return Screen(content=paragraphs([text, title]), rows=[[here]])
    names = player_names(words, table)
    others = [name for player, name in zip(table.players, names, strict=True) if player.user_id not in (None, user_id)]
    is_host = user_id == table.host_id
    lines = [
        words("lobby-news", names=words.listing(others), count=len(others), game=words(f"{table.game}-name")),
        _declined(words, table),
        words("lobby-you-host") if is_host else "",
        words("lobby-anyone-may-start") if table.anyone_may_start and not is_host else "",
        title,
    ]
    may_start = (is_host or table.anyone_may_start) and len(table.players) > 1 and not table.roll_call_at
    return Screen(content=paragraphs(lines), rows=[[start_button(words, table)]] if may_start else [])
