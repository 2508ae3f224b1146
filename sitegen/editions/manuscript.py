"""All that one language's editions are made from, as plain data."""

import json
from dataclasses import asdict, dataclass, field, replace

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
    pages: list[Page] = field(default_factory=list)
    pictures: dict[str, str] = field(default_factory=dict)
    terms: list[Term] = field(default_factory=list)

    @property
    def key(self) -> str:
        """A picture's name, which its page holds, already stands for its content."""
        return digest(json.dumps(asdict(replace(self, pictures={}))))


def gather(book: Book, outline: Outline, language: str) -> Manuscript:
    whole = Manuscript(language, outline.title, outline.subtitle, book.site_url)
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
