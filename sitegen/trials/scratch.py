"""Throwaway books with the real book's settings, for tests and benchmarks."""

import re
import shutil
from pathlib import Path

from sitegen.project import SITEGEN, read

ROOT = SITEGEN.parent


def empty_book(folder: Path) -> None:
    """No pages, no code and no fixed navigation."""
    for name in ("docs/assets", "sitegen/adapter", "sitegen/running"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("snippets", "translations", "benchmarks/results"):
        (folder / name).mkdir(parents=True)
    settings = read(ROOT / "mkdocs.yml").partition("\nnav:")[0]
    (folder / "mkdocs.yml").write_text(settings, encoding="utf-8")


def notebook_pages() -> list[str]:
    """The real book's pages that download as notebooks, such as regression/ridge."""
    (sections,) = re.findall(r"notebooks: \[(.*)\]", read(ROOT / "mkdocs.yml"))
    return sorted(
        f"{section}/{page.stem}"
        for section in sections.split(", ")
        for page in (ROOT / "docs" / "en" / section).glob("*.md")
    )
