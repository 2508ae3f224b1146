"""Worked solution: Strong enough after a week?

Average the repeated specimens, and pair the ages by mixture: 114 pairs, and 306
mixtures that lack one age. The line 11.0 + 1.07 x errs by 5.6 MPa, the rule of thumb by
8.1 and the mean by 15.8. The rule has no intercept, so it promises too much for strong
mixtures.

The trap is to solve line = 35, which gives 22.3 MPa. The line is the mean, so about
half of the mixtures near that value fail. Add the 5% point of the errors first.

Counting failures among all the mixtures that pass is a second trap. By that count 26
MPa would do, but the risk was set for those that only just pass. Only six lie within 3
MPa of 31, too few to check one in twenty, so the threshold rests on the model.

Decision: go on from about 31 MPa. Accept 30 to 33 with a stated margin. At 28 the risk
is still over one in ten.
"""

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import LeaveOneOut, cross_val_predict

from snippets.plain.least_squares import design_matrix, least_squares


def test_the_threshold_needs_a_margin(example):
    start = example("assignments/early_strength")
    tests = start.early_and_late.groupby([*start.ingredients, "age"])
    x, y = tests["compressive_strength"].mean().unstack().dropna().to_numpy().T
    assert tests.size().unstack().isna().sum().sum() == 306
    X = design_matrix(x)
    theta = least_squares(X, y)
    assert len(y) == 114 and theta == pytest.approx(np.polyfit(x, y, 1)[::-1])

    others = ~np.eye(len(y), dtype=bool)
    held_out = np.array(
        [X[i] @ least_squares(X[k], y[k]) for i, k in enumerate(others)]
    )
    assert held_out == pytest.approx(
        cross_val_predict(LinearRegression(), x[:, None], y, cv=LeaveOneOut())
    )
    rmse = [
        np.sqrt(np.mean((y - guess) ** 2)) for guess in (held_out, 1.5 * x, y.mean())
    ]
    assert rmse == pytest.approx([5.6, 8.1, 15.8], abs=0.1)

    margin = -np.quantile(y - held_out, 0.05)
    naive, safe = (35 + np.array([0, margin]) - theta[0]) / theta[1]
    assert naive == pytest.approx(22.3, abs=0.05) and 30 < safe < 32
    assert 0.35 < np.mean(y[abs(x - naive) < 3] < 35) < 0.65
    assert np.mean(y[x >= 26] < 35) <= 0.05 and np.sum(abs(x - 31) < 3) == 6
    at_28, at_31 = (np.mean(theta @ [1, t] + y - held_out < 35) for t in (28, 31.2))
    assert at_28 > 0.1 and at_31 < 0.06
