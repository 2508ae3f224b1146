"""One sheet of an .xlsx workbook, as the rows of text that a CSV file would give."""

import re
import warnings
import zipfile
from pathlib import Path
from typing import Any

from snippets.your_table.words import say

MAX_WORKBOOK_MB = 50  # unpacked, which is about a million cells
MAX_SHEET_CELLS = 3_000_000  # with the empty ones


def read_sheet(path: Path, wanted: str | None) -> tuple[list[tuple[str, ...]], str]:
    """The cells from A1 on, and a notice of how they were read."""
    sheets = open_sheets(path, results=False)
    names = [s for s in sheets if s.strip().lower() == (wanted or s).strip().lower()]
    if len(names) != 1:
        listed = ", ".join(map(repr, sheets))
        raise ValueError(say("Choose a sheet with --sheet: {names}.", names=listed))
    sheet = sheets[names[0]]
    if sheet.max_row * sheet.max_column > MAX_SHEET_CELLS or sheet.max_column > 2000:
        message = say(
            "The sheet spans {cells}. Copy the table to a new one.",
            cells=sheet.dimensions,
        )
        raise ValueError(message)
    if formulas := [c.coordinate for row in sheet for c in row if c.data_type == "f"]:
        sheet = open_sheets(path, results=True)[sheet.title]
        # A program that writes formulas but cannot work them out saves none, or 0.
        unsaved = [
            c for c in formulas if sheet[c].value is None and sheet[c].data_type == "n"
        ]
        if unsaved or all(sheet[c].value == 0 for c in formulas):
            raise ValueError(
                say(
                    "Cell {cell} holds a formula whose result seems not to be saved. "
                    "Recalculate it in a spreadsheet program, and save as CSV UTF-8.",
                    cell=(unsaved or formulas)[0],
                )
            )
    grid = [[stored_text(value) for value in row] for row in sheet.values]
    for merged in sheet.merged_cells.ranges:
        for row in grid[merged.min_row : merged.max_row]:
            row[merged.min_col - 1] = grid[merged.min_row - 1][merged.min_col - 1]
    return list(map(tuple, grid)), say(
        "Read the sheet {sheet!r} as stored: 8% is 0.08, hidden rows count, and a "
        "merged cell counts in each of its rows.",
        sheet=sheet.title,
    )


def open_sheets(path: Path, results: bool) -> dict[str, Any]:
    """The sheets that are not empty, with their formulas or the saved results."""
    import openpyxl  # slow, and not needed for CSV

    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(part.file_size for part in archive.infolist())
        if size > MAX_WORKBOOK_MB * 10**6:
            message = say(
                "The limit is {limit} MB when unpacked. Save the sheet as CSV.",
                limit=MAX_WORKBOOK_MB,
            )
            raise ValueError(message)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            book = openpyxl.load_workbook(path, data_only=results)
    except (zipfile.BadZipFile, KeyError, SyntaxError, OSError):
        message = say("The workbook is damaged, locked or not .xlsx. Save it again.")
        raise ValueError(message) from None
    return {s.title: s for s in book.worksheets if s.max_row > 1} or {"": book.active}


def stored_text(value: object) -> str:
    if isinstance(value, float):  # 1.234 might be a thousand and more, but not 1.2340
        return re.sub(r"\.\d{3}$", r"\g<0>0", repr(value))
    return "" if value is None else str(value).removesuffix(" 00:00:00").strip()
