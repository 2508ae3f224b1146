"""Twelve powers of x through fifteen noisy points, held back by a ridge penalty."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.plain.ridge import ridge_fit

alpha = 0.01  # slider: 0, 1e-06, 0.0001, 0.01, 0.1, 1, 10, 1000

rng = np.random.default_rng(3)
x = np.linspace(-1, 1, 15)
y = np.sin(3 * x) + rng.normal(0, 0.25, len(x))
grid = np.linspace(-1, 1, 200)
powers = np.arange(1, 13)

X = x[:, None] ** powers
w, b = ridge_fit(X, y, alpha)
curve = grid[:, None] ** powers @ w + b
training = np.mean((y - X @ w - b) ** 2)
from_truth = np.mean((curve - np.sin(3 * grid)) ** 2)
print(f"norm of w {np.linalg.norm(w):.2f}")
print(f"MSE: training {training:.3f}, from the truth {from_truth:.3f}")

plt.scatter(x, y, color="C0", label="data")
plt.plot(grid, np.sin(3 * grid), "--", color="C2", label="truth")
plt.plot(grid, curve, color="C1", label="ridge")
plt.gca().set(xlabel="x", ylabel="y", ylim=(-2.2, 2.2))
plt.xticks([-1, -0.5, 0, 0.5, 1])
plt.legend(loc="lower right")
plt.show()
