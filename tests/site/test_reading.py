"""The built site in Chromium, under a sub-path."""

import io
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from sitegen.book import Location
from sitegen.node import node_modules
from sitegen.project import read
from sitegen.trials.weight import gzipped_size

DOCS = Path(__file__).parents[2] / "docs"
PAGES = sorted(
    f"{Location(page.relative_to(DOCS).as_posix()).address}/".removeprefix("./")
    for page in DOCS.rglob("*.md")
)
DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 360, "height": 700}
AXE = """async () => {
  const { violations } = await axe.run(document, { resultTypes: ["violations"] });
  return violations
    .filter((v) => ["serious", "critical"].includes(v.impact))
    .map((v) => `${v.id}: ${v.nodes[0].html.slice(0, 150)} ${v.nodes[0].failureSummary}`);
}"""
CUT_OFF = """() => [
  ...[...document.querySelectorAll("pre.output")]
    .filter((output) => output.scrollWidth > output.clientWidth)
    .map((output) => output.textContent),
  // An inline formula that is broken over lines, with only a symbol or two on one.
  ...[...document.querySelectorAll("span.arithmatex > mjx-container")]
    .filter((formula) => {
      const lines = [...formula.getClientRects()];
      return lines.length > 1 && lines.some(({ width }) => width > 0 && width < 35);
    })
    .map((formula) => formula.parentNode.dataset.tex),
]"""
SHIFT = """() => new Promise((done) => {
  let total = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((e) => (total += e.value)))
    .observe({ type: "layout-shift", buffered: true });
  setTimeout(() => done(total), 100);
})"""


def ink(locator):
    """The share of pixels that stand out clearly from the background."""
    image = Image.open(io.BytesIO(locator.screenshot())).convert("L")
    pixels = np.asarray(image, dtype=float)
    return np.mean(np.abs(pixels - np.median(pixels)) > 100)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("language", ["", "zh/"])
def test_formulas_and_figures_are_visible(visit, language, theme):
    page = visit(f"{language}regression/likelihood/", color_scheme=theme)
    assert ink(page.locator("div.arithmatex mjx-container > svg").first) > 0.02
    assert ink(page.locator("span.arithmatex mjx-container > svg").first) > 0.02
    figure = page.locator("figure img:visible").first
    figure.scroll_into_view_if_needed()
    figure.evaluate("image => image.decode()")
    assert figure.get_attribute("class") == theme
    assert ink(figure) > 0.01
    fetched = [url for url in page.requested if "/figures/" in url]
    assert {url.endswith(".dark.svg") for url in fetched} == {theme == "dark"}
    page.locator("svg.glyphs").evaluate_all("all => all.forEach(g => g.remove())")
    assert ink(page.locator("div.arithmatex mjx-container > svg").first) < 0.02


@pytest.mark.parametrize("address", PAGES)
def test_a_page_is_light_steady_narrow_and_accessible(visit, site, home, address):
    for viewport in (DESKTOP, PHONE):
        # A busy machine may paint a half-parsed page. A fault of ours shows each time.
        for _ in range(6):
            page = visit(address, viewport=viewport)
            if (shift := page.evaluate(SHIFT)) == 0:
                break
        assert shift == 0
        assert gzipped_size(site, home, page.requested) <= 200_000
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.evaluate(CUT_OFF) == []
    page.add_style_tag(content="* { transition: none !important }")
    page.evaluate(read(node_modules() / "axe-core" / "axe.min.js"))
    for scheme in ("default", "slate"):
        page.evaluate(f"document.body.dataset.mdColorScheme = '{scheme}'")
        assert page.evaluate(AXE) == []


def test_each_glyph_comes_once_and_before_its_first_use(site):
    for address in PAGES:
        page = read(site / address / "index.html")
        defined = re.findall(r'<path id="(MJX[^"]*)"', page)
        assert sorted(defined) == sorted(set(re.findall(r'href="#(MJX[^"]*)"', page)))
        for name in defined:
            between = page[page.index(f'id="{name}"') : page.index(f'href="#{name}"')]
            assert between and between.count("<h2 ") <= 1, address


@pytest.mark.firefox_too
def test_a_screen_reader_gets_the_mathml_once_the_page_has_loaded(visit):
    page = visit("regression/ridge/")
    expect(page.locator("#eq-ridge mjx-assistive-mml")).to_have_css("display", "block")
    expect(page.locator("#eq-ridge")).to_have_css("content-visibility", "visible")


@pytest.mark.firefox_too
def test_an_address_with_an_anchor_opens_at_it_and_a_reload_stays(visit):
    page = visit("regression/normal-equation/#eq-normal")
    expect(page.locator("#eq-normal")).to_be_in_viewport()
    page = visit("regression/normal-equation/")
    expect(page.locator("html.opening")).to_have_count(0)
    page.locator("#eq-normal").scroll_into_view_if_needed()
    page.reload()
    expect(page.locator("#eq-normal")).to_be_in_viewport()


def test_a_wide_formula_scrolls_by_itself(visit):
    page = visit("regression/normal-equation/", viewport={"width": 240, "height": 700})
    scrolled = page.locator("div.arithmatex > mjx-container").evaluate_all(
        "all => all.map(formula => (formula.scrollLeft = 50, formula.scrollLeft))"
    )
    assert max(scrolled) > 0


def test_a_link_to_an_equation_lands_on_it(visit):
    page = visit("regression/ridge/")
    page.goto(page.url.replace("ridge/", "normal-equation/#eq-normal"))
    page.wait_for_timeout(300)
    expect(page.locator("#eq-normal")).to_be_in_viewport()


def test_the_copy_icon_copies_a_script_that_runs(visit, readers_python, tmp_path):
    page = visit("regression/likelihood/")
    embed = page.locator(".embed:has(> .highlight)").first
    embed.locator(".md-code__button").click()
    code = page.evaluate("navigator.clipboard.readText()")
    printed = subprocess.check_output(
        [readers_python, "-c", code], cwd=tmp_path, text=True
    )
    assert printed.rstrip() == embed.locator("samp").text_content()


def test_copy_standalone_copies_the_download(visit, site):
    page = visit("zh/regression/galton/")
    button = page.locator("button[data-copy]:visible").first
    button.click()
    expect(button).to_have_text("已复制")
    file = site / button.get_attribute("data-copy").lstrip("./")
    assert page.evaluate("navigator.clipboard.readText()") == read(file)


def test_labs_are_light(site):
    labs = list(site.glob("**/labs/*/index.html"))
    assert len(labs) == 6
    assert max(lab.stat().st_size for lab in labs) < 150_000
