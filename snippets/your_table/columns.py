"""Decide which rows and columns of the table are used, and say so of the others."""

import re
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from snippets.your_table.cells import (
    ReadColumn,
    first_cell,
    read_column,
    settle_spellings,
)
from snippets.your_table.rows import TextCells, find_column, name_key, some_of
from snippets.your_table.seasons import runs_through_years
from snippets.your_table.totals import find_totals
from snippets.your_table.words import say

MAX_COLUMN_CATEGORIES = 30
MAX_NAMED_CATEGORIES = 500  # for a column named in --categories
ID_NAME = r"(?i:^(rownames|unnamed: 0)$|[ _.-]id$)|[a-z]I[dD]$|[编序]号$"


@dataclass
class TypedTable:
    """Numbers as floats, categories as text and dates as datetime64, with NaN or NaT
    for a missing value. The frame's index is each row's line in the file."""

    frame: pd.DataFrame
    target: str
    units: dict[str, str] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)

    def column(self, wanted: str) -> str:
        """The frame's own spelling of a name that the user typed."""
        return find_column(list(self.frame), wanted)


def type_columns(
    cells: TextCells, options: Namespace, keep: Sequence[str]
) -> TypedTable:
    text, notices = cells.frame, list(cells.notices)
    target = find_column(list(text), options.target)
    drop, categories, numbers, keep = (
        [find_column(list(text), name) for name in given]
        for given in (options.drop, options.categories, options.numbers, keep)
    )
    kinds = {target: "target"} | dict.fromkeys(numbers, "numbers")
    kinds |= dict.fromkeys(categories, "names")
    for name in cells.nameless:  # only row names, in the first column, need no heading
        if name not in [text.columns[0], *drop, *kinds, *keep]:
            raise ValueError(
                say(
                    "{cell!r} on line {line} is under no heading. A number such as 5,3 "
                    "may have been split in two: put quotes round it. Otherwise name "
                    'the column, or add --drop "{name}".',
                    **first_cell(text[name][text[name] != ""]),
                )
            )

    def read_columns() -> dict[str, ReadColumn]:
        return {
            name: read_column(text[name], kinds.get(name), cells.separator, options)
            for name in text
            if name not in drop
        }

    columns = read_columns()
    if options.totals != "keep" and target in columns:
        values = {name: columns[name].values for name in [target, *columns]}
        if totals := find_totals(pd.DataFrame(values, text.index)):
            found = say(
                "Lines that total or average others: {lines}.", lines=some_of(totals)
            )
            if not options.totals:
                raise ValueError(
                    found + say(" Add --totals drop, or --totals keep if it is chance.")
                )
            notices.append(found + say(" Left out all {n:,}.", n=len(totals)))
            text = text.drop(totals)
            columns = read_columns()

    left_out, counters = dict.fromkeys(drop, "--drop"), []
    for name, column in columns.items():
        named = name in [*keep, *categories, *numbers]
        reason = settle_column(column, text[name], named, name == target, options.case)
        if reason and (name not in keep or column.values.empty):
            left_out[name] = reason
        elif name in categories and name not in keep:
            if column.values.nunique() > MAX_NAMED_CATEGORIES:
                message = say(
                    "{name!r} has over {limit} categories. Merge some.",
                    name=name,
                    limit=MAX_NAMED_CATEGORIES,
                )
                raise ValueError(message)
        elif not named and name != target and column.values.dtype == float:
            values = column.values
            labelled = re.search(ID_NAME, name) and values.is_unique
            if is_counter(values, len(text)) and not runs_through_years(values):
                counters.append(name)
            elif labelled or name_key(name) == "id" or name in cells.nameless:
                left_out[name] = say("an identifier; --numbers or --categories uses it")
    if counters and not set(columns) - {target, *left_out, *counters}:
        only = counters.pop()
        notices.append(
            say("{name!r} counts the rows, but is the only feature.", name=only)
        )
    for name in counters:
        left_out[name] = say("it counts the rows; --time or --numbers uses it")
    for name in [target, *keep]:
        if why := left_out.get(name):
            raise ValueError(
                say(
                    "{name!r} is needed, but cannot be used ({why}).",
                    name=name,
                    why=why,
                )
            )

    used = {name: c for name, c in columns.items() if name not in left_out}
    notices += [notice for column in used.values() for notice in column.notices]
    if commas := some_of(name for name in used if used[name].way == "comma"):
        notices.append(say("Read with a decimal comma: {names}.", names=commas))
    if names := some_of(name for name in used if used[name].gaps):
        marks = some_of(dict.fromkeys(repr(m) for c in used.values() for m in c.gaps))
        notices.append(
            say("Read as missing: {marks} (in {names}).", marks=marks, names=names)
        )
    for name in filter(left_out.get, text):
        notices.append(say("Left out {name} ({why}).", name=name, why=left_out[name]))
    frame = pd.DataFrame({name: c.values for name, c in used.items()}, text.index)
    units = {name: column.unit for name, column in used.items()}
    return TypedTable(frame, target, units, left_out, notices)


def settle_column(
    column: ReadColumn, cells: pd.Series, named: bool, target: bool, case: str | None
) -> str | None:
    """Stop at any doubt about a column that is of use, or say why it is of none."""
    if column.values.dtype == object:
        settle_spellings(column, case)
        n = column.values.nunique()
        if not named and n > min(MAX_COLUMN_CATEGORIES, max(len(cells) // 2, 2)):
            return say("text with {n:,} different values; --categories uses it", n=n)
    if column.doubt:
        raise ValueError(column.doubt)
    values = column.values
    if values.empty:
        return say("it is empty")
    if target and values.dtype.kind == "M":
        return say("it holds dates")
    if (values.to_numpy() == values.iloc[0]).all():
        if len(values) == len(cells) or (target and values.dtype != object):
            return say("it has only one value")
        if values.dtype != object and not named:  # a tick, or nothing
            column.values = pd.Series(cells[values.index[0]], values.index, object)
            column.notices += [
                say("{name!r} is a category: filled or not.", name=cells.name)
            ]
    return None


def is_counter(values: pd.Series, rows: int) -> bool:
    """Different whole numbers in nearly every row, and nearly all consecutive."""
    if len(values) < max(0.9 * rows, 3) or (values != values.round()).any():
        return False
    steps = np.diff(np.sort(values))
    in_order = values.is_monotonic_increasing or values.is_monotonic_decreasing
    if not in_order and rows < 50:  # a few measurements may be consecutive by chance
        return False
    return bool(steps.min() >= 1 and (steps == 1).mean() >= 0.8)
