"""Choosing the daily deal, by playing candidates out. The player has seat 0, against `easy` computers."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import count
from statistics import median
from typing import NamedTuple

from engine.chance import computers_dice, derived, dice
from engine.contract import AnyGame, Event, Move, Outcome, View, visible_to
from engine.games import load_game
from engine.players import PLAYERS

USUAL_SEATS = 3
TRIALS, CANDIDATES = 20, 12
TURNS = range(8, 21)  # Of the player's own: some five minutes.
FEWEST_WINS, MOST_WINS = 2, 12  # Of the trials: it can be won, but not by any old moves.
QUICKEST_WIN = 4
LONGEST_TRIAL = 60

Chooser = Callable[[View, Sequence[Event]], Move]


class Result(IntEnum):
    """Best first. Stored as these numbers."""

    WON = 0
    SHARED = 1
    LOST = 2
    GAVE_UP = 3


class Line(NamedTuple):
    """The player's own moves, and what came of them."""

    result: Result
    moves: tuple[str, ...]


class Deal(NamedTuple):
    seed: str
    best: Line


class Flaws(NamedTuple):
    """The worst first, so that they sort."""

    cannot_be_won: bool
    is_no_choice: bool  # It is won whatever you do, or by luck alone.
    is_wrong_length: bool


def seats_for(game: AnyGame | type[AnyGame]) -> int:
    """How many sit at this game's daily deal, counting the player."""
    return game.nearest_size(USUAL_SEATS)


def result_of(outcome: Outcome | None) -> Result:
    if outcome is None:
        return Result.GAVE_UP
    if 0 not in outcome.winners:
        return Result.LOST
    return Result.WON if len(outcome.winners) == 1 else Result.SHARED


def standing(result: Result, turns: int) -> tuple[int, int]:
    """For sorting, best first: a quick win, or a long stand."""
    return result, turns if result <= Result.SHARED else -turns


def play(game: AnyGame, seed: str, choose: Chooser, most: int = LONGEST_TRIAL) -> Line:
    state, own, history = game.start(seats_for(game), seed), list[str](), list[Event]()
    for number in count():
        if state.outcome or (state.turn == 0 and len(own) >= most):
            break
        view = game.view(state, state.turn)
        if state.turn == 0:
            move = choose(view, history)
            own.append(str(move))
        else:
            move = game.easy(view, computers_dice(seed, number))
        state, events = game.apply(state, move)
        history += visible_to(0, events)
    return Line(result_of(state.outcome), tuple(own))


def trials(game: AnyGame, seed: str) -> list[Line]:
    """By a player who mostly chooses as `easy` would, and now and then at random."""
    chance = dice(seed, "trials")

    def choose(view: View, _: Sequence[Event]) -> Move:
        return chance.choice(game.moves(view)) if chance.random() < 0.3 else game.easy(view, chance)

    return [play(game, seed, choose) for _ in range(TRIALS)]


def flaws(lines: Sequence[Line]) -> Flaws:
    wins = [len(line.moves) for line in lines if line.result is Result.WON]
    is_a_choice = FEWEST_WINS <= len(wins) <= MOST_WINS and min(wins) >= QUICKEST_WIN
    usual_turns = round(median(len(line.moves) for line in lines))
    return Flaws(cannot_be_won=not wins, is_no_choice=not is_a_choice, is_wrong_length=usual_turns not in TURNS)


def choose_deal(name: str, rules: str, secret: str) -> Deal:
    """The first candidate without a flaw, or after a dozen the least flawed that can be won."""
    game, tried = load_game(name, rules), []
    for number in count():
        seed = derived(secret, f"candidate-{number}")
        lines = trials(game, seed)
        best = min(lines, key=lambda line: standing(line.result, len(line.moves)))
        tried.append((flaws(lines), Deal(seed, best)))
        fewest, deal = min(tried)
        will_do = len(tried) >= CANDIDATES and not fewest.cannot_be_won
        if will_do or not any(fewest):
            break
    return deal


def hards_line(name: str, rules: str, seed: str) -> Line:
    game, chance = load_game(name, rules), dice(seed, "hard")
    return play(game, seed, lambda view, history: PLAYERS["hard"](game, view, history, chance))
