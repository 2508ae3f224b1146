import os
import shutil
import subprocess
import sys
import sysconfig
import textwrap
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from sitegen.project import Project, read
from sitegen.trials.browser import (
    find_chromium,
    find_firefox,
    launch_chromium,
    launch_firefox,
    serve,
)
from sitegen.trials.scratch import empty_book

ROOT = Path(__file__).parents[2]
expect.set_options(timeout=20_000)  # other tests may be using the same cores


@pytest.fixture(scope="session")
def book():
    return Project.at(ROOT)


@pytest.fixture(scope="session")
def node(unavailable):
    if not shutil.which("node"):
        unavailable("needs Node.js, to build the site")


@pytest.fixture(scope="session")
def site(request, node, tmp_path_factory):
    if given := request.config.getoption("--site"):
        return Path(given).resolve()
    folder = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-q", "-d", folder]
    subprocess.run(command, cwd=ROOT, check=True)
    return folder


@pytest.fixture(scope="session")
def readers_python(tmp_path_factory):
    """A Python that has the libraries but not this project."""
    folder = tmp_path_factory.mktemp("reader")
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    # A folder named in a .pth file is searched, but its own .pth files are not read.
    libraries = Path(paths["purelib"], "libraries.pth")
    libraries.write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    python = shutil.which("python", path=paths["scripts"])
    probe = [python, "-c", "import numpy, snippets"]
    result = subprocess.run(probe, cwd=folder, capture_output=True, text=True)
    assert "No module named 'snippets'" in result.stderr
    return python


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="module")
def chromium(playwright, unavailable):
    if not find_chromium():
        unavailable("needs Chromium on PATH, or its path in $CHROMIUM")
    with launch_chromium(playwright) as browser:
        yield browser


@pytest.fixture(scope="module")
def firefox(playwright, unavailable):
    if not find_firefox():
        unavailable("needs Firefox on PATH, or its path in $FIREFOX")
    with launch_firefox(playwright) as browser:
        yield browser


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("firefox_too"):
        metafunc.parametrize("browser", ["chromium", "firefox"], indirect=True)


@pytest.fixture
def browser(request):
    return request.getfixturevalue(getattr(request, "param", "chromium"))


@pytest.fixture(scope="session")
def home(site):
    with serve(site) as address:
        yield address


def is_fault(text):
    # Firefox may lay out a formula that it has only half parsed, and complain of it.
    return "Incorrect number of children for <m" not in text


@pytest.fixture
def visit(browser, home):
    """Open a page. Any console error, failed request or other host fails the test."""
    contexts, faults = [], []

    def report(text):
        if is_fault(text):
            faults.append(text)

    def open_page(address, **settings):
        if browser.browser_type.name == "chromium":
            settings["permissions"] = ["clipboard-read", "clipboard-write"]
        context = browser.new_context(**settings)
        contexts.append(context)
        page = context.new_page()
        page.requested = []
        context.on("request", lambda request: page.requested.append(request.url))
        context.on("request", lambda r: r.url.startswith(home) or faults.append(r.url))
        context.on("response", lambda r: r.status < 400 or faults.append(r.url))
        page.on("console", lambda m: m.type == "error" and report(m.text))
        page.on("pageerror", lambda error: report(str(error)))
        page.goto(home + address)
        page.faults = faults
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def run():
    """Type code into a box, press Run or Check, and return the output."""

    def type_and_run(box, code=None):
        if code is not None:
            box.locator("textarea").fill(code)
        box.locator("[name=run]").click()
        expect(box.locator("[name=run]")).to_be_enabled(timeout=120_000)
        return box.locator("samp").text_content()

    return type_and_run


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """A small book of the test's own, with the real book's settings."""
    monkeypatch.delenv("BOOK_CACHE", raising=False)

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return path

    empty_book(tmp_path)
    write("snippets/__init__.py", "")
    write("snippets/datasets/files.py", read(ROOT / "snippets/datasets/files.py"))
    write("snippets/datasets/TERMS.txt", "small.csv: made for the test.")
    write("snippets/datasets/small.csv", "1,2")
    write("snippets/models/__init__.py", "from snippets.models.m import double, half")
    write("snippets/models/m.py", "double = lambda x: 2 * x\nhalf = lambda x: x / 2\n")
    write(
        "snippets/examples/a/two.py",
        "from snippets.models import double\nprint(double(1))",
    )
    write("docs/zh/index.md", "# 书")
    return SimpleNamespace(root=tmp_path, project=Project.at(tmp_path), write=write)
