"""Proofread a PDF of the book from the boxes of its words. It needs Poppler.

Each check returns its faults, by the page's place in the file. To print them all:
python -m sitegen.trials.proofs book.pdf
"""

import re
import subprocess
import sys
from dataclasses import dataclass
from html import unescape
from pathlib import Path

MM = 72 / 25.4
# These repeat book.typ, so that a slip there shows.
WIDTH, HEIGHT = 185 * MM, 260 * MM
INSIDE, OUTSIDE, TOP, BOTTOM = 22 * MM, 19 * MM, 24 * MM, 21 * MM
INK, GREY = "#14466b", "#5a5a5a"
ZOOM = 3  # Poppler rounds to whole pixels
LEFTOVER = re.compile(
    r"\\[A-Za-z]{2,}|\\[(\[]|\$\$|\{\{|\}\}|:::|\?\?\?|!!!|\{ ?[#.][a-z]|\]\("
    r"|\*\*[^\s\d*][^*]{0,80}\*\*|embed-slot|\ufffd"
)
FONT = re.compile(r'<fontspec id="(\d+)" size="(\d+)" family="(.*?)" color="(.*?)"')
TEXT = re.compile(
    r'<text top="(-?\d+)" left="(-?\d+)" width="(-?\d+)" height="(-?\d+)" '
    r'font="(\d+)">(.*?)</text>',
    re.DOTALL,
)


@dataclass(frozen=True)
class Run:
    """Words on one line, in one font. Lengths are in points."""

    text: str
    left: float
    right: float
    top: float
    bottom: float
    size: float
    font: str
    colour: str
    is_bold: bool
    target: int | None  # the page that it links to

    @property
    def is_body(self) -> bool:
        return self.bottom > TOP - 10 and self.top < HEIGHT - BOTTOM + 5

    @property
    def is_heading(self) -> bool:
        is_listed = self.size < 11.5 and re.fullmatch(r"L?\d+|[A-Z]", self.text.strip())
        return (
            self.is_bold and self.colour == INK and self.size > 10.3 and not is_listed
        )


@dataclass(frozen=True)
class Proof:
    path: Path
    pages: dict[int, list[Run]]
    bookmarks: list[tuple[str, int]]


def poppler(*command: object) -> str:
    words = list(map(str, command))
    run = subprocess.run(words, capture_output=True, check=True)
    return run.stdout.decode(errors="replace")


def read_proof(path: Path) -> Proof:
    xml = poppler("pdftohtml", "-xml", "-i", "-q", "-stdout", "-zoom", ZOOM, path)
    fonts = {
        key: (int(size) / ZOOM, family, colour)
        for key, size, family, colour in FONT.findall(xml)
    }
    pages: dict[int, list[Run]] = {}
    for number, page in enumerate(xml.split("<page ")[1:], 1):
        pages[number] = []
        for *box, font, html in TEXT.findall(page):
            top, left, width, height = (int(n) / ZOOM for n in box)
            link = re.search(r'href="[^":]*#(\d+)"', html)
            if (text := unescape(re.sub("<.*?>", "", html))).strip():
                place = left, left + width, top, top + height
                target = int(link[1]) if link else None
                pages[number].append(
                    Run(text, *place, *fonts[font], "<b>" in html, target)
                )
    marks = re.findall(r'<item page="(\d+)">(.*?)</item>', xml)
    return Proof(path, pages, [(unescape(title), int(page)) for page, title in marks])


def leftovers(proof: Proof) -> list[str]:
    """Markup that was printed as it is. Code may show any."""
    return [
        f"page {number}: {found[0]!r} was left in the text"
        for number, runs in proof.pages.items()
        if (
            found := LEFTOVER.search(
                " ".join(r.text for r in runs if "Mono" not in r.font)
            )
        )
    ]


def overflows(proof: Proof) -> list[str]:
    faults = []
    for number, runs in list(proof.pages.items())[1:]:  # the cover has no margins
        left, right = (INSIDE, OUTSIDE) if number % 2 else (OUTSIDE, INSIDE)
        for run in runs:
            is_folio = run.text.strip().isalnum() and abs(run.left - WIDTH / 2) < 15
            # Punctuation may hang, and the box of a Chinese mark is half empty.
            slack = run.size / 2 + 1
            space = 0.6 * run.size * (run.text.endswith(" ") and "Mono" in run.font)
            if (
                run.left < left - slack
                or run.right - space > WIDTH - right + slack
                or (run.top > HEIGHT - BOTTOM + 2 and not is_folio)
            ):
                faults.append(f"page {number}: {run.text!r} runs into the margin")
    return faults


def stranded_headings(proof: Proof) -> list[str]:
    """A footnote or a script's name under a heading is not enough."""
    faults = []
    for number, runs in proof.pages.items():
        body = [run for run in runs if run.is_body and run.colour != GREY]
        if headings := [run for run in body if run.is_heading and run.size < 20]:
            last = max(headings, key=lambda run: run.top)
            below = [run for run in body if run.top > last.bottom - 2]
            # A figure has no words but its caption, whose type is above a footnote's.
            if not any(run.top < last.bottom + 60 or run.size > 8.2 for run in below):
                faults.append(f"page {number}: nothing follows {last.text!r}")
    return faults


def folios(proof: Proof) -> dict[int, str]:
    """The number that each page shows, in its head or its foot."""
    return {
        number: run.text.strip()
        for number, runs in proof.pages.items()
        for run in runs
        if not run.is_body and run.text.strip().isdigit()
        if run.is_bold or run.top > HEIGHT / 2
    }


def page_references(proof: Proof) -> list[tuple[int, str, int | None]]:
    """Each tab after a link: its page, what it says, and the page that it links."""
    return [
        (number, said[1], run.target)
        for number, runs in proof.pages.items()
        for run in runs
        if run.colour == GREY and run.size < 7.2 and "Libertinus" in run.font
        if (said := re.fullmatch(r"(?:p\.)?(\d+)", run.text.strip()))
    ]


def wrong_references(proof: Proof) -> list[str]:
    shown = folios(proof)
    return [
        f"page {number}: a reference to {said} leads to {shown.get(target or 0)}"
        for number, said, target in page_references(proof)
        if shown.get(target or 0) != said
    ]


def numbers_in(proof: Proof, pages: range) -> tuple[list[str], list[str]]:
    """Those of the figures, and those beside the equations, from top to bottom."""
    figures, equations = [], []
    for number in pages:
        edge = WIDTH - (OUTSIDE if number % 2 else INSIDE)
        for run in sorted(proof.pages[number], key=lambda run: run.top):
            text = " ".join(run.text.split())
            if run.is_bold and run.colour == INK and run.size < 10.3:
                figures += re.findall(r"^(?:Figure |图 )?(\w+\.\d+)$", text)
            elif re.fullmatch(r"\(\d+\)", text) and abs(run.right - edge) < 9:
                equations += [text] * (
                    run.colour == "#000000" and "Math" not in run.font
                )
    return figures, equations


def fonts_left_out(proof: Proof) -> list[str]:
    rows = poppler("pdffonts", proof.path).splitlines()[2:]
    return [
        f"{row.split()[0]} is not embedded" for row in rows if row.split()[-5] != "yes"
    ]


CHECKS = [leftovers, overflows, stranded_headings, wrong_references, fonts_left_out]

if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit("name a PDF to check")
    proofs = [read_proof(Path(name)) for name in sys.argv[1:]]
    faults = [
        f"{p.path.name}: {f}" for p in proofs for check in CHECKS for f in check(p)
    ]
    sys.exit("\n".join(faults) or None)
