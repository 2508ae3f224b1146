"""Resolve each directive to data, which is the same for every format of the book."""

import json
import runpy
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from sitegen.project import PACKAGE, BookError, Project, naming, read
from sitegen.reading.directives import Directive, split_page
from sitegen.reading.excerpts import excerpt
from sitegen.reading.glossary import Term, read_terms
from sitegen.reading.inlining import Needs, find_module
from sitegen.reading.labs import lab_cells
from sitegen.reading.sliders import Slider, find_slider
from sitegen.translating.additions import with_font
from sitegen.translating.results import translated_rows

IN_BROWSER = {"numpy"}


@dataclass(frozen=True)
class Script:
    """A Python file, and the book's code that it uses."""

    path: Path
    source: str
    needs: Needs
    slider: Slider | None


@dataclass(frozen=True)
class Listing:
    code: str
    is_excerpt: bool
    folded: bool


@dataclass(frozen=True)
class Embed:
    directive: Directive

    @property
    def name(self) -> str:
        return self.directive.name

    @property
    def caption(self) -> str:
        return self.directive.options.get("caption", "")

    @property
    def alt(self) -> str:
        return self.directive.options.get("alt", "")

    @property
    def has_figure(self) -> bool:
        return bool(self.caption) and "figure" in self.directive.show


@dataclass(frozen=True)
class Example(Embed):
    script: Script
    listing: Listing | None
    shows_output: bool

    def figure_index(self, drawn: int) -> int | None:
        """Which of the figures that the script drew is shown, if any."""
        if "figure" not in self.directive.show or not (drawn or self.caption):
            return None
        number = self.directive.options.get("figure", "1" if drawn < 2 else "")
        if not (number.isdigit() and 1 <= int(number) <= drawn):
            raise BookError(f"it draws {drawn} figures; 'figure:' must name one")
        return int(number) - 1


@dataclass(frozen=True)
class Cell(Embed):
    script: Script
    listing: Listing


@dataclass(frozen=True)
class Source(Embed):
    script: Script
    listing: Listing


@dataclass(frozen=True)
class Exercise(Embed):
    solution: str
    starter: str
    specification: str


@dataclass(frozen=True)
class Lab(Embed):
    script: Script
    cell: str
    code: str


@dataclass(frozen=True)
class Results(Embed):
    header: list[str]
    rows: list[list[str]]
    command: str
    machine: str


@dataclass(frozen=True)
class Glossary(Embed):
    terms: list[Term]


@dataclass(frozen=True)
class Package(Embed):
    """The links to the book's own wheel and source archive."""


@dataclass(frozen=True)
class Editions(Embed):
    """The links to the PDF and the EPUB, whose files take its name."""


@dataclass(frozen=True)
class Map(Embed):
    """One branch of the book's map."""


def listing_of(d: Directive, script: Script) -> Listing:
    part = d.options.get("part")
    language = script.needs.project.language
    code = with_font(excerpt(script.source, part), script.source, language)
    return Listing(code, bool(part), "folded" in d.show)


@lru_cache(maxsize=1)
def names_in(path: Path, source: str) -> dict[str, Any]:
    """Unlike an import, this follows a change of source under `mkdocs serve`."""
    return runpy.run_path(str(path))


class Resolver:
    """One method for each kind of directive. It reads each file once."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.script = cache(self.read_script)
        self.module = cache(partial(find_module, project))
        self.embeds: dict[str, Embed] = {}

    def read_script(self, path: Path) -> Script:
        source = self.project.code(path)
        with naming(self.project.name(path)):
            slider = find_slider(source)
        needs = Needs.of(self.project, path, source, self.module)
        return Script(path, source, needs, slider)

    def page(self, markdown: str) -> list[str | Embed]:
        """The prose and the embeds, in order."""
        return [
            p if isinstance(p, str) else self.embed(p) for p in split_page(markdown)
        ]

    def embed(self, d: Directive) -> Embed:
        if (key := repr(d)) not in self.embeds:
            with naming(d):
                self.embeds[key] = getattr(self, d.kind)(d)
        return self.embeds[key]

    def example(self, d: Directive) -> Example:
        script = self.script(self.project.example(d.name))
        listing = listing_of(d, script) if d.show & {"code", "folded"} else None
        return Example(d, script, listing, "output" in d.show)

    def cell(self, d: Directive) -> Cell:
        script = self.script(self.project.example(d.name))
        if missing := script.needs.libraries - IN_BROWSER:
            raise BookError(f"{', '.join(sorted(missing))} cannot run in the browser")
        return Cell(d, script, listing_of(d, script))

    def source(self, d: Directive) -> Source:
        script = self.script(self.project.snippet(d.name))
        self.project.code(script.path, d.options.get("part"))  # is it all translated?
        return Source(d, script, listing_of(d, script))

    def exercise(self, d: Directive) -> Exercise:
        path = self.project.snippet(f"exercises/{d.name}.py")
        starters = self.project.snippet("exercises/starters.py")
        tools = names_in(starters, read(starters))
        text, name = self.project.code(path), path.stem
        starter = tools["starter"](text, name, self.project.language)
        return Exercise(d, tools["solution"](text, name), starter, text)

    def lab(self, d: Directive) -> Lab:
        lab, _, cell = d.name.partition("/")
        script = self.script(self.project.snippet(f"labs/{lab}.py"))
        if cell not in (cells := lab_cells(script.source)):
            raise BookError(f"{PACKAGE}/labs/{lab}.py has no cell '# %% {cell}'")
        return Lab(d, script, cell, cells[cell])

    def glossary(self, d: Directive) -> Glossary:
        return Glossary(d, read_terms(self.project.root / "docs" / f"{d.name}.toml"))

    def package(self, d: Directive) -> Package:
        return Package(d)

    def editions(self, d: Directive) -> Editions:
        return Editions(d)

    def map(self, d: Directive) -> Map:
        return Map(d)

    def results(self, d: Directive) -> Results:
        path = self.project.root / "benchmarks" / "results" / f"{d.name}.json"
        if not path.is_file():
            raise BookError(f"{self.project.name(path)} does not exist")
        table = json.loads(read(path))
        header, *rows = translated_rows(self.project, [table["header"], *table["rows"]])
        return Results(d, header, rows, table["command"], table["machine"])
