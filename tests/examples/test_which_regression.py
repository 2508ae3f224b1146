import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, QuantileRegressor
from sklearn.model_selection import PredefinedSplit, cross_val_predict


def test_one_loop_gives_four_of_scikit_learns_fits(example):
    slopes = example("which_regression/one_loop").slopes
    assert len(slopes) == 4
    for ours, theirs in slopes.values():
        assert ours == pytest.approx(theirs, abs=1e-6)


def test_each_loss_wins_by_its_own_score(example):
    run = example("which_regression/try_a_score")
    folds = PredefinedSplit(run.fold)
    mean, median = (
        run.y - cross_val_predict(model, run.X[:, 1:], run.y, cv=folds)
        for model in (LinearRegression(), QuantileRegressor(alpha=0))
    )
    assert run.errors["least squares"] == pytest.approx(mean)
    for r in median, run.errors["median"]:
        assert mean @ mean < r @ r and np.abs(r).sum() < np.abs(mean).sum()
        assert r.mean() > 0.5


@pytest.mark.slow
def test_the_comparison_supports_its_conclusions(example):
    run = example("which_regression/compare")
    wages, cars, concrete, typos = (
        dict(zip(run.methods, column, strict=True)) for column in run.rmse.mean(2).T
    )
    assert min(wages.values()) > 0.98 * wages["least squares"]
    assert min(cars, key=cars.get) == "boosting"
    assert concrete["additive"] < 0.75 * concrete["least squares"]
    gain = concrete["least squares"] - concrete["additive"]
    assert concrete["least squares"] - np.mean(run.log_age) > 0.8 * gain
    survivors = {name for name, error in typos.items() if error < 8}
    assert survivors == {"Huber", "median", "trimmed squares", "SVR"}
    folds = PredefinedSplit(run.fold)
    r = run.y - cross_val_predict(LinearRegression(), run.X, run.recorded, cv=folds)
    expected = [np.sqrt(np.mean(r[run.fold == k] ** 2)) for k in range(5)]
    assert run.rmse[1, 3] == pytest.approx(expected)
