"""The PDF's Chinese fonts, cut from Noto's to the characters that the book uses.

npm has each font as a hundred variable slices, and Typst needs one file for a face.
"""

import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sitegen.node import node_modules, packages_key
from sitegen.project import digest, read, write_atomically

EM = 1000
TWO_CELLS = 1204  # of DejaVu Sans Mono, so that printed tables line up
# Chinese has no italic. Bold and emphasis are both set in the sans, as books do.
# For each source: its weight, then the family, style, width and scale of a face.
FACES = {
    "noto-serif-sc": [(400, "Book Chinese", "Regular", EM, 1.0)],
    "noto-sans-sc": [
        (400, "Book Chinese", "Italic", EM, 1.0),
        (700, "Book Chinese", "Bold", EM, 1.0),
        (400, "Book Chinese Mono", "Regular", TWO_CELLS, 1.1),
    ],
}
SHARED_PUNCTUATION = "·–—‘’“”…"


def open_slice(path: Path) -> Any:
    """Left to itself, fontTools packs every glyph again, only to unpack it."""
    from fontTools.ttLib import TTFont
    from fontTools.ttLib.woff2 import WOFF2GlyfTable, WOFF2LocaTable

    font = TTFont(path)
    if (entry := font.reader.tables["glyf"]).transformed:
        font["loca"], font["glyf"] = WOFF2LocaTable(), WOFF2GlyfTable()
        font["glyf"].reconstruct(entry.loadData(font.reader.transformBuffer), font)
    return font


def slices_with(package: str, codes: set[int]) -> Iterator[tuple[Any, set[int]]]:
    folder, left = node_modules() / "@fontsource-variable" / package, set(codes)
    for name, ranges in json.loads(read(folder / "unicode.json")).items():
        spans = re.findall(r"U\+(\w+)(?:-(\w+))?", ranges)
        held = {c for a, b in spans for c in range(int(a, 16), int(b or a, 16) + 1)}
        if held & left:
            file = f"{package}-{name.strip('[]')}-wght-normal.woff2"
            font = open_slice(folder / "files" / file)
            found = left & set(font.getBestCmap())
            left -= found
            yield font, found


def outlines_of(package: str, codes: set[int]) -> dict[int, dict[int, Any]]:
    """By weight and code: the strokes of a character, and its width."""
    from fontTools.pens.recordingPen import DecomposingRecordingPen

    outlines: dict[int, dict[int, Any]] = {face[0]: {} for face in FACES[package]}
    for font, found in slices_with(package, codes):
        names = font.getBestCmap()
        for weight, drawn in outlines.items():
            glyphs = font.getGlyphSet(location={"wght": weight})
            for code in found:
                pen, glyph = DecomposingRecordingPen(glyphs), glyphs[names[code]]
                glyph.draw(pen)
                drawn[code] = pen, glyph.width
    return outlines


def face_of(
    outlines: dict[int, Any], family: str, style: str, width: int, scale: float
) -> bytes:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    names = {code: f"uni{code:04X}" for code in sorted(outlines)}
    glyphs, widths = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": width}
    for code, name in names.items():
        (strokes, own_width), pen = outlines[code], TTGlyphPen(None)
        widths[name] = round(own_width * width / EM)
        shift = (widths[name] - own_width * scale) / 2
        strokes.replay(TransformPen(pen, (scale, 0, 0, scale, shift, 0)))
        glyphs[name] = pen.glyph()
    font, is_bold, is_italic = FontBuilder(EM), style == "Bold", style == "Italic"
    font.updateHead(created=0, modified=0, macStyle=is_bold + 2 * is_italic)
    font.font.recalcTimestamp = False
    font.font.cfg["fontTools.ttLib:OPTIMIZE_FONT_SPEED"] = True
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({n: (widths[n], g.xMin) for n, g in glyphs.items()})
    font.setupHorizontalHeader(ascent=880, descent=-120)
    name = f"{family.replace(' ', '')}-{style}"
    font.setupNameTable({"familyName": family, "styleName": style, "psName": name})
    font.setupOS2(
        usWeightClass=700 if is_bold else 400,
        fsSelection=32 * is_bold + is_italic or 64,
        fsType=0,
        sCapHeight=730,
        sTypoAscender=880,
        sTypoDescender=-120,
    )
    font.setupPost()
    font.save(file := io.BytesIO())
    return file.getvalue()


def chinese_fonts(text: str, cache: Path) -> Path:
    """A folder of fonts for this text."""
    characters = sorted({c for c in set(text) if c >= "\u2e80"} | {*SHARED_PUNCTUATION})
    key = digest("".join(characters), read(Path(__file__)), packages_key())
    folder = cache / "fonts" / key
    if not (folder / "done").exists():
        for package, faces in FACES.items():
            outlines = outlines_of(package, set(map(ord, characters)))
            for weight, family, style, width, scale in faces:
                face = face_of(outlines[weight], family, style, width, scale)
                write_atomically(folder / f"{family} {style}.ttf", face)
        (folder / "done").touch()
    return folder
