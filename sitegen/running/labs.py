"""Run a lab, a jupytext notebook with named cells, through mkdocs-jupyter."""

import base64
import json
import logging
import re
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from sitegen.project import SITEGEN, BookError, Project, digest, read, write_atomically
from sitegen.reading.labs import lab_cells
from sitegen.running.figures import STYLE, compact
from sitegen.running.libraries import versions_of
from sitegen.running.runner import TIME_LIMIT, Job, cache_key, fonts_for

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
SETUP = """
%config InlineBackend.figure_formats = ["svg"]
%config InlineBackend.print_figure_kwargs = {{"bbox_inches": None}}
%matplotlib inline
import os, sys, threading, warnings
import matplotlib.pyplot
matplotlib.pyplot.style.use({style!r})
sys.path.insert(0, {root!r})
sys.dont_write_bytecode = True
_watchdog = threading.Timer({limit}, os._exit, [1])
_watchdog.daemon = True
_watchdog.start()
warnings.simplefilter("error")
# The kernel warns about its own shutdown, and cannot stop if that is an error.
warnings.filterwarnings("ignore", ".*`do_shutdown`", PendingDeprecationWarning)
"""
FONTS = """
sys.path.append({builder!r})
from sitegen.running.chinese_font import use_fonts
use_fonts({fonts!r})
"""
log = logging.getLogger("mkdocs.book")


@dataclass(frozen=True)
class LabCell:
    output: str
    tables: str
    figure: str


def read_cell(code: str, rendered: Any) -> LabCell:
    """Keep the outputs; the page supplies the styles, so none come along."""
    texts = [pre.get_text() for pre in rendered.select(".jp-OutputArea pre")]
    tables = [
        re.sub(r' (class|border|style)="[^"]*"', "", str(table))
        for table in rendered.select(".jp-OutputArea table")
    ]
    figures = [
        compact(base64.b64decode(image["src"].partition(",")[2]).decode())
        for image in rendered.select(".jp-OutputArea img")
    ]
    if len(figures) > 1:
        raise BookError(f"a cell may draw one figure, and this draws more:\n{code}")
    return LabCell("".join(texts), "".join(tables), "".join(figures))


def execute(project: Project, job: Job) -> dict[str, LabCell]:
    import nbformat.v4 as nb
    from bs4 import BeautifulSoup
    from mkdocs_jupyter.convert import nb2html
    from nbclient.exceptions import CellExecutionError, DeadKernelError

    path, cells = job.path, lab_cells(job.source)
    log.info("Lab: %s", project.name(path))
    setup = SETUP.format(style=str(STYLE), root=str(project.root), limit=TIME_LIMIT)
    if fonts := fonts_for(job):
        setup += FONTS.format(builder=str(SITEGEN.parent), fonts=fonts)
    notebook = nb.new_notebook(metadata={"kernelspec": KERNEL})
    notebook.cells = [nb.new_code_cell(code) for code in [setup, *cells.values()]]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "lab.ipynb")
        file.write_text(nb.writes(notebook), encoding="utf-8")
        try:
            html = nb2html(str(file), execute=True, allow_errors=False)
        except CellExecutionError as error:
            plain = re.sub(r"\x1b\[[\d;]*m", "", str(error))
            raise BookError(f"{project.name(path)}: {plain}") from None
        except DeadKernelError:
            raise BookError(
                f"{project.name(path)}: it died, or ran past {TIME_LIMIT:g} s"
            ) from None
    rendered = BeautifulSoup(html, "html.parser").select(
        ".jp-CodeCell:has(> .jp-Cell-inputWrapper)"
    )
    return {
        name: read_cell(code, output)
        for (name, code), output in zip(cells.items(), rendered[1:], strict=True)
    }


def lab_entry(project: Project, job: Job) -> Path:
    """Cached by all that the lab imports."""
    tools = versions_of("mkdocs-jupyter", "ipykernel", "beautifulsoup4")
    key = digest(cache_key(project, job), read(Path(__file__)), tools)
    return project.cache / "labs" / f"{key}.json"


def run_lab(project: Project, job: Job) -> dict[str, LabCell]:
    entry = lab_entry(project, job)
    if entry.exists():
        return {name: LabCell(**cell) for name, cell in json.loads(read(entry)).items()}
    cells = execute(project, job)
    if lab_entry(project, job) == entry:  # or else a file was edited while the lab ran
        write_atomically(entry, json.dumps({n: asdict(c) for n, c in cells.items()}))
    return cells
