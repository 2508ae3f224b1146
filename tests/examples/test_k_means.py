import numpy as np
import pytest
from sklearn import cluster, metrics

from snippets.plain.k_means import lloyd_rounds


def test_by_hand(example):
    run = example("k_means/by_hand")
    costs = [line.split()[-1] for line in run.output.splitlines()]
    assert costs == ["207", "82", "46", "16"]
    theirs = cluster.KMeans(2, init=[[1], [2]]).fit(run.x[:, None])
    assert theirs.cluster_centers_.ravel() == pytest.approx([run.a, run.b])


def test_the_sliders_last_step_is_the_end_of_the_run(example):
    run = example("k_means/steps")
    rounds = list(lloyd_rounds(run.X, run.start))
    assert len(rounds) == 10  # two steps each
    theirs = cluster.KMeans(3, init=run.start, tol=0).fit(run.X)
    np.testing.assert_allclose(rounds[-1][1], theirs.cluster_centers_)


def test_clusters_follow_the_species_and_scikit_learn(example):
    run = example("k_means/species")
    theirs = cluster.KMeans(3, n_init=10, random_state=0).fit_predict(run.X)
    assert metrics.adjusted_rand_score(theirs, run.c) == 1
    table = metrics.cluster.contingency_matrix(run.y, theirs)
    assert run.agree == table.max(axis=0).sum()
    assert example("k_means/compare").difference < 1e-12


def test_spread_starts_beat_random_ones(example):
    run = example("k_means/starts")
    best = cluster.KMeans(9, init=run.truth).fit(run.X).inertia_
    plain, spread = ([J for J, _ in ends] for ends in run.runs.values())
    assert np.median(spread) == pytest.approx(best)
    assert np.median(plain) > 2 * best


def test_silhouettes_match_scikit_learn(example):
    run = example("k_means/choose_k")
    expected = [metrics.silhouette_score(run.X, c) for c, _ in run.fits[1:]]
    assert run.silhouettes[1:] == pytest.approx(expected)
    assert np.argmax(expected) == 0


def test_two_clusters_cut_through_the_chinstraps(example):
    run = example("k_means/choose_k")
    c, species = run.fits[1][0], run.penguins["species"]
    adelie, chinstrap, gentoo = (c[species == s].mean() for s in np.unique(species))
    assert abs(adelie - gentoo) > 0.95 and 0.3 < chinstrap < 0.7


def test_the_cost_prefers_the_wrong_groups(example):
    run = example("k_means/failures")
    for line, X in zip(run.output.splitlines(), run.cases.values(), strict=False):
        J, true_J = (float(part.split()[-1]) for part in line.split(","))
        theirs = cluster.KMeans(2, n_init=10, random_state=0).fit(X)
        assert J == pytest.approx(theirs.inertia_, rel=0.01)
        assert J < 0.95 * true_J


def test_the_drawings_show_the_costs_found_by_hand(example):
    assert example("k_means/geometry").costs == [20 + 10 + 8, 2 + 4 + 2]
    titles = [ax.get_title("left") for ax in example("k_means/frames").axes]
    assert [title.split()[-1] for title in titles] == ["207", "82", "46", "16"]
