"""A tournament's announcements, and what it tells each entrant."""

from dataclasses import replace

from bot.pictures.tournament import MEDALS, PodiumPicture
from bot.screens.buttons import are_you_sure, language_button
from bot.screens.names import escaped, unescaped
from bot.screens.parts import Button, Picture, Screen, control_id, read_aloud
from bot.screens.times import length, stamp
from bot.screens.tournaments.sheet import lettered, names, title
from bot.screens.words import Words
from bot.services.tournaments.board import Board
from db.tournaments import Bulletin, Pairing, Tournament


def bulletin_screen(words: Words, board: Board, number: int, bulletin: Bulletin) -> Screen:
    tournament, details = board.tournament, bulletin.details
    rows = [[language_button(words, "bulletin", number)]]
    if bulletin.kind == "podium":
        return replace(_podium(words, board), rows=rows)
    text = words(
        f"bulletin-{bulletin.kind}",
        by=f"<@{bulletin.by}>" if bulletin.by else words("player-forgotten"),
        names=words.listing(names(words, tournament, bulletin.players)),
        count=len(bulletin.players),
        round=details.get("round", 0),
        table=str(details.get("table", "")),
        time=length(words, details.get("seconds", 0)),
        deadline=stamp(board.deadline),
    )
    return Screen(content=f"**{escaped(tournament.terms.name)}** · {text}", rows=rows)


def _podium(words: Words, board: Board) -> Screen:
    tournament, best = board.tournament, [row.player for row in board.standings[: len(MEDALS)]]
    named = names(words, tournament, best)
    lines = [f"{medal} {name}" for medal, name in zip(MEDALS, named, strict=False)]
    return Screen(
        content=words("bulletin-podium", winner=named[0], name=escaped(tournament.terms.name)),
        title=title(words, tournament),
        body="\n".join(lines),
        picture=lambda: Picture(
            PodiumPicture(tuple(lettered(words, tournament, player) for player in best)), read_aloud(lines)
        ),
    )


def pairing_screen(words: Words, tournament: Tournament, pairing: Pairing) -> Screen:
    players = words.listing(names(words, tournament, pairing.players))
    return Screen(
        content=words("pairing", round=pairing.round, number=pairing.number, names=players),
        rows=[[language_button(words, "pairing", pairing.id)]],
    )


def thread_name(words: Words, tournament: Tournament, pairing: Pairing) -> str:
    return words(
        "pairing-thread", round=pairing.round, number=pairing.number, name=unescaped(escaped(tournament.terms.name))
    )


def entrant_screen(words: Words, board: Board, user_id: int) -> Screen:
    """Where someone stands, and where they play next."""
    tournament = board.tournament
    player = tournament.player_of(user_id)
    pairing = next((p for p in board.pairings if p.round == tournament.round and player in p.players), None)
    state, buttons = _state(board, player, pairing), []
    if state == "check-in":
        buttons.append(Button(words("button-check-in"), control_id("check-in", tournament.id), "✅", "success"))
    if pairing and pairing.table_id and state == "playing":
        buttons.append(Button(words("button-my-hand"), control_id("hand", pairing.table_id), "✋", "primary"))
    place = f"<#{pairing.channel_id}>" if pairing and pairing.channel_id else words("entrant-by-dm")
    text = words(f"entrant-{state}", round=tournament.round, number=pairing.number if pairing else 0, place=place)
    if tournament.channel_id is None and tournament.status != "finished":
        lost = words("entrant-no-channel", status=tournament.status)
        text = lost if tournament.ended_at or player is None else f"{text}\n{lost}"
    return Screen(content=f"**{escaped(tournament.terms.name)}** · {text}", rows=[buttons] if buttons else [])


def _state(board: Board, player: int | None, pairing: Pairing | None) -> str:
    tournament = board.tournament
    if player is None or tournament.ended_at:
        return tournament.status if tournament.ended_at else "withdrawn"
    entrant = tournament.entrants[player]
    if entrant.status != "in":
        return entrant.status
    if tournament.status == "sign-up":
        if tournament.checking_in and not entrant.checked_in:
            return "check-in"
        return "signed-up" if player in tournament.active[: tournament.terms.cap] else "waiting-list"
    if pairing is None or not tournament.plays_in(player, tournament.round):
        return "knocked-out" if tournament.round > tournament.league_rounds else "next-round"
    if len(pairing.players) == 1:
        return "bye"
    return "playing" if pairing.table_id or not pairing.results else "between-rounds"


def withdraw_screen(words: Words, tournament_id: int) -> Screen:
    return are_you_sure(words("withdraw-sure"), words("button-withdraw"), "withdraw", tournament_id)


def cancel_screen(words: Words, tournament: Tournament, games: int) -> Screen:
    lost = {"name": escaped(tournament.terms.name), "players": len(tournament.active), "games": games}
    return are_you_sure(words("call-off-sure", **lost), words("button-call-off"), "call-off", tournament.id)
