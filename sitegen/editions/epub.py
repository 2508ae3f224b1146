"""Pack a volume as an EPUB 3. Nothing in it depends on the clock or the machine."""

import io
import re
import uuid
import zipfile
from datetime import UTC, datetime
from html import escape
from pathlib import Path

from sitegen.editions.chapters import Chapter
from sitegen.editions.epub_pages import chapter_page, page
from sitegen.editions.links import homes_of
from sitegen.editions.tree import text_of
from sitegen.editions.volume import Part, Volume
from sitegen.node import node_modules
from sitegen.project import read

STYLE = Path(__file__).with_name("book.css")
# Without a font made for formulas, a reader's brackets and roots cannot stretch.
MATH_FONT = "@fontsource/stix-two-math"
TYPES = {
    "woff2": "font/woff2",
    "txt": "text/plain",
    "xhtml": "application/xhtml+xml",
    "svg": "image/svg+xml",
    "png": "image/png",
    "css": "text/css",
}
CONTAINER = """<?xml version="1.0"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book/package.opf" \
media-type="application/oebps-package+xml"/></rootfiles>
</container>
"""
PACKAGE = """<?xml version="1.0" encoding="UTF-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">{identifier}</dc:identifier>
<dc:title>{title}</dc:title>
<dc:description>{subtitle}</dc:description>
<dc:language>{language}</dc:language>
<meta property="dcterms:modified">{modified:%Y-%m-%dT%H:%M:%SZ}</meta>
<meta name="cover" content="cover.png"/>
</metadata>
<manifest>{items}</manifest>
<spine>{spine}</spine>
</package>
"""


def item(target: str, text: str, below: str = "") -> str:
    return (
        f'<li><a href="{target}">{escape(text)}</a>{below and f"<ol>{below}</ol>"}</li>'
    )


def chapter_item(chapter: Chapter) -> str:
    file = f"{chapter.name}.xhtml"
    sections = (item(f"{file}#{h.get('id')}", text_of(h)) for h in chapter.sections)
    return item(file, chapter.full_title, "".join(sections))


def part_item(part: Part) -> str:
    chapters = "".join(map(chapter_item, part.chapters))
    if not part.title:
        return chapters
    return item(f"{part.name}.xhtml", f"{part.kicker}\u2002{part.title}", chapters)


def pages_of(volume: Volume) -> dict[str, str]:
    """In reading order."""
    book, homes = volume.manuscript, homes_of(volume.chapters)
    title, contents = escape(book.title), volume.word("contents")
    colophon = "".join(f"<p>{escape(line)}</p>" for line in volume.colophon)
    bodies = {
        "the-cover": f'<div class="cover"><img src="cover.png" alt="{title}"/></div>',
        "the-title": f'<header><h1>{title}</h1></header><p class="subtitle">'
        f"{escape(book.subtitle)}</p><p>{volume.word('author')}</p>"
        f'<div class="colophon">{colophon}</div>',
        "the-contents": f'<nav epub:type="toc"><h1>{contents}</h1>'
        f"<ol>{''.join(map(part_item, volume.parts))}</ol></nav>",
    }
    pages = {n: page(book.title, body, book.language) for n, body in bodies.items()}
    for part in volume.parts:
        if part.title:
            items = "".join(
                item(f"{c.name}.xhtml", c.full_title) for c in part.chapters
            )
            body = (
                f'<header><p class="kicker">{part.kicker}</p><h1>{escape(part.title)}'
                f'</h1></header><ol class="chapters">{items}</ol>'
            )
            pages[part.name] = page(part.title, body, book.language)
        for chapter in part.chapters:
            pages[chapter.name] = chapter_page(chapter, homes, book.language)
    return {f"{name}.xhtml": text for name, text in pages.items()}


def manifest_item(name: str, content: str | bytes) -> str:
    role = {"cover.png": "cover-image", "the-contents.xhtml": "nav"}.get(name, "")
    if isinstance(content, str) and "<math " in content:
        role = "mathml"
    return (
        f'<item id="{name.replace("/", "-")}" href="{name}" '
        f'media-type="{TYPES[name.rpartition(".")[2]]}"'
        + (role and f' properties="{role}"')
        + "/>\n"
    )


def valid(svg: str) -> str:
    """Matplotlib gives a space's path no "d", and equal bitmaps the same id."""
    svg = re.sub(r'<path(?![^>]* d=")', '<path d=""', svg)
    return re.sub(r' id="image\w+"', "", svg)


def pack(volume: Volume, cover: bytes) -> bytes:
    book, pages = volume.manuscript, pages_of(volume)
    files: dict[str, str | bytes] = {**pages}
    files |= {name: valid(svg) for name, svg in book.pictures.items()}
    files |= {"cover.png": cover, "book.css": read(STYLE)}
    font = node_modules() / MATH_FONT
    files["math.woff2"] = next(font.glob("files/*.woff2")).read_bytes()
    files["math-licence.txt"] = read(font / "LICENSE")
    files["package.opf"] = PACKAGE.format(
        identifier=uuid.uuid5(uuid.NAMESPACE_OID, f"{book.title} {book.language}").urn,
        title=escape(book.title),
        subtitle=escape(book.subtitle),
        language=book.language,
        modified=datetime.fromtimestamp(book.modified, UTC),
        items="".join(manifest_item(*file) for file in files.items()),
        spine="".join(f'<itemref idref="{name}"/>\n' for name in pages),
    )
    files = {f"book/{name}": content for name, content in files.items()}
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("mimetype"), "application/epub+zip")
        for name, content in {"META-INF/container.xml": CONTAINER, **files}.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
