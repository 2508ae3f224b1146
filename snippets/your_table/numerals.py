"""Numbers as people write them: 1234.5, "1,234.5", "1.234,5", "$12", "8%"."""

import re
import unicodedata

import numpy as np
import pandas as pd

from snippets.your_table.words import say

NUMBER_UNIT = r"[A-Z]{0,2}\$|[€£¥₹₩%元]|Rs\.?|USD|EUR|GBP|CNY|RMB|JPY|CHF|INR|CAD|AUD"
NUMERAL_PATTERNS = {
    decimal: re.compile(
        rf"[+-]?((\d+|[1-9]\d{{0,2}}([{group} '’]\d{{3}})+|{lakh})([{mark}]\d*)?"
        rf"|[{mark}]\d+)([eE](\+?0?\d\d?|-\d{{1,3}}))?"
    )
    for decimal, mark, group, lakh in [
        ("point", ".", ",", r"[1-9]\d?(,\d\d)+,\d{3}"),
        ("comma", ",", ".", "(?!)"),
    ]
}


def plain_floats(text: str, mark: str) -> np.ndarray | None:
    """The quick way, for NUL-separated cells that need only ``float``. Else None."""
    others = text.encode().translate(None, b"0123456789eE+-\0" + mark.encode())
    if others.replace(b"nan", b""):
        return None
    try:
        values = np.array(text.replace(mark, ".").split("\0"), float)
    except ValueError:
        return None
    return None if (np.abs(values) >= 1e15).any() else values


def plain_numerals(cells: pd.Series) -> tuple[pd.Series, str]:
    """The cells in ordinary characters, and the currency or % sign that they share."""
    text = unicodedata.normalize("NFKC", "\n".join(cells.tolist())).replace("−", "-")
    others = text.encode().translate(None, b"0123456789.,\n").decode()
    units = set(re.findall(NUMBER_UNIT, text)) if others.strip("-") else set()
    unit = units.pop() if len(units) == 1 else ""
    if unit == "%" and text.count("%") < len(cells):  # is 0.5 half, or 0.5%?
        unit = ""
    if sign := re.escape(unit):
        text = re.sub(rf"(?m)^(-?){sign} ?| ?{sign}$", r"\1", text)
    return pd.Series(text.split("\n"), cells.index, object, cells.name), unit


def parse_numerals(cells: pd.Series, decimal: str) -> pd.Series:
    """Floats for a decimal "point" or "comma", with NaN where a cell is no number."""
    mark, group = (".", ",") if decimal == "point" else (",", ".")
    if (quick := plain_floats("\0".join(cells.tolist()), mark)) is not None:
        return pd.Series(quick, cells.index)
    plain = str.maketrans(mark, ".", group + " '’")
    values = {
        cell: float(cell.translate(plain))
        for cell in cells.unique()
        if len(cell) < 100 and NUMERAL_PATTERNS[decimal].fullmatch(cell)
    }
    return cells.map(values).astype(float)


def looks_numeric(cells: pd.Series) -> bool:
    """Are these mostly numbers, perhaps with a unit or a typing mistake among them?"""
    counts = cells.value_counts()
    pattern = re.compile(
        rf"(?:[^\w$]|{NUMBER_UNIT})*\d[\d.,'’ ]*(?:[eE][+-]?\d+|[±/][\d., ]+)?\)?"
        r"((?:\D|(?<=[mtMT])[23]|(?<=/)100)*)"  # a unit may hold digits: m2, L/100km
    )
    matches = (len(c) < 100 and pattern.fullmatch(c) for c in counts.index)
    endings = pd.Series([m[1] if m else None for m in matches], index=counts.index)
    bare = endings == ""
    bands = counts.index.str.fullmatch(r"\d[\d.,]* ?[-–~] ?\d[\d.,]*\D*|\d{4}/\d\d")
    if bands.any() and not counts.index.str.fullmatch(r"[\d.,]+").any():
        return False  # "<25", "25-35", ">35"
    if bare.mean() >= 0.5 or counts[bare].sum() >= len(cells) / 2:
        return True
    # "12 kg" and "3 lb" are quantities; "1Story", "2Story" and "SFoyer" are names.
    shared = endings.value_counts().max()
    return bool(shared >= 2 and (shared > len(counts) / 2 or endings.notna().all()))


def choose_decimal(cells: pd.Series, separator: str) -> tuple[str, str]:
    """A column's decimal mark, and a message if it has two readings.

    2.5 or 1,234.5 anywhere in the column settles it, but 2,500 does not.
    """
    texts = cells.tolist()
    text = "\n".join(texts)
    # In standard CSV and in a workbook, 2.500 is two and a half.
    if "," not in text and (separator in ("", ",") or "." not in text):
        return "point", ""
    point, comma = NUMERAL_PATTERNS["point"], NUMERAL_PATTERNS["comma"]
    doubt = None
    for line, cell in zip(cells.index, texts, strict=True):
        as_point, as_comma = point.fullmatch(cell), comma.fullmatch(cell)
        if as_point and not as_comma:
            return "point", ""
        if as_comma and not as_point:
            if separator != "," or not re.fullmatch(r"\d+,\d+", cell):
                return "comma", ""
            if "." not in text:  # quoted "1,2" is as often a list of choices
                return "comma", say(
                    "{cell!r} on line {line}, column {name!r}, may be a number or a "
                    'list. Add --decimal comma, or --categories "{name}".',
                    cell=cell,
                    line=line,
                    name=cells.name,
                )
        if as_point and not doubt and re.search("[.,]", cell):
            doubt = say(
                "{cell!r} on line {line}, column {name!r}, can be read in two ways. "
                "Give the decimal mark: --decimal point or --decimal comma.",
                cell=cell,
                line=line,
                name=cells.name,
            )
    return "point", doubt or ""
