"""Read one column's cells as numbers, dates or names, from that column alone."""

import re
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from snippets.your_table.dates import looks_like_dates, read_dates
from snippets.your_table.numerals import (
    choose_decimal,
    looks_numeric,
    parse_numerals,
    plain_floats,
    plain_numerals,
)
from snippets.your_table.rows import TextCells, name_key, some_of, tidy_spaces
from snippets.your_table.words import say

MISSING_MARKS = {"na", "n/a", "#n/a", "<na>", "nan", "nat", "null", "\\n", "?", "."}
DASH_MARKS = {"-", "--", "–", "—", "——", "−"}
JUDGED_CELLS = 1_000  # a column's kind is judged from this many, evenly spaced


@dataclass
class ReadingChoices:
    """The options that settle what a file leaves open."""

    decimal: str | None = None
    dates: str | None = None
    dash: str | None = None
    case: str | None = None
    totals: str | None = None
    missing: list[str] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)


@dataclass
class ReadColumn:
    """Values by line, without the missing ones. A ``doubt`` stops the run."""

    values: pd.Series
    unit: str = ""
    doubt: str = ""
    decimal_comma: bool = False
    gaps: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def read_column(
    table: TextCells, name: str, kind: str | None, choices: ReadingChoices
) -> ReadColumn:
    """``kind`` is "names" or "numbers" if the user has said so, or "target"."""
    column = None if kind == "names" else plain_column(table, name, choices)
    column = column or spelled_column(table, name, kind, choices)
    if choices.missing and column.values.dtype == float:  # -999 is also -999.0
        marks = pd.Series(choices.missing, choices.missing)
        for mark, number in parse_numerals(marks, "point").items():
            if (same := column.values == number).any():
                column.values = column.values[~same]
                column.gaps.append(mark)
    return column


def spelled_column(
    table: TextCells, name: str, kind: str | None, choices: ReadingChoices
) -> ReadColumn:
    """Each spelling is read once, under the first line that has it."""
    cells = table.column(name)
    codes, spellings = pd.factorize(cells.to_numpy())
    first = cells.index[np.unique(codes, return_index=True)[1]]
    text = pd.Series([tidy_spaces(cell) for cell in spellings], first, object, name)
    column = read_spellings(text, np.bincount(codes), kind, table.separator, choices)
    present = first.isin(column.values.index)[codes]
    values = column.values.reindex(first).iloc[codes].set_axis(cells.index)
    column.values = values[present].rename(name)
    return column


def plain_column(
    table: TextCells, name: str, choices: ReadingChoices
) -> ReadColumn | None:
    """The quick way, for bare numbers with one reading and the commonest gaps."""
    text, gaps = f"\0{table.columns[name]}\0", []
    for gap in ["nan", "", "NA", *choices.missing]:
        if (cell := f"\0{gap}\0") in text:
            text = text.replace(cell, "\0nan\0").replace(cell, "\0nan\0")
            gaps += [gap] if gap else []
    decimal, standard = choices.decimal, table.separator in ("", ",")
    mark = (
        ","
        if decimal == "comma" or (not (decimal or standard) and "," in text)
        else "."
    )
    settled = decimal or standard or mark not in text
    if not (settled or re.search(r"[.,](\d\d?|\d{4,})\0", text)):
        return None
    if (numbers := plain_floats(text[1:-1], mark)) is None:
        return None
    present = ~np.isnan(numbers)
    values = pd.Series(
        numbers[present],
        table.lines if present.all() else table.lines[present],
        name=name,
    )
    if mark not in text and values.between(190001, 20991231).mean() > 0.5:
        return None  # perhaps dates
    return ReadColumn(values, decimal_comma=mark == "," and not decimal, gaps=gaps)


def read_spellings(
    text: pd.Series,
    counts: np.ndarray,
    kind: str | None,
    separator: str,
    choices: ReadingChoices,
) -> ReadColumn:
    rows = pd.Series(counts, text.index)
    given = text.isin(choices.missing)
    gaps, text = list(text[given].unique()), text[~given & (text != "")]

    # Among numbers and dates a mark is a gap. Among names it may be a name.
    keys = {cell: name_key(cell) for cell in text.tolist() if not cell[-1:].isdigit()}
    marks = text.isin([c for c, key in keys.items() if key in MISSING_MARKS | {"none"}])
    dashes = text.isin(
        [c for c, key in keys.items() if key.strip("$€£¥ ") in DASH_MARKS]
    )
    rest = text[~marks & ~dashes]
    sample = rest.repeat(rows[rest.index])
    sample = sample.iloc[:: 1 + len(sample) // JUDGED_CELLS]
    # Floats would merge numbers of over 15 digits, which are codes.
    codes = all(cell.isdigit() and len(cell) > 15 for cell in sample)
    if (
        kind == "names"
        or codes
        or not (kind == "numbers" or re.search(r"\d", "".join(sample)))
    ):
        column = None
    elif (kind is None or not sample.str.isdigit().any()) and looks_like_dates(sample):
        column = date_column(rest, choices)
    elif kind == "numbers" or looks_numeric(plain_numerals(sample)[0]):
        column = number_column(rest, separator, choices)
        if dashes.any() and choices.dash != "missing":
            read_dashes(column, text[dashes], choices.dash)
            dashes &= False
    else:
        column = None
    if column:
        column.gaps = gaps + list(text[marks | dashes].unique())
        return column

    if choices.dash == "missing" and kind != "names":
        gaps, text = gaps + list(text[dashes].unique()), text[~dashes]
    column = ReadColumn(text, gaps=gaps)
    if text.duplicated().any():
        column.notices.append(
            say(
                "In {name!r}, values that differ only in spaces are one category.",
                name=text.name,
            )
        )
    doubtful = text[
        text.isin([c for c, key in keys.items() if key in MISSING_MARKS | DASH_MARKS])
    ]
    if len(doubtful) and kind == "target":
        column.doubt = say(
            "{cell!r} on line {line}, column {name!r}, may be a class or a gap. Add "
            '--categories "{name}" to keep it, or --missing "{cell}".',
            cell=doubtful.iloc[0],
            line=doubtful.index[0],
            name=text.name,
        )
    elif len(doubtful) and kind != "names":
        column.notices.append(
            say(
                "In {name!r}, kept as a category and not as a gap: {marks}.",
                name=text.name,
                marks=some_of(map(repr, doubtful.unique())),
            )
        )
    return column


def date_column(cells: pd.Series, choices: ReadingChoices) -> ReadColumn:
    dates, doubt = read_dates(cells, choices.dates)
    column = ReadColumn(dates, doubt=doubt)
    cell, date = cells.iloc[0], str(dates.iloc[0]).removesuffix(" 00:00:00")
    if cell.isdigit():
        column.notices.append(
            say(
                "Read {name!r} as dates: {cell} is {date}. If they are amounts, add "
                '--numbers "{name}".',
                name=cells.name,
                cell=cell,
                date=date,
            )
        )
    elif cell != date:
        column.notices.append(
            say(
                "Read {name!r} as dates: {cell!r} is {date}.",
                name=cells.name,
                cell=cell,
                date=date,
            )
        )
    return column


def number_column(
    cells: pd.Series, separator: str, choices: ReadingChoices
) -> ReadColumn:
    digits, unit = plain_numerals(cells)
    decimal, doubt = choices.decimal, ""
    if not decimal:
        decimal, doubt = choose_decimal(digits, separator)
    column = ReadColumn(parse_numerals(digits, decimal), unit, doubt)
    if column.values.isna().any():
        line = column.values.isna().idxmax()
        column.doubt = say(
            "Column {name!r} holds numbers, but line {line} has {cell!r}, which is "
            "not a number like {model}. Correct or empty the cell, and keep units in "
            "the header. If it marks a gap, name it in --missing. If the values are "
            'names, add --categories "{name}".',
            name=cells.name,
            line=line,
            cell=cells[line][:60],
            model="1234.5" if decimal == "point" else "1234,5",
        )
    column.decimal_comma = decimal == "comma" and not choices.decimal
    return column


def read_dashes(column: ReadColumn, dashes: pd.Series, meaning: str | None) -> None:
    """Accountants write a dash for zero, and statisticians for unknown."""
    if meaning == "zero":
        zeros = pd.Series(0.0, dashes.index)
        column.values = pd.concat([column.values, zeros]).sort_index()
        column.notices.append(
            say("In {name!r}, a dash is read as 0.", name=dashes.name)
        )
    elif not column.doubt:
        column.doubt = say(
            "The dash on line {line}, column {name!r}, may mean zero or unknown. Add "
            "--dash zero or --dash missing.",
            line=dashes.index[0],
            name=dashes.name,
        )
