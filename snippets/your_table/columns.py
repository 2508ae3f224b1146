"""Decide which rows and columns of the table are used, and say so of the others."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from snippets.your_table.cells import ReadColumn, ReadingChoices, read_column
from snippets.your_table.rows import TextCells, find_column, name_key, some_of
from snippets.your_table.totals import find_totals
from snippets.your_table.words import say

MAX_COLUMN_CATEGORIES = 30
MAX_NAMED_CATEGORIES = 500  # for a column named in --categories
ID_NAME = r"(?i:^(id|rownames|unnamed: 0)$|[ _.-]id$)|[a-z]I[dD]$|[编序]号$"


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
    cells: TextCells,
    drop: Sequence[str] = (),
    categories: Sequence[str] = (),
    decimal: str | None = None,
    keep: Sequence[str] = (),
    choices: ReadingChoices | None = None,
) -> TypedTable:
    choices = replace(choices or ReadingChoices(), decimal=decimal)
    names, target = list(cells.columns), cells.target
    drop, categories, keep, numbers = (
        [find_column(names, name) for name in given]
        for given in (drop, categories, keep, choices.numbers)
    )
    for name in [target, *keep]:
        if name in drop:
            raise ValueError(
                say("{name!r} is needed, so take it out of --drop.", name=name)
            )
    table = TypedTable(pd.DataFrame(), target, notices=list(cells.notices))
    table.left_out = dict.fromkeys(drop, "--drop")
    refuse_spill(cells, [*drop, *categories, *keep, *numbers])
    kinds = {target: "target"} | dict.fromkeys(numbers, "numbers")
    kinds |= dict.fromkeys(categories, "names")

    def read_columns(cells: TextCells) -> dict[str, ReadColumn]:
        return {
            name: read_column(cells, name, kinds.get(name), choices)
            for name in names
            if name not in drop
        }

    columns = read_columns(cells)
    if totals := total_lines(cells.lines, columns, target, choices.totals):
        cells = cells.without(totals)
        columns = read_columns(cells)
        table.notices.append(
            say(
                "Left out {n:,} of the rows as totals or averages (lines: {lines}).",
                n=len(totals),
                lines=some_of(totals),
            )
        )

    counters, rows = [], len(cells.lines)
    for name, column in columns.items():
        values, needed = column.values, name in (target, *keep)
        named = name in keep or name in categories or name in numbers
        if not named and values.dtype == object:
            most = min(MAX_COLUMN_CATEGORIES, max(rows // 2, 2))
            if (n := len(set(map(name_key, values.unique())))) > most:
                table.left_out[name] = say(
                    "text with {n:,} different values; --categories uses it", n=n
                )
                continue
        if column.doubt:
            raise ValueError(column.doubt)
        if values.dtype == object:
            settle_spellings(column, choices.case)
        if values.empty:
            table.left_out[name] = say("it is empty")
        elif name == target and values.dtype.kind == "M":
            table.left_out[name] = say("it holds dates")
        elif name in keep:
            continue
        elif (values.to_numpy() == values.iloc[0]).all():
            if len(values) == rows or (needed and values.dtype != object):
                table.left_out[name] = say("it has only one value")
            elif values.dtype != object and not named:  # a tick, or nothing
                column.values = pd.Series(
                    cells.column(name)[values.index[0]].strip(), values.index, object
                )
                column.notices.append(
                    say(
                        "{name!r} has one value and gaps, so it is a category: filled "
                        "or not.",
                        name=name,
                    )
                )
        elif name in categories and values.nunique() > MAX_NAMED_CATEGORIES:
            raise ValueError(
                say(
                    "{name!r} has {n:,} different values, and the limit for "
                    '--categories is {limit}. Merge some, or add --drop "{name}".',
                    name=name,
                    n=values.nunique(),
                    limit=MAX_NAMED_CATEGORIES,
                )
            )
        elif not (named or needed) and values.dtype == float:
            if is_counter(values, rows):
                counters.append(name)
            elif is_identifier(name, values, name in cells.nameless):
                table.left_out[name] = say(
                    "an identifier; --numbers or --categories uses it"
                )

    if not set(columns) - {target, *table.left_out, *counters} and counters:
        table.notices.append(
            say(
                "{name!r} counts the rows, and is used because no other column is "
                "left.",
                name=counters.pop(),
            )
        )
    for name in counters:
        table.left_out[name] = say("it counts the rows; --time or --numbers uses it")
    for name in [target, *keep]:
        if reason := table.left_out.get(name):
            raise ValueError(
                say(
                    "The column {name!r} cannot be used ({reason}). Choose another.",
                    name=name,
                    reason=reason,
                )
            )

    used = {name: c for name, c in columns.items() if name not in table.left_out}
    table.frame = pd.DataFrame(
        {name: c.values for name, c in used.items()}, cells.lines
    )
    table.units = {name: column.unit for name, column in used.items()}
    table.notices += [notice for column in used.values() for notice in column.notices]
    if commas := [name for name, column in used.items() if column.decimal_comma]:
        table.notices.append(
            say("Read with a decimal comma: {names}.", names=some_of(commas))
        )
    if gaps := {name: column.gaps for name, column in used.items() if column.gaps}:
        marks = dict.fromkeys(mark for found in gaps.values() for mark in found)
        table.notices.append(
            say(
                "Read as missing: {marks} (in {names}).",
                marks=some_of(map(repr, marks)),
                names=some_of(gaps),
            )
        )
    table.notices += [
        say("Left out {name} ({reason}).", name=name, reason=table.left_out[name])
        for name in names
        if name in table.left_out
    ]
    return table


def refuse_spill(cells: TextCells, settled: list[str]) -> None:
    """Only a first column may go without a name, as row names do."""
    for name in cells.nameless:
        if name != next(iter(cells.columns)) and name not in settled:
            raise ValueError(
                say(
                    "Line {line} has a cell under no heading. A number such as 5,3 "
                    "may have been split in two: put quotes round it. Otherwise name "
                    'the column, or add --drop "{name}".',
                    line=(cells.column(name) != "").idxmax(),
                    name=name,
                )
            )


def total_lines(
    index: pd.Index, columns: dict[str, ReadColumn], target: str, choice: str | None
) -> list[int]:
    """A spreadsheet's total would be taken for one enormous example."""
    if choice == "keep":
        return []
    values = {name: columns[name].values for name in [target, *columns]}
    numbers = {name: v for name, v in values.items() if v.dtype == float}
    # Rows are grouped by text or dates, or by whole numbers such as years.
    labels = [name for name in values if name not in numbers]
    labels += [name for name, v in numbers.items() if (v.iloc[:99] % 1 == 0).all()]
    lines = find_totals(
        pd.DataFrame(numbers, index),
        pd.DataFrame({name: values[name] for name in labels[:10]}, index),
    )
    if lines and not choice:
        raise ValueError(
            say(
                "Line {line} is a total or an average of other rows (all such lines: "
                "{lines}). Add --totals drop, or --totals keep if it is a coincidence.",
                line=lines[0],
                lines=some_of(lines),
            )
        )
    return lines


def settle_spellings(column: ReadColumn, choice: str | None) -> None:
    """Male and male are one sex, but AA and Aa are two genotypes."""
    cells, commonest = column.values, dict[str, str]()
    usual = {
        s: commonest.setdefault(name_key(s), s) for s in cells.value_counts().index
    }
    others = [spelling for spelling in usual if usual[spelling] != spelling]
    if not others or choice == "keep":
        return
    if not choice:
        raise ValueError(
            say(
                "{cell!r} on line {line}, column {name!r}, differs from {usual!r} "
                "only in letter case or width. Add --case merge if they mean the "
                "same, or --case keep.",
                cell=others[0],
                line=(cells == others[0]).idxmax(),
                name=cells.name,
                usual=usual[others[0]],
            )
        )
    column.values = cells.map(usual).astype(object)
    column.notices.append(
        say(
            "Merged in {name!r}: {pairs}.",
            name=cells.name,
            pairs=some_of(f"{s!r} = {usual[s]!r}" for s in others),
        )
    )


def is_counter(values: pd.Series, rows: int) -> bool:
    """Different whole numbers in nearly every row, and nearly all consecutive."""
    if len(values) < max(0.9 * rows, 3) or (values.iloc[:99] % 1).any():
        return False
    steps = np.diff(np.sort(values))
    in_order = values.is_monotonic_increasing or values.is_monotonic_decreasing
    if not in_order and rows < 50:  # a few measurements may be consecutive by chance
        return False
    return bool(steps.min() >= 1 and (steps == 1).mean() >= 0.8)


def is_identifier(name: str, values: pd.Series, nameless: bool) -> bool:
    """Numbers under a name such as id, order_id or PassengerId, or under none."""
    if nameless or name_key(name) == "id":
        return True
    return bool(re.search(ID_NAME, name)) and values.is_unique
