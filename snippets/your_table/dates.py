"""Dates as people write them: 2024-01-03, 20240103, 2024Q1, 2024年1月, 3 Jan 2024."""

import re

import pandas as pd

from snippets.your_table.rows import name_key

MONTH_NAMES = "january february march april may june july august september october"
MONTH_NUMBERS = {
    name[:length]: number
    for number, name in enumerate([*MONTH_NAMES.split(), "november", "december"], 1)
    for length in (3, 4, 9)
}
DATE_PARTS = {
    "Y": r"(?P<y>[12]\d{3})",
    "C": r"(?P<y>(19|20)\d\d)",
    "E": r"(?P<y>[12]\d{3}|\d\d)",
    "M": r"(?P<m>\d\d?)",
    "N": rf"(?P<m>{'|'.join(MONTH_NUMBERS)})\.?",
    "D": r"(?P<d>\d\d?)(st|nd|rd|th)?",
    "Q": r"(?P<q>[1-4一二三四])",
    "T": r"([ t](?P<time>\d\d?:\d\d[\d:.]*( ?[ap]m)?( ?z| utc| ?[+-][\d:]{2,5})?))?",
    "_": "[-/. ]",
}
CLEAR_DATES = [
    *[
        "Y[-/.]M[-/.]DT",
        "Y ?年 ?M ?月( ?D ?[日号]?T|份)?",
        "Y ?年",
        "Y[-/m]M",
        "M[-/]C",
    ],
    *["D_?N,?_?ET", "N_D,? YT", "N,?_Y", "N-E", "Y_N", "Y_?qQ", "qQ_?Y", "Y年第?Q季度"],
    r"C(?P<m>\d\d)((?P<d>\d\d)T)?",
]
DATE_ORDERS = {
    "dmy": "D[-/.]M[-/.]ET",
    "mdy": "M[-/.]D[-/.]ET",
    "ymd": "E[-/.]M[-/.]DT",
}


def parse_dates(cells: pd.Series, order: str) -> pd.Series:
    """NaT where a cell is no date. A month or a quarter becomes its first day."""
    forms = [*CLEAR_DATES, DATE_ORDERS[order]]
    forms = [re.sub(r"(?!P)[A-Z_]", lambda m: DATE_PARTS[m[0]], f) for f in forms]
    patterns = list(map(re.compile, forms))
    codes, texts = pd.factorize(cells)
    written = [iso_date(name_key(text), patterns) for text in texts]
    dates = pd.to_datetime(written, format="mixed", errors="coerce", utc=True)
    return pd.Series(dates.tz_localize(None)[codes], cells.index)


def iso_date(text: str, patterns: list[re.Pattern[str]]) -> str | None:
    match = next(filter(None, (p.fullmatch(text) for p in patterns)), None)
    if not match:
        return None
    part = match.groupdict()
    year = int(part["y"])
    if year < 100:
        year += 1900 if year >= 69 else 2000  # as strptime does
    if "q" in part:
        month = "1234一二三四".index(part["q"]) % 4 * 3 + 1
    else:
        month = MONTH_NUMBERS.get(part.get("m", "jan")) or int(part["m"])
    day, time = int(part.get("d") or 1), part.get("time") or "00:00"
    return f"{year}-{month:02}-{day:02} {time.upper()}" if 1 <= month <= 12 else None


def looks_like_dates(sample: pd.Series) -> bool:
    texts = pd.Series(sample.unique(), dtype=object)
    if texts.str.fullmatch(r"\d{4}[-/]\d\d").all():  # months, or bands like 1960-64?
        start, end = texts.str[2:4].astype(int), texts.str[5:].astype(int)
        spans = (end - start) % 100
        if spans.between(1, 20).all() and (spans.nunique() == 1 or end.max() > 12):
            return False
    if texts.str.isdigit().mean() > 0.5:
        # One amount in 27 near 20 million is a date by chance, and one in 8 near
        # 200,000 is a month.
        fewest = 6 if texts.str.len().max() < 8 else 2
        share = parse_dates(texts, "ymd").notna().mean()
        return len(texts) >= fewest and bool(share >= 0.9)
    return any(parse_dates(texts, order).notna().mean() >= 0.5 for order in DATE_ORDERS)
