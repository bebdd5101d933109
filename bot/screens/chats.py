"""What a chat's players need as buttons, since most of them have no commands to type."""

from bot.screens.buttons import install_offer, learn_button, more_help_button
from bot.screens.lists import linked_title
from bot.screens.parts import Button, Screen, control_id, paragraphs
from bot.screens.settings import my_settings_button
from bot.screens.table_text import people_names, pitches, table_title
from bot.screens.words import Words
from bot.services.lobbies.links import Listed
from bot.services.tables.scenes import Scene
from db.lobby_facts import Standing
from db.table_facts import Table


def in_place_of_commands(words: Words, scene: Scene) -> list[Button]:
    """For More."""
    table = scene.table
    if not table.kind.is_reached_by_tokens:
        return []
    is_playing = table.status == "playing" and scene.view is not None and scene.view.seat is not None
    stop = [Button(words("chat-button-stop"), control_id("stop-playing", table.id), "🚪")] if is_playing else []
    return [*stop, Button(words("chat-button-help"), control_id("help"), "❓")]


def stop_playing_screen(words: Words, table: Table) -> Screen:
    leave = Button(words("chat-button-leave"), control_id("leave", table.id), style="danger")
    end = Button(words("chat-button-end"), control_id("end", table.id))
    return Screen(content=words("chat-stop", table=table_title(words, table)), rows=[[leave, end]])


def is_only_news_of_joiners(table: Table, user_id: int) -> bool:
    """Whether all that a chat's host has to hear is who has come."""
    if not (table.kind.is_reached_by_tokens and table.lobby and table.host_id == user_id):
        return False
    return len(table.people) > 1 and not table.lobby.those(Standing.DECLINED) and not table.lobby.invitees_are_overdue


def host_call_screen(words: Words, found: Listed, host_id: int) -> Screen:
    """It has no Start, since the lobby is just above. It may outlast every token, so it says only what stays true."""
    names = [name for person, name in people_names(words, found.table).items() if person != host_id]
    about = {"names": words.listing(names), "table": linked_title(words, found)}
    return Screen(content=words("chat-host-call", mention=f"<@{host_id}>", count=len(names), **about), pings=[host_id])


def chat_help_screen(words: Words, contact: str) -> Screen:
    reach = words("help-contact", contact=contact) if contact else words("help-no-contact-or-server")
    my_data = Button(words("chat-button-privacy"), control_id("privacy"), "🔒")
    return Screen(
        title=words("help-title"),
        body=paragraphs(pitches(words), [words("chat-help")], [reach]),
        footer=words("help-fans"),
        rows=[[learn_button(words), my_settings_button(words)], [my_data, more_help_button(words)]],
    )


def chat_more_help_screen(words: Words, *, account_link: str, server_link: str) -> Screen:
    install = install_offer(words, account_link)
    return Screen(
        body=paragraphs(
            [words("chat-help-commands")], [words("chat-help-install") if install else "", words("chat-help-server")]
        ),
        rows=[[*install, Button(words("chat-button-add-to-server"), server_link, style="link")]],
    )
