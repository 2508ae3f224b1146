"""Run scripts side by side, each in its own process, through a cache."""

import json
import logging
import multiprocessing
import os
import tempfile
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from sitegen.project import (
    LANGUAGES,
    BookError,
    Project,
    digest,
    naming,
    read,
    write_atomically,
)
from sitegen.reading.inlining import Needs
from sitegen.running import language, worker
from sitegen.running.chinese_font import font_folder, font_key
from sitegen.running.figures import STYLE, compact
from sitegen.running.libraries import library_versions
from sitegen.running.sharing import Sharing, code_behind, shared_methods

TIME_LIMIT = 180.0
GLANCE = 0.2  # seconds between looks at the deadlines
log = logging.getLogger("mkdocs.book")


@dataclass(frozen=True)
class Job:
    path: Path
    source: str
    page: str = field(default="", compare=False)
    language: str = LANGUAGES[0]


@dataclass(frozen=True)
class Result:
    output: str
    figures: list[str]


def cache_key(project: Project, job: Job) -> str:
    """Changes when, and only when, something that the script uses changes."""
    needs = Needs.of(project, job.path, job.source)
    return digest(
        job.source,
        *(definition.text for definition in needs.definitions),
        *(definition.text for definition in needs.calls_on_import),
        *sorted(map(repr, needs.imports)),
        *(table.read_bytes() for table in needs.tables),
        read(STYLE) if "matplotlib" in needs.libraries else "",
        read(Path(worker.__file__)),
        library_versions(needs),
        *([job.language, font_key()] if job.language != LANGUAGES[0] else []),
    )


def fonts_for(job: Job) -> str:
    """The folder of the fonts that a job's figures need beyond Matplotlib's own."""
    return "" if job.language == LANGUAGES[0] else str(font_folder())


def process_context() -> Any:
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["sitegen.running.preload"])
    return context


@dataclass
class Runner:
    project: Project
    time_limit: float = TIME_LIMIT
    results: dict[Job, Result] = field(default_factory=dict)
    executed: list[Job] = field(default_factory=list)
    called_off: threading.Event = field(default_factory=threading.Event)

    def result(self, job: Job) -> Result:
        self.run([job])
        return self.results[job]

    def entry(self, job: Job) -> Path:
        return self.project.cache / "examples" / f"{cache_key(self.project, job)}.json"

    def sharing(self, job: Job) -> Sharing | None:
        records = {}
        for method in shared_methods(self.project, job.path):
            key = cache_key(self.project, Job(job.path, code_behind(method, job.path)))
            records[method] = self.project.cache / "shared" / key
        return Sharing(records) if records else None

    def run(self, jobs: Iterable[Job]) -> None:
        """Run what is not cached. Every failure is reported, not only the first."""
        missing = {}
        for job in dict.fromkeys(job for job in jobs if job not in self.results):
            with naming(job.page):
                entry = self.entry(job)
            if entry.exists():
                self.results[job] = Result(**json.loads(read(entry)))
            else:
                missing[job] = entry
        if missing:
            with tempfile.TemporaryDirectory() as scratch:
                if failures := self.execute(missing, Path(scratch)):
                    raise BookError("\n".join(failures))

    def execute(self, entries: dict[Job, Path], scratch: Path) -> list[str]:
        context, failures = process_context(), []
        # The last chapters tend to be the slowest, and slow jobs should start first.
        waiting, finished = list(entries), 0
        running: dict[BaseProcess, tuple[Job, Path, float]] = {}
        try:
            while waiting or running:
                if self.called_off.is_set():
                    raise BookError("the examples were called off")
                while waiting and len(running) < (os.cpu_count() or 1):
                    job, folder = waiting.pop(), Path(tempfile.mkdtemp(dir=scratch))
                    report = folder.with_suffix(".json")
                    arguments = job.source, job.path, self.project.root, folder, report
                    setting = fonts_for(job), self.sharing(job)
                    process = context.Process(
                        target=language.work, args=(*setting, *arguments)
                    )
                    process.start()
                    running[process] = job, report, time.monotonic() + self.time_limit
                wait([p.sentinel for p in running], GLANCE)
                for process, (job, report, deadline) in list(running.items()):
                    if not process.is_alive():
                        error = self.collect(job, report, entries[job])
                    elif time.monotonic() >= deadline:
                        process.kill()
                        error = f"it ran past the time limit of {self.time_limit:g} s"
                    else:
                        continue
                    process.join()
                    del running[process]
                    finished += 1
                    name = self.project.name(job.path)
                    log.info("Example %d of %d: %s", finished, len(entries), name)
                    if error:
                        failures.append(f"{job.page}: {name}: {error}")
        finally:
            for process in running:
                process.kill()
                process.join()
        return list(dict.fromkeys(failures))

    def collect(self, job: Job, report: Path, entry: Path) -> str | None:
        self.executed.append(job)
        if not report.exists():
            return "its process died"
        result = json.loads(read(report))
        if "error" in result:
            return str(result["error"])
        result["figures"] = list(map(compact, result["figures"]))
        self.results[job] = Result(**result)
        if self.entry(job) == entry:  # or else a file was edited while the script ran
            write_atomically(entry, json.dumps(result))
        return None
