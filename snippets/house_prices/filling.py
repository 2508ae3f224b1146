"""Estimate what a request leaves out, without contradicting what it says."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from snippets.house_prices.features import HouseFeatures
from snippets.house_prices.fields import HOUSE_CATEGORIES
from snippets.house_prices.reading import HouseReader
from snippets.house_prices.rules import (
    HOUSE_PARTS,
    HOUSE_WHOLES,
    HousePart,
    part_witnesses,
)

# A house with no garage has a blank year in training too, so it is filled as there.
RULED_FIELDS = {"year_remod_add"}.union(
    *(part.signs + part.needs for part in HOUSE_PARTS),
    *(parts for _, parts, _, _ in HOUSE_WHOLES),
) - {"garage_yr_blt"}


@functools.lru_cache(maxsize=8)
def field_columns(reader: HouseReader) -> dict[str, Any]:
    """The column of each number and grade; for a category, that of each word."""
    at: dict[str, Any] = {name: j for j, name in enumerate(reader.names)}
    for field, words in reader.categories.items():
        at[field] = {word: at[f"{field}={word}"] for word in words}
    return at


def settle_part(
    row: Any, at: Mapping[str, Any], part: HousePart, has: bool, blanks: set[str]
) -> None:
    for field in part.signs if has else part.signs + part.needs:
        if field not in blanks:
            continue
        if field in HOUSE_CATEGORIES:  # share out the words that remain possible
            kept = {j: row[j] for w, j in at[field].items() if (w in part.no) != has}
            total = sum(kept.values())
            for j in at[field].values():
                row[j] = 0
            for j, share in kept.items():
                row[j] = share / total if total else 1 / len(kept)
        elif has:  # a number, or a grade, where "None" is 0
            row[at[field]] = max(row[at[field]], 1)
        else:
            row[at[field]] = 0
            blanks.remove(field)


def settle_house(
    row: Any,
    capped: Any,
    at: Mapping[str, Any],
    given: Mapping[str, Any],
    blanks: set[str],
) -> None:
    """Move the guesses of the blank fields until the rules hold."""
    for part in HOUSE_PARTS:
        has, lacks = part_witnesses(given, part)
        if bool(has) != bool(lacks):
            settle_part(row, at, part, bool(has), blanks)
    for whole, parts, each, fill in HOUSE_WHOLES:
        free, guessed, fixed, size = [], 0.0, 0.0, row[at[whole]]
        for field in parts:
            if field in blanks:
                free.append(j := at[field])
                guessed += row[j]
            else:
                fixed += row[at[field]]
        if whole in blanks:
            row[at[whole]] = max(size, each * (fixed + guessed))
            continue
        # A whole is priced as if it were at its cap, so what is left shrinks with it.
        room = max(size / each - fixed, 0) * (capped[at[whole]] / size if size else 0)
        if fill or guessed > room:
            for j in free:
                row[j] = room * (row[j] / guessed if guessed else 1 / len(free))
    if "year_remod_add" in blanks:
        j = at["year_remod_add"]
        row[j] = max(row[j], row[at["year_built"]])


def consistent_rows(
    features: HouseFeatures,
    rows: np.ndarray,
    givens: Sequence[Mapping[str, Any]],
    notes: Sequence[Mapping[str, list[str]]],
) -> np.ndarray:
    """The rows, with every blank filled in where a rule speaks of one."""
    blanks = [RULED_FIELDS.intersection(n["missing"] + n["unknown"]) for n in notes]
    if not (ruled := [i for i, fields in enumerate(blanks) if fields]):
        return rows
    low, high, some = features.low_, features.high_, rows[ruled]
    estimates = (features._core(some.clip(low, high)) @ features.fill_).clip(low, high)
    some = np.where(np.isnan(some), estimates, some)
    at, rows = field_columns(features.reader_), rows.copy()
    for i, row, capped in zip(ruled, some, some.clip(low, high), strict=True):
        settle_house(row.data, capped.data, at, givens[i], blanks[i])  # quick to index
    rows[ruled] = some.round(6)  # as in the features: all machines then agree
    return rows
