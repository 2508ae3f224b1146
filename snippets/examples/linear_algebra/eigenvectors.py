"""A symmetric matrix stretches the circle along its eigenvectors."""

import matplotlib.pyplot as plt
import numpy as np

A = np.array([[2.0, 1], [1, 2]])
eigenvalues, Q = np.linalg.eigh(A)  # smallest first; eigenvectors are columns
print("eigenvalues:", eigenvalues)
print("Q diag Q^T equals A:", np.allclose(Q @ np.diag(eigenvalues) @ Q.T, A))

Q = Q * np.sign(Q[1])  # either sign is an eigenvector: draw the one that points up
angle = np.linspace(0, 2 * np.pi, 100)
circle = np.array([np.cos(angle), np.sin(angle)])
fig, panels = plt.subplots(1, 2, figsize=(6, 3.3), sharey=True)
for ax, M, title in zip(panels, [np.eye(2), A], ["$v$", "$Av$"], strict=True):
    ax.plot(*(M @ circle), color="C0")
    ax.quiver(
        [0, 0],
        [0, 0],
        *(M @ Q),
        color=["C2", "C1"],
        angles="xy",
        scale_units="xy",
        scale=1,
        width=0.015,
    )
    ax.set(aspect="equal", xlim=(-2.6, 2.6), ylim=(-2.6, 2.9))
    ax.set(title=title, xlabel="first entry")
panels[0].text(0.8, 0.8, "$q_1$")
panels[0].text(-1.3, 0.85, "$q_2$")
panels[1].text(1.7, 2.5, "$3q_1$")
panels[1].text(-1.3, 0.85, "$q_2$")
panels[0].set_ylabel("second entry")
plt.show()
