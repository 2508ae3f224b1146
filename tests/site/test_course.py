"""The course agrees with the menu, and its solutions are not handed out."""

import io
import re
import tarfile
import zipfile
from pathlib import Path

import pytest
import yaml

from sitegen.adapter.hook import pages_in
from sitegen.project import LANGUAGES, read
from sitegen.reading.contents import chapter_numbers
from sitegen.rendering.package import archives

ROOT = Path(__file__).parents[2]
NAV = list(pages_in(yaml.load(read(ROOT / "mkdocs.yml"), yaml.BaseLoader)["nav"]))
CHAPTERS = [Path(page).stem for page, n in chapter_numbers(NAV).items() if n.isdigit()]
ASSIGNMENTS = [Path(page).stem for page in NAV if page.startswith("assignments/")]
LABS = [Path(page).stem for page in NAV if page.startswith("labs/")]
HEADING = b"Worked" + b" solution: "  # in two parts, since this file is in the archive


def linked(markdown):
    return re.findall(r"\]\(\.\./\w+/([\w-]+)\.md\)", markdown)


@pytest.fixture(scope="module")
def chart(example):
    return example("teaching_a_course/needs")


@pytest.fixture(params=LANGUAGES)
def docs(request):
    return ROOT / "docs" / request.param


@pytest.fixture
def weeks(docs):
    """Each week's required chapters, optional ones, and labs and assignments."""
    page = read(docs / "reference/teaching-a-course.md")
    rows = re.findall(r"(?m)^\| (\d+) \|(.*)\|(.*)\|$", page)
    assert [int(week) for week, *_ in rows] == list(range(1, 15))
    return [
        [linked(part) for part in (*text.partition("*")[::2], work)]
        for _, text, work in rows
    ]


def test_the_chart_draws_every_chapter_and_needs_only_earlier_ones(chart):
    assert list(chart.CHAPTERS) == CHAPTERS
    assert sorted(chart.rows) == sorted(CHAPTERS)
    for page, (_, *needs) in chart.CHAPTERS.items():
        assert set(needs) <= set(CHAPTERS[: CHAPTERS.index(page)]), page


def test_the_plan_has_every_chapter_in_the_menus_order(weeks):
    planned = []
    for required, optional, _ in weeks:
        assert required == sorted(required, key=CHAPTERS.index)
        planned += sorted(required + optional, key=CHAPTERS.index)
    assert planned == CHAPTERS
    work = [page for *_, pages in weeks for page in pages]
    assert [page for page in work if page not in LABS] == ASSIGNMENTS
    assert [page for page in work if page in LABS] == LABS


def test_nothing_required_rests_on_a_later_or_optional_chapter(chart, weeks, docs):
    taught = set()
    for required, _, work in weeks:
        taught.update(required)
        for page in required:
            assert set(chart.CHAPTERS[page][1:]) <= taught, page
        for page in work:
            if page in LABS:  # its first paragraph says what it needs
                needs = linked(read(docs / "labs" / f"{page}.md").split("\n\n")[1])
            else:
                needs = linked(read(docs / "assignments" / f"{page}.md"))
            assert needs and set(needs) <= taught, page


def test_every_marking_guide_adds_up_to_20(docs):
    assert len(ASSIGNMENTS) == 8
    for page in ASSIGNMENTS:
        marks = re.findall(r"\| (\d+) \|", read(docs / "assignments" / f"{page}.md"))
        assert sum(map(int, marks)) == 20, page


@pytest.mark.skipif((ROOT / "PKG-INFO").exists(), reason="this is the source archive")
def test_every_assignment_has_a_solution_under_the_heading_that_we_look_for():
    for page in ASSIGNMENTS:
        solution = ROOT / "tests/assignments" / f"test_{page.replace('-', '_')}.py"
        assert HEADING in solution.read_bytes()


@pytest.mark.slow
def test_no_solution_is_in_the_wheel_or_the_source_archive():
    wheel, source = map(io.BytesIO, archives().values())
    with zipfile.ZipFile(wheel) as opened:
        files = {name: opened.read(name) for name in opened.namelist()}
    with tarfile.open(fileobj=source) as opened:
        files |= {m.name: opened.extractfile(m).read() for m in opened if m.isfile()}
    assert any(name.endswith("tests/site/test_course.py") for name in files)
    assert [n for n in files if "tests/assignments" in n or HEADING in files[n]] == []


def test_no_solution_is_on_the_site(site):
    files = [file for file in site.rglob("*") if file.is_file()]
    assert site / "downloads/notebooks/zh" / f"{ASSIGNMENTS[0]}.ipynb" in files
    assert [file for file in files if HEADING in file.read_bytes()] == []
