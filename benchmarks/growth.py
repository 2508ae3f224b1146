"""Cold builds of generated books, at this one's size and ten times it. Needs Linux."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measure import save_table
from sitegen.project import LANGUAGES, write_atomically
from sitegen.trials.scratch import ROOT, empty_book

COMMAND = "python -m benchmarks.growth"


def build(folder: Path) -> tuple[float, float, int]:
    """Seconds, the peak memory of the largest process in MB, and scripts run."""
    settings = os.environ | {"BOOK_CACHE": str(folder / ".cache")}
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    start = time.perf_counter()
    with subprocess.Popen(
        command, cwd=folder, env=settings, stderr=subprocess.PIPE
    ) as run:
        assert run.stderr
        log = run.stderr.read().decode()
        _, status, usage = os.wait4(run.pid, 0)
    if status:
        sys.exit(log)
    return time.perf_counter() - start, usage.ru_maxrss / 1024, log.count("Example ")


def generated_book(folder: Path, pages: int) -> None:
    """Sections of six short pages, each with formulas and an example of its own."""
    empty_book(folder)
    for i in range(pages):
        script = f"import numpy as np\nprint(np.arange({i}).sum())\n"
        write_atomically(folder / f"snippets/examples/all/e{i}.py", script)
        words = "Words to search for. " * 40
        sections = "".join(
            f"## Part {k}\n\n{words}\n\n$$\nx_{{{i}}}^{k}\n$$\n\n" for k in range(5)
        )
        name = f"section{i // 6}/page{i}.md" if i else "index.md"
        for language in LANGUAGES:
            page = f"# Page {i}\n\n{sections}::: example all/e{i}\n"
            write_atomically(folder / "docs" / language / name, page)


def growth(folder: Path) -> None:
    size, rows = len(list((ROOT / "docs" / "en").rglob("*.md"))), []
    for pages in (size, 10 * size):
        generated_book(folder / str(pages), pages)
        seconds, memory, count = build(folder / str(pages))
        rows.append([str(pages), str(count), f"{seconds:.1f}", f"{memory:.0f}"])
    header = ["Pages a language", "Examples", "Seconds", "Peak memory (MB)"]
    save_table("build_growth", COMMAND, header, rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        growth(Path(scratch))
