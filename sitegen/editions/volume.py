"""The whole book in one language, ready to be written in either format."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from sitegen.editions.answers import answers_of, open_folds
from sitegen.editions.chapters import Chapter, chapter_of, reader
from sitegen.editions.index import index_of
from sitegen.editions.links import resolve_links
from sitegen.editions.manuscript import Manuscript
from sitegen.editions.mathml import add_mathml
from sitegen.editions.words import word


@dataclass(frozen=True)
class Part:
    """Chapters that are in no section of the menu form a part with no title."""

    name: str
    kicker: str
    title: str
    chapters: list[Chapter]


@dataclass(frozen=True)
class Volume:
    manuscript: Manuscript
    chapters: list[Chapter]

    def word(self, key: str) -> str:
        return word(key, self.manuscript.language)

    @property
    def parts(self) -> list[Part]:
        numerals, parts = iter(self.word("numerals").split()), list[Part]()
        for title, chapters in groupby(self.chapters, lambda chapter: chapter.part):
            kicker = title and self.word("part").format(next(numerals))
            parts.append(Part(f"the-part-{len(parts)}", kicker, title, list(chapters)))
        return parts

    @property
    def colophon(self) -> list[str]:
        site = self.manuscript.site_url
        lines = self.word("colophon").split("\n")
        return [*lines, self.word("website") + site] if site else lines


def bind(manuscript: Manuscript, cache: Path) -> Volume:
    language, md = manuscript.language, reader()
    chapters = [chapter_of(page, md, language) for page in manuscript.pages]
    resolve_links(chapters, manuscript)
    answers = answers_of(chapters, language)
    chapters += answers + index_of(chapters, manuscript.terms, language)
    for chapter in chapters:
        open_folds(chapter)
    add_mathml([e for c in chapters for e in (c.title, c.body)], cache)
    return Volume(manuscript, chapters)
