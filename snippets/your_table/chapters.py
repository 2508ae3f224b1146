"""Where the book explains each finding.

The book has no fixed address, so a link is a path within it. --book says where the
reader's copy is: on a host, or in a folder.
"""

from pathlib import Path
from typing import NamedTuple

from snippets.your_table.words import say

SERVED_BOOK = "http://127.0.0.1:8000/"  # where `mkdocs serve` puts it


class Chapter(NamedTuple):
    title: str
    page: str
    anchor: str

    def address(self, book: str, language: str) -> str:
        index = "index.html" if book.startswith("file:") else ""
        edition = "" if language == "en" else f"{language}/"
        return f"{book}{edition}{self.page}/{index}#{self.anchor}"


def chapter_on(section: str) -> Chapter:
    """For a section given as "page#anchor"."""
    page, _, anchor = section.partition("#")
    titles = {
        "foundations/judging-a-model": say("Judging a model"),
        "foundations/preparing-data": say("Preparing data"),
        "foundations/what-is-learning": say("What is learning?"),
        "methods/boosting": say("Boosting"),
        "regression/explaining": say("Regression that explains"),
        "regression/generalised-linear-models": say("Generalised linear models"),
        "regression/groups": say("Rows in groups"),
        "regression/logistic-regression": say("Logistic regression"),
        "regression/many-classes": say("Many classes, and judging a classifier"),
        "regression/ridge": say("Ridge regression"),
        "regression/robust-regression": say("Robust regression"),
        "regression/time": say("Rows in time"),
        "regression/uncertainty": say("Uncertainty and diagnostics"),
        "regression/weighted-least-squares": say("Weighted least squares"),
    }
    return Chapter(titles[page], page, anchor)


def book_address(given: str) -> str:
    """The front of every link, from an address or the folder of a built site."""
    if not given.lower().startswith(("http://", "https://")):
        if not Path(given, "index.html").is_file():
            raise ValueError(
                say(
                    "--book needs an address such as https://…, or a built site's "
                    "folder."
                )
            )
        given = Path(given).resolve().as_uri()
    return given.rstrip("/") + "/"
