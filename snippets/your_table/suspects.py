"""Rows and columns that deserve a second look in the file."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from snippets.models import DecisionTreeRegressor, HuberRegressor, r2_score
from snippets.plain.generalised_linear_models import deviances
from snippets.plain.glm_families import POISSON
from snippets.plain.student_t import t_critical
from snippets.your_table.coefficients import rows_to_explain
from snippets.your_table.models import fill_gaps
from snippets.your_table.problem import TableProblem

MAD_TO_SD = 1.4826
SUSPICIOUS_SHARE = 0.95
SCREENED_ROWS = 3000


class OddRow(NamedTuple):
    line: int
    actual: float
    expected: float


def odd_rows(problem: TableProblem) -> list[OddRow]:
    """The rows of a quantity that lie too far from a robust fit, the worst first."""
    rows = rows_to_explain(problem)
    X, y = fill_gaps(problem.X[rows], problem.X), problem.y[rows]
    m, p = len(y), X.shape[1] + 1
    if problem.kind != "quantity" or m < 2 * p + 5:
        return []
    # Huber's loss resists a wild y but not a wild x, so such rows get little weight.
    gaps = np.abs(X - np.median(X, axis=0))
    spreads = MAD_TO_SD * np.median(gaps, axis=0)
    farthest = (gaps / np.where(spreads > 0, spreads, np.inf)).max(axis=1)
    weights = (3 / farthest.clip(3, 3000)) ** 4
    fitted = HuberRegressor().fit(X, y, sample_weight=weights).predict(X)
    sizes = np.abs(y - fitted)
    # A fit can pass through p rows, so their residuals say nothing of the noise.
    noise = MAD_TO_SD * np.median(np.sort(sizes)[p:])
    # A median is worth about 0.37 of the rows. Allow for having m chances.
    limit = t_critical(0.025 / m, int(np.clip(0.37 * (m - p), 2, 1000)))
    odd = np.flatnonzero(sizes > max(limit * noise, 1e-4 * y.std()))
    lines = problem.columns.index[rows]
    return [OddRow(lines[i], y[i], fitted[i]) for i in odd[np.argsort(-sizes[odd])]]


def wild_count(problem: TableProblem, p: np.ndarray) -> OddRow | None:
    """The row with most of the held-out deviance: a slip in x is exponentiated."""
    rows = problem.tested
    if problem.kind != "count" or len(rows) < 20:
        return None
    losses = deviances(problem.y[rows], np.log(p[rows]), POISSON)
    i = rows[losses.argmax()]
    row = OddRow(problem.columns.index[i], problem.y[i], p[i])
    return row if losses.max() > losses.sum() / 2 else None


def telling_columns(problem: TableProblem) -> dict[str, float]:
    """Columns that nearly give the target away, and the share that each explains."""
    y = problem.y / problem.exposure
    order = np.random.default_rng(0).permutation(len(y))
    if problem.classes:  # keep the rare ones in the sample
        K = len(problem.classes)
        parts = [order[y[order] == k][: SCREENED_ROWS // K] for k in range(K)]
        rows = np.concatenate(parts)
        targets = [1.0 * (y[rows] == k) for k in range(K == 2, K)]
    else:
        rows = order[:SCREENED_ROWS]
        targets = [y[rows]]
    # A tree could look up a row's neighbours in time, or its group, so hold those out.
    if problem.times is not None:
        held = rows > np.median(rows)
    else:
        units = np.arange(len(rows)) if problem.groups is None else problem.groups[rows]
        held = units % 2 == 1
    found = {}
    for name, values in problem.columns.iloc[rows].items():
        if name in problem.made_from_time:
            continue
        shares = []
        for target in targets:  # a column must give every class away
            shares.append(explained_alone(values, target, held))
            if shares[-1] < SUSPICIOUS_SHARE:
                break
        else:
            found[name] = float(np.mean(shares))
    return found


def explained_alone(values: pd.Series, y: np.ndarray, held: np.ndarray) -> float:
    """R^2 of a line, or of a tree on held-out rows. A gap is a value like any other."""
    line, x = 0.0, values.to_numpy()
    if values.dtype == float:
        seen = ~np.isnan(x)
        if seen.sum() >= max(10, len(x) / 2) and np.ptp(x[seen]) and np.ptp(y[seen]):
            pairs = pd.DataFrame({"x": x[seen], "y": y[seen]})
            line = max(table.corr().iloc[0, 1] ** 2 for table in (pairs, pairs.rank()))
    if held.all() or not held.any() or not np.ptp(y[held]):
        return float(line)
    ranks = pd.factorize(values, sort=True)[0][:, None]
    tree = DecisionTreeRegressor(max_depth=8).fit(ranks[~held], y[~held])
    return float(max(line, r2_score(y[held], tree.predict(ranks[held]))))
