"""The `hard` players' weights: their files, and the scripts that fit and measure them."""

import tomllib
from pathlib import Path

import numpy as np
import pytest

from engine.chance import derived
from engine.diggity.hard.encoding import packed
from engine.games import save_rules
from engine.simulation import play, shares
from engine.weights import Weights, WeightsError, read_weights, weights_toml
from tests.setups import SETUPS
from tools import fit_weights, measure_weights
from tools.training import TRAINERS
from tools.training.regression import fit_logistic, predict, td_returns

MASCOTAS, DIGGITY = SETUPS["mascotas-standard"], SETUPS["diggity-dogs-standard"]
TINY_FIT = {"mascotas": 80, "diggity-dogs": 400}


def test_weights_are_matched_by_name_in_any_order(tmp_path):
    file = tmp_path / "weights.toml"
    file.write_text("[more_seats]\nb = 4\na = 3\n[two_seats]\na = 1\nb = 2\n")
    weights = read_weights(file, ["a", "b"])
    assert weights.for_table(2) == (1, 2)
    assert weights.for_table(3) == (3, 4)
    assert weights.for_table(8) == (3, 4)


def test_written_weights_are_read_back_to_two_decimals(tmp_path):
    file, names = tmp_path / "weights.toml", ["my pet's needs", "near, and ready"]
    file.write_text(weights_toml(Weights((1.234, -0.001), (-5, 0.5)), names))
    assert read_weights(file, names) == ((1.23, 0), (-5, 0.5))


@pytest.mark.parametrize(
    ("ending", "complaint"),
    [
        ("", r"has no \[more_seats\] section"),
        ("[more_seats]", r"\[more_seats\] lacks 'a'"),
        ("[more_seats]\na = 1\nb = 1", "'b', which is not a feature"),
        ("[more_seats]\na = 'one'", "finite number for 'a'"),
        ("[more_seats]\na = nan", "finite number for 'a'"),
        ("[more_seats", "not valid TOML"),
    ],
)
def test_a_file_that_does_not_fit_the_features_is_refused(tmp_path, ending, complaint):
    file = tmp_path / "weights.toml"
    file.write_text(f"[two_seats]\na = 1\n{ending}")
    with pytest.raises(WeightsError, match=complaint):
        read_weights(file, ["a"])


def test_the_regression_recovers_known_weights_from_wins_and_losses():
    dice, truth = np.random.default_rng(0), np.array([1.5, -0.7, 0])
    rows = dice.normal(size=(5000, 3))
    won = dice.random(5000) < predict(rows, truth)
    assert fit_logistic(rows, won.astype(float)) == pytest.approx(truth, abs=0.12)


@pytest.mark.parametrize(("decay", "returns"), [(1, [1, 1, 1]), (0, [0.4, 0.6, 1]), (0.5, [0.6, 0.8, 1])])
def test_td_returns_blend_later_estimates_with_the_result(decay, returns):
    assert td_returns([0.2, 0.4, 0.6], result=1, decay=decay) == pytest.approx(returns)


def ahead_and_behind(name):
    """The features of a two-seat position where seat 0 is far ahead, and of the same with the fortunes swapped."""
    evaluation = TRAINERS[name].evaluation
    if name == "mascotas":
        evaluator, hand = evaluation.Evaluator(0, 2, (), 2), ["police", "kid", "vet", "fish-food"]
        three_cares_for_pet_0 = (0b111, 0, 0, 0)
        return [evaluator.features(three_cares_for_pet_0, targets, hand) for targets in ([0, 1], [1, 0])]
    waiting = tuple(packed(wishes) for wishes in DIGGITY.rules.box.wishes.values())[:4]
    hands = [packed(["bed", "ball"])] * 2
    return [evaluation.features(0, waiting, scores, hands, [0, 0], 12) for scores in ([3, 0], [0, 3])]


@pytest.fixture(params=TRAINERS)
def name(request, monkeypatch):
    """A game whose fit is brief."""
    monkeypatch.delattr(TRAINERS[request.param].evaluation, "WEIGHTS")  # A fit from scratch has no use for them.
    monkeypatch.setattr("tools.training.mascotas.LEARNERS_PLAYOUTS", 1)
    monkeypatch.setattr("tools.training.mascotas.ROUNDS", 2)
    return request.param


def test_a_tiny_fit_learns_who_is_ahead(name):
    weights = TRAINERS[name].fit(2, TINY_FIT[name], derived("test", "fit-2"))
    ahead, behind = (np.dot(weights, list(features.values())) for features in ahead_and_behind(name))
    assert ahead > behind + 0.3  # In log-odds. The weights start at 0, where the two are level.


def test_a_fit_is_written_under_the_players_names_with_a_section_for_each_size(name, tmp_path):
    evaluation, file = TRAINERS[name].evaluation, tmp_path / "weights.toml"
    fit_weights.main([name, "--out", str(file), "--games", "2", "--seed", "test"])

    shipped = tomllib.loads(Path(evaluation.__file__).with_name("weights.toml").read_text())
    written = tomllib.loads(file.read_text())
    assert list(written) == list(shipped) == ["two_seats", "more_seats"]
    for section in written:
        assert set(written[section]) == set(shipped[section]) == set(evaluation.FEATURES)
    for seats in (2, 4):
        fitted = TRAINERS[name].fit(seats, 2, derived("test", f"fit-{seats}"))
        assert read_weights(file, evaluation.FEATURES).for_table(seats) == pytest.approx(fitted, abs=0.006)


def test_a_seed_gives_the_same_fit(name):
    first, again, other = (fit_weights.fit_weights(name, 2, seed) for seed in "aab")
    assert first == again != other


@pytest.mark.parametrize("game", [MASCOTAS, DIGGITY], ids=lambda game: game.name)
def test_a_measurement_plays_by_the_weights_that_it_is_given(game, small_budget):
    shipped = TRAINERS[game.name].evaluation.WEIGHTS
    backwards = Weights(*(tuple(-weight for weight in column) for column in shipped))
    worse, better = (measure_weights.win_share(game.name, weights, 2, 8, "test") for weights in (backwards, shipped))
    simulated = [play(game.name, save_rules(game), ["hard", "easy"], "test", number) for number in range(8)]
    assert worse < better == shares([one.winning_players for one in simulated], 2)[0]


@pytest.mark.parametrize(
    ("script", "arguments", "complaint"),
    [
        (fit_weights, "mascotas --out weights.toml --games 0", "above 0"),
        (fit_weights, "mascotas --out nowhere/weights.toml", "a folder that exists"),
        (measure_weights, "diggity-dogs weights.toml --seats 5", "2 to 4 seats"),
        (measure_weights, "diggity-dogs weights.toml", "No such file"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(script, arguments, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit):
        script.main(arguments.split())
    assert complaint in capsys.readouterr().err
