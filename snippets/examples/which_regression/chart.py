"""A decision chart, from the target and the question to the method."""

import matplotlib.pyplot as plt

chart = {
    "1. What is\nthe target?": [
        ("a quantity", "least squares"),
        ("yes or no, or a class", "logistic, softmax"),
        ("a count or a rate", "Poisson"),
        ("positive and skewed", "Gamma"),
    ],
    "2. What do\nyou ask?": [
        ("what each feature adds", "coefficients, t and F"),
        ("a low or high value", "quantile regression"),
        ("a formula's constants", "nonlinear least squares"),
        ("a range, from few rows", "Bayesian regression"),
        ("the best prediction", "also forests, boosting"),
    ],
    "3. How were\nthe rows\ncollected?": [
        ("in groups", "group effects and folds"),
        ("in order of time", "lags, forward validation"),
    ],
    "4. What is\nwrong with\nthe first fit?": [
        ("it overfits", "ridge, lasso"),
        ("it misses a curve", "splines, additive model"),
        ("it misses interactions", "interaction terms, trees"),
        ("the spread is unequal", "weights, sandwich errors"),
        ("some targets are wild", "Huber regression"),
        ("some features are wild", "trimmed squares"),
    ],
}

fig, ax = plt.subplots(figsize=(5.6, 6.6))
box = {"boxstyle": "round,pad=0.35", "facecolor": "none", "edgecolor": "C0"}
arrow = {"arrowstyle": "->", "color": "C7"}
top, previous = 0.0, None
for question, branches in chart.items():
    middle = top + (len(branches) - 1) / 2
    node = ax.text(11, middle, question, ha="center", va="center", bbox=box, size=10)
    if previous is not None:
        ax.annotate("", (0.5, 1.2), (0.5, -0.2), node, previous, arrow)
    for row, (answer, method) in enumerate(branches):
        y = top + row
        ax.plot([22, 24, 24, 26], [middle, middle, y, y], color="C7", linewidth=1)
        ax.text(27, y, answer, va="center", size=10)
        ax.annotate("", (65, y), (60, y), arrowprops=arrow)
        ax.fill_between([65, 101], y - 0.4, y + 0.4, color="C1", alpha=0.2, linewidth=0)
        ax.text(66, y, method, va="center", size=10)
    top, previous = top + len(branches) + 0.8, node
ax.set(xlim=(0, 101), ylim=(top - 1.2, -0.6))
ax.axis("off")
plt.show()
