"""A conformal interval covers 90% whatever the shape of the errors."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.plain.conformal import conformal_radius, conformal_rank

rng = np.random.default_rng(0)
n = 99  # slider: 9, 19, 49, 99, 499
k = conformal_rank(n)

# Heavy-tailed errors, nothing like a Gaussian. Each row is one whole project.
calibration = np.abs(rng.standard_t(3, size=(2000, n)))
future = np.abs(rng.standard_t(3, size=(2000, 500)))
q = np.array([conformal_radius(errors) for errors in calibration])
coverage = np.mean(future <= q[:, None], axis=1)
print(f"n = {n}, k = {k}: mean coverage {coverage.mean():.1%}")

plt.hist(100 * coverage, bins=41, range=(59.9, 100.9), histtype="stepfilled")
plt.axvline(90, color="black", linestyle="--")
plt.xlabel("coverage of future errors (%)")
plt.ylabel("projects out of 2,000")
plt.axis((60, 101, 0, 500))
plt.show()
