"""From a file to rows of text under a header, or a message that says why not."""

import csv
import itertools
import re
import unicodedata
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from snippets.your_table.words import say
from snippets.your_table.workbook import read_sheet

MAX_FILE_MB = 100
MAX_FILE_ROWS = 100_000
MAX_FILE_COLUMNS = 300
HEADER_WITHIN = 50  # rows
RULED_LINE = re.compile(r":?---[-+:]*")

NumberedRows = Iterator[tuple[int, tuple[str, ...]]]


@dataclass
class TextCells:
    """The cells as text. The frame's index is each row's line in the file."""

    frame: pd.DataFrame
    separator: str
    nameless: list[str]
    notices: list[str]


def read_cells(options: Namespace) -> TextCells:
    path, target, notices = options.file, options.target, []
    if not path.is_file():
        raise ValueError(say("There is no file {path}. Check its name.", path=path))
    if path.suffix.lower() in (".xls", ".xlsb", ".xlsm", ".ods", ".numbers", ".et"):
        raise ValueError(say("Save this kind of workbook as .xlsx or CSV UTF-8."))
    if path.stat().st_size > MAX_FILE_MB * 10**6:
        raise too_large()
    if path.suffix.lower() == ".xlsx":
        grid, notice = read_sheet(path, options.sheet)
        notices.append(notice)
        separator, line = locate_header({"": enumerate(grid, 1)}, target)
        rows: NumberedRows = enumerate(grid[line - 1 :], line)
    elif options.sheet:
        raise ValueError(say("Only an .xlsx file has sheets. Leave out --sheet."))
    else:
        lines = read_file_lines(path, options.encoding)
        csv.field_size_limit(MAX_FILE_MB * 10**6)
        ways = {s: split_rows(lines, s, options.quotes, strict=False) for s in ",;\t|"}
        separator, line = locate_header(ways, target)
        rows = split_rows(lines, separator, options.quotes, line)

    header = tuple(map(tidy_spaces, next(rows)[1]))
    if any(header[MAX_FILE_COLUMNS:]):
        raise too_large()
    frame, skipped = collect_rows(rows, header, separator)
    if skipped := [*range(1, line), *skipped]:
        notices.append(
            say("Skipped lines that are no data: {lines}.", lines=some_of(skipped))
        )
    frame.columns = [name or f"(column {j + 1})" for j, name in enumerate(header)]
    if len(twice := frame.columns[frame.columns.map(name_key).duplicated()]):
        raise ValueError(
            say("Two columns are called {name!r}. Rename one.", name=twice[0])
        )
    frame = frame[[name for name in frame if name in header or any(frame[name])]]
    return TextCells(frame, separator, [c for c in frame if c not in header], notices)


def read_file_lines(path: Path, encoding: str) -> list[str]:
    try:
        with path.open(encoding=encoding) as file:
            lines = list(itertools.islice(file, 20 * MAX_FILE_ROWS + 1)) or [""]
        if "\0" in lines[0][:2]:  # in UTF-16, half of each Latin letter is a zero byte
            raise UnicodeError
    except (UnicodeError, LookupError):
        raise ValueError(
            say(
                "The file is not {encoding} text. Save it as CSV UTF-8, or name its "
                "encoding: --encoding gbk for Chinese Excel, --encoding cp1252 for "
                "Western Excel, --encoding utf-16 for Excel's Unicode Text.",
                encoding=encoding,
            )
        ) from None
    if len(lines) > 20 * MAX_FILE_ROWS:
        raise too_large()
    if line := next((i for i, text in enumerate(lines, 1) if "\0" in text), 0):
        raise ValueError(say("Line {n} holds a NUL (a zero byte). Delete it.", n=line))
    return [lines[0].removeprefix("\ufeff"), *lines[1:]]


def split_rows(
    lines: list[str],
    separator: str,
    quotes: str | None,
    first: int = 1,
    strict: bool = True,
) -> NumberedRows:
    """Each row's first line number and its cells, from line ``first`` on."""
    reader = csv.reader(
        lines[first - 1 :],
        delimiter=separator,
        quoting=csv.QUOTE_NONE if quotes == "text" else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
        strict=strict,
    )
    line = first
    try:
        for row in reader:
            last = first + reader.line_num - 1
            if last > line and strict and not quotes:
                counts = [
                    s.count(separator) for s in lines[line - 1 : last] if s.strip()
                ]
                if counts.count(len(row) - 1) > len(counts) / 2:
                    raise ValueError(
                        say(
                            "Quote marks join lines {line} to {last} into one row. If "
                            "stray, add --quotes text; if not, --quotes pairs.",
                            line=line,
                            last=last,
                        )
                    )
            yield line, tuple(map(str.strip, row))
            line = last + 1
    except csv.Error:
        message = say(
            "Line {line} has a quote mark without a partner. Try --quotes text.",
            line=line,
        )
        raise ValueError(message) from None


def locate_header(ways: dict[str, NumberedRows], target: str) -> tuple[str, int]:
    """The separator and line of the widest early row that names the target."""
    starts = [
        (separator, line, row)
        for separator, rows in ways.items()
        for line, row in itertools.islice(rows, HEADER_WITHIN)
        if any(row[1:])
    ]
    if not starts:
        raise ValueError(say("No line has commas, semicolons or tabs between cells."))
    named = [s for s in starts if name_key(target) in map(name_key, filter(None, s[2]))]
    if not named:
        likeliest = max(starts, key=lambda s: sum(c[:1].isalpha() for c in s[2]))
        raise no_such_column(likeliest[2], target)
    # Width is the last filled cell's place: a header may start with a blank, and must
    # not lose to a row that holds the target's name as a value.
    return max(named, key=lambda s: max(j for j, c in enumerate(s[2]) if c))[:2]


def collect_rows(
    rows: NumberedRows, header: tuple[str, ...], separator: str
) -> tuple[pd.DataFrame, list[int]]:
    """The data, and the lines of repeated headers, ruled lines and closing notes."""
    filled = ((line, row) for line, row in rows if any(row))
    body, width = dict(itertools.islice(filled, 2 * MAX_FILE_ROWS)), len(header)
    skipped = {n for n, row in body.items() if RULED_LINE.fullmatch("".join(row))}
    skipped |= {n for n, row in body.items() if row == header}
    for line, row in reversed(body.items()):
        if any(row[1:]) or not any(map(str.isalpha, row[0])):
            break
        skipped.add(line)
    for line in skipped:
        del body[line]
    if len(body) > MAX_FILE_ROWS or next(filled, None):
        raise too_large()
    if not body:
        raise ValueError(say("No rows follow the header. Add some."))
    for line, row in body.items():
        if any(row[width:]) or any(header[len(row) :]):
            raise ValueError(
                say(
                    "Line {line} has {n} cells, but the header has {width}. Complete "
                    "the shorter, quote a cell with {mark!r} in it, or delete a note.",
                    line=line,
                    n=len(row),
                    width=width,
                    mark=separator,
                )
            )
        body[line] = row[:width] + ("",) * (width - len(row))
    return pd.DataFrame(body.values(), list(body), dtype=object), sorted(skipped)


def tidy_spaces(cell: str) -> str:
    return " ".join(cell.replace("\u200b", "").split())


def name_key(name: str) -> str:
    """Names match whatever their letter case, spacing or character width."""
    return tidy_spaces(unicodedata.normalize("NFKC", name).casefold())


def some_of(items: Iterable[object], most: int = 8) -> str:
    shown = [str(item) for item in itertools.islice(items, most + 1)]
    return ", ".join(shown[:most] + ["..."] * (len(shown) > most))


def find_column(names: list[str], wanted: str) -> str:
    for name in names:
        if name_key(name) == name_key(wanted):
            return name
    raise no_such_column(names, wanted)


def no_such_column(names: Iterable[str], wanted: str) -> ValueError:
    return ValueError(
        say(
            "No column is called {wanted!r}. The header seems to be: {names}. Use one "
            "of these, or add a header row.",
            wanted=wanted,
            names=some_of(filter(None, names), MAX_FILE_COLUMNS),
        )
    )


def too_large() -> ValueError:
    return ValueError(
        say(
            "The limits are {mb} MB, {rows:,} rows and {columns} columns. Save a part.",
            mb=MAX_FILE_MB,
            rows=MAX_FILE_ROWS,
            columns=MAX_FILE_COLUMNS,
        )
    )
