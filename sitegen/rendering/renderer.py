"""What a format of the book must provide: one method for each kind of embed."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from sitegen.book import Book, Location
from sitegen.project import Project, naming
from sitegen.reading.embeds import (
    Cell,
    Editions,
    Embed,
    Example,
    Exercise,
    Glossary,
    Lab,
    Map,
    Package,
    Results,
    Source,
)
from sitegen.rendering.labels import label

Rendered = TypeVar("Rendered")


@dataclass
class Renderer(ABC, Generic[Rendered]):
    book: Book
    page: Location
    figures: int = 0  # how many have been rendered

    @property
    def edition(self) -> Project:
        return self.book.resolvers[self.page.language].project

    def say(self, key: str) -> str:
        return label(key, self.page.language)

    def render(self, embed: Embed) -> Rendered:
        self.figures += embed.has_figure
        with naming(embed.directive):
            return getattr(self, embed.directive.kind)(embed)

    def figure_name(self, embed: Embed) -> str:
        """Such as "Figure 7.2", for the embed just rendered. Only chapters have any."""
        chapter = self.book.number(self.page)
        if not (chapter and embed.has_figure):
            return ""
        return self.say("figure").format(f"{chapter}.{self.figures}")

    @abstractmethod
    def example(self, example: Example) -> Rendered: ...

    @abstractmethod
    def cell(self, cell: Cell) -> Rendered: ...

    @abstractmethod
    def source(self, source: Source) -> Rendered: ...

    @abstractmethod
    def exercise(self, exercise: Exercise) -> Rendered: ...

    @abstractmethod
    def lab(self, lab: Lab) -> Rendered: ...

    @abstractmethod
    def glossary(self, glossary: Glossary) -> Rendered: ...

    @abstractmethod
    def package(self, package: Package) -> Rendered: ...

    @abstractmethod
    def editions(self, editions: Editions) -> Rendered: ...

    @abstractmethod
    def map(self, branch: Map) -> Rendered: ...

    @abstractmethod
    def results(self, results: Results) -> Rendered: ...
