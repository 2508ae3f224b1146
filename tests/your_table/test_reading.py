import csv
import io
import re

import numpy as np
import pandas as pd
import pytest

from snippets.your_table.command import look_at_table

rng = np.random.default_rng(0)
AREA = rng.uniform(40, 150, 40).round(1)
FLATS = [["area", "district", "rooms", "price"]] + [
    [f"{a}", d, f"{1 + i % 4}" if i % 9 else "", f"{3000 * a + 9e3 * rng.normal():.0f}"]
    for i, (a, d) in enumerate(
        zip(AREA, rng.choice(["北区", "Old Town"], 40), strict=True)
    )
]


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


def rewrite(column, change, separator=","):
    rows = [row.copy() for row in FLATS]
    for row in rows[1:]:
        row[column] = change(row[column])
    return as_csv(rows, separator)


def with_column(name, values):
    cells = [name, *np.resize(values, 40)]
    return as_csv([[*row, cell] for row, cell in zip(FLATS, cells, strict=True)])


CLEAN = as_csv(FLATS)


@pytest.fixture
def run(tmp_path, capsys):
    def run(content, *options, target="price"):
        path = tmp_path / "table.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        look_at_table([str(path), "--target", target, *map(str, options)])
        return capsys.readouterr().out

    return run


SAME = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "windows lines": CLEAN.replace("\n", "\r\n"),
    "tabs": as_csv(FLATS, "\t"),
    "decimal commas": rewrite(0, lambda c: c.replace(".", ","), ";"),
    "thousands": rewrite(3, lambda c: f"{int(c):,}"),
    "thousands in spaces": rewrite(3, lambda c: f"{int(c):,}".replace(",", "\xa0")),
    "continental": rewrite(3, lambda c: f"{int(c):,}", ";").translate({44: 46, 46: 44}),
    "full-width digits": rewrite(0, lambda c: c.replace("1", "１")),
    "title": "Flats, price\nprice,,,\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n", 5),
    "header twice": as_csv([*FLATS[:9], FLATS[0], *FLATS[9:]]),
    "stray spaces": CLEAN.replace(",", " , "),
    "trailing separator": CLEAN.replace("\n", ",\n"),
    "letter case": as_csv(FLATS[:-3]) + as_csv(FLATS[-3:]).replace("Old", "OLD"),
    "words for missing": rewrite(2, lambda c: c or "N/A"),
    "none for missing": rewrite(2, lambda c: c or "None"),
}


@pytest.mark.parametrize("name", SAME)
def test_files_as_people_save_them_give_the_clean_result(run, name):
    assert run(SAME[name]) == run(CLEAN)


def test_a_row_that_holds_the_targets_name_is_not_the_header(run):
    frame = pd.DataFrame({"length": AREA, "spam": ["ham", "spam"] * 20})
    output = run(frame.to_csv(), target="spam")  # the index has a blank name
    assert "Read 40 rows" in output
    assert f"length: {AREA.min():g} to {AREA.max():g}" in output


def test_options_cure_what_cannot_be_guessed(run):
    clean = run(CLEAN)
    assert run(CLEAN.encode("gbk"), "--encoding", "gbk") == clean
    assert run(CLEAN.encode("utf-16"), "--encoding", "utf-16") == clean
    assert run(CLEAN, target=" PRICE ") == clean
    assert run(CLEAN.replace("price", "房价"), target="房价") == clean.replace(
        "price", "房价"
    )
    doubtful = "x;price\n" + "".join(f"{i};{i},500\n" for i in range(1, 13))
    assert "price: 1.5 to 12.5" in run(doubtful, "--decimal", "comma")
    assert "price: 1500 to 12500" in run(doubtful, "--decimal", "point")
    assert "category        5  rooms: 1, 2, 3, 4" in run(CLEAN, "--categories", "Rooms")
    assert "log odds of 2 against 1" in run(
        CLEAN, "--categories", "rooms", target="rooms"
    )


@pytest.mark.parametrize(
    "name, values, line",
    [
        ("fee", ["$5", "$1,200.50"], "fee: 5 to 1200.5 $"),
        ("fee", ["HK$5", "HK$7.5"], "fee: 5 to 7.5 HK$"),
        ("fee", ["CHF 5", "CHF 1'200.50"], "fee: 5 to 1200.5 CHF"),
        ("fee", ["Rs. 5", "Rs. 70"], "fee: 5 to 70 Rs."),
        ("p", ["1e-120", "0.5"], "p: 1e-120 to 0.5"),
        ("plan", ["3室2厅", "2室1厅", "1室1厅"], "category        0  plan"),
        ("tax", ["5%", "7.5 %"], "tax: 5 to 7.5 %"),
        ("style", ["1Story", "2Story", "SFoyer", "SLvl"], "category        0  style"),
        ("pool", ["None", "Good"], "category        0  pool: Good, None"),
        ("ID", range(40), "Left out ID (row names"),
        ("FlatId", range(40), "Left out FlatId (row names"),
        ("flat_id", range(40), "Left out flat_id (row names"),
        ("block_id", ["A", "B"], "category        0  block_id: A, B"),
        ("paid", range(40), "number          0  paid: 0 to 39"),
        ("", range(40), "Left out (column 5) (row names"),
        ("owner", [f"p{i}" for i in range(25)], "Left out owner (text with 25"),
        ("city", ["Ames"], "Left out city (it has only one value)"),
        ("notes", [""], "Left out notes (it is empty)"),
        ("rare", [3, 4] + [""] * 38, "number         38  rare: 3 to 4"),
    ],
)
def test_every_column_is_accounted_for(run, name, values, line):
    assert line in run(with_column(name, list(values)))


REFUSED = {
    "--encoding gbk": CLEAN.encode("gbk"),
    "--encoding utf-16": CLEAN.encode("utf-16-le"),
    "no row of two or more cells": "",
    "No rows follow": as_csv(FLATS[:1]),
    "seems to be: area, district, rooms, cost": CLEAN.replace("price", "cost"),
    "Two columns are called 'area'": with_column("Area", [1, 2]),
    "Line 42 has 2 cells": CLEAN + "1,2\n",
    "Line 42 has 5 cells": CLEAN + "80,5,Old Town,2,1000\n",
    "Line 42 is not valid CSV": CLEAN + '80,"Old Town,2,1000\n',
    "Line 42 is a summary": CLEAN + "3000,合计,90,9000000\n",
    "line 42 has '8O'": CLEAN + "8O,Old Town,2,1000\n",
    "line 42 has 'inf'": CLEAN + "inf,Old Town,2,1000\n",
    "line 42 has '80,5'": CLEAN + '"80,5",Old Town,2,1000\n',
    "line 2 has '2 kg'": with_column("load", ["2 kg", "3 kg"]),
    "line 2 has '85㎡'": with_column("garden", ["85㎡", "90㎡"]),
    "line 2 has '85 ft2'": with_column("garden", ["85 ft2", "90 ft2"]),
    "line 2 has '7 L/100km'": with_column("fuel", ["7 L/100km", "8 L/100km"]),
    "line 2 has '7/10'": with_column("rating", ["7/10", "8.5/10"]),
    "line 2 has '5±1'": with_column("load", ["5±1", "6 ± 2"]),
    "line 2 has '5%'": with_column("tax", ["5%", "0.07"]),
    "line 3 has 'unknown'": with_column("age", ["5", "unknown", "unknown", "7"]),
    "--decimal point or --decimal comma": "x;price\n1;2.500\n2;3.000\n",
    "only one value": rewrite(3, lambda c: "7"),
    "limit is 300": "price" + ",x" * 300,
    "100,000 rows": "x,price\n" + "1,2\n" * 100_001,
    "20 MB": bytes(20_000_001),
}


@pytest.mark.parametrize("message", REFUSED)
def test_other_files_get_a_cause_and_a_cure(run, message):
    with pytest.raises(SystemExit, match=re.escape(message)):
        run(REFUSED[message])
