"""A finished game's record, and the checks that anyone can run on it. docs/records.md describes the format."""

import json
from collections.abc import Iterable
from hashlib import sha256
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.contract import AnyGame, IllegalMoveError, Move
from engine.games import GAMES

VERSION = 1
Hex = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


def deal_hash(game: str, rules: Any, seats: int, seed: str) -> str:
    setup = {"game": game, "rules": rules, "seats": seats, "seed": seed}
    return sha256(json.dumps(setup, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def moves_digest(moves: Iterable[tuple[int, str, str]]) -> str:
    return sha256("".join(f"{seat} {made_by} {move}\n" for seat, made_by, move in moves).encode()).hexdigest()


class RecordedMove(BaseModel):
    model_config = ConfigDict(strict=True, hide_input_in_errors=True)

    seat: int
    by: Literal["person", "plan", "timeout", "computer"]
    move: str = Field(max_length=100)


class Record(BaseModel):
    model_config = ConfigDict(strict=True, hide_input_in_errors=True)

    format: Literal["pawlor-record"]
    version: int
    table: int
    game: str
    rules: dict[str, Any]
    players: list[str]
    seed: Hex
    deal_hash: Hex
    moves: list[RecordedMove] = Field(max_length=2000)
    moves_digest: Hex
    status: Literal["finished", "cancelled"]
    winners: list[int]

    def hashes(self) -> tuple[str, str]:
        """The deal hash and the moves digest, worked out afresh."""
        moves = ((step.seat, step.by, step.move) for step in self.moves)
        return deal_hash(self.game, self.rules, len(self.players), self.seed), moves_digest(moves)


class RecordError(Exception):
    """The first thing that is wrong with a record."""


def game_of(record: Record) -> AnyGame:
    kind = GAMES.get(record.game)
    if kind is None:
        raise RecordError(f"Its game is not one of: {', '.join(GAMES)}.")
    if len(record.players) not in kind.seats:
        raise RecordError(f"{kind.name} is not played by {len(record.players)} players.")
    try:
        return kind(kind.rules_format.validate_python(record.rules))
    except ValidationError as error:
        raise RecordError(f"Its rules are damaged at {'.'.join(map(str, error.errors()[0]['loc']))!r}.") from None


def verify(record: Record) -> None:
    game, (deal, digest) = game_of(record), record.hashes()
    if deal != record.deal_hash:
        raise RecordError("The seed and the set-up do not give its deal hash, so one of them was changed.")
    state = game.start(len(record.players), record.seed)
    for number, step in enumerate(record.moves, 1):
        if state.outcome or step.seat != state.turn:
            raise RecordError(f"Move {number} is by seat {step.seat}, and it was not that seat's turn.")
        try:
            state, _ = game.apply(state, Move.parse(step.move))
        except IllegalMoveError:
            raise RecordError(f"Move {number}, {step.move!r}, is illegal.") from None
    result = ("finished", list(state.outcome.winners)) if state.outcome else ("cancelled", [])
    if result != (record.status, record.winners):
        found = f"winning seats {result[1]}" if state.outcome else "an unfinished game"
        raise RecordError(f"Its result is wrong: the moves lead to {found}.")
    if digest != record.moves_digest:
        raise RecordError(f"A move was changed: the moves now give the digest {digest}.")
