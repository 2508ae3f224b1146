"""Make each language's editions in a process of its own, through a cache."""

import logging
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from pathlib import Path

from sitegen import node
from sitegen.book import Book
from sitegen.editions.epub import pack
from sitegen.editions.manuscript import Manuscript, gather
from sitegen.editions.outline import Outline
from sitegen.editions.pdf import typeset
from sitegen.editions.volume import bind
from sitegen.project import SITEGEN, digest, naming, read, write_atomically
from sitegen.rendering.edition_links import FORMATS, edition_address

LIBRARIES = (
    "typst",
    "markdown",
    "pymdown-extensions",
    "pygments",
    "fonttools",
    "matplotlib",
)
ALSO_USED = ("reading/directives.py", "rendering/formulas.py", "translating/widths.py")
KEPT = 10  # versions of each file: any edit makes a new one, of many megabytes
log = logging.getLogger("mkdocs.book")


def tools_key() -> str:
    own = sorted(path for path in Path(__file__).parent.iterdir() if path.is_file())
    files = [*own, *(SITEGEN / name for name in ALSO_USED)]
    return digest(*map(read, files), *map(version, LIBRARIES), node.packages_key())


def make(manuscript: Manuscript, stem: Path) -> None:
    with naming(f"the editions in {manuscript.language}"):
        volume = bind(manuscript, stem.parent)
        pdf, cover = typeset(volume, stem.parent)
        write_atomically(stem.with_suffix(".pdf"), pdf)
        write_atomically(stem.with_suffix(".epub"), pack(volume, cover))
    for kind in FORMATS:
        files = sorted(stem.parent.glob(f"*.{kind}"), key=os.path.getmtime)
        for old in files[:-KEPT]:
            old.unlink(missing_ok=True)


def make_editions(
    book: Book, outlines: dict[str, Outline], name: str
) -> dict[str, Path]:
    """By address on the site, the file in the cache. ``outlines`` is by language."""
    files: dict[str, Path] = {}
    jobs, tools = [], tools_key()
    # A new interpreter: a fork would copy the build's threads in mid-step.
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(len(outlines), context) as pool:
        for language, outline in reversed(outlines.items()):  # Chinese takes longest
            manuscript = gather(book, outline, language)
            folder = book.project.cache / "editions" / language
            stem = folder / digest(manuscript.key, tools)
            made = {kind: stem.with_suffix(f".{kind}") for kind in FORMATS}
            if not all(file.exists() for file in made.values()):
                log.info("Making the PDF and the EPUB: %s", manuscript.title)
                jobs.append(pool.submit(make, manuscript, stem))
            files |= {edition_address(name, language, k): f for k, f in made.items()}
        for job in jobs:
            job.result()
    return files
