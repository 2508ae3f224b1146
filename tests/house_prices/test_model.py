import dataclasses

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.model_selection import KFold

from snippets.house_prices.blend import house_pipeline
from snippets.house_prices.fields import CORE_NUMBERS, REQUIRED_FIELDS
from snippets.house_prices.monitoring import (
    challenger_gain,
    house_drift,
    should_promote,
)
from snippets.house_prices.sales import houses_and_log_prices, read_sales
from snippets.house_prices.schemas import EXAMPLE_HOUSE
from snippets.house_prices.storage import load_house_model, save_house_model
from snippets.house_prices.training import predict_as_served, train_house_model
from snippets.house_prices.widths import width_features, width_limits

SALES = read_sales().sample(frac=1, random_state=0)
PAST, FUTURE = SALES[:800], SALES[800:]


@pytest.fixture(scope="module")
def model():
    return train_house_model(PAST, trees=20)


@pytest.mark.slow
def test_the_served_arrays_predict_what_the_estimators_do(model):
    X, _ = houses_and_log_prices(FUTURE)
    fitted = house_pipeline(trees=20).fit(*houses_and_log_prices(PAST))
    same_fills = dataclasses.replace(model, about={})  # blanks as in the pipeline
    served = [answer["price"] for answer in same_fills.predict(X)]
    np.testing.assert_allclose(served, np.exp(fitted.predict(X)), rtol=0, atol=0.501)
    for houses in (X, X[REQUIRED_FIELDS]):  # the intervals are calibrated on these
        served = [answer["price"] for answer in model.predict(houses)]
        calibrated = np.exp(predict_as_served(fitted, houses))
        np.testing.assert_allclose(served, calibrated, rtol=0, atol=0.501)


@pytest.mark.slow
def test_saving_changes_no_answer(model, houses, tmp_path):
    save_house_model(model, tmp_path / "model.zip")
    again = load_house_model(tmp_path / "model.zip")
    assert again.predict(houses) == model.predict(houses)


@pytest.mark.parametrize("known", ["everything", "required", "core"])
@pytest.mark.slow
def test_intervals_cover_nine_in_ten_however_little_is_known(model, known):
    X = {
        "everything": FUTURE,
        "required": FUTURE[REQUIRED_FIELDS],
        "core": FUTURE[CORE_NUMBERS].assign(neighborhood="Atlantis"),
    }[known]
    answers = pd.DataFrame(model.predict(X), index=FUTURE.index)
    assert 0.87 < FUTURE["price"].between(answers["low"], answers["high"]).mean() < 0.95
    assert (answers["wide"].mean() < 0.05) == (known == "everything")


@pytest.mark.slow
def test_values_beyond_the_cap_are_reported_and_priced_alike(model, houses):
    house = {field: houses[0][field] for field in REQUIRED_FIELDS}
    big, huge = model.predict([house | {"area": a} for a in (6000, 9000)])
    # The interval too stops growing, at the largest house seen.
    for key in ("low", "price", "high"):
        assert big[key] == huge[key]
    assert "area" in big["notes"]["capped"]
    assert "area" not in model.predict(houses[:1])[0]["notes"]["capped"]


@pytest.mark.slow
def test_a_grade_below_every_training_house_is_reported(model, houses):
    poor, fair = model.predict([houses[0] | {"kitchen_qual": q} for q in ("Po", "Fa")])
    assert poor["price"] == fair["price"]
    assert poor["notes"]["capped"] == [*fair["notes"]["capped"], "kitchen_qual"]


@pytest.mark.slow
def test_intervals_hold_by_size_when_all_of_training_is_cross_validated():
    covered = pd.DataFrame(False, SALES.index, ["whole", "brief"])
    for fit, held in KFold(3).split(SALES):
        sales = SALES.iloc[held]
        model = train_house_model(SALES.iloc[fit], trees=20)
        for name, X in dict(whole=sales, brief=sales[REQUIRED_FIELDS]).items():
            answers = pd.DataFrame(model.predict(X), index=sales.index)
            inside = sales["price"].between(answers["low"], answers["high"])
            covered.loc[sales.index, name] = inside
    area = SALES["area"]
    assert 0.885 < covered["whole"].mean() < 0.915
    assert 0.885 < covered["brief"].mean() < 0.94  # calibrated with no neighbourhood
    assert covered.groupby(pd.qcut(area, 5)).mean().min(axis=None) >= 0.85
    assert covered[area > area.quantile(0.95)].mean().min() >= 0.8


@pytest.mark.parametrize(
    "area, year, u",
    [
        (1500, 1970, [0, 0, 0]),
        (3000, 1920, [0.6931, 0.4805, 0.5]),
        (9000, 1850, [0.8953, 0.8015, 0.9]),  # as 3,672 and 1880, the extremes of 2006
    ],
)
def test_the_radius_by_hand(saved_model, area, year, u):
    house = EXAMPLE_HOUSE | {"area": area, "year_built": year}
    (answer,) = saved_model.predict([house])
    expected = saved_model.wide_radius * np.exp(saved_model.width_weights[1] @ u)
    assert np.log(answer["high"] / answer["low"]) / 2 == pytest.approx(expected, 1e-3)


def test_a_blank_counts_as_the_reference_house():
    facts = np.array([[np.nan, 1920], [1500, np.nan], [3000, 2000]])
    U = width_features(facts, width_limits(facts))
    np.testing.assert_array_equal(U[:2], [[0, 0, 0.5], [0, 0, 0]])


def test_training_refuses_too_few_sales_and_bad_prices():
    with pytest.raises(ValueError, match="at least 100"):
        train_house_model(PAST[:99])
    with pytest.raises(ValueError, match="price is blank"):
        train_house_model(PAST.assign(price=0))


def test_drift_is_welchs_statistic():
    before, now = read_sales(2006, 2006), read_sales(2009, 2009)
    welch = stats.ttest_ind(now[CORE_NUMBERS], before[CORE_NUMBERS], equal_var=False)
    np.testing.assert_allclose(house_drift(before, now), welch.statistic)


def test_gain_is_the_paired_t_statistic():
    old, new = np.random.default_rng(0).normal(size=(2, 50))
    expected = stats.ttest_rel(old**2, new**2).statistic
    assert challenger_gain(old, new) == pytest.approx(expected)


def test_only_a_better_model_is_promoted():
    pairs = np.random.default_rng(0).normal(size=(2000, 2, 300))
    assert 0.035 < np.mean([should_promote(*pair) for pair in pairs]) < 0.065
    errors = pairs[0, 0]
    assert should_promote(errors, 0.9 * errors)
    assert not should_promote(errors, 1.1 * errors)
    assert not should_promote(errors, errors)
    assert not should_promote(errors[:5], 0.1 * errors[:5])
