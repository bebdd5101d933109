"""An invitation, in the channel and by DM, and what its sender is told."""

from bot.screens.buttons import are_you_sure, my_hand_button
from bot.screens.kinds import worded_for
from bot.screens.lists import linked_title
from bot.screens.names import escaped
from bot.screens.parts import Button, Screen, control_id, paragraphs, small
from bot.screens.table_text import host_name, table_title
from bot.screens.times import time_for_a_turn
from bot.screens.words import Words
from bot.services.lobbies.invitations import InviteResult
from bot.services.lobbies.links import Listed
from bot.services.lobbies.lobby import Lobby
from bot.services.lobbies.rematches import Rematch
from db.lobby_facts import Guest, Standing
from db.table_facts import Table


def mentions(words: Words, user_ids: list[int]) -> str:
    return words.listing(f"<@{user_id}>" for user_id in user_ids)


def guest_name(guest: Guest) -> str:
    """In an embed, a mention of someone whom the reader's app has not loaded shows as a number."""
    return escaped(guest.name) if guest.name else f"<@{guest.user_id}>"


def on_offer(words: Words, table: Table) -> dict[str, str]:
    return {
        "host": host_name(words, table),
        "game": words(f"{table.game}-name"),
        "time": time_for_a_turn(words, table.timing),
    }


def has_invitations(table: Table) -> bool:
    return table.lobby is not None and bool(table.lobby.those(Standing.INVITED, Standing.DECLINED))


def declined_line(words: Words, lobby: Lobby) -> str:
    declined = [guest_name(guest) for guest in lobby.facts.those(Standing.DECLINED)]
    return words("invitation-declined", names=words.listing(declined), count=len(declined)) if declined else ""


def invited_lines(words: Words, lobby: Lobby) -> list[str]:
    return [f"✉️ {words('lobby-invited', name=guest_name(guest))}" for guest in lobby.facts.those(Standing.INVITED)]


def invitation_screen(words: Words, table: Table) -> Screen:
    if not has_invitations(table):
        return Screen(content=worded_for(words, table, "invitation-over"))
    lobby = Lobby.of(table)
    if not lobby.invited:
        return Screen(content=paragraphs([declined_line(words, lobby), small(table_title(words, table))]))
    key = "invitation" if lobby.facts.inviter_id == table.host_id else "invitation-unsigned"
    lines = [
        words(key, names=mentions(words, lobby.invited), count=len(lobby.invited), **on_offer(words, table)),
        declined_line(words, lobby),
        small(" · ".join([table_title(words, table), worded_for(words, table, "invitation-footer")])),
    ]
    return Screen(content=paragraphs(lines), rows=[_answers(words, table)])


def invitation_dm_screen(words: Words, found: Listed) -> Screen:
    table = found.table
    key = "invitation-dm" if Lobby.of(table).facts.inviter_id == table.host_id else "invitation-dm-unsigned"
    text = worded_for(words, table, key, channel=f"<#{table.channel_id}>", **on_offer(words, table))
    return Screen(content=paragraphs([text, linked_title(words, found)]), rows=[_answers(words, table)])


def _answers(words: Words, table: Table) -> list[Button]:
    return [
        Button(words("button-accept"), control_id("accept", table.id), "🐾", "success"),
        Button(words("button-decline"), control_id("decline", table.id)),
    ]


def not_asked_lines(words: Words, invited: InviteResult) -> list[str]:
    return [f"<@{user_id}>: {words(f'refusal-{hitch}')}" for user_id, hitch in invited.not_asked.items()]


def challenge_screen(words: Words, found: Listed, opponent_id: int, *, is_new: bool) -> Screen:
    key = "challenge-sent" if is_new else "challenge-stands"
    return Screen(content=words(key, member=f"<@{opponent_id}>", table=linked_title(words, found)))


def give_up_seats_screen(words: Words, table_id: int, invited: list[int]) -> Screen:
    question = words("fill-sure", names=mentions(words, invited), count=len(invited))
    return are_you_sure(question, words("button-fill"), "fill", table_id)


def practice_dealt_screen(words: Words, table: Table) -> Screen:
    """The hand comes by DM, which may be out of sight or refused."""
    return Screen(content=words("practice-started", table=str(table.id)), rows=[[my_hand_button(words, table)]])


def rematch_screen(words: Words, rematch: Rematch) -> Screen:
    table, invited = rematch
    if table.kind.is_solo:
        return practice_dealt_screen(words, table)
    place = {"table": str(table.id), "channel": f"<#{table.channel_id}>"}
    if invited is None:
        return Screen(content=worded_for(words, table, "rematch-joined", **place))
    if invited.asked:
        next_step = words("rematch-asked", names=mentions(words, invited.asked))
    else:
        next_step = words("rematch-dealing" if Lobby.of(table).is_ready else "rematch-nobody-asked")
    opened = worded_for(words, table, "rematch-opened", **place)
    return Screen(content=f"{opened} {next_step}")


def asked_again_screen(words: Words, opened: Rematch) -> Screen:
    table, invited = opened
    place = {"table": str(table.id), "channel": f"<#{table.channel_id}>"}
    if invited is None:
        return Screen(content=worded_for(words, table, "asked-again-seated", **place))
    news = worded_for(words, table, "asked-again", **place)
    asked = words("asked-again-names", names=mentions(words, invited.asked)) if invited.asked else ""
    return Screen(content=paragraphs([news, asked, *not_asked_lines(words, invited)]))
