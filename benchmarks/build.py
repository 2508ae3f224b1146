"""Time the building and the serving of this book against an earlier revision's.

Both are taken from Git, so commit first. Each is built once with an empty cache.
"""

import argparse
import io
import os
import re
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import distributions
from itertools import chain
from pathlib import Path

from benchmarks.measure import save_table
from sitegen.project import read
from sitegen.trials.scratch import ROOT
from sitegen.trials.serving import Served, mkdocs_serve

PAGE = "regression/ridge"
SAVES = 5
PATIENCE = 1800


def is_installed(requirement: str) -> bool:
    return any(distributions(name=re.split(r"[^\w.-]", requirement)[0]))


@dataclass
class Copy:
    """A revision in a folder of its own, built by that revision's builder."""

    folder: Path

    @classmethod
    def of(cls, revision: str, folder: Path) -> "Copy":
        archive = subprocess.check_output(["git", "archive", revision], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        return cls(folder)

    @property
    def settings(self) -> dict[str, str]:
        cache = str(self.folder / ".cache")
        return os.environ | {"PYTHONPATH": str(self.folder), "BOOK_CACHE": cache}

    def python(self, *arguments: str) -> None:
        command = [sys.executable, *arguments]
        subprocess.run(command, cwd=self.folder, env=self.settings, check=True)

    def download(self) -> None:
        """All whose time depends on the network. Both books share this Python."""
        settings = tomllib.loads(read(self.folder / "pyproject.toml"))
        listed = chain(*settings["dependency-groups"].values())
        if gone := [r for r in listed if isinstance(r, str) and not is_installed(r)]:
            target = f"--target={self.folder}"
            self.python("-m", "pip", "install", "--quiet", "--no-deps", target, *gone)
        self.python("-c", "from sitegen.node import node_modules; node_modules()")
        # NumPy for Pyodide is kept among them, once a build has fetched it.
        for wheel in (ROOT / "node_modules" / "pyodide").glob("numpy-*.zip"):
            shutil.copy(wheel, self.folder / "node_modules" / "pyodide")

    def build(self) -> float:
        start = time.perf_counter()
        self.python("-m", "mkdocs", "build", "--strict", "--quiet")
        return time.perf_counter() - start

    @contextmanager
    def serving(self) -> Iterator[Served]:
        """Its log goes to a file, which is printed if the server fails."""
        log = self.folder / "serve.log"
        with (
            log.open("wb") as out,
            mkdocs_serve(
                self.folder, PATIENCE, env=self.settings, stderr=out
            ) as served,
        ):
            try:
                yield served
            except TimeoutError:
                sys.exit(read(log))

    def first_page(self) -> float:
        """From the command to the home page."""
        shutil.rmtree(self.folder / ".cache", ignore_errors=True)
        start = time.perf_counter()
        with self.serving() as served:
            served.open("")
            return time.perf_counter() - start

    def save_to_seen(self) -> float:
        """The median, for a sentence added to a page that a browser has open."""
        file, times = self.folder / "docs" / "en" / f"{PAGE}.md", []
        with self.serving() as served:
            tab = served.open(f"{PAGE}/")
            for count in range(SAVES):
                # The server looks twice a second: spread the saves over that time.
                time.sleep(2 + 0.5 * count / SAVES)
                sentence, start = f"This is edit {count}.", time.perf_counter()
                file.write_text(f"{read(file)}\n{sentence}\n", encoding="utf-8")
                tab.wait_for(sentence)
                times.append(time.perf_counter() - start)
        return statistics.median(times)

    def measure(self) -> dict[str, float]:
        self.download()
        first_page = self.first_page()
        time.sleep(2)  # for the server's processes to end
        shutil.rmtree(self.folder / ".cache", ignore_errors=True)
        return {
            "Pages a language": len(list((self.folder / "docs/en").rglob("*.md"))),
            "Build, empty cache (s)": self.build(),
            "Build, nothing changed (s)": self.build(),
            "Serve: first page, empty cache (s)": first_page,
            "Serve: from saving to seeing (s)": self.save_to_seen(),
        }


def row(title: str, earlier: float, now: float) -> list[str]:
    digits = 0 if isinstance(now, int) else 1
    return [title, f"{earlier:.{digits}f}", f"{now:.{digits}f}", f"{now / earlier:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", help="a Git revision, such as bfaa58e")
    revision = parser.parse_args().earlier
    with tempfile.TemporaryDirectory() as scratch:
        copies = [
            Copy.of(name, Path(scratch, folder))
            for name, folder in [(revision, "earlier"), ("HEAD", "now")]
        ]
        earlier, now = (copy.measure() for copy in copies)
    rows = [row(title, earlier[title], now[title]) for title in now]
    header = ["Measure", f"Revision {revision}", "This book", "Ratio"]
    save_table("build", f"python -m benchmarks.build {revision}", header, rows)


if __name__ == "__main__":
    main()
