"""A chapter's tree as the XHTML of an EPUB."""

from copy import deepcopy
from html import escape
from xml.etree.ElementTree import Element, tostring

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from sitegen.editions.chapters import Chapter
from sitegen.editions.epub_math import for_browsers
from sitegen.editions.tree import content_of, families, has, make, parse, replace
from sitegen.editions.words import word
from sitegen.translating.widths import CLOSING

PAGE = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" \
lang="{language}" xml:lang="{language}">
<head><title>{title}</title><link rel="stylesheet" href="book.css"/></head>
<body>{body}</body>
</html>
"""


def page(title: str, body: str, language: str) -> str:
    return PAGE.format(language=language, title=escape(title), body=body)


def listing(pre: Element) -> Element:
    code, kind = pre.text or "", pre.get("class", "")
    html = escape(code)
    if pre.get("data-language") == "python":
        html = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
    block = parse(
        "".join(f'<span class="line">{s}\n</span>' for s in html.splitlines())
    )
    block.tag = "pre"
    title = [make("p", "title", text)] if (text := pre.get("data-title")) else []
    return make("div", f"listing {kind}", *title, block)


def chapter_page(chapter: Chapter, homes: dict[str, str], language: str) -> str:
    title = make("h1", "", *content_of(deepcopy(chapter.title)), id=chapter.name)
    kicker = " · ".join(filter(None, [chapter.kicker(language), chapter.group]))
    header = make("header", "", make("p", "kicker", kicker), title)
    root = make("section", "", header, *deepcopy(chapter.body))
    for parent, element in families(root):
        if element.tag == "pre":
            replace(parent, element, listing(element))
        elif has(element, "index"):
            element.insert(0, make("p", "", word("index of chapters", language)))
        elif element.tag == "table":
            replace(parent, element, make("div", "table", element))
            element.tail = ""
        elif element.tag == "math":
            for_browsers(element)
            if parent.tag == "span":  # punctuation goes inside, not to the next line
                tail = parent.tail or ""
                parent.tail = tail.lstrip(f",.:;?){CLOSING}")
                element.tail = tail.removesuffix(parent.tail)
            if number := parent.attrib.pop("data-number", ""):
                parent.append(make("span", "tag", f"({number})"))
        elif element.tag == "a" and (target := element.get("href", ""))[:1] == "#":
            element.set("href", f"{homes[target[1:]]}.xhtml{target}")
    return page(chapter.full_title, tostring(root, encoding="unicode"), language)
