"""The way into the reader: its options, and the typed table that they lead to."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from snippets.your_table.columns import TypedTable, type_columns
from snippets.your_table.rows import read_cells


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a CSV file with a header row")
    add("--target", required=True, metavar="COLUMN", help="the column to predict")
    add("--encoding", default="utf-8", help="gbk, cp1252, utf-16, ... (default: utf-8)")
    add("--decimal", choices=["point", "comma"], help="the decimal mark, if in doubt")
    for name, purpose in [
        ("--drop", "columns to leave out"),
        ("--categories", "columns whose values are names, even if written in digits"),
    ]:
        add(
            name, nargs="+", action="extend", default=[], metavar="COLUMN", help=purpose
        )


def read_table(options: argparse.Namespace, keep: Sequence[str] = ()) -> TypedTable:
    """Columns named in ``keep`` stay, even as counters or with many values."""
    cells = read_cells(options.file, options.target, options.encoding)
    return type_columns(cells, options.drop, options.categories, options.decimal, keep)
