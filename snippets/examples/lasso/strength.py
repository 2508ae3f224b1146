"""The lasso's path on the diabetes table, and the model at one point of it."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_diabetes

from snippets.plain.lasso import lasso
from snippets.plain.scaling import standardised

alpha = 5  # slider: 0.03, 0.1, 0.5, 2, 5, 12, 30, 50

diabetes = load_diabetes(scaled=False)
X, y = standardised(diabetes.data), diabetes.target
alpha_max = np.abs(X.T @ (y - y.mean())).max() / len(y)
w, b = lasso(X, y, alpha)
score = 1 - np.mean((y - X @ w - b) ** 2) / y.var()
print(f"every weight is zero from alpha = {alpha_max:.2f}")
print(f"{np.count_nonzero(w)} non-zero weights, R^2 {score:.3f}")

alphas = np.geomspace(0.02, 60, 40)
weights = np.array([lasso(X, y, a, tol=1e-5)[0] for a in alphas])
fig, (top, bottom) = plt.subplots(2, figsize=(5.6, 5.4))
top.semilogx(alphas, np.delete(weights, [2, 6, 8], axis=1), color="C7", linewidth=1)
for j, style in [(2, "C0-"), (8, "C4-."), (6, "C2--")]:
    top.semilogx(alphas, weights[:, j], style, label=diabetes.feature_names[j])
top.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3)
top.axvline(alpha, color="C1", linewidth=1)
top.plot([alpha] * 10, w, "o", color="C1")
top.set(xlabel="alpha", ylabel="weight (score per SD)")
bottom.bar(diabetes.feature_names, w, color="C1")
bottom.axhline(0, color="C7", linewidth=0.8)
bottom.set(xlabel="feature", ylabel="weight (score per SD)", ylim=top.get_ylim())
plt.show()
