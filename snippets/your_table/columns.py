"""Decide for each column whether it holds numbers or categories, or is left out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import pandas as pd

from snippets.your_table.numerals import (
    choose_decimal,
    looks_numeric,
    parse_numerals,
    plain_numerals,
)
from snippets.your_table.rows import TextCells, find_column, name_key

MAX_COLUMN_CATEGORIES = 30
MISSING_MARKS = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "\\n", *"?.-–—"}
ROW_NAMES = {"id", "index", "row", "rownames", "no.", "#", "unnamed: 0", "序号", "编号"}
ID_ENDING = r"[ _.-](id|Id|ID)$|[a-z]I[dD]$|编号$"  # order_id, PassengerId
MONTH_NAME = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
DATE_START = (
    r"\d{4}([-/]\d\d?\b|年\d|\.\d\d?\.\d)|\d\d?[-/.]\d\d?[-/.](\d\d){1,2}(?![\d.,])"
    rf"|\d\d?:\d\d|\d\d?[- ]{MONTH_NAME}[- ]\d|{MONTH_NAME} \d\d?, \d"
)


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
    drop: list[str],
    categories: list[str],
    decimal: str | None,
    keep: Sequence[str] = (),
) -> TypedTable:
    names = list(cells.frame)
    drop = [find_column(names, name) for name in drop]
    categories = [find_column(names, name) for name in categories]
    keep = [find_column(names, name) for name in keep]
    table = TypedTable(pd.DataFrame(), cells.target)
    columns, numerals = {}, {}
    for name in names:
        text = cells.frame[name]
        keys = text.map({cell: name_key(cell) for cell in text.unique()})
        present = text[~keys.isin(MISSING_MARKS)]
        # "None" is a gap among numbers, but among names it is a name.
        digits, unit = plain_numerals(present[keys[present.index] != "none"])
        if name in drop:
            table.left_out[name] = "--drop"
        elif present.empty:
            table.left_out[name] = "it is empty"
        elif name not in [cells.target, *keep] and (
            name_key(name) in ROW_NAMES
            or name.startswith("(column ")
            or (re.search(ID_ENDING, name) and present.is_unique)
        ):
            table.left_out[name] = "row names or numbers; rename it to use it"
        elif name in categories:
            columns[name] = merge_spellings(present)
        elif present.str.match(DATE_START, case=False).mean() > 0.5:
            columns[name] = pd.to_datetime(present, errors="coerce")
        elif len(digits) and looks_numeric(digits):
            numerals[name], table.units[name] = digits, unit
        else:
            columns[name] = merge_spellings(present)

    decimal = decimal or choose_decimal(numerals, cells.separator)
    for name, digits in numerals.items():
        columns[name] = parse_numerals(digits, decimal)
        if columns[name].isna().any():
            line = columns[name].isna().idxmax()
            raise ValueError(
                f"Column {name!r} holds numbers, but line {line} has "
                f"{cells.frame[name][line]!r}, which is not a plain number with a "
                f"decimal {decimal}. Correct or empty the cell, and keep units in the "
                f'header. If the values are names, add --categories "{name}".'
            )

    most_categories = min(MAX_COLUMN_CATEGORIES, max(len(cells.frame) // 2, 2))
    for name, values in columns.items():
        n = values.nunique()
        if name in keep or values.dtype.kind == "M":
            continue
        if n == 1 and (name in numerals or len(values) == len(cells.frame)):
            table.left_out[name] = "it has only one value"
        elif name not in numerals and (n > most_categories):
            table.left_out[name] = f"text with {n:,} different values"
    if reason := table.left_out.get(cells.target):
        raise ValueError(
            f"The target {cells.target!r} cannot be predicted ({reason}). Choose a "
            f"column of numbers, or of 2 to {MAX_COLUMN_CATEGORIES} classes."
        )
    kept = {name: columns[name] for name in names if name not in table.left_out}
    table.frame = pd.DataFrame(kept, index=cells.frame.index)
    table.notices = [
        f"Left out {name} ({why})." for name, why in table.left_out.items()
    ]
    return table


def merge_spellings(cells: pd.Series) -> pd.Series:
    """Make "Male" and "male" one category, under its commonest spelling."""
    chosen: dict[str, str] = {}
    spellings = cells.value_counts().index
    return cells.map({s: chosen.setdefault(name_key(s), s) for s in spellings})
