"""Two features that are nearly the same: which does the lasso keep?"""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import Ridge

from snippets.plain.lasso import lasso

rng = np.random.default_rng(0)
lasso_fits, ridge_fits = np.zeros((2, 100, 2))
for k in range(100):
    X = rng.normal(size=(50, 1)) + 0.05 * rng.normal(size=(50, 2))
    y = X @ [1.0, 1.0] + rng.normal(size=50)
    lasso_fits[k] = lasso(X, y, 0.1, tol=1e-5)[0]
    ridge_fits[k] = Ridge(5).fit(X, y).coef_

dropped = (lasso_fits == 0).sum(axis=0)
print(f"times that the lasso drops the first: {dropped[0]}")
print(f"times that it drops the second: {dropped[1]}")
print(f"sd of w_1: {lasso_fits[:, 0].std():.2f}")
print(f"sd of the sum: {lasso_fits.sum(axis=1).std():.2f}")

plt.scatter(lasso_fits[:, 0], lasso_fits[:, 1], s=16, color="C1", label="lasso")
plt.scatter(
    ridge_fits[:, 0], ridge_fits[:, 1], s=16, color="C2", marker="^", label="ridge"
)
plt.gca().set(xlabel="$w_1$", ylabel="$w_2$", aspect="equal")
plt.legend()
plt.show()
