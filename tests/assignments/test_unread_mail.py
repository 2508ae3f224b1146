"""Worked solution: A heap of unread mail.

On raw columns, k-means sorts by the length of the capitals alone. The columns have
long tails, so after standardising one pile still takes over 80% of the mail. A small
pile may pass even so, but ranks (used here) or logarithms give a larger one. Make six
piles, read ten of each, and choose the best pile.

The trap is to stop there. Ten spams out of ten show only a share above 74%, and the
pile was chosen for its luck as well. Spend the other 90 on a fresh sample of that pile.

Decision: set that pile aside, since the lower bound passes 90%. It holds under a tenth
of the mail. The bound needs 86 spams out of 90, so even a pile that is 95% spam fails
about half of the time. With another seed that may happen, and then "none" is right.
"""

import numpy as np
import pytest
from scipy.stats import binom, binomtest
from sklearn import cluster
from sklearn.preprocessing import scale

from snippets.models import KMeans


def lower_bound(answers):
    result = binomtest(int(answers.sum()), len(answers), alternative="greater")
    return result.proportion_ci(0.95).low


def test_one_pile_can_be_set_aside(example):
    start = example("assignments/unread_mail")
    model = KMeans(6, n_init=5, random_state=0)
    assert np.bincount(model.fit(scale(start.mail)).labels_).max() > 0.8 * 4601

    Z = scale(start.mail.rank())
    piles = model.fit(Z).labels_
    library = cluster.KMeans(6, n_init=5, random_state=0).fit(Z)
    assert model.inertia_ == pytest.approx(library.inertia_, rel=0.02)

    # The starter has shuffled the rows, so the first of a pile are a random sample.
    rows = [np.flatnonzero(piles == k).tolist() for k in range(6)]
    assert min(map(len, rows)) > 200
    best = max(rows, key=lambda pile: start.read(pile[:10]).mean())
    assert lower_bound(start.read(best[:10])) == pytest.approx(0.74, abs=0.005)
    assert lower_bound(start.read(best[10:100])) > 0.9
    assert lower_bound(np.arange(90) < 85) < 0.9 < lower_bound(np.arange(90) < 86)
    assert binom.cdf(85, 90, 0.95) == pytest.approx(0.5, abs=0.05)
    with pytest.raises(ValueError, match="Only 0 more"):
        start.read(best[100:101])

    assert start.sealed[best].mean() > 0.9 and len(best) < 460  # the audit
