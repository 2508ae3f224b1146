"""The whole first look at a large table, against reading it and fitting it once.

The rival is pandas.read_csv, then one fit of each of the command's models in
scikit-learn. For boosting it is the histogram one, the library's fastest.
"""

import contextlib
import io
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn import ensemble, linear_model, metrics, preprocessing

from benchmarks.measure import best_times, save_table
from snippets.your_table.analysis import FirstLook
from snippets.your_table.command import look_at_table

ROWS, COLUMNS = 100_000, 50
RIVALS = {
    "quantity": [
        linear_model.LinearRegression(),
        linear_model.RidgeCV(np.logspace(-3, 5, 17)),
        ensemble.HistGradientBoostingRegressor(random_state=0),
    ],
    "count": [
        linear_model.PoissonRegressor(alpha=1 / ROWS),
        ensemble.HistGradientBoostingRegressor(loss="poisson", random_state=0),
    ],
    "class": [
        linear_model.LogisticRegression(),
        ensemble.HistGradientBoostingClassifier(random_state=0),
    ],
}


def make_table(kind: str) -> pd.DataFrame:
    """Every column matters a little; one also bends, and two interact."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(ROWS, COLUMNS - 1)).round(3)
    z = X @ rng.normal(0, 0.1, COLUMNS - 1) + np.abs(X[:, 0])
    z += (X[:, 1] > 0) * (X[:, 2] > 0)
    y = {
        "quantity": (z + 0.5 * rng.normal(size=ROWS)).round(3),
        "count": rng.poisson(np.exp(z - 1)),
        "class": 1 * (z + rng.logistic(size=ROWS) > 3),
    }[kind]
    return pd.DataFrame(X).add_prefix("x").assign(y=y)


def read_and_fit(path: Path, kind: str) -> None:
    table = pd.read_csv(path)
    y, X = table.pop("y"), preprocessing.scale(table)
    for model in RIVALS[kind]:
        model.fit(X, y)


def run_command(path: Path, looks: list[FirstLook]) -> None:
    silence = io.StringIO()
    with contextlib.redirect_stdout(silence), contextlib.redirect_stderr(silence):
        looks[:] = [look_at_table([str(path), "--target", "y"])]


def rival_loss(look: FirstLook) -> float:
    """Histogram boosting's loss on the command's first fold."""
    X, y, kind = look.problem.X, look.problem.y, look.problem.kind
    train, test = look.problem.folds[0]
    model = RIVALS[kind][-1].fit(X[train], y[train])
    if kind == "class":
        return metrics.log_loss(y[test], model.predict_proba(X[test]))
    power = 1 if kind == "count" else 0
    return metrics.mean_tweedie_deviance(y[test], model.predict(X[test]), power=power)


def measure(kind: str, path: Path) -> list[str]:
    make_table(kind).to_csv(path, index=False)
    looks: list[FirstLook] = []
    calls = partial(run_command, path, looks), partial(read_and_fit, path, kind)
    ours, theirs = best_times(*calls, rounds=2)
    losses = looks[0].scores["boosting"].fold_losses[0], rival_loss(looks[0])
    times = f"{ours:.1f}", f"{theirs:.1f}", f"{ours / theirs:.1f}x"
    return [kind, f"{ROWS:,} × {COLUMNS}", *times, "{:.3f} / {:.3f}".format(*losses)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        rows = [measure(kind, Path(folder, "table.csv")) for kind in RIVALS]
    header = ["Target", "Rows × columns", "Ours (s)", "Read and fit once (s)"]
    header += ["Time ratio", "Boosting's loss"]
    save_table("your_table", "python -m benchmarks.your_table", header, rows)
