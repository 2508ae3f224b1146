"""The report's words, links, figures and HTML page."""

import ast
import os
import re
import string
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from matplotlib import font_manager

from snippets.datasets import open_table
from snippets.your_table import command
from snippets.your_table.chapters import chapter_on
from snippets.your_table.chinese_reading import CHINESE_READING
from snippets.your_table.chinese_report import CHINESE_REPORT
from snippets.your_table.words import CHINESE_WORDS, in_language, say

ROOT = Path(__file__).parents[2]
NODES = [
    node
    for file in ROOT.glob("snippets/your_table/*.py")
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
]
ODD = "<b>$x^$ & {0}"
a, b, e = np.random.default_rng(0).normal(size=(3, 40)).round(3)
FLATS = pd.DataFrame(
    {"面积": a, ODD: b, "房价": a + b + e, "区": np.where(e > 0, "北区", "<i>$a_$")}
)


def fields(sentence):
    return sorted(
        (name, spec) for _, name, spec, _ in string.Formatter().parse(sentence) if name
    )


def test_every_sentence_has_its_chinese_and_none_is_unused():
    calls = [
        n for n in NODES if isinstance(n, ast.Call) and ast.unparse(n.func) == "say"
    ]
    assert [
        ast.unparse(c) for c in calls if not isinstance(c.args[0], ast.Constant)
    ] == []
    assert {call.args[0].value for call in calls} == set(CHINESE_WORDS)
    assert not set(CHINESE_READING) & set(CHINESE_REPORT)
    for english, chinese in CHINESE_WORDS.items():
        assert fields(english) == fields(chinese), english
        assert set(re.findall(r"--[a-z]+", english)) == set(
            re.findall(r"--[a-z]+", chinese)
        )
    for call in calls:
        given = {keyword.arg for keyword in call.keywords}
        if None not in given:
            assert given == {name for name, _ in fields(call.args[0].value)}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_link_leads_to_a_section_of_the_book(language):
    texts = {n.value for n in NODES if isinstance(n, ast.Constant)}
    sections = [s for s in texts if re.fullmatch(r"[a-z]+/[a-z-]+#[a-z\d-]+", str(s))]
    assert len(sections) > 15
    for section in sections:
        with in_language(language):
            title, page, anchor = chapter_on(section)
        text = (ROOT / "docs" / language / f"{page}.md").read_text(encoding="utf-8")
        assert text.startswith(f"# {title}") and f"{{#{anchor}}}" in text, section


def test_links_follow_the_book_and_the_language(look, tmp_path):
    end = "regression/weighted-least-squares/"
    found = look(FLATS, "--target 房价 --language zh --book https://example.org/ml")
    assert f"https://example.org/ml/zh/{end}#sandwich" in found.text
    (tmp_path / "index.html").touch()
    found = look(FLATS, "--target 房价 --book", tmp_path)
    assert f"{tmp_path.as_uri()}/{end}index.html#sandwich" in found.text


def test_the_chinese_report_has_the_same_numbers_and_no_english(look):
    frame = FLATS.drop(columns=[ODD, "区"])
    english = look(frame, "--target 房价").text
    chinese = look(frame, "--target 房价 --language zh").text
    number = r"-?\d+\.\d+"
    assert re.findall(number, english) == re.findall(number, chinese)
    assert re.findall(r"[A-Za-z]{3,}", re.sub(r"zh/\S+", "", chinese)) == ["RMSE"]
    with pytest.raises(SystemExit, match="^错误：.*至少需要 10 行"):
        look(frame[:8], "--target 房价 --language zh")
    assert say("model") == "model"  # the language does not outlast the run


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts, self.addresses = [], [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [
            (tag, v) for k, v in attributes if k.endswith(("href", "src"))
        ]

    def handle_data(self, data):
        self.texts.append((self.tags[-1] if self.tags else "", data))


@pytest.fixture
def no_chinese_font(monkeypatch):
    manager = font_manager.fontManager
    own = [font for font in manager.ttflist if "mpl-data" in font.fname]
    monkeypatch.setattr(manager, "ttflist", own)


@pytest.mark.parametrize(("target", "drawn"), [("房价", ODD), ("区", "<i>$a_$")])
def test_the_page_stands_alone_and_keeps_text_as_text(
    look, tmp_path, no_chinese_font, target, drawn
):
    look(FLATS, f"--target {target} --language zh --report", tmp_path / "r.html")
    page = Page(tmp_path / "r.html")
    assert page.tags.count("svg") == 2 and not {"b", "i", "script", "link"} & {
        *page.tags
    }
    assert {("th", ODD), ("text", drawn), ("text", "面积")} <= set(page.texts)
    loaded = [address for tag, address in page.addresses if tag != "a"]
    assert loaded and all(address.startswith(("#", "data:")) for address in loaded)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("economy", "--target unemploy --trend"),
        ("fatalities", "--target fatal --exposure pop --time year --group state"),
        ("insurance", "--target claims --categories group age"),
        ("wages", "--target union"),
        ("wages", "--target occupation"),
    ],
)
def test_the_page_has_every_finding_of_the_text(look, tmp_path, name, options):
    frame = pd.read_csv(open_table(f"{name}.csv"))
    found = look(frame, f"{options} --report", tmp_path / "r.html")
    page = Page(tmp_path / "r.html")
    findings = re.findall(r"(?m)^[!*] (.*)", found.text)
    words = "".join(text for _, text in page.texts)
    assert findings and all(finding in words for finding in findings)
    assert page.tags.count("a") == len(findings)


def test_without_a_font_the_plot_has_stand_ins_and_says_so(
    look, tmp_path, no_chinese_font
):
    """A missing glyph would be a warning, which fails the test."""
    found = look(FLATS, "--target 区 --language zh --plot", tmp_path / "p.png")
    assert (tmp_path / "p.png").read_bytes().startswith(b"\x89PNG")
    assert ".svg" in found.errors and "class 2: 北区" in found.errors
    assert look(FLATS, "--target 区 --plot", tmp_path / "p.svg").errors == ""
    assert ">北区</text>" in (tmp_path / "p.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize("ending", ["png", "pdf"])
def test_the_plot_uses_an_installed_chinese_font(look, tmp_path, ending):
    if not any("CJK" in name for name in font_manager.get_font_names()):
        pytest.skip("Matplotlib knows no Noto CJK font")
    found = look(FLATS, "--target 区 --language zh --plot", tmp_path / f"p.{ending}")
    assert found.errors == "" and (tmp_path / f"p.{ending}").stat().st_size > 1000


@pytest.mark.parametrize(
    ("option", "name"), [("--report", "t.html"), ("--plot", "t.svg")]
)
def test_no_output_overwrites_the_table(tmp_path, option, name):
    FLATS.to_csv(table := tmp_path / name, index=False)
    before = table.read_bytes()
    os.link(table, tmp_path / f"other-{name}")
    for path, message in [
        (table, "the table itself"),
        (tmp_path / f"other-{name}", "the table itself"),
        (tmp_path / "data.csv", "must be a file that ends in"),
        (tmp_path / "nowhere" / name, "There is no folder"),
    ]:
        with pytest.raises(SystemExit, match=message):
            command.look_at_table([str(table), "--target", "房价", option, str(path)])
    assert table.read_bytes() == before


def test_a_report_replaces_a_report_but_no_other_page(look, tmp_path):
    (page := tmp_path / "index.html").write_text("<h1>Mine</h1>")
    with pytest.raises(SystemExit, match="is not a report"):
        look(FLATS, "--target 房价 --report", page)
    assert page.read_text() == "<h1>Mine</h1>"
    page.unlink()
    for language in "en", "zh":
        look(
            FLATS[["面积", "房价"]],
            f"--target 房价 --language {language} --report",
            page,
        )
    assert '<html lang="zh">' in page.read_text(encoding="utf-8")


def test_a_missing_option_is_explained_in_the_language_asked_for(look, capsys):
    with pytest.raises(SystemExit, match="2"):
        look(FLATS, "--language zh")
    assert re.match("缺少选项.*\n.*--target", capsys.readouterr().err)


def test_only_a_long_run_shows_progress_and_never_in_the_report(look, monkeypatch):
    short = look(FLATS, "--target 房价")
    monkeypatch.setattr(command, "LONG_RUN_BYTES", 100)
    long = look(FLATS, "--target 房价")
    assert short.errors == "" and short.text == long.text
    assert long.errors.startswith("Reading") and "fold 5 of 5" in long.errors


@pytest.mark.slow
def test_another_process_prints_the_same_even_to_an_ascii_terminal(look, tmp_path):
    expected = look(FLATS, "--target 房价").text.encode("ascii", "backslashreplace")
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    words = [sys.executable, "-m", "snippets.your_table", tmp_path / "table.csv"]
    done = subprocess.run(
        [*words, "--target", "房价"], capture_output=True, encoding="ascii", env=env
    )
    assert (done.stdout, done.stderr) == (expected.decode(), "")
