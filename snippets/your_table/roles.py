"""The columns that are no features: the time, the group and the exposure."""

import re
from dataclasses import dataclass

import pandas as pd

from snippets.your_table.columns import TypedTable
from snippets.your_table.seasons import runs_through_years
from snippets.your_table.words import say

BIRTH_NAME = r"(?i)birth|(?<![a-z])(born|dob)(?![a-z])|出生|生日"


@dataclass
class ColumnRoles:
    time: str | None = None
    group: str | None = None
    exposure: str | None = None

    def named(self) -> list[str]:
        return [name for name in (self.time, self.group, self.exposure) if name]


def assign_roles(
    table: TypedTable, asked: ColumnRoles, guess_time: bool
) -> ColumnRoles:
    """The table's own spellings of the names. A date is the time unless told not."""
    frame = table.frame
    roles = ColumnRoles(
        *(
            table.column(name) if name else None
            for name in (asked.time, asked.group, asked.exposure)
        )
    )
    names = [table.target, *roles.named()]
    if len(set(names)) < len(names):
        raise ValueError(
            say("--target, --time, --group and --exposure need different columns.")
        )
    if roles.time and frame[roles.time].dtype.kind not in "fM":
        raise ValueError(
            say(
                "--time needs dates or numbers, but {name!r} holds text. Write its "
                "values as 2024-01-31, or as numbers.",
                name=roles.time,
            )
        )
    if roles.exposure:
        check_exposure(frame[roles.exposure], frame[table.target])
    if guess_time and not roles.time:
        rows = frame[table.target].notna()
        roles.time = likely_time(frame[rows].drop(columns=names))
    return roles


def is_birth_date(name: str) -> bool:
    return bool(re.search(BIRTH_NAME, name))


def likely_time(frame: pd.DataFrame) -> str | None:
    """A date that the rows are in the order of, or the first date, or a run of years.

    A date that many rows lack, such as that of a cancellation, orders nothing.
    """
    columns = {
        name: values.dropna()
        for name, values in frame.select_dtypes(["datetime", float]).items()
        if values.count() >= 0.9 * len(values) and not is_birth_date(name)
    }
    dates = [n for n, c in columns.items() if c.dtype != float and c.nunique() > 1]
    ordered = [
        n
        for n in dates
        if columns[n].is_monotonic_increasing or columns[n].is_monotonic_decreasing
    ]
    years = [n for n, c in columns.items() if runs_through_years(c)]
    return next(iter(ordered + dates + years), None)


def check_exposure(exposure: pd.Series, target: pd.Series) -> None:
    if exposure.dtype != float or target.dtype != float:
        raise ValueError(say("With --exposure, it and the target must hold numbers."))
    if (wrong := (exposure < 0) | ((exposure == 0) & (target > 0))).any():
        raise ValueError(
            say(
                "An exposure must be above 0, but line {line} has {value:g} in "
                "{name!r}. Correct or empty the cell.",
                line=wrong.idxmax(),
                value=exposure[wrong].iloc[0],
                name=exposure.name,
            )
        )
