"""A tournament's announcements."""

from bot.screens.buttons import are_you_sure, check_in_button, organise_button
from bot.screens.names import escaped, unescaped
from bot.screens.parts import Button, Screen, control_id, paragraphs
from bot.screens.times import length, stamp
from bot.screens.tournaments.final import final_screen
from bot.screens.tournaments.moving import new_times
from bot.screens.tournaments.naming import names, round_name, title
from bot.screens.tournaments.podium import podium
from bot.screens.tournaments.reasons import reason_line
from bot.screens.tournaments.sheet import sign_up_button
from bot.screens.words import Words
from bot.services.tournaments.board import Board
from bot.services.tournaments.final_scenes import FinalScene
from bot.services.tournaments.option_parts import Change
from db.tournament_facts import Bulletin, BulletinKind, Pairing, Tournament

AWAITING_THE_ORGANISER = (
    BulletinKind.ROUND_OVER,
    BulletinKind.HELD_TOO_FEW_ENTRANTS,
    BulletinKind.HELD_NEEDS_THREADS,
    BulletinKind.HELD_ENDS_TOO_SOON,
)


def _mention(words: Words, user_id: int | None) -> str:
    return f"<@{user_id}>" if user_id else words("player-forgotten")


def told(words: Words, tournament: Tournament, bulletin: Bulletin) -> str:
    details = bulletin.details
    changed = [words(f"changed-{change}") for change in Change if change in details]
    news = words(
        f"bulletin-{bulletin.kind}",
        by=_mention(words, bulletin.by),
        guest=_mention(words, bulletin.guest),
        names=words.listing(names(words, tournament, bulletin.players)),
        count=len(bulletin.players),
        stage=round_name(words, tournament, details.get("round", 0)),
        dates=details.get("dates", 0),
        at=stamp(details.get("date", 0), "F"),
        what=words.listing(changed or [words("changed-repeat")]),
        table=str(details.get("table", "")),
        time=length(words, details.get("seconds", 0)),
    ) + new_times(words, bulletin)
    return paragraphs([news, reason_line(words, bulletin)])


def bulletin_screen(
    words: Words, board: Board, number: int, bulletin: Bulletin, final: FinalScene | None = None
) -> Screen:
    tournament, buttons = board.tournament, list[Button]()
    if bulletin.kind == "podium":
        return podium(words, board, number, bulletin, final)
    if bulletin.kind is BulletinKind.FINAL:
        if final and final.announcement_id == number:
            return final_screen(words, board, final)
        key = "final-outdated" if final else "entrant-cancelled"  # Only then can its table be missing.
        return Screen(content=words(key, name=escaped(tournament.terms.name)))
    text = told(words, tournament, bulletin)
    if bulletin.kind in (BulletinKind.ROUND, BulletinKind.CLOSING_IN):
        state = _round_state(board, bulletin.details["round"])
        deadline = words(
            f"deadline-{state}",
            deadline=stamp(board.deadline or 0),
            stage=round_name(words, tournament, bulletin.details["round"]),
        )
        is_outdated = state == "past" or (state == "lifted" and bulletin.kind is BulletinKind.CLOSING_IN)
        text = deadline if is_outdated else f"{text} {deadline}"
        if bulletin.kind is BulletinKind.CLOSING_IN and state == "set":
            let_finish = control_id("let-finish", tournament.id, tournament.round)
            buttons.insert(0, Button(words("button-let-finish"), let_finish, "⏳"))
    elif bulletin.kind is BulletinKind.INVITED:
        buttons.insert(0, sign_up_button(words, tournament))
    elif bulletin.kind is BulletinKind.CHECK_IN:
        if tournament.status == "sign-up" and tournament.checking_in:
            buttons.append(check_in_button(words, tournament.id))
        else:
            text = words("check-in-closed")
    elif bulletin.kind in AWAITING_THE_ORGANISER:
        buttons.append(organise_button(words, tournament.id))
    pings = [bulletin.guest] if bulletin.guest else []
    return Screen(
        content=f"**{escaped(tournament.terms.name)}** · {text}", rows=[buttons] if buttons else [], pings=pings
    )


def _round_state(board: Board, number: int) -> str:
    tournament = board.tournament
    if number <= tournament.closed_round or tournament.ended_at:
        return "past"
    if board.deadline is None:
        return "lifted"
    return "paused" if tournament.paused_at else "set"


def ruling_screen(words: Words, tournament: Tournament, bulletin: Bulletin) -> Screen:
    """For the organiser who has just made it."""
    return Screen(
        content=paragraphs([f"**{title(words, tournament)}**", told(words, tournament, bulletin)]),
        rows=[[organise_button(words, tournament.id)]],
    )


def pairing_screen(words: Words, tournament: Tournament, pairing: Pairing) -> Screen:
    players = words.listing(names(words, tournament, pairing.players))
    stage = round_name(words, tournament, pairing.round)
    return Screen(
        content=words("pairing", stage=stage, number=pairing.number, names=players),
    )


def thread_name(words: Words, tournament: Tournament, pairing: Pairing) -> str:
    stage = round_name(words, tournament, pairing.round)
    name = unescaped(escaped(tournament.terms.name))
    return words("pairing-thread", stage=stage, number=pairing.number, name=name)


def cancel_screen(words: Words, tournament: Tournament, games: int) -> Screen:
    lost = {"name": escaped(tournament.terms.name), "players": len(tournament.active), "games": games}
    question = paragraphs([words("call-off-sure", **lost), words("call-off-one") if tournament.series_id else ""])
    return are_you_sure(question, words("button-call-off"), "call-off", tournament.id)
