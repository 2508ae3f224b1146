"""When one column is twice the other, a whole line of weights fits equally well."""

import matplotlib.pyplot as plt
import numpy as np

x = np.array([-1.0, 0, 1])
X, y = np.column_stack([x, 2 * x]), 5 * x
w = np.linalg.pinv(X) @ y
v = np.array([2.0, -1])  # X @ v is zero

fig, ax = plt.subplots(figsize=(5.6, 3.3))
ax.axline(w, w + v, color="C7", lw=1, label="all exact fits")
ax.plot([0, (w + v)[0]], [0, (w + v)[1]], ":", color="C7")
for start, end, colour in [(0 * w, w, "C1"), (w, w + v, "C2")]:
    arrow = dict(arrowstyle="-|>", color=colour, lw=2, shrinkA=0, shrinkB=0)
    ax.annotate("", end, start, arrowprops=arrow)
ax.plot(*w, "o", color="C1", ms=8, label="minimum-norm solution")
ax.text(0.4, 1.05, "$w$", ha="right")
ax.text(2.0, 1.65, "$v$")
ax.text(3.1, 1.1, "$w+v$")
ax.set(xlabel="$w_1$", ylabel="$w_2$", xlim=(-0.5, 5.3), ylim=(-0.3, 2.9))
ax.set_aspect("equal")
ax.legend(loc="upper right")
plt.show()
