"""Whether whole numbers are a count. Prices, ages and ratings are whole numbers too."""

from dataclasses import replace

import numpy as np

from snippets.your_table.models import held_out_predictions
from snippets.your_table.problem import TableProblem

# Limits for the median of the values above 0.
SMALL_COUNT, LARGEST_GUESSED_COUNT = 100, 1000


def could_be_count(y: np.ndarray) -> bool:
    return bool(y.min() >= 0 and np.all(y == np.round(y)))


def typical_count(y: np.ndarray) -> float:
    return float(np.median(y[y > 0]))


def goes_below_zero(y: np.ndarray, p: np.ndarray) -> bool:
    return bool(np.nanmin(p) < -1e-3 * y.std())


def as_count_if_likely(problem: TableProblem) -> TableProblem:
    """If the values crowd towards 0, or a line would predict less than 0."""
    y, rows, count = problem.y, problem.tested, replace(problem, kind="count")
    if problem.kind != "quantity" or not could_be_count(y):
        return problem
    if typical_count(y) >= LARGEST_GUESSED_COUNT:
        return problem
    lines = held_out_predictions(problem, boosted=False)
    crowded = y.min() == 0 and y.mean() < 0.4 * y.max()
    if not crowded and not any(goes_below_zero(y, p) for p in lines.values()):
        return problem
    if typical_count(y) < SMALL_COUNT:
        return count
    rivals = held_out_predictions(count, boosted=False)["poisson"], lines["ridge"]
    poisson, line = (np.sum((y - p)[rows] ** 2) for p in rivals)
    return count if poisson < line else problem
