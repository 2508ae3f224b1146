"""The three parts of the report, as lines of text.

Names come last on a line, so that Chinese ones do not push the numbers out of line.
"""

import numpy as np

from snippets.models import log_loss, r2_score, root_mean_squared_error
from snippets.your_table.columns import TypedTable
from snippets.your_table.models import TableProblem, candidate_models


def describe_table(table: TypedTable, problem: TableProblem) -> list[str]:
    frame = table.frame
    lines = [f"Read {len(frame):,} rows.", f"{'type':9}{'missing':>8}  column"]
    for name, values in frame.items():
        if values.dtype == float:
            kind = "number"
            seen = f"{values.min():.10g} to {values.max():.10g} {table.units[name]}"
        else:
            kind, levels = "category", sorted(values.dropna().unique())
            more = f" and {len(levels) - 4} more" if len(levels) > 4 else ""
            seen = ", ".join(levels[:4]) + more
        lines.append(f"{kind:9}{values.isna().sum():8,}  {name}: {seen}".rstrip())
    lines += table.notices
    if skipped := len(frame) - len(problem.y):
        lines.append(f"Rows left out because they have no {table.target}: {skipped:,}.")
    if repeats := frame.duplicated().sum():
        lines.append(f"Rows that repeat an earlier row (all kept): {repeats:,}.")
    return lines


def list_scores(problem: TableProblem, predictions: dict[str, np.ndarray]) -> list[str]:
    def score(y: np.ndarray, p: np.ndarray) -> tuple[float, float]:
        if problem.classes:
            return log_loss(y, p), float(np.mean(p.argmax(axis=1) == y))
        return root_mean_squared_error(y, p), r2_score(y, p)

    error, fit = ("log loss", "accuracy") if problem.classes else ("RMSE", "R2")
    lines = [
        f"Predicting {problem.target}, by {len(problem.folds)}-fold cross-validation:",
        f"{error:>10}{'(range of folds)':>22}{fit:>10}  model",
    ]
    for name, p in predictions.items():
        folds = [score(problem.y[test], p[test])[0] for _, test in problem.folds]
        spread = f"({four_digits(min(folds))} to {four_digits(max(folds))})"
        overall, quality = score(problem.y, p)
        lines.append(f"{four_digits(overall):>10} {spread:>21} {quality:z9.3f}  {name}")
    return lines


def list_coefficients(problem: TableProblem) -> list[str]:
    """Refit on all rows. A weight w on (x - mean) / scale is w / scale on x."""
    name, steps = candidate_models(problem).popitem()
    _, scaler, model = steps.fit(problem.X, problem.y)
    weights, intercepts = np.atleast_2d(model.coef_), np.atleast_1d(model.intercept_)
    if len(problem.classes) > 2:  # only differences between classes have a meaning
        weights, intercepts = weights[1:] - weights[0], intercepts[1:] - intercepts[0]
    outcomes = [
        f"the log odds of {other} against {problem.classes[0]}"
        for other in problem.classes[1:]
    ] or [problem.target]

    lines = []
    for outcome, w, b in zip(outcomes, weights, intercepts, strict=True):
        lines.append(f"Coefficients ({name}) for {outcome}:")
        lines.append(f"{'per unit':>10}{'per s.d.':>11}  feature")
        per_unit = w / scaler.scale_
        for j in np.argsort(-np.abs(w.astype(np.float32)), kind="stable"):
            numbers = f"{four_digits(per_unit[j]):>10} {four_digits(w[j]):>10}"
            lines.append(f"{numbers}  {problem.features[j]}")
        intercept = four_digits(b - per_unit @ scaler.mean_)
        lines.append(f"{intercept:>10}{'':11}  (intercept)")
    return lines


def four_digits(value: float) -> str:
    return f"{value:,.0f}" if 1000 <= abs(value) < 1e12 else f"{value:z.4g}"
