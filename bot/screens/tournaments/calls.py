"""Calling the organiser: what the player is asked and told, and what reaches the organiser."""

from collections.abc import Sequence

from bot.screens.buttons import organise_button
from bot.screens.lists import linked_title
from bot.screens.parts import Button, Option, Pick, Row, Screen, confirmed_id, control_id, first_that_fit, paragraphs
from bot.screens.times import stamp
from bot.screens.tournaments.naming import names, title
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from bot.services.tournaments.calls import Called, Receipt
from db.tournament_facts import Tournament

ROOM_FOR_CALLS = 1500


def call_offer(words: Words, scene: Scene) -> list[Button]:
    """For a seat at a tournament's table, whose host is the organiser."""
    table, seat = scene.table, scene.view.seat if scene.view else None
    if table.tournament_id is None or seat is None or table.players[seat].user_id == table.host_id:
        return []
    return [Button(words("button-call-organiser"), control_id("call-organiser", table.id), "🙋")]


def ask_to_call_screen(words: Words, table_id: int) -> Screen:
    yes = Button(words("button-call-now"), confirmed_id("call-organiser", table_id), "🙋", "primary")
    return Screen(content=words("call-sure", table=str(table_id)), rows=[[yes]])


def receipt_screen(words: Words, receipt: Receipt) -> Screen:
    details = {"channel": f"<#{receipt.channel_id}>", "organiser": "here" if receipt.has_organiser else "gone"}
    held = words("call-held", at=stamp(receipt.held_until, "f")) if receipt.held_until else ""
    return Screen(content=paragraphs([words(f"call-{receipt.call.progress}", **details), held]))


def calls_that_fit(words: Words, tournament: Tournament, waiting: Sequence[Called]) -> Sequence[Called]:
    return waiting[: len(first_that_fit([_line(words, tournament, one) for one in waiting], ROOM_FOR_CALLS))]


def _line(words: Words, tournament: Tournament, called: Called) -> str:
    player = tournament.player_of(called.call.user_id)
    name = words("player-forgotten") if player is None else names(words, tournament, [player])[0]
    table = linked_title(words, called.place) if called.place else _table(words, called.call.table_id)
    return words("call-line", name=name, table=table, at=stamp(called.call.at))


def _table(words: Words, table_id: int) -> str:
    return words("call-table", table=str(table_id))


def called_screen(
    words: Words, tournament: Tournament, waiting: Sequence[Called], organiser_id: int | None, *, by_dm: bool
) -> Screen:
    """In the channel it mentions the organiser, or asks for someone else if there is none."""
    shown = calls_that_fit(words, tournament, waiting)
    route = "dm" if by_dm else "mention" if organiser_id else "anyone"
    heading = words(f"called-{route}", cup=title(words, tournament), mention=f"<@{organiser_id}>", count=len(shown))
    more = words("called-more", count=len(waiting) - len(shown)) if len(waiting) > len(shown) else ""
    return Screen(
        content=paragraphs([heading, *(_line(words, tournament, one) for one in shown), more]),
        rows=_controls(words, tournament, [*dict.fromkeys(one.call.table_id for one in shown)]),
        pings=[organiser_id] if organiser_id and not by_dm else [],
    )


def _controls(words: Words, tournament: Tournament, table_ids: Sequence[int]) -> list[Row]:
    """Watching works where a link does not: for a table that plays by DM, or in a channel hidden from the reader."""
    organise = organise_button(words, tournament.id)
    if len(table_ids) == 1:
        return [[Button(words("button-watch-called"), control_id("watch", *table_ids), "👀"), organise]]
    return [Pick(words("watch-pick"), "watch", [Option(_table(words, one), str(one)) for one in table_ids]), [organise]]
