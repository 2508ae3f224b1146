"""`mkdocs serve` on a tiny book: a page at once, and in the end a fresh build's site."""

import io
import os
import signal
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import pytest

from sitegen.project import read
from sitegen.translating.catalogues import write_catalogue
from sitegen.trials.serving import RELOADER, mkdocs_serve

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("node")]
PAGE = "# One $x$ {#one}\n\nSee [it](two.md#part).\n\n::: example a/b\n"
SCRIPT = 'from snippets.plain.p import n\nprint("the answer", n)\n'
NAV = "\nnav:\n  - index.md\n  - math/{}.md\n  - math/{}.md\n  - terms.md\n"
TERM = '[t]\nsections = ["math/two#part"]\nen = ["{}"]\nzh = ["词"]\nmeaning.en = "m"\nmeaning.zh = "义"\n'  # fmt: skip
RUNNING, FAILED = "still being computed", "This page could not be built"
SAVE_DURING_A_BUILD = """
import pathlib, sys, time
def on_page_markdown(markdown, page, **_):
    if "First save" in markdown and "--no-livereload" not in sys.argv:
        pathlib.Path(page.file.abs_src_path).write_text("# Second save")
        time.sleep(2)
"""


@pytest.fixture
def book(tiny):
    def write_pages(name, text):
        for language in ("en", "zh"):
            tiny.write(f"docs/{language}/{name}.md", text)

    def translate(words):
        catalogue = tiny.root / "translations/zh/examples/a.po"
        write_catalogue(catalogue, {("b", "the answer"): words})

    def order(*pages):
        tiny.write("mkdocs.yml", settings + NAV.format(*pages))

    settings = read(tiny.root / "mkdocs.yml")
    write_pages("index", "# Home")
    write_pages("math/one", PAGE)
    write_pages("math/two", "# Two\n\n## Part {#part}\n")
    write_pages("terms", "# Terms\n\n::: glossary terms\n")
    tiny.write("docs/terms.toml", TERM.format("old term"))
    tiny.write("snippets/plain/p.py", "n = 1\n")
    tiny.write("snippets/examples/a/b.py", SCRIPT)
    translate("答案")
    order("one", "two")
    tiny.write_pages, tiny.translate, tiny.order = write_pages, translate, order
    return tiny


@pytest.fixture
def start(book):
    """``logged`` waits for a line that the server has not been seen to print before."""
    log = book.root / "log"
    with log.open("w") as errors, log.open(encoding="utf-8") as lines:
        book.logged = lambda served, text: served.until(
            lambda: any(text in line for line in lines.readlines())
        )
        yield lambda *arguments, **options: mkdocs_serve(
            book.root, 120, *arguments, stderr=errors, **options
        )


def hold_up_the_whole_book(book):
    """Its example notes its process's number, and waits for a file that is returned."""
    gate, pids = book.root / "gate", book.root / "pids"
    pids.mkdir()
    book.write(
        "snippets/examples/slow/s.py",
        f"import os, pathlib, time\npathlib.Path({str(pids)!r}, str(os.getpid())).touch()\n"
        f"while not os.path.exists({str(gate)!r}):\n    time.sleep(0.1)\nprint(77)\n",
    )
    book.write("docs/en/index.md", "# Home\n\nWords.\n\n::: example slow/s\n")
    return gate


def test_pages_come_before_their_results_and_are_the_whole_builds_pages(book, start):
    gate = hold_up_the_whole_book(book)
    with start() as served:
        home = served.open("")
        assert RUNNING in home.html and "Words." in home.html and "sleep" in home.html
        alone = {
            page: served.open(page).wait_for(f"<samp>{words} 1</samp>")
            for page, words in [("math/one/", "the answer"), ("zh/math/one/", "答案")]
        }
        assert b"n = 1" in served.fetch("downloads/a/b.py")
        assert b"Part" in served.fetch("math/two")
        gate.touch()
        assert RUNNING not in home.wait_for("<samp>77</samp>")
        book.logged(served, "The whole book is up to date")
        assert alone == {page: served.open(page).html for page in alone}


def test_every_kind_of_edit_is_shown_and_ends_as_a_fresh_build(book, start):
    with start() as served:
        one, chinese = served.open("math/one/"), served.open("zh/math/one/")
        book.logged(served, "The whole book is up to date")
        book.write_pages("math/one", PAGE + "\nNew words.\n")
        one.wait_for("New words.")
        book.write("snippets/plain/p.py", "n = 2\n")
        one.wait_for("the answer 2")
        book.write("snippets/examples/a/b.py", SCRIPT.replace("n)", "n + 1)"))
        one.wait_for("the answer 3")
        book.translate("结果")
        chinese.wait_for("<samp>结果 3")
        book.write_pages("math/two", "# Second\n\n## Part {#part}\n")
        one.wait_for("B. Second")
        book.order("two", "one")
        one.wait_for("A. Second")
        book.write("docs/terms.toml", TERM.format("new term"))
        served.open("terms/").wait_for("new term")
        served.until(lambda: b"new term" in served.fetch("search/index.json"))
        command = [sys.executable, "-m", "mkdocs", "build", "-q"]
        settings = os.environ | {"SITE_URL": served.url}
        subprocess.run(command, cwd=book.root, env=settings, check=True)
        site = book.root / "site"
        for file in (file for file in site.rglob("*") if file.is_file()):
            content = served.fetch(file.relative_to(site).as_posix())
            assert RELOADER.sub(b"", content) == file.read_bytes(), file


def test_a_fault_is_reported_and_the_last_good_page_stays(book, start):
    faults = [
        ("docs/en/math/one.md", PAGE + "\n$\\nonsense$\n", "Undefined control"),
        ("docs/en/math/one.md", PAGE + "\n[a](gone.md)\n", "gone.md"),
        ("snippets/plain/p.py", "n = 1 / 0\n", "ZeroDivisionError"),
        ("docs/en/math/two.md", "# Two\n", "whole book could not be built"),
    ]
    with start() as served:
        tab = served.open("math/one/")
        good = tab.wait_for("<samp>the answer 1")
        for name, text, message in faults:
            before = read(book.root / name)
            book.write(name, text)
            assert "<samp>the answer 1" in tab.wait_for(message)
            assert (FAILED in tab.html) == ("two" not in name)
            book.write(name, before)
            tab.wait_for(good)
    log = read(book.root / "log")
    assert "ZeroDivisionError" in log and "does not contain an anchor '#part'" in log


def test_nothing_stale_is_served_while_the_whole_book_is_held_up(book, start):
    hold_up_the_whole_book(book)
    book.write("snippets/examples/a/c.py", "print(5)\n")
    book.write("docs/en/math/two.md", "# Two\n\n## Part {#part}\n\n::: cell a/c\n")
    book.write("save.py", SAVE_DURING_A_BUILD)
    settings = read(book.root / "mkdocs.yml")
    book.write("mkdocs.yml", settings.replace("hooks: [", "hooks: [save.py, "))
    with start() as served:
        served.open("math/two/").wait_for("<samp>5")
        book.write("snippets/plain/p.py", "n = 2\n")
        packed = zipfile.ZipFile(io.BytesIO(served.fetch("assets/python/book.zip")))
        assert packed.read("snippets/plain/p.py") == b"n = 2\n"

        book.write("docs/en/math/new.md", "# First save")
        time.sleep(2)  # until the server has told browsers of that
        served.open("math/new/").wait_for("Second save")

        (book.root / "docs/en/math/new.md").rename(book.root / "docs/en/math/newer.md")
        assert b"Second save" in served.fetch("math/newer/")
        assert b"deleted or renamed" in served.fetch("math/new/")
        assert b"deleted or renamed" not in served.fetch("404.html")


def wait_until_gone(pids):
    assert pids
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            for _ in range(300):
                os.kill(int(pid.name), 0)
                time.sleep(0.1)


@pytest.fixture
def scratch():
    """Under tmp_path, a socket's path would pass the limit of about 100 bytes."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.mark.skipif(os.name != "posix", reason="asks about a process by signal 0")
@pytest.mark.parametrize("ending", ["Ctrl+C", "kill"])
def test_no_example_outlives_its_code_or_the_server(book, start, scratch, ending):
    gate, pids = hold_up_the_whole_book(book), book.root / "pids"
    slow = book.root / "snippets/examples/slow/s.py"
    endless = read(slow) + "n = 1  # slider: 1, 2, 3, 4\n"
    settings = os.environ | {"TMPDIR": str(scratch)}

    def start_examples(served):
        """Those of the page, whose processes are in the server's group."""
        slow.write_text(endless)
        before, tab = set(pids.iterdir()), served.open("")
        served.until(
            lambda: any(
                os.getpgid(int(pid.name)) == served.process.pid
                for pid in set(pids.iterdir()) - before
            )
        )
        return tab

    try:
        with start(env=settings, start_new_session=True) as served:
            tab = start_examples(served)
            if ending == "kill":
                old = list(pids.iterdir())
                slow.write_text("print(78)\n")
                tab.wait_for("<samp>78")
                wait_until_gone(old)
                start_examples(served)
                served.process.terminate()
            else:
                os.killpg(served.process.pid, signal.SIGINT)
            assert served.process.wait(30) == 0
        wait_until_gone(list(pids.iterdir()))
        assert not list(scratch.iterdir())
        assert "Traceback" not in read(book.root / "log")
    finally:
        gate.touch()


def test_without_live_reloading_the_one_build_is_whole(book):
    with mkdocs_serve(book.root, 120, "--no-livereload") as served:
        served.until(lambda: served.fetch(""))
        assert "<samp>答案 1" in served.fetch("zh/math/one/").decode()
