"""A tiny book with a catalogue: its Chinese page, figures, downloads and notebook."""

import json
import os
import re
import subprocess
import sys

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from sitegen.project import read
from sitegen.running.runner import Job, Runner
from sitegen.translating.catalogues import write_catalogue
from sitegen.trials.browser import serve

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("node")]
SCRIPT = """\
import matplotlib.pyplot as plt

from snippets.plain.twice import twice

size = 1  # slider: 1, 2
for name in ["least squares", "a tree", "the lasso"]:
    print(f"{name:14} {twice(size)}")
plt.plot([-1, size])
plt.xlabel(r"rate $\\eta$")
plt.show()
"""
WORDS = {
    ("b", "least squares"): "最小二乘（法），",
    ("b", "a tree"): "树",
    ("b", "the lasso"): "Lasso",
    ("b", "{:14} {}"): "{:18w} {}",
    ("b", r"rate $\eta$"): r"学习率 $\eta$",
    ("b slider", "size"): "大小",
}
PAGE = """# T

{{2 b: a tree}}

::: example a/b
    caption: c
    alt: a
"""
# The right edge of the last character of each line.
LINE_ENDS = """samp => {
  const walker = document.createTreeWalker(samp, NodeFilter.SHOW_TEXT), ends = [];
  while (walker.nextNode()) for (const { index } of walker.currentNode.data.matchAll(/\\d/g)) {
    const range = new Range();
    range.setStart(walker.currentNode, index);
    range.setEnd(walker.currentNode, index + 1);
    ends.push(range.getBoundingClientRect().right);
  }
  return ends;
}"""


@pytest.fixture
def make(tiny):
    tiny.write("snippets/examples/a/b.py", SCRIPT)
    tiny.write(
        "snippets/plain/twice.py", "def twice(x):\n    return 2 * x  # doubled\n"
    )
    for language in ("en", "zh"):
        tiny.write(f"docs/{language}/index.md", "# T")
        tiny.write(f"docs/{language}/math/p.md", PAGE)
    catalogues = tiny.root / "translations" / "zh"
    write_catalogue(catalogues / "plain/twice.po", {("twice", "# doubled"): "# 加倍"})
    write_catalogue(catalogues / "examples/a.po", WORDS)

    def build_site(changes=()):
        write_catalogue(catalogues / "examples/a.po", WORDS | dict(changes))
        build(load_config(str(tiny.root / "mkdocs.yml")))
        return tiny.root / "site"

    return build_site


def test_each_language_has_its_own_code_output_figure_and_files(make):
    site = make()
    english, chinese = (read(site / f"{at}math/p/index.html") for at in ("", "zh/"))
    assert "<samp>least squares  2\n" in english and "学习率" not in english
    assert "\n树                 2\nLasso              2</samp>" in chinese
    assert all(text in chinese for text in ("学习率", "<span>大小</span>", "YaHei"))
    assert "figures/zh/a/b.svg" in chinese and "downloads/zh/a/b.py" in chinese
    ours, theirs = (read(site / f"figures/{at}a/b.svg") for at in ("", "zh/"))
    outlines = [set(re.findall(r'<path id="\w+Sans[^"]*" d="([^"]+)"', svg)) for svg in (ours, theirs)]  # fmt: skip
    assert len(outlines[1] - outlines[0]) == len("学习率")  # the rest is DejaVu's
    notebook = read(site / "downloads/notebooks/zh/p.ipynb")
    code = "\n".join(c["source"] for c in json.loads(notebook)["cells"])
    for text in (code, read(site / "downloads/zh/a/b.py")):
        assert all(s in text for s in ("# 加倍", "# 来自", "学习率", "YaHei"))
    assert read(site / "downloads/a/b.py").isascii()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({("b", "a tree"): ""}, "a.po has no translation of 'a tree'"),
        ({("b", "a bush"): "灌木"}, "b.py no longer has 'a bush'"),
        ({("b", r"rate $\eta$"): "學習率"}, "missing from font"),
        ({("b", r"rate $\eta$"): r"學 $\eta$"}, "does not have a glyph"),
    ],
)
def test_a_fault_in_a_translation_stops_the_build(make, caplog, changes, message):
    with pytest.raises(Abort):
        make(changes)
    assert "zh/math/p.md" in caplog.text and message in caplog.text


def test_a_download_finds_a_font_or_says_what_to_install(make, tmp_path, unavailable):
    script = make() / "downloads/zh/a/b.py"

    def run(**settings):
        settings = os.environ | {"MPLBACKEND": "agg", "PYTHONUTF8": "1"} | settings
        return subprocess.run(
            [sys.executable, script], env=settings, capture_output=True, encoding="utf-8", check=True
        )  # fmt: skip

    script.write_text(read(script).replace("plt.show()", "plt.gcf().canvas.draw()"), "utf-8")  # fmt: skip
    bare = run(MPLCONFIGDIR=str(tmp_path / "mpl"), MPL_IGNORE_SYSTEM_FONTS="1")
    assert "请安装 Noto Sans CJK" in bare.stdout and "glyph" in bare.stderr
    if "请安装" in (usual := run()).stdout:
        unavailable("needs a Chinese font, such as Debian's fonts-noto-cjk")
    assert usual.stderr == ""


@pytest.mark.firefox_too
def test_columns_line_up_in_the_browser(make, browser):
    with serve(make()) as home, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{home}zh/math/p/")
        page.add_style_tag(content="pre { font-family: 'DejaVu Sans Mono', Menlo, Consolas !important }")  # fmt: skip
        for value in ("2", "4"):
            page.locator("samp", has_text=value).wait_for()
            ends = page.locator("samp").evaluate(LINE_ENDS)
            assert len(ends) == 3 and max(ends) - min(ends) < 1
            page.locator("input[type=range]").fill("1")


def test_slow_work_is_shared_only_for_equal_arguments(tiny):
    tiny.write(
        "translations/shared.toml", '"a/*.py" = ["snippets.models.slow.Slow.fit"]'
    )
    tiny.write(
        "snippets/models/slow.py",
        "class Slow:\n    def fit(self, x):\n        print('working')\n        self.y = 2 * x\n        return self\n",
    )
    source = "from snippets.models.slow import Slow\nprint(Slow().fit(1).y)\n"
    path, runner = tiny.write("snippets/examples/a/b.py", source), Runner(tiny.project)
    assert runner.result(Job(path, source)).output == "working\n2\n"
    assert runner.result(Job(path, source, language="zh")).output == "2\n"
    other = source.replace("(1)", "(3)")
    assert runner.result(Job(path, other, language="zh")).output == "working\n6\n"
    model = tiny.root / "snippets/models/slow.py"
    model.write_text(read(model).replace("2 *", "5 *"), encoding="utf-8")
    result = Runner(tiny.project).result(Job(path, source, language="zh"))
    assert result.output == "working\n5\n"
