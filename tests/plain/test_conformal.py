import numpy as np
import pytest
from sklearn import linear_model

from snippets.plain.conformal import conformal_radius, scaled_radius


@pytest.mark.parametrize("n, rank", [(8, np.inf), (9, 9), (19, 18), (20, 19), (99, 90)])
def test_the_radius_is_the_right_order_statistic(n, rank):
    errors = np.arange(n, 0, -1) * (-1.0) ** np.arange(n)
    assert conformal_radius(errors) == rank


def test_a_known_scale_is_recovered():
    rng = np.random.default_rng(0)
    U = rng.normal(size=(20_000, 2))
    r = 3 * np.exp(U @ [0.5, -0.2]) * rng.normal(size=len(U))
    q, w = scaled_radius(U, r, c=0)
    assert w == pytest.approx([0.5, -0.2], abs=0.02)
    assert q == pytest.approx(3 * 1.645, rel=0.02)  # the Gaussian's 95th percentile


def test_the_weights_are_the_librarys_even_with_errors_of_zero():
    rng = np.random.default_rng(0)
    U, r = rng.normal(size=(99, 3)), rng.normal(size=99).round(1)
    assert (r == 0).any()
    q, w = scaled_radius(U, r, c=0.01)
    library = linear_model.LinearRegression().fit(U, np.log(np.abs(r) + 0.01))
    np.testing.assert_allclose(w, library.coef_)
    assert np.sum(np.abs(r) / np.exp(U @ w) <= q) == 90
