"""Turn a typed table into X, y and folds, and decide what kind of target it has."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from snippets.your_table.columns import TypedTable
from snippets.your_table.folds import (
    TABLE_FOLDS,
    TableFolds,
    copied_rows,
    forward_folds,
    grouped_folds,
    shuffled_folds,
)
from snippets.your_table.roles import ColumnRoles, is_birth_date
from snippets.your_table.seasons import trend_and_season
from snippets.your_table.words import say

MAX_TABLE_FEATURES = 500
MAX_TABLE_ENTRIES = 10_000_000
MAX_TABLE_WEIGHTS = 1_000


@dataclass
class TableProblem:
    """``kind`` is "quantity", "count" or "class"; then y holds places in ``classes``.

    ``columns`` is what X was made from, indexed by line. With a time, the rows are in
    its order. ``groups`` counts from 0; if no group was named, it numbers the sets of
    copied rows. ``exposure`` is 1 unless one was named.
    """

    target: str
    kind: str
    roles: ColumnRoles
    columns: pd.DataFrame
    X: np.ndarray
    y: np.ndarray
    features: list[str]
    classes: list[str]
    exposure: np.ndarray
    times: np.ndarray | None
    groups: np.ndarray | None
    folds: TableFolds
    made_from_time: list[str]
    notices: list[str]

    @property
    def tested(self) -> np.ndarray:
        """The rows that get a prediction: under forward validation, not the first."""
        return np.sort(np.concatenate([test for _, test in self.folds]))


def frame_problem(
    table: TypedTable, roles: ColumnRoles, kind: str | None = None, trend: bool = False
) -> TableProblem:
    frame, notices = usable_rows(table, roles)
    target = frame.pop(table.target)
    kind = choose_kind(target, "count" if roles.exposure and not kind else kind)
    if roles.exposure and kind != "count":
        raise ValueError(say("--exposure is for counts. Leave out --kind."))
    y, classes = target.to_numpy(), []
    if kind == "class":
        check_class_sizes(target)
        values, y = np.unique(y, return_inverse=True)
        classes = [v if isinstance(v, str) else f"{v:.15g}" for v in values]

    groups = None
    if roles.group:
        groups = number_groups(frame.pop(roles.group))
    elif not roles.time:
        groups = copied_rows(table.frame.loc[frame.index])
    times = frame.pop(roles.time) if roles.time else None
    exposure = frame.pop(roles.exposure) if roles.exposure else np.ones(len(y))
    for name in frame.select_dtypes("datetime"):
        dates = frame.pop(name)
        if is_birth_date(name):  # it stands for age
            years = dates.dt.year + (dates.dt.day_of_year - 1) / 365.25
            frame[say("{name} (in years)", name=name)] = years
        else:
            notices.append(say("Left out {name} (dates, and not the time).", name=name))
    if trend and times is None:
        raise ValueError(say("--trend needs a time. Name its column with --time."))
    made = {}
    if times is not None and (trend or frame.columns.empty):
        made = trend_and_season(times)
        frame = frame.assign(**made)

    features, X = encode_features(frame, len(classes))
    if times is not None:
        folds = forward_folds(times.to_numpy())
    elif groups is not None:
        folds = grouped_folds(groups)
    else:
        folds = shuffled_folds(y, bool(classes))
    return TableProblem(
        target=table.target,
        kind=kind,
        roles=roles,
        columns=frame,
        X=X,
        y=y,
        features=features,
        classes=classes,
        exposure=np.asarray(exposure),
        times=None if times is None else times.to_numpy(),
        groups=groups,
        folds=folds,
        made_from_time=list(made),
        notices=notices,
    )


def usable_rows(
    table: TypedTable, roles: ColumnRoles
) -> tuple[pd.DataFrame, list[str]]:
    frame, notices = table.frame.copy(), []
    for name in [table.target, *roles.named()]:
        lacking = frame[name].isna()
        if name == roles.exposure:
            lacking |= frame[name] == 0
        if n := int(lacking.sum()):
            frame = frame[~lacking]
            notices.append(
                say("Rows left out because they have no {name}: {n:,}.", name=name, n=n)
            )
    if len(frame) < 2 * TABLE_FOLDS:
        raise ValueError(
            say(
                "Only {n} rows can be used to predict {name!r}. Cross-validation needs "
                "at least {least}. Add rows.",
                n=len(frame),
                name=table.target,
                least=2 * TABLE_FOLDS,
            )
        )
    if roles.time:
        frame = frame.sort_values(roles.time, kind="stable")
    return frame, notices


def choose_kind(target: pd.Series, asked: str | None) -> str:
    if target.dtype != float:
        if asked:
            raise ValueError(say("--kind needs a target that holds numbers."))
        return "class"
    if target.nunique() == 1:
        raise ValueError(
            say("The target has only one value in the rows that are left.")
        )
    if asked == "count" and target.min() < 0:
        raise ValueError(
            say(
                "A count cannot be negative, but line {line} has {value:g}.",
                line=target.idxmin(),
                value=target.min(),
            )
        )
    return asked or ("class" if target.nunique() == 2 else "quantity")


def number_groups(labels: pd.Series) -> np.ndarray:
    g = pd.factorize(labels, sort=True)[0]
    if g.max() == 0:
        raise ValueError(
            say("--group needs two groups or more in {name!r}.", name=labels.name)
        )
    return g


def encode_features(frame: pd.DataFrame, classes: int) -> tuple[list[str], np.ndarray]:
    """Labels and X. Every category but the commonest gets a 0/1 column."""
    labels, parts = [], list[tuple[np.ndarray, int | None]]()
    for name, values in frame.items():
        if values.dtype == float:
            labels.append(name)
            parts.append((values.to_numpy(), None))
            continue
        codes, levels = pd.factorize(values.fillna(say("(missing)")), sort=True)
        usual = np.bincount(codes).argmax()
        for k in np.delete(np.arange(len(levels)), usual):
            words = {"name": name, "level": levels[k], "usual": levels[usual]}
            labels.append(say("{name}: {level} instead of {usual}", **words))
            parts.append((codes, int(k)))
    check_problem_size(len(frame), len(labels), classes)
    X = np.column_stack([column if k is None else column == k for column, k in parts])
    return labels, X.astype(float, copy=False)


def check_class_sizes(target: pd.Series) -> None:
    counts = target.value_counts()
    if len(counts) < 2:
        raise ValueError(
            say(
                "The target {name!r} has only the class {only!r}. If an empty cell "
                "means another class, write that class in.",
                name=target.name,
                only=counts.index[0],
            )
        )
    if counts.min() < TABLE_FOLDS:
        raise ValueError(
            say(
                "The class '{rare}' (first on line {line}) is in only {n} of the rows, "
                "and each class needs {least}. Check its spelling, merge it with "
                "another, or delete those rows.",
                rare=counts.idxmin(),
                line=target.index[target == counts.idxmin()].min(),
                n=counts.min(),
                least=TABLE_FOLDS,
            )
        )


def check_problem_size(rows: int, features: int, classes: int) -> None:
    if features == 0:
        raise ValueError(
            say(
                "No column is left to predict from. Add one of numbers or of a few "
                "categories, or name a time with --time."
            )
        )
    vectors = max(classes - 1, 1)  # of weights
    limit = min(
        MAX_TABLE_FEATURES,
        MAX_TABLE_WEIGHTS // vectors,
        MAX_TABLE_ENTRIES // (rows * vectors),
    )
    if features > limit:
        raise ValueError(
            say(
                "The columns and their categories make {n} features, and the limit for "
                "these rows and this target is {limit}. Leave some out with --drop, "
                "or save a sample of the rows.",
                n=features,
                limit=limit,
            )
        )
