import numpy as np
import pandas as pd
import pytest
from sklearn import linear_model

from snippets.house_prices import fields
from snippets.house_prices.features import HouseFeatures
from snippets.house_prices.sales import houses_and_log_prices, read_sales
from snippets.house_prices.schemas import EXAMPLE_HOUSE

X, y = houses_and_log_prices(read_sales(2006, 2006))


@pytest.fixture(scope="module")
def features():
    return HouseFeatures().fit(X)


def unscaled(features, house):
    row = features.transform([house])[0] * features.scale_ + features.mean_
    return dict(zip(features.names_, row, strict=True))


def test_the_split_is_by_time():
    assert (len(read_sales()), len(read_sales(2010, 2010))) == (2589, 341)
    assert read_sales()["yr_sold"].max() == 2009


def test_every_column_known_before_the_sale_is_used_once_and_no_other():
    used = [*fields.HOUSE_NUMBERS, *fields.HOUSE_GRADES, *fields.HOUSE_CATEGORIES]
    assert sorted(used) == sorted(X)
    assert not {"order", "price", "sale_type", "sale_condition"} & set(used)


def test_columns_settled_by_the_sale_change_nothing(features):
    whole = read_sales(2006, 2006)
    np.testing.assert_array_equal(features.transform(whole), features.transform(X))


def test_fitting_returns_what_transform_would(features):
    np.testing.assert_array_equal(
        HouseFeatures().fit_transform(X), features.transform(X)
    )


def test_totals_logs_grades_and_flags_by_hand(features):
    extra = dict(full_bath=2, half_bath=1, bsmt_full_bath=1, bsmt_half_bath=0)
    row = unscaled(features, EXAMPLE_HOUSE | extra | {"kitchen_qual": "Gd"})
    assert row["total_area"] == pytest.approx(np.log(2501))
    assert row["baths"] == pytest.approx(3.5)
    assert row["kitchen_qual"] == pytest.approx(4)
    assert row["neighborhood=NAmes"] == pytest.approx(1)
    assert row["neighborhood=OldTown"] == pytest.approx(0)


def test_a_blank_is_none_only_if_the_house_has_none(features):
    without, having = (EXAMPLE_HOUSE | {"garage_cars": n} for n in (0, 2))
    _, notes = features.reader_.read([without, having])
    assert "garage_qual" in notes[0]["has_none"]
    assert "garage_qual" in notes[1]["missing"]
    assert unscaled(features, without)["garage_qual"] == pytest.approx(0)
    assert unscaled(features, having)["garage_qual"] > 2


def test_blanks_are_filled_by_least_squares(features):
    numbers = X[[*fields.CORE_NUMBERS, "lot_frontage"]]
    capped = numbers.clip(upper=numbers.quantile(0.99), axis=1).dropna()
    line = linear_model.LinearRegression(tol=0)
    line.fit(capped[fields.CORE_NUMBERS], capped["lot_frontage"])
    expected = line.predict(pd.DataFrame([EXAMPLE_HOUSE])[fields.CORE_NUMBERS])[0]
    filled = np.expm1(unscaled(features, EXAMPLE_HOUSE)["lot_frontage"])
    assert filled == pytest.approx(expected)


def test_a_house_is_encoded_the_same_alone_and_in_any_company(features):
    table = X.sample(20, random_state=0)
    before = table.copy()
    alone = [features.transform([house])[0] for house in table.to_dict("records")]
    for same in (table, table.iloc[:, ::-1], table.convert_dtypes()):
        np.testing.assert_allclose(features.transform(same), alone, atol=1e-12)
    for kind in (int, float):
        coded = table.astype({"ms_subclass": kind})
        np.testing.assert_allclose(features.transform(coded), alone, atol=1e-12)
    pd.testing.assert_frame_equal(table, before)


@pytest.mark.parametrize(
    "houses, message",
    [
        ([], "a list with a dictionary"),
        (EXAMPLE_HOUSE, "a list with a dictionary"),
        ([{"area": 900}], "House 0 lacks neighborhood"),
        ([EXAMPLE_HOUSE | {"area": "big"}], "area is 'big'"),
        ([EXAMPLE_HOUSE | {"pool_area": -1}], "pool_area is -1"),
        ([EXAMPLE_HOUSE | {"area": np.inf}], "area is inf"),
    ],
)
def test_bad_houses_are_named(features, houses, message):
    with pytest.raises(ValueError, match=message):
        features.transform(houses)


def test_fit_is_needed_and_needs_every_number():
    with pytest.raises(ValueError, match="not fitted"):
        HouseFeatures().transform(X)
    with pytest.raises(ValueError, match="No house has a value for lot_frontage"):
        HouseFeatures().fit(X.assign(lot_frontage=np.nan))


def test_rounding_error_in_the_fills_does_not_reach_the_trees():
    features = HouseFeatures().fit(X)
    expected = features.transform(X)
    features.fill_ *= 1 + 1e-15  # as another processor might have computed it
    np.testing.assert_array_equal(features.transform(X), expected)
