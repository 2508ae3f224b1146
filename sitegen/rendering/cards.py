"""What the book's map shows of each chapter, in any format."""

import re
from dataclasses import dataclass

from sitegen.book import Book, Location, Pending
from sitegen.project import BookError, naming, read
from sitegen.reading.book_map import Entry, read_branch
from sitegen.reading.embeds import Embed, Example, Exercise, Lab
from sitegen.running.thumbnails import thumbnail


@dataclass(frozen=True)
class Card:
    page: Location
    number: str
    title: str
    question: str
    picture: str  # SVG; empty if the chapter has no figure
    exercises: list[str]


def figure_of(book: Book, embed: Embed) -> str:
    if isinstance(embed, Lab):
        return book.lab_run(embed).figure
    assert isinstance(embed, Example), "only these two have figures"
    figures = book.runs(embed.script)[0].figures
    return figures[embed.figure_index(len(figures)) or 0]


def picture_of(book: Book, embed: Embed) -> str:
    try:
        return thumbnail(figure_of(book, embed))
    except Pending:
        return ""


def card_of(book: Book, entry: Entry, language: str) -> Card:
    page = Location(f"{language}/{entry.page}")
    with naming(page.source):
        markdown = read(book.project.root / "docs" / page.source)
        if not (title := re.search(r"(?m)^# (.+?)(?: *\{ *#[\w-]+ *\})?$", markdown)):
            raise BookError("a chapter needs a title")
        pieces = book.resolvers[language].page(markdown)
        embeds = [p for p in pieces if isinstance(p, Embed)]
        shown = [e for e in embeds if e.has_figure and entry.figure in ("", e.name)]
        if entry.figure and not shown:
            raise BookError(f"it has no figure {entry.figure}, which map.toml names")
        return Card(
            page,
            book.number(page),
            title[1],
            entry.questions[language],
            picture_of(book, shown[0]) if shown else "",
            list(dict.fromkeys(e.name for e in embeds if isinstance(e, Exercise))),
        )


def cards_of(book: Book, branch: str, language: str) -> list[Card]:
    entries = read_branch(book.project.root / "docs" / "map.toml", branch, book.numbers)
    return [card_of(book, entry, language) for entry in entries]
