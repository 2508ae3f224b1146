"""Find the rows that sum up other rows, by their arithmetic and not by their words."""

from collections import deque
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

SEARCHED_COLUMNS = 8  # of numbers, and of labels
LONG_TABLE = 20_000  # rows, above which two columns of numbers are searched
SUMMARY_ROWS = 8  # at either end of the table
TOTAL_SLACK = 0.005


def find_totals(frame: pd.DataFrame) -> list[int]:
    """The lines of totals, subtotals and averages."""
    numbers = frame.select_dtypes("number")
    numbers = numbers.iloc[:, : SEARCHED_COLUMNS if len(frame) <= LONG_TABLE else 2]
    numbers = numbers[[c for c in numbers if not doubles(numbers[c])]]
    labels = [c for c in frame if c not in numbers and frame[c].dtype != float]
    labels += [c for c in numbers if not (numbers[c] % 1).any()]  # such as years
    codes = [pd.factorize(frame[c])[0] + 1 for c in labels[:SEARCHED_COLUMNS]]
    # Labels that occur once, such as "Lyon total", also count as one label.
    once = [(c, np.bincount(c)[c] == 1) for c in codes]
    codes += [c * ~single for c, single in once if 0 < single.mean() < 1]
    table, stay = numbers.to_numpy(float), np.arange(len(frame))
    while len(stay) > 2 and not numbers.empty:  # one total may hide another
        searches = search_totals(table[stay], [c[stay] for c in codes])
        if (rows := next((rows for rows in searches if len(rows)), None)) is None:
            break
        stay = np.delete(stay, rows)
    return frame.index.delete(stay).tolist()


def doubles(column: pd.Series) -> bool:
    """In 1, 2, 4, 8, 16, each number is nearly the sum so far."""
    top = column.nlargest(5).to_numpy()
    return len(top) == 5 and np.allclose(top[:-1], 2 * top[1:], rtol=0.01, atol=0)


def search_totals(table: np.ndarray, labels: list[np.ndarray]) -> Iterator[np.ndarray]:
    """The rows that each rule finds, in units of each column's last decimal place."""
    decimals = np.arange(7)[:, None, None]
    scaled = table[:: 1 + len(table) // 1000] * 10.0**decimals
    inexact = (np.abs(scaled - scaled.round()) > 1e-4).any(axis=1)
    scale = 10.0 ** inexact.sum(axis=0)
    table = table * scale
    ways = [np.arange(len(table)), np.arange(len(table))[::-1]]
    x = np.nan_to_num(table).round()
    # The largest numbers are the least likely to agree by chance.
    for column in x.T[np.argsort(-np.abs(x).mean(axis=0))]:
        yield from (way[running_subtotals(column[way])] for way in ways)
        for codes in [np.zeros(len(x), int), *labels]:
            yield totals_within(column, codes)
        yield from (label_of_totals(column, codes) for codes in labels)
    yield from (way[closing_summary(table[way], scale)] for way in ways)
    for codes in labels:
        yield from (way[lone_subtotals(x[way], codes[way])] for way in ways)


def slack_of(x: np.ndarray) -> np.ndarray:
    """Where signs differ, any number may be near the sum of others by chance."""
    return np.where((x < 0).any(axis=0), 1e-5, TOTAL_SLACK)


def equal_sums(a: np.ndarray, b: np.ndarray, terms: Any, slack: Any) -> np.ndarray:
    """Rounding k terms moves their sum by less than sqrt(k) in the last place."""
    return (np.abs(a - b) <= np.minimum(terms**0.5, slack * np.abs(a))) & (a != 0)


def count_digits(x: np.ndarray) -> np.ndarray:
    """Significant digits, without the zeros at the end."""
    return np.vectorize(lambda v: len(f"{abs(v):.0f}".strip("0")), otypes=[int])(x)


def convincing(x: np.ndarray, rows: np.ndarray, terms: np.ndarray) -> np.ndarray:
    """The rows, if they add up most of the column and are not one value repeated."""
    if len(rows) > 1:
        terms = terms[(np.abs(x[rows]) >= 10) & (terms > 1)] * (np.ptp(x[rows]) > 0)
    most = 0.8 * (np.count_nonzero(x) - len(rows))
    return rows if terms.sum() >= max(most, min(4, len(x) - 1)) else rows[:0]


def running_subtotals(x: np.ndarray) -> np.ndarray:
    """Numbers that equal the sum since the last such number, or since the top."""
    sums, counts = np.r_[0, x.cumsum()].tolist(), np.r_[0, (x != 0).cumsum()].tolist()
    # A few recent starts stay open, since one of them may be a coincidence. A run may
    # start a row late, after a total of a higher level.
    starts, links = deque([(0, -1), (1, -1)], maxlen=8), {}
    slack = float(slack_of(x))
    for row, value in enumerate(x.tolist()):
        for start, earlier in starts:
            error = abs(sums[row] - sums[start] - value)
            if error < slack * abs(value) and error**2 <= row - start > 0:
                links[row] = earlier, counts[row] - counts[start]
                starts.extend([(row + 1, row), (row + 2, row)])
                break
    chain = [max(links, default=-1)]
    while chain[-1] >= 0:
        chain.append(links[chain[-1]][0])
    rows = np.array(chain[:-1] if len(chain) > 2 else [], int)
    return convincing(x, rows, np.array([links[row][1] for row in rows]))


def totals_within(x: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """Numbers that equal the sum of the others with their label."""
    terms = np.bincount(codes, x != 0)[codes] - 1
    others = np.bincount(codes, x)[codes] - x
    found = equal_sums(x, others, terms.clip(0), slack_of(x)) & (terms > 1)
    found &= np.bincount(codes, found)[codes] == 1
    return convincing(x, np.flatnonzero(found), terms[found])


def label_of_totals(x: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """The rows labelled like the largest number, if they equal all the rest."""
    same = codes == codes[np.abs(x).argmax()]
    total, terms = x[same].sum(), np.count_nonzero(x[~same])
    found = terms >= 2 * same.sum() and np.ptp(x[same]) > 0 and abs(total) >= 100
    found &= equal_sums(total, x.sum() - total, terms, slack_of(x))
    return np.flatnonzero(same & found)


def closing_summary(table: np.ndarray, scale: np.ndarray) -> np.ndarray:
    """Last rows with a sum or the means of the body, and other statistics by them."""
    for k in range(1, min(SUMMARY_ROWS, len(table) // 3) + 1):
        body, end = table[:-k], table[-k:]
        sums, counts = np.nansum(body, axis=0), (np.abs(body) > 0).sum(axis=0)
        near = np.abs(end - sums) < TOTAL_SLACK * np.abs(sums)
        near &= np.abs(end) > 4 * np.nan_to_num(np.abs(body)).max(axis=0)
        rounded = equal_sums(end, sums, counts, slack_of(body))
        totals = (near | rounded & (np.abs(end) >= 10)) & (counts >= 4)
        filled = np.isfinite(body).sum(axis=0).clip(1)
        precise = count_digits(np.nan_to_num(end)).sum(axis=1) >= 6
        precise &= ~np.isin(end[:, 0], body[:, 0])  # as the middle of a design is
        found = totals.any(axis=1) | (precise & repeats(end, sums / filled))
        if found.any():
            others = pd.DataFrame(body).describe()
            others.loc["count"] *= scale
            found |= np.any([repeats(end, row) for row in others.to_numpy()], axis=0)
            return len(body) + np.flatnonzero(found)
    return np.array([], int)


def repeats(rows: np.ndarray, statistic: np.ndarray) -> np.ndarray:
    close = np.abs(rows - statistic) <= 0.5
    return (close | np.isnan(rows)).all(axis=1) & close.any(axis=1)


def lone_subtotals(x: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """Rows that equal, in six digits, the sum of the four or more like rows above."""
    cuts = np.r_[0, np.flatnonzero(np.diff(codes)) + 1]
    rows, sums = cuts[1:], np.add.reduceat(x, cuts)[:-1]
    terms = np.add.reduceat((x != 0).astype(int), cuts)[:-1]
    equal = (x[rows] == sums) & (terms >= 4)
    some = equal.any(axis=1)
    return rows[some][count_digits((sums * equal)[some]).sum(axis=1) >= 6]
