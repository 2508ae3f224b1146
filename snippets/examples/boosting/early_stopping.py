"""Boost on 500 e-mails, choose the number of trees on others, and test on the rest."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.datasets import load_spam
from snippets.plain.boosting import boosted_stages
from snippets.plain.boosting_classes import boost_classes

eta = 0.3  # slider: 0.03, 0.1, 0.3, 1.0
table = load_spam()
y = (table.pop("yesno") == "y").astype(float)
X = np.column_stack(list(table.values()))
train, validation, test = np.split(
    np.random.default_rng(0).permutation(4601), [500, 2000]
)

F_0, trees = boost_classes(X[train], y[train], T=120, eta=eta, depth=3)
F = np.array(list(boosted_stages(F_0, trees, eta, X)))
losses = np.logaddexp(0, F) - y * F
best = losses[:, validation].mean(axis=1).argmin()
print(f"best number of trees: {best + 1}")
print(f"test log loss: stopped {losses[best, test].mean():.3f}", end=", ")
print(f"not stopped {losses[-1, test].mean():.3f}")
print(f"with no trees: {np.mean(np.logaddexp(0, F_0) - y[test] * F_0):.3f}")

rounds = np.arange(1, 121)
plt.plot(rounds, losses[:, train].mean(axis=1), color="C0", label="training")
plt.plot(rounds, losses[:, validation].mean(axis=1), color="C3", label="validation")
plt.axvline(best + 1, color="C7", ls="--")
plt.xlabel("trees")
plt.ylabel("log loss")
plt.ylim(0, 1)
plt.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
plt.show()
