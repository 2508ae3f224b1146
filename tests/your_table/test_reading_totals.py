"""Totals are made here by pandas, so their lines are known."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import snippets.datasets
from snippets.your_table.totals import find_totals

rng = np.random.default_rng(0)
HOUSES = pd.DataFrame(
    {
        "price": rng.uniform(1e5, 4e5, 60).round(2),
        "area": rng.uniform(40, 200, 60).round(1),
        "rooms": rng.integers(1, 6, 60),
        "city": np.repeat(["Lyon", "Nice", "Pau", "Paris"], [20, 9, 1, 30]),
    }
)
NUMBERS = ["price", "area", "rooms"]


def found_in(frame):
    return find_totals(frame.reset_index(drop=True))


def summary(rows, how="sum", **cells):
    return pd.DataFrame([{**rows[NUMBERS].agg(how), **cells}], index=["total"])


CITIES = [rows for _, rows in HOUSES.groupby("city", sort=False)]
SUBTOTALS = [part for rows in CITIES for part in (rows, summary(rows))]
LARGE = [rows for rows in CITIES if len(rows) > 1]
LAYOUTS = {
    "last": [HOUSES, summary(HOUSES)],
    "first": [summary(HOUSES), HOUSES],
    "sorted into the middle": [HOUSES[:25], summary(HOUSES), HOUSES[25:]],
    "rounded": [HOUSES, summary(HOUSES).round({"price": -5, "area": -1})],
    "averages elsewhere": [HOUSES, summary(HOUSES, "mean", price=HOUSES.price.sum())],
    "blanks elsewhere": [HOUSES, summary(HOUSES, price=np.nan, area=np.nan)],
    "only averages": [HOUSES, summary(HOUSES, "mean").round(2)],
    "average, then total": [HOUSES, summary(HOUSES, "mean"), summary(HOUSES)],
    "total, then average": [HOUSES, summary(HOUSES), summary(HOUSES, "mean")],
    "subtotals": SUBTOTALS,
    "subtotals above": SUBTOTALS[::-1],
    "subtotals and a grand total": [*SUBTOTALS, summary(HOUSES)],
    "pandas' describe": [HOUSES, HOUSES.describe().set_axis(["total"] * 8)],
    "subtotals, each with its own label": [
        HOUSES.drop(index=29).sample(frac=1, random_state=0),
        *(summary(r, city=f"{r.city.iloc[0]} total") for r in LARGE),
    ],
    "one subtotal": [CITIES[0], CITIES[1], summary(CITIES[1]), *CITIES[2:]],
    "subtotals at the end": [
        HOUSES.sample(frac=1, random_state=0),
        *map(summary, CITIES),
    ],
    "scattered, by label": [
        pd.concat([*LARGE, *(summary(r, city=r.city.iloc[0]) for r in LARGE)]).sample(
            frac=1, random_state=0
        )
    ],
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_totals_are_found_wherever_they_stand(name):
    frame = pd.concat(LAYOUTS[name])
    assert found_in(frame) == np.flatnonzero(frame.index == "total").tolist()


def test_a_statistics_offices_rounded_totals_in_a_block_of_their_own():
    men, women = np.random.default_rng(2).uniform(50, 900, (2, 20))
    people = np.r_[men + women, men, women].round()
    frame = pd.DataFrame({"people": people, "sex": np.repeat(list("TMF"), 20)})
    assert found_in(frame) == list(range(20))


def test_an_outlier_near_the_sum_of_the_rest_is_no_total():
    sizes = [2976, 1281, 1186, 689, 579, 286, 283, 114, 83, 27, 19]
    assert found_in(pd.DataFrame({"x": [sum(sizes) - 20, *sizes]})) == []
    assert found_in(pd.DataFrame({"x": [sum(sizes) - 1, *sizes]})) == [0]


def test_small_tables_of_small_numbers():
    rng = np.random.default_rng(0)
    for n in range(6, 16):
        counts = rng.integers(1, 10, n)
        assert found_in(pd.DataFrame({"x": counts})) == []
        assert found_in(pd.DataFrame({"x": [*counts, counts.sum()]})) == [n]


def test_totals_of_few_rows_of_signed_values_and_of_many_groups():
    assert found_in(pd.DataFrame({"a": [89, 105, 194], "b": [310, 420, 730]})) == [2]
    profit = np.random.default_rng(1).normal(size=30).round(3)
    assert found_in(pd.DataFrame({"profit": [*profit, profit.sum()]})) == [30]
    shops = pd.DataFrame({"profit": profit, "shop": np.repeat(list("ABC"), 10)})
    parts = [
        p for _, s in shops.groupby("shop") for p in (s, s[["profit"]].agg(["sum"]))
    ]
    assert found_in(pd.concat(parts)) == [10, 21, 32]
    assert found_in(pd.concat(parts[::-1])) == [0, 11, 22]
    sales = np.random.default_rng(1).integers(100, 9999, (300, 4, 2))
    sales = np.concatenate([sales, sales.sum(axis=1, keepdims=True)], axis=1)
    assert found_in(pd.DataFrame(sales.reshape(-1, 2))) == list(range(4, 1500, 5))


@pytest.mark.parametrize(
    "path",
    sorted(Path(snippets.datasets.__file__).parent.glob("*.csv")),
    ids=lambda p: p.name,
)
def test_the_books_tables_have_no_totals(path):
    assert found_in(pd.read_csv(path)) == []


@pytest.mark.parametrize(
    "column",
    [
        np.linspace(0, 1, 97),
        2.0 ** np.arange(20),
        np.tile([10, 20, 30], 20),
        [0, 0, 7.31, 0, 7.31, 7.3],
    ],
)
def test_designed_columns_have_no_totals(column):
    assert (
        found_in(pd.DataFrame({"x": column, "inches": np.divide(column, 2.54)})) == []
    )


ORDINARY = {
    "small integers": lambda rng, shape: rng.integers(0, 5, shape),
    "mostly zeros": lambda rng, shape: (
        rng.integers(1, 200, shape) * (rng.random(shape) < 0.1)
    ),
    "cumulative": lambda rng, shape: rng.poisson(20, shape).cumsum(axis=0),
    "ranked sizes": lambda rng, shape: (
        -np.sort(-rng.lognormal(8, 2, shape).round(), axis=0)
    ),
}


@pytest.mark.parametrize("name", ORDINARY)
def test_coincidences_are_not_totals(name):
    rng = np.random.default_rng(0)
    for shape in [(n, width) for n in (12, 40, 400) for width in (1, 2, 3, 8)]:
        assert found_in(pd.DataFrame(ORDINARY[name](rng, shape))) == []
