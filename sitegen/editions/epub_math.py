"""Rewrite MathJax's MathML so that the smaller MathML Core of browsers sets it well."""

import unicodedata
from itertools import pairwise
from xml.etree.ElementTree import Element

from sitegen.editions.mathml import CLASS, ORDINARY

NAMESPACE = "http://www.w3.org/1998/Math/MathML"
# Core has no mathvariant but "normal". The other letters are characters of their own.
VARIANTS = (
    "bold bold-italic italic double-struck script fraktur sans-serif monospace".split()
)
ACCENTS: dict[str | None, str] = {"^": "ˆ", "~": "˜"}
ROWS = ("math", "mrow", "mstyle", "mtd", "msqrt")
THIN = "0.167em"


def styled(character: str, variant: str) -> str:
    name = unicodedata.name(character).replace("LETTER ", "")
    name = name.removeprefix("LATIN ").removeprefix("GREEK ")
    style = variant.upper().replace("BOLD-", "BOLD ")
    for candidate in (f"MATHEMATICAL {style} {name}", f"{style} {name}"):
        try:
            return unicodedata.lookup(candidate)
        except KeyError:
            continue
    return character


def align(table: Element) -> None:
    sides = table.get("columnalign", "center").split()
    for row in table:
        for i, cell in enumerate(row):
            side = sides[min(i, len(sides) - 1)]
            cell.set("class", f"{side} tight" if "right" in sides else side)


def space_functions(row: Element) -> None:
    """TeX leaves a thin space on each side of "log", except beside a bracket."""
    for i, mark in enumerate(row):
        if mark.text != "\u2061" or not i:
            continue
        after = row[i + 1] if i + 1 < len(row) else mark
        if after.tag != "mo":
            mark.set("rspace", THIN)
        if i > 1 and row[i - 2].tag not in ("mo", "mspace"):
            row[i - 1] = wrap(Element("mspace", width=THIN), row[i - 1])


def mark_signs(row: Element) -> None:
    """A minus after a comma, a bracket or a relation is a sign, with no space."""
    visible = [e for e in row if e.tag not in ("mspace", "mtext")]
    for before, sign in pairwise(visible):
        if sign.text in ("−", "+", "±") and before.tag == "mo":
            if (before.text or "") not in ")]}|‖!′" and row.tag in ROWS:
                sign.set("form", "prefix")


def wrap(*children: Element) -> Element:
    row = Element("mrow")
    row.extend(children)
    return row


def for_browsers(math: Element) -> None:
    for element in list(math.iter()):
        text = element.text or ""
        if (variant := element.get("mathvariant", "")) in VARIANTS:
            element.text = "".join(styled(character, variant) for character in text)
            del element.attrib["mathvariant"]
        if element.tag == "mtable":
            align(element)
        elif element.tag == "mover" and element[1].tag == "mo":
            element.set("accent", "true")
            element[1].text = ACCENTS.get(element[1].text, element[1].text)
        elif element.tag == "mspace" and element.get("width", "").startswith("-"):
            element.set("width", "0em")
        elif element.tag == "mo" and element.get("minsize"):
            element.attrib |= {"stretchy": "true", "symmetric": "true"}
        elif element.tag == "mo" and (text in ORDINARY or element.get(CLASS) == "ORD"):
            element.attrib |= {"lspace": "0em", "rspace": "0em"}
        elif element.tag == "mo" and text in ("′", "″"):
            element.set("class", "prime")
        elif element.tag == "mo" and text.isalpha() and text.isascii():
            element.attrib |= {"lspace": "0em", "rspace": THIN}
        mark_signs(element)
        space_functions(element)
        for name in [name for name in element.attrib if name.startswith("data-")]:
            del element.attrib[name]
    math.set("xmlns", NAMESPACE)
