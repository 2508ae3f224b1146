"""One sheet of an .xlsx workbook, as the rows of text that a CSV file would give."""

import re
import warnings
import zipfile
from pathlib import Path

import pandas as pd

from snippets.your_table.words import say

MAX_WORKBOOK_MB = 50  # unpacked, which is about a million cells
# What pandas does not report is looked up in the sheet's XML.
UNWORKED_FORMULA = (
    r'<c r="(\w+)"(?![^>]*t="str")[^>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)
FAR_CELL = r'<c r="([A-Z]{3}\d+|[A-Z]+[2-9]\d{5}|[A-Z]+\d{7})"[^>]*(?<!/)>'
MERGED_DOWN = r'<mergeCell ref="([A-Z]+)(\d+):\1(\d+)"'


def read_sheet(path: Path, sheet: str | None) -> tuple[list[list[str]], list[str]]:
    """The cells from A1 on, and notices of how they were read."""
    from openpyxl.utils import column_index_from_string  # slow, and not needed for CSV

    try:
        with zipfile.ZipFile(path) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore", UserWarning)  # about styles and extensions
            if sum(p.file_size for p in archive.infolist()) > MAX_WORKBOOK_MB * 10**6:
                raise ValueError(
                    say(
                        "The limit for a workbook is {limit} MB when unpacked. Save "
                        "the sheet as CSV UTF-8.",
                        limit=MAX_WORKBOOK_MB,
                    )
                )
            with pd.ExcelFile(path, engine="openpyxl") as book:
                sheets = {
                    s.title: archive.read(s._worksheet_path).decode(errors="replace")
                    for s in book.book.worksheets
                }
                sheet = choose_sheet(sheets, sheet)
                check_sheet(sheets[sheet])
                values = pd.read_excel(
                    book, sheet, header=None, dtype=object, na_filter=False
                )
    except (zipfile.BadZipFile, KeyError, SyntaxError, OSError):
        raise ValueError(
            say(
                "{name} cannot be opened as a workbook. It may be damaged, locked "
                "with a password, or a renamed file of another kind. Save it again as "
                ".xlsx.",
                name=path.name,
            )
        ) from None

    grid = [[stored_text(value) for value in row] for row in values.to_numpy()]
    notices = [
        say(
            "Read the sheet {sheet!r}, with any hidden rows. Numbers are as stored, "
            "not as shown: 8% is 0.08.",
            sheet=sheet,
        )
    ]
    filled = 0
    for letters, top, bottom in re.findall(MERGED_DOWN, sheets[sheet]):
        j = column_index_from_string(letters) - 1
        for row in grid[int(top) : int(bottom)] if j < values.shape[1] else []:
            row[j] = grid[int(top) - 1][j]
            filled += 1
    if filled:
        notices.append(
            say(
                "A cell merged down several rows counts in each of them (cells "
                "filled: {n:,}).",
                n=filled,
            )
        )
    return grid, notices


def choose_sheet(sheets: dict[str, str], wanted: str | None) -> str:
    used = [name for name, xml in sheets.items() if re.search(r"[<:](v|is)>", xml)]
    if wanted is None and len(used) < 2:
        return (used or list(sheets))[0]
    for name in sheets:
        if wanted is not None and name.strip().casefold() == wanted.strip().casefold():
            return name
    raise ValueError(
        say(
            "Choose one of the workbook's sheets with --sheet: {names}.",
            names=", ".join(map(repr, used)),
        )
    )


def check_sheet(xml: str) -> None:
    if found := re.search(UNWORKED_FORMULA, xml):
        raise ValueError(
            say(
                "Cell {cell} holds a formula whose result was not saved. Open the "
                "workbook in a spreadsheet program, and save it again.",
                cell=found[1],
            )
        )
    if found := re.search(FAR_CELL, xml):
        raise ValueError(
            say(
                "Cell {cell} lies beyond the limit for rows or columns. Copy the "
                "table, or a sample of it, to a new sheet.",
                cell=found[1],
            )
        )


def stored_text(value: object) -> str:
    if not isinstance(value, float):
        return str(value).removesuffix(" 00:00:00")
    if pd.isna(value):  # an error, such as #DIV/0!
        return "#N/A"
    # As text, 1.234 might be a thousand and more. 1.2340 has one reading.
    return re.sub(r"\.\d{3}$", r"\g<0>0", repr(value))
