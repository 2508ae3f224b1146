"""Worked solution: A year ahead.

Refit every three years from 1984 on, using only targets that were known by then: the
last 11 rows before each block stay out. "No change" errs by 2.2 weeks. Neighbours on
the raw columns score 0.8 on shuffled folds, which is the first trap, and 4.3 going
forward. A line from the last six months' change in unemployment to the coming change
in duration scores 1.7.

The second trap is the evidence for that gain. Forecasts a month apart share 11 months,
so their errors are not independent: t is 5.5 if they are taken to be, and under 2 with
Newey-West errors.

Decision: the line is promising but not shown to be better. Keep "no change", and run
the line beside it. Another model may pass, if it was not picked on these same years.
Plan for an error of 3 weeks, which covers nine months in ten. The errors come in runs,
and the worst, 10 weeks, was in the forecast made in November 2008.
"""

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.model_selection import KFold, TimeSeriesSplit, cross_val_predict
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from snippets.plain.least_squares import design_matrix, least_squares


def test_the_gain_over_no_change_is_not_established(example):
    economy = example("assignments/year_ahead").economy
    rise = (100 * economy["unemploy"] / economy["pop"]).diff(6)
    table = economy.assign(rise=rise).dropna()
    levels = table.drop(columns=["target", "rise"]).to_numpy()
    y, now = table["target"].to_numpy(), table["uempmed"].to_numpy()
    X = design_matrix(table["rise"].to_numpy())

    near = make_pipeline(StandardScaler(), KNeighborsRegressor())
    shuffled = cross_val_predict(
        near, levels, y, cv=KFold(shuffle=True, random_state=0)
    )
    assert np.sqrt(np.mean((y - shuffled) ** 2)) == pytest.approx(0.8, abs=0.05)

    errors = []
    for past, block in TimeSeriesSplit(10, test_size=36, gap=11).split(X):
        assert past[-1] + 12 <= block[0]
        theta = least_squares(X[past], (y - now)[past])
        assert theta == pytest.approx(sm.OLS((y - now)[past], X[past]).fit().params)
        neighbours = near.fit(levels[past], y[past]).predict(levels[block])
        errors.append(
            y[block] - [now[block], neighbours, now[block] + X[block] @ theta]
        )
    squares = np.hstack(errors) ** 2
    assert np.sqrt(squares.mean(axis=1)) == pytest.approx([2.2, 4.3, 1.7], abs=0.05)
    missed = (table["target"] - table["uempmed"]).abs().iloc[-360:]
    assert missed.quantile([0.9, 1]).tolist() == pytest.approx([3, 10], abs=0.05)
    assert missed.idxmax() == "2008-11-01"

    gain = sm.OLS(squares[0] - squares[2], np.ones(360))
    assert gain.fit().tvalues[0] == pytest.approx(5.5, abs=0.05)
    for lags in (12, 18, 24):
        assert (
            1.5 < gain.fit(cov_type="HAC", cov_kwds={"maxlags": lags}).tvalues[0] < 1.96
        )
