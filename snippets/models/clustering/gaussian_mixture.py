"""A Gaussian mixture: EM from several k-means starts."""

import warnings
from collections.abc import Iterator
from itertools import islice
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from snippets.models.clustering.assigning import LazyAssigner
from snippets.models.clustering.collapse import widened
from snippets.models.clustering.em_blocks import blocked_e_step
from snippets.models.clustering.k_means import check_distinct_rows
from snippets.models.core.base import ConvergenceWarning, Estimator
from snippets.models.core.checks import check_count, check_number, check_variance
from snippets.models.distances import DistancesTo, typical_point
from snippets.plain.gaussian_mixtures import (
    em_rounds,
    free_parameters,
    m_step,
    with_floor,
)
from snippets.plain.k_means import lloyd_rounds, spread_centres

MAX_COVARIANCE_CELLS = 25_000_000
REG_COVAR = 1e-6
CLEAR_LEAD = 0.1  # in log-likelihood per row


class GaussianMixture(Estimator):
    """The most likely of ``n_init`` runs of EM, with full covariance matrices.

    A run ends when a round raises the mean log-likelihood by no more than ``tol``.
    Runs are compared without the likelihood that a component gains by collapsing.
    """

    _kind = "density_estimator"

    def __init__(
        self,
        n_components: int = 1,
        *,
        tol: float = 1e-6,
        reg_covar: float = REG_COVAR,
        max_iter: int = 10_000,
        n_init: int = 10,
        random_state: int | None = None,
    ) -> None:
        self.n_components = n_components
        self.tol = tol
        self.reg_covar = reg_covar
        self.max_iter = max_iter
        self.n_init = n_init
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        X = self._check_X(X)
        self._check_settings(X)
        origin = typical_point(X)
        X = np.subtract(X, origin, order="F")  # both steps work down the columns
        variance = X.var(axis=0)
        check_variance(variance, X, "X")
        spread = np.sqrt(np.where(variance > 0, variance, 1))
        Z = (X - X.mean(axis=0)) / spread
        correlation = Z.T @ Z / len(Z)
        floor = variance_floor(correlation, variance, self.reg_covar)
        whole = with_floor(correlation * np.outer(spread, spread), floor)
        try:
            runs = [self._run(X, gamma, floor) for gamma in self._starts(X, Z)]
            best, collapsed = best_run(X, runs, whole, floor)
        except np.linalg.LinAlgError:
            raise ValueError(
                "A component has collapsed: its rows do not vary in some direction. "
                "Raise reg_covar, or lower n_components."
            ) from None
        likelihood, theta, self.n_iter_, self.converged_ = best
        self.weights_, self.means_ = theta[0], theta[1] + origin
        self.covariances_, self.lower_bound_ = theta[2], likelihood / len(X)
        if not self.converged_:
            text = f"EM was still climbing after {self.n_iter_} rounds. Raise max_iter."
            warnings.warn(text, ConvergenceWarning, stacklevel=2)
        if collapsed.any() and self.reg_covar <= REG_COVAR:  # else the user set a width
            text = (
                f"Components {np.flatnonzero(collapsed).tolist()} have collapsed: "
                "their rows do not vary in some direction, so score, aic and bic "
                "depend on reg_covar. Raise it to the variance of the measurements' "
                "error, lower n_components, or leave out columns with few values."
            )
            warnings.warn(text, ConvergenceWarning, stacklevel=2)
        return self

    def _starts(self, X: np.ndarray, Z: np.ndarray) -> Iterator[np.ndarray]:
        """Different k-means clusterings, as responsibilities of 0 and 1.

        Standardised and raw columns take turns: either can hide the groups. Once
        k-means repeats itself, its first round is used, which varies more.
        """
        K, rng = self.n_components, np.random.default_rng(self.random_state)
        spaces, seen = [DistancesTo(A) for A in (Z, X)[: self.n_init]], set()
        for run in range(self.n_init):
            to_rows = spaces[run % 2]
            mu = spread_centres(to_rows.B, K, rng, to_rows)
            rounds = lloyd_rounds(to_rows.B, mu, LazyAssigner(to_rows, mu))
            clusterings = [c for c, _ in islice(rounds, 20)]
            for c in (clusterings[-1], clusterings[0]):
                key = (c == np.arange(K)[:, None]).argmax(axis=1)[c].tobytes()
                if key not in seen:  # the key ignores how clusters are numbered
                    seen.add(key)
                    yield np.eye(K)[:, c].T
                    break

    def _run(self, X: np.ndarray, gamma: np.ndarray, floor: np.ndarray) -> tuple:
        """The log-likelihood, parameters, rounds, and whether the run converged."""
        previous, start = -np.inf, m_step(X, gamma, floor)
        steps = blocked_e_step, m_step
        rounds = em_rounds(X, start, floor, self.tol, steps=steps)
        for step, (theta, _, likelihood) in enumerate(rounds):
            settled = (likelihood - previous) / len(X) <= self.tol
            end, previous = (likelihood, theta, step, settled), likelihood
            if step == self.max_iter:
                break
        return end

    def _e_step(self, X: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
        X = np.asfortranarray(self._check_new(X))
        return blocked_e_step(X, (self.weights_, self.means_, self.covariances_))

    def predict_proba(self, X: ArrayLike) -> np.ndarray:
        """Each component's responsibility for each row."""
        return self._e_step(X)[0]

    def predict(self, X: ArrayLike) -> np.ndarray:
        return self.predict_proba(X).argmax(axis=1)

    def fit_predict(self, X: ArrayLike, y: object = None) -> np.ndarray:
        return self.fit(X).predict(X)

    def score_samples(self, X: ArrayLike) -> np.ndarray:
        """log p(x) for each row."""
        return self._e_step(X)[1]

    def score(self, X: ArrayLike, y: object = None) -> float:
        """The mean of log p(x) over the rows."""
        return float(self.score_samples(X).mean())

    def aic(self, X: ArrayLike) -> float:
        log_p = self.score_samples(X)
        return float(-2 * log_p.sum() + 2 * free_parameters(*self.means_.shape))

    def bic(self, X: ArrayLike) -> float:
        log_p = self.score_samples(X)
        charge = np.log(len(log_p)) * free_parameters(*self.means_.shape)
        return float(-2 * log_p.sum() + charge)

    def _check_settings(self, X: np.ndarray) -> None:
        for name in ("n_components", "n_init", "max_iter"):
            check_count(name, getattr(self, name))
        check_number("tol", self.tol, 0)
        check_number("reg_covar", self.reg_covar, 0)
        check_distinct_rows(X, self.n_components, "n_components")
        if (cells := self.n_components * X.shape[1] ** 2) > MAX_COVARIANCE_CELLS:
            raise ValueError(
                f"The covariance matrices would hold {cells:,} numbers, and the limit "
                f"is {MAX_COVARIANCE_CELLS:,}. Use fewer columns or components."
            )


def best_run(
    X: np.ndarray, runs: list[tuple], whole: np.ndarray, floor: np.ndarray
) -> tuple[tuple, np.ndarray]:
    """The most likely run once collapsed components are widened, and which they are.

    A collapsed run must win clearly, as it does where a whole group really is flat.
    """
    scores, marks = [], []
    for likelihood, theta, *_ in runs:
        wide, collapsed = widened(theta, whole, floor)
        if collapsed.any() and len(runs) > 1:
            likelihood = np.sum(blocked_e_step(X, wide)[1] - CLEAR_LEAD)
        scores.append(likelihood)
        marks.append(collapsed)
    best = int(np.argmax(scores))
    return runs[best], marks[best]


def variance_floor(
    correlation: np.ndarray, variance: np.ndarray, reg_covar: float
) -> np.ndarray:
    """What to add to each column's variance.

    It is ``reg_covar``, scaled down for a column in small units, which it would
    swamp. A column that follows from others has nothing but the floor in one
    direction, so there it must stand well clear of rounding.
    """
    floor = reg_covar * np.where(variance > 0, np.minimum(variance, 1), 1)
    spreads, axes = np.linalg.eigh(correlation)
    dependent = (axes[:, spreads < 1e-12] ** 2).sum(axis=1) > 1e-6
    return np.maximum(floor, 1e-8 * variance * dependent) if reg_covar else floor
