"""The three parts of the report: the table, the scores and the coefficients."""

import numpy as np
import pandas as pd

from snippets.your_table.analysis import FirstLook
from snippets.your_table.blocks import (
    NO_VALUE,
    Listing,
    ReportPart,
    four_digits,
    three_places,
)
from snippets.your_table.coefficients import Effects
from snippets.your_table.findings import (
    effect_findings,
    method_findings,
    row_findings,
    score_findings,
)
from snippets.your_table.models import FEWEST_BOOSTED_ROWS, model_name
from snippets.your_table.problem import TableProblem
from snippets.your_table.scores import useful_cutoffs
from snippets.your_table.words import say


def compose_report(look: FirstLook) -> list[ReportPart]:
    return [describe_table(look), list_scores(look), list_coefficients(look)]


def describe_column(values: pd.Series, unit: str) -> tuple[str, str]:
    if values.dtype == float:
        low, high = f"{values.min():.10g}", f"{values.max():.10g}"
        return say("number"), f"{from_to(low, high)} {unit}".rstrip()
    if values.dtype.kind == "M":
        ends = (str(t).removesuffix(" 00:00:00") for t in (values.min(), values.max()))
        return say("date"), from_to(*ends)
    levels = sorted(values.dropna().unique())
    seen = ", ".join(levels[:4])
    if len(levels) > 4:
        seen = say("{names} and {n:,} more", names=seen, n=len(levels) - 4)
    return say("category"), seen


def from_to(low: str, high: str) -> str:
    return say("{low} to {high}", low=low, high=high)


def describe_table(look: FirstLook) -> ReportPart:
    table, rows = look.table, []
    for name, values in table.frame.items():
        kind, seen = describe_column(values, table.units.get(name, ""))
        rows.append([kind, f"{values.isna().sum():,}", f"{name}: {seen}"])
    title = say("Read {n:,} rows.", n=len(table.frame))
    listing = Listing(
        title, [say("type"), say("missing"), say("column")], rows, [-8, 9]
    )
    notices = [*table.notices, *look.problem.notices]
    if n := int(table.frame.duplicated().sum()):
        notices.append(say("Rows that repeat an earlier row (all kept): {n:,}.", n=n))
    return ReportPart("table", say("What was read"), [listing, *notices])


def list_scores(look: FirstLook) -> ReportPart:
    problem, rows = look.problem, []
    for model, score in look.scores.items():
        losses = np.array(
            [score.loss, score.fold_losses.min(), score.fold_losses.max()]
        )
        loss, *ends = map(
            four_digits, losses ** (0.5 if problem.kind == "quantity" else 1)
        )
        others = [score.quality, score.auc] if problem.classes else [score.quality]
        rows.append(
            [loss, f"({from_to(*ends)})", *map(three_places, others), model_name(model)]
        )
    loss, *others_named = {
        "quantity": ["RMSE", "R2"],
        "count": [say("deviance"), "D2"],
        "class": [say("log loss"), say("accuracy"), "AUC"],
    }[problem.kind]
    words = {"name": problem.target, "k": len(problem.folds)}
    if problem.times is None:
        title = say("Predicting {name}, by {k}-fold cross-validation:", **words)
    else:
        title = say("Predicting {name}, by {k}-fold forward validation:", **words)
    header = [loss, say("(range of folds)"), *others_named, say("model")]
    listing = Listing(title, header, rows, [10, 22, 10, 7][: len(header) - 1])
    part = ReportPart("scores", say("How well it predicts"), [listing])
    if "boosting" not in look.scores:
        part.blocks.append(
            say("Boosting is tried from {n} rows.", n=FEWEST_BOOSTED_ROWS)
        )
    if problem.classes:
        part.blocks.append(list_cutoffs(look))
    part.blocks += score_findings(look)
    return part


def list_cutoffs(look: FirstLook) -> Listing:
    model = "boosting" if look.curved else look.linear
    rows = [
        [f"{c.threshold:.3g}", f"{c.flagged:,}"]
        + [three_places(c.precision), three_places(c.recall), c.label]
        for c in useful_cutoffs(look.problem, look.predictions[model])
    ]
    title = say(
        "Flagging rows by their probability ({model}):", model=model_name(model)
    )
    header = [say("threshold"), say("flagged"), say("precision"), say("recall")]
    return Listing(title, [*header, say("class")], rows, [10, 10, 11, 9])


def effects_title(problem: TableProblem, effects: Effects) -> str:
    if problem.classes:
        return say(
            "Coefficients for the log odds of {other} against {first}:",
            other=problem.classes[effects.against],
            first=problem.classes[0],
        )
    if problem.kind == "count":
        return say("Rate ratios for {name} (1 means no effect):", name=problem.target)
    if effects.within:
        words = {"name": problem.target, "group": problem.roles.group}
        return say("Coefficients for {name} within each {group}:", **words)
    return say("Coefficients for {name}:", name=problem.target)


def by_importance(effects: Effects) -> np.ndarray:
    """The features, the largest effect per standard deviation first."""
    sizes = np.abs(effects.estimates * effects.spreads)
    return np.argsort([-float(f"{size:.6g}") for size in sizes], kind="stable")


def list_effects(problem: TableProblem, effects: Effects) -> Listing:
    def shown(value: float) -> str:
        if problem.kind != "count":
            return four_digits(value)
        with np.errstate(over="ignore"):
            ratio = np.exp(value)
        if 0 < abs(value) < 0.002:  # 1.000 would hide the effect of a small unit
            return f"{ratio:.{min(2 - int(np.floor(np.log10(abs(value)))), 12)}f}"
        return four_digits(ratio)

    rows = []
    for j in by_importance(effects):
        w, reach = effects.estimates[j], effects.reach[j]
        ends = from_to(shown(w - reach), shown(w + reach))
        interval = NO_VALUE if np.isnan(reach) else f"({ends})"
        per_sd = shown(w * effects.spreads[j])
        rows.append([shown(w), interval, per_sd, problem.features[j]])
    if np.isfinite(effects.intercept):
        name = say("(base rate)") if problem.kind == "count" else say("(intercept)")
        rows.append([shown(effects.intercept), "", "", name])
    header = [say("per unit"), say("(95% interval)"), say("per s.d."), say("feature")]
    return Listing(effects_title(problem, effects), header, rows, [10, 22, 10])


def list_coefficients(look: FirstLook) -> ReportPart:
    part = ReportPart("coefficients", say("What the prediction leans on"), [])
    for effects in look.effects:
        part.blocks.append(list_effects(look.problem, effects))
        part.blocks += effect_findings(look.problem, effects)
    part.blocks += [*method_findings(look), *row_findings(look)]
    return part
