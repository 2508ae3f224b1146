"""Run what a reader downloads, in an empty folder and without this project."""

import html
import json
import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import nbformat
import pytest

from sitegen.book import Book
from sitegen.project import read
from sitegen.running.runner import Job, Runner
from sitegen.translating.additions import FONT_IN_FILE
from sitegen.translating.comparing import program_of
from sitegen.trials.scratch import notebook_pages

ROOT = Path(__file__).parents[2]
CHAPTERS = sorted(folder.name for folder in ROOT.glob("snippets/examples/[a-z]*"))
NOTEBOOKS = notebook_pages()
READER = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
NO_SCREEN = {"MPLBACKEND": "agg", "PYTHONWARNINGS": "ignore:FigureCanvasAgg"}


def run(command, folder, backend=NO_SCREEN):
    path = f"{Path(command[0]).parent}{os.pathsep}{os.environ['PATH']}"
    settings = os.environ | READER | backend | {"PATH": path, "PYTHONPATH": ""}
    return subprocess.run(
        command, cwd=folder, env=settings, capture_output=True, text=True, timeout=600
    )


def save_linked(site, page_html, download, folder):
    """Save a download, and the tables that are linked beside it."""
    bars = re.findall(r'<div class="bar">.*?</div>', page_html)
    bar = next(bar for bar in bars if f'{download}"' in bar)
    folder.mkdir()
    for address in re.findall(r'href="[./]*(downloads/[^"]+)"', bar):
        shutil.copy(site / address, folder)
    return folder / Path(download).name


@pytest.fixture(scope="module")
def english(site):
    pages = [p for p in site.rglob("index.html") if site / "zh" not in p.parents]
    return "".join(map(read, pages))


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_standalone_files_print_what_the_page_shows(
    book, site, english, readers_python, chapter, tmp_path
):
    examples = sorted((ROOT / "snippets" / "examples" / chapter).glob("*.py"))
    assert examples
    for example in examples:
        download = f"downloads/{chapter}/{example.name}"
        script = save_linked(site, english, download, tmp_path / example.stem)
        result = run([readers_python, script.name], script.parent)
        assert (result.returncode, result.stderr) == (0, ""), example.name
        shown = Runner(book).result(Job(example, read(example)))
        assert result.stdout == shown.output, example.name


@pytest.mark.parametrize("chapter", [c for c in CHAPTERS if not c.startswith("house")])
def test_a_chinese_download_prints_what_its_page_shows(
    book, site, readers_python, chapter, tmp_path
):
    """One from each chapter; one that pads its columns, if there is any."""
    built = Book(book)
    examples = sorted((ROOT / "snippets" / "examples" / chapter).glob("*.py"))
    scripts = map(built.resolvers["zh"].script, examples)
    script = max(scripts, key=lambda script: "def ljust" in script.source)
    shutil.copytree(site / "downloads" / "data", tmp_path, dirs_exist_ok=True)
    file = shutil.copy(site / "downloads" / "zh" / chapter / script.path.name, tmp_path)
    result = run([readers_python, file], tmp_path)
    assert result.returncode == 0, result.stderr
    assert result.stdout.endswith(built.runs(script)[0].output)


def test_the_script_header_lists_the_libraries(site):
    script = read(
        site / "downloads/house_data" / min(os.listdir(site / "downloads/house_data"))
    )
    header = re.match(r"(?s)# /// script\n(.*?)# ///\n", script)[1]
    listed = tomllib.loads(re.sub(r"(?m)^# ", "", header))["dependencies"]
    imported = set(
        re.findall(r"(?m)^(?:import|from) (numpy|pandas|sklearn|matplotlib)", script)
    )
    assert imported
    assert {d.partition(">")[0] for d in listed} == {
        name.replace("sklearn", "scikit-learn") for name in imported
    }


def test_a_missing_table_is_named(site, readers_python, tmp_path):
    scripts = sorted((site / "downloads" / "first_fits").glob("*.py"))
    script = shutil.copy(next(s for s in scripts if "ames.csv" in read(s)), tmp_path)
    result = run([readers_python, script], tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith("ames.csv is missing")


def code_cells(path):
    notebook = nbformat.reads(read(path), as_version=4)
    nbformat.validate(notebook)
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


@pytest.mark.parametrize("page", NOTEBOOKS)
def test_a_notebook_runs_and_prints_what_the_page_shows(
    site, readers_python, page, tmp_path
):
    download, folder = f"downloads/notebooks/{Path(page).name}.ipynb", tmp_path / "new"
    file = save_linked(site, read(site / page / "index.html"), download, folder)
    command = ["-m", "nbconvert", "--execute", "--to=notebook", "--stdout", file.name]
    result = run([readers_python, *command], folder, {"MPLBACKEND": "inline"})
    assert result.returncode == 0, result.stderr[-3000:]
    cells = json.loads(result.stdout)["cells"]
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    printed = "".join("".join(o["text"]) for o in outputs if o.get("name") == "stdout")
    shown = re.findall(
        r"(?s)<samp>(.+?)</samp>",
        read(site / page / "index.html").replace("<samp></samp>", ""),
    )
    assert shown
    for text in shown:
        assert html.unescape(text) in printed


@pytest.mark.parametrize("page", NOTEBOOKS)
def test_both_languages_of_a_notebook_have_the_same_code(site, page):
    folder, name = site / "downloads" / "notebooks", f"{page.partition('/')[2]}.ipynb"
    english, chinese = (
        [program_of(cell) for cell in code_cells(file) if cell != FONT_IN_FILE]
        for file in (folder / name, folder / "zh" / name)
    )
    assert english == chinese
    assert not re.search(
        r"(?m)\\\\(eqref|label)|\\n *::: |\{\{-?\d[\d.]*\}\}", read(folder / name)
    )
