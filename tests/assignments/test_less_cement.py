"""Worked solution: Less cement.

The 1,030 rows hold only 427 mixtures. Shuffled folds test on mixtures that they have
seen, and flatter the model: hold out whole mixtures. Boosting still beats a line, and
a forest is about as good. One prediction in ten at 28 days is then about 6 MPa too high
or worse, which is the margin.

The model puts all four recipes above 25 MPa, and that is the trap. A has less cement
than any row, and trees are flat out there: the prediction would be the same with no
cement at all. B does not clear the margin.

Decision: trial C.
"""

import numpy as np
import pytest
from sklearn import ensemble
from sklearn.model_selection import GroupKFold, KFold, cross_val_predict

from snippets.models import GradientBoostingRegressor, LinearRegression

SETTINGS = {"n_estimators": 40, "learning_rate": 0.3, "max_depth": 4}


def test_the_leanest_recipe_that_the_data_support(example):
    start = example("assignments/less_cement")
    X, y = start.concrete.to_numpy()[:, :8], start.concrete.to_numpy()[:, 8]
    mixtures = np.unique(X[:, :7], axis=0, return_inverse=True)[1]
    assert mixtures.max() + 1 == 427
    grouped = list(GroupKFold(4, shuffle=True, random_state=0).split(X, y, mixtures))

    def residuals(model, folds=grouped):
        return y - cross_val_predict(model, X, y, cv=folds)

    model = GradientBoostingRegressor(**SETTINGS)
    r = residuals(model)
    library = ensemble.GradientBoostingRegressor(**SETTINGS, random_state=0)
    assert r.std() == pytest.approx(residuals(library).std(), rel=0.05)
    shuffled = residuals(model, KFold(4, shuffle=True, random_state=0))
    assert 1.1 * shuffled.std() < r.std() < 0.7 * residuals(LinearRegression()).std()
    forest = ensemble.RandomForestRegressor(15, random_state=0)
    assert residuals(forest).std() == pytest.approx(r.std(), rel=0.15)

    margin = -np.quantile(r[X[:, 7] == 28], 0.1)
    recipes = start.recipes.to_numpy(dtype=float)
    predicted = model.fit(X, y).predict(recipes)
    assert margin == pytest.approx(6, abs=1) and predicted.min() > 25
    assert model.predict([[0, *recipes[0, 1:]]])[0] == predicted[0]
    inside = np.all((recipes >= X.min(axis=0)) & (recipes <= X.max(axis=0)), axis=1)
    assert inside.tolist() == [False, True, True, True]
    assert start.recipes.index[inside & (predicted - margin >= 25)].tolist() == [
        "C",
        "D",
    ]
