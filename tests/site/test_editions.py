"""The PDF and the EPUB: their parts, a small book's, and the real book's."""

import io
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
import typst
import yaml
from bs4 import BeautifulSoup

from sitegen.book import Book
from sitegen.editions.chapters import EXTENSIONS
from sitegen.editions.epub import valid
from sitegen.editions.index import letters_and_order
from sitegen.editions.manuscript import gather, last_change
from sitegen.editions.outline import Outline, Place, read_outline
from sitegen.editions.paper import chosen_frames
from sitegen.editions.pdf import typeset
from sitegen.editions.tree import text_of
from sitegen.editions.typst_markup import WIDEST, folded_lines
from sitegen.editions.typst_math import typst_of
from sitegen.editions.volume import bind
from sitegen.project import LANGUAGES, BookError, read
from sitegen.reading.sliders import find_slider
from sitegen.running.figures import compact
from sitegen.translating.widths import cells
from sitegen.trials import proofs
from sitegen.trials.serving import mkdocs_serve

CHAPTER = r"""
# Ridge

Costs: \$5 #1 @home a_b <!-- --> 1. ~x // y = [z]; see [the rest](second.md#rest).

## The cost {#cost}

The **penalty** is $\lVert w \rVert^2$ in \eqref{cost}.

$$
J = \lVert w \rVert^2 \label{cost}
$$

$$
WIDE
$$

::: example a/line
    caption: Slope $k$, here {{7 line=7: =}}.
    alt: A line.

| A | B | C |
|---|---|---|
| `LONG` | `LONG` | 1.5 |

??? note "Why so"
    Opened on paper.

**3.** What is six times seven?

??? success "Answer"
    Forty-two.

Not on paper.
{ .site-only }
""".replace("WIDE", " + ".join(["x_i"] * 50)).replace("LONG", "W" * 60)
LINE = """
import matplotlib.pyplot as plt
k = 2  # slider: 1, 2, 3, 4, 5, 7, 9
print("=", k, "=" * 150)
plt.plot([0, k])
plt.show()
"""
TERMS = """
[penalty]
en = ["penalty"]
zh = ["惩罚"]
sections = ["x/first#cost"]
meaning = { en = "A price.", zh = "代价。" }
"""
NAV = "\nnav:\n  - index.md\n  - Regression: [x/first.md, x/second.md]\n"


@pytest.fixture(scope="session")
def poppler(unavailable):
    if not shutil.which("pdftohtml"):
        unavailable("needs Poppler (poppler-utils), to read the PDF")


@pytest.fixture(scope="session")
def epubcheck(unavailable):
    if not (found := shutil.which("epubcheck")):
        unavailable("needs epubcheck")
    # Debian's is a link to the jar.
    is_jar = Path(found).resolve().suffix == ".jar"
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar", found] if is_jar else [found]

    def faults(path):
        words = [*command, "--quiet", "--failonwarnings", path]
        run = subprocess.run(words, capture_output=True, text=True)
        return (run.stdout + run.stderr or "failed") if run.returncode else ""

    return faults


def volume_of(tiny, text, site_url=""):
    tiny.write("docs/en/x/a.md", text)
    outline = Outline("Title", "More", [Place("x/a.md", "", "")])
    return bind(gather(Book(tiny.project, site_url), outline, "en"), tiny.root)


def epub_pages(path):
    with zipfile.ZipFile(path) as archive:
        return {
            Path(name).stem: ElementTree.fromstring(archive.read(name))
            for name in archive.namelist()
            if name.endswith(".xhtml")
        }


def with_class(root, kind):
    return [e for e in root.iter() if kind in e.get("class", "").split()]


def epub_leftovers(root):
    for element in root.iter():
        if element.tag.endswith(("}pre", "}code", "}math")):
            element.text, element[:] = "", []
    return proofs.LEFTOVER.findall(" ".join(root.itertext()))


def test_the_outline_has_the_menus_parts_in_each_language(book):
    outline = read_outline(book.root / "mkdocs.yml", "zh")
    assert outline.title == "逐行机器学习"
    assert outline.places[0] == Place("index.md", "", "")
    assert Place("regression/ridge.md", "回归", "") in outline.places
    assert (
        Place("regression/splines.md", "更多回归方法", "曲线拟合（选读）")
        in outline.places
    )


@pytest.mark.parametrize(
    ("quoted", "shown"),
    [("", "1 2 4 9"), ("3", "1 2 3 9"), ("3 4 5 7", "1 2 3 4 5 7")],
)
def test_a_slider_shows_its_start_and_what_the_prose_quotes(quoted, shown):
    slider = find_slider(LINE)
    frames = chosen_frames(slider, set(quoted.split()))
    assert [slider.labels[i] for i in frames] == shown.split()


@pytest.mark.parametrize("line", ["word " * 60, "x" * 300, "汉字" * 90])
def test_a_line_too_long_for_the_page_loses_nothing(line):
    lines = folded_lines(line)
    assert len(lines) > 1 and max(map(cells, lines)) <= WIDEST
    assert re.sub("[ ↪]", "", "".join(lines)) == line.replace(" ", "")


def test_a_slider_shows_the_values_that_its_caption_names():
    slider = find_slider("k = 2  # slider: -7, 1.0, 2, 3, 4, 5, 9")
    frames = chosen_frames(slider, set(), "$x^5$ at $-7$, 1, 斜率4.")
    assert [slider.labels[i] for i in frames] == ["-7", "1.0", "2", "4"]
    frames = chosen_frames(slider, set(), "-7, 1, 3, 5 and 9")
    assert [slider.labels[i] for i in frames] == ["-7", "1.0", "2", "3", "5", "9"]


def formulas_of(tiny, *sources):
    text = "".join(f"\n\n$$\n{tex}\n$$" for tex in sources)
    return list(volume_of(tiny, f"# A{text}").chapters[0].body.iter("math"))


@pytest.mark.slow
def test_a_formula_is_drawn_as_the_same_one_written_for_typst(tiny, node):
    pairs = {
        r"\mathbf{xy}": 'upright(bold("xy"))',
        r"\boldsymbol\theta": "bold(theta)",
        r"\underline x": "underline(x)",
        r"\overline x": "overline(x)",
        r"\check x": "caron(x)",
        r"\hat\theta_j^2": "hat(theta)_j^2",
        r"\sum_{i=1}^m x": "sum_(i=1)^m x",
        r"\sum\nolimits_i x": "scripts(sum)_i x",
        r"\int\limits_0^1 x": "limits(integral)_0^1 x",
        r"\sqrt[3]{\frac ab}": "root(3, a/b)",
        r"\phi\varphi\epsilon\varepsilon": "ϕ φ ϵ ε",
    }

    def drawn(code):
        text = f"#set page(width: 3cm, height: 2cm, margin: 2mm)\n$ {code} $"
        return typst.compile(text.encode(), format="png", ignore_system_fonts=True)

    for math, (tex, code) in zip(formulas_of(tiny, *pairs), pairs.items(), strict=True):
        assert drawn(typst_of(math)) == drawn(code), tex


@pytest.mark.slow
def test_what_a_formula_would_lose_fails_the_build(tiny, node):
    for math in formulas_of(
        tiny,
        r"\color{red}{x}",
        r"\textbf{x}",
        r"\boxed{x}",
        r"\scriptstyle x",
        r"x \tag{1}",
        r"\begin{array}{c|c} a & b \end{array}",
        r"\begin{array}{lr} a & b \end{array}",
    ):
        with pytest.raises(BookError, match="the PDF cannot"):
            typst_of(math)


def test_the_editions_read_the_same_markdown_as_the_site(book):
    settings = yaml.load(read(book.root / "mkdocs.yml"), yaml.BaseLoader)
    names = [
        e if isinstance(e, str) else [*e][0] for e in settings["markdown_extensions"]
    ]
    assert [name for name in names if not name.startswith("sitegen")] == EXTENSIONS


def test_leaving_out_words_keeps_the_rest_of_their_sentence(tiny):
    (chapter,) = volume_of(tiny, "# A\n\nOne *two*{ .site-only } three.").chapters
    assert text_of(chapter.body).split() == ["One", "three."]


def test_the_date_is_that_of_the_last_commit_or_the_newest_page(tiny, monkeypatch):
    tiny.write("docs/xx/a.md", "# A")
    os.utime(tiny.root / "docs/xx/a.md", (0, 1_600_000_000))
    assert last_change(tiny.root, "xx") == 1_600_000_000
    monkeypatch.setenv("GIT_COMMITTER_DATE", "1700000000 +0900")
    git = ["git", "-c", "user.name=a", "-c", "user.email=a@example.org"]
    for words in (["init"], ["commit", "--allow-empty", "--no-gpg-sign", "-m", "A"]):
        subprocess.run([*git, *words], cwd=tiny.root, check=True, capture_output=True)
    assert last_change(tiny.root, "xx") == 1_700_000_000


def test_an_epubs_figure_has_no_empty_path_and_no_repeated_id():
    import matplotlib.pyplot as plt

    figure, panels = plt.subplots(2)
    for panel in panels:
        panel.imshow([[0, 1]], interpolation="none")
        panel.set_title("a b")
    with plt.rc_context({"svg.hashsalt": "book"}):
        figure.savefig(file := io.StringIO(), format="svg")
    plt.close()

    def faults(svg):
        root = ElementTree.fromstring(svg)
        ids = [e.get("id") for e in root.iter() if e.get("id")]
        paths = root.findall(".//{*}path")
        return len(ids) > len(set(ids)), any("d" not in p.attrib for p in paths)

    assert faults(compact(file.getvalue())) == (True, True)
    assert faults(valid(compact(file.getvalue()))) == (False, False)


def test_the_chinese_index_is_in_pinyin_order(node):
    names = [
        "残差",
        "Lasso",
        "岭回归",
        "似然",
        "重抽样",
        "熵",
        "0-1 损失",
        "阈值",
        "凹",
    ]
    found = [f"{letter} {names[i]}" for letter, i in letters_and_order(names, "zh")]
    expected = (
        "# 0-1 损失, A 凹, C 残差, C 重抽样, L Lasso, L 岭回归, S 熵, S 似然, Y 阈值"
    )
    assert ", ".join(found) == expected


def test_an_answer_goes_to_the_back_with_a_link_each_way(tiny):
    text = '# A\n\n**3.** Why?\n\n??? success "Answer"\n    Because.\n'
    chapter, answers = volume_of(tiny, text).chapters
    assert text_of(chapter.body).split() == ["3.", "Why?", "Answer"]
    assert text_of(answers.body).split() == ["AExercise", "3Because."]
    forth, back = chapter.body.find(".//a"), answers.body.find(".//p")
    assert forth.get("href") == f"#{back.get('id')}"
    assert back[0].get("href") == f"#{forth.get('id')}"


@pytest.mark.parametrize(
    ("site", "links"),
    [("", []), ("https://x.org/b/", ["https://x.org/b/assets/t.txt"])],
)
def test_a_link_to_a_file_leads_to_the_site_if_it_has_an_address(tiny, site, links):
    (chapter,) = volume_of(tiny, "# A\n\n[terms](../../assets/t.txt)", site).chapters
    assert [link.get("href") for link in chapter.body.iter("a")] == links
    assert text_of(chapter.body).strip() == "terms"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "message"),
    [("A llama: 🦙", "could not be displayed"), ("<video></video>", "x-a: .*<video>")],
)
def test_what_the_pdf_cannot_show_fails_the_build(tiny, node, text, message):
    with pytest.raises(BookError, match=message):
        typeset(volume_of(tiny, f"# A\n\n{text}"), tiny.root)


@pytest.mark.parametrize(
    ("check", "source"),
    [
        (proofs.leftovers, r'#"\\theta"'),
        (proofs.leftovers, '#"{{0.5 fit: slope}}"'),
        (proofs.leftovers, '#"::: example a/b"'),
        (proofs.leftovers, '#"Title {#anchor}"'),
        (proofs.overflows, "W" * 42),
        (proofs.overflows, "#place(bottom, dy: 8mm)[Low words]"),
        (proofs.stranded_headings, '#v(1fr) #text(14pt, rgb("14466b"))[*Title*]'),
        (
            proofs.stranded_headings,
            '#text(14pt, rgb("14466b"))[*Title*] #v(1fr) #text(8pt)[Note]',
        ),
        (proofs.wrong_references, '#link(<a>, text(7pt, rgb("5a5a5a"))[p.7]) <a>'),
    ],
)
def test_each_check_finds_its_own_fault(poppler, tmp_path, check, source):
    page = '#set page(width: 185mm, height: 260mm, margin: 22mm, numbering: "1")'
    text = f"{page}\n#pagebreak()\n{source}".encode()
    typst.compile(text, tmp_path / "bad.pdf", ignore_system_fonts=True)
    proof = proofs.read_proof(tmp_path / "bad.pdf")
    assert [c for c in proofs.CHECKS if c(proof)] == [check]


def test_a_font_that_is_not_embedded_is_found(poppler, tmp_path):
    import matplotlib.pyplot as plt

    with plt.rc_context({"pdf.use14corefonts": True, "font.weight": "medium"}):
        plt.figure().text(0, 0, "Words")
        plt.savefig(tmp_path / "bad.pdf")
        plt.close()
    assert proofs.fonts_left_out(proofs.read_proof(tmp_path / "bad.pdf"))


@pytest.fixture
def small(tiny, node):
    tiny.write("snippets/examples/a/line.py", LINE)
    catalogue = 'msgctxt "line slider"\nmsgid "k"\nmsgstr "斜率"\n'
    tiny.write("translations/zh/examples/a.po", catalogue)
    tiny.write("docs/terms.toml", TERMS)
    for language in LANGUAGES:
        tiny.write(f"docs/{language}/index.md", "# Home\n\n::: editions small")
        tiny.write(f"docs/{language}/x/first.md", CHAPTER)
        second = "# Second\n\n## The rest {#rest}\n\n**加黑**\n\n::: glossary terms"
        tiny.write(f"docs/{language}/x/second.md", second)
    tiny.write("mkdocs.yml", read(tiny.root / "mkdocs.yml") + NAV)

    def build(**settings):
        command = [sys.executable, "-m", "mkdocs", "build"]
        run = subprocess.run(
            command,
            cwd=tiny.root,
            env=os.environ | settings,
            capture_output=True,
            text=True,
        )
        assert not run.returncode, run.stderr
        files = (tiny.root / "site/downloads").glob("small-*")
        return run.stderr.count("Making the PDF"), {
            f.name: f.read_bytes() for f in files
        }

    return build


@pytest.mark.slow
def test_a_small_book(tiny, small, poppler, epubcheck):
    made, files = small()
    assert (made, len(files)) == (2, 4)
    for language, figure in (("en", "Figure"), ("zh", "图")):
        home = read(tiny.root / "site" / language.removeprefix("en") / "index.html")
        assert all(f'downloads/{name}" download' in home for name in files)
        path = tiny.root / f"site/downloads/small-{language}.pdf"
        proof = proofs.read_proof(path)
        assert [fault for check in proofs.CHECKS for fault in check(proof)] == []
        text = " ".join(proofs.poppler("pdftotext", "-raw", path, "-").split())
        assert "Costs: $5 #1 @home a_b 1. ~x // y = [z]; see the rest" in text
        assert (
            f"{figure} 1.1" in text and "k = 7" in text and "Not on paper" not in text
        )
        assert (
            text.index("Opened on")
            < text.index("A price" if language == "en" else "代价")
            < text.index("Forty-two")
        )
        runs = [run for page in proof.pages.values() for run in page]
        assert {run.is_bold for run in runs if "加黑" in run.text} == {True}
        # The exponent of a norm stands right after its bar, and above it.
        bar, two = next(
            pair for pair in zip(runs, runs[1:], strict=False) if "‖𝑤‖" in pair[0].text
        )
        assert (
            two.text == "2"
            and abs(two.left - bar.right) < 1
            and two.bottom < bar.bottom - 2
        )
    assert epubcheck(path.with_suffix(".epub")) == ""

    broken = tiny.root / "broken.epub"
    with (
        zipfile.ZipFile(io.BytesIO(files["small-en.epub"])) as old,
        zipfile.ZipFile(broken, "w") as new,
    ):
        for entry in old.infolist():
            text = old.read(entry).replace(b'id="x-second.rest"', b"")
            new.writestr(entry, text.replace(b"Forty-two", rb"\theta"))
    assert "Fragment identifier" in epubcheck(broken)
    assert epub_leftovers(epub_pages(broken)["the-answers"]) == [r"\theta"]


@pytest.mark.slow
def test_editions_are_cached_by_content_and_the_same_when_remade(tiny, small):
    _, first = small()
    assert small() == (0, first)
    shutil.rmtree(tiny.root / ".cache/editions")
    tiny.write(
        "docs/zh/x/second.md", read(tiny.root / "docs/zh/x/second.md") + "\n\n新"
    )
    _, second = small(TZ="Asia/Tokyo")
    assert {n for n in first if first[n] != second[n]} == {
        "small-zh.pdf",
        "small-zh.epub",
    }
    tiny.write("snippets/examples/a/line.py", LINE.replace("[0, k]", "[1, k]"))
    assert small()[0] == 2
    assert small(EDITIONS="false") == (0, {})


@pytest.mark.slow
def test_the_server_makes_no_editions_and_says_so(tiny, node):
    tiny.write("docs/en/index.md", "# Home\n\n::: editions small")
    with mkdocs_serve(tiny.root, 120) as served:
        html = served.open("").wait_for("This preview has no PDF or EPUB")
    assert "small-en.pdf" not in html and not (tiny.root / ".cache/editions").exists()


def numbers_on_the_site(site, book, language):
    """For each page: its title, and its figures' and equations' numbers."""
    for place in read_outline(book.root / "mkdocs.yml", language).places[1:]:
        name = place.path.removesuffix(".md")
        html = read(site / language.removeprefix("en") / name / "index.html")
        title = BeautifulSoup(re.search("<h1.*?</h1>", html)[0], "html.parser").text
        figures = re.findall(r'class="number">((?:Figure|图) .*?)<', html)
        equations = [f"({n})" for n in re.findall(r'data-number="(\d+)"', html)]
        yield name, title.rstrip("¶"), figures, equations


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pdf(site, book, poppler, language):
    proof = proofs.read_proof(site / f"downloads/line-by-line-{language}.pdf")
    assert [fault for check in proofs.CHECKS for fault in check(proof)] == []
    assert len(proofs.page_references(proof)) > 1000
    marks = {title.replace("’", "'"): page for title, page in reversed(proof.bookmarks)}
    expected = [
        n
        for n in numbers_on_the_site(site, book, language)
        if re.match(r"\w{1,2}\. ", n[1])
    ]
    starts = sorted(
        number
        for number, runs in proof.pages.items()
        if any(run.is_heading and run.size > 20 for run in runs)
    )
    assert len(expected) > 50
    for name, title, figures, equations in expected:
        first = marks[title.replace("’", "'")]
        last = next(start for start in starts if start > first)
        assert proofs.numbers_in(proof, range(first, last)) == (
            [figure.split()[1] for figure in figures],
            equations,
        ), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_epub(site, book, epubcheck, language):
    path = site / f"downloads/line-by-line-{language}.epub"
    pages = epub_pages(path)
    for name, title, figures, equations in numbers_on_the_site(site, book, language):
        page = pages[name.replace("/", "-")]
        assert page.findtext(".//{*}title") == title
        assert [e.text for e in with_class(page, "number") if e.text] == figures
        assert [e.text for e in with_class(page, "tag")] == equations
    assert sum(len(page.findall(".//{*}math")) for page in pages.values()) > 5000
    assert [found for page in pages.values() for found in epub_leftovers(page)] == []
    assert epubcheck(path) == ""  # which also follows every link
