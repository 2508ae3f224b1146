"""Boosting at work: each tree makes one split, on the errors left so far."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn import ensemble

rng = np.random.default_rng(0)
x = np.sort(rng.uniform(0, 6, 80))
y = np.sin(x) + x / 3 + rng.normal(0, 0.2, 80)
X = x[:, None]

trees = 5  # slider: 0, 1, 2, 5, 10, 30, 100
model = ensemble.GradientBoostingRegressor(learning_rate=0.5, max_depth=1).fit(X, y)
stages = [np.full(len(y), y.mean()), *model.staged_predict(X)]  # 0 to 100 trees
F = stages[trees]
print(f"step {trees}: training RMSE {np.sqrt(np.mean((y - F) ** 2)):.3f}")

fig, (top, bottom) = plt.subplots(2, sharex=True, height_ratios=[3, 2])
top.scatter(x, y, s=14)
top.step(x, F, where="mid", color="C1")
top.set(ylabel="y", ylim=(-0.5, 2.3))
bottom.vlines(x, 0, y - F, color="C3", linewidth=1)
bottom.set(xlabel="x", ylabel="residual", ylim=(-1.3, 1.3))
plt.show()
