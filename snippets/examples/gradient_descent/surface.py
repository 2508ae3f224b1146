"""The cost over both parameters is a bowl."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.datasets import load_golf

x, y = [(v - v.mean()) / v.std(ddof=1) for v in load_golf().values()]
# Computing J from the very grids that are drawn keeps the axes the right way round.
theta_0, theta_1 = np.meshgrid(np.linspace(-2, 2, 41), np.linspace(-2, 2, 41))
errors = theta_0[..., None] + theta_1[..., None] * x - y
J = np.mean(errors**2, axis=-1) / 2
lowest = np.unravel_index(J.argmin(), J.shape)
print(f"lowest on the grid: theta = ({theta_0[lowest]:.1f}, {theta_1[lowest]:.1f})")

figure = plt.figure(figsize=(5.6, 4.4))
ax = figure.add_subplot(projection="3d", computed_zorder=False)
ax.plot_surface(theta_0, theta_1, J, cmap="viridis", alpha=0.85, rcount=20, ccount=20)
ax.plot(
    theta_0[lowest], theta_1[lowest], J[lowest], "*C2", mec="black", ms=14, zorder=5
)
ax.set(xlabel=r"intercept $\theta_0$", ylabel=r"slope $\theta_1$", zlabel="cost $J$")
ax.set(xticks=range(-2, 3), yticks=range(-2, 3))
ax.xaxis.labelpad = ax.yaxis.labelpad = 10
ax.view_init(elev=42, azim=-28)
ax.set_box_aspect(None, zoom=0.88)
plt.show()
