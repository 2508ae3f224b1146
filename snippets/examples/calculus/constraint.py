"""The point nearest the origin with theta_1 + theta_2 >= c."""

import matplotlib.pyplot as plt
import numpy as np

c = 2.0  # slider: -2.0, -1.0, 0.0, 1.0, 2.0, 3.0
multiplier = max(c / 2, 0.0)
theta = np.array([multiplier, multiplier])
g = c - theta.sum()
print(f"c = {c}: theta = {theta}, lambda = {multiplier}, g = {g}")

t, angle = np.array([-3, 3]), np.linspace(0, 2 * np.pi, 80)
fig, ax = plt.subplots(figsize=(4.6, 4.4))
for radius in np.sqrt(2) * np.array([0.5, 1, 1.5]):
    ax.plot(radius * np.cos(angle), radius * np.sin(angle), color="C7", lw=1)
ax.fill_between(t, c - t, 7, color="C0", alpha=0.2)
ax.plot(t, c - t, color="C0")
ax.text(2.9, 2.7, "feasible region", ha="right")
if multiplier > 0:
    ax.arrow(*theta, *(0.7 * theta), color="C1", width=0.04, length_includes_head=True)
    ax.text(1.7 * theta[0] + 0.05, 1.7 * theta[1] - 0.2, r"$\nabla f$")
    ax.arrow(c / 2, c / 2, -0.7, -0.7, color="C4", width=0.04)
    ax.text(c / 2 - 1.3, c / 2 - 0.65, r"$\nabla g$")
ax.text(c / 2 - 0.85, c / 2 + 0.5, "$g=0$", rotation=-45, ha="center", va="center")
ax.plot(*theta, "o", color="C1", ms=9)
ax.set(xlim=(-2.4, 3), ylim=(-2.4, 3), aspect="equal")
ax.set(xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")
plt.show()
