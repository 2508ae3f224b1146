"""Worked solution: Better engineering, or smaller cars?

With log fuel as the target, a coefficient is a ratio. Japanese cars use 36% less fuel,
and that is the trap: they are also lighter and newer. At equal weight and model year
the saving is 2%, with a robust 95% interval from about -1% to 5%. Holding power equal
too, or keeping only the weights that both countries built, changes little. With
weight in place of its logarithm, the saving is 6% and the interval ends just below 10%.

Two thirds of the American cars are heavier than any Japanese one, so the table compares
only light cars. And weight stands in for size, which the table lacks: if the licence
made a car of the same size lighter, holding weight equal would hide that saving.

Decision: do not buy. The reason is that the interval excludes 10%. That it includes
zero would not be a reason.
"""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from snippets.models import LinearInference


def saving(cars, controls):
    """The share of fuel saved, and its interval."""
    X = np.column_stack([cars["japanese"], *controls]).astype(float)
    y = np.log(cars["fuel"].to_numpy())
    fit = LinearInference(errors="robust").fit(X, y)
    interval = fit.confidence_intervals()[1]
    library = sm.OLS(y, sm.add_constant(X)).fit(cov_type="HC3", use_t=True)
    assert interval == pytest.approx(library.conf_int()[1])
    return 1 - np.exp([interval.mean(), *interval[::-1]])


def weight_and_year(cars):
    return [np.log(cars["weight"]), pd.get_dummies(cars["year"], drop_first=True)]


def test_the_saving_goes_once_weight_and_year_are_held_equal(example):
    cars = example("assignments/imported_cars").cars
    assert saving(cars, [])[0] == pytest.approx(0.36, abs=0.005)
    assert saving(cars, weight_and_year(cars)) == pytest.approx(
        [0.02, -0.01, 0.05], abs=0.005
    )
    assert saving(cars, [*weight_and_year(cars), np.log(cars["horsepower"])])[2] < 0.07
    light = cars[cars["weight"] <= cars.query("japanese == 1")["weight"].max()]
    heavy = cars.query("japanese == 0")["weight"] > light["weight"].max()
    assert heavy.mean() == pytest.approx(2 / 3, abs=0.01)
    unlogged, _, upper = saving(cars, [cars["weight"], cars["year"]])
    assert unlogged == pytest.approx(0.06, abs=0.005) and 0.08 < upper < 0.1
    assert saving(light, weight_and_year(light))[2] < 0.05
