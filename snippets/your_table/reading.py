"""The way into the reader: its options, and the typed table that they lead to."""

import argparse
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

from snippets.your_table.cells import ReadingChoices
from snippets.your_table.columns import TypedTable, type_columns
from snippets.your_table.rows import read_cells
from snippets.your_table.words import say


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file", type=Path, metavar="FILE", help=say("a CSV or .xlsx file with a header")
    )
    add("--target", required=True, metavar="COLUMN", help=say("the column to predict"))
    add("--sheet", metavar="NAME", help=say("the sheet, if a workbook has several"))
    for name, purpose in [
        ("--drop", say("columns to leave out")),
        (
            "--categories",
            say("columns whose values are names, even if written in digits"),
        ),
        (
            "--numbers",
            say("columns of amounts, even if they look like dates or counters"),
        ),
    ]:
        add(
            name, nargs="+", action="extend", default=[], metavar="COLUMN", help=purpose
        )

    add = parser.add_argument_group(
        say("if a file can be read in two ways")
    ).add_argument
    add(
        "--encoding",
        default="utf-8",
        help=say("gbk, cp1252, utf-16, ... (default: utf-8)"),
    )
    add(
        "--missing",
        nargs="+",
        action="extend",
        default=[],
        metavar="TEXT",
        help=say("what else marks a missing value, such as -999"),
    )
    for name, choices, purpose in [
        ("--decimal", ["point", "comma"], say("the decimal mark")),
        ("--dates", ["dmy", "mdy", "ymd"], say("the order of day, month and year")),
        ("--dash", ["zero", "missing"], say("what a dash among numbers means")),
        ("--case", ["merge", "keep"], say("for categories that differ only in case")),
        ("--totals", ["drop", "keep"], say("for rows that add up other rows")),
        ("--quotes", ["pairs", "text"], say("whether quote marks enclose cells")),
    ]:
        add(name, choices=choices, help=purpose)


def read_table(options: argparse.Namespace, keep: Sequence[str] = ()) -> TypedTable:
    """Columns named in ``keep`` stay, even as counters or with many values."""
    cells = read_cells(
        options.file, options.target, options.encoding, options.sheet, options.quotes
    )
    given = {f.name: getattr(options, f.name) for f in fields(ReadingChoices)}
    choices = ReadingChoices(**given)
    return type_columns(
        cells, options.drop, options.categories, options.decimal, keep, choices
    )
