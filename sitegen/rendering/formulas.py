"""Markdown extension: formulas as SVG and MathML, with numbered equations.

``pymdownx.arithmatex`` finds the formulas; this typesets what it found.
"""

import html
import re
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from sitegen.project import BookError, Project
from sitegen.reading.directives import replace_in_prose
from sitegen.rendering.typesetter import typeset

LABEL = r"\\label\{(?P<label>[\w:-]+)\}"
REFERENCE = r"\\eqref\{(?P<label>[\w:-]+)\}"
NOT_PROSE = r"(?s)<(code|pre|textarea)\b.*?</\1>|<[^>]*>"
GLYPH = re.compile(r'<use [^>]*href="#([^"]*)"')
FORMULA = re.compile(
    r'(?P<open><div class="arithmatex"[^>]*>)\\\[(?P<display>.*?)\\\]</div>'
    r'|<span class="arithmatex">\\\((?P<inline>.*?)\\\)</span>'
    r"(?P<stop>[,.:;?)，。：；？、）]*)",
    re.DOTALL,
)


def equation_numbers(markdown: str) -> dict[str, int]:
    numbers: dict[str, int] = {}

    def count(match: re.Match[str]) -> str:
        if match["label"] in numbers:
            raise BookError(f"{match[0]} is there twice")
        numbers[match["label"]] = len(numbers) + 1
        return ""

    replace_in_prose(LABEL, count, markdown)
    return numbers


class LinkReferences(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        markdown = "\n".join(lines)
        numbers = equation_numbers(markdown)

        def link(match: re.Match[str]) -> str:
            if match["label"] not in numbers:
                raise BookError(f"{match[0]} has no \\label on this page")
            return f"[({numbers[match['label']]})](#eq-{match['label']})"

        return replace_in_prose(REFERENCE, link, markdown).split("\n")


class NumberEquations(Treeprocessor):
    def run(self, root: Element) -> None:
        number = 0
        for block in root.iterfind(".//div[@class='arithmatex']"):
            if match := re.search(LABEL, block.text or ""):
                number += 1
                block.text = AtomicString(re.sub(LABEL, "", match.string, count=1))
                block.set("id", f"eq-{match['label']}")
                block.set("data-number", str(number))


def with_glyphs(page: str, glyphs: dict[str, str]) -> str:
    """Each section brings the glyphs that are new in it, so none waits for the rest."""

    def new_in(part: str) -> str:
        new = "".join(glyphs.pop(name, "") for name in GLYPH.findall(part))
        return (
            new and f'<svg class="glyphs" aria-hidden="true"><defs>{new}</defs></svg>'
        )

    # After the title, which the theme expects first.
    head, title_end, rest = page.partition("</h1>")
    sections = (new_in(section) + section for section in re.split("(?=<h2 )", rest))
    return head + title_end + new_in(head) + "".join(sections)


class Typeset(Postprocessor):
    def __init__(self, md: Markdown, cache: Path) -> None:
        super().__init__(md)
        self.cache = cache

    def run(self, text: str) -> str:
        formulas = [
            (html.unescape(match["display"] or match["inline"]), bool(match["open"]))
            for match in FORMULA.finditer(text)
        ]
        prose = re.sub(NOT_PROSE, "", FORMULA.sub("", text))
        if stray := re.search(r"(\$\$|\\[a-z]{3,})[^<]{0,60}", prose):
            raise BookError(
                f"TeX outside a formula: {stray[0]!r}. Put blank lines around $$, "
                "and no space just inside $"
            )
        if not formulas:
            return text
        for tex, _ in formulas:
            if "\\label" in tex:
                raise BookError(f"only a display formula takes a label, one: {tex}")
        answers = typeset(formulas, self.cache)
        pending = zip(formulas, answers, strict=True)

        def insert(match: re.Match[str]) -> str:
            (tex, _), answer = next(pending)
            rest = f' data-tex="{html.escape(" ".join(tex.split()))}">{answer["html"]}'
            if match["open"]:
                return f"{match['open'].removesuffix('>')}{rest}</div>"
            # Punctuation goes inside, so that it cannot begin the next line.
            return f'<span class="arithmatex"{rest}{match["stop"]}</span>'

        glyphs = {g.split('"')[1]: g for answer in answers for g in answer["glyphs"]}
        return with_glyphs(FORMULA.sub(insert, text), glyphs)


class FormulaExtension(Extension):
    def __init__(self, **settings: Any) -> None:
        self.config = {"root": [".", "The project's folder"]}
        super().__init__(**settings)

    def extendMarkdown(self, md: Markdown) -> None:
        cache = Project.at(Path(self.getConfig("root"))).cache
        md.preprocessors.register(LinkReferences(md), "equation_links", 27)
        md.treeprocessors.register(NumberEquations(md), "equation_numbers", 15)
        md.postprocessors.register(Typeset(md, cache), "typeset", 1)


makeExtension = FormulaExtension
