"""What the site hands on: the package, other people's work, and their terms."""

import re
import tarfile
import tomllib
import zipfile

from sitegen.project import read


def links(site, address):
    page = site / address / "index.html"
    hrefs = re.findall(r'href="([^"#:]+)"', read(page))
    return [(page.parent / href).resolve() for href in hrefs]


def test_the_wheel_and_the_source_archive_are_linked(site):
    for language in ("", "zh/"):
        linked = links(site, f"{language}start/running-the-code")
        (wheel,) = (path for path in linked if path.suffix == ".whl")
        (archive,) = (path for path in linked if path.suffix == ".gz")
        assert f"pip install {wheel.name}" in re.sub(
            "<.*?>", "", read(site / language / "start/running-the-code/index.html")
        )
    with zipfile.ZipFile(wheel) as opened:
        assert "snippets/plain/ridge.py" in opened.namelist()
    with tarfile.open(archive) as opened:
        names = {name.partition("/")[2] for name in opened.getnames()}
    assert {"mkdocs.yml", "docs/zh/index.md", "package-lock.json"} <= names


def test_every_licence_is_published_and_linked(book, site):
    texts = {file.name for file in (book.root / "docs/assets/licences").iterdir()}
    for language in ("", "zh/"):
        linked = links(site, f"{language}reference/licences")
        assert texts <= {path.name for path in linked if path.is_file()}


def test_a_download_that_carries_a_table_names_its_terms(site):
    carried = 0
    for file in (site / "downloads").rglob("*"):
        if file.suffix in (".py", ".ipynb"):
            text = read(file)
            for table in re.findall(r'"(\w+\.csv)\\?": \\?"[\w+/]{40}', text):
                carried += 1
                assert f"# {table}: " in text, file
    assert carried > 50


def test_a_script_asks_for_the_projects_floors_whatever_built_it(book, site):
    floors = tomllib.loads(read(book.root / "pyproject.toml"))["project"]
    asked = set()
    for file in (site / "downloads").rglob("*.py"):
        header = re.match(r"(?s)# /// script\n(.*?)# ///\n", read(file))[1]
        settings = tomllib.loads(re.sub(r"(?m)^# ", "", header))
        assert settings["requires-python"] == floors["requires-python"]
        asked.update(settings["dependencies"])
    unasked = {floor.partition(">")[0] for floor in set(floors["dependencies"]) - asked}
    assert unasked == {"openpyxl"}  # imported to read a workbook, which no example does
    assert all(">" not in name for name in asked - set(floors["dependencies"]))
