"""The columns that are no features: the time, the group and the exposure."""

from dataclasses import dataclass

import pandas as pd

from snippets.your_table.columns import TypedTable
from snippets.your_table.words import say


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
        # A date that many rows lack, such as that of a cancellation, orders nothing.
        rows = frame[table.target].notna()
        for name, values in frame.select_dtypes("datetime")[rows].items():
            if name not in names and values.count() >= 0.9 * len(values):
                if values.nunique() > 1:
                    roles.time = name
                    break
    return roles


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
