"""A tilted Gaussian is a round one, stretched and moved."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import multivariate_normal

from snippets.plain.gaussian import fit_gaussian, gaussian_log_density

mu, Sigma = np.array([1.0, 1.0]), np.array([[2.0, 1.0], [1.0, 2.0]])
L = np.linalg.cholesky(Sigma)
Z = np.random.default_rng(0).normal(size=(20_000, 2))
X = mu + Z @ L.T
mu_hat, Sigma_hat = fit_gaussian(X)
mean, covariance = mu_hat.round(2).tolist(), Sigma_hat.round(2).tolist()
print(f"fitted mean {mean}, covariance {covariance}")
points = mu + np.array([[2, 2], [2, -2]])
log_p = gaussian_log_density(points, mu, Sigma)
print(f"density at a {np.exp(log_p[0]):.4f}, at b {np.exp(log_p[1]):.4f}")
gap = np.abs(log_p - multivariate_normal(mu, Sigma).logpdf(points)).max()
print(f"within 1e-12 of SciPy: {gap < 1e-12}")

angle = np.linspace(0, 2 * np.pi, 100)
circle = np.column_stack([np.cos(angle), np.sin(angle)])
fig, axes = plt.subplots(1, 2, figsize=(5.6, 3.1))
for ax, centre, A in zip(axes, [0 * mu, mu], [np.eye(2), L], strict=True):
    ax.scatter(*(centre + Z[:200] @ A.T).T, s=5, color="C0", alpha=0.5)
    for distance in 1, 2:
        ax.plot(*(centre + distance * circle @ A.T).T, color="C1")
    ax.set(xlim=(-4, 5), ylim=(-4, 5), aspect="equal")
for name, point in zip(["$a$", "$b$"], points, strict=True):
    axes[1].plot(*np.array([mu, point]).T, "o-", color="black", ms=4, lw=1)
    axes[1].annotate(name, point, (16, -2), textcoords="offset points")
axes[1].annotate(r"$\mu$", mu, (-11, -2), textcoords="offset points")
axes[0].set(xlabel="$z_1$", ylabel="$z_2$", title="$z$")
axes[1].set(xlabel="$x_1$", ylabel="$x_2$", title=r"$x=\mu+Lz$")
plt.show()
