"""What the scores and coefficients mean, each with the chapter that explains it."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from snippets.your_table.analysis import FirstLook
from snippets.your_table.blocks import (
    Finding,
    caution,
    four_digits,
    remark,
    some_names,
    three_places,
)
from snippets.your_table.coefficients import Effects, error_method, rows_to_explain
from snippets.your_table.models import BASELINE_MODELS, model_name
from snippets.your_table.problem import TableProblem, could_be_count
from snippets.your_table.scores import RARE_SHARE, ModelScore, class_shares
from snippets.your_table.words import say

MOST_NAMED_ROWS = 5


def headline_score(problem: TableProblem, score: ModelScore) -> str:
    if problem.classes:
        return say("log loss {value}", value=four_digits(score.loss))
    return f"{'D2' if problem.kind == 'count' else 'R2'} {three_places(score.quality)}"


def fold_findings(look: FirstLook) -> Iterator[Finding]:
    problem, roles = look.problem, look.problem.roles
    if look.shuffled is None:
        return
    contrast = say(
        "With shuffled folds, {model} would claim {score}.",
        model=model_name(look.linear),
        score=headline_score(problem, look.shuffled),
    )
    if roles.time:
        yield remark(
            "regression/time#forward",
            say(
                "Time is {name}: each row is predicted from earlier ones.",
                name=roles.time,
            ),
            contrast,
            say("If the order does not matter, add --time none."),
        )
        if not problem.made_from_time:
            yield remark(
                "regression/time#spurious",
                say("The time is not a feature. --trend adds a trend and seasons."),
            )
    else:
        yield remark(
            "regression/groups#folds",
            say("Each {name} is predicted from the other groups.", name=roles.group),
            contrast,
        )


def count_findings(problem: TableProblem) -> Iterator[Finding]:
    name, y = problem.target, problem.y
    if problem.kind == "quantity" and could_be_count(y) and np.median(y) < 1000:
        yield remark(
            "regression/generalised-linear-models#poisson",
            say("If {name} counts something, add --kind count.", name=name),
        )
    if problem.kind != "count":
        return
    if problem.roles.exposure:
        words = {"name": name, "exposure": problem.roles.exposure}
        yield remark(
            "regression/generalised-linear-models#exposure",
            say("The model is for the rate: {name} per unit of {exposure}.", **words),
        )
        return
    yield remark(
        "regression/generalised-linear-models#poisson",
        say("{name} is treated as a count, so no prediction is negative.", name=name),
        say("For a straight line instead, add --kind quantity."),
    )
    sizes = [
        column
        for column, x in problem.columns.select_dtypes(float).items()
        if 0 < 10 * x.min() < x.max() and x.count() == len(x)
        if np.corrcoef(np.log(x), np.log1p(y))[0, 1] > 0.7
    ]
    advice = say(
        "If rows differ in size or duration, name that column with --exposure."
    )
    if sizes:
        hint = say("The count grows with {names}.", names=some_names(sizes))
        yield caution("regression/generalised-linear-models#exposure", hint, advice)
    else:
        yield remark("regression/generalised-linear-models#exposure", advice)


def score_findings(look: FirstLook) -> Iterator[Finding]:
    problem, scores = look.problem, look.scores
    for name, share in look.telling.items():
        yield caution(
            "foundations/preparing-data#leakage",
            say(
                "{name} alone explains {share:.1%} of the target.",
                name=name,
                share=share,
            ),
            say("If it is known only afterwards, leave it out with --drop."),
        )
    yield from fold_findings(look)
    yield from count_findings(problem)
    if problem.classes and (shares := class_shares(problem)).min() < min(
        RARE_SHARE, 0.5 / len(shares)
    ):
        words = {"name": problem.classes[shares.argmin()], "share": shares.min()}
        yield caution(
            "regression/many-classes#rare",
            say("The class {name} is rare: {share:.1%} of the rows.", **words),
            say("Accuracy hides it. Judge by AUC, log loss, precision and recall."),
        )
    best = min(s.loss for model, s in scores.items() if model not in BASELINE_MODELS)
    if best > 0.99 * look.baseline.loss:
        yield caution(
            "foundations/judging-a-model#baseline",
            say("No model does clearly better than the baseline."),
        )
    elif look.curved:
        yield caution(
            "methods/boosting#gradient-boosting",
            say(
                "Boosting reaches {trees}, and the linear model only {line}.",
                trees=headline_score(problem, scores["boosting"]),
                line=headline_score(problem, scores[look.linear]),
            ),
            say("Curves or interactions matter, which the coefficients do not show."),
        )


def method_findings(look: FirstLook) -> Iterator[Finding]:
    """How the intervals were made, and from which rows."""
    problem = look.problem
    used, m = len(rows_to_explain(problem)), len(problem.y)
    if used < m:
        yield remark(
            "foundations/preparing-data#pipelines",
            say("The coefficients use the {n:,} rows with no missing number.", n=used),
        )
    elif np.isnan(problem.X).any():
        yield caution(
            "foundations/preparing-data#pipelines",
            say("Too few rows are complete, so gaps were filled with medians."),
            say(
                "That biases coefficients. Leave out the emptiest columns with --drop."
            ),
        )
    if all(effects.obstacle for effects in look.effects):
        return
    if problem.groups is not None:
        words = {"n": problem.groups.max() + 1, "name": problem.roles.group}
        yield remark(
            "regression/groups#clustered",
            say("The intervals count {n:,} groups of {name}, not the rows.", **words),
        )
    elif error_method(problem) == "times":
        yield remark(
            "regression/time#newey-west",
            say("The intervals allow for errors that are alike at nearby times."),
        )
    else:
        yield remark(
            "regression/weighted-least-squares#sandwich",
            say("The intervals allow for unequal variance, in independent rows."),
        )


def obstacle_finding(effects: Effects) -> Finding:
    penalised = say(
        "These coefficients come from a penalised fit, and have no intervals."
    )
    if effects.obstacle == "few rows":
        cause = say("There are too few rows for so many features.")
        return caution("regression/ridge#cost", cause, penalised)
    if effects.obstacle == "separated":
        cause = say("The features separate the outcomes, so no finite fit is best.")
        return caution("regression/logistic-regression#separable", cause, penalised)
    if effects.obstacle == "exact":
        cause = say("The fit is exact: the target seems computed from these columns.")
        return caution("foundations/preparing-data#leakage", cause)
    return caution(
        "regression/time#spurious",
        say(
            "The residuals drift: their autocorrelation is {rho:.2f}.",
            rho=effects.memory,
        ),
        say("No interval would be honest. Try changes in place of levels."),
    )


def effect_findings(problem: TableProblem, effects: Effects) -> Iterator[Finding]:
    def named(chosen: np.ndarray) -> str:
        return some_names([problem.features[j] for j in np.flatnonzero(chosen)])

    if effects.obstacle:
        yield obstacle_finding(effects)
    if effects.one_sided:
        levels = [
            f"{name} = {say('(missing)') if pd.isna(level) else level}"
            for name, level in effects.one_sided
        ]
        yield caution(
            "regression/generalised-linear-models#no-events",
            say("The outcome never varies where {names}.", names=some_names(levels)),
            say("Such an effect has no finite estimate; the rest use the other rows."),
        )
    absent = np.isnan(effects.estimates)
    if absent.any():
        yield caution(
            "regression/groups#fixed-effects"
            if effects.within
            else "regression/explaining#vif",
            say("No coefficient for {names}.", names=named(absent)),
            say("In these rows each is constant, or follows from other columns."),
        )
    if not effects.obstacle and (lone := ~absent & np.isnan(effects.reach)).any():
        yield caution(
            "regression/uncertainty#leverage",
            say("No interval for {names}.", names=named(lone)),
            say("Each rests on a single row, group or time."),
        )
    if (inflated := effects.inflation > 10).any():
        yield remark(
            "regression/explaining#vif",
            say("Nearly repeated by other columns: {names}.", names=named(inflated)),
            say("That makes their intervals over three times as wide."),
        )
    if problem.kind == "count" and effects.dispersion > 1.5:
        yield remark(
            "regression/generalised-linear-models#overdispersion",
            say(
                "The variance is {ratio} times Poisson's. Any intervals allow for it.",
                ratio=four_digits(round(effects.dispersion, 1)),
            ),
        )
    if problem.kind != "quantity" and not effects.obstacle:
        y = problem.y
        events = (
            np.bincount(y)[[0, effects.against]].min() if problem.classes else y.sum()
        )
        if events < 5 * np.sum(~absent):
            yield caution(
                "regression/logistic-regression#reading",
                say("There are under five events for each coefficient."),
                say(
                    "The estimates then tend to be too large, and the intervals rough."
                ),
            )
    if effects.within:
        yield remark(
            "regression/groups#fixed-effects",
            say("These compare rows of one group, so lasting differences drop out."),
        )


def row_findings(look: FirstLook) -> Iterator[Finding]:
    if not look.odd:
        return
    worst = [
        say(
            "Line {line} has {actual}, where it expects {expected}.",
            line=row.line,
            actual=four_digits(row.actual),
            expected=four_digits(row.expected),
        )
        for row in look.odd[:MOST_NAMED_ROWS]
    ]
    if look.curved:
        worst.append(say("They may be sound rows on a curve that no line follows."))
    yield caution(
        "regression/robust-regression#influence",
        say(
            "A robust fit disagrees with {n:,} of the rows, all kept.", n=len(look.odd)
        ),
        *worst,
    )
