"""Worked solution: A valuer with 150 sales.

Predict the log price, without the row number and the columns that describe the sale.
Dummies make more columns than rows, so least squares fits the office's sales exactly
and fails the audit. That perfect training score is the trap. Area and quality alone
miss the 9% too. The lasso, scaled and tuned inside the office's sales, meets it.
The audit's median errors are about 18%, 12% and 7%.

Its list of columns is the second trap: fitted to two halves of the sales, it agrees on
fewer than half of the columns that it keeps.

Decision: launch the lasso, and do not call its list "what matters".
"""

import numpy as np
import pandas as pd
import pytest
from sklearn import linear_model
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from snippets.models import Lasso, LinearRegression

UNKNOWN = ["order", "price", "sale_type", "sale_condition", "mo_sold", "yr_sold"]


def test_only_the_penalised_model_passes_the_audit(example):
    start = example("assignments/small_office")
    known, new = (
        pd.get_dummies(t.drop(columns=UNKNOWN), dtype=float)
        for t in (start.office, start.audit)
    )
    new = new.reindex(columns=known.columns, fill_value=0)
    X, X_new = known.fillna(0).to_numpy(), new.fillna(0).to_numpy()
    y, y_new = (np.log(t["price"].to_numpy()) for t in (start.office, start.audit))

    def error(predicted, true=y_new):
        return np.median(np.abs(np.exp(predicted - true) - 1))

    full = make_pipeline(StandardScaler(), LinearRegression()).fit(X, y)
    assert X.shape[1] > len(X) and error(full.predict(X), y) < 1e-8
    two = known.columns.isin(["area", "overall_qual"])
    simple = LinearRegression().fit(X[:, two], y)

    search = GridSearchCV(
        make_pipeline(StandardScaler(), Lasso()),
        {"lasso__alpha": [0.001, 0.003, 0.01, 0.03]},
        scoring="neg_mean_absolute_error",
    ).fit(X, y)
    alpha = search.best_params_["lasso__alpha"]
    library = make_pipeline(
        StandardScaler(), linear_model.Lasso(alpha, tol=1e-10, max_iter=100_000)
    ).fit(X, y)
    assert search.predict(X) == pytest.approx(library.predict(X), abs=1e-3)
    assert error(full.predict(X_new)) == pytest.approx(0.18, abs=0.01)
    assert error(simple.predict(X_new[:, two])) == pytest.approx(0.12, abs=0.01)
    for lasso in search, library:
        assert error(lasso.predict(X_new)) == pytest.approx(0.07, abs=0.01)

    first, second = (
        Lasso(alpha).fit(StandardScaler().fit_transform(X[half::2]), y[half::2]).coef_
        != 0
        for half in (0, 1)
    )
    assert np.sum(first & second) < np.sum(first | second) / 2
