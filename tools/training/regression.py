"""Logistic regression, and the TD(λ) returns that it can be fitted to."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

RIDGE = 1.0  # Some features are equal at two seats, so without a penalty there is no single best fit.
MOST_STEPS = 50
CLOSE_ENOUGH = 1e-6


def predict(positions: Floats, weights: Floats) -> Floats:
    """The chance of winning for each row of features."""
    log_odds = positions @ weights
    chances: Floats = (1 + np.tanh(log_odds / 2)) / 2  # The logistic function, in a form that cannot overflow.
    return chances


def fit_logistic(positions: Floats, targets: Floats) -> Floats:
    """The weights with the least cross-entropy, by Newton's method. A target may be anything from 0 to 1."""
    weights: Floats = np.zeros(positions.shape[1])
    penalty = RIDGE * np.eye(len(weights))
    for _ in range(MOST_STEPS):
        chances = predict(positions, weights)
        gradient = positions.T @ (chances - targets) + penalty @ weights
        hessian = (positions.T * (chances * (1 - chances))) @ positions + penalty
        step = np.linalg.solve(hessian, gradient)
        weights = weights - step
        if np.abs(step).max() < CLOSE_ENOUGH:
            return weights
    raise ArithmeticError("The regression did not converge.")


def td_returns(estimates: Sequence[float], result: float, decay: float) -> list[float]:
    """For each position of one game, a blend of the later estimates and the result. A `decay` of 1 gives the result."""
    returns, later = [], result
    for estimate in reversed(estimates):
        returns.append(later)
        later = (1 - decay) * estimate + decay * later
    return returns[::-1]
