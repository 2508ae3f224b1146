"""Turn houses into rows of numbers, with NaN for what is not known."""

import math
from array import array
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from snippets.house_prices.fields import (
    HAS_NONE_IF_ZERO,
    HOUSE_CATEGORIES,
    HOUSE_GRADES,
    HOUSE_NUMBERS,
    REQUIRED_FIELDS,
)

Houses: TypeAlias = pd.DataFrame | Sequence[Mapping[str, Any]]


def house_records(houses: Houses) -> Sequence[Mapping[str, Any]]:
    """A table or a list of dictionaries, as a list of dictionaries."""
    if isinstance(houses, pd.DataFrame):
        names, rows = list(houses), houses.to_numpy(object, na_value=None).tolist()
        houses = [dict(zip(names, row, strict=True)) for row in rows]
    if len(houses) == 0 or not all(isinstance(h, Mapping) for h in houses):
        raise ValueError("Pass a DataFrame, or a list with a dictionary per house.")
    for i, house in enumerate(houses):
        if absent := [field for field in REQUIRED_FIELDS if field not in house]:
            raise ValueError(f"House {i} lacks {', '.join(absent)}. Add these fields.")
    return houses


def read_word(house: Mapping[str, Any], field: str) -> str | None:
    """The field's value; "None" if the house has none; None if nobody recorded it."""
    word = house.get(field)
    if word is not None and word == word and word != "":  # NaN differs from itself
        return str(word).removesuffix(".0")  # ms_subclass: 20, 20.0 and "20" are one
    if field in HAS_NONE_IF_ZERO:
        witness = HAS_NONE_IF_ZERO[field]
        if witness is None or house.get(witness) == 0:
            return "None"
    return None


def read_number(house: Mapping[str, Any], field: str) -> float:
    value = house.get(field)
    try:
        number = math.nan if value is None else float(value)
    except (TypeError, ValueError):
        number = math.inf
    if number < 0 or number == math.inf:
        raise ValueError(f"{field} is {value!r}. Give a number of at least 0.")
    return number


class HouseReader:
    """Columns: the numbers, the grades, then one for each value of each category."""

    def __init__(self, categories: dict[str, list[str]]) -> None:
        self.categories = categories
        self.names = [*HOUSE_NUMBERS, *HOUSE_GRADES]
        # For each field of words: the cells of each word, and those of a blank.
        cells: dict[str, dict[str | None, list[float]]] = {}
        for field, words in HOUSE_GRADES.items():
            cells[field] = {word: [rank] for rank, word in enumerate(words)}
            cells[field][None] = [math.nan]
        for field in HOUSE_CATEGORIES:
            words = categories[field]
            self.names += [f"{field}={word}" for word in words]
            cells[field] = {w: [float(w == v) for v in words] for w in words}
            cells[field][None] = [math.nan] * len(words)
        # Arrays are joined by copying their bytes, which is quicker than with lists.
        self.cells = {
            field: {word: array("d", row) for word, row in rows.items()}
            for field, rows in cells.items()
        }

    def read(self, houses: Houses) -> tuple[np.ndarray, list[dict[str, list[str]]]]:
        """The rows, and for each house the fields that were missing or unknown."""
        records, notes = house_records(houses), []
        rows = array("d")
        for house in records:
            missing, unknown, none = [], [], []
            for field in HOUSE_NUMBERS:
                x: Any = house.get(field)
                if not (type(x) is int or type(x) is float) or not 0 <= x < 1e300:
                    x = math.nan if x is None else read_number(house, field)
                    if x != x:
                        missing.append(field)
                rows.append(x)
            for field, cells in self.cells.items():
                word = house.get(field)
                if word is None and field not in HAS_NONE_IF_ZERO:
                    missing.append(field)
                elif word is None or word not in cells:
                    word = read_word(house, field)
                    if word is None:
                        missing.append(field)
                    elif word not in cells:
                        unknown.append(field)
                        word = None
                    elif word == "None":
                        none.append(field)
                rows += cells[word]
            notes.append({"missing": missing, "unknown": unknown, "has_none": none})
        return np.frombuffer(rows).reshape(len(records), -1), notes
