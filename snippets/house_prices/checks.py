"""The checks on a house, whether it comes from Python, a file or a request."""

import datetime
import functools
import math
import numbers
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from snippets.house_prices.features import CORE_COLUMNS, HouseFeatures
from snippets.house_prices.fields import (
    CORE_NUMBERS,
    HAS_NONE_IF_ZERO,
    HOUSE_CATEGORIES,
    HOUSE_GRADES,
    HOUSE_NUMBERS,
    HOUSE_QUANTITIES,
    REQUIRED_FIELDS,
)
from snippets.house_prices.messages import HouseError, HouseProblem
from snippets.house_prices.reading import Houses, house_records, read_word
from snippets.house_prices.rules import disagreements, implied_zeros
from snippets.house_prices.sales import NOT_KNOWN_BEFORE, read_sales
from snippets.house_prices.spelling import (
    FAINT_LIKENESS,
    TYPO_LIKENESS,
    ames_words,
    nearest_name,
)

MOST_PROBLEMS = 20
LAST_YEAR = datetime.date.today().year + 2  # a house may be sold before it is built
FEET_PER_SQUARE_METRE = 10.7639
HOUSE_FIELDS = (*HOUSE_NUMBERS, *HOUSE_GRADES, *HOUSE_CATEGORIES)
TABLE_COLUMNS = frozenset([*HOUSE_FIELDS, *NOT_KNOWN_BEFORE])
HOUSE_COUNTS = frozenset(HOUSE_QUANTITIES["count"][0].split())

# Areas that look like square metres: (refused below, priced with a warning below).
# The smallest house sold has 334 square feet, and the largest 524 square metres.
SMALL_AREAS = {
    "area": (300, 530),
    "x1st_flr_sf": (200, 300),
    "lot_area": (1000, 1400),
    "total_bsmt_sf": (20, 190),
}


def house_limits() -> dict[str, tuple[int, int]]:
    """The lowest and highest value of each number."""
    limits = {f: ends for fs, ends in HOUSE_QUANTITIES.values() for f in fs.split()}
    for field in ("area", "x1st_flr_sf", "lot_area"):  # no house lacks these
        limits[field] = SMALL_AREAS[field][0], limits[field][1]
    for field in ("year_built", "year_remod_add"):  # but one garage is of 2207
        limits[field] = limits[field][0], LAST_YEAR
    limits["totrms_abvgrd"] = 1, limits["totrms_abvgrd"][1]
    return limits


HOUSE_LIMITS = house_limits()
# A number within these needs no second look, unless it is a count with a fraction.
USUAL_NUMBERS = {
    field: (SMALL_AREAS.get(field, (0, low))[1], high, field in HOUSE_COUNTS)
    for field, (low, high) in HOUSE_LIMITS.items()
}


@functools.cache
def small_lots() -> dict[str, float]:
    """For each neighbourhood, half of the area that nine of its lots in ten exceed."""
    return (
        read_sales().groupby("neighborhood")["lot_area"].quantile(0.1) / 2
    ).to_dict()


def name_problem(name: Any) -> HouseProblem:
    name = str(name)[:50].encode(errors="replace").decode()
    if name in NOT_KNOWN_BEFORE:
        return HouseProblem("sale field", [name])
    nearest, likeness = nearest_name(name, HOUSE_FIELDS)
    if likeness >= FAINT_LIKENESS:
        return HouseProblem("near field", [name], (nearest,))
    return HouseProblem("no field", [name])


def number_problem(field: str, x: float) -> HouseProblem | None:
    low, high = HOUSE_LIMITS[field]
    refused, doubted = SMALL_AREAS.get(field, (0, 0))
    if 0 < x < doubted and (feet := round(x * FEET_PER_SQUARE_METRE)) >= low:
        return HouseProblem("metres", [field], (x, feet), warning=x >= refused)
    if not low <= x <= high:
        return HouseProblem("range", [field], (x, low, high))
    if field in HOUSE_COUNTS and x % 1:
        return HouseProblem("fraction", [field], (x,))
    return None


def word_problem(field: str, word: str, known: tuple[str, ...]) -> HouseProblem:
    """For a word that the model does not know. Only a category can have new ones."""
    if len(word) > 50 or not word.isprintable():
        return HouseProblem("not a word", [field], (word,))
    if field in HOUSE_GRADES:
        return HouseProblem("no grade", [field], (word, known))
    real = word in ames_words()[field] or (word == "None" and field in HAS_NONE_IF_ZERO)
    if not real and word != "unlisted":
        nearest, likeness = nearest_name(word, known)
        if likeness >= TYPO_LIKENESS:
            return HouseProblem("near word", [field], (word, nearest))
        if likeness >= FAINT_LIKENESS:
            return HouseProblem("new word near", [field], (word, nearest), True)
    return HouseProblem("new word", [field], (word,), True)


def as_number(value: Any, strict: bool) -> float | None:
    """None if it is no number. Only a table may hold its numbers as text."""
    if isinstance(value, bool | np.bool_):  # True for "has a garage" is not one car
        return None
    if strict and (isinstance(value, str) or value != value):
        return None
    try:
        return math.nan if value is None else float(value)
    except OverflowError:
        return math.inf
    except (TypeError, ValueError):
        return None


def second_look(
    field: str, value: Any, words: Mapping[str, Mapping[Any, Any]], strict: bool
) -> tuple[Any, HouseProblem | None]:
    """The value to rely on, or None; and what is wrong with it, or None."""
    if field in HOUSE_LIMITS:
        if (x := as_number(value, strict)) is None:
            return None, HouseProblem("not a number", [field], (value,))
        if x != x:
            return None, None
        problem = number_problem(field, x)
        return None if problem and not problem.warning else x, problem
    if field not in words:
        ignored = field in NOT_KNOWN_BEFORE and not strict
        return None, None if ignored else name_problem(field)
    if value is not None and (
        isinstance(value, bool) or not isinstance(value, str | numbers.Real)
    ):
        return None, HouseProblem("not a word", [field], (value,))
    if value is None or value != value or value == "":
        return None, None
    if (word := str(read_word({field: value}, field))) in words[field]:
        return word, None
    return None, word_problem(field, word, tuple(filter(None, words[field])))


def unlikely_numbers(given: Mapping[str, Any]) -> Iterator[HouseProblem]:
    """Warnings only: real sales have both."""
    lot, place = given.get("lot_area", 0), given.get("neighborhood", "")
    if SMALL_AREAS["lot_area"][1] <= lot < small_lots().get(place, 0):
        feet = round(lot * FEET_PER_SQUARE_METRE)
        yield HouseProblem("metres", ["lot_area"], (lot, feet), warning=True)
    if (year := given.get("garage_yr_blt", 0)) > LAST_YEAR:
        yield HouseProblem("future", ["garage_yr_blt"], (year,), warning=True)


def check_house(
    house: Mapping[str, Any], words: Mapping[str, Mapping[Any, Any]], strict: bool
) -> tuple[dict[str, Any], list[HouseProblem]]:
    """The values that can be relied on, and what is wrong or doubtful."""
    given, problems = dict(house), []
    for field, value in house.items():
        if field in words:
            if type(value) is str and value in words[field]:
                continue
            if value is None:
                del given[field]
                continue
        elif field in USUAL_NUMBERS and (type(value) is int or type(value) is float):
            low, high, whole = USUAL_NUMBERS[field]
            if low <= value <= high and not (whole and value % 1):
                continue
        given[field], problem = second_look(field, value, words, strict)
        if given[field] is None:
            del given[field]
        if problem:
            problems.append(problem)
    for field in REQUIRED_FIELDS:
        if field not in given and not any(field in p.fields for p in problems):
            guessed = field in house and not strict
            kind = "blank" if guessed else "required"
            problems.append(HouseProblem(kind, [field], warning=guessed))
    given |= implied_zeros(given)
    return given, [*problems, *unlikely_numbers(given), *disagreements(given)]


def capped_core(
    given: Mapping[str, Any], ranges: list[tuple[str, float, float]]
) -> Iterator[HouseProblem]:
    for field, low, high in ranges:
        if not low <= (x := given.get(field, low)) <= high:
            edge = round(low if x < low else high)
            yield HouseProblem("capped", [field], (x, edge), warning=True)


def check_houses(
    houses: Houses, features: HouseFeatures, strict: bool = False
) -> tuple[Houses, list[dict[str, Any]], list[list[HouseProblem]]]:
    """The houses as records, their valid values and their warnings; or a HouseError.

    A table of sales may hold the sale's own columns, and blanks in required fields.
    ``strict`` is for JSON, and allows neither.
    """
    if isinstance(houses, pd.DataFrame):
        names = houses.columns
        faults = [name_problem(f) for f in names if f not in TABLE_COLUMNS]
        faults += [HouseProblem("twice", [str(f)]) for f in names[names.duplicated()]]
        if faults:
            raise HouseError([(0, fault) for fault in faults[:MOST_PROBLEMS]])
        houses = house_records(houses)
    elif isinstance(houses, Mapping | str) or len(houses) == 0:
        raise ValueError("Pass a DataFrame, or a list with a dictionary per house.")

    low, high = (
        ends[CORE_COLUMNS].tolist() for ends in (features.low_, features.high_)
    )
    ranges = list(zip(CORE_NUMBERS, low, high, strict=True))
    givens, warnings = [], []
    errors: list[tuple[int, HouseProblem]] = []
    for i, house in enumerate(houses):
        if isinstance(house, dict | Mapping):
            given, problems = check_house(house, features.reader_.cells, strict)
        else:
            given, problems = {}, [HouseProblem("not a house", [])]
        errors += [(i, problem) for problem in problems if not problem.warning]
        if len(errors) >= MOST_PROBLEMS:
            break
        givens.append(given)
        warnings.append([*problems, *capped_core(given, ranges)])
    if errors:
        raise HouseError(errors[:MOST_PROBLEMS])
    return houses, givens, warnings
