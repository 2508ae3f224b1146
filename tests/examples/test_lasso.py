import numpy as np
from numpy.testing import assert_allclose
from pytest import approx
from sklearn import linear_model


def reference(alpha, X, y):
    return linear_model.Lasso(alpha, tol=1e-13, max_iter=10**5).fit(X, y).coef_


def test_the_five_features_are_found_and_shrunk(example):
    run = example("lasso/needles")
    real = run.truth != 0
    share = run.w[real] / run.truth[real]
    assert ((share > 0.7) & (share < 1)).all()
    assert np.abs(run.w[~real]).max() < 0.2
    for alpha in np.logspace(-3, 4, 15):
        w = linear_model.Ridge(alpha).fit(run.X, run.y).coef_
        assert np.linalg.norm(w - run.truth) > 4.1


def test_soft_threshold_is_the_minimum(example):
    run = example("lasso/thresholds")
    w = np.linspace(-4, 4, 801)[:, None]
    cost = w**2 / 2 - run.rho * w + np.abs(w)
    assert_allclose(w[cost.argmin(axis=0), 0], run.soft, atol=1e-12)


def test_the_ellipse_meets_a_corner(example):
    touch = example("lasso/corners").touch
    assert touch["lasso"] == approx([0, 1])
    assert touch["ridge"].min() > 0.2


def test_the_sweeps_reach_the_minimum(example):
    run = example("lasso/coordinate_descent")
    assert_allclose(run.w, reference(run.alpha, run.X, run.y), atol=1e-8)


def test_path(example):
    run = example("lasso/strength")
    assert run.alpha_max == approx(linear_model.lars_path(run.X, run.y)[0][0])
    assert np.flatnonzero(reference(30, run.X, run.y)).tolist() == [2, 8]  # bmi, s5
    assert_allclose(run.weights[0], reference(0.02, run.X, run.y), atol=0.05)
    s3 = np.sign(run.weights[:, 6])
    assert s3[np.diff(s3, prepend=9) != 0].tolist() == [1, 0, -1, 0]


def test_library_twins_and_cell(example):
    run = example("lasso/against_the_library")
    assert run.gap < 1e-8
    assert run.ours.n_iter_ < 6 and run.tight.n_iter_ > 1000
    run = example("lasso/twins")
    assert run.dropped.sum() > 50 and run.ridge_fits.min() > 0.5
    run = example("lasso/try_alpha")
    expected = reference(run.alpha, run.X, run.y)
    assert_allclose(run.w, expected, atol=1e-6)


def test_the_same_twins_are_dropped_by_least_angle_regression(example):
    rng, dropped = np.random.default_rng(0), 0
    for _ in range(100):
        X = rng.normal(size=(50, 1)) + 0.05 * rng.normal(size=(50, 2))
        y = X.sum(axis=1) + rng.normal(size=50)
        dropped += abs(linear_model.LassoLars(0.1).fit(X, y).coef_) < 1e-12
    assert example("lasso/twins").dropped.tolist() == dropped.tolist()


def test_the_small_cases_end_where_scikit_learn_does(example):
    for rho, w in example("lasso/one_weight").best.items():
        assert w == approx(reference(1, [[-1], [1]], [-rho, rho])[0])
    run = example("lasso/frames")
    X = np.sqrt(2) * np.linalg.cholesky(run.gram).T
    y = np.linalg.solve(X.T, 2 * run.Xy)
    assert_allclose(run.path[-1], reference(1, np.r_[X, -X], np.r_[y, -y]))
    assert_allclose(run.path[1:4], [[0.6, 0], [0.6, 1.7], [0, 1.7]])
