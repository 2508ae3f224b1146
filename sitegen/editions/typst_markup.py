"""A chapter's tree as Typst's markup. How each thing looks is left to book.typ."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from sitegen.editions import typst_math
from sitegen.editions.tree import has, make, text_of
from sitegen.editions.typst_math import quoted
from sitegen.project import BookError, naming
from sitegen.translating.widths import CLOSING, cells

SPECIAL = re.compile(r"[\\#$*_`<>@\[\]~/=+-]|(?<=\d)\.(?= |$)|\.(?=\.\.)")
LONG_CALL = re.compile(r"(?<=[A-Za-z]{16})(?=\()")  # a line may end after the name
SIMPLE = {
    "em": "emph",
    "i": "emph",
    "strong": "strong",
    "b": "strong",
    "sub": "sub",
    "sup": "super",
    "kbd": "strong",
    "dt": "term",
    "dd": "meaning",
    "blockquote": "meaning",
}
# A class that has a function of the same name in book.typ.
STYLED = {
    "made-by",
    "made-by-sticky",
    "measured",
    "letter",
    "index",
    "number",
    "remark",
    "answer",
}
WITH_PAGE = ("to-answer", "to-question")  # links that spell out their page
LONG_CELL = 130  # a last column whose cells average more goes under the others
WIDEST = 104  # characters in a line of the smallest type that code is set in
LONG_NAME = 13  # code in a sentence may break if it is longer
SHORT_BLOCK = 700  # characters; a longer aside or table may go over two pages
SHORT_FORMULA = 10  # symbols; a longer one may break
NUMERIC = re.compile(r"[-−+<>≈$]? ?[\d.,]+(e[-−+]?\d+)? ?(%|x|×|s|ms|[KMG]B)?|[-–—]?")


def escaped(text: str | None) -> str:
    text = SPECIAL.sub(r"\\\g<0>", re.sub(r"[ \n]+", " ", text or ""))
    return LONG_CALL.sub("#sym.zws;", text)


def array(items: list[str]) -> str:
    return "(" + "".join(f"{item}," for item in items) + ")"


def folded_lines(text: str) -> list[str]:
    """A line that no size of type can fit goes on after an arrow, at a space if any."""
    lines = []
    for line in text.expandtabs().split("\n"):
        while cells(line := line.rstrip()) > WIDEST:
            end = max(n for n in range(WIDEST + 1) if cells(line[:n]) <= WIDEST)
            space = line.rfind(" ", end // 2, end) + 1
            lines.append(line[: space or end].rstrip())
            line = f"  ↪ {line[space or end :]}"
        lines.append(line)
    return lines


def code_pieces(code: str) -> list[str]:
    return re.split(r"(?<=\w[/_.(])(?=[A-Za-z])", code)


def is_spelt_out(link: Element) -> bool:
    return text_of(link).rstrip("/") in link.get("href", "") and "." in text_of(link)


@dataclass
class Writer:
    homes: dict[str, str]  # the chapter that holds each anchor
    chapter: str
    depth: int  # of the chapter among the bookmarks

    def inside(self, element: Element) -> str:
        pieces = [escaped(element.text)]
        for child in element:
            pieces.append(self.write(child))
            if self.is_far(child):
                pieces.append(f"#page-of(<{child.get('href', '')[1:]}>);")
            is_boxed = child.tag == "code" or has(child, "arithmatex")
            if is_boxed and (child.tail or " ")[0] in CLOSING:
                pieces.append("#sym.wj;")
            pieces.append(escaped(child.tail))
        return "".join(pieces)

    def is_far(self, element: Element) -> bool:
        target = element.get("href", "")
        if not target.startswith("#") or element.get("class", "term") != "term":
            return False
        # An equation of this chapter is found by its number.
        return ".eq-" not in target or self.homes[target[1:]] != self.chapter

    def content(self, element: Element) -> str:
        """Its anchor goes inside, where no page break can part the two."""
        anchor = element.get("id")
        mark = f"#metadata(none)<{anchor}>" if anchor else ""
        return f"[{mark}{self.inside(element)}]"

    def link(self, element: Element) -> str:
        target, text = element.get("href", ""), self.content(element)
        if not target.startswith("#"):
            call = "near" if has(element, "listed") else "web"
            call = "link" if is_spelt_out(element) else call
            return f"#{call}({quoted(target)}){text};"
        kind = element.get("class") if element.get("class") in WITH_PAGE else "near"
        return f"#{kind}(<{target[1:]}>){text};"

    def item(self, element: Element) -> str:
        """Addresses follow it: Typst may put a list's footnote on the wrong page."""
        addresses = ""
        for link in element.iterfind(".//a[@href]"):
            if not (
                link.get("class")
                or link.attrib["href"].startswith("#")
                or is_spelt_out(link)
            ):
                link.set("class", "listed")
                addresses += f"#spelt-out({quoted(link.attrib['href'])});"
        return f"{self.content(element)[:-1].rstrip()}{addresses}]"

    def formula(self, element: Element) -> str:
        with naming(element[0].get("alttext")):
            code = typst_math.typst_of(element[0])
        if element.tag == "span":
            is_short = len(text_of(element)) <= SHORT_FORMULA
            return f"#box(${code}$);" if is_short else f"${code}$"
        anchor = f"<{element.get('id')}>" if element.get("id") else "none"
        number = quoted(element.get("data-number", ""))
        return f"\n\n#formula({number},{anchor},$ {code} $)\n\n"

    def listing(self, element: Element) -> str:
        lines = folded_lines(element.text or "")
        return (
            f"\n\n#listing({quoted(element.get('class', ''))},"
            f"{quoted(element.get('data-title', ''))},"
            f"{quoted(element.get('data-language', 'text'))},"
            f"{max(map(cells, lines))},{quoted(chr(10).join(lines))})\n\n"
        )

    def figure(self, element: Element) -> str:
        picture, caption = element
        if picture.tag == "img":
            body = f"single({self.image(picture)})"
        else:
            frames = [f"({self.content(t)},{self.image(i)})" for t, i in picture]
            body = f"frames{array(frames)}"
        call = f"plate(<{element.get('id')}>,{body})"
        return f"\n\n#{call}{self.content(caption)}\n\n"

    def image(self, element: Element) -> str:
        source, alt = element.get("src", ""), element.get("alt", "")
        return f"image.with({quoted(source)},alt:{quoted(alt)})"

    def cards(self, element: Element) -> str:
        cards = [
            f"({self.image(box[0]) if len(box) else 'none'},{self.content(text)})"
            for box, text in element
        ]
        return f"\n\n#cards{array(cards)}\n\n"

    def longest_piece(self, column: list[Element]) -> str:
        """What no line break can shorten: the column must be as wide as that."""
        pieces = ["[]"]
        for cell in column:
            hard = [e for e in cell.iter() if e.tag == "code" or has(e, "arithmatex")]
            for code in (e for e in hard if e.tag == "code"):
                parts = [text := text_of(code)]
                if len(text) > LONG_NAME:
                    parts = [part for p in code_pieces(text) for part in p.split()]
                pieces.append(f"raw({quoted(max(parts, key=len))})")
            pieces += [f"[{self.write(e)}]" for e in hard if e.tag != "code"]
            prose = " ".join([cell.text or "", *(e.tail or "" for e in cell)])
            prose += " ".join(f" {e.text or ''}" for e in cell if e not in hard)
            prose = LONG_CALL.sub(" ", prose)
            words = iter(re.findall(r"[^\s\u2e80-\uffff]+|[\u2e80-\uffff]{1,3}", prose))
            longest = escaped(max(words, key=cells, default=""))
            pieces.append(f"strong[{longest}]" if cell.tag == "th" else f"[{longest}]")
        return array(list(dict.fromkeys(pieces)))

    def term(self, names: Element, meaning: Element) -> str:
        """A row of the glossary: the term, a line break, and its name abroad."""
        link, abroad = make("span", "", names[0]), names[-1].tail or ""
        abroad *= abroad.lower() != text_of(link).lower()
        return f"({self.content(link)},[{escaped(abroad)}],{self.content(meaning)})"

    def table(self, element: Element) -> str:
        head, body = (element.findall(f"{part}/tr") for part in ("thead", "tbody"))
        if element.find(".//*[@class='term']") is not None:
            return f"\n\n#glossary{array([self.term(*row) for row in body])}\n\n"
        if len({len(row) for row in head + body}) > 1:
            raise BookError("the PDF cannot set a table with merged cells")
        columns = [list(column) for column in zip(*head, *body, strict=True)]
        sides = [
            "right"
            if i and all(NUMERIC.fullmatch(text_of(c)) for c in column[len(head) :])
            else "left"
            for i, column in enumerate(columns)
        ]
        top, rest = (
            array([array([self.content(cell) for cell in row]) for row in rows])
            for rows in (head, body)
        )
        lengths = [cells(text_of(cell)) for cell in columns[-1]]
        if len(columns) > 2 and sum(lengths) > LONG_CELL * len(lengths):
            return f"\n\n#records({top},{rest})\n\n"
        least = array([self.longest_piece(column) for column in columns])
        is_long = len(body) > (12 if cells(text_of(element)) < SHORT_BLOCK else 7)
        sticks = has(element, "leads") and not is_long
        keeping = f"breakable:{is_long},sticky:{sticks}".lower()
        return f"\n\n#ruled({array(sides)},{least},{top},{rest},{keeping})\n\n"

    def write(self, element: Element) -> str:
        tag, kind = element.tag, element.get("class", "")
        if has(element, "arithmatex"):
            return self.formula(element)
        if kind in STYLED:
            call = f"#{kind}{self.content(element)}"
            return f"\n\n{call}\n\n" if tag in ("p", "div") else f"{call};"
        if tag in SIMPLE:
            return f"#{SIMPLE[tag]}{self.content(element)};"
        match tag:
            case "p" if kind == "entry":
                name, *links = element
                places = array([f"<{link.get('href', '')[1:]}>" for link in links])
                return f"\n#entry({self.content(name)},{places})"
            case "p" if element.find("a[@class='to-question']") is not None:
                return f"\n\n#question{self.content(element)}\n\n"
            case "p" if has(element, "leads"):
                return f"\n\n#leads{self.content(element)}\n\n"
            case "div" if kind == "outputs":
                lines = "\n".join(map(text_of, element)).split("\n")
                widest = max(map(cells, lines))
                outputs = array([f"[{self.write(output)}]" for output in element])
                return f"\n\n#outputs({widest},{len(lines)},{outputs})\n\n"
            case "div" if kind == "cards":
                return self.cards(element)
            case "p" | "div" | "dl":
                return f"\n\n{self.content(element)[1:-1]}\n\n"
            case "span":
                return f"#{self.content(element)};"
            case "h2" | "h3" | "h4" | "h5" | "h6":
                call = f"section({tag[1]},{self.depth},<{element.get('id')}>)"
                return f"\n\n#{call}[{self.inside(element)}]\n\n"
            case "ul" | "ol":
                items = ",".join(self.item(item) for item in element)
                start = f"enum(start:{element.get('start', 1)},"
                return f"\n\n#{'list(' if tag == 'ul' else start}{items})\n\n"
            case "aside":
                title, *blocks = element
                style = "warning" if has(element, "warning") else "note"
                body = "".join(map(self.write, blocks))
                is_long = str(cells(text_of(element)) > SHORT_BLOCK).lower()
                call = f'aside("{style}",{is_long},{self.content(title)})'
                return f"\n\n#{call}[{body}]\n\n"
            case "code":
                if len(code := text_of(element)) <= LONG_NAME:
                    return f"#box(raw({quoted(code)}));"
                pieces = [
                    s for p in code_pieces(code) for s in re.findall(r" +|[^ ]+", p)
                ]
                return "".join(
                    f"#box(raw({quoted(p)}));" if p.strip() else f"#raw({quoted(p)});"
                    for p in pieces
                )
            case "br":
                return "#linebreak();"
            case "hr":
                return "\n\n#line(length:100%)\n\n"
            case "a":
                return self.link(element)
            case "pre":
                return self.listing(element)
            case "figure":
                return self.figure(element)
            case "table":
                return self.table(element)
        raise BookError(f"the PDF cannot set <{tag}>")
