"""What a seat with a short memory still knows."""

from collections.abc import Sequence
from dataclasses import replace

from engine.contract import Event
from engine.ladder import lately
from engine.mascotas.hard.inference import is_play
from engine.mascotas.pieces import MascotasView

TARGET_SEEN = ("new-target", "saw-target")


def remembered(view: MascotasView, history: Sequence[Event], moves: int) -> tuple[MascotasView, Sequence[Event]]:
    """The view and the events of the last few moves.

    A view follows every target card that the seat has ever seen. This one has lost track of the others' cards, unless
    the seat has just swapped or peeked.
    """
    recent = lately(history, moves, is_play)
    if any(event.kind in TARGET_SEEN for event in recent):
        return view, recent
    targets = tuple(pet if seat == view.me else None for seat, pet in enumerate(view.targets))
    return replace(view, targets=targets, spare=(None,) * len(view.spare)), recent
