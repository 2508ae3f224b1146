"""Running editable cells, in a browser."""

import html
import re

import pytest
from playwright.sync_api import expect

from sitegen.project import read

PAGE = "regression/gradient-descent/"
CELL = ".editor[data-kind=cell] >> nth=0"
COST = ".editor[data-name='gradient_descent/cost']"
RIGHT = "import numpy as np\ndef cost(X, y, t): return np.mean((X @ t - y) ** 2) / 2"


def test_a_cell_runs_stops_and_resets(visit, run):
    page = visit(PAGE)
    cell = page.locator(".editor[data-kind=cell]").first
    code, shown = (
        cell.locator("textarea").input_value(),
        cell.locator("samp").text_content(),
    )
    assert not [url for url in page.requested if "/python/" in url]
    cell.locator("[name=run]").click()
    expect(cell.locator("progress")).to_be_visible()
    expect(cell.locator("[name=run]")).to_be_enabled(timeout=120_000)
    assert run(cell, "print('<b>中</b>', end='')") == "<b>中</b>"
    error = run(cell, "x = 1\nx / 0")
    assert "line 2" in error and "x / 0" in error and "ZeroDivisionError" in error
    assert "pyodide" not in error

    cell.locator("textarea").fill("while True: print('again')")
    cell.locator("[name=run]").click()
    expect(cell.locator("samp")).to_contain_text("…")
    cell.locator("[name=stop]").click()
    expect(cell.locator("[role=status]")).to_have_text("Stopped.")
    assert run(cell, "print(6 * 7)") == "42\n"
    cell.locator("[name=reset]").click()
    assert cell.locator("textarea").input_value() == code
    assert cell.locator("samp").text_content() == shown


def test_a_failed_download_is_reported_and_can_be_retried(visit, run):
    page = visit(PAGE)
    cell = page.locator(".editor[data-kind=cell]").first
    page.context.route("**/numpy.zip", lambda route: route.abort())
    run(cell, "print(1)")
    expect(cell.locator("[role=status]")).to_contain_text("could not be loaded")
    page.context.unroute("**/numpy.zip")
    page.faults.clear()
    assert run(cell) == "1\n"


def test_every_cell_prints_in_the_browser_what_the_page_shows(visit, run, site):
    pattern = r'(?s)data-kind="cell".*?<textarea[^>]*>(.*?)</textarea>.*?<samp[^>]*>(.*?)</samp>'
    pages = sorted((site / "zh").rglob("index.html"))
    cells = [cell for page in pages for cell in re.findall(pattern, read(page))]
    assert len(cells) >= 18
    editor = visit(PAGE).locator(".editor[data-kind=cell]").first
    printed = [run(editor, html.unescape(code)).rstrip() for code, _ in cells]
    assert printed == [html.unescape(shown) for _, shown in cells]


@pytest.mark.firefox_too
def test_a_run_that_goes_wrong_says_what_to_do(visit, run):
    cell = visit(PAGE).locator(CELL)
    status = cell.get_by_role("status")
    assert "no keyboard" in run(cell, "name = input('Who? ')")
    assert "pandas is not available" in run(cell, "import pandas as pd")
    assert "matplotlib is not available" in run(cell, "import matplotlib.pyplot")
    assert "type '(' in its place" in run(cell, "print（1)")
    assert run(cell, "x = 1") == ""
    expect(status).to_contain_text("printed nothing")
    for endless in (
        "def f(n): return f(n + 1)\nf(0)",
        "def f(n): return sum(map(f, [n]))\nf(0)",
        "class A:\n def __repr__(self): return repr(self)\nprint(A())",
    ):
        said = run(cell, endless) + status.text_content()
        assert "keeps calling itself" in said or "endless recursion" in said
    assert run(cell, "print(1)") == "1\n"
    cell.page.faults.clear()  # Pyodide logs a stack overflow to the console


def test_after_long_output_the_error_or_the_verdict_is_in_sight(visit, run):
    cell = visit(PAGE).locator(CELL)
    output = run(cell, "for i in range(30000): print(i)\n1 / 0")
    assert output.startswith("0\n1\n") and "\n29999\n" in output and len(output) < 25000
    cell.locator(".output").scroll_into_view_if_needed()
    expect(cell.get_by_text("ZeroDivisionError")).to_be_in_viewport(ratio=0.9)
    exercise = cell.page.locator(COST)
    run(exercise, f"for i in range(30000): print(i)\n{RIGHT}")
    exercise.locator(".output").scroll_into_view_if_needed()
    expect(exercise.get_by_text("Correct: all")).to_be_in_viewport(ratio=0.9)


VANDAL = """
import builtins, math, os, sys, warnings
import numpy as np
from snippets.models import Ridge
np.mean = math.pi = Ridge.fit = builtins.sum = 3.5
np.set_printoptions(precision=1)
np.seterr(all="raise")
np.random.seed(0)
warnings.simplefilter("error")
sys.setrecursionlimit(60)
os.environ["LEFT"] = "behind"
open("left.txt", "w").close()
sys.stdout = None
"""
WITNESS = """
import math, os, sys
import numpy as np
from snippets.models import Ridge
print(np.mean([1, 2]), math.pi > 3.2, callable(Ridge.fit), sum([1]), np.array([0.125]))
print(np.geterr()["divide"], sys.getrecursionlimit() > 60, os.getenv("LEFT"), os.listdir())
print(np.random.rand())
"""


@pytest.mark.firefox_too
def test_a_run_leaves_nothing_behind(visit, run):
    page = visit(PAGE)
    cell, lucky = page.locator(CELL), set()
    for _ in range(2):
        assert run(cell, VANDAL) == ""
        *lines, number = run(cell, WITNESS).splitlines()
        assert lines == ["1.5 False True 1 [0.125]", "warn True None []"]
        lucky.add(number)
    assert len(lucky) == 2
    run(cell, VANDAL)
    page.locator(CELL).get_by_role("button", name="Reset", exact=True).click()
    assert "Correct" in run(page.locator(COST), RIGHT)
    assert len([url for url in page.requested if url.endswith(".wasm")]) <= 1


def test_after_a_run_that_cannot_be_undone_python_starts_afresh(visit, run):
    cell = visit(PAGE).locator(CELL)
    for code in (
        "import numpy.linalg.lapack_lite",
        "import asyncio; asyncio.get_event_loop().call_later(0.01, int)",
        "big = np.ones(40_000_000)",
    ):
        with cell.page.expect_worker():
            spoil = f"import numpy as np\n{code}\nprint(np.mean([1, 2])); np.mean = 3"
            assert run(cell, spoil) == "1.5\n"


def test_enter_indents_unless_it_confirms_chinese_input(visit):
    text = visit(f"zh/{PAGE}").locator(CELL).locator("textarea")
    text.fill("if x:")
    text.dispatch_event(
        "keydown", {"key": "Enter", "keyCode": 229}
    )  # as Safari sends it
    text.press("Enter")
    expect(text).to_have_value("if x:\n    ")


def test_a_phone_has_no_cause_to_zoom(visit):
    page = visit(
        PAGE, is_mobile=True, has_touch=True, viewport={"width": 800, "height": 360}
    )
    expect(page.locator(CELL).locator("textarea")).to_have_css("font-size", "16px")


@pytest.mark.firefox_too
def test_from_a_file_run_says_what_it_needs(browser, site):
    with browser.new_page() as page:
        page.goto((site / PAGE / "index.html").as_uri())
        page.locator(CELL).get_by_role("button", name="Run").click()
        expect(page.locator(CELL).get_by_role("status")).to_contain_text("http.server")


def python_files(page):
    """What has been asked for, once a request that was due has had time to start."""
    page.wait_for_timeout(500)
    return [url for url in page.requested if re.search("/python[/-]", url)]


def test_one_who_only_reads_fetches_no_python(visit):
    page = visit(PAGE)
    page.evaluate(
        "localStorage['line-by-line/exercise/gradient_descent/cost'] = 'kept = 1'"
    )
    page.reload()
    expect(page.locator(COST).locator("textarea")).to_have_value("kept = 1")
    for box in (page.locator(CELL), page.locator(COST)):
        box.locator("[name=run]").hover()
        box.locator("textarea").dblclick()
        for key in ("ArrowDown", "ControlOrMeta+a", "ControlOrMeta+c", "Tab", "Tab"):
            page.keyboard.press(key)
    page.keyboard.press("End")
    assert python_files(page) == [] and page.workers == []


@pytest.mark.parametrize("selector", [CELL, COST])
def test_typing_fetches_python_and_runs_nothing(visit, run, selector):
    page = visit(PAGE)
    box = page.locator(selector)
    shown = box.locator("samp").text_content()
    with page.context.expect_event("requestfinished", lambda r: "numpy.zip" in r.url):
        box.locator("textarea").fill("while True: pass")
    expect(box.locator("progress")).to_be_hidden()
    assert box.get_by_role("status").text_content() == ""
    assert box.locator("samp").text_content() == shown
    assert run(box, f"print(6 * 7)\n{RIGHT}").startswith("42\n")
    assert len(python_files(page)) == len(set(python_files(page)))


def test_one_who_saves_data_fetches_python_only_to_run(visit, run):
    page = visit(PAGE)
    page.context.new_cdp_session(page).send(
        "Emulation.setDataSaverOverride", {"dataSaverEnabled": True}
    )
    page.locator(CELL).locator("textarea").fill("print(1)")
    assert python_files(page) == []
    assert run(page.locator(CELL)) == "1\n"


def test_typing_offline_tries_once_and_says_nothing(visit):
    page = visit(PAGE)
    cell = page.locator(CELL)
    page.context.route("**/python/*", lambda route: route.abort())
    with page.expect_worker() as started:
        cell.locator("textarea").press("#")
    while started.value in page.workers:
        page.wait_for_timeout(50)
    tried = python_files(page)
    cell.locator("textarea").press_sequentially("more")
    assert python_files(page) == tried
    assert cell.get_by_role("status").text_content() == ""
    page.faults.clear()


def test_python_starts_from_bytecode(visit, run):
    code = """
import json, os, numpy
print(json.__file__.endswith(".pyc"), os.path.exists(numpy.__spec__.cached))
print(open(numpy.__spec__.cached, "rb").read(8)[4])
"""
    # Byte 4 is 1 in the build's bytecode, and 0 in what an import writes.
    assert run(visit(PAGE).locator(CELL), code) == "True True\n1\n"
