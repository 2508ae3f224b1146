"""Formulas as MathML, from the same reader of TeX as the site's."""

import json
import re
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

from sitegen import node
from sitegen.editions.scripts import ask
from sitegen.editions.tree import has
from sitegen.project import BookError, digest, read, write_atomically

SCRIPT = Path(__file__).with_name("mathml.mjs")
CLASS = "data-mjx-texclass"
ORDINARY = "/.!…|‖"  # TeX leaves no space around these


def continue_lines(math: Element) -> None:
    r"""In ``&\quad + x`` the sign joins two terms, as in TeX, and is spaced so."""
    for cell in math.iterfind(".//mtd/mstyle"):
        if [child.tag for child in cell[:2]] == ["mspace", "mo"]:
            cell.insert(1, Element("mi"))


def add_mathml(roots: list[Element], cache: Path) -> None:
    """Replace the TeX in each formula. ``cache`` is a folder for this language."""
    formulas = [e for root in roots for e in root.iter() if has(e, "arithmatex")]
    # The delimiters stay on for now: \[ marks a display.
    sources = [(formula.text or "").strip() for formula in formulas]
    entry = cache / f"mathml-{digest(read(SCRIPT), node.packages_key())}.json"
    known = json.loads(read(entry)) if entry.exists() else {}
    if new := sorted(set(sources) - set(known)):
        answers = ask(SCRIPT.name, [(tex[2:-2], tex[1] == "[") for tex in new])
        known.update(zip(new, answers, strict=True))
        write_atomically(entry, json.dumps(known))
    for formula, tex in zip(formulas, sources, strict=True):
        if "<merror" in known[tex]:
            raise BookError(f"bad TeX in: {tex}")
        math = fromstring(re.sub(' xmlns="[^"]*"', "", known[tex], count=1))
        continue_lines(math)
        math.set("alttext", " ".join(tex[2:-2].split()))
        formula.text, formula[:] = "", [math]
