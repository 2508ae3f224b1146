"""Estimate what a request leaves out, without contradicting what it says."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from snippets.house_prices.features import HouseFeatures
from snippets.house_prices.fields import HOUSE_CATEGORIES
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
        free = [f for f in parts if f in blanks]
        guessed = sum([guess[f] for f in free])
        room = max(guess[whole] / each - sum([guess[f] for f in parts]) + guessed, 0)
        if whole in blanks:
            guess[whole] = max(guess[whole], each * sum([guess[f] for f in parts]))
        elif fill or guessed > room:
            for f in free:
                guess[f] = room * (guess[f] / guessed if guessed else 1 / len(free))
    if "year_remod_add" in blanks:
        guess["year_remod_add"] = max(guess["year_remod_add"], guess["year_built"])


def consistent_rows(
    features: HouseFeatures,
    rows: np.ndarray,
    givens: Sequence[Mapping[str, Any]],
    notes: Sequence[Mapping[str, list[str]]],
) -> np.ndarray:
    """The rows, with the blanks that a rule speaks of filled in."""
    blanks = [RULED_FIELDS.intersection(n["missing"] + n["unknown"]) for n in notes]
    if not any(blanks):
        return rows
    low, high, reader = features.low_, features.high_, features.reader_
    estimates = (features._core(rows.clip(low, high)) @ features.fill_).clip(low, high)
    filled, rows = np.where(np.isnan(rows), estimates, rows), rows.copy()
    column = {name: j for j, name in enumerate(reader.names)}
    for i, fields in enumerate(blanks):
        if not fields:
            continue
        guess: dict[str, Any] = dict(zip(reader.names, filled[i].tolist(), strict=True))
        words = {f: reader.categories[f] for f in fields if f in reader.categories}
        for field in words:
            guess[field] = {w: guess[f"{field}={w}"] for w in words[field]}
        settle_house(guess, givens[i], set(fields))
        cells = {f: guess[f] for f in fields if f not in words}
        cells |= {f"{f}={w}": guess[f].get(w, 0) for f in words for w in words[f]}
        # Rounded as the features are, so that the trees agree on all machines.
        rows[i, [column[name] for name in cells]] = np.round(list(cells.values()), 6)
    return rows
