"""What a tournament tells one entrant."""

from collections.abc import Iterator

from bot.screens.buttons import are_you_sure, check_in_button, standings_button
from bot.screens.names import escaped
from bot.screens.parts import Button, Screen, control_id, paragraphs, small
from bot.screens.times import stamp, time_for_a_turn
from bot.screens.tournaments.final import pick_button
from bot.screens.tournaments.naming import names, round_name
from bot.screens.tournaments.returning import Offer, for_the_next, for_this_cup
from bot.screens.tournaments.ties import place_explained
from bot.screens.words import Words
from bot.services.tournaments.board import Board
from bot.services.tournaments.returning import Outlook
from db.tournament_facts import Pairing, Tournament

PART_IS_OVER = ("finished", "cancelled", "knocked-out", "withdrawn", "no-show", "left-out")


def entrant_screen(words: Words, board: Board, user_id: int, outlook: Outlook | None = None) -> Screen:
    """How someone did in their last round, where they stand, and where they play next."""
    tournament = board.tournament
    player = tournament.player_of(user_id)
    pairing = next((one for one in board.in_round(tournament.round) if player in one.players), None)
    state, buttons = _state(board, player, pairing), []
    if state == "check-in":
        buttons.append(check_in_button(words, tournament.id))
    if pairing and pairing.table_id and state == "playing":
        buttons.append(Button(words("button-my-hand"), control_id("hand", pairing.table_id), "✋", "primary"))
    picking = pick_button(words, board, player)
    buttons += picking
    if tournament.round:
        buttons.append(standings_button(words, tournament.id))
    text = words(
        f"entrant-{state if player is None else _more_exactly(board, player, pairing, state)}",
        stage=round_name(words, tournament, tournament.round),
        number=pairing.number if pairing else 0,
        place=f"<#{pairing.channel_id}>" if pairing and pairing.channel_id else words("entrant-by-dm"),
    )
    if tournament.channel_id is None and tournament.status != "finished":
        lost = words("entrant-no-channel", status=tournament.status)
        text = lost if tournament.ended_at or player is None else f"{text}\n{lost}"
    lines = [f"**{escaped(tournament.terms.name)}** · {text}"]
    if player is not None:
        lines += [*_details(words, board, player), small(place_explained(words, board, player))]
    offer = _offer(words, board, state, outlook)
    rows = [offer.buttons, buttons]
    if picking or state in ("check-in", "playing"):  # The next cup can wait, and these cannot.
        rows = [buttons, [button._replace(style="secondary") for button in offer.buttons]]
    return Screen(content=paragraphs(lines, offer.lines), rows=[row for row in rows if row])


def _offer(words: Words, board: Board, state: str, outlook: Outlook | None) -> Offer:
    if outlook and board.tournament.status == "sign-up":
        return for_this_cup(words, board.tournament, outlook)
    if outlook and state in PART_IS_OVER:
        return for_the_next(words, board.tournament, outlook)
    return Offer([], [])


def _more_exactly(board: Board, player: int, pairing: Pairing | None, state: str) -> str:
    """Some states have better words for some of the people in them."""
    tournament = board.tournament
    if state == "playing" and pairing and pairing is board.final:
        return _in_the_final(tournament, pairing, player)
    if state == "signed-up" and tournament.checking_in:
        return "checked-in"
    if state == "knocked-out" and tournament.league_rounds and player not in tournament.bracket_seeds:
        return "missed-the-final" if tournament.is_final(tournament.bracket_from) else "missed-the-cut"
    return "won-the-cup" if state == "finished" and player in board.medallists[:1] else state


def _in_the_final(tournament: Tournament, final: Pairing, player: int) -> str:
    if not final.seats:
        return "finalist"
    if len(final.results) < tournament.terms.games_per_round:
        return "in-the-final"
    return "play-off" if player in final.seats else "knocked-out"


def _details(words: Words, board: Board, player: int) -> Iterator[str]:
    tournament = board.tournament
    if tournament.status == "sign-up" and tournament.entrants[player].status == "in":
        yield words("entrant-changed") if tournament.entrants[player].has_news else ""
        terms = {"game": words(f"{tournament.terms.game}-name"), "time": time_for_a_turn(words, tournament.timing)}
        when = {"at": stamp(board.starts_at, "F"), "soon": stamp(board.starts_at)} if board.starts_at else {}
        yield words("entrant-starts" if when else "entrant-terms", **terms, **when)
    if tournament.entrants[player].status == "no-show" and tournament.takes_late_entries and not tournament.ended_at:
        yield words("entrant-may-return")
    closed = [one for one in board.pairings if one.round <= tournament.closed_round and player in one.players]
    if closed and tournament.status != "cancelled":
        yield _last_round(words, board, closed[-1], player)
    place = board.place_of(player)
    if place and tournament.status == "finished":
        yield words("entrant-final-place", place=place, count=len(board.standings))
        if board.medallists and board.medallists[0] != player:
            yield words("entrant-champion", name=names(words, tournament, board.medallists[:1])[0])
    elif place and closed and tournament.status == "playing" and player not in board.runs:
        points = board.standings[place - 1].points
        score = {"points": words.decimal(points), "amount": float(points)}
        yield words("entrant-place", place=place, count=len(board.standings), **score)


def _last_round(words: Words, board: Board, pairing: Pairing, player: int) -> str:
    outcomes = [words(f"outcome-{one.outcome_for(player)}") for one in pairing.results if player in one.seats]
    stage = round_name(words, board.tournament, pairing.round)
    alone = "outcome-walkover" if board.tournament.is_walkover(pairing.round) else "outcome-bye"
    return words("entrant-result", stage=stage, outcomes=words.listing(outcomes or [words(alone)]))


def _state(board: Board, player: int | None, pairing: Pairing | None) -> str:
    tournament = board.tournament
    if tournament.ended_at:
        return tournament.status
    if player is None:
        return "withdrawn"
    entrant = tournament.entrants[player]
    if entrant.status != "in":
        return entrant.status
    if tournament.status == "sign-up":
        if tournament.checking_in and not entrant.checked_in:
            return "check-in"
        return "signed-up" if player in tournament.active[: tournament.terms.cap] else "waiting-list"
    is_knockout = tournament.round > tournament.league_rounds
    if pairing is None or not tournament.plays_in(player, tournament.round):
        return "knocked-out" if is_knockout else "next-round"
    others = [one for one in pairing.players if one != player and tournament.entrants[one].status == "in"]
    if is_knockout and not others and not any(pairing.table_ids) and not pairing.table_id:
        return "bye" if len(pairing.players) == 1 and tournament.round == tournament.bracket_from else "walkover"
    if len(pairing.players) == 1:
        return "bye"
    if pairing.is_settled:
        return "through" if pairing.goes_on == player else "knocked-out"
    return "playing" if pairing.table_id or not pairing.results else "between-rounds"


def withdraw_screen(words: Words, tournament_id: int) -> Screen:
    return are_you_sure(words("withdraw-sure"), words("button-withdraw"), "withdraw", tournament_id)
