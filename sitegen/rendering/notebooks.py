"""Turn a page into a notebook that runs without the book's package."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sitegen.book import Book, Location
from sitegen.reading.embeds import (
    Cell,
    Editions,
    Example,
    Exercise,
    Glossary,
    Lab,
    Map,
    Package,
    Results,
    Script,
    Source,
)
from sitegen.reading.excerpts import without_markers
from sitegen.reading.inlining import Needs
from sitegen.reading.modules import parse_module
from sitegen.rendering import markup
from sitegen.rendering.glossary import glossary_markdown
from sitegen.rendering.jupyter_prose import folded, jupyter_markdown
from sitegen.rendering.renderer import Renderer
from sitegen.rendering.standalone import (
    format_definitions,
    format_imports,
    portable,
    standalone,
)
from sitegen.running.labs import KERNEL
from sitegen.translating.additions import FONT_IN_FILE, draws_chinese

NO_ARGUMENTS = "import sys\n\ndel sys.argv[1:]  # {}"


CHECKER = "from snippets.exercises.checking import check_answer"


def quoted(text: str) -> str:
    """A string literal that keeps the text's lines."""
    return "'''" + text.replace("\\", "\\\\").replace("'''", r"\'\'\'") + "\n'''"


@dataclass
class Notebook(Renderer[None]):
    cells: list[dict[str, Any]] = field(default_factory=list)
    bound: dict[str, object] = field(default_factory=dict)  # what each name means now
    seen: set[Path] = field(default_factory=set)
    tables: set[str] = field(default_factory=set)
    has_checker: bool = False
    has_font: bool = False

    def add(self, kind: str, source: str, **metadata: Any) -> None:
        if not source.strip():
            return
        cell = {
            "cell_type": kind,
            "id": f"cell-{len(self.cells)}",
            "metadata": metadata,
        }
        cell["source"] = source.strip("\n")
        if kind == "code":
            cell |= {"execution_count": None, "outputs": []}  # type: ignore[dict-item]
        self.cells.append(cell)

    def hidden(self, comment: str, code: str) -> None:
        self.add("code", f"# {comment}\n{code}", jupyter={"source_hidden": True})

    def provide(self, needs: Needs) -> None:
        """Define the book's code, again if an earlier cell took one of its names."""
        imports, definitions = portable(needs)
        self.tables |= self.book.publish_tables(needs)
        setup = []
        current = [{self.bound.get(n) for n in d.names} == {d} for d in definitions]
        if not all(current):
            # A class holds on to its bases, so all that follows a new one is new too.
            fresh = definitions[current.index(False) :]
            setup.append(format_definitions(fresh, self.page.language))
            self.bound |= {name: d for d in fresh for name in d.names}
        shared = imports - set(needs.script.imports)
        if setup or any(self.bound.get(i.binds) != i for i in shared):
            setup.insert(0, format_imports(imports))
        if re.search(r"\bargv\b|\bargparse\b", needs.script.body):
            setup.append(NO_ARGUMENTS.format(self.say("no arguments")))
        if setup:
            self.hidden(self.say("used below"), "\n\n\n".join(setup))
        self.bound |= {i.binds: i for i in imports}
        self.bound |= dict.fromkeys(needs.script.assigned)

    def code(self, script: Script, source: str) -> None:
        """Add a script or a part of one, after the book's code that the script uses."""
        if not self.has_font and draws_chinese(script.source):
            self.has_font = True
            self.add("code", FONT_IN_FILE)
        if script.path not in self.seen:
            self.seen.add(script.path)
            self.provide(script.needs)
        module = parse_module(script.needs.script.file, source)
        imports = format_imports(i for i in module.imports if i.package != "snippets")
        self.add("code", "\n\n".join(filter(None, [imports, module.body])))

    def example(self, example: Example | Cell) -> None:
        if example.script.path in self.seen:
            return
        self.code(example.script, example.script.source)
        if slider := example.script.slider:
            values = ", ".join(f"`{value}`" for value in slider.labels)
            self.add(
                "markdown", self.say("notebook slider").format(slider.name, values)
            )

    def cell(self, cell: Cell) -> None:
        self.example(cell)

    def lab(self, lab: Lab) -> None:
        self.code(lab.script, lab.code)

    def source(self, source: Source) -> None:
        if source.name.startswith("plain/") and not source.listing.is_excerpt:
            # The later cells call this copy, so a reader's changes to it take effect.
            self.code(source.script, source.script.source)
            definitions = source.script.needs.script.definitions
            self.bound |= {name: d for d in definitions for name in d.names}
        else:
            self.add("markdown", f"```python\n{source.listing.code}\n```")

    def exercise(self, exercise: Exercise) -> None:
        # The checker has a namespace of its own, since the chapter's names change.
        if not self.has_checker:
            self.has_checker = True
            checker = Needs.of(
                self.book.project, self.book.project.root / "checker.py", CHECKER
            )
            code = f"checker = {{}}\nexec({quoted(standalone(checker))}, checker)"
            self.hidden(self.say("checker"), code)
        function = exercise.name.rpartition("/")[2]
        cases = f"{function.upper()}_CASES"
        self.hidden(
            self.say("cases"),
            f"{cases} = {quoted(exercise.specification)}",
        )
        self.add(
            "code",
            f"{without_markers(exercise.starter)}\n\n\n"
            f'checker["check_answer"]({function}, {cases}, "{self.page.language}")',
        )
        starter = parse_module(exercise.name, exercise.starter)
        self.bound |= dict.fromkeys(starter.assigned)
        solution = f"```python\n{exercise.solution}\n```"
        self.add("markdown", folded(self.say("solution"), solution))

    def package(self, package: Package) -> None:
        """A notebook carries the code that it needs."""

    def editions(self, editions: Editions) -> None:
        """They are on the site."""

    def map(self, branch: Map) -> None:
        """A notebook holds one chapter."""

    def glossary(self, glossary: Glossary) -> None:
        self.add("markdown", glossary_markdown(glossary.terms, self.page))

    def results(self, results: Results) -> None:
        self.add("markdown", markup.table(results.header, results.rows))


def publish_notebook(book: Book, page: Location, markdown: str) -> tuple[str, set[str]]:
    """Return its address, and those of the tables to save beside it."""
    notebook = Notebook(book, page)
    if number := book.number(page):
        markdown = re.sub("(?m)^# ", f"# {number}. ", markdown, count=1)
    markdown = jupyter_markdown(markdown, page, book.site_url)
    for piece in book.resolvers[page.language].page(markdown):
        if isinstance(piece, str):
            for section in re.split(r"(?m)^(?=## )", piece):
                notebook.add("markdown", section)
        else:
            notebook.render(piece)
            name = notebook.figure_name(piece)
            caption = f"**{name}** {piece.caption}" if name else piece.caption
            notebook.add("markdown", caption and f"> {caption}")
    content = {
        "cells": notebook.cells,
        "metadata": {"kernelspec": KERNEL},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    name = notebook.edition.localised(page.address.name)
    address = f"downloads/notebooks/{name}.ipynb"
    book.publish(address, json.dumps(content, indent=1, ensure_ascii=False))
    return address, notebook.tables
