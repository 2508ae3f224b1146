"""How good the held-out predictions are."""

from dataclasses import dataclass

import numpy as np

from snippets.models import (
    log_loss,
    mean_squared_error,
    precision_score,
    r2_score,
    recall_score,
    roc_auc_score,
)
from snippets.plain.generalised_linear_models import deviances
from snippets.plain.glm_families import POISSON
from snippets.your_table.problem import TableProblem


@dataclass
class ModelScore:
    """``loss`` is the mean squared error, deviance or log loss, and ``quality`` is
    R^2, D^2 or accuracy. Only classes have an ``auc``."""

    loss: float
    fold_losses: np.ndarray
    quality: float
    auc: float


@dataclass
class Cutoff:
    """What follows from flagging rows whose probability of a class is this high."""

    label: str
    threshold: float
    flagged: int
    precision: float
    recall: float


def mean_loss(problem: TableProblem, p: np.ndarray, rows: np.ndarray) -> float:
    y, p = problem.y[rows], p[rows]
    if problem.kind == "class":
        return log_loss(y, p, labels=np.arange(len(problem.classes)))
    if problem.kind == "count":
        return float(deviances(y, np.log(p), POISSON).mean())
    return mean_squared_error(y, p)


def score_model(problem: TableProblem, p: np.ndarray) -> ModelScore:
    y, rows, auc = problem.y, problem.tested, np.nan
    loss = mean_loss(problem, p, rows)
    if problem.kind == "class":
        quality = float(np.mean(p[rows].argmax(axis=1) == y[rows]))
        auc = auc_within_folds(problem, p)
    elif problem.kind == "count":
        flat = problem.exposure * (y[rows].sum() or 0.5) / problem.exposure[rows].sum()
        quality = 1 - loss / (mean_loss(problem, flat, rows) or np.nan)
    else:
        quality = r2_score(y[rows], p[rows]) if np.ptp(y[rows]) else np.nan
    by_fold = np.array([mean_loss(problem, p, test) for _, test in problem.folds])
    return ModelScore(loss, by_fold, quality, auc)


def auc_within_folds(problem: TableProblem, P: np.ndarray) -> float:
    """The mean over folds and classes. Pooled, it would compare different fits."""
    areas = [
        roc_auc_score(problem.y[test] == k, P[test, k])
        for _, test in problem.folds
        for k in range(P.shape[1] == 2, P.shape[1])
        if 0 < np.sum(problem.y[test] == k) < len(test)
    ]
    return float(np.mean(areas)) if areas else np.nan


def class_shares(problem: TableProblem) -> np.ndarray:
    return np.bincount(problem.y) / len(problem.y)


def rare_classes(problem: TableProblem) -> np.ndarray:
    """For each class, whether it has under half of an equal share."""
    return class_shares(problem) < 0.5 / len(problem.classes)


def useful_cutoffs(problem: TableProblem, P: np.ndarray) -> list[Cutoff]:
    """One half, and for a rare class its share. Neither is tuned on the scores."""
    shares, rows, found = class_shares(problem), problem.tested, []
    for k in range(len(shares)) if len(shares) > 2 else [int(shares.argmin())]:
        actual = problem.y[rows] == k
        for threshold in [0.5, shares[k]][: 1 + int(rare_classes(problem)[k])]:
            flags = P[rows, k] >= threshold
            precision = precision_score(actual, flags) if flags.any() else np.nan
            recall = recall_score(actual, flags) if actual.any() else np.nan
            flagged = int(flags.sum())
            found.append(
                Cutoff(problem.classes[k], threshold, flagged, precision, recall)
            )
    return found


def clearly_better(one: ModelScore, other: ModelScore, baseline: ModelScore) -> bool:
    """A gain that matters, and that at most one fold in five fails to show."""
    gain = other.loss - one.loss
    steady = np.mean(one.fold_losses < other.fold_losses) >= 0.8
    return bool(steady and gain > max(0.05 * other.loss, 0.03 * baseline.loss))
