"""What a seat can tell about a move before playing it."""

from dataclasses import replace

from engine.contract import Move
from engine.mascotas.cards import result_of
from engine.mascotas.pieces import PET_SWAPS, MascotasView, Rules, pet_named


def imagine(rules: Rules, view: MascotasView, move: Move) -> MascotasView:
    effect, pets, _ = result_of(rules, view.pets, move)
    hand = list(view.hand)
    hand.remove(move.what)
    if effect == "police" or "redraw" in rules.blanks.get(move.what, ()):
        hand = []
    hands = tuple(tuple(hand) if seat == view.seat else cards for seat, cards in enumerate(view.hands))
    return replace(view, pets=pets, hands=hands)


def wins(rules: Rules, view: MascotasView, move: Move) -> bool:
    if "tense" in rules.switches and "again" not in rules.blanks.get(move.what, ()):
        return False
    effect, pets, _ = result_of(rules, view.pets, move)
    target: str | None = view.target
    if effect in PET_SWAPS:
        _, target = view.brought_by(effect, move.choices[0])
    return target is not None and pet_named(pets, target).ready


def sure_win(rules: Rules, view: MascotasView, moves: list[Move]) -> Move | None:
    return next((move for move in moves if wins(rules, view, move)), None)
