"""Keep the site of `mkdocs serve` up to date, without making anyone wait for all of it.

After any change, a page is built alone when a browser asks for it. Meanwhile the whole
book is built afresh, and then replaces everything. So nothing here has to know which
page depends on which file.
"""

import logging
import os
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from sitegen.adapter import whole
from sitegen.adapter.draft import publish
from sitegen.adapter.notes import note, with_note
from sitegen.adapter.one_page import OnePage, language_of
from sitegen.adapter.settings import options_of
from sitegen.book import Book
from sitegen.project import LANGUAGES, BookError, Project, read, write_atomically
from sitegen.rendering.browser_python import publish_python
from sitegen.translating.edition import Edition

BLANK = '<!doctype html><meta charset="utf-8">'
PYTHON = "assets/python/"
log = logging.getLogger("mkdocs.book")

Stamp = dict[str, tuple[int, int]]


def stamp_of(paths: Iterable[str]) -> Stamp:
    """The time and size of each file, except bytecode and editors' hidden files."""
    stamp: Stamp = {}
    for path in paths:
        with suppress(OSError):  # it has just been deleted
            if os.path.isdir(path):
                names = (
                    n for n in os.listdir(path) if n[0] != "." and n != "__pycache__"
                )
                stamp |= stamp_of(os.path.join(path, name) for name in names)
            else:
                status = os.stat(path)
                stamp[path] = status.st_mtime_ns, status.st_size
    return stamp


@dataclass
class Run:
    """One page's examples, while they are being run."""

    book: Book
    entries: set[Path]  # in the cache: they change when any of the code does


class Live:
    """A page is named by its address, such as ``zh/regression/ridge/index.html``."""

    def __init__(self, server: Any, config: MkDocsConfig) -> None:
        self.server, self.site = server, Path(config.site_dir)
        self.options = options_of(config)
        self.project = Project.at(Path(config.config_file_path).parent)
        self.watched = [config.docs_dir, config.config_file_path, *config.watch]
        self.watched += filter(None, [config.theme.custom_dir])
        templates, self.signal = (self.scratch() for _ in range(2))
        self.one = OnePage(self.options, templates)
        self.lock = threading.RLock()  # for the site's files, and all that follows
        self.stamp: Stamp = {}
        self.process: subprocess.Popen[bytes] | None = None
        self.outcome = ""  # of the whole build: "built" or "failed", once it has ended
        self.notes: dict[str, str] = {}  # of the pages built since the last change
        self.good: set[str] = set()  # pages that the site holds with all their results
        self.runs: dict[str, Run] = {}
        self.python_stamp: Stamp = {}  # of the code that was last packed for the cells
        self.threads: list[threading.Thread] = []
        self.is_stopped = False
        server.watch(str(self.signal))
        # The server holds requests back until this returns, and they hold the lock.
        server.builder = lambda: self.in_background(self.look_for_changes)
        server.set_app(self.respond)
        self.look_for_changes()

    def scratch(self) -> Path:
        return Path(tempfile.mkdtemp(prefix=".", dir=self.site))

    def in_background(self, function: Callable[..., None], *arguments: Any) -> None:
        thread = threading.Thread(target=function, args=arguments, daemon=True)
        thread.start()
        self.threads.append(thread)

    def reload_browsers(self) -> None:
        (self.signal / "reload").touch()

    def call_off(self) -> None:
        if self.process and self.process.stdin:
            self.process.stdin.close()

    def call_off_run(self, address: str) -> None:
        if run := self.runs.pop(address, None):
            run.book.runner.called_off.set()

    def stop(self) -> None:
        """Afterwards nothing is running, or writes to the site."""
        with self.lock:
            self.call_off()
            self.is_stopped, self.process = True, None
            for address in list(self.runs):
                self.call_off_run(address)
        for thread in self.threads:
            thread.join()

    def look_for_changes(self) -> None:
        with self.lock:
            if not self.is_stopped and (stamp := stamp_of(self.watched)) != self.stamp:
                self.stamp, self.outcome, self.notes = stamp, "", {}
                self.call_off()
                folder = self.scratch()
                self.process = whole.start(self.options | {"site_dir": str(folder)})
                self.in_background(self.await_whole, self.process, folder)

    def await_whole(self, process: subprocess.Popen[bytes], folder: Path) -> None:
        failed = process.wait()
        with self.lock:
            if process is self.process:
                self.look_for_changes()
            if process is self.process:
                before = self.shown()
                self.outcome = "failed" if failed else "built"
                if failed:
                    log.error("The last good pages stay until the book builds again")
                else:
                    pages = folder.rglob("*.html")
                    self.good = {page.relative_to(folder).as_posix() for page in pages}
                    publish(folder)
                    for address in list(self.runs):  # of code that has since changed
                        self.call_off_run(address)
                    log.info("The whole book is up to date")
                if failed or before != self.shown():
                    self.reload_browsers()
        shutil.rmtree(folder, ignore_errors=True)

    def shown(self) -> list[str]:
        """The pages that browsers may have been given since the last change."""
        files = (self.site / address for address in self.notes)
        return [read(file) for file in files if file.exists()]

    def respond(self, environ: dict[str, Any], start_response: Any) -> Any:
        path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        if path.startswith("/livereload/"):  # a browser that waits to be reloaded
            return self.server.serve_request(environ, start_response)
        address = path.removeprefix(self.server.mount_path)
        is_page = path.endswith(("/", ".html"))
        with self.lock:
            if is_page:
                self.update(address + "index.html" * path.endswith("/"))
            elif address.startswith(PYTHON):
                self.update_python()
            elif "." not in address:  # the server redirects it, if the page is there
                self.update(f"{address}/index.html")
            reply = self.server.serve_request(environ, start_response)
            # The server dates a page by when it is sent, so the browser would not hear
            # of a save that was made while the page was being built.
            if is_page and not self.is_stopped and stamp_of(self.watched) != self.stamp:
                self.reload_browsers()
            return reply

    def is_behind(self) -> bool:
        self.look_for_changes()
        return self.outcome != "built" and not self.is_stopped

    def update_python(self) -> None:
        """So that Run gives what the page shows."""
        if self.is_behind() and self.python_stamp != self.stamp:
            self.python_stamp = self.stamp
            editions = [Edition.of(self.project, language) for language in LANGUAGES]
            try:
                publish_python(editions, self.site)
            except BookError as error:
                log.error(str(error))

    def update(self, address: str) -> None:
        file, language = self.site / address, language_of(address)
        is_outside = not file.resolve().is_relative_to(self.site.resolve())
        if is_outside or not self.is_behind():
            return
        if address not in self.notes:
            try:
                self.notes[address] = self.build(address)
            except Exception as error:  # whatever it is, the server must go on
                self.fail(address, error)
        text = self.notes[address]
        if file.exists() or text:
            if self.outcome == "failed":
                text += note("book failed", language)
            write_atomically(
                file, with_note(read(file) if file.exists() else BLANK, text)
            )

    def fail(self, address: str, error: Exception) -> None:
        log.error(str(error))
        self.notes[address] = note("page failed", language_of(address), str(error))

    def build(self, address: str) -> str:
        """Return the page's note. One that lacks results never replaces a good one."""
        if not (page := self.one.convert(address)):
            self.call_off_run(address)
            # A 404 page would not reload when the source comes back.
            is_gone = (self.site / address).exists() and not self.one.publishes(address)
            return note("gone", language_of(address)) if is_gone else ""
        book = self.one.book
        if not (book.is_incomplete and address in self.good):
            self.one.write(page)
        if not book.is_incomplete:
            self.good.add(address)
            self.call_off_run(address)
            return ""
        source, markdown = page.file.src_uri, page.file.content_string
        entries = set(map(book.runner.entry, book.jobs({source: markdown})))
        if address in self.runs and self.runs[address].entries != entries:
            self.call_off_run(address)
        # The home page shows other pages' figures, and leaves them to the whole build.
        if address not in self.runs and not book.has_results(source, markdown):
            run = self.runs[address] = Run(Book(self.project), entries)
            pages = {source: markdown}
            self.in_background(self.run_examples, address, run, pages, self.stamp)
        return note("running", language_of(address))

    def run_examples(
        self, address: str, run: Run, pages: dict[str, str], stamp: Stamp
    ) -> None:
        failure = None
        try:
            run.book.prepare(pages)
        except Exception as error:
            failure = error
        with self.lock:
            if self.runs.get(address) is run:
                del self.runs[address]
                self.notes.pop(address, None)
                if failure and stamp == self.stamp:
                    self.fail(address, failure)
                self.reload_browsers()
