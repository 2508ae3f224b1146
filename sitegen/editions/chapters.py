"""Read a page's Markdown as the site does, into a tree with its embeds in place."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from markdown import Markdown

from sitegen.editions.manuscript import SLOT, Page
from sitegen.editions.tree import (
    content_of,
    families,
    has,
    make,
    parse,
    replace,
    text_of,
)
from sitegen.editions.words import word
from sitegen.project import BookError
from sitegen.rendering.formulas import LinkReferences, NumberEquations

EXTENSIONS = [
    "admonition",
    "attr_list",
    "def_list",
    "footnotes",
    "tables",
    "toc",
    "pymdownx.details",
    "pymdownx.highlight",
    "pymdownx.superfences",
    "pymdownx.arithmatex",
]
SETTINGS: dict[str, dict[str, object]] = {
    "pymdownx.highlight": {"pygments_lang_class": True},
    "pymdownx.arithmatex": {
        "generic": True,
        "inline_syntax": ["dollar"],
        "block_syntax": ["dollar"],
    },
}
SITE_ONLY = ("site-only", "way-in", "progress-legend")


@dataclass
class Chapter:
    """A page of the site, or the answers, or the index."""

    name: str  # its anchor, and the start of every anchor in it
    title: Element
    body: Element
    number: str = ""
    part: str = ""
    group: str = ""

    def kicker(self, language: str) -> str:
        """Such as "Chapter 7"."""
        if not self.number:
            return ""
        kind = "lab" if self.number[-1].isdigit() else "primer"
        kind = "chapter" if self.number.isdigit() else kind
        return word(kind, language).format(self.number)

    @property
    def full_title(self) -> str:
        return f"{self.number}. " * bool(self.number) + text_of(self.title)

    @property
    def sections(self) -> list[Element]:
        """For the contents, which need not spell out the alphabet."""
        return [h for h in self.body.findall("h2") if len(text_of(h)) > 1]


def anchor_of(path: str, anchor: str = "") -> str:
    name = path.removesuffix(".md").replace("/", "-")
    return f"{name}.{anchor.replace(':', '_')}" if anchor else name


def reader() -> Markdown:
    md = Markdown(extensions=EXTENSIONS, extension_configs=SETTINGS)
    md.preprocessors.register(LinkReferences(md), "equation_links", 27)
    md.treeprocessors.register(NumberEquations(md), "equation_numbers", 15)
    return md


def filled(slot: Element, html: str) -> list[Element]:
    embed = parse(html)
    if (figure := embed.find("figure")) is not None:
        number, *remark = figure[-1]
        slot.text = (slot.text or "").removeprefix(SLOT)
        figure[-1] = make("figcaption", "", number, *content_of(slot), " ", *remark)
    return list(embed)


def listing_of(fence: Element) -> Element:
    code, title = fence.find("pre"), fence.findtext("span", "")
    assert code is not None
    language = re.findall(r"language-(\S+)", fence.get("class", "")) or ["text"]
    settings = {"data-title": title, "data-language": language[0]}
    return make("pre", "code", text_of(code).rstrip(), **settings)


def chapter_of(page: Page, md: Markdown, language: str) -> Chapter:
    body, embeds = parse(md.reset().convert(page.markdown)), iter(page.embeds)
    parents = {child: parent for parent, child in families(body)}
    for element in list(body.iter()):
        if element.tag == "p" and (element.text or "").startswith(SLOT):
            replace(parents[element], element, *filled(element, next(embeds)))
        elif has(element, "highlight"):
            replace(parents[element], element, listing_of(element))
        elif any(has(element, kind) for kind in SITE_ONLY):
            replace(parents[element], element)
    if next(embeds, None) is not None:  # each later one would stand in the wrong place
        raise BookError(f"{page.place.path}: put blank lines around each directive")
    place, title = page.place, body.find("h1")
    if title is not None:
        body.remove(title)
    if title is None or place.path == "index.md":
        title = make("h1", "", word("preface", language))
    for element in body.iter():
        if anchor := element.get("id"):
            element.set("id", anchor_of(place.path, anchor))
    name = anchor_of(place.path)
    return Chapter(name, title, body, page.number, place.part, place.group)
