"""Each file gives the table that was saved in it, or a stop that says what to do."""

import argparse
import csv
import datetime
import io
import re
import tempfile
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snippets.datasets import open_table
from snippets.your_table import rows, workbook
from snippets.your_table.reading import add_reading_options, read_table
from snippets.your_table.words import REPORT_LANGUAGE

rng = np.random.default_rng(0)
AREA = rng.uniform(40, 150, 40).round(1)
TRUTH = {
    "area": AREA.tolist(),
    "district": rng.choice(["北区", "Old Town"], 40).tolist(),
    "rooms": [1 + i % 4 if i % 9 else None for i in range(40)],
    "price": (3000 * AREA + 9e3 * rng.normal(size=40)).astype(int).tolist(),
}
VALUES = [list(TRUTH), *map(list, zip(*TRUTH.values(), strict=True))]
FLATS = [["" if cell is None else str(cell) for cell in row] for row in VALUES]


def as_csv(rows, separator=",", **style):
    text = io.StringIO()
    style = {"lineterminator": "\n"} | style
    csv.writer(text, delimiter=separator, **style).writerows(rows)
    return text.getvalue()


def as_xlsx(rows, edit=lambda book: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    edit(book)
    book.save(file)
    return file.getvalue()


def rewrite(column, change, separator=","):
    rows = [row.copy() for row in FLATS]
    for row in rows[1:]:
        row[column] = change(row[column])
    return as_csv(rows, separator)


def with_column(name, values, separator=","):
    cells = [name, *np.resize(list(values), 40)]
    return as_csv([[*r, cell] for r, cell in zip(FLATS, cells, strict=True)], separator)


CLEAN = as_csv(FLATS)


def read(content, *options, target="price", keep=()):
    content = content if isinstance(content, bytes) else content.encode()
    parser = argparse.ArgumentParser()
    add_reading_options(parser)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "t.xlsx" if content.startswith(b"PK") else "t.csv")
        path.write_bytes(content)
        return read_table(
            parser.parse_args([str(path), "--target", target, *options]), keep
        )


def contents(table):
    return table.frame.astype(object).where(table.frame.notna(), None).to_dict("list")


def stops(message):
    return pytest.raises(
        ValueError, match=".*".join(map(re.escape, message.split("…")))
    )


SAME = {
    "clean": (CLEAN, None),
    "byte-order mark": (CLEAN.encode("utf-8-sig"), None),
    "windows lines": (CLEAN.replace("\n", "\r\n"), None),
    "old mac lines": (CLEAN.replace("\n", "\r"), None),
    "tabs": (as_csv(FLATS, "\t"), None),
    "empty rows": (CLEAN.replace("\n", "\n,,,\n\n", 5), None),
    "stray spaces": (CLEAN.replace(",", " , "), None),
    "trailing separator": (CLEAN.replace("\n", ",\n"), None),
    "full-width digits": (rewrite(0, lambda c: c.replace("1", "１")), None),
    "currency": (rewrite(3, lambda c: f"${int(c):,}.00"), None),
    "thousands in spaces": (
        rewrite(3, lambda c: f"{int(c):,}".replace(",", "\xa0")),
        None,
    ),
    "decimal commas": (rewrite(0, lambda c: c.replace(".", ","), ";"), "comma: area"),
    "a format for each column": (
        rewrite(3, lambda c: f"{int(c):,},00".replace(",", ".", 1), ";"),
        "comma: price",
    ),
    "title": ("Flats, price\nprice,,,\n\n" + CLEAN, "no data: 1, 2, 3."),
    "title with a quote": ('"Best" flats\n' + CLEAN, "no data: 1."),
    "header twice": (as_csv([*FLATS[:9], FLATS[0], *FLATS[9:]]), "no data: 10."),
    "spaces in one name": (
        CLEAN.replace("Old Town", "Old  Town ", 1),
        "Merged in 'district'",
    ),
    "R's gaps": (rewrite(2, lambda c: c or "NA"), "'NA' (in rooms)"),
    "words for missing": (rewrite(2, lambda c: c or "N/A"), "'N/A' (in rooms)"),
    "none for missing": (rewrite(2, lambda c: c or "None"), "'None' (in rooms)"),
    "row names": (pd.DataFrame(TRUTH).to_csv(), "Left out (column 1)"),
    "an SQL client's": (
        as_csv([FLATS[0], ["----+----"], *FLATS[1:], ["(40 rows)"]], "|"),
        "no data: 2, 43.",
    ),
    "Excel's separator line": ("sep=;\n" + as_csv(FLATS, ";"), "no data: 1."),
    "closing notes": (CLEAN + "\nSource: office,,,\n注：暂定\n", "no data: 43, 44."),
    "the World Bank's gaps": (rewrite(2, lambda c: c or ".."), "'..' (in rooms)"),
    "Eurostat's gaps": (rewrite(2, lambda c: c or ": "), "':' (in rooms)"),
    "Excel's errors": (rewrite(2, lambda c: c or "#DIV/0!"), "'#DIV/0!' (in rooms)"),
    "workbook": (as_xlsx(VALUES), "sheet 'Sheet'"),
    "workbook of text": (as_xlsx(FLATS), "sheet 'Sheet'"),
}


@pytest.mark.parametrize("name", SAME)
def test_files_as_people_save_them_give_the_clean_table(name):
    content, notice = SAME[name]
    table = read(content)
    assert contents(table) == TRUTH
    assert [notice in said for said in table.notices] == [True] * bool(notice)


TOTAL = ["4000", "", "", str(sum(TRUTH["price"]))]
SETTLED = {
    "is not utf-8…--encoding gbk": (CLEAN.encode("gbk"), "--encoding gbk"),
    "--encoding utf-16": (CLEAN.encode("utf-16"), "--encoding utf-16"),
    "line 2, column 'price'…--decimal point": (
        rewrite(3, lambda c: f"{int(c):,}"),
        "--decimal point",
    ),
    "line 2, column 'price'…--decimal comma": (
        rewrite(3, lambda c: f"{int(c):,}", ";").translate({44: 46, 46: 44}),
        "--decimal comma",
    ),
    "line 2, column 'area'…list…--decimal comma": (
        rewrite(0, lambda c: c.replace(".", ",")),
        "--decimal comma",
    ),
    "line 2, column 'rooms'…--dash missing": (
        rewrite(2, lambda c: c or " - "),
        "--dash missing",
    ),
    "line 2 has 'unknown'…--missing": (
        rewrite(2, lambda c: c or "unknown"),
        "--missing unknown",
    ),
    "'OLD Town' on line…--case merge": (CLEAN.replace("Old", "OLD", 2), "--case merge"),
    "average others: 42.…--totals drop": (as_csv([*FLATS, TOTAL]), "--totals drop"),
    "average others: 2.": (as_csv([FLATS[0], TOTAL, *FLATS[1:]]), "--totals drop"),
    "Lines that total…42.": (as_csv([*FLATS, ["合计", *TOTAL[1:]]]), "--totals drop"),
    "--sheet: 'Sheet', 'Notes'": (
        as_xlsx(VALUES, lambda book: book.create_sheet("Notes").cell(2, 2, "price")),
        "--sheet sheet",
    ),
}


@pytest.mark.parametrize("message", SETTLED)
def test_the_option_that_a_stop_names_gives_the_clean_table(message):
    content, option = SETTLED[message]
    with stops(message):
        read(content)
    assert contents(read(content, *option.split())) == TRUTH


def test_a_list_of_choices_does_not_make_the_prices_decimal():
    text = as_csv(
        [["price", "extras"], *[[f"1,{i}48", ["1,2", "3"][i % 2]] for i in range(9)]]
    )
    with stops("'1,048' on line 2…--decimal"):
        read(text)
    with stops("line 2 has '1,2'…--categories \"extras\""):
        read(text, "--decimal", "point")
    table = read(text, "--decimal", "point", "--categories", "extras")
    assert table.frame.loc[2].tolist() == [1048, "1,2"]


def test_both_meanings_of_a_dash_a_mark_and_letter_case():
    fees = with_column("fee", ["$5", "$ -", "NA", "–"])
    assert contents(read(fees, "--dash", "zero"))["fee"][:4] == [5, 0, None, 0]
    assert "a dash is read as 0" in read(fees, "--dash", "zero").notices[0]
    coded = read(with_column("x", ["-999", "-999.0", "2", "3"]), "--missing", "-999")
    assert contents(coded)["x"][:4] == [None, None, 2, 3]
    genes = ["AA", "Aa", "aa"]
    assert contents(read(with_column("g", genes), "--case", "keep"))["g"][:3] == genes
    merged = read(with_column("g", [*genes, "B"]), "--case", "merge")
    assert "'Aa' = 'AA'" in merged.notices[0]
    for mark in ["NA", "-"]:
        text = with_column("y", ["EU", mark, "+"])
        with stops(f"'{mark}' on line 3…--categories…--missing"):
            read(text, target="y")
        assert read(text, "--categories", "y", target="y").frame.y[3] == mark
        assert contents(read(text, "--missing", mark, target="y"))["y"][1] is None
        assert read(text).frame.y[3] == mark


def test_stray_quotes_cannot_swallow_rows():
    lines = with_column("size", ["S", "L"]).splitlines()
    lines[10], lines[30] = lines[10][:-1] + '"S', lines[30] + '"'
    text = "\n".join(lines)
    with stops("lines 11 to 31…--quotes text"):
        read(text)
    assert contents(read(text, "--quotes", "text"))["price"] == TRUTH["price"]
    assert len(read(text, "--quotes", "pairs").frame) == 20
    notes = read(with_column("note", ["Bright,\nquiet", "Dark"]))
    assert notes.frame.note[:3].to_dict() == {
        2: "Bright, quiet",
        4: "Dark",
        5: "Bright, quiet",
    }


def test_a_row_that_holds_the_targets_name_is_not_the_header():
    frame = pd.DataFrame({"length": AREA, "spam": ["ham", "spam"] * 20})
    assert contents(read(frame.to_csv(), target=" SPAM ")) == frame.to_dict("list")


@pytest.mark.parametrize(
    "cells, values, unit",
    [
        (["$5", "$1,200.50"], [5, 1200.5], "$"),
        (["HK$5", "-HK$7.5"], [5, -7.5], "HK$"),
        (["CHF 5", "CHF 1'200.50"], [5, 1200.5], "CHF"),
        (["Rs. 5", "Rs. 1,20,000"], [5, 120000], "Rs."),
        (["1e-120", "0.5"], [1e-120, 0.5], ""),
        (["5%", "7.5 %"], [5, 7.5], "%"),
        (["2.500", "3.125"], [2.5, 3.125], ""),
        (["2,500", "1,000,000"], [2500, 1e6], ""),
        (["20240103", "20243103"], [20240103, 20243103], ""),
        (["19500000", "20000000"], [19.5e6, 20e6], ""),
        (["3", "4", ""], [3, 4, None], ""),
    ],
)
def test_numbers(cells, values, unit):
    table = read(with_column("x", cells))
    assert (contents(table)["x"][: len(values)], table.units["x"]) == (values, unit)


@pytest.mark.parametrize(
    "cells",
    [
        ["3室2厅", "2室1厅", "1室1厅"],
        ["1Story", "2Story", "SFoyer", "SLvl"],
        ["None", "Good"],
        ["1960-64", "1965-69"],
        ["2000-04", "2005-09", "2010-19"],
        ["2008/09", "2009/10", "2010/11"],
        ["<25", "25-29", "30-35", ">35"],
        ["2019_01", "x"],
        ["110101199003070011", "110101199003070012"],
        ["1", None],
        ["x", None],
    ],
)
def test_categories(cells):
    table = read(with_column("x", [cell or "" for cell in cells]))
    assert contents(table)["x"][: len(cells)] == cells


@pytest.mark.parametrize(
    "form, unit",
    [
        *[
            (form, "D")
            for form in ["%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d.%m.%Y", "%m/%d/%Y"]
        ],
        *[
            (form, "D")
            for form in ["%Y年%m月%d日", "%d %b %Y", "%B %d, %Y", "%d-%b-%y"]
        ],
        *[
            (form, "M")
            for form in [
                "%Y-%m",
                "%Y%m",
                "%Y年%m月",
                "%b %Y",
                "%m/%Y",
                "%YM%m",
                "%b-%y",
            ]
        ],
        *[(form, "Q") for form in ["%YQ%q", "%Y-Q%q", "Q%q %Y", "%Y年第%q季度"]],
        *[(form, "min") for form in ["%Y-%m-%dT%H:%M:00Z", "%m/%d/%Y %I:%M %p"]],
    ],
)
def test_dates(form, unit):
    periods = pd.date_range("1999-01-03 14:05", periods=40, freq="47D").to_period(unit)
    table = read(with_column("sold", periods.strftime(form), ";"))
    assert table.frame.sold.dtype.kind == "M"
    assert table.frame.sold.tolist() == periods.start_time.tolist()


def test_dates_with_two_readings():
    text = with_column("sold", ["01/01/2024", "03/01/2024", ""])
    with stops("line 3, column 'sold'…--dates dmy / --dates mdy"):
        read(text)
    for order, date in [("dmy", "2024-01-03"), ("mdy", "2024-03-01")]:
        sold = read(text, "--dates", order).frame.sold
        assert sold[3] == pd.Timestamp(date) and sold[4] is pd.NaT
    with stops("--dates dmy / --dates ymd"):
        read(with_column("sold", ["24/01/13", "24/02/15"]))
    digits = with_column("sold", [20240103, 20240207])
    assert '--numbers "sold"' in read(digits).notices[0]
    assert read(digits, "--numbers", "sold").frame.sold[2] == 20240103
    assert read(digits, target="sold").frame.sold[2] == 20240103


@pytest.mark.parametrize(
    "name, values, reason",
    [
        ("customer", range(1000, 1040), "it counts the rows"),
        ("x", [i for i in range(44, 0, -1) if i % 11], "it counts the rows"),
        ("FlatId", range(0, 400, 10), "an identifier"),
        ("flat_id", range(0, 400, 10), "an identifier"),
        ("ID", [7, 9], "an identifier"),
        ("owner", [f"p{i}" for i in range(35)], "text with 35"),
        ("city", ["Ames"], "it has only one value"),
    ],
)
def test_columns_are_left_out_with_a_reason_unless_asked_for(name, values, reason):
    text = with_column(name, values)
    table = read(text)
    assert contents(table) == TRUTH
    assert table.notices[0].startswith(f"Left out {name} ({reason}")
    assert name in read(text, keep=[name.upper()]).frame
    if name != "city":
        assert read(text, "--categories", name).frame[name].tolist() == [
            str(value) for value in np.resize(list(values), 40)
        ]


def test_a_counter_stays_if_it_is_the_only_feature_or_named():
    text = as_csv([["day", "price"], *enumerate(TRUTH["price"])])
    assert contents(read(text))["day"] == list(range(40))
    assert "day" in read(with_column("day", range(40)), "--numbers", "day").frame
    assert "x1" in read(open_table("anscombe.csv").read(), target="y1").frame


def test_a_very_long_cell_is_read():
    table = read(CLEAN + f"80,{'x' * 140_000},2,1000\n")
    assert table.frame.district[42] == "x" * 140_000


@pytest.mark.parametrize(
    "label",
    [
        "Total",
        "TOTAL:",
        "Grand Total",
        "Sum",
        "All",
        "合计",
        "总 计",
        "Gesamt",
        "Σ",
        "",
    ],
)
@pytest.mark.parametrize("first", [range(2001, 2008), "ABCDEFG"])
def test_the_total_of_a_few_small_numbers_under_any_label(label, first):
    counts = [3, 1, 4, 1, 5, 2, 6]
    text = as_csv([["x", "price"], *zip(first, counts, strict=True), [label, 22]])
    with stops("average others: 9."):
        read(text)
    assert read(text, "--totals", "drop").frame.price.tolist() == counts


def with_formula(result):
    """openpyxl saves no result, so the cell is written as other programs write it."""
    source, file = io.BytesIO(as_xlsx([*VALUES, [1, "N", "=A1", 2]])), io.BytesIO()
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            xml = re.sub(
                r'(<c r="C42").*?</c>', rf"\1{result}</c>", old.read(name).decode()
            )
            new.writestr(name, xml)
    return file.getvalue()


def test_a_formula_gives_its_result_but_not_a_placeholder():
    assert contents(read(with_formula("><f>A1</f><v>3</v>")))["rooms"][-1] == 3
    blank = with_formula(' t="str"><f>A1</f><v></v>')
    assert contents(read(blank))["rooms"][-1] is None
    with stops("Cell C42 holds a formula"):  # as XlsxWriter leaves it
        read(with_formula("><f>A1</f><v>0</v>"))


def test_the_limit_on_categories_does_not_apply_to_a_group():
    text = as_csv([["shop", "price"], *[[f"s{i}", i % 7] for i in range(501)]])
    with stops("over 500 categories"):
        read(text, "--categories", "shop")
    assert read(text, "--categories", "shop", keep=["shop"]).frame.shop.nunique() == 501


def test_a_workbook_is_read_as_stored():
    def edit(book):
        book.create_sheet("Empty")
        book.active.merge_cells("A1:E1")
        book.active.merge_cells("A4:A5")
        book.active["B4"].number_format = "0%"

    day = datetime.datetime(2024, 1, 3)
    body = [["N", 0.08, day, "#DIV/0!", 1.234], [None, 0.125, day, 3, 2.345]]
    body += [["NA", 0.375, day.replace(hour=9), 7, 9.001]]
    file = as_xlsx([["Sales"], [], ["zone", "tax", "sold", "n", "price"], *body], edit)
    for options in [[], ["--decimal", "point"]]:
        table = read(file, *options)
        assert table.frame.index.tolist() == [4, 5, 6]
        assert contents(table) == {
            "zone": ["N", "N", "NA"],
            "tax": [0.08, 0.125, 0.375],
            "sold": [day, day, day.replace(hour=9)],
            "n": [None, 3, 7],
            "price": [1.234, 2.345, 9.001],
        }
    assert "merged cell" in table.notices[0]
    with stops("line 4 has '1.2340'"):  # and never a thousand times too much
        read(file, "--decimal", "comma", "--drop", "tax")


def plain_zip():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("notes.txt", "price")
    return file.getvalue()


REFUSED = {
    "--encoding utf-16": CLEAN.replace("北区", "N").encode("utf-16-le"),
    "Line 42 holds a NUL": CLEAN + "80,Old\0Town,2,1000\n",
    "Line 42 has a quote": CLEAN + '80,"Old,2,1\n' + "80,Old,2,1\n" * 13_000,
    "Line 42 has a quote mark": CLEAN + '80,"Old Town,2,1000\n',
    "No line has commas": "",
    "No rows follow": as_csv(FLATS[:1]),
    "seems to be: area, district, rooms, cost": CLEAN.replace("price", "cost"),
    "Two columns are called 'Area'": with_column("Area", [1, 2]),
    "Line 42 has 2 cells": CLEAN + "1,2\n",
    "Line 42 has 5 cells": CLEAN + "80,5,Old Town,2,1000\n",
    'line 3 is under no heading…--drop "(column 3)"': "x,price,,\n0,0,,\n1,5,3,\n",
    "line 42 has '8O'": CLEAN + "8O,Old Town,2,1000\n",
    "line 42 has 'inf'": CLEAN + "inf,Old Town,2,1000\n",
    "line 42 has '1e999'": CLEAN + "1e999,Old Town,2,1000\n",
    "line 42 has '1_0'": CLEAN + "1_0,Old Town,2,1000\n",
    "line 42 has '80,5'": CLEAN + '"80,5",Old Town,2,1000\n',
    "line 2 has '2 kg'": with_column("load", ["2 kg", "3 kg"]),
    "line 2 has '85㎡'": with_column("garden", ["85㎡", "90㎡"]),
    "line 2 has '85 ft2'": with_column("garden", ["85 ft2", "90 ft2"]),
    "line 2 has '7 L/100km'": with_column("fuel", ["7 L/100km", "8 L/100km"]),
    "line 2 has '7/10'": with_column("rating", ["7/10", "8.5/10"]),
    "line 2 has '5±1'": with_column("load", ["5±1", "6 ± 2"]),
    "line 2 has '5%'": with_column("tax", ["5%", "0.07"]),
    "line 3 has 'unknown'": with_column("age", ["5", "unknown", "unknown", "7"]),
    "dates, but line 3 has '2023-02-30'": with_column(
        "sold", ["2023-01-30", "2023-02-30"]
    ),
    "'price'…cannot be used (it has only one value)": rewrite(3, lambda c: "7"),
    "'price'…cannot be used (it is empty)": rewrite(3, lambda c: ""),
    "'price'…cannot be used (it holds dates)": rewrite(
        3, lambda c: f"2024-01-1{c[-1]}"
    ),
    "300 columns": "price" + ",x" * 300 + "\n1,2",
    "100,000 rows": "x,price\n" + "1,2\n" * 100_001,
    "Cell D42 holds a formula": as_xlsx([*VALUES, [1, "N", 2, "=A42*3000"]]),
    "spans A1:XFD41": as_xlsx(VALUES, lambda book: book.active.cell(9, 16384, 1)),
    "workbook is damaged": as_xlsx(VALUES)[:999],
    "or not .xlsx": plain_zip(),
}


@pytest.mark.parametrize("message", REFUSED)
def test_other_files_get_a_cause_and_a_cure_in_both_languages(message):
    with stops(message):
        read(REFUSED[message])
    token = REPORT_LANGUAGE.set("zh")
    try:
        with stops("请"):
            read(REFUSED[message])
    finally:
        REPORT_LANGUAGE.reset(token)


def test_large_files_are_refused(monkeypatch):
    monkeypatch.setattr(workbook, "MAX_WORKBOOK_MB", 0.01)
    with stops("0.01 MB when unpacked"):
        read(as_xlsx(VALUES))
    monkeypatch.setattr(rows, "MAX_FILE_MB", 0.0001)
    with stops("0.0001 MB"):
        read(CLEAN)


def test_a_long_table_matches_pandas():
    text = open_table("concrete.csv").read()
    expected = pd.read_csv(io.StringIO(text))
    found = read(text, target=expected.columns[-1]).frame
    np.testing.assert_allclose(found, expected, rtol=1e-14)


@pytest.mark.slow
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_any_way_of_saving_gives_the_clean_table_or_names_its_option(data):
    def pick(*choices):
        return data.draw(st.sampled_from(choices))

    mark, group, gap = pick(".", ","), pick("", " ", "other"), pick("", "NA", "-")
    marks = str.maketrans(
        {".": mark, ",": ".,".strip(mark) if group == "other" else group}
    )

    def written(value):
        if value is None:
            return gap
        return value if isinstance(value, str) else f"{value:,}".translate(marks)

    totals = [
        round(AREA.sum(), 1),
        pick("", "Summe", "北区"),
        None,
        sum(TRUTH["price"]),
    ]
    body = [[written(value) for value in row] for row in VALUES[1:]]
    body[7][1] = pick(str, str.upper, " {} ".format)(body[7][1])
    if (place := pick(None, 0, 17, 40)) is not None:
        body.insert(place, [written(value) for value in totals])
    body.insert(pick(0, 5, 40), pick([], [""] * 4, FLATS[0]))
    order = data.draw(st.permutations(range(4)))
    table = [row and [row[j] for j in order] for row in [FLATS[0], *body]]
    table = pick([], [["Flats; price, 2024"], []], [["price", "", "", ""]]) + table
    text = as_csv(
        table,
        pick(*",;\t|"),
        lineterminator=pick("\n", "\r\n"),
        quoting=pick(csv.QUOTE_MINIMAL, csv.QUOTE_ALL),
    )
    encoding = pick("utf-8", "utf-8-sig", "gbk", "utf-16", "xlsx")
    content = as_xlsx(table) if encoding == "xlsx" else text.encode(encoding)

    cures = [
        f"--encoding {encoding}",
        "--dash missing",
        "--case merge",
        "--totals drop",
    ]
    cures += ["--decimal point" if mark == "." else "--decimal comma"]
    options = []
    while True:
        try:
            assert (
                contents(read(content, *options, target=pick("price", "PRICE")))
                == TRUTH
            )
            return
        except ValueError as stop:
            named = [cure for cure in cures if cure in str(stop)]
            assert named, stop
            assert re.search(r"(?i)line \d|^Lines [^:]*: \d|--encoding", str(stop))
            cures.remove(named[0])
            options += named[0].split()
