"""Four classifiers of species, fitted on a few birds and tested on the rest."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LogisticRegression

from snippets.datasets import load_penguins
from snippets.plain.discriminant_analysis import (
    fit_lda,
    fit_qda,
    lda_scores,
    qda_scores,
)

birds = load_penguins()
X = np.column_stack([birds[c] for c in birds if c.endswith(("_mm", "_g"))])
_, y = np.unique(birds["species"], return_inverse=True)
rng, sizes = np.random.default_rng(0), [6, 12, 24, 48]
errors = np.zeros((4, len(sizes), 25))
for j, repeat in np.ndindex(errors.shape[1:]):
    picks = [rng.permutation(np.flatnonzero(y == k))[: sizes[j]] for k in range(3)]
    train = np.isin(np.arange(len(y)), picks)
    Z = (X - X[train].mean(axis=0)) / X[train].std(axis=0)
    prior, mu, Sigma = fit_qda(Z[train], y[train])
    scores = [
        lda_scores(Z, *fit_lda(Z[train], y[train])),
        qda_scores(Z, prior, mu, Sigma),
        qda_scores(Z, prior, mu, Sigma * np.eye(4)),  # no correlations: naive Bayes
        LogisticRegression().fit(Z[train], y[train]).decision_function(Z),
    ]
    errors[:, j, repeat] = np.mean((np.argmax(scores, axis=2) != y)[:, ~train], axis=1)

print("birds per species   ", *[f"{size:6}" for size in sizes])
names = ["LDA", "QDA", "naive Bayes", "logistic regression"]
for name, error, marker in zip(names, errors.mean(axis=2), "os^d", strict=True):
    print(f"{name:20}", *[f"{e:6.1%}" for e in error])
    plt.plot(sizes, 100 * error, marker=marker, label=name)
plt.gca().set(xlabel="training birds of each species", ylabel="test error (%)")
plt.gca().set(xticks=sizes, ylim=(0, None))
plt.legend()
plt.show()
