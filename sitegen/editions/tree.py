"""Small tools for the tree of HTML elements that both formats are written from."""

from collections.abc import Iterator
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, TreeBuilder

EMPTY = {"br", "hr", "img"}


class Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.builder = TreeBuilder()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.builder.start(tag, {name: value or "" for name, value in attrs})
        if tag in EMPTY:
            self.builder.end(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag not in EMPTY:
            self.builder.end(tag)

    def handle_data(self, data: str) -> None:
        self.builder.data(data)


def parse(html: str) -> Element:
    """A div that holds it all."""
    parser = Parser()
    parser.feed(f"<div>{html}</div>")
    parser.close()
    return parser.builder.close()


def make(tag: str, kind: str = "", *content: Element | str, **more: str) -> Element:
    element = Element(tag, {"class": kind, **more} if kind else more)
    for piece in content:
        if not isinstance(piece, str):
            element.append(piece)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + piece
        else:
            element.text = (element.text or "") + piece
    return element


def has(element: Element, kind: str) -> bool:
    return kind in element.get("class", "").split()


def text_of(element: Element) -> str:
    return "".join(element.itertext())


def content_of(element: Element) -> list[Element | str]:
    return [element.text or "", *element]


def families(root: Element) -> Iterator[tuple[Element, Element]]:
    """Each element with its parent. The tree may be changed meanwhile."""
    yield from [(parent, child) for parent in root.iter() for child in parent]


def replace(parent: Element, old: Element, *new: Element) -> None:
    place = list(parent).index(old)
    if new:
        new[-1].tail = old.tail
    elif place:
        parent[place - 1].tail = (parent[place - 1].tail or "") + (old.tail or "")
    else:
        parent.text = (parent.text or "") + (old.tail or "")
    parent[place : place + 1] = new
