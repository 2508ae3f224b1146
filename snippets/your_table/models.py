"""The models that are tried, and each row's prediction from rows that exclude it."""

from collections.abc import Callable
from typing import Any

import numpy as np

from snippets.models import (
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    LinearRegression,
    LogisticRegression,
    PoissonRegressor,
    RidgeCV,
    StandardScaler,
)
from snippets.your_table.problem import TableProblem
from snippets.your_table.words import say

LINEAR_MODEL = {"quantity": "ridge", "count": "poisson", "class": "logistic"}
BASELINE_MODELS = ("mean", "last", "rate", "shares")
FEWEST_BOOSTED_ROWS = 50
ENTRIES_PER_TREE = 100_000
Predictions = dict[str, np.ndarray]


def model_name(model: str) -> str:
    return {
        "mean": say("baseline (the mean)"),
        "last": say("baseline (the last value)"),
        "rate": say("baseline (one rate)"),
        "shares": say("baseline (class shares)"),
        "least squares": say("least squares"),
        "ridge": say("ridge"),
        "poisson": say("Poisson regression"),
        "logistic": say("logistic regression"),
        "boosting": say("boosting"),
    }[model]


def fill_gaps(X: np.ndarray, known: np.ndarray) -> np.ndarray:
    """X with each missing number replaced by its column's median in ``known``."""
    X = X.copy()
    for j in np.flatnonzero(np.isnan(X).any(axis=0)):
        seen = known[~np.isnan(known[:, j]), j]
        X[np.isnan(X[:, j]), j] = np.median(seen) if len(seen) else 0
    return X


def penalised_model(kind: str, X: np.ndarray, y: np.ndarray, e: np.ndarray) -> Any:
    """The linear model for standardised X. Its penalty gives every table a fit."""
    if kind == "count":  # as strong as the penalty of C=1
        return PoissonRegressor(alpha=1 / e.sum()).fit(X, y / e, sample_weight=e)
    if kind == "class":
        return LogisticRegression().fit(X, y)
    return RidgeCV(np.logspace(-3, 5, 17)).fit(X, y)


def boosting_settings(X: np.ndarray, classes: int = 0) -> dict[str, Any]:
    """On a large table each tree sees a fresh sample of the rows."""
    per_round = classes if classes > 2 else 1
    rounds = min(100, max(300 // per_round, 20))
    rows = max(ENTRIES_PER_TREE // (X.shape[1] * per_round), 1000)
    return {
        "n_estimators": rounds,
        "learning_rate": min(10 / rounds, 0.3),
        "min_samples_leaf": 5,
        "subsample": min(rows / len(X), 1.0),
        "random_state": 0,
    }


def predict_quantity(
    X: np.ndarray, y: np.ndarray, new: np.ndarray, boosted: bool
) -> Predictions:
    ridge = penalised_model("quantity", X, y, np.ones(len(y)))
    found = {
        "mean": np.full(len(new), y.mean()),
        "least squares": LinearRegression().fit(X, y).predict(new),
        "ridge": ridge.predict(new),
    }
    if boosted:  # the trees learn what the line leaves behind
        trees = GradientBoostingRegressor(**boosting_settings(X))
        trees.fit(X, y - ridge.predict(X))
        found["boosting"] = found["ridge"] + trees.predict(new)
    return found


def predict_rate(
    X: np.ndarray, y: np.ndarray, e: np.ndarray, new: np.ndarray, boosted: bool
) -> Predictions:
    """Events for each unit of exposure, which are always above 0."""
    flat = np.full(len(new), (y.sum() or 0.5) / e.sum())
    if not y.any():
        return dict.fromkeys(["rate", "poisson", "boosting"][: 2 + boosted], flat)
    model = penalised_model("count", X, y, e)

    def rate(rows: np.ndarray) -> np.ndarray:  # a wild row must not overflow
        return np.exp(np.clip(rows @ model.coef_ + model.intercept_, -100, 100))

    found = {"rate": flat, "poisson": rate(new)}
    if boosted:  # the trees learn the factor by which the Poisson model is out
        mu, trees = e * rate(X), GradientBoostingRegressor(**boosting_settings(X))
        trees.fit(X, y / mu, sample_weight=mu)
        found["boosting"] = found["poisson"] * trees.predict(new).clip(min=0.1)
    return found


def predict_classes(
    X: np.ndarray, y: np.ndarray, K: int, new: np.ndarray, boosted: bool
) -> Predictions:
    """Probabilities. A class that the training rows lack counts as half a row."""
    counts = np.bincount(y, minlength=K)
    seen, shares = counts > 0, counts.clip(min=0.5) / counts.clip(min=0.5).sum()
    names = ["shares", "logistic", "boosting"][: 2 + boosted]
    found = {name: np.tile(shares, (len(new), 1)) for name in names}
    if seen.sum() < 2:
        return found
    model = penalised_model("class", X, y, np.ones(len(y)))
    found["logistic"][:, seen] = shares[seen].sum() * model.predict_proba(new)
    if boosted:  # the trees get the linear model's scores as further features
        X, new = (np.column_stack([A, model.decision_function(A)]) for A in (X, new))
        trees = GradientBoostingClassifier(**boosting_settings(X, K)).fit(X, y)
        found["boosting"][:, seen] = shares[seen].sum() * trees.predict_proba(new)
    return found


def predict_fold(
    problem: TableProblem, train: np.ndarray, test: np.ndarray, boosted: bool
) -> Predictions:
    """Medians and scales are learned from the training rows only."""
    known, y, e = problem.X[train], problem.y[train], problem.exposure
    X, new = fill_gaps(known, known), fill_gaps(problem.X[test], known)
    scaler = StandardScaler().fit(X)
    X, new = scaler.transform(X), scaler.transform(new)
    if problem.kind == "class":
        return predict_classes(X, y, len(problem.classes), new, boosted)
    if problem.kind == "count":
        rates = predict_rate(X, y, e[train], new, boosted)
        return {model: e[test] * rate for model, rate in rates.items()}
    return predict_quantity(X, y, new, boosted)


def held_out_predictions(
    problem: TableProblem,
    boosted: bool = True,
    progress: Callable[[str], None] = lambda step: None,
) -> Predictions:
    """For each model, a prediction for each row: NaN where no fold holds it out."""
    y, times, found = problem.y, problem.times, Predictions()
    boosted = boosted and len(y) >= FEWEST_BOOSTED_ROWS
    one_series = times is not None and len(np.unique(times)) == len(y)
    for k, (train, test) in enumerate(problem.folds, 1):
        progress(say("Fitting fold {k} of {n}", k=k, n=len(problem.folds)))
        fold = predict_fold(problem, train, test, boosted)
        if one_series and problem.kind == "quantity":
            fold = {"last": np.full(len(test), y[train[-1]])} | fold
        for model, p in fold.items():
            found.setdefault(model, np.full((len(y), *p.shape[1:]), np.nan))[test] = p
    return found
