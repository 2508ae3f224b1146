"""All that one language's editions are made from, as plain data."""

import json
import shutil
import subprocess
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from sitegen.book import Book, Location
from sitegen.editions.outline import Outline, Place
from sitegen.editions.paper import Paper
from sitegen.project import digest, naming, read
from sitegen.reading.embeds import Glossary
from sitegen.reading.glossary import Term
from sitegen.reading.quotes import quotes_of, unquote

SLOT = "embed-slot"  # starts a paragraph that stands for an embed, and is its caption
WORKED_IN_NOTEBOOKS = ("labs/", "assignments/")


@dataclass(frozen=True)
class Page:
    place: Place
    number: str
    markdown: str
    embeds: list[str]  # HTML, for each slot in turn


@dataclass
class Manuscript:
    language: str
    title: str
    subtitle: str
    site_url: str
    modified: int  # Unix time; PDF/A and EPUB both require a date
    pages: list[Page] = field(default_factory=list)
    pictures: dict[str, str] = field(default_factory=dict)
    terms: list[Term] = field(default_factory=list)

    @property
    def key(self) -> str:
        """A picture's name stands for its content. A new date alone remakes nothing."""
        return digest(json.dumps(asdict(replace(self, pictures={}, modified=0))))


def last_change(root: Path, language: str) -> int:
    """The time of the last commit; without Git, that of the newest page."""
    if (root / ".git").exists() and shutil.which("git"):
        command = ["git", "log", "-1", "--no-show-signature", "--format=%ct"]
        if time := subprocess.run(command, cwd=root, capture_output=True).stdout:
            return int(time)
    pages = (root / "docs" / language).rglob("*.md")
    return int(max(page.stat().st_mtime for page in pages))


def gather(book: Book, outline: Outline, language: str) -> Manuscript:
    modified = last_change(book.project.root, language)
    whole = Manuscript(
        language, outline.title, outline.subtitle, book.site_url, modified
    )
    for place in outline.places:
        page = Location(f"{language}/{place.path}")
        source = read(book.project.root / "docs" / page.source)
        quoted = {quote["example"] or "" for quote in quotes_of(source)}
        paper = Paper(book, page, quoted=quoted, pictures=whole.pictures)
        markdown, embeds = "", []
        if place.path.startswith(WORKED_IN_NOTEBOOKS):
            markdown, embeds = (
                f"{SLOT}\n\n",
                [paper.on_the_site("notebook on the site")],
            )
        with naming(page.source):
            for piece in book.resolvers[language].page(unquote(source)):
                if isinstance(piece, str):
                    markdown += piece
                elif isinstance(piece, Glossary):
                    markdown += paper.render(piece)
                else:
                    embeds.append(paper.render(piece))
                    markdown += f"\n{piece.directive.indent}{SLOT} {piece.caption}\n"
        whole.terms += paper.terms
        whole.pages.append(Page(place, book.number(page), markdown, embeds))
    return whole
