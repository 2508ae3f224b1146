"""Worked solution: Call it, or send it to the lab?

Leave out the 11 birds of unknown sex: `sex == "male"` would call them female. A call
costs 400 min(p, 1 - p) on average, so it beats the test only if p < 0.05 or p > 0.95.
Fit to two seasons and predict the third, with the species among the features.

The trap is the accuracy, about 90%. Calling every bird costs about twice as much as
testing every bird. The mixed rule costs less than either.

Check the probabilities where they are used: they expect three wrong calls among the
birds called, and there is one. Each such mistake moves the mean by over a dollar.

Decision: call outside 0.05 to 0.95, and budget about 12 dollars a bird, with a standard
error of 1.3. Accept 9 to 15. The share sent to the laboratory depends on the penalty.
"""

import numpy as np
import pandas as pd
import pytest
from sklearn import linear_model
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from snippets.models import LogisticRegression


def test_the_mixed_rule_is_cheapest(example):
    start = example("assignments/field_or_lab")
    birds = start.birds.dropna()
    assert len(start.birds) - len(birds) == 11
    X = pd.get_dummies(birds.drop(columns=["island", "sex", "year"]), dtype=float)
    male = (birds["sex"] == "male").to_numpy()

    def probabilities(model):
        return cross_val_predict(
            make_pipeline(StandardScaler(), model),
            X,
            male,
            groups=birds["year"],
            cv=LeaveOneGroupOut(),
            method="predict_proba",
        )[:, 1]

    p = probabilities(LogisticRegression())
    assert p == pytest.approx(
        probabilities(
            linear_model.LogisticRegression(solver="newton-cholesky", tol=1e-10)
        ),
        abs=1e-4,
    )

    wrong = (p > 0.5) != male
    calls = start.cost_of_mistake * wrong
    unsure = start.cost_of_mistake * np.minimum(p, 1 - p) > start.cost_of_test
    mixed = np.where(unsure, start.cost_of_test, calls)
    assert wrong.mean() == pytest.approx(0.1, abs=0.015)
    assert calls.mean() > 1.8 * start.cost_of_test
    assert mixed.mean() == pytest.approx(12, abs=1)
    assert np.minimum(p, 1 - p)[~unsure].sum() == pytest.approx(3, abs=0.5)
    assert wrong[~unsure].sum() == 1
    assert mixed.std() / np.sqrt(len(mixed)) == pytest.approx(1.3, abs=0.05)
    assert mixed.mean() + 2 * mixed.std() / np.sqrt(len(mixed)) < start.cost_of_test
