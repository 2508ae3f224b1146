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


def settle_part(
    guess: dict[str, Any], part: HousePart, has: bool, blanks: set[str]
) -> None:
    for field in part.signs if has else part.signs + part.needs:
        if field not in blanks:
            continue
        if field in HOUSE_CATEGORIES:  # share out the words that remain possible
            kept = {w: p for w, p in guess[field].items() if (w not in part.no) == has}
            total = sum(kept.values())
            guess[field] = {
                w: p / total if total else 1 / len(kept) for w, p in kept.items()
            }
        else:  # a number, or a grade, where "None" is 0
            guess[field] = max(guess[field], 1) if has else 0
            if not has:
                blanks.remove(field)


def settle_house(
    guess: dict[str, Any], given: Mapping[str, Any], blanks: set[str]
) -> None:
    """Move the guesses of the blank fields until the rules hold."""
    for part in HOUSE_PARTS:
        has, lacks = part_witnesses(given, part)
        if bool(has) != bool(lacks):
            settle_part(guess, part, bool(has), blanks)
    for whole, parts, each, fill in HOUSE_WHOLES:
        free, guessed, fixed = [], 0.0, 0.0
        for field in parts:
            if field in blanks:
                free.append(field)
                guessed += guess[field]
            else:
                fixed += guess[field]
        room = guess[whole] / each - fixed
        if whole in blanks:
            guess[whole] = max(guess[whole], each * (fixed + guessed))
        elif fill or guessed > room:
            for field in free:
                share = guess[field] / guessed if guessed else 1 / len(free)
                guess[field] = max(room, 0) * share
    if "year_remod_add" in blanks:
        guess["year_remod_add"] = max(guess["year_remod_add"], guess["year_built"])


@functools.lru_cache(maxsize=8)
def ruled_columns(reader: HouseReader) -> tuple[dict[str, int], dict[str, slice]]:
    """The column of each number and grade, and the columns of each category."""
    numbers = {name: j for j, name in enumerate(reader.names) if "=" not in name}
    spans, start = {}, len(numbers)
    for field in HOUSE_CATEGORIES:
        spans[field] = slice(start, start := start + len(reader.categories[field]))
    return numbers, spans


def consistent_rows(
    features: HouseFeatures,
    rows: np.ndarray,
    givens: Sequence[Mapping[str, Any]],
    notes: Sequence[Mapping[str, list[str]]],
) -> np.ndarray:
    """The rows, with every blank filled in where a rule speaks of one."""
    blanks = [RULED_FIELDS.intersection(n["missing"] + n["unknown"]) for n in notes]
    if not any(blanks):
        return rows
    low, high, reader = features.low_, features.high_, features.reader_
    estimates = (features._core(rows.clip(low, high)) @ features.fill_).clip(low, high)
    rows = rows.copy()
    numbers, spans = ruled_columns(reader)
    for i, fields in enumerate(blanks):
        if not fields:
            continue
        row = np.where(np.isnan(rows[i]), estimates[i], rows[i]).tolist()
        guess: dict[str, Any] = {field: row[j] for field, j in numbers.items()}
        for field in fields & spans.keys():
            guess[field] = dict(
                zip(reader.categories[field], row[spans[field]], strict=True)
            )
        settle_house(guess, givens[i], set(fields))
        for field in fields:
            if field in numbers:
                row[numbers[field]] = guess[field]
            else:
                row[spans[field]] = [
                    guess[field].get(w, 0) for w in reader.categories[field]
                ]
        rows[i] = row
        rows[i] = rows[i].round(6)  # as in the features: all machines then agree
    return rows
