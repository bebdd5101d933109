"""A game's official result, in words and as a picture."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from bot.pictures.drawing import printable
from bot.pictures.faces import sign
from bot.pictures.winner import WinnerPicture
from bot.screens.game import GameScreen
from bot.screens.kinds import worded_for
from bot.screens.names import escaped, unescaped
from bot.screens.parts import Picture, read_aloud
from bot.services.tables.scenes import Scene
from db.table_facts import Ending, Verdict
from engine.tournament.results import Finish


def ending(screen: GameScreen[Any, Any], scene: Scene) -> str:
    """Who is credited, and then whatever a reader needs to believe it."""
    words, table, verdict = screen.words, scene.table, scene.verdict
    if table.is_void:
        return words("ending-void")
    if verdict is None:
        return worded_for(words, table, f"ending-{table.ending}")
    winners = verdict.winners
    names = words.listing(f"**{_name(screen, scene, seat)}**" for seat in _you_first(screen, winners))
    people = sum(not player.robot for player in table.players)
    if not winners and len(verdict.forfeits) == people:
        headline = words("ending-nobody")
    else:
        headline = words("ending-won", count=len(winners), names=names, you=_you_among(screen, winners))
    return "\n".join([headline, *_reasons(screen, scene, verdict)])


def _reasons(screen: GameScreen[Any, Any], scene: Scene, verdict: Verdict) -> Iterator[str]:
    words, table = screen.words, scene.table
    if verdict.finish is Finish.STOPPED:
        yield words("finish-stopped" if table.ending in (Ending.AGREED, Ending.EMPTY) else f"ending-{table.ending}")
    elif verdict.finish is not Finish.PLAYED:
        yield words(f"finish-{verdict.finish}", before=verdict.moves_before_finish, moves=table.moves)
    for reason, seats in (("left", verdict.left), ("timed-out", verdict.timed_out)):
        for seat in seats:
            if reason == "timed-out" or table.players[seat].user_id is None:  # Otherwise we no longer know their name.
                yield words(f"forfeit-{reason}", **{**screen.subject(seat), "name": _name(screen, scene, seat)})
    on_the_cards = screen.view.outcome.winners if screen.view.outcome else ()
    if verdict.is_corrected:
        yield words("finish-corrected")
    elif on_the_cards and not set(on_the_cards) & set(verdict.winners):
        yield words("finish-by-default" if verdict.winners else "finish-forfeited-win")


def _name(screen: GameScreen[Any, Any], scene: Scene, seat: int) -> str:
    """The person's, where the table has gone on to name their computer."""
    player = scene.table.players[seat]
    if player.user_id or player.robot or not player.name:
        return screen.subject(seat)["name"]
    numbered = f" ({player.namesake})" if player.namesake else ""
    return escaped(player.name) + numbered


def winner_picture(screen: GameScreen[Any, Any], scene: Scene) -> Picture | None:
    outcome, verdict = screen.view.outcome, scene.verdict
    if verdict is None or not verdict.winners or scene.table.is_void:
        return None
    winners = _you_first(screen, verdict.winners)
    lettered = (f"{sign(seat)} {printable(unescaped(_name(screen, scene, seat)), '')}".strip() for seat in winners)
    caption = screen.words(
        "picture-won", count=len(winners), names=screen.words.listing(lettered), you=_you_among(screen, winners)
    )
    was_won_on_the_cards = outcome is not None and set(outcome.winners) == set(winners)
    told = [*ending(screen, scene).splitlines(), *(screen.reveal() if outcome else [])]
    if was_won_on_the_cards and (reveal := screen.reveal_drawing(caption)):
        return Picture(reveal, read_aloud([*told, *screen.board()]))
    prizes = screen.prizes() if was_won_on_the_cards else ()
    return Picture(WinnerPicture(caption, prizes, screen.faces, tuple(winners)), read_aloud(told))


def _you_first(screen: GameScreen[Any, Any], seats: Iterable[int]) -> list[int]:
    return sorted(seats, key=lambda seat: seat != screen.view.seat)


def _you_among(screen: GameScreen[Any, Any], seats: Collection[int]) -> str:
    return "yes" if screen.view.seat in seats else "no"
