"""In Chromium: formulas, page weight, and Python in the page."""

import logging
import shutil
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import median

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from playwright.sync_api import Browser, ViewportSize

from benchmarks.measure import save_table
from sitegen.node import node_modules
from sitegen.project import read
from sitegen.trials.browser import open_chromium, serve
from sitegen.trials.scratch import ROOT
from sitegen.trials.weight import gzipped_size

COMMAND = "python -m benchmarks.pages"
SCREEN = ViewportSize(width=1280, height=900)
LOADS = 5
EDITING = 3  # seconds from the first keystroke to the press
BOXES = [
    ("regression/ridge", "cell"),
    ("methods/k-means", "cell"),
    ("regression/gradient-descent", "exercise"),
]
# The usual set-up for pymdownx.arithmatex, with MathJax served by the site.
CLIENT_SIDE = """<script>MathJax = {
  tex: { tags: "ams" },
  options: { ignoreHtmlClass: ".*|", processHtmlClass: "arithmatex" },
  loader: { paths: { fonts: "/some/book/npm/@mathjax" } },
};</script><script src="/some/book/npm/mathjax/tex-chtml.js"></script></body>"""
# When the first frame with a whole first screen, all its formulas typeset, reached the
# screen. A mark drawn in that frame has the browser tell the time. A callback in the
# next frame would also count whatever script the browser happened to run in between.
WATCH = """window.shown = new Promise((done) => {
  new PerformanceObserver((list) => done(list.getEntries()[0].renderTime))
    .observe({ type: "element" });
  const isBelow = (e) => e.getBoundingClientRect().top > innerHeight;
  function isReady() {
    for (const block of document.querySelector("article")?.children ?? []) {
      if (isBelow(block)) return true;
      const formulas = [block, ...block.querySelectorAll(".arithmatex")];
      for (const e of formulas.filter((e) => e.matches(".arithmatex"))) {
        if (!e.checkVisibility() || isBelow(e)) continue;
        if (!e.querySelector("mjx-container")?.offsetWidth) return false;
      }
    }
  }
  requestAnimationFrame(function look() {
    if (!isReady()) return requestAnimationFrame(look);
    document.body.insertAdjacentHTML(
      "afterbegin", '<p elementtiming="mark" style="position: fixed; top: 0">.</p>');
  });
});"""
# Resolves, once the run has ended, to the seconds from the press to its first output.
PRESS = """(box) => new Promise((done, fail) => {
  const [run, output] = ["[name=run]", "samp"].map((s) => box.querySelector(s));
  const start = performance.now();
  let wait;
  run.click();
  new MutationObserver(() => {
    if (output.textContent) wait ??= (performance.now() - start) / 1000;
    if (!run.disabled) setTimeout(() => (wait ? done(wait) : fail("no output")));
  }).observe(box, { attributes: true, childList: true, subtree: true });
})"""
HAS_FORMULA = """[...document.querySelectorAll(".arithmatex")].some(
  (e) => e.checkVisibility() && e.getBoundingClientRect().top < innerHeight)"""


def build(folder: Path, client_side: bool = False) -> None:
    config = load_config(str(ROOT / "mkdocs.yml"), site_dir=str(folder))
    if client_side:
        config.strict = False  # links to equations have no anchors now
        config.markdown_extensions.remove("sitegen.rendering.formulas")
        config.extra_css.remove("assets/formulas.css")
    logging.disable(logging.WARNING)
    mkdocs_build(config)


def spread(values: Sequence[float], digits: int = 0) -> str:
    middle, low, high = (f"{f(values):.{digits}f}" for f in (median, min, max))
    return f"{middle} ({low} to {high})"


def first_formulas(browser: Browser, address: str, slowdown: int) -> float:
    with browser.new_context(viewport=SCREEN) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.add_init_script(WATCH)
        page.goto(address, wait_until="commit")
        return float(page.evaluate("shown"))


def formula_pages(browser: Browser, site: Path, home: str) -> list[str]:
    """The English pages with a formula on the first screen, fewest formulas first."""
    counts = {}
    with browser.new_page(viewport=SCREEN) as page:
        for file in sorted(site.rglob("index.html")):
            name = file.parent.relative_to(site).as_posix()
            count = read(file).count("<mjx-container")
            if count and not name.startswith("zh"):
                page.goto(f"{home}{name}/")
                if page.evaluate(HAS_FORMULA):
                    counts[name] = count
    return sorted(counts, key=counts.__getitem__)


def formulas(browser: Browser, site: Path, home: str) -> None:
    names, rows = formula_pages(browser, site, home), []
    shutil.copytree(node_modules(), site / "npm")
    for name in (names[-1], names[len(names) // 2]):
        twin = read(site.with_name("client") / name / "index.html")
        twin = twin.replace("</body>", CLIENT_SIDE)
        (site / name / "client.html").write_text(twin, encoding="utf-8")
        count = str(read(site / name / "index.html").count("<mjx-container"))
        for slowdown in (1, 4):
            times = [
                first_formulas(browser, f"{home}{name}/{file}", slowdown)
                for file in ("", "client.html") * LOADS
            ]
            ours, theirs = times[::2], times[1::2]
            cells = (
                spread(theirs),
                spread(ours),
                f"{median(theirs) / median(ours):.1f}x",
            )
            rows.append([name, count, f"{slowdown}x", *cells])
    header = ["Page", "Formulas", "CPU slowed", "Client-side (ms)", "This site (ms)"]
    save_table("formulas", COMMAND, [*header, "Ratio"], rows)


def download(
    browser: Browser, site: Path, home: str, name: str, query: str = ""
) -> int:
    """The bytes of a first view or, with a query, those of the search that follows."""
    with browser.new_page(viewport=SCREEN) as page:
        urls: list[str] = []
        page.on("request", lambda request: urls.append(request.url))
        page.goto(home + name, wait_until="networkidle")
        if query:
            urls.clear()
            page.locator(".search-open").click()
            page.locator("dialog.search input").fill(query)
            page.locator("dialog.search li").first.wait_for()
            page.wait_for_function("!document.querySelector('dialog li p:empty')")
        return gzipped_size(site, home, urls)


def weights(browser: Browser, site: Path, home: str) -> None:
    measure = partial(download, browser, site, home)
    names = (file.relative_to(site).as_posix() for file in site.rglob("index.html"))
    views = {name.removesuffix("index.html"): measure(name) for name in names}
    heaviest = max(views, key=views.__getitem__)
    runtime = (f"assets/python/{file.name}" for file in site.glob("assets/python/*"))
    sizes = {
        "First view, median page": median(views.values()),
        f"First view, heaviest page ({heaviest})": views[heaviest],
        "First search, English": measure("", "gradient descent"),
        "First search, Chinese": measure("zh/", "梯度下降"),
        "Python, on the first edit or Run": gzipped_size(site, home, runtime),
    }
    rows = [[title, f"{size / 1000:,.0f}"] for title, size in sizes.items()]
    save_table("weights", COMMAND, ["Download", "Gzipped (KB)"], rows)


def presses(browser: Browser, address: str, kind: str, editing: float) -> list[float]:
    """On a first visit, the waits after the first press and after the second."""
    with browser.new_page(viewport=SCREEN) as page:
        page.goto(address, wait_until="networkidle")
        box = page.locator(f".editor[data-kind={kind}]").first
        box.scroll_into_view_if_needed()
        if editing:
            box.locator("textarea").press("ControlOrMeta+End")
            page.keyboard.type("#")
            page.wait_for_timeout(1000 * editing)
        return [box.evaluate(PRESS) for _ in range(2)]


def python(browser: Browser, site: Path, home: str) -> None:
    rows = []
    for name, kind in BOXES:
        visits = [
            presses(browser, f"{home}{name}/", kind, editing)
            for editing in (0, EDITING) * LOADS
        ]
        first, second = zip(*visits, strict=True)
        cells = (spread(waits, 2) for waits in (first[::2], first[1::2], second))
        rows.append([f"{name}, {kind}", *cells])
    header = ["Box", "No editing (s)", f"After {EDITING} s of editing (s)"]
    save_table("page_python", COMMAND, [*header, "Second press (s)"], rows)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder, "site")
        build(site)
        build(site.with_name("client"), client_side=True)
        with serve(site) as home, open_chromium() as browser:
            for measure in (weights, python, formulas):
                measure(browser, site, home)


if __name__ == "__main__":
    main()
