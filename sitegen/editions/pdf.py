"""Set a volume with Typst."""

import shutil
import tempfile
from copy import deepcopy
from itertools import pairwise
from pathlib import Path
from typing import Literal
from xml.etree.ElementTree import Element

from sitegen.editions.chapters import Chapter
from sitegen.editions.fonts import chinese_fonts
from sitegen.editions.links import homes_of
from sitegen.editions.tree import has, text_of
from sitegen.editions.typst_markup import Writer, array, escaped
from sitegen.editions.typst_math import quoted
from sitegen.editions.volume import Part, Volume
from sitegen.project import BookError, naming, write_atomically

TEMPLATE = Path(__file__).with_name("book.typ")
GRAMMAR = TEMPLATE.with_name("python.sublime-syntax")
# PDF/A refuses a character that no font has, where plain PDF prints an empty box.
STANDARD: Literal["a-2b"] = "a-2b"
SET_OFF = ("pre", "table", "ul", "ol")
SHORT = 240  # characters in a paragraph that stays on the page of what it leads to


def leads_on(paragraph: Element) -> bool:
    text = text_of(paragraph).rstrip()
    return len(text) < SHORT * (1 if text.endswith((".", "。")) else 2)


def mark_for_pages(body: Element) -> None:
    """Which paragraphs must not end a page."""
    for parent in body.iter():
        for first, second in pairwise(parent):
            is_shown = second.get("class") in ("output", "outputs")
            if has(first, "made-by") and (is_shown or second.tag == "figure"):
                first.set("class", "made-by-sticky")
            elif first.tag == "table" and has(second, "measured"):
                first.set("class", "leads")
            is_set_off = second.tag in SET_OFF or has(second, "arithmatex")
            if first.tag == "p" and is_set_off and leads_on(first):
                first.attrib.setdefault("class", "leads")


def source_of(volume: Volume) -> tuple[str, str]:
    """The lines that set the book up, and those that follow the cover."""
    book, homes = volume.manuscript, homes_of(volume.chapters)

    def writer(chapter: Chapter) -> Writer:
        return Writer(homes, chapter.name, 1 + bool(chapter.part))

    def facts(chapter: Chapter) -> str:
        inside = writer(chapter).inside
        sections = [f"(<{h.get('id')}>,[{inside(h)}])" for h in chapter.sections]
        return (
            f"(target:<{chapter.name}>,number:{quoted(chapter.number)},"
            f"kicker:{quoted(chapter.kicker(book.language))},"
            f"group:{quoted(chapter.group)},title:[{inside(chapter.title)}],"
            f"depth:{writer(chapter).depth},"
            f"sections:{array(sections)})"
        )

    def part_facts(part: Part) -> str:
        return (
            f"(target:<{part.name}>,kicker:{quoted(part.kicker)},"
            f"title:{quoted(part.title)},"
            f"chapters:{array([*map(facts, part.chapters)])})"
        )

    colophon = [*volume.colophon, volume.word("page marks"), volume.word("set in")]
    lines = [
        f"#let parts = {array([*map(part_facts, volume.parts)])}",
        f"#front({array([f'[{escaped(line)}]' for line in colophon])},parts)",
    ]
    for i, part in enumerate(volume.parts):
        if part.title:
            lines.append(f"#part(parts.at({i}))")
        for j, chapter in enumerate(part.chapters):
            mark_for_pages(tree := deepcopy(chapter.body))
            with naming(chapter.name):
                body = writer(chapter).inside(tree)
            lines.append(f"#chapter(parts.at({i}),{j})[{body}]")
    return '#import "book.typ": *\n#show: book\n#cover()\n', "\n".join(lines)


def typeset(volume: Volume, cache: Path) -> tuple[bytes, bytes]:
    """The PDF, and its cover as a PNG."""
    import typst
    from matplotlib import get_data_path

    book = volume.manuscript
    words = {
        key: volume.word(key) for key in ("contents", "author", "page", "index note")
    }
    inputs = words | {"language": book.language, "title": book.title}
    inputs["subtitle"] = book.subtitle
    start, rest = source_of(volume)
    fonts = chinese_fonts(rest + "".join(inputs.values()), cache)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(TEMPLATE, folder)
        shutil.copy(GRAMMAR, folder)
        shutil.copy(Path(get_data_path(), "fonts", "ttf", "DejaVuSans.ttf"), folder)
        files = {"main.typ": start + rest, "cover.typ": start, **book.pictures}
        for file, text in files.items():
            write_atomically(folder / file, text)
        compiler = typst.Compiler(
            root=folder,
            font_paths=[fonts, folder],
            ignore_system_fonts=True,
            sys_inputs=inputs,
        )
        try:
            cover = compiler.compile(folder / "cover.typ", format="png", ppi=150)
            pdf, warnings = compiler.compile_with_warnings(
                folder / "main.typ",
                pdf_standards=[STANDARD],
                timestamp=book.modified,
                pdf_tags=False,
            )
        except typst.TypstError as error:
            raise BookError(f"Typst: {error.diagnostic[:2000]}") from None
    if warnings:
        raise BookError(f"Typst: {warnings[0].diagnostic[:2000]}")
    assert isinstance(pdf, bytes) and isinstance(cover, bytes)
    return pdf, cover
