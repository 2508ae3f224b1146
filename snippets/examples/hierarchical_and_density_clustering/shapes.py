"""Four methods on shapes that defeat k-means, and on two that defeat the others."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.metrics import adjusted_rand_score

from snippets.plain.agglomerative import agglomerate, cut_tree
from snippets.plain.dbscan import dbscan
from snippets.plain.k_means import k_means

rng = np.random.default_rng(0)
noise = rng.normal(size=(300, 2))
two, three = np.repeat([0, 1], 150), np.repeat([0, 1, 2], 100)
side = two[:, None] - 0.5
angle = rng.uniform(0, 2 * np.pi, 300)
circle = np.column_stack([np.cos(angle), np.sin(angle)])
bridged = 0.6 * noise + side * [6, 0]
bridged[135:165] = np.linspace([-2, 0], [2, 0], 30)
centres = np.array([[-3.5, 0.5], [-3.5, -0.5], [1.5, 0]])
cases = {  # the rows, their true groups, and DBSCAN's eps
    "long groups": (noise * [2, 0.2] + side * [0, 2.2], two, 0.7),
    "rings": (circle * (2 + 2 * side) + 0.15 * noise, two, 0.7),
    "a bridge": (bridged, two, 0.7),
    "two densities": (
        centres[three] + noise * np.c_[[0.1, 0.1, 1.3]][three],
        three,
        0.7,
    ),
}

print("ARI             k-means    Ward  single  DBSCAN")
fig, axes = plt.subplots(4, 4, figsize=(6, 5))
for row, (name, (X, truth, eps)) in zip(axes, cases.items(), strict=True):
    K = truth.max() + 1
    found = [k_means(X, K, np.random.default_rng(0))[0]]
    found += [cut_tree(agglomerate(X, linkage), K) for linkage in ("ward", "single")]
    found += [dbscan(X, eps, 5)[0]]
    scores = "".join(f"{adjusted_rand_score(truth, c):z8.2f}" for c in found)
    print(f"{name:15}{scores}")
    for ax, c in zip(row, found, strict=True):
        colours = [f"C{k % 7}" if k >= 0 else "C7" for k in c]
        ax.scatter(*X.T, s=3, color=colours, rasterized=True)
        ax.set(xticks=[], yticks=[], aspect="equal", xlim=(-6, 6), ylim=(-4.5, 4.5))
    row[0].set_ylabel(name, size=10)
titles = ["k-means", "Ward's method", "single linkage", "DBSCAN"]
for ax, title in zip(axes[0], titles, strict=True):
    ax.set_title(title, size=10)
plt.show()
