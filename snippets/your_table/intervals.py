"""Standard errors for any of the linear models, from its last weighted least squares.

The estimators refuse a table on which one coefficient has no standard error. A first
look cannot, so here that coefficient gets none and the others keep theirs.
"""

from typing import NamedTuple

import numpy as np

from snippets.models.linear.error_kinds import Residuals
from snippets.plain.groups import group_sums, within_groups
from snippets.plain.student_t import t_critical
from snippets.plain.time_series import autocorrelations, long_window, serial_shifts
from snippets.plain.uncertainty import hat_and_covariance_roots
from snippets.plain.weighted_least_squares import row_shifts, sandwich_errors

MOST_JACKKNIFE_GROUPS = 500


class Margins(NamedTuple):
    """For each parameter; NaN where it rests on a single row, group or time."""

    errors: np.ndarray
    reach: np.ndarray  # half the width of the 95% interval
    inflation: np.ndarray  # the variance inflation factor


def coefficient_margins(
    design: np.ndarray, r: np.ndarray, noise: float, units: np.ndarray, method: str
) -> Margins:
    """``units`` numbers the rows, groups or times, for the method "rows", "groups" or
    "times". No error is below the classical one for this ``noise``."""
    Q, P = hat_and_covariance_roots(design)
    (m, p), G = Q.shape, int(units.max()) + 1
    classical = np.linalg.norm(P, axis=1)
    inflation = (classical * np.linalg.norm(design, axis=0)) ** 2
    shared = shared_directions(Q, units)
    if G < 2 or not shared.size:
        return Margins(np.full(p, np.nan), np.full(p, np.nan), inflation)
    Q, P = Q @ shared, P @ shared
    alone = np.linalg.norm(P, axis=1) < (1 - 1e-9) * classical

    fit = Residuals(Q, P, r, np.sum(Q**2, axis=1), p, None)
    if method == "times":  # rows of one time are added up first (Driscoll-Kraay)
        lags, most = long_window(G)
        U = serial_shifts(group_sums(row_shifts(Q, P, r), units), lags, 0)
        U *= np.sqrt(m / (m - p))
        if m == G:
            classical = classical * widening_by_memory(Q @ P.T, r)
    elif method == "rows":
        U, most, _ = fit.robust()
    else:
        few = G <= MOST_JACKKNIFE_GROUPS
        U, most, _ = fit.jackknife(units) if few else fit.clustered(units)
    errors = np.maximum(sandwich_errors(U), noise * classical)
    errors[alone] = np.nan

    # A coefficient that few units decide has few degrees of freedom, however long
    # the table: count the units by their shares in its variance.
    shares = group_sums((Q @ P.T) ** 2, units) + 1e-100
    effective = shares.sum(axis=0) ** 2 / np.sum(shares**2, axis=0)
    df = np.clip(np.round(effective) - 1, 1, min(most, 1000)).astype(int)
    t = {n: t_critical(0.025, n) for n in set(df.tolist())}
    return Margins(errors, errors * np.array([t[n] for n in df]), inflation)


def widening_by_memory(weights: np.ndarray, r: np.ndarray) -> np.ndarray:
    """What AR(1) errors do to each standard error. Newey-West alone is too hopeful
    when the memory is nearly as long as its window."""
    rho = autocorrelations(r, 1)[1]
    rho += (2 + 4 * rho) / len(r)  # residuals remember less than the errors do
    own = np.sum(weights[1:] * weights[:-1], axis=0) / (
        np.sum(weights**2, axis=0) + 1e-300
    )
    both = np.clip(rho * own, 0, 0.99)
    return np.sqrt((1 + both) / (1 - both))


def shared_directions(Q: np.ndarray, units: np.ndarray) -> np.ndarray:
    """An orthonormal basis of the directions that no unit decides by itself."""
    own = np.zeros((Q.shape[1], Q.shape[1]))
    whole = 1 - 1e-8
    for unit in np.flatnonzero(np.bincount(units, np.sum(Q**2, axis=1)) > whole):
        _, s, Vt = np.linalg.svd(Q[units == unit], full_matrices=False)
        own += Vt[s**2 > whole].T @ Vt[s**2 > whole]
    sizes, directions = np.linalg.eigh(own)
    return directions[:, sizes < 0.5]


def neighbour_correlation(r: np.ndarray) -> float:
    """Of each residual with the next. It is 0 unless it is strong."""
    rho = float(autocorrelations(r, 1)[1]) if np.ptp(r) else 0.0
    return rho if rho > 0.5 else 0.0


def lasting_memory(r: np.ndarray, times: np.ndarray) -> float | None:
    """The residuals' autocorrelation, if the series is too short to outlast it."""
    series = np.bincount(times, r) / np.bincount(times)
    rho = neighbour_correlation(series)
    return rho if rho and len(series) * (1 - rho) < 30 else None


def kinship_across_times(r: np.ndarray, times: np.ndarray) -> float:
    """For sorted times. In a panel, the k-th row of each time is the same subject."""
    place = np.arange(len(r)) - np.searchsorted(times, times)
    if np.mean(place > 0) < 0.5:
        return 0.0
    return neighbour_correlation(within_groups(r, times)[place.argsort(kind="stable")])
