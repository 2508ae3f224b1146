import itertools

import numpy as np
import pytest
from scipy import stats

from snippets.plain.conformal import conformal_radius


def test_simulated_coverage_is_k_over_n_plus_one(example):
    run = example("house_evaluation/ranks")
    assert run.coverage.mean() == pytest.approx(run.k / (run.n + 1), abs=0.003)


def test_the_drawn_radius_is_the_projects(example):
    run = example("house_evaluation/places")
    assert run.q == conformal_radius(run.s, 80)


def test_the_rank_argument_by_enumeration():
    orders = list(itertools.permutations([1.0, 2.0, 5.0, 9.0, 40.0]))
    covered = [new <= conformal_radius(np.array(old), 70) for *old, new in orders]
    assert np.mean(covered) == pytest.approx(4 / 5)  # k = ceil(5 * 0.7)


@pytest.mark.slow
def test_the_test_year(example):
    run = example("house_evaluation/final_exam")
    assert run.model.about["years"] == [2006, 2009]
    assert np.mean(run.r**2) ** 0.5 == pytest.approx(0.15, abs=0.01)
    library = stats.bootstrap(
        (run.r,), lambda e: np.mean(e**2) ** 0.5, method="percentile", rng=0
    )
    assert (run.low, run.high) == pytest.approx(library.confidence_interval, abs=0.006)
    assert run.low < run.model.about["cv_rmse_log_price"] < run.high
    assert run.future["sale_condition"][run.worst] == "Abnorml"
    assert run.future["mo_sold"].max() == 7
    assert run.worst == run.price.argmin()
    assert run.X["area"].max() < 4000  # no house like the three outliers
    assert run.segments["covered"]["normal sale"] == pytest.approx(90, abs=3.4)
    assert run.segments["covered"]["other sale"] < 70


@pytest.mark.slow
def test_the_replay_promotes_once_and_only_a_better_model(example):
    run = example("house_evaluation/replay")
    assert run.starts[run.won > 0].tolist() == [2009]
    assert np.all(run.retrained[run.won > 0] < run.in_use[run.won > 0])
    assert sorted(run.period[run.X["area"] > 4500]) == [2007.5, 2007.5, 2008]
    first = run.period < 2007  # never replacing the model gives the same last bias
    kept = run.house_pipeline(trees=100).fit(run.X[first], run.y[first])
    bias = np.mean(run.y[run.now] - kept.predict(run.X[run.now]))
    assert bias == pytest.approx(run.old.mean(), abs=0.002)


@pytest.mark.slow
def test_the_scaled_radius_covers_every_size_where_the_fixed_one_fails(example):
    run = example("house_evaluation/groups")
    share = {name: run.covered[rows].mean(axis=0) for name, rows in run.groups.items()}
    assert share["all houses"] == pytest.approx([0.9, 0.9], abs=0.01)
    assert min(share[f"size, fifth {k}"][1] for k in range(1, 6)) >= 0.85
    assert share["largest 5%"][1] >= 0.8
    assert share["area above the cap"][0] < 0.5 < 0.7 < share["area above the cap"][1]
    assert share["other sale"].max() < 0.8
