"""What the model refuses, what it warns of, and how it fills what is left out."""

import dataclasses
import functools
import inspect
import json
import re
import string
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from snippets.house_prices.__main__ import house_main
from snippets.house_prices.checks import check_houses
from snippets.house_prices.docs_page import house_page
from snippets.house_prices.fields import HOUSE_NUMBERS, REQUIRED_FIELDS
from snippets.house_prices.filling import consistent_rows
from snippets.house_prices.messages import HOUSE_MESSAGES, HouseError
from snippets.house_prices.refusals import BodyLimit
from snippets.house_prices.rules import disagreements
from snippets.house_prices.sales import read_sales
from snippets.house_prices.schemas import EXAMPLE_HOUSE as HOUSE
from snippets.house_prices.storage import OldModelWarning


def problems(model, houses):
    with pytest.raises(HouseError) as refusal:
        model.predict(houses)
    return [problem for _, problem in refusal.value.problems]


def test_every_real_sale_is_priced_and_its_slips_are_warned_of(saved_model):
    sales = read_sales(2006, 2010)  # with the price and the sale's other columns
    answers = saved_model.predict(sales)
    slips = [
        order
        for order, answer in zip(sales["order"], answers, strict=True)
        if any("others" in warning for warning in answer["warnings"])
    ]
    expected = sales.query(
        "year_remod_add < year_built or (house_style == '1Story' and x2nd_flr_sf > 0)"
        " or (mas_vnr_type.notna() and mas_vnr_area == 0)"
        " or (bsmtfin_type_2 == 'Unf' and bsmtfin_sf_2 > 0)"
        " or (bsmtfin_type_2 == 'BLQ' and bsmtfin_sf_2 == 0)"
    )
    assert (len(answers), len(slips), slips) == (2930, 9, list(expected["order"]))


@pytest.mark.parametrize(
    "change",
    [
        dict(garage_cars=0, garage_area=800),
        dict(garage_cars=0, garage_type="Attchd"),
        dict(garage_cars=0, garage_yr_blt=1990),
        dict(garage_cars=2, garage_qual="None"),
        dict(garage_cars=2, garage_area=50),
        dict(total_bsmt_sf=0, bsmt_qual="Gd"),
        dict(total_bsmt_sf=0, bsmt_full_bath=1),
        dict(total_bsmt_sf=1000, bsmtfin_sf_1=1200),
        dict(total_bsmt_sf=1000, bsmtfin_sf_1=600, bsmt_unf_sf=600),
        dict(total_bsmt_sf=1000, bsmtfin_sf_1=100, bsmtfin_sf_2=0, bsmt_unf_sf=100),
        dict(bsmtfin_type_1="Unf", bsmtfin_sf_1=500),
        dict(pool_area=0, pool_qc="Ex"),
        dict(pool_area=400, pool_qc="None"),
        dict(fireplaces=0, fireplace_qu="Gd"),
        dict(mas_vnr_type="None", mas_vnr_area=200),
        dict(misc_feature="None", misc_val=500),
        dict(area=1500, x1st_flr_sf=1000, x2nd_flr_sf=1000),
        dict(area=1500, x2nd_flr_sf=1500),
        dict(house_style="2Story", x2nd_flr_sf=0),
        dict(totrms_abvgrd=3, bedroom_abvgr=4),
        dict(area=1500, totrms_abvgrd=40),
        dict(area=1500, full_bath=45),
        dict(lot_area=1500, total_bsmt_sf=2000),
        dict(lot_area=9000, garage_area=5000, wood_deck_sf=5000),
        dict(year_built=1965, year_remod_add=1963),
    ],
    ids=lambda change: "-".join(change),
)
def test_an_impossible_house_is_refused_with_the_fields_at_odds(saved_model, change):
    (problem,) = problems(saved_model, [HOUSE | change])
    assert set(problem.fields) == set(change)


@pytest.mark.parametrize(
    "field, value, words",
    [
        ("neighborhood", "names", "mean 'NAmes'"),
        ("neighborhood", "North Ames", "mean 'NAmes'"),
        ("neighborhood", "Colege Creek", "mean 'CollgCr'"),
        ("neighborhood", "Gilbret", "mean 'Gilbert'"),
        ("garage_type", "Attached", "mean 'Attchd'"),
        ("kitchen_qual", "Good", "'TA', 'Gd', 'Ex'"),
        ("fireplace", 1, "mean 'fireplaces'"),
        ("Garage Area", 400, "mean 'garage_area'"),
        ("id", 7, "No such field"),
        ("area", 250, "2691 square feet"),
        ("lot_area", 836, "8999 square feet"),
        ("lot_area", 0.25, "Give 1000 to"),  # acres
        ("garage_cars", True, "not True"),
        ("full_bath", 2.5, "whole number"),
        ("year_built", 2207, "not 2207"),
        ("totrms_abvgrd", 0, "1 to 50"),
        ("overall_qual", 11, "1 to 10"),
    ],
)
@pytest.mark.parametrize("form", [list, pd.DataFrame])
def test_a_slip_is_refused_with_its_cure(saved_model, form, field, value, words):
    with pytest.raises(ValueError, match=f"House 0, {field}: .*{words}"):
        saved_model.predict(form([HOUSE | {field: value}]))


def test_a_part_that_is_left_no_room_counts_as_zero(saved_model):
    (problem,) = problems(
        saved_model, [HOUSE | dict(x1st_flr_sf=1500, house_style="2Story")]
    )
    assert problem.fields == ["house_style", "x2nd_flr_sf"]


def test_a_deeply_nested_value_is_shown_in_brief(saved_model):
    nested = functools.reduce(lambda inner, _: [inner], range(5000), [])
    with pytest.raises(ValueError, match=r"area: Give a number, not \[+\.\.\."):
        saved_model.predict([HOUSE | {"area": nested}])


def test_a_misspelt_required_column_and_a_repeated_one(saved_model):
    table = pd.DataFrame([HOUSE])
    with pytest.raises(ValueError, match="mean 'neighborhood'"):
        saved_model.predict(table.rename(columns={"neighborhood": "neighbourhood"}))
    with pytest.raises(ValueError, match="area: Two columns"):
        saved_model.predict(table[[*table, "area"]])


@pytest.mark.parametrize(
    "field, value, words",
    [
        ("neighborhood", "Atlantis", "does not use neighborhood"),
        ("neighborhood", "unlisted", "does not use neighborhood"),
        ("neighborhood", None, "guess"),
        ("central_air", "Yes", "nearest name is 'Y'"),
        ("area", 500, "5382 square feet"),
        ("total_bsmt_sf", 93, "1001 square feet"),
        ("lot_area", 2000, "21528 square feet"),
        ("garage_yr_blt", 2207, "in the future"),
        ("area", 5000, "was priced as"),
        ("year_remod_add", 1964, "before year_built"),
    ],
)
def test_what_may_be_right_is_priced_with_a_warning(saved_model, field, value, words):
    doubtful, plain = saved_model.predict([HOUSE | {field: value}, HOUSE])
    (warning,) = doubtful["warnings"]
    assert (warning["field"], plain["warnings"]) == (field, [])
    assert words in warning["message"]


def test_a_small_lot_is_usual_among_town_houses(saved_model):
    house = HOUSE | {"neighborhood": "BrDale", "lot_area": 2000}
    assert saved_model.predict([house])[0]["warnings"] == []


def test_the_kind_of_table_changes_no_answer(saved_model):
    table = read_sales(2009, 2009).head(40)
    expected = saved_model.predict(table)
    for same in (table.convert_dtypes(), table.to_dict("records")):
        assert saved_model.predict(same) == expected
    assert saved_model.predict(table.astype({"ms_subclass": int})) == expected


def test_the_command_line_makes_the_same_checks(
    saved_file, saved_model, tmp_path, capsys
):
    command = ["predict", str(file := tmp_path / "h.json"), "--model", str(saved_file)]
    file.write_text(json.dumps(HOUSE), encoding="utf-8-sig")
    house_main(command)
    assert [json.loads(capsys.readouterr().out)] == saved_model.predict([HOUSE])
    file.write_text(json.dumps([HOUSE, HOUSE | {"fireplace": 1}]), encoding="utf-8")
    with pytest.raises(SystemExit, match=r"House 1, fireplace: .*'fireplaces'"):
        house_main(command)
    file.write_text(json.dumps({"houses": [HOUSE, HOUSE]}), encoding="utf-8")
    house_main(command)
    assert len(capsys.readouterr().out.splitlines()) == 2
    file.write_text("[]", encoding="utf-8")
    with pytest.raises(SystemExit, match="holds no house"):
        house_main(command)
    file.write_text("area,1500", encoding="utf-8")
    with pytest.raises(SystemExit, match="is not JSON"):
        house_main(command)


def filled(model, houses):
    houses, givens, _ = check_houses(houses, model.features)
    rows, notes = model.features.reader_.read(houses)
    rows = consistent_rows(model.features, rows, givens, notes)
    return pd.DataFrame(rows, columns=model.features.reader_.names)


def test_fills_by_hand(saved_model):
    changes = [
        dict(garage_cars=0, total_bsmt_sf=0, house_style="1Story", year_built=2005),
        dict(fireplace_qu="None", bsmtfin_sf_1=1000, x1st_flr_sf=1500),
        dict(fireplace_qu="Gd", mas_vnr_area=300, bedroom_abvgr=7, kitchen_abvgr=2),
    ]
    bare, whole, rich = filled(saved_model, [HOUSE | c for c in changes]).iloc
    assert not bare[
        ["garage_area", "bsmt_unf_sf", "bsmt_full_bath", "x2nd_flr_sf"]
    ].any()
    assert bare["year_remod_add"] >= 2005
    assert not whole[["fireplaces", "bsmt_unf_sf", "x2nd_flr_sf"]].any()
    assert whole["bsmtfin_type_1=Unf"] == whole["house_style=2Story"] == 0
    assert (rich["fireplaces"], rich["totrms_abvgrd"]) == (1, 9)
    assert rich["mas_vnr_type=None"] == 0


def test_real_houses_with_fields_hidden_are_filled_without_contradiction(
    saved_model, houses
):
    rng = np.random.default_rng(0)
    caps = dict(zip(HOUSE_NUMBERS, saved_model.features.high_, strict=False))
    floor = saved_model.features.low_[HOUSE_NUMBERS.index("area")]
    partial = [
        {f: v for f, v in h.items() if f in REQUIRED_FIELDS or rng.random() < 0.3}
        for h in houses[:300]  # the parts of a capped whole add up to the cap
        if floor <= h["area"] <= caps["area"]
        and (h["total_bsmt_sf"] or 0) <= caps["total_bsmt_sf"]
    ]
    numbers = filled(saved_model, partial)[HOUSE_NUMBERS].to_dict("records")
    for house, fills in zip(partial, numbers, strict=True):
        del fills["garage_yr_blt"]  # a stand-in without a garage, in training too
        known = {f: v for f, v in (fills | house).items() if v is not None and v == v}
        assert [p for p in disagreements(known) if not p.warning] == []


def test_consistent_fills_reach_the_price_alone_or_in_a_batch(saved_model, houses):
    on, off = (
        dataclasses.replace(saved_model, about={"consistent_fills": flag})
        for flag in (True, False)
    )
    bare = HOUSE | {"garage_cars": 0, "total_bsmt_sf": 0}
    assert on.predict([bare])[0]["price"] != off.predict([bare])[0]["price"]
    assert on.predict([houses[0], bare]) == off.predict(houses[:1]) + on.predict([bare])


def test_both_languages_say_the_same_things():
    for pair in HOUSE_MESSAGES.values():
        en, zh = ({p[1] for p in string.Formatter().parse(t) if p[1]} for t in pair)
        assert en == zh


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_troubleshooting_page_quotes_real_messages(language):
    root = Path(__file__).parents[2]
    page = (root / "docs" / language / "reference/troubleshooting.md").read_text(
        "utf-8"
    )
    rows = re.findall(
        r"(?m)^\| (`.*?`) \|", page.split("{#house-service}")[1].split("##")[0]
    )
    said = [en for en, _ in HOUSE_MESSAGES.values()] + [inspect.getsource(BodyLimit)]
    said.append(OldModelWarning.__name__)
    assert len(rows) == 6
    for quote in re.findall("`(.*?)`", " ".join(rows)):
        pattern = ".*".join(map(re.escape, quote.split("…")))
        assert any(re.search(pattern, message) for message in said), quote


def test_a_name_in_the_model_cannot_end_the_pages_script(saved_model):
    model = dataclasses.replace(saved_model, about={"years": ["</script><b>"]})
    assert house_page(model).count("</script>") == 1
