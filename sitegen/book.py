"""One build of the book: what was run, and the files that the pages refer to."""

import re
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import NoReturn

from jupyter_core.utils import ensure_event_loop

from sitegen.project import LANGUAGES, Project, naming, read
from sitegen.reading.embeds import Cell, Embed, Example, Lab, Resolver, Results, Script
from sitegen.reading.glossary import Term
from sitegen.reading.inlining import Needs
from sitegen.rendering.standalone import large_tables
from sitegen.running.labs import LabCell, lab_entry, run_lab
from sitegen.running.runner import Job, Result, Runner
from sitegen.translating.edition import Edition

TERMS = "downloads/data/TERMS.txt"


class Pending(Exception):
    """A result is not in the cache, and this build does not wait for it."""


def jobs_of(script: Script, page: str = "") -> list[Job]:
    """The example as written, then each position of its slider."""
    sources = [script.source, *(script.slider.sources if script.slider else [])]
    is_translated = script.source != read(script.path)
    language = script.needs.project.language if is_translated else LANGUAGES[0]
    return [Job(script.path, source, page, language) for source in sources]


@dataclass(frozen=True)
class Location:
    """A page, by its path under docs/, such as ``zh/regression/ridge.md``."""

    source: str

    @property
    def language(self) -> str:
        return self.source.partition("/")[0]

    @property
    def address(self) -> PurePosixPath:
        path = PurePosixPath(self.source.removeprefix(f"{LANGUAGES[0]}/"))
        return path.parent if path.stem == "index" else path.with_suffix("")

    def link(self, published: str) -> str:
        return "../" * len(self.address.parts) + published


@dataclass
class Book:
    project: Project
    site_url: str = ""
    repo_url: str = ""
    files: dict[str, str | bytes | Path] = field(default_factory=dict)
    numbers: dict[str, str] = field(default_factory=dict)  # from chapter_numbers
    needs_python: bool = False
    makes_editions: bool = False
    editions_name: str = ""  # once a page has linked them
    terms: list[Term] = field(default_factory=list)
    waits: bool = True  # if not, nothing is run, and a missing result raises Pending
    is_incomplete: bool = False  # whether that has happened

    def __post_init__(self) -> None:
        self.runner = Runner(self.project)
        self.resolvers = {
            language: Resolver(Edition.of(self.project, language))
            for language in LANGUAGES
        }
        self.resolver = self.resolvers[LANGUAGES[0]]  # whose outputs the prose quotes
        self.labs = cache(partial(run_lab, self.project))

    def pieces(self, page: str, markdown: str) -> list[str | Embed]:
        """In English, whose outputs the prose quotes, and in the page's language."""
        with naming(page):
            own = self.resolvers[Location(page).language]
            return self.resolver.page(markdown) + own.page(markdown)

    def jobs(self, pages: dict[str, str]) -> Iterator[Job]:
        for page, markdown in pages.items():
            for piece in self.pieces(page, markdown):
                if isinstance(piece, Example | Cell):
                    yield from jobs_of(piece.script, page)

    def prepare(self, pages: dict[str, str]) -> None:
        """Run the examples of all these pages at once, which keeps every core busy.

        The labs, each of which is one process, run beside them.
        """
        if not self.waits:
            return
        labs = {
            jobs_of(piece.script)[0]: page
            for page, markdown in pages.items()
            for piece in self.pieces(page, markdown)
            if isinstance(piece, Lab)
        }
        beside = ThreadPoolExecutor(max_workers=1)
        try:
            runs = {
                beside.submit(self.run_lab_in_thread, job): page
                for job, page in labs.items()
            }
            self.runner.run(list(self.jobs(pages)))
            for run, page in runs.items():
                with naming(page):
                    run.result()
        finally:
            beside.shutdown(cancel_futures=True)

    def run_lab_in_thread(self, job: Job) -> None:
        with closing(ensure_event_loop()):  # Jupyter would leave the thread's open
            self.labs(job)

    def has_results(self, page: str, markdown: str) -> bool:
        with suppress(Pending):
            self.printed(self.pieces(page, markdown))
            return True
        return False

    def go_without(self) -> NoReturn:
        self.is_incomplete = True
        raise Pending

    def number(self, page: Location) -> str:
        """Empty for a page that is no chapter."""
        return self.numbers.get(page.source.partition("/")[2], "")

    def runs(self, script: Script) -> list[Result]:
        jobs, runner = jobs_of(script), self.runner
        is_ready = (j in runner.results or runner.entry(j).exists() for j in jobs)
        if not (self.waits or all(is_ready)):
            self.go_without()
        return [runner.result(job) for job in jobs]

    def lab_run(self, lab: Lab) -> LabCell:
        job = jobs_of(lab.script)[0]
        if not (self.waits or lab_entry(self.project, job).exists()):
            self.go_without()
        return self.labs(job)[lab.cell]

    def printed(self, pieces: Iterable[str | Embed]) -> dict[str, str]:
        """All that a page's prose may quote, by the name that a quote gives it."""
        outputs: dict[str, str] = {}
        for piece in pieces:
            if isinstance(piece, Example | Cell):
                values = piece.script.slider.labels if piece.script.slider else []
                names = [piece.name, *(f"{piece.name}={value}" for value in values)]
                runs = zip(names, self.runs(piece.script), strict=True)
                outputs |= {name: run.output for name, run in runs}
            elif isinstance(piece, Lab):
                run = self.lab_run(piece)
                outputs[piece.name] = run.output + re.sub("<.*?>", " ", run.tables)
            elif isinstance(piece, Results):
                outputs[piece.name] = "\n".join(map("  ".join, piece.rows))
        return outputs

    def publish(self, address: str, content: str | bytes | Path) -> str:
        self.files[address] = content
        return address

    def publish_tables(self, needs: Needs) -> set[str]:
        """Return the addresses of those that a reader must save beside the code."""
        addresses = {
            t: self.publish(f"downloads/data/{t.name}", t) for t in needs.tables
        }
        if addresses:
            self.publish(TERMS, self.project.terms)
        return {addresses[table] for table in large_tables(needs)}

    def write(self, site: Path) -> None:
        for address, content in self.files.items():
            target = site / address
            target.parent.mkdir(parents=True, exist_ok=True)
            data = content.read_bytes() if isinstance(content, Path) else content
            target.write_bytes(data.encode() if isinstance(data, str) else data)
        self.files.clear()
