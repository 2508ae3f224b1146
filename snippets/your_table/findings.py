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
from snippets.your_table.counts import (
    LARGEST_GUESSED_COUNT,
    could_be_count,
    goes_below_zero,
    typical_count,
)
from snippets.your_table.models import BASELINE_MODELS, model_name
from snippets.your_table.problem import TableProblem
from snippets.your_table.scores import ModelScore, class_shares, rare_classes
from snippets.your_table.suspects import OddRow, wild_count
from snippets.your_table.words import say

MOST_NAMED_ROWS = 5
FEWEST_SCORED_CASES = 15


def headline_score(problem: TableProblem, score: ModelScore) -> str:
    if problem.classes:
        return say("log loss {value}", value=four_digits(score.loss))
    return f"{'D2' if problem.kind == 'count' else 'R2'} {three_places(score.quality)}"


def fold_findings(look: FirstLook) -> Iterator[Finding]:
    problem, roles = look.problem, look.problem.roles
    if kinship := max(effects.kinship for effects in look.effects):
        if roles.time:
            cause = say("The same subjects seem to return at each time.")
            cure = say("Name them with --group, or the intervals are too narrow.")
        else:
            cause = say(
                "Neighbouring rows have alike errors (correlation {rho:.2f}).",
                rho=kinship,
            )
            cure = say("If they are in time or in groups, add --time or --group.")
        yield caution("foundations/what-is-learning#breaks", cause, cure)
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
    elif roles.group:
        yield remark(
            "regression/groups#folds",
            say("Each {name} is predicted from the other groups.", name=roles.group),
            contrast,
        )
    else:
        yield caution(
            "regression/groups#folds",
            say("Many rows are exact copies of others."),
            say("Each is held out with its copies, which a model could look up."),
        )


def size_columns(problem: TableProblem) -> list[str]:
    """Columns that a count grows with, as it would with an exposure."""
    if problem.kind != "count" or problem.roles.exposure:
        return []
    return [
        column
        for column, x in problem.columns.select_dtypes(float).items()
        if 0 < 10 * x.min() < x.max() and x.count() == len(x)
        if np.corrcoef(np.log(x), np.log1p(problem.y))[0, 1] > 0.7
    ]


def count_findings(look: FirstLook) -> Iterator[Finding]:
    problem, name, y = look.problem, look.problem.target, look.problem.y
    if problem.kind == "quantity" and could_be_count(y):
        section = "regression/generalised-linear-models#poisson"
        advice = say("If {name} counts something, add --kind count.", name=name)
        if goes_below_zero(y, look.predictions[look.linear]):
            yield caution(section, say("The line predicts values below 0."), advice)
        elif typical_count(y) < LARGEST_GUESSED_COUNT:
            yield remark(section, advice)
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
    advice = say(
        "If rows differ in size or duration, name that column with --exposure."
    )
    if sizes := size_columns(problem):
        hint = say("The count grows with {names}.", names=some_names(sizes))
        yield caution("regression/generalised-linear-models#exposure", hint, advice)
    else:
        yield remark("regression/generalised-linear-models#exposure", advice)


def leak_findings(look: FirstLook) -> Iterator[Finding]:
    section, sizes = "foundations/preparing-data#leakage", size_columns(look.problem)
    for name, share in look.telling.items():
        if name not in sizes:
            words = {"name": name, "share": share}
            yield caution(
                section,
                say("{name} alone explains {share:.1%} of the target.", **words),
                say("If it is known only afterwards, leave it out with --drop."),
            )
    exact = look.effects[0].obstacle == "exact"  # which has a finding of its own
    if not look.telling and not exact and look.scores[look.linear].quality > 0.999:
        yield caution(
            section,
            say("The predictions are almost perfect."),
            say("Check that no column is worked out from the target."),
        )


def class_findings(problem: TableProblem) -> Iterator[Finding]:
    shares = class_shares(problem)
    k, section = int(shares.argmin()), "regression/many-classes#rare"
    name = problem.classes[k]
    if rare_classes(problem)[k]:
        words = {"name": name, "share": shares[k]}
        yield caution(
            section,
            say("The class {name} is rare: {share:.1%} of the rows.", **words),
            say("Accuracy hides it. Judge by AUC, log loss, precision and recall."),
        )
    cases = np.array([np.sum(problem.y[test] == k) for _, test in problem.folds])
    if cases.sum() < FEWEST_SCORED_CASES or np.mean(cases > 0) < 0.5:
        yield caution(
            section,
            say(
                "Scored rows of class {name}: {n:,}, in {k} of the folds.",
                name=name,
                n=cases.sum(),
                k=np.count_nonzero(cases),
            ),
            say("With so few, AUC, precision and recall are largely luck."),
        )


def score_findings(look: FirstLook) -> Iterator[Finding]:
    problem, scores = look.problem, look.scores
    yield from leak_findings(look)
    yield from fold_findings(look)
    yield from class_findings(problem) if problem.classes else count_findings(look)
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
        name = problem.roles.group or say("identical rows")
        words = {"n": problem.groups.max() + 1, "name": name}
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
        cure = [say("Where columns repeat each other, --drop one of them.")]
        yield caution(
            "regression/groups#fixed-effects"
            if effects.within
            else "regression/explaining#vif",
            say("No coefficient for {names}.", names=named(absent)),
            say("In these rows each is constant, or follows from other columns."),
            *([] if effects.within else cure),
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


def odd_row_sentence(row: OddRow) -> str:
    return say(
        "Line {line} has {actual}, where it expects {expected}.",
        line=row.line,
        actual=four_digits(row.actual),
        expected=four_digits(row.expected),
    )


def row_findings(look: FirstLook) -> Iterator[Finding]:
    if wild := wild_count(look.problem, look.predictions[look.linear]):
        yield caution(
            "regression/uncertainty#leverage",
            say("The model's score rests mostly on one row."),
            odd_row_sentence(wild),
        )
    if not look.odd:
        return
    worst = [odd_row_sentence(row) for row in look.odd[:MOST_NAMED_ROWS]]
    if look.curved:
        worst.append(say("They may be sound rows on a curve that no line follows."))
    yield caution(
        "regression/robust-regression#influence",
        say(
            "A robust fit disagrees with {n:,} of the rows, all kept.", n=len(look.odd)
        ),
        *worst,
    )
