"""MathML as Typst's math. Nothing stretches or gains space unless TeX says so."""

import json
from xml.etree.ElementTree import Element

from sitegen.editions.mathml import CLASS, ORDINARY
from sitegen.project import BookError

JOIN = "/**/"  # it parts two names, where a space would sometimes be printed
NOTHING = 'class("normal",zws)'
APPLY = "\u2061"
CLASSES = {
    "ORD": "normal",
    "OPEN": "opening",
    "CLOSE": "closing",
    "REL": "relation",
    "BIN": "binary",
}
VARIANTS = {
    "normal": "upright({})",
    "bold": "upright(bold({}))",
    "bold-italic": "bold({})",
    "italic": "italic({})",
    "double-struck": "bb({})",
    "script": "cal({})",
    "fraktur": "frak({})",
    "sans-serif": "upright(sans({}))",
    "monospace": "mono({})",
}
ACCENTS = {
    "^": "hat",
    "¯": "macron",
    "~": "tilde",
    "˙": "dot",
    "¨": "dot.double",
    "→": "arrow",
    "―": "overline",
    "⏞": "overbrace",
    "⏟": "underbrace",
}
SCRIPTS = {
    "msub": "b",
    "msup": "t",
    "msubsup": "bt",
    "munder": "b",
    "mover": "t",
    "munderover": "bt",
}


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def symbol(text: str) -> str:
    if len(text) != 1:
        return quoted(text)
    return text if text.isascii() and text.isalnum() else f"\\u{{{ord(text):x}}}"


def classed(element: Element, code: str, otherwise: str = "") -> str:
    kind = CLASSES.get(element.get(CLASS, ""), otherwise)
    return f'class("{kind}",{code})' if kind else code


def token(element: Element) -> str:
    text = element.text or ""
    if not text:
        return NOTHING
    if (
        element.tag == "mi"
        and len(text) > 1
        and "data-mjx-auto-op" not in element.attrib
    ):
        return f"op({quoted(text)})"
    return VARIANTS.get(element.get("mathvariant", ""), "{}").format(symbol(text))


def operator(element: Element) -> str:
    text = element.text or ""
    if text in ("", APPLY):
        return ""
    if text.isalpha():
        limits = str(element.get("movablelimits") == "true").lower()
        return f"op({quoted(text)},limits:#{limits})"
    if size := element.get("minsize"):
        return f"stretch({symbol(text)},size:#{size})"
    return classed(element, symbol(text), "normal" if text in ORDINARY else "")


def row(element: Element) -> str:
    return JOIN.join(filter(None, map(convert, element))) or NOTHING


def group(element: Element) -> str:
    kind = element.get(CLASS)
    if kind == "INNER" and element[0].tag == element[-1].tag == "mo":
        first, last = (
            symbol(e.text) if e.text else "" for e in (element[0], element[-1])
        )
        inside = [first, *map(convert, element[1:-1]), last]
        return f"lr({JOIN.join(filter(None, inside))})"
    if kind == "OP":
        return f"op({row(element)})"
    has_operator = len(element) and "mo" in (element[0].tag, element[-1].tag)
    return classed(element, row(element)) if has_operator else row(element)


def scripted(element: Element) -> str:
    base, *scripts = element
    code, mark = convert(base) or NOTHING, scripts[0]
    is_stacked = element.tag.startswith(("munder", "mover"))
    if is_stacked and mark.tag == "mo" and mark.text in ACCENTS:
        return f"{ACCENTS[mark.text]}({code})"
    if is_stacked and not (base.tag == "mo" or base.get("movablelimits")):
        code = f"limits({code})"
    places = zip(SCRIPTS[element.tag], scripts, strict=True)
    return f"attach({code},{','.join(f'{p}:{convert(s)}' for p, s in places)})"


def aligned(cells: list[str]) -> str:
    """In pairs, with room between one pair and the next."""
    starts = ["", *["", "wide "] * len(cells)]
    return "&".join(start + cell for start, cell in zip(starts, cells, strict=False))


def table(element: Element, is_whole: bool = False) -> str:
    rows = [[row(cell) for cell in line] for line in element]
    if element.get("displaystyle") != "true":
        side = element.get("columnalign", "center").split()[0]
        cells = " ;".join(map(",".join, rows))
        return f"mat(delim:#none,align:#{side},column-gap:#1em,{cells})"
    if is_whole:
        return " \\ ".join(map(aligned, rows))
    return f"mat(delim:#none,{';'.join(f'display({aligned(r)})' for r in rows)})"


def convert(element: Element) -> str:
    match element.tag:
        case "math" if [child.tag for child in element] == ["mtable"]:
            return table(element[0], is_whole=True)
        case "math" | "mpadded":
            return row(element)
        case "mi" | "mn":
            return token(element)
        case "mo":
            return operator(element)
        case "mtext":
            text = element.text or ""
            return quoted(text) if text.strip() else f"#h({len(text) / 4}em);"
        case "mspace":
            return f"#h({element.get('width', '0em')});"
        case "mrow":
            return group(element)
        case "mstyle":
            style = {"true": "display({})", "false": "inline({})"}
            return style.get(element.get("displaystyle", ""), "{}").format(row(element))
        case "mfrac":
            top, bottom = map(convert, element)
            if element.get("linethickness") == "0":
                return f"vec(delim:#none,{top},{bottom})"
            return f"frac({top},{bottom})"
        case "msqrt":
            return f"sqrt({row(element)})"
        case "mroot":
            return f"root({convert(element[1])},{convert(element[0])})"
        case "mphantom":
            return f"#hide(${row(element)}$);"
        case "mtable":
            return table(element)
        case tag if tag in SCRIPTS:
            return scripted(element)
    raise BookError(f"the PDF cannot set MathML's <{element.tag}>")
