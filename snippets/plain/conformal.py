"""Conformal prediction: the radius of an interval, from errors on held-out rows."""

import math

import numpy as np

from snippets.plain.least_squares import design_matrix, least_squares


def conformal_rank(n: int, percent: int = 90) -> int:
    """The smallest k for which k / (n + 1) is at least the wanted share."""
    return math.ceil((n + 1) * percent / 100)


def conformal_radius(errors: np.ndarray, percent: int = 90) -> float:
    """The k-th smallest absolute error, or infinity if there are fewer than k."""
    k = conformal_rank(len(errors), percent)
    return float(np.sort(np.abs(errors))[k - 1]) if k <= len(errors) else math.inf


def scaled_radius(U: np.ndarray, r: np.ndarray, c: float) -> tuple[float, np.ndarray]:
    """q and w, such that a row with the features u gets the radius q exp(w'u)."""
    # The intercept would only multiply every scale by one number, which q undoes.
    w = least_squares(design_matrix(U), np.log(np.abs(r) + c))[1:]
    return conformal_radius(r / np.exp(U @ w)), w
