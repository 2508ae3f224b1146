"""Read one column's cells as numbers, dates or names, from that column alone."""

import re
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass, field

import pandas as pd

from snippets.your_table.dates import DATE_ORDERS, looks_like_dates, parse_dates
from snippets.your_table.numerals import looks_numeric, parse_numerals, shared_unit
from snippets.your_table.rows import name_key, some_of, tidy_spaces
from snippets.your_table.words import say

MISSING_MARK = r"#?n/?a|<na>|nan|nat|\(?null\)?|\\n|[?:]|\.{1,3}|#[a-z/0]+[!?]"
DASH_MARK = r"[$€£¥ ]*[-–—−]{1,2}[$€£¥ ]*"
JUDGED_CELLS = 300  # a column's kind is judged from this many, evenly spaced


@dataclass
class ReadColumn:
    """Values by line, without the missing ones. A ``doubt`` stops the run."""

    values: pd.Series
    way: str = ""  # the decimal mark, or the order of a date's parts
    doubt: str = ""
    unit: str = ""
    gaps: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def read_column(
    cells: pd.Series, kind: str | None, separator: str, options: Namespace
) -> ReadColumn:
    """``kind`` is "names" or "numbers" if the user has said so, or "target"."""
    bare = pd.to_numeric(cells, errors="coerce").astype(float)
    words = cells[bare.isna()]
    keys = {c: name_key(c) for c in words.unique() if not c[-1:].isdigit()}
    gaps = [c for c in options.missing if (cells == c).any()]
    marks = [c for c in keys if re.fullmatch(MISSING_MARK, keys[c])]
    dashes = [c for c in keys if re.fullmatch(DASH_MARK, keys[c]) and c not in gaps]
    cells = cells[~cells.isin(gaps)] if gaps else cells

    # Among numbers and dates a mark is a gap. Among names it may be a name.
    blanks = [*marks, *(c for c in keys if keys[c] == "none")]
    absent = words.index[words.isin(["", *blanks, *dashes])]
    rest = cells.drop(absent, errors="ignore") if len(absent) else cells
    sample = sample_of(rest)
    # Floats would merge numbers of over 15 digits, which are codes.
    names = kind == "names" or all(c.isdigit() and len(c) > 15 for c in sample)
    undated = kind and sample.str.isdigit().any()
    if not (names or undated) and looks_like_dates(sample):
        column = read_dates(rest, options.dates)
    elif not names and (kind == "numbers" or looks_numeric(sample)):
        column = read_numbers(rest, bare, separator, options)
        if dashes and options.dash != "missing":
            read_dashes(column, words[words.isin(dashes)], options.dash)
            dashes = []
    else:
        cells = cells[cells != ""]
        column, doubtful = ReadColumn(cells), cells[cells.isin(marks + dashes)]
        blanks = dashes = []
        if len(doubtful) and kind != "names":
            notice = say(
                "{cell!r} on line {line}, column {name!r}, may be a category or a gap. "
                'Add --categories "{name}" to keep it, or --missing "{cell}".',
                **first_cell(doubtful),
            )
            column.doubt = notice if kind == "target" else ""
            notice = say("In {name!r}, {cell!r} is a category.", **first_cell(doubtful))
            column.notices.append(notice)
    column.gaps += gaps + blanks + dashes
    return column


def sample_of(cells: pd.Series) -> pd.Series:
    return cells.iloc[:: 1 + len(cells) // JUDGED_CELLS]


def first_cell(cells: pd.Series) -> dict[str, object]:
    return {"cell": cells.iloc[0][:60], "line": cells.index[0], "name": cells.name}


def best_reading(
    cells: pd.Series, parse: Callable[..., pd.Series], ways: list[str], option: str
) -> ReadColumn:
    """The way that fits the most cells, with a doubt if another fits them as well."""
    counts = {way: parse(sample_of(cells), way).count() for way in ways}
    readings = {w: parse(cells, w) for w in ways if counts[w] == max(counts.values())}
    way = max(readings, key=lambda way: readings[way].count())
    column = ReadColumn(readings[way], way)
    possible = [way for way in readings if readings[way].notna().all()]
    for other in possible:
        if (differ := readings[other] != column.values).any():
            column.doubt = say(
                "{cell!r} on line {line}, column {name!r}, can be read in more than "
                "one way. Add one of these: {options}.",
                options=" / ".join(f"{option} {way}" for way in possible),
                **first_cell(cells[differ]),
            )
    return column


def read_dates(cells: pd.Series, order: str | None) -> ReadColumn:
    unclear = cells.str.match(r"\d\d?[-/.]\d\d?[-/.]").any()
    orders = [order] if order else list(DATE_ORDERS) if unclear else ["ymd"]
    column = best_reading(cells, parse_dates, orders, "--dates")
    if column.values.isna().any():
        column.doubt = say(
            "Column {name!r} holds dates, but line {line} has {cell!r}. Correct or "
            'empty the cell, or add --drop "{name}" or --categories "{name}".',
            **first_cell(cells[column.values.isna()]),
        )
    if cells.str.endswith("年").all():  # a number, as 1981 is: it may be no time
        column.values = column.values.dt.year.astype(float)
        return column
    found = first_cell(cells)
    date = str(column.values.iloc[0]).removesuffix(" 00:00:00")
    notice = say("Read {name!r} as dates: {cell} is {date}.", date=date, **found)
    if cells.iloc[0].isdigit():
        notice += say(' If they are amounts, add --numbers "{name}".', **found)
    column.notices = [notice] if found["cell"] != date else []
    return column


def read_numbers(
    cells: pd.Series, bare: pd.Series, separator: str, options: Namespace
) -> ReadColumn:
    standard = separator == ","  # in standard CSV, 2.500 is two and a half
    text = "".join(cells[bare.isna()] if standard else cells.tolist())
    clear = "," not in text and (standard or "." not in text)
    unit = shared_unit(sample_of(cells)) and shared_unit(cells)
    ways = ["point"] if clear else ["point", "comma"]
    ways = [options.decimal] if options.decimal else ways

    def parse(part: pd.Series, decimal: str) -> pd.Series:
        values = bare.reindex(part.index) * (1 if decimal == "point" else float("nan"))
        odd = ~(values.abs() < 1e15)  # what pandas did not read, or read as infinite
        return values.mask(odd, parse_numerals(part[odd], decimal, unit))

    column = best_reading(cells, parse, ways, "--decimal")
    column.unit = unit
    if column.values.isna().any():
        column.doubt = say(
            "Column {name!r} holds numbers, but line {line} has {cell!r}, which is "
            "not a number like {model}. Correct or empty the cell, and keep units in "
            "the header. If it marks a gap, name it in --missing. If the values are "
            'names, add --categories "{name}".',
            model="1234.5" if column.way == "point" else "1234,5",
            **first_cell(cells[column.values.isna()]),
        )
    elif column.way == "comma" and separator == "," and len(ways) > 1:
        if "." not in "".join(cells) and not unit:
            column.doubt = say(
                "{cell!r} on line {line}, column {name!r}, may be a number or a list. "
                'Add --decimal comma, or --categories "{name}".',
                **first_cell(cells[cells.str.contains(",")]),
            )
    codes = parse_numerals(pd.Series(options.missing, options.missing), "point")
    column.gaps = list(codes.index[codes.isin(column.values) & codes.notna()])
    column.values = column.values[~column.values.isin(codes.dropna())]  # -999.0 too
    return column


def read_dashes(column: ReadColumn, dashes: pd.Series, meaning: str | None) -> None:
    """Accountants write a dash for zero, and statisticians for unknown."""
    zeros = pd.Series(0.0, dashes.index)
    column.values = pd.concat([column.values, zeros]).sort_index()
    column.notices.append(say("In {name!r}, a dash is read as 0.", name=dashes.name))
    if not (meaning or column.doubt):
        column.doubt = say(
            "{cell!r} on line {line}, column {name!r}, may mean zero or unknown. Add "
            "--dash zero or --dash missing.",
            **first_cell(dashes),
        )


def settle_spellings(column: ReadColumn, case: str | None) -> None:
    """Male and male are one sex, but AA and Aa are two genotypes."""
    cells, commonest = column.values, dict[str, str]()
    key = tidy_spaces if case == "keep" else name_key
    usual = {s: commonest.setdefault(key(s), s) for s in cells.value_counts().index}
    column.values = cells.map({s: tidy_spaces(usual[s]) for s in usual}).astype(object)
    others = [s for s in usual if usual[s] != s]
    unsure = [s for s in others if tidy_spaces(s) != tidy_spaces(usual[s])]
    if unsure and not case:
        column.doubt = say(
            "{cell!r} on line {line}, column {name!r}, differs from {usual!r} only in "
            "letter case or width. Add --case merge or --case keep.",
            usual=usual[unsure[0]],
            **first_cell(cells[cells == unsure[0]]),
        )
    if pairs := some_of(f"{s!r} = {usual[s]!r}" for s in others):
        column.notices += [
            say("Merged in {name!r}: {pairs}.", name=cells.name, pairs=pairs)
        ]
