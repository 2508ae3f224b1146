"""Pictures of where the held-out predictions go wrong, and of the coefficients."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from snippets.models import confusion_matrix, roc_curve
from snippets.your_table.analysis import FirstLook
from snippets.your_table.blocks import screen_width
from snippets.your_table.coefficients import Effects
from snippets.your_table.models import model_name
from snippets.your_table.problem import TableProblem
from snippets.your_table.report import by_importance
from snippets.your_table.scores import class_shares, rare_classes
from snippets.your_table.words import say

DATA_BLUE, MODEL_ORANGE, SECOND_GREEN = "#1f83c4", "#e69f00", "#009e73"
ERROR_RED, GUIDE_GREY = "#d55e00", "#8c8c8c"
MOST_DOTS = 3000
MOST_DRAWN_EFFECTS = 12


def short_label(name: str, width: int = 24) -> str:
    name = "".join(c if c.isprintable() else " " for c in name[: width + 1])
    if screen_width(name) <= width:
        return name
    while screen_width(name) >= width:
        name = name[:-1]
    return name + "…"


def keep_text_plain(figure: Figure) -> None:
    """Matplotlib would read what stands between two $ signs as mathematics."""
    for text in figure.findobj(Text):
        text.set_parse_math(False)


def draw_diagnostics(figure: Figure, look: FirstLook) -> None:
    problem, p = look.problem, look.predictions[look.linear]
    title = say(
        "{name}: {model}, held-out rows",
        name=short_label(problem.target, 18),
        model=model_name(look.linear),
    )
    figure.suptitle(title, fontsize="medium")
    if len(problem.classes) == 2 and rare_classes(problem).any():
        draw_thresholds(figure.subplots(), problem, p)
    elif problem.classes:
        draw_confusion(figure, problem, p)
    elif problem.times is not None:
        draw_forecasts(figure.subplots(), problem, p)
    else:
        draw_errors(figure, look)
    keep_text_plain(figure)


def draw_errors(figure: Figure, look: FirstLook) -> None:
    """The actual values, and the errors, against the predictions."""
    problem, rows = look.problem, look.problem.tested
    rows = np.random.default_rng(0).permutation(rows)[:MOST_DOTS]
    y, p = problem.y[rows], look.predictions[look.linear][rows]
    left, right = figure.subplots(1, 2, sharex=True)
    dots = {"s": 10, "alpha": 0.6, "linewidths": 0, "rasterized": True}
    left.scatter(p, y, color=DATA_BLUE, **dots)
    left.axline((y.mean(), y.mean()), slope=1, color=GUIDE_GREY)
    left.set(xlabel=say("predicted"), ylabel=say("actual"))
    if problem.kind == "count":  # Poisson's standard deviation is the root of the mean
        errors, label = (y - p) / np.sqrt(p), say("error / √predicted")
    else:
        errors, label = y - p, say("actual - predicted")
    right.scatter(p, errors, color=ERROR_RED, **dots)
    right.axhline(0, color=GUIDE_GREY)
    right.set(xlabel=say("predicted"), ylabel=label)
    left.locator_params(axis="x", nbins=4)


def draw_forecasts(ax: Axes, problem: TableProblem, p: np.ndarray) -> None:
    """Rows of one time are shown by their mean."""
    assert problem.times is not None
    times, t = np.unique(problem.times, return_inverse=True)
    actual, predicted = (np.bincount(t, v) / np.bincount(t) for v in (problem.y, p))
    line: dict = {"linewidth": 1.5, "marker": "o" if len(times) < 40 else ""}
    ax.plot(times, actual, color=DATA_BLUE, label=say("actual"), **line)
    for k, (_, test) in enumerate(problem.folds):
        block, label = np.unique(t[test]), None if k else say("predicted")
        ax.plot(times[block], predicted[block], color=MODEL_ORANGE, label=label, **line)
        ax.axvline(times[block[0]], color=GUIDE_GREY, linewidth=0.8, linestyle=":")
    ax.set(
        xlabel=short_label(problem.roles.time or ""), ylabel=short_label(problem.target)
    )
    ax.tick_params(axis="x", labelrotation=30)
    ax.legend(frameon=False)


def draw_thresholds(ax: Axes, problem: TableProblem, P: np.ndarray) -> None:
    shares, rows = class_shares(problem), problem.tested
    k = int(shares.argmin())
    actual = problem.y[rows] == k
    if 0 < actual.sum() < len(actual):
        fpr, tpr, t = (v[1:] for v in roc_curve(actual, P[rows, k]))
        hits, false_alarms = tpr * actual.sum(), fpr * np.sum(~actual)
        ax.plot(
            t, hits / (hits + false_alarms), color=MODEL_ORANGE, label=say("precision")
        )
        ax.plot(t, tpr, color=SECOND_GREEN, linestyle="--", label=say("recall"))
        ax.legend(frameon=False)
    for threshold in shares[k], 0.5:
        ax.axvline(threshold, color=GUIDE_GREY, linewidth=1, linestyle=":")
    label = say("threshold for {name}", name=short_label(problem.classes[k]))
    ax.set(xlabel=label, ylabel=say("share"), ylim=(-0.02, 1.02))


def draw_confusion(figure: Figure, problem: TableProblem, P: np.ndarray) -> None:
    K, rows = len(problem.classes), problem.tested
    guess = P[rows].argmax(axis=1)
    counts = confusion_matrix(problem.y[rows], guess, labels=np.arange(K))
    names = [short_label(name, 16) for name in problem.classes]
    if K > 8:
        figure.set_size_inches(2 + 0.45 * K, 1.5 + 0.35 * K)
    ax = figure.subplots()
    shade = 0.05 + 0.55 * counts / counts.max()
    ax.imshow(np.dstack([np.full((K, K, 3), [0.12, 0.51, 0.77]), shade]), aspect="auto")
    for i, j in zip(*np.nonzero(counts), strict=True):
        ax.text(j, i, str(counts[i, j]), ha="center", va="center")
    crowded = K * max(map(screen_width, names)) > 36
    ax.set_xticks(range(K), names, rotation=90 if crowded else 0)
    ax.set_yticks(range(K), names)
    ax.set(xlabel=say("predicted"), ylabel=say("actual"))


def draw_effects(figure: Figure, problem: TableProblem, effects: Effects) -> None:
    """Each name stands above its interval, where a long one has room."""
    known = [j for j in by_importance(effects) if np.isfinite(effects.estimates[j])]
    known = known[:MOST_DRAWN_EFFECTS]
    figure.set_size_inches(figure.get_figwidth(), 0.8 + 0.45 * len(known))
    ax, places = figure.subplots(), np.arange(len(known))
    w, reach = (
        (v * effects.spreads)[known] for v in (effects.estimates, effects.reach)
    )
    ax.axvline(0, color=GUIDE_GREY, linewidth=1, linestyle=":")
    for place in places[::2]:
        ax.axhspan(
            place - 0.72, place + 0.28, color=GUIDE_GREY, alpha=0.12, linewidth=0
        )
    ax.hlines(places, w - reach, w + reach, color=MODEL_ORANGE, linewidth=2)
    ax.plot(w, places, "o", color=MODEL_ORANGE)
    for place, j in zip(places, known, strict=True):
        name = short_label(problem.features[j], 50)
        ax.text(0.01, place - 0.25, name, transform=ax.get_yaxis_transform())
    ax.set(yticks=[], ylim=(len(known) - 0.72, -0.72))
    ax.locator_params(axis="x", nbins=5)
    ax.spines[["left", "top", "right"]].set_visible(False)
    if problem.kind == "count":
        ax.set_xlabel(say("log of the rate ratio per s.d., and 95% interval"))
    else:
        ax.set_xlabel(say("coefficient per s.d., and 95% interval"))
    keep_text_plain(figure)
