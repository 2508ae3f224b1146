"""The command's options, and the checks on the files that it will write."""

import argparse
from pathlib import Path
from typing import NoReturn

from snippets.your_table.reading import add_reading_options
from snippets.your_table.words import say

REPORT_LANGUAGES = ["en", "zh"]


def asked_language(arguments: list[str] | None) -> str:
    """It is needed first, since the help and every message are in it."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--language", nargs="?")
    language = parser.parse_known_args(arguments)[0].language
    return language if language in REPORT_LANGUAGES else "en"


class TableParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """The message is argparse's own, in English."""
        hint = say("An option is missing or wrong; --help explains them all.")
        self.exit(2, f"{hint}\n{message}\n")


def table_options() -> argparse.ArgumentParser:
    parser = TableParser(
        prog="python -m snippets.your_table",
        description=say("Describe a table, score models on it, and explain one."),
    )
    add_reading_options(parser)
    add = parser.add_argument
    for name, purpose in [
        ("--time", say("the column that orders the rows, or none (default: a date)")),
        ("--group", say("the column that says which rows belong together")),
        ("--exposure", say("for a count: the column with each row's size or duration")),
    ]:
        add(name, metavar="COLUMN", help=purpose)
    add("--trend", action="store_true", help=say("add a trend and seasons as features"))
    add("--kind", choices=["quantity", "count"], help=say("what a numeric target is"))
    add("--plot", type=Path, metavar="FILE", help=say("save a diagnostic figure"))
    add(
        "--report",
        type=Path,
        metavar="FILE",
        help=say("save the report as an HTML page"),
    )
    add("--book", metavar="ADDRESS", help=say("where the links should find the book"))
    add("--language", choices=REPORT_LANGUAGES, default="en", help="English, 中文")
    return parser


def check_output(path: Path | None, endings: list[str], table: Path) -> None:
    """Before the work, and not after it."""
    if path is None:
        return
    if path.exists() and table.exists() and path.samefile(table):
        raise ValueError(
            say("{path} is the table itself. Choose another name.", path=path)
        )
    if path.suffix.lower() not in endings or path.is_dir():
        words = {"path": path, "endings": ", ".join(endings)}
        raise ValueError(say("{path} must be a file that ends in {endings}.", **words))
    if not path.parent.is_dir():
        raise ValueError(say("There is no folder {path}.", path=path.parent))
