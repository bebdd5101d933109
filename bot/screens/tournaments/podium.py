"""The podium: who won, how it was won, and who said that they would."""

from collections.abc import Iterator

from bot.pictures.drawing import printable
from bot.pictures.tournament import MEDALS, PodiumPicture
from bot.screens.names import escaped
from bot.screens.parts import Picture, Screen, paragraphs, read_aloud, small
from bot.screens.table_text import game_screen, last_play_told
from bot.screens.tournaments.naming import names, pictured, points_counted, title
from bot.screens.tournaments.ties import medals_explained
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from bot.services.tournaments import ties
from bot.services.tournaments.board import Board
from bot.services.tournaments.final_scenes import FinalScene
from bot.services.tournaments.picking import RightPicks
from db.tournament_facts import Bulletin
from engine.tournament.results import Finish, Result


def podium(words: Words, board: Board, number: int, bulletin: Bulletin, final: FinalScene | None) -> Screen:
    tournament, best = board.tournament, board.medallists
    name = escaped(tournament.terms.name)
    if tournament.podium_id not in (None, number):
        return Screen(content=words("podium-outdated", name=name))
    if not best:
        return Screen(content=words("podium-empty", name=name))
    named = names(words, tournament, best)
    lines = [f"{medal} {one}" for medal, one in zip(MEDALS, named, strict=False)]
    corrected = words("podium-corrected") if bulletin.details.get("corrections") else ""
    how = _in_the_final(words, board, final, best[0]) if final else _on_points(words, board, best[0])
    explained = [small(line) for line in medals_explained(words, board)]
    right = final.right_picks if final else RightPicks()

    def picture() -> Picture:
        field = words("podium-field", game=words(f"{tournament.terms.game}-name"), count=len(tournament.starting_order))
        faces, lettered = zip(*pictured(words, board, best).values(), strict=True)
        drawing = PodiumPicture(printable(tournament.terms.name, ""), field, lettered, faces)
        return Picture(drawing, read_aloud([name, field, *lines]))

    return Screen(
        content=paragraphs(
            [corrected, words("bulletin-podium", winner=named[0], name=name), *how], [_called_it(words, right)]
        ),
        title=title(words, tournament),
        body=paragraphs(lines, explained),
        brief=lambda: paragraphs(explained),
        picture=picture,
        pings=[one.user_id for one in right.named if one.is_mentioned],
    )


def _called_it(words: Words, right: RightPicks) -> str:
    named = [f"<@{one.user_id}>" if one.is_mentioned else escaped(one.name) for one in right.named]
    more = [words("podium-more-pickers", count=right.more)] if right.more else []
    return words("podium-pickers", names=words.listing([*named, *more])) if named else ""


def _on_points(words: Words, board: Board, champion: int) -> Iterator[str]:
    if champion in board.runs:  # A knockout of the first release, which may have had no final.
        return
    rows = {row.player: row for row in board.standings}
    points = rows[champion].points
    lead = points - rows[board.placed[1]].points if len(board.placed) > 1 else 0
    yield words(
        "won-on-points-by" if lead else "won-on-points",
        points=points_counted(words, points),
        lead=words.decimal(lead),
    )


def _in_the_final(words: Words, board: Board, final: FinalScene, champion: int) -> Iterator[str]:
    tournament, pairing = board.tournament, final.pairing
    if not any(pairing.table_ids) and all(one.finish is Finish.WALKOVER for one in pairing.results):
        yield words("won-by-walkover")
        return
    leaders, last = pairing.meeting.leaders(pairing.players), pairing.results[-1]
    level = ties.at_table(board, pairing)
    gone = [player for player in leaders if tournament.entrants[player].status != "in" and player != champion]
    if last.is_playoff:
        others = names(words, tournament, (player for player in last.seats if player != champion))
        yield words("won-play-off", names=words.listing(others))
    elif len(pairing.results) > 1:
        points = pairing.meeting.points()[champion]
        counted = points_counted(words, points)
        yield words("won-over-games", points=counted, games=len(pairing.results))
    yield from _last_game(words, last, final.last_game, champion)
    if gone and not level:
        yield words("won-by-staying", names=words.listing(names(words, tournament, gone)), count=len(gone))
    for reason in dict.fromkeys(tie.broken_by for tie in level):
        rivals = names(words, tournament, (tie.lower for tie in level if tie.broken_by is reason))
        yield words("won-by-tie-break", names=words.listing(rivals), why=words(f"tie-why-{reason}"))
    if not last.is_corrected and any(one.is_corrected for one in pairing.results):
        yield words("won-after-ruling")


def _last_game(words: Words, result: Result, scene: Scene | None, champion: int) -> Iterator[str]:
    if result.is_corrected:
        yield words("won-by-ruling")
        return
    if result.finish is not Finish.PLAYED:
        yield words(f"won-by-{result.finish}")
    if result.finish not in (Finish.PLAYED, Finish.DEADLINE) or champion not in result.winners:
        return
    if scene is None or scene.view is None or scene.view.outcome is None:
        return
    seat, screen = result.seats.index(champion), game_screen(words, scene)
    if seat in scene.view.outcome.winners:
        yield from screen.how_won(seat, last_play_told(screen, scene))
    else:
        yield words("finish-by-default")
