"""MathML as Typst's math. Nothing stretches or gains space unless TeX says so."""

import json
from xml.etree.ElementTree import Element

from sitegen.editions.mathml import CLASS, ORDINARY
from sitegen.project import BookError

JOIN = "/**/"  # it parts two names, where a space would sometimes be printed
NOTHING = 'class("normal",zws)'
SHORT_BRACKETS = 9  # symbols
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
    "ˇ": "caron",
    "˘": "breve",
    "―": "overline",
    "⏞": "overbrace",
}
MARKS = {"mover": ACCENTS, "munder": {"―": "underline", "⏟": "underbrace"}}
STYLES = {"true": "display({})", "false": "inline({})"}
# The attributes that are followed, or that only adjust spacing. Any other is refused.
UNDERSTOOD = {
    "math": "display alttext",
    "mi": "mathvariant",
    "mn": "mathvariant",
    "mo": "accent fence stretchy symmetric minsize maxsize movablelimits lspace rspace",
    "mspace": "width",
    "mstyle": "displaystyle scriptlevel indentshift",
    "mfrac": "linethickness",
    "mover": "accent",
    "munder": "accentunder",
    "mtable": "displaystyle columnalign columnspacing rowspacing",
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
    variant = element.get("mathvariant", "")
    if variant in ("", "normal") and element.tag == "mi" and len(text) > 1:
        if "data-mjx-auto-op" not in element.attrib:
            return f"op({quoted(text)})"
    return VARIANTS[variant].format(symbol(text)) if variant else symbol(text)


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


def in_a_sentence(math: Element) -> str:
    """A line may end at an operator, but not at one inside short brackets."""
    codes, opened = list[str](), list[tuple[int, int]]()
    for i, child in enumerate(math):
        sign = (child[0] if child.tag in SCRIPTS else child).text
        if sign in (")", "]") and opened:
            first, start = opened.pop()
            if 2 < i - first <= SHORT_BRACKETS:
                codes[start:] = [f'class("normal",{JOIN.join(codes[start:])})']
        codes += filter(None, [convert(child)])
        if sign in ("(", "["):
            opened.append((i + 1, len(codes)))
    return JOIN.join(codes) or NOTHING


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
    is_classed = has_operator or kind in ("REL", "BIN")
    return classed(element, row(element)) if is_classed else row(element)


def scripted(element: Element) -> str:
    base, *scripts = element
    code, mark = convert(base) or NOTHING, scripts[0]
    is_stacked = element.tag.startswith(("munder", "mover"))
    if mark.tag == "mo" and (name := MARKS.get(element.tag, {}).get(mark.text or "")):
        return f"{name}({code})"
    moves = base.get("movablelimits", str(base.text in ("∑", "∏", "⋃", "⋂")).lower())
    if is_stacked and moves != "true":
        code = f"limits({code})"
    elif not is_stacked and base.tag == "mo":
        code = f"scripts({code})"
    places = zip(SCRIPTS[element.tag], scripts, strict=True)
    return f"attach({code},{','.join(f'{p}:{convert(s)}' for p, s in places)})"


def aligned(cells: list[str]) -> str:
    """In pairs, with room between one pair and the next."""
    starts = ["", *["", "wide "] * len(cells)]
    return "&".join(start + cell for start, cell in zip(starts, cells, strict=False))


def table(element: Element, is_whole: bool = False) -> str:
    rows = [[row(cell) for cell in line] for line in element]
    if element.get("displaystyle") != "true":
        side, *others = set(element.get("columnalign", "center").split())
        if others:
            raise BookError("the PDF cannot align an array's columns differently")
        cells = " ;".join(map(",".join, rows))
        return f"mat(delim:#none,align:#{side},column-gap:#1em,{cells})"
    if is_whole:
        return " \\ ".join(map(aligned, rows))
    return f"mat(delim:#none,{';'.join(f'display({aligned(r)})' for r in rows)})"


def check(element: Element) -> None:
    """Refuse what ``convert`` would pass over in silence."""
    known = UNDERSTOOD.get(element.tag, "").split()
    for name, value in element.attrib.items():
        if (
            (name not in known and not name.startswith("data-"))
            or (name == "mathvariant" and value not in VARIANTS)
            or (
                name == "scriptlevel" and value != "0" and not element.findall("mtable")
            )
        ):
            raise BookError(f'the PDF cannot set <{element.tag} {name}="{value}">')
    if element.tag == "mlabeledtr":
        raise BookError("the PDF cannot set \\tag: use \\label")


def typst_of(math: Element) -> str:
    for element in math.iter():
        check(element)
    return convert(math) if math.get("display") else in_a_sentence(math)


def convert(element: Element) -> str:
    match element.tag:
        case "math" if [child.tag for child in element] == ["mtable"]:
            return table(element[0], is_whole=True)
        case "math":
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
            return STYLES.get(element.get("displaystyle", ""), "{}").format(
                row(element)
            )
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
