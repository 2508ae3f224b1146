"""A report as data, which both the text and the HTML page render."""

import math
import unicodedata
from dataclasses import dataclass

from snippets.your_table.chapters import Chapter, chapter_on

NO_VALUE = "-"


@dataclass
class Listing:
    """A table whose last column holds names, so that they push no number out of line.

    ``widths`` are those of the others as text; a negative one aligns to the left.
    """

    title: str
    header: list[str]
    rows: list[list[str]]
    widths: list[int]


@dataclass
class Finding:
    sentences: list[str]
    chapter: Chapter
    warning: bool


@dataclass
class ReportPart:
    """A block is a listing, a finding, or a plain sentence."""

    name: str
    title: str
    blocks: list[Listing | Finding | str]


def remark(section: str, *sentences: str) -> Finding:
    return Finding(list(sentences), chapter_on(section), warning=False)


def caution(section: str, *sentences: str) -> Finding:
    return Finding(list(sentences), chapter_on(section), warning=True)


def four_digits(value: float) -> str:
    if math.isnan(value):
        return NO_VALUE
    return f"{value:,.0f}" if 1000 <= abs(value) < 1e12 else f"{value:z.4g}"


def three_places(value: float) -> str:
    return f"{value:z.3f}" if abs(value) < 1000 else four_digits(value)


def screen_width(text: str) -> int:
    """A Chinese character takes two cells."""
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def some_names(names: list[str], most: int = 4) -> str:
    return "; ".join(names[:most] + ["…"] * (len(names) > most))
