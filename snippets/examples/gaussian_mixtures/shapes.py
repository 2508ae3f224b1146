"""K-means and a mixture, on three shapes that defeat k-means."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.plain.gaussian_mixtures import em_rounds, m_step
from snippets.plain.k_means import k_means

rng = np.random.default_rng(0)
noise = rng.normal(size=(300, 2))
group = np.repeat([0, 1], 150)[:, None]
angle = rng.uniform(0, 2 * np.pi, 300)
circle = np.column_stack([np.cos(angle), np.sin(angle)])
cases = {
    "long groups": noise * [2, 0.2] + (group - 0.5) * [0, 2.2],
    "unequal spreads": np.where(group, 1.3 * noise + [1, 0], 0.2 * noise - [2, 0]),
    "rings": circle * (1 + 2 * group) + 0.15 * noise,
}

fig, axes = plt.subplots(2, 3, figsize=(6, 3.4))
for column, (name, X) in zip(axes.T, cases.items(), strict=True):
    hard = k_means(X, 2, rng)[0]
    start = m_step(X, np.eye(2)[hard], 1e-6)
    soft = list(em_rounds(X, start, tol=1e-5))[-1][1].argmax(axis=1)
    right = [max(same := np.mean(c == group[:, 0]), 1 - same) for c in (hard, soft)]
    print(f"{name:15} k-means {right[0]:4.0%}, mixture {right[1]:4.0%}")
    for ax, c in zip(column, (hard, soft), strict=True):
        for k, marker in enumerate("o^"):
            ax.scatter(*X[c == k].T, s=5, marker=marker, rasterized=True)
        ax.set(xticks=[], yticks=[], aspect="equal", xlim=(-5.5, 5.5), ylim=(-4, 4))
    column[0].set_title(name)
axes[0, 0].set_ylabel("k-means")
axes[1, 0].set_ylabel("a mixture")
plt.show()
