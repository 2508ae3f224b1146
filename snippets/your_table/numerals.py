"""Numbers as people write them: 1234.5, "1,234.5", "1.234,5", "$12", "8%"."""

import re
import unicodedata

import pandas as pd

NUMBER_UNIT = r"[A-Z]{0,2}\$|[€£¥₹₩%元]|Rs\.?|USD|EUR|GBP|CNY|RMB|JPY|CHF|INR|CAD|AUD"
GROUPED_NUMERAL = r"[+-]?[1-9](\d{0,2}([, '’]\d{3}){1,9}|\d?(,\d\d){1,9},\d{3})(\.\d*)?"
LARGEST_NUMBER = 1e100


def plain_characters(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-")


def shared_unit(cells: pd.Series) -> str:
    """The one currency or % sign. Beside 5%, a bare 0.5 might be a half or 0.5%."""
    signs = re.findall(NUMBER_UNIT, plain_characters(" ".join(cells)))
    shared = len(set(signs)) == 1 and (signs[0] != "%" or len(signs) == len(cells))
    return signs[0] if shared else ""


def parse_numerals(cells: pd.Series, decimal: str, unit: str = "") -> pd.Series:
    """Floats for a decimal "point" or "comma", with NaN where a cell is no number."""
    text = plain_characters("\0".join(["", *cells.tolist(), ""]))  # no cell has a NUL
    if sign := re.escape(unit):
        text = re.sub(rf"(\0-?){sign} ?| ?{sign}(?=\0)", r"\1", text)
    if decimal == "comma":
        text = text.translate(str.maketrans(",.", ".,"))
    cells = pd.Series(text.split("\0")[1:-1], cells.index, object)
    values = pd.to_numeric(cells, errors="coerce").astype(float)
    grouped = cells[values.isna()]
    grouped = grouped[grouped.str.fullmatch(GROUPED_NUMERAL).astype(bool)]
    digits = grouped.str.replace("[, '’]", "", regex=True).astype(float)
    return values.where(values.abs() < LARGEST_NUMBER, digits)


def looks_numeric(cells: pd.Series) -> bool:
    """Are these mostly numbers, perhaps with a unit or a typing mistake among them?"""
    counts = cells.map(plain_characters).value_counts()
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
