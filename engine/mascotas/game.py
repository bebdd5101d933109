"""Mascotas behind the game contract."""

from collections.abc import Collection, Sequence
from random import Random
from types import MappingProxyType
from typing import Self

from pydantic import TypeAdapter

from engine.chance import shuffled
from engine.contract import Blanks, CommonState, Event, Game, Move, Onlooker, Viewer, common_view
from engine.mascotas import foresight, ladder
from engine.mascotas.blanks import EFFECTS, SLOTS, flaw
from engine.mascotas.cards import legal_moves, result_of
from engine.mascotas.coach import MascotasCoach
from engine.mascotas.easy import easy_move
from engine.mascotas.hard import hard_move
from engine.mascotas.pieces import (
    ACTIONS,
    CARES_NEEDED,
    HOUSE_RULES,
    MascotasState,
    MascotasView,
    Pet,
    Rules,
    Target,
    pet_named,
)
from engine.mascotas.turn import Turn
from engine.piles import deal
from seeds.boxes import MascotasBox, open_box


class Mascotas(Game[Rules, MascotasState, MascotasView]):
    name = "mascotas"
    seats = range(2, 9)
    switches = (*ACTIONS, *HOUSE_RULES)
    presets = MappingProxyType(
        {"standard": ACTIONS, "beginner": (), "quick": (*ACTIONS, "quick"), "tense": (*ACTIONS, "tense")}
    )
    blank_slots, blank_effects = SLOTS, EFFECTS
    rules_format = TypeAdapter(Rules)
    state_format = TypeAdapter(MascotasState)

    @classmethod
    def from_box(cls, switches: Collection[str], blanks: Blanks | None = None) -> Self:
        printed = tuple(name for name in cls.switches if name in switches)
        invented = {card: effects for card, effects in sorted((blanks or {}).items()) if card in switches}
        return cls(Rules(open_box(cls.name, MascotasBox), printed, invented))

    @classmethod
    def next_step(cls, switches: Collection[str]) -> str | None:
        return next((card for card in ACTIONS if card not in switches), None)

    @classmethod
    def flaw_in_blank(cls, effects: Sequence[str]) -> str | None:
        return flaw(effects)

    def start(self, seats: int, seed: str) -> MascotasState:
        box = self.rules.box
        wanted = shuffled(sorted(box.pets * box.targets_per_pet), seed, "targets")
        hands, deck = deal(self.rules.cards(), seats, box.hand_size, seed)
        return MascotasState(
            *CommonState.dealt(seed, hands, deck),
            pets=tuple(Pet(name) for name in box.pets),
            targets=tuple(Target(pet, (seat,)) for seat, pet in enumerate(wanted[:seats])),
            spare=tuple(Target(pet) for pet in wanted[seats:]),
        )

    def view(self, state: MascotasState, viewer: Viewer) -> MascotasView:
        def followed(targets: tuple[Target, ...], revealed: bool) -> tuple[str | None, ...]:
            return tuple([target.pet if revealed or viewer in target.seen_by else None for target in targets])

        all_seeing = viewer is Onlooker.ALL_SEEING
        targets = followed(state.targets, all_seeing or state.outcome is not None)
        spare = followed(state.spare, all_seeing)
        return MascotasView(*common_view(state, viewer), state.pets, targets, spare, state.direction, state.skips)

    def moves(self, view: MascotasView) -> list[Move]:
        return legal_moves(self.rules, view)

    def effect(self, view: MascotasView, move: Move) -> str:
        return result_of(self.rules, view.pets, move).effect

    def imagine(self, view: MascotasView, move: Move) -> MascotasView:
        return foresight.imagine(self.rules, view, move)

    def wins(self, view: MascotasView, move: Move) -> bool:
        return foresight.wins(self.rules, view, move)

    def easy(self, view: MascotasView, dice: Random) -> Move:
        return easy_move(self.rules, view, dice)

    def hard(self, view: MascotasView, history: Sequence[Event], dice: Random) -> Move:
        return hard_move(self.rules, view, history, dice)

    def gentle(self, view: MascotasView, dice: Random) -> Move:
        return ladder.gentle_move(self.rules, view, dice)

    def medium(self, view: MascotasView, history: Sequence[Event], dice: Random) -> Move:
        return ladder.medium_move(self.rules, view, history, dice)

    def tricky(self, view: MascotasView, history: Sequence[Event], dice: Random) -> Move:
        return ladder.tricky_move(self.rules, view, history, dice)

    def progress(self, view: MascotasView) -> int:
        return CARES_NEEDED - pet_named(view.pets, view.target).cards_needed

    def coach(self) -> MascotasCoach:
        return MascotasCoach(self.rules)

    def _play(self, state: MascotasState, move: Move) -> tuple[MascotasState, tuple[Event, ...]]:
        turn = Turn(self.rules, state)
        return turn.play(move), tuple(turn.events)
