"""What one person is told of a lobby: that they have a seat, its news, or that there is one to take."""

from bot.screens.buttons import fill_button, my_hand_button, sit_button, start_button
from bot.screens.kinds import worded_for
from bot.screens.lists import linked_title
from bot.screens.lobbies.closed import lobby_has_closed_screen
from bot.screens.lobbies.invitations import declined_line, invited_lines
from bot.screens.parts import Button, Screen, control_id, paragraphs
from bot.screens.table_text import host_name, people_names
from bot.screens.times import stamp, time_for_a_turn
from bot.screens.words import Words
from bot.services.lobbies import roll_calls
from bot.services.lobbies.links import Listed
from bot.services.lobbies.lobby import Lobby
from db.table_facts import Table


def left_screen(words: Words, table: Table) -> Screen:
    """For someone whose seat is no longer theirs."""
    return Screen(content=words("no-seat-now", table=str(table.id)))


def seat_screen(words: Words, found: Listed, user_id: int) -> Screen:
    """For someone who has sat down from somewhere other than the lobby, whatever has happened since."""
    table = found.table
    about = {"table": linked_title(words, found), "time": time_for_a_turn(words, table.timing)}
    if user_id not in table.people:
        return left_screen(words, table)
    if table.was_dealt:
        return Screen(content=words("seated-dealt", **about), rows=[[my_hand_button(words, table)]])
    if table.ended_at:
        return lobby_has_closed_screen(words, table)
    if table.seats is None:
        return Screen(content=worded_for(words, table, "seated-for-start", **about))
    lobby = Lobby.of(table)
    rows = [[fill_button(words, table)]] if lobby.may_fill(user_id) else []
    return Screen(content=worded_for(words, table, "seated", count=lobby.empty_seats, **about), rows=rows)


def other_table_screen(words: Words, found: Listed, *, has_a_seat_free: bool) -> Screen:
    """For someone who has opened a table beside one that they could have joined."""
    title = linked_title(words, found)
    if not has_a_seat_free:
        return Screen(content=words("also-open-no-more", table=title))
    text = words("also-open", host=host_name(words, found.table), table=title)
    return Screen(content=text, rows=[[sit_button(words, found.table)]])


def lobby_news_screen(words: Words, found: Listed, user_id: int) -> Screen:
    """For someone with a seat there."""
    table, title = found.table, linked_title(words, found)
    if table.ended_at:
        return lobby_has_closed_screen(words, table)
    lobby = Lobby.of(table)
    roll_call = lobby.facts.roll_call
    here = Button(words("button-here"), control_id("here", table.id), "🙋", "success")
    leave = Button(words("button-leave"), control_id("leave", table.id))
    if roll_call and lobby.is_silent(user_id):
        key = "roll-call-busy" if lobby.guest(user_id).is_playing_elsewhere else "roll-call"
        text = words(key, deadline=stamp(roll_call.began + roll_calls.TIME_TO_ANSWER))
        return Screen(content=paragraphs([text, title]), rows=[[here, leave]])
    if lobby.guest(user_id).is_new_to_the_pace and not lobby.may_start(user_id):
        text = words("lobby-new-pace", pace=words(f"when-{table.pace}"), time=time_for_a_turn(words, table.timing))
        return Screen(content=paragraphs([text, title]), rows=[[leave] if table.pace.is_slow else [here, leave]])
    others = [name for person, name in people_names(words, table).items() if person != user_id]
    is_host = user_id == table.host_id
    lines = [
        words("lobby-news", names=words.listing(others), count=len(others), game=words(f"{table.game}-name")),
        *invited_lines(words, lobby),
        declined_line(words, lobby),
        words("lobby-you-host") if is_host else "",
        words("lobby-anyone-may-start") if lobby.anyone_may_start and not is_host else "",
        title,
    ]
    if not lobby.may_start(user_id) or len(table.players) < 2 or roll_call:
        return Screen(content=paragraphs(lines))
    if not lobby.start_fills_it(user_id) or lobby.facts.invitees_are_overdue:
        return Screen(content=paragraphs(lines), rows=[[start_button(words, table)]])
    return Screen(content=paragraphs(lines), rows=[[fill_button(words, table)]] if lobby.may_fill(user_id) else [])
