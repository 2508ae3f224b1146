"""Text as a terminal lays it out, where a Chinese character takes two cells."""

import re
from unicodedata import east_asian_width

CLOSING, OPENING = "，。、；：！？）”》", "（“《"
# A line may break between these: a word or a character, with its punctuation.
UNBROKEN = re.compile(rf" *[{OPENING}]*(?:[!-~\xa1-\u2bff]+|\S)[{CLOSING}]*")


def cells(text: str) -> int:
    return sum(1 + (east_asian_width(character) in "WF") for character in text)


def has_wide(text: str) -> bool:
    return not text.isascii() and cells(text) > len(text)


def wrap(text: str, width: int) -> list[str]:
    """Keep the text's own lines, and break those that are too long."""
    lines = []
    for paragraph in text.split("\n"):
        indent = paragraph[: len(paragraph) - len(paragraph.lstrip())]
        line = ""
        for piece in UNBROKEN.findall(paragraph):
            if line and cells(line + piece) > width:
                lines.append(line)
                line, piece = indent, piece.lstrip()
            line += piece
        lines.append(line)
    return lines
