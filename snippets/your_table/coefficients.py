"""The unpenalised linear model on all rows: which coefficients exist, and how sure."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from snippets.models import GLMInference, LinearRegression, StandardScaler
from snippets.models.linear.centring import CentredTable
from snippets.plain.generalised_linear_models import fisher_weights
from snippets.plain.glm_families import BINOMIAL, GAUSSIAN, POISSON
from snippets.plain.groups import within_groups
from snippets.plain.least_squares import design_matrix
from snippets.plain.uncertainty import hat_and_covariance_roots, noise_sd
from snippets.your_table.intervals import (
    coefficient_margins,
    kinship_across_times,
    lasting_memory,
    neighbour_correlation,
)
from snippets.your_table.models import fill_gaps, penalised_model
from snippets.your_table.problem import TableProblem

FAMILY_OF_KIND = {"quantity": GAUSSIAN, "count": POISSON, "class": BINOMIAL}


@dataclass
class Effects:
    """An entry for each feature, per unit and on the scale of the link; NaN for none.

    ``against`` is the class that is compared with the first. ``obstacle`` says why
    there are no intervals: "few rows", "separated", "exact" or "memory".
    ``kinship`` is the correlation of residuals that are assumed to be independent.
    """

    estimates: np.ndarray
    errors: np.ndarray
    reach: np.ndarray
    inflation: np.ndarray
    spreads: np.ndarray
    intercept: float = np.nan
    against: int = 0
    within: bool = False
    obstacle: str = ""
    memory: float | None = None
    kinship: float = 0.0
    dispersion: float = np.nan
    one_sided: list[tuple[str, object]] = field(default_factory=list)


def error_method(problem: TableProblem) -> str:
    if problem.groups is not None:
        return "groups"
    return "rows" if problem.times is None else "times"


def rows_to_explain(problem: TableProblem) -> np.ndarray:
    """Filled gaps bias coefficients, so use complete rows unless too few are."""
    complete = ~np.isnan(problem.X).any(axis=1)
    enough = complete.sum() >= max(len(complete) / 2, problem.X.shape[1] + 5)
    if enough and problem.classes:
        enough = len(np.unique(problem.y[complete])) == len(problem.classes)
    elif enough:
        enough = np.ptp(problem.y[complete]) > 0
    return np.flatnonzero(complete | (not enough))


def estimate_effects(problem: TableProblem) -> list[Effects]:
    """One set; or one for each class after the first; or also one within groups."""
    rows, y = rows_to_explain(problem), problem.y
    if problem.classes:
        return [
            fit_effects(problem, rows[np.isin(y[rows], [0, k])], against=k)
            for k in range(1, len(problem.classes))
        ]
    found = [fit_effects(problem, rows)]
    if problem.roles.group and problem.kind == "quantity":
        found.append(fit_effects(problem, rows, within=True))
    return [e for e in found if not e.within or np.isfinite(e.estimates).any()]


def one_sided_levels(
    columns: pd.DataFrame, y: np.ndarray, kind: str
) -> tuple[np.ndarray, list[tuple[str, object]]]:
    """A category with no events, or one class, has an infinite coefficient and says
    nothing about the others. Return the rows outside all such, and their names."""
    keep, found = np.ones(len(y), dtype=bool), list[tuple[str, object]]()
    names = [n for n, c in columns.items() if c.dtype != float or c.nunique() == 2]
    before = -1
    while kind != "quantity" and len(found) > before:
        before = len(found)
        for name in names:
            codes, levels = pd.factorize(columns[name][keep], use_na_sentinel=False)
            means = np.bincount(codes, y[keep]) / np.bincount(codes)
            pure = (means == 0) | ((means == 1) & (kind == "class"))
            found += [(name, level) for level in levels[pure]]
            keep[keep] = ~pure[codes]
    return keep, found


def decides_alone(X: np.ndarray) -> np.ndarray:
    """The rows with leverage 1."""
    table = CentredTable(X, np.zeros(len(X)), True)
    Q, _ = hat_and_covariance_roots(
        design_matrix((X - table.x_mean)[:, table.rank.basic])
    )
    return np.sum(Q**2, axis=1) > 1 - 1e-8


def fit_effects(
    problem: TableProblem, rows: np.ndarray, against: int = 0, within: bool = False
) -> Effects:
    kind, X = problem.kind, fill_gaps(problem.X[rows], problem.X)
    y = 1.0 * (problem.y[rows] == against) if against else problem.y[rows]
    estimates, errors, reach, inflation = np.full((4, X.shape[1]), np.nan)
    effects = Effects(estimates, errors, reach, inflation, X.std(axis=0))
    effects.against, effects.within = against, within
    keep, one_sided = one_sided_levels(problem.columns.iloc[rows], y, kind)
    obstacle = "separated"
    if keep.any():
        obstacle = fit_unpenalised(effects, problem, rows[keep], X[keep], y[keep])
    if obstacle == "separated" and keep.any():
        # A row that decides a parameter alone, such as one slip in a column that is
        # otherwise a sum of others, is separated too.
        keep[keep] = ~decides_alone(X[keep])
        if keep.any():
            obstacle = fit_unpenalised(effects, problem, rows[keep], X[keep], y[keep])
    if obstacle not in ("separated", "few rows"):
        effects.one_sided = one_sided
    elif not within:
        scaler = StandardScaler().fit(X)
        model = penalised_model(kind, scaler.transform(X), y, problem.exposure[rows])
        effects.estimates = w = np.ravel(model.coef_) / scaler.scale_
        effects.intercept = float(np.ravel(model.intercept_)[0] - w @ scaler.mean_)
    effects.obstacle = obstacle
    return effects


def fit_unpenalised(
    effects: Effects,
    problem: TableProblem,
    rows: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
) -> str:
    """Fill in ``effects``, and return the obstacle to intervals if there is one."""
    method, family = error_method(problem), FAMILY_OF_KIND[problem.kind]
    labels = problem.groups if method == "groups" else problem.times
    units = np.unique(rows if labels is None else labels[rows], return_inverse=True)[1]
    absorbed, size = 0, np.abs(y).max()
    if effects.within:
        absorbed, sizes = int(units.max()), np.abs(X).max(axis=0)
        X, y = within_groups(X, units), within_groups(y, units)
        X[:, np.abs(X).max(axis=0) < 1e-12 * sizes] = 0  # the same throughout a group
    table = CentredTable(X, y, True)
    rank, offset = table.rank, np.log(problem.exposure[rows])
    basic, p = rank.basic, len(rank.basic) + 1 + absorbed
    if len(y) < p + 2:
        return "few rows"
    if not len(basic):
        return ""
    centred = X[:, basic] - table.x_mean[basic]
    if family is GAUSSIAN:
        model = LinearRegression().fit(centred, y)
        w, b = model.coef_, model.intercept_
    else:
        try:
            glm = GLMInference("poisson" if family is POISSON else "binomial")
            w, b = glm.fit(centred, y, offset=offset).coef_, glm.intercept_
        except ValueError:  # the likelihood has no maximum
            return "separated"
    effects.estimates[basic] = w
    effects.estimates[rank.tied] = np.nan  # others could take over their share
    if not effects.within and not np.any(effects.spreads[rank.tied]):
        effects.intercept = b - table.x_mean[basic] @ w

    z = centred @ w + b + offset
    root = np.sqrt(fisher_weights(z, family)).clip(min=1e-150)
    r = family.terms(y, z)[1] / root  # Pearson's residuals
    effects.dispersion = noise_sd(r, p) ** 2
    if family is GAUSSIAN and noise_sd(r, p) <= 1e-12 * size:
        return "exact"
    if method == "times":
        effects.kinship = kinship_across_times(r, units)
    elif method == "rows" and np.ptp(np.sign(np.diff(y))) == 2:  # not sorted by y
        effects.kinship = neighbour_correlation(r)
    if method == "times" and (memory := lasting_memory(r, units)):
        effects.memory = memory
        return "memory"
    noise = 1.0 if family is BINOMIAL else noise_sd(r, p)
    design = design_matrix(centred) * root[:, None]
    margins = coefficient_margins(design, r, noise, units, method)
    wanted = effects.errors, effects.reach, effects.inflation
    for values, found in zip(wanted, margins, strict=True):
        values[basic] = found[1:]
        values[rank.tied] = np.nan
    return ""
