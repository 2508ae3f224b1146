"""The E step on a long table, in blocks of rows that fit in the cache."""

import numpy as np

from snippets.models.numerics.blocks import row_blocks
from snippets.plain.gaussian_mixtures import Mixture, e_step


def blocked_e_step(
    X: np.ndarray, theta: Mixture, allowed: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray]:
    gamma, log_p = np.empty((len(X), len(theta[0])), order="F"), np.empty(len(X))
    for part in row_blocks(len(X), max(2**16 // X.shape[1], 8 * X.shape[1])):
        mask = None if allowed is None else allowed[part]
        gamma[part], log_p[part] = e_step(X[part], theta, mask)
    return gamma, log_p
