"""From a file to rows of text under a header, or a message that says why not."""

import csv
import itertools
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import pandas as pd

from snippets.your_table.words import say
from snippets.your_table.workbook import read_sheet

MAX_FILE_MB = 100
MAX_FILE_ROWS = 100_000
MAX_FILE_COLUMNS = 300
HEADER_WITHIN = 50  # rows

NumberedRows = Iterator[tuple[int, list[str]]]


@dataclass
class TextCells:
    """Each column as one string, with a NUL between its cells, and each row's line.

    Millions of small strings would take several times the memory and the time.
    """

    columns: dict[str, str]
    lines: pd.Index
    target: str
    separator: str
    nameless: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def column(self, name: str) -> pd.Series:
        return pd.Series(self.columns[name].split("\0"), self.lines, object, name)

    def without(self, lines: list[int]) -> "TextCells":
        stay = ~self.lines.isin(lines)
        columns = {name: "\0".join(self.column(name)[stay]) for name in self.columns}
        return replace(self, columns=columns, lines=self.lines[stay])


def read_cells(
    path: Path,
    target: str,
    encoding: str = "utf-8",
    sheet: str | None = None,
    quotes: str | None = None,
) -> TextCells:
    check_table_file(path, sheet)
    if path.suffix.lower() == ".xlsx":
        grid, notices = read_sheet(path, sheet)
        separator, line, header = locate_header({"": enumerate(grid, 1)}, target)
        rows: NumberedRows = enumerate(grid[line - 1 :], line)
    else:
        lines, notices = read_file_lines(path, encoding), []
        ways = {mark: leading_rows(lines, mark, quotes) for mark in ",;\t|"}
        separator, line, header = locate_header(ways, target)
        rows = split_rows(lines, separator, quotes, line)
    if line > 1:
        notices.append(
            say("Skipped what is above the header on line {line}.", line=line)
        )
    if len(header) > MAX_FILE_COLUMNS:
        raise ValueError(
            say(
                "The header has {n} columns, and the limit is {limit}. Save the ones "
                "that you need as a new file.",
                n=len(header),
                limit=MAX_FILE_COLUMNS,
            )
        )
    names = [name or f"(column {j + 1})" for j, name in enumerate(header)]
    keys = [name_key(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise ValueError(
                say(
                    "Two columns are called {name!r} on line {line}. Rename one of "
                    "them.",
                    name=name,
                    line=line,
                )
            )
    texts, row_lines, repeats = collect_rows(rows, separator)
    if repeats:
        notices.append(
            say(
                "Skipped the header where it is repeated (lines: {lines}).",
                lines=some_of(repeats),
            )
        )
    columns = {
        name: text
        for name, text in zip(names, texts, strict=True)
        if name in header or text.strip("\0 ")
    }
    nameless = [name for name in columns if name not in header]
    target = find_column(names, target)
    return TextCells(columns, pd.Index(row_lines), target, separator, nameless, notices)


def check_table_file(path: Path, sheet: str | None) -> None:
    if not path.is_file():
        raise ValueError(
            say("There is no file {path}. Check its name and folder.", path=path)
        )
    if path.suffix.lower() in (".xls", ".xlsb", ".xlsm", ".ods", ".numbers", ".et"):
        raise ValueError(
            say(
                "{name} is a workbook of another kind. Save it as .xlsx or CSV UTF-8.",
                name=path.name,
            )
        )
    if sheet is not None and path.suffix.lower() != ".xlsx":
        raise ValueError(say("Only an .xlsx file has sheets. Leave out --sheet."))
    if path.stat().st_size > MAX_FILE_MB * 10**6:
        raise ValueError(
            say(
                "The limit is {limit} MB. Save a sample of the rows.", limit=MAX_FILE_MB
            )
        )


def read_file_lines(path: Path, encoding: str) -> list[str]:
    wrong_encoding = ValueError(
        say(
            "{name} is not {encoding} text. Save it as CSV UTF-8, or name its "
            "encoding: --encoding gbk for Chinese Excel, --encoding cp1252 for "
            "Western Excel, --encoding utf-16 for Excel's Unicode Text.",
            name=path.name,
            encoding=encoding,
        )
    )
    try:
        with path.open(encoding=encoding) as file:
            lines = list(itertools.islice(file, 20 * MAX_FILE_ROWS + 1)) or [""]
    except UnicodeError:
        raise wrong_encoding from None
    except LookupError:
        raise ValueError(
            say("{encoding!r} is no encoding. Try utf-8 or gbk.", encoding=encoding)
        ) from None
    if len(lines) > 20 * MAX_FILE_ROWS:
        raise too_many_rows()
    if "\0" in lines[0][:2]:  # in UTF-16, half of each Latin letter is a zero byte
        raise wrong_encoding
    for line, text in enumerate(lines, 1):
        if "\0" in text:
            raise ValueError(
                say(
                    "Line {line} holds a NUL (a zero byte), which is not text. The "
                    "file may be damaged: export it again, or delete that character.",
                    line=line,
                )
            )
    lines[0] = lines[0].removeprefix("\ufeff")
    return lines


def leading_rows(lines: list[str], separator: str, quotes: str | None) -> NumberedRows:
    """The rows as far as they can be split, for the separator may be the wrong one."""
    try:
        yield from split_rows(lines, separator, quotes or "pairs", strict=False)
    except ValueError:
        return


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
            if last > line and not quotes:
                counts = [
                    s.count(separator) for s in lines[line - 1 : last] if s.strip()
                ]
                if counts.count(len(row) - 1) > len(counts) / 2:
                    raise ValueError(
                        say(
                            "Quote marks join lines {line} to {last} into one row, "
                            "but these look like separate rows. Delete the stray "
                            "marks or add --quotes text. If it is one row, add "
                            "--quotes pairs.",
                            line=line,
                            last=last,
                        )
                    )
            yield line, row
            line = last + 1
    except csv.Error as error:
        limit, last = csv.field_size_limit(), first + reader.line_num - 1
        if "field limit" not in str(error):
            cause = say(
                "Line {line} has a quote mark that does not close at the end of a "
                "cell. Delete it, or add --quotes text.",
                line=line,
            )
        elif len(lines[last - 1]) > limit:
            cause = say(
                "Line {line} has a cell of over {limit:,} characters. Shorten it, or "
                "delete its column.",
                line=line,
                limit=limit,
            )
        else:
            cause = say(
                "A quoted cell runs from line {line} to line {last}, past the limit "
                "of {limit:,} characters. Shorten it, or close its quote mark.",
                line=line,
                last=last,
                limit=limit,
            )
        raise ValueError(cause) from None


def locate_header(
    ways: dict[str, NumberedRows], target: str
) -> tuple[str, int, list[str]]:
    """The separator, line and cells of the widest early row that names the target."""
    starts = [
        (separator, line, [tidy_spaces(cell) for cell in row])
        for separator, rows in ways.items()
        for line, row in itertools.islice(rows, HEADER_WITHIN)
        if len(row) > 1 and any(row[1:])
    ]
    if not starts:
        raise ValueError(
            say(
                "The file has no row of two or more cells. It needs a header and "
                "rows, with cells separated by commas, semicolons or tabs."
            )
        )
    named = [s for s in starts if name_key(target) in map(name_key, filter(None, s[2]))]
    if named:
        # Width is the last filled cell's place: a header may start with a blank, and
        # must not lose to a row that holds the target's name as a value.
        return max(named, key=lambda s: max(j for j, c in enumerate(s[2]) if c))
    likeliest = max(starts, key=lambda s: sum(c[:1].isalpha() for c in s[2]))
    raise no_such_column(likeliest[2], target)


def collect_rows(
    rows: NumberedRows, separator: str
) -> tuple[list[str], list[int], list[int]]:
    """The columns under the first row, their lines, and the lines that repeat it."""
    header_line, header = next(rows)
    width, lines, repeats = len(header), [], []
    batch: list[list[str]] = []
    batches: list[list[str]] = []
    for line, row in rows:
        if row == header:
            repeats.append(line)
        elif any(row):
            if len(row) != width:
                if any(row[width:]) or any(header[len(row) :]):
                    raise ValueError(
                        say(
                            "Line {line} has {n} cells, but the header on line "
                            "{header} has {width}. Complete the row, put quotes round "
                            "a cell that contains {separator!r}, or delete a line of "
                            "notes.",
                            line=line,
                            n=len(row),
                            header=header_line,
                            width=width,
                            separator=separator,
                        )
                    )
                row = (row + [""] * width)[:width]
            if len(batch) == 200:
                batches.append(list(map("\0".join, zip(*batch, strict=True))))
                batch.clear()
            batch.append(row)
            lines.append(line)
            if len(lines) > MAX_FILE_ROWS:
                raise too_many_rows()
    if not lines:
        raise ValueError(
            say("No rows follow the header on line {line}. Add some.", line=header_line)
        )
    return list(map("\0".join, zip(*batches, *batch, strict=True))), lines, repeats


def tidy_spaces(cell: str) -> str:
    return " ".join(cell.replace("\u200b", "").split())


def name_key(name: str) -> str:
    """Names match whatever their letter case, spacing or character width."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def some_of(items: Iterable[object], most: int = 8) -> str:
    shown = [str(item) for item in itertools.islice(items, most + 1)]
    return ", ".join(shown[:most] + ["..."] * (len(shown) > most))


def find_column(names: list[str], wanted: str) -> str:
    for name in names:
        if name_key(name) == name_key(wanted):
            return name
    raise no_such_column(names, wanted)


def no_such_column(names: list[str], wanted: str) -> ValueError:
    return ValueError(
        say(
            "No column is called {wanted!r}. The header seems to be: {names}. Use one "
            "of these, or add a header row.",
            wanted=wanted,
            names=some_of(filter(None, names), MAX_FILE_COLUMNS),
        )
    )


def too_many_rows() -> ValueError:
    return ValueError(
        say(
            "The limit is {limit:,} rows. Save a random sample of them.",
            limit=MAX_FILE_ROWS,
        )
    )
