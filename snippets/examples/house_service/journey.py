"""A drawing of the way that one request takes through the service."""

import matplotlib.pyplot as plt

stages = [
    ("JSON request", "C0", None),
    ("Is the body small enough?", "C7", "413"),
    ("Are the fields valid, and in agreement?", "C7", "422"),
    ("Read, cap and fill; keep notes", "C1", None),
    ("Ridge and trees, then the interval", "C1", None),
    ("200: price, interval, warnings", "C0", None),
]
arrow = dict(arrowstyle="<-", color="C7", linewidth=1.5, shrinkA=0, shrinkB=0)
fig, ax = plt.subplots(figsize=(5, 3.8))
for row, (text, colour, refusal) in enumerate(stages):
    ax.fill_between([0, 6], row - 0.3, row + 0.3, color=colour, alpha=0.25, lw=0)
    ax.text(3, row, text, ha="center", va="center")
    if row > 0:
        ax.annotate("", (3, row - 0.7), (3, row - 0.3), arrowprops=arrow)
    if refusal:
        ax.annotate("", (6, row), (7, row), arrowprops=arrow)
        ax.text(7.1, row, f"no: {refusal}", color="C3", va="center")
ax.set(xlim=(0, 8.6), ylim=(5.4, -0.4))
ax.axis("off")
plt.show()
