"""The way into the reader: its options, and the typed table that they lead to."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from snippets.your_table.columns import TypedTable, type_columns
from snippets.your_table.rows import read_cells
from snippets.your_table.words import say


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help=say("a CSV or .xlsx file"))
    add("--target", required=True, metavar="COLUMN", help=say("the column to predict"))
    add("--sheet", metavar="NAME", help=say("the sheet, if a workbook has several"))
    add("--encoding", default="utf-8", help=say("gbk, cp1252, ... (default: utf-8)"))
    for name, item, purpose in [
        ("--drop", "COLUMN", say("columns to leave out")),
        ("--categories", "COLUMN", say("columns of names, even if written in digits")),
        ("--numbers", "COLUMN", say("columns of amounts, not dates or counters")),
        ("--missing", "TEXT", say("what else marks a missing value, such as -999")),
    ]:
        add(name, nargs="+", action="extend", default=[], metavar=item, help=purpose)

    group = parser.add_argument_group(say("if a file can be read in two ways"))
    for name, choices, purpose in [
        ("--decimal", ["point", "comma"], say("the decimal mark")),
        ("--dates", ["dmy", "mdy", "ymd"], say("the order of day, month and year")),
        ("--dash", ["zero", "missing"], say("what a dash among numbers means")),
        ("--case", ["merge", "keep"], say("for categories that differ only in case")),
        ("--totals", ["drop", "keep"], say("for rows that add up other rows")),
        ("--quotes", ["pairs", "text"], say("whether quote marks enclose cells")),
    ]:
        group.add_argument(name, choices=choices, help=purpose)


def read_table(options: argparse.Namespace, keep: Sequence[str] = ()) -> TypedTable:
    """Columns named in ``keep`` stay, even as counters or with many values."""
    return type_columns(read_cells(options), options, keep)
