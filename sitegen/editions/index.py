"""The index: each name in the glossary, with the places that teach it."""

import re
import unicodedata
from itertools import groupby, takewhile
from xml.etree.ElementTree import Element

from sitegen.editions.chapters import Chapter, anchor_of
from sitegen.editions.scripts import ask
from sitegen.editions.tree import make, text_of
from sitegen.editions.words import word
from sitegen.reading.glossary import Term

# The first character under each letter, in the pinyin order of Unicode's CLDR.
INITIALS = dict(
    zip(
        "吖丷嚓咑妸发旮哈丌咔垃呣嗯喔妑七呥仨他屲夕丫帀",
        "ABCDEFGHJKLMNOPQRSTWXYZ",
        strict=True,
    )
)
# A character with two readings is sorted by one of them. These words need the other.
SOUNDS_LIKE = {
    "重抽": "虫抽",
    "重采": "虫采",
    "重复": "虫复",
    "重构": "虫构",
    "重建": "虫建",
    "长度": "常度",
    "长尾": "常尾",
    "调": "条",
    "似然": "四然",
    "弹": "谈",
    "伽马": "嘎马",
    "校": "叫",
    "行": "航",
}


def letters_and_order(names: list[str], language: str) -> list[tuple[str, int]]:
    """Each name's letter and its place in the list, in the order of the index."""
    plain = [
        re.sub(r"^\W+|[^\w ]", "", unicodedata.normalize("NFKD", n.replace("-", " ")))
        for n in names
    ]
    found = [
        (name[0].upper() if re.match("[A-Za-z]", name) else "#", i)
        for i, name in sorted(enumerate(plain), key=lambda pair: pair[1].lower())
        if language != "zh" or not re.match("[一-鿿]", name)
    ]
    if language == "zh":
        said = [
            re.sub("|".join(SOUNDS_LIKE), lambda m: SOUNDS_LIKE[m[0]], n) for n in plain
        ]
        letter, letters = "A", list(INITIALS.values())
        for place in ask("pinyin.mjs", [*INITIALS, *said]):
            if (i := place - len(letters)) < 0:
                letter = letters[place]
            elif re.match("[一-鿿]", said[i]):
                found.append((letter, i))
    return sorted(found, key=lambda pair: pair[0])


def place_of(names: list[str], chapter: Chapter, anchor: str) -> str:
    """The section's first paragraph that has the term in bold, or has it at all."""
    blocks = list(chapter.body.iter())
    start = next((i for i, b in enumerate(blocks) if b.get("id") == anchor), 0)
    section = takewhile(lambda block: block.tag != "h2", blocks[start + 1 :])
    paragraphs = [block for block in section if block.tag in ("p", "li")]
    for tag in ("strong", None):
        for paragraph in paragraphs:
            parts = paragraph.iter(tag) if tag else [paragraph]
            text = " ".join(map(text_of, parts)).lower()
            if any(re.sub(r" *[(（].*", "", name).lower() in text for name in names):
                fresh = f"{chapter.name}.paragraph_{blocks.index(paragraph)}"
                return paragraph.attrib.setdefault("id", fresh)
    return anchor if start else chapter.name


def index_of(
    chapters: list[Chapter], terms: list[Term], language: str
) -> list[Chapter]:
    """One more chapter, unless there is no term."""
    by_name = {chapter.name: chapter for chapter in chapters}
    entries: dict[str, dict[str, Chapter]] = {}
    known_as: dict[str, str] = {}  # the book's own name for another one
    for term in terms:
        for section in term.sections:
            path, _, anchor = section.partition("#")
            if chapter := by_name.get(anchor_of(path)):
                names = term.names[language]
                place = place_of(names, chapter, anchor_of(path, anchor))
                for name in names:
                    if name != names[0]:
                        known_as.setdefault(name, names[0])
                    entries.setdefault(name, {})[place] = chapter
    if not entries:
        return []

    own_names = {term.names[language][0] for term in terms}

    def entry(name: str) -> Element:
        links = [
            make("a", "", chapter.number or chapter.full_title, href=f"#{place}")
            for place, chapter in entries[name].items()
        ]
        for link in links[:-1]:
            link.tail = ", "
        label = make("span", "", name)
        if name in known_as and name not in own_names:
            see = word("see", language).format(known_as[name])
            label = make("span", "", f"{name} ", make("span", "remark", f"({see})"))
        return make("p", "entry", label, "\u2002", *links)

    names, body = list(entries), make("div", "index")
    for letter, group in groupby(letters_and_order(names, language), lambda p: p[0]):
        body.append(make("p", "letter", letter))
        body.extend(entry(names[i]) for _, i in group)
    title = make("h1", "", word("index", language))
    return [Chapter("the-index", title, make("div", "", body))]
