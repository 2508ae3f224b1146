"""Whole builds of a tiny book: what gets onto a page, and what stops the build."""

import logging
import subprocess
import sys
import time

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from sitegen.project import read
from sitegen.running import labs
from sitegen.running.runner import Job

pytestmark = pytest.mark.usefixtures("node")
EXAMPLE = "snippets/examples/a/b.py"
LAB = "# %% one\nfrom snippets.models import double\nprint('got', double(4))\n"
PLOT = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()"
BUILD = [sys.executable, "-m", "mkdocs", "build", "--strict"]


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def build_page(tiny, markdown):
    tiny.write("docs/en/index.md", f"# Title\n\n{markdown}\n")
    build(load_config(str(tiny.root / "mkdocs.yml")))
    return read(tiny.root / "site" / "index.html")


@pytest.mark.parametrize(
    ("markdown", "source", "message"),
    [
        ("::: example a/b", "1 / 0", "ZeroDivisionError"),
        ("::: example a/b", "import numpy\nnumpy.log(0)", "unexpected warning"),
        ("::: example a/b", "import os\nos._exit(3)", "process died"),
        ("::: example a/b", PLOT.removesuffix("plt.show()"), "plt.show()"),
        ("::: example a/b", "def f(:", "line 1"),
        ("::: example a/b", "from snippets.models import nothing", "cannot inline"),
        ("::: example a/b", "from snippets.models import half\nhalf = 1", "Rename"),
        ("::: example a/b", "k = 1  # slider: 2, 3", "among them"),
        ("::: example a/b", PLOT, "caption and alt"),
        ("::: example a/b\n    part: fit", "print(1)", "named 'fit'"),
        ("::: example a/b\n    prat: fit", "print(1)", "no option"),
        ("::: cell a/b", PLOT, "cannot run in the browser"),
        ("::: example a/b", None, "does not exist"),
    ],
)
def test_a_faulty_example_stops_the_build(tiny, caplog, markdown, source, message):
    if source:
        tiny.write(EXAMPLE, source)
    with pytest.raises(Abort):
        build_page(tiny, markdown)
    assert all(text in caplog.text for text in ("en/index.md", "a/b", message))


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        (r"$\frak{a} \nonsense$", "Undefined control sequence"),
        ("$$\n\\frac{1\n$$", "bad TeX"),
        ("text\n$$\n\\alpha\n$$\ntext", "TeX outside a formula"),
        (r"See \eqref{gone}.", "no \\label"),
        ("[a](gone.md)", "gone.md"),
        ("[a](#gone)", "#gone"),
        ("It is {{2.6 two: #1}}.\n\n::: example a/two", "prints 2 there"),
    ],
)
def test_faulty_prose_stops_the_build(tiny, caplog, markdown, message):
    with pytest.raises(Abort):
        build_page(tiny, markdown)
    assert "en/index.md" in caplog.text and message in caplog.text


def test_output_stays_text(tiny):
    tiny.write(EXAMPLE, r"print('<script>a</script> *b* $\\c$ [d](e) {{9.9}}')")
    html = build_page(tiny, "::: example a/b")
    assert (
        r"<samp>&lt;script&gt;a&lt;/script&gt; *b* $\c$ [d](e) {{9.9}}</samp>" in html
    )


def test_equations_are_numbered_linked_and_readable_aloud(tiny):
    html = build_page(
        tiny, "By \\eqref{b}:\n\n$$\nx \\label{a}\n$$\n\n$$\ny \\label{b}\n$$"
    )
    assert '<a href="#eq-b">(2)</a>' in html
    assert 'data-number="2" id="eq-b"' in html
    assert "<mi>y</mi></math>" in html


def test_an_excerpt_is_labelled_and_links_its_file(tiny):
    tiny.write(EXAMPLE, "hidden = 1\n# region r\nprint(hidden + 0.26)\n# endregion\n")
    html = build_page(tiny, "It is {{1.3 b: #1}}.\n\n::: example a/b\n    part: r")
    assert 'Excerpt from <a href="downloads/a/b.py"' in html
    assert html.count(">hidden<") == 1 and "It is 1.3." in html
    assert "hidden = 1\nprint" in read(tiny.root / "site/downloads/a/b.py")


def test_a_cold_build_shows_progress_and_a_rebuild_runs_nothing(tiny, caplog):
    caplog.set_level(logging.INFO)
    build_page(tiny, "::: example a/two")
    assert "Example 1 of 1" in caplog.text
    caplog.clear()
    assert "<samp>2</samp>" in build_page(tiny, "::: example a/two")
    assert "Example" not in caplog.text


def test_a_lab_reruns_with_its_model_and_fails_with_its_cell(tiny, caplog):
    tiny.write("snippets/labs/l.py", LAB)
    assert "got 8" in build_page(tiny, "::: lab l/one")
    tiny.write("snippets/models/m.py", "double = half = lambda x: 3 * x")
    assert "got 12" in build_page(tiny, "::: lab l/one")
    tiny.write("snippets/labs/l.py", LAB + "\n# %% two\n1 / 0")
    with pytest.raises(Abort):
        build_page(tiny, "::: lab l/one")
    assert "snippets/labs/l.py" in caplog.text and "ZeroDivisionError" in caplog.text


def test_a_lab_is_not_cached_under_code_that_changed_as_it_ran(tiny, monkeypatch):
    lab = tiny.write("snippets/labs/l.py", LAB)

    def execute(project, job):
        tiny.write("snippets/models/m.py", "double = half = lambda x: 3 * x")
        return {"one": labs.LabCell("got 12", "", "")}

    monkeypatch.setattr(labs, "execute", execute)
    job = Job(lab, read(lab))
    entry = labs.lab_entry(tiny.project, job)
    assert labs.run_lab(tiny.project, job)["one"].output == "got 12"
    assert not entry.exists()


def test_without_node_one_line_says_what_to_install(tiny, caplog, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Abort):
        build_page(tiny, "")
    (line,) = caplog.text.splitlines()
    assert "needs Node.js" in line


def test_a_slider_publishes_a_frame_for_each_value(tiny):
    tiny.write(EXAMPLE, f"k = 2  # slider: 1, 2\nprint('k', k, sep='\\nnext ')\n{PLOT}")
    html = build_page(tiny, "::: example a/b\n    caption: $k$\n    alt: A line")
    assert r"k\nnext 1" in html and "<samp>k\nnext 2</samp>" in html
    frames = {path.name for path in (tiny.root / "site/figures/a").iterdir()}
    assert frames == {"b.svg", "b.dark.svg", "b.0.svg", "b.0.dark.svg"}


@pytest.mark.parametrize("fault", ["::: example a/b", "[a](#gone)", r"$\nonsense$"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_failed_build_leaves_the_last_good_site(tiny, language, fault):
    build_page(tiny, "::: example a/two")
    before = contents(tiny.root / "site")
    tiny.write(EXAMPLE, "1 / 0")
    tiny.write(f"docs/{language}/index.md", f"# New\n\n{fault}\n")
    result = subprocess.run(BUILD, cwd=tiny.root, capture_output=True)
    assert result.returncode and contents(tiny.root / "site") == before


def test_a_killed_build_leaves_the_last_good_site_and_the_next_tidies_up(tiny):
    build_page(tiny, "::: example a/two")
    kept = tiny.write("site/.nojekyll", "")
    before = contents(tiny.root / "site")
    started = tiny.root / "started"
    tiny.write(
        EXAMPLE, f"import time\nopen({str(started)!r}, 'w').close()\ntime.sleep(3)"
    )
    tiny.write("docs/zh/index.md", "# 书\n\n::: example a/b\n")
    with subprocess.Popen(BUILD, cwd=tiny.root) as process:
        while not started.exists() and process.poll() is None:
            time.sleep(0.05)
        process.kill()
    assert started.exists() and before.items() <= contents(tiny.root / "site").items()
    tiny.write("docs/zh/index.md", "# 书")
    assert "Fresh" in build_page(tiny, "Fresh")
    assert list((tiny.root / "site").glob(".*")) == [kept]
    assert not (tiny.root / "site/downloads/a").exists()


def test_a_plain_file_is_copied_with_the_plain_files_that_it_imports(tiny):
    tiny.write("snippets/plain/one.py", "def one():\n    return 1\n")
    tiny.write(
        "snippets/plain/two.py",
        "from snippets.plain.one import one\n\nTWO = 2 * one()\n",
    )
    html = build_page(tiny, "::: source plain/two.py")
    assert 'data-copy="downloads/snippets/plain/two.py"' in html
    copy = read(tiny.root / "site/downloads/snippets/plain/two.py")
    exec(copy, names := {})
    assert names["TWO"] == 2 and "import" not in copy


def test_the_repository_is_linked_once_its_address_is_set(tiny, monkeypatch):
    assert "example.org" not in build_page(tiny, "Words.")
    monkeypatch.setenv("REPO_URL", "https://example.org/book")
    assert 'href="https://example.org/book"' in build_page(tiny, "Words.")
