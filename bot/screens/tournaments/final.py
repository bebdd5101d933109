"""A final's announcement, with its buttons for picking a winner."""

from bot.pictures.drawing import printable
from bot.pictures.tournament import Finalist, FinalistsPicture
from bot.screens.names import escaped
from bot.screens.parts import Button, Picture, Screen, control_id, in_groups, paragraphs, read_aloud, small
from bot.screens.times import stamp
from bot.screens.tournaments.naming import names, pictured, points_counted, round_name
from bot.screens.tournaments.ties import cut_told
from bot.screens.words import Words
from bot.services.tournaments import finals
from bot.services.tournaments.board import Board
from bot.services.tournaments.final_scenes import FinalScene
from db.tournament_facts import Tournament

PICKS_PER_ROW = 4


def final_screen(words: Words, board: Board, final: FinalScene) -> Screen:
    tournament, players = board.tournament, final.pairing.players
    name, named = escaped(tournament.terms.name), names(words, tournament, players)
    routes = [_route(words, board, player) for player in players]
    lines = [f"**{one}** · {route}" for one, route in zip(named, routes, strict=True)]
    cut = small(cut_told(words, board)) if tournament.bracket_from == final.pairing.round else ""

    def picture() -> Picture:
        faces = pictured(words, board, players).values()
        finalists = tuple(Finalist(*face, printable(route, "")) for face, route in zip(faces, routes, strict=True))
        drawing = FinalistsPicture(words("final-title"), printable(tournament.terms.name, ""), finalists)
        return Picture(drawing, read_aloud([name, words("final-title"), *lines]))

    still_in = finals.finalists(tournament, final.pairing) if final.takes_picks else []
    buttons = [
        Button(one, control_id("pick-winner", tournament.id, player), style="primary")
        for player, one in zip(players, named, strict=True)
        if player in still_in
    ]
    what_now = [_state(words, board, final), words("final-pick") if buttons else ""]
    return Screen(
        content=words("bulletin-final", name=name, names=words.listing(f"**{one}**" for one in named)),
        body=paragraphs([*lines, cut], what_now),
        brief=lambda: paragraphs([cut, *what_now]),
        picture=picture,
        rows=in_groups(buttons, PICKS_PER_ROW),
    )


def _route(words: Words, board: Board, player: int) -> str:
    """How they got there."""
    tournament = board.tournament
    earlier = [one for one in board.pairings if one.round < tournament.rounds and player in one.players]
    if earlier and earlier[-1].round > tournament.league_rounds:
        last = earlier[-1]
        has_played = any(last.table_ids)
        return words(
            "final-route-won" if has_played else "final-route-free", stage=round_name(words, tournament, last.round)
        )
    if not tournament.league_rounds:
        return words("final-route-straight")
    row = next(row for row in board.league if row.player == player)
    points = points_counted(words, row.points)
    return words("final-route-points", points=points, wins=row.wins)


def _state(words: Words, board: Board, final: FinalScene) -> str:
    tournament = board.tournament
    if tournament.status == "cancelled":
        return words("entrant-cancelled")
    if tournament.ended_at or final.pairing.is_settled:
        return words("final-over")
    if tournament.paused_at:
        return words("deadline-paused")
    if final.deals_at:
        return words("final-deals", at=stamp(final.deals_at))
    return words("final-on-until", deadline=stamp(board.deadline)) if board.deadline else words("final-on")


def picked_screen(words: Words, tournament: Tournament, player: int) -> Screen:
    return Screen(content=words("final-picked", name=names(words, tournament, [player])[0]))


def pick_button(words: Words, board: Board, player: int | None) -> list[Button]:
    """For the DM of someone who is out, if the final has yet to be dealt."""
    final = board.final
    if final is None or player in final.players or board.tournament.ended_at:
        return []
    button = Button(words("button-pick-winner"), control_id("final", board.tournament.id), "🔮", "primary")
    return [button] if finals.is_to_be_dealt(board.tournament, final) else []
