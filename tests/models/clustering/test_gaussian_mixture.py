import tracemalloc

import numpy as np
import pytest
from sklearn import mixture
from sklearn.datasets import load_iris, load_wine

from snippets.datasets import load_auto, load_faithful, load_penguins
from snippets.models import ConvergenceWarning, GaussianMixture
from snippets.models.clustering.em_blocks import blocked_e_step
from snippets.plain.gaussian_mixtures import e_step, m_step


def columns(table, *names):
    return np.column_stack([table[name] for name in names])


GEYSER = columns(load_faithful(), "eruptions", "waiting")
BIRD = "bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"
TABLES = {
    "geyser": (GEYSER, 2),
    "iris": (load_iris().data, 3),
    "penguins": (columns(load_penguins(), *BIRD), 3),
    "wine": (load_wine().data, 3),
    "cars": (columns(load_auto(), "mpg", "horsepower", "weight"), 3),
}


def fit(X, K=2, **settings):
    return GaussianMixture(K, random_state=0, **settings).fit(X)


def test_old_faithful_and_scikit_learn_s_methods():
    ours = fit(GEYSER, tol=1e-13)
    theirs = mixture.GaussianMixture(2, tol=1e-13, random_state=0).fit(GEYSER)
    assert np.sort(ours.weights_).round(4).tolist() == [0.3559, 0.6441]
    assert round(272 * ours.lower_bound_, 2) == -1130.26
    a, b = ours.weights_.argsort(), theirs.weights_.argsort()
    np.testing.assert_allclose(ours.means_[a], theirs.means_[b], rtol=1e-6)
    np.testing.assert_allclose(ours.covariances_[a], theirs.covariances_[b], rtol=1e-5)
    np.testing.assert_allclose(
        ours.predict_proba(GEYSER)[:, a], theirs.predict_proba(GEYSER)[:, b], atol=1e-5
    )
    for name in ("score", "aic", "bic"):
        assert getattr(ours, name)(GEYSER) == pytest.approx(
            getattr(theirs, name)(GEYSER), rel=1e-9
        )


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(s, marks=pytest.mark.slow) for s in (1, 2))]
)
def test_it_reaches_scikit_learn_s_likelihood(name, seed):
    X, K = TABLES[name]
    theirs = mixture.GaussianMixture(K, random_state=seed).fit(X).score(X)
    assert GaussianMixture(K, random_state=seed).fit(X).score(X) >= theirs - 1e-6


@pytest.mark.parametrize(
    "X",
    [
        GEYSER * [1e-7, 1e6],
        GEYSER + 1.7e9,
        np.c_[GEYSER, np.full(272, 1e9 + 0.1)],
        np.c_[GEYSER, GEYSER],
        np.c_[GEYSER, GEYSER] * 1e6,
        np.c_[GEYSER, GEYSER.sum(axis=1)].astype(np.float32),
    ],
    ids=["units", "offset", "constant", "repeated", "repeated-large", "float32-sum"],
)
def test_the_weights_survive_awkward_columns(X):
    assert np.sort(fit(X).weights_) == pytest.approx([0.3559, 0.6441], abs=2e-4)


def test_tight_groups_far_apart_keep_their_spread():
    x = np.random.default_rng(0).normal(size=(2, 100)) + np.array([[0], [1e8]])
    variances = np.sort(fit(x.reshape(-1, 1)).covariances_.ravel())
    assert variances == pytest.approx(np.sort(x.var(axis=1)), rel=1e-5)


def test_a_component_on_repeated_rows_stops_at_the_floor():
    X = np.vstack([GEYSER, np.tile([8.0, 20.0], (30, 1))])
    with pytest.warns(ConvergenceWarning, match="have collapsed"):
        model = fit(X, 3)
    fit(X, 3, reg_covar=0.01)  # the cure that the warning names
    k = model.weights_.argmin()
    assert model.weights_[k] == pytest.approx(30 / 302)
    np.testing.assert_allclose(model.covariances_[k], 1e-6 * np.eye(2), atol=1e-12)
    assert np.isfinite(model.score_samples([[1e6, -1e6]])).all()
    with pytest.raises(ValueError, match="collapsed"):
        fit(np.c_[GEYSER, np.ones(272)], reg_covar=0)


@pytest.mark.parametrize(
    ("X", "K"),
    [
        (np.c_[GEYSER[:, 0].round(1), 5 * (GEYSER[:, 1] / 5).round()], 4),
        (np.r_[GEYSER, np.tile(GEYSER[5], (8, 1))], 4),
        (TABLES["iris"][0], 6),
    ],
    ids=["rounded", "repeated-rows", "iris"],
)
@pytest.mark.slow
def test_a_collapsed_run_does_not_win_by_its_spike(X, K):
    assert np.linalg.eigvalsh(fit(X, K).covariances_).min() > 1e-5


@pytest.mark.parametrize("extra", [[], [0], [0, 1]])
def test_a_coin_toss_does_not_take_over_the_components(extra):
    coin = np.random.default_rng(0).integers(0, 2, 272)
    model = fit(np.c_[GEYSER, coin, GEYSER[:, extra]])
    assert np.sort(model.weights_) == pytest.approx([0.3559, 0.6441], abs=2e-3)


def test_a_group_that_really_is_flat_is_still_found():
    group = np.repeat([0, 1, 2], 60)
    X = np.random.default_rng(0).normal(size=(180, 2))
    X += np.array([[0, 0], [6, 3], [0, 9]])[group]
    X[group == 0, 1] = 0
    with pytest.warns(ConvergenceWarning, match="have collapsed"):
        c = fit(X, 3).predict(X)
    assert len(set(zip(c, group, strict=True))) == len(set(c)) == 3


@pytest.mark.slow
@pytest.mark.parametrize("copies", [15, 30])
def test_it_warns_exactly_when_a_clump_of_copies_keeps_a_component(copies, recwarn):
    model = fit(np.r_[GEYSER, np.tile(GEYSER[5], (copies, 1))], 3)
    flat = np.linalg.eigvalsh(model.covariances_).min() < 1e-5
    assert ["have collapsed" in str(w.message) for w in recwarn] == [True] * int(flat)


def test_three_components_lose_to_two_only_narrowly():
    theirs = mixture.GaussianMixture(
        3,
        tol=1e-8,
        max_iter=1000,
        weights_init=[0.13, 0.23, 0.64],
        means_init=[[1.84, 52], [2.15, 56], [4.3, 80]],
        precisions_init=[np.diag([1 / v, 1 / 30]) for v in (0.004, 0.07, 0.17)],
        random_state=0,
    ).fit(GEYSER)
    assert 0 < theirs.bic(GEYSER) - fit(GEYSER).bic(GEYSER) < 3


def test_more_columns_than_rows():
    X = 1e4 * np.random.default_rng(0).normal(size=(10, 30))
    X[5:] += 1e5
    with pytest.warns(ConvergenceWarning, match="have collapsed"):
        c = fit(X).predict(X)
    assert (c == c[0]).tolist() == [True] * 5 + [False] * 5


def test_a_seed_fixes_the_result():
    first, second = (fit(TABLES["wine"][0], 4, n_init=2).means_ for _ in range(2))
    np.testing.assert_array_equal(first, second)


def test_limits():
    with pytest.warns(ConvergenceWarning, match="Raise max_iter"):
        assert not fit(GEYSER, 3, max_iter=2).converged_
    with pytest.raises(ValueError, match="Lower n_components"):
        fit(np.ones((9, 2)))
    with pytest.raises(ValueError, match="limit is 25,000,000"):
        fit(np.eye(3, 4000))


def test_the_e_step_in_blocks_is_the_plain_step():
    rng = np.random.default_rng(0)
    X, gamma = rng.normal(size=(15_000, 10)), rng.dirichlet(np.ones(3), 15_000)
    theta = m_step(X, gamma, 1e-3)
    for ours, plain in zip(blocked_e_step(X, theta), e_step(X, theta), strict=True):
        np.testing.assert_allclose(ours, plain, atol=1e-12)


def test_the_m_step_holds_a_few_copies_of_the_table_however_many_components():
    rng = np.random.default_rng(0)
    X, gamma = rng.normal(size=(5000, 20)), rng.dirichlet(np.ones(30), 5000)
    tracemalloc.start()
    m_step(X, gamma, 1e-6)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * X.nbytes
