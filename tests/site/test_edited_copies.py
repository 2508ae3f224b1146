"""Copy standalone and Download, under a cell that the reader has edited."""

import io
import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from sitegen.rendering.browser_python import pack

PAGE = "regression/gradient-descent/"
CELL = ".embed:has([data-kind=cell]) >> nth=0"
EDIT = """\
import numpy as np; from snippets.datasets import open_table
import pandas as pd
from snippets.models import Ridge  # which the book's own cell does not import

print("企鹅", len(pd.read_csv(open_table("penguins.csv"))))
print(Ridge(2).fit(np.c_[[1, 2, 3]], [3, 5, 7]).coef_.round(6))
"""


def download(embed):
    with embed.page.expect_download(timeout=120_000) as saved:
        embed.get_by_role("link", name="Download").click()
    return saved.value.path().read_text(encoding="utf-8")


def test_what_is_packed_for_the_page_is_enough_to_make_a_copy(book, tmp_path):
    zipfile.ZipFile(io.BytesIO(pack(book))).extractall(tmp_path)
    code = f"""
from sitegen.in_browser.edited_copy import edited_copy
print(ascii(edited_copy("a/b", {EDIT!r}, "zh")))
"""
    # -S leaves only this folder and the standard library.
    command = [sys.executable, "-ES", "-c", code]
    assert b"class Ridge(" in subprocess.check_output(command, cwd=tmp_path)


def test_both_carry_an_edit_that_runs_without_the_book(visit, readers_python, tmp_path):
    page = visit(PAGE)
    embed = page.locator(CELL)
    embed.locator("textarea").fill(EDIT)
    embed.get_by_role("button", name="Copy standalone").click()
    expect(embed.get_by_role("button", name="Copied")).to_be_visible(timeout=120_000)
    copied = page.evaluate("navigator.clipboard.readText()")
    assert download(embed) == copied and '"pandas>=' in copied
    command = [readers_python, "-X", "utf8", "-"]
    printed = subprocess.check_output(command, input=copied.encode(), cwd=tmp_path)
    assert printed.decode().splitlines() == ["企鹅 344", "[1.]"]


def test_a_copy_that_cannot_stand_alone_says_what_it_needs(visit):
    embed = visit(PAGE).locator(CELL)
    for code, said in [
        ("import snippets.models as m\nprint(m.Ridge)", "package installed"),
        ("print(", "syntax error"),
        ("from snippets.datasets import load_ames\nload_ames()", "beside it: ames.csv"),
    ]:
        embed.locator("textarea").fill(code)
        assert code.splitlines()[-1] in download(embed)
        expect(embed.get_by_role("status")).to_contain_text(said)


def test_after_reset_the_download_is_the_books_own(visit, site):
    page = visit(PAGE)
    embed = page.locator(CELL)
    embed.locator("textarea").fill("print('mine')")
    page.reload()  # without the Python that the typing started
    expect(embed.locator("textarea")).to_have_value("print('mine')")
    page.requested.clear()
    embed.get_by_role("button", name="Reset").click()
    name = embed.locator(".editor").get_attribute("data-name")
    assert download(embed) == (site / f"downloads/{name}.py").read_text(
        encoding="utf-8"
    )
    assert not [url for url in page.requested if "/python/" in url]
