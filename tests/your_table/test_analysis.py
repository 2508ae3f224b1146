"""Scores, folds and the choice of a model, against scikit-learn and statsmodels."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn import (
    ensemble,
    linear_model,
    metrics,
    model_selection,
    pipeline,
    preprocessing,
)
from sklearn.impute import SimpleImputer

from snippets.datasets import open_table
from snippets.your_table.folds import copied_rows

SHUFFLED = model_selection.KFold(5, shuffle=True, random_state=0)
STRATIFIED = model_selection.StratifiedKFold(5, shuffle=True, random_state=0)
RIDGE = linear_model.RidgeCV(np.logspace(-3, 5, 17))


def table(name):
    return pd.read_csv(open_table(f"{name}.csv"))


def reference(model):
    fill = SimpleImputer(strategy="median")
    return pipeline.make_pipeline(fill, preprocessing.StandardScaler(), model)


def noise(rows, *names):
    rng = np.random.default_rng(0)
    return pd.DataFrame({name: rng.normal(size=rows).round(4) for name in names})


def test_regression_matches_scikit_learn(look):
    frame = table("auto")[["weight", "year", "mpg"]].astype(float)
    frame.loc[::9, "weight"] = np.nan
    X, y = frame[["weight", "year"]], frame.mpg
    found = look(frame, "--target mpg")
    for name, model in [
        ("least squares", linear_model.LinearRegression()),
        ("ridge", RIDGE),
    ]:
        p = model_selection.cross_val_predict(reference(model), X, y, cv=SHUFFLED)
        rmse, _, _, r2 = found.row(name)
        assert rmse == pytest.approx(metrics.root_mean_squared_error(y, p), rel=1e-3)
        assert r2 == pytest.approx(metrics.r2_score(y, p), abs=1e-3)
    complete = smf.ols("mpg ~ weight + year", frame).fit()
    slope, _, _, per_sd = found.row("weight")
    assert slope == pytest.approx(complete.params.weight, rel=1e-3)
    assert per_sd == pytest.approx(slope * frame.weight.std(ddof=0), rel=1e-3)
    assert found.row("(intercept)") == pytest.approx([complete.params.Intercept], 1e-3)
    assert "use the 348 rows with no missing number" in found.text


@pytest.mark.slow
@pytest.mark.parametrize("target", ["sex", "species"])
def test_classification_matches_scikit_learn_and_statsmodels(look, target):
    columns = ["flipper_length_mm", "body_mass_g"]
    frame = table("penguins")[[*columns, target]].dropna()
    found = look(frame, f"--target {target}")
    X, y = frame[columns], frame[target].to_numpy()
    model = reference(linear_model.LogisticRegression(tol=1e-10))
    P = model_selection.cross_val_predict(
        model, X, y, cv=STRATIFIED, method="predict_proba"
    )
    areas = model_selection.cross_val_score(
        model, X, y, cv=STRATIFIED, scoring="roc_auc_ovr"
    )
    loss, *_, auc = found.row("logistic regression")
    assert loss == pytest.approx(metrics.log_loss(y, P), rel=1e-3)
    assert auc == pytest.approx(areas.mean(), abs=1e-3)
    first, second = np.unique(y)[:2]
    pair = np.isin(y, [first, second])
    logit = sm.Logit(y[pair] == second, sm.add_constant(X[pair])).fit(disp=0)
    assert found.look.effects[0].estimates == pytest.approx(logit.params[1:], rel=1e-6)


def test_a_date_means_forward_validation(look):
    frame = table("economy")
    X, y = frame.drop(columns=["date", "unemploy"]).to_numpy(), frame.unemploy
    p = np.concatenate(
        [
            reference(RIDGE).fit(X[past], y[past]).predict(X[block])
            for past, block in model_selection.TimeSeriesSplit(5).split(X)
        ]
    )
    expected = metrics.r2_score(y[-len(p) :], p)
    assert round(expected, 2) == -0.31
    found = look(frame.sample(frac=1, random_state=0), "--target unemploy")
    assert found.look.scores["ridge"].quality == pytest.approx(expected)
    assert "Time is date" in found.text and "would claim R2 0.85" in found.text
    assert not found.look.telling  # a tree could look a month up by its population


@pytest.mark.slow
def test_time_none_shuffles_and_says_that_the_date_is_left_out(look):
    found = look(table("economy"), "--target unemploy --time none")
    assert found.row("ridge")[3] == pytest.approx(0.85, abs=0.005)
    assert "Left out date" in found.text and "forward" not in found.text


@pytest.mark.parametrize("sizes", [[7] * 7, [30, 1, 2, 9, 3], [2, 40], [1, 1, 20, 20]])
def test_rows_of_one_time_are_never_split(look, sizes):
    frame = noise(sum(sizes), "x", "y").assign(t=np.repeat(range(len(sizes)), sizes))
    options = "--target y --time t"
    frame = frame.sample(frac=1, random_state=0)
    if sizes == [2, 40]:
        with pytest.raises(SystemExit, match="no past to learn from"):
            look(frame, options)
        return
    problem = look(frame, options).look.problem
    t = frame.t.to_numpy()[problem.columns.index - 2]
    for past, block in problem.folds:
        assert t[past].max() < t[block].min()
        assert set(t[block]).isdisjoint(np.delete(t, block))
    assert problem.tested[-1] == len(t) - 1


@pytest.mark.parametrize("step", [1, -1, 5])
@pytest.mark.parametrize("features", [[], ["x"]])
def test_a_yearly_series_is_validated_forwards(look, step, features):
    frame = (noise(42, "x", "y") + 0.4).cumsum()[[*features, "y"]]
    frame["year"] = range(1800, 1800 + 42 * abs(step), abs(step))
    X, y = frame[features or ["year"]].to_numpy(), frame.y
    p = np.concatenate(
        [
            linear_model.LinearRegression().fit(X[past], y[past]).predict(X[block])
            for past, block in model_selection.TimeSeriesSplit(5).split(X)
        ]
    )
    found = look(frame[:: np.sign(step)], "--target y")
    expected = metrics.r2_score(y[-len(p) :], p)
    assert found.row("least squares")[3] == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    ("years", "time"),
    [
        (np.tile(range(2001, 2007), 8), "year"),
        (np.repeat(range(2001, 2014), 4)[1:-3], "year"),
        (np.random.default_rng(0).integers(2015, 2021, 48), None),
        (np.random.default_rng(0).integers(1900, 2021, 48), None),
    ],
)
@pytest.mark.parametrize("form", ["{}", "{}年"])
def test_years_are_the_time_only_if_they_fall_evenly(look, years, time, form):
    years = [form.format(year) for year in years]
    found = look(noise(48, "x", "y").assign(year=years), "--target y").look.problem
    assert found.roles.time == time and ("year" in found.features) == (not time)


@pytest.mark.parametrize("name", ["DOB", "date_of_birth", "出生日期"])
def test_a_birthday_is_a_feature_and_the_sorted_date_is_the_time(look, name):
    frame, start = noise(45, "age", "wait", "y"), pd.Timestamp("1980-01-01")
    frame["y"] += 10 * frame.age
    frame[name] = start - pd.to_timedelta((3652.5 * frame.age).round(), "D")
    visit = pd.date_range("2024-01-01", periods=45)
    frame["paid"] = visit + pd.to_timedelta((9 * frame.wait).round(), "D")
    found = look(frame.assign(visit=visit), "--target y --drop age wait")
    assert found.look.problem.roles.time == "visit"
    slope = -smf.ols("y ~ age", frame).fit().params.age / 10
    assert found.row(f"{name} (in years)")[0] == pytest.approx(slope, rel=2e-3)


def test_rows_that_are_not_independent_are_noticed(look):
    sleep, sign = table("sleep")[:40], "Neighbouring rows have alike errors"
    options = "--target reaction --drop subject"
    r = smf.ols("reaction ~ days", sleep).fit().resid
    assert f"{sign} (correlation {sm.tsa.acf(r)[1]:.2f})" in look(sleep, options).text
    for innocent in sleep.sample(frac=1, random_state=0), sleep.sort_values("reaction"):
        assert sign not in look(innocent, options).text
    assert "same subjects" in look(sleep, f"{options} --time days").text
    grouped = look(sleep, "--target reaction --time days --group subject")
    assert "same subjects" not in grouped.text


def test_copied_rows_are_held_out_together_but_chance_repeats_are_not(look):
    once = noise(16, "x", "z", "y")
    found = look(pd.concat([once] * 3), "--target y").look
    for train, test in found.problem.folds:
        assert set(train % 16).isdisjoint(test % 16)
    errors = smf.ols("y ~ x + z", once).fit(cov_type="HC3").bse[1:]
    assert np.all(found.effects[0].errors > 0.95 * errors)
    heights = table("galton").sample(45, random_state=0)
    assert heights.duplicated().sum() > 5
    assert look(heights, "--target child").look.problem.groups is None
    survey = noise(300, *"abcdefgh", "mood")
    answers = survey.div(3).add(survey.mood, axis=0).round()
    assert answers.duplicated().sum() > 20 and copied_rows(answers) is None


def test_a_date_that_most_rows_lack_is_not_the_time(look):
    frame = noise(40, "x", "y")
    frame["cancelled"] = pd.Series(pd.date_range("2024-01-01", periods=15))
    found = look(frame, "--target y")
    assert len(found.look.problem.y) == 40 and found.look.problem.times is None


@pytest.mark.parametrize(
    ("step", "rows", "season", "trend", "days"),
    [("MS", 48, "month", "year", 365.25), ("D", 49, "day_of_week", "day", 1)],
)
def test_a_bare_series_gets_trend_and_season(look, step, rows, season, trend, days):
    dates = pd.date_range("2020-01-01", periods=rows, freq=step)
    frame = noise(rows, "y").assign(s=getattr(dates, season))
    frame["t"] = (dates - dates[0]).days / days
    frame["y"] += 50 + 3 * frame.t + 10 * (frame.s == 5)
    found = look(frame[["y"]].assign(date=dates), "--target y")
    expected = smf.ols("y ~ t + C(s)", frame).fit().params
    assert found.row(f"(trend, per {trend})")[0] == pytest.approx(expected.t, rel=1e-3)
    assert found.look.effects[0].estimates[1:].max() == pytest.approx(
        expected["C(s)[T.5]"]
    )


def test_trend_joins_other_columns_on_request(look):
    frame = noise(40, "x", "y").assign(year=range(1980, 2020))
    frame["y"] += 2 * frame.year
    found = look(frame, "--target y --time year --trend")
    slope = smf.ols("y ~ x + year", frame).fit().params.year
    assert found.row("(trend, per unit of time)")[0] == pytest.approx(slope, rel=1e-3)


def test_a_class_that_first_appears_late_is_scored(look):
    frame = noise(45, "x").assign(
        t=range(45), y=["a"] * 10 + ["a", "b"] * 10 + ["a", "b", "c"] * 5
    )
    found = look(frame, "--target y --time t").look
    P = found.predictions["logistic"][found.problem.tested]
    assert P.min() > 0 and P.sum(axis=1) == pytest.approx(1)


@pytest.mark.slow
def test_a_panel_is_held_out_by_state_and_compared_within_states(look):
    frame = table("fatalities").eval("rate = 10000 * fatal / pop")
    frame = frame[["state", "beertax", "rate"]]
    found = look(frame, "--target rate --group state").look
    for train, test in found.problem.folds:
        assert set(frame.state[train]).isdisjoint(frame.state[test])
    formulas = "rate ~ beertax", "rate ~ beertax + state"
    for effects, formula in zip(found.effects, formulas, strict=True):
        slope = smf.ols(formula, frame).fit().params.beertax
        assert effects.estimates == pytest.approx([slope])
    assert round(found.effects[1].estimates[0], 2) == -0.66


def test_counts_with_exposure_match_statsmodels(look):
    frame = table("insurance")
    options = "--target claims --exposure holders --categories district group age"
    found = look(frame, options)
    fit = smf.glm(
        "claims ~ C(district) + group + age",
        frame,
        family=sm.families.Poisson(),
        exposure=frame.holders,
    ).fit()
    ratio = found.row("age: <25 instead of 25-29")[0]
    assert ratio == pytest.approx(np.exp(fit.params["age[T.<25]"]), rel=1e-3)
    young, old = (frame[frame.age == age] for age in ("<25", ">35"))
    assert young.claims.mean() < old.claims.mean()  # the raw counts rank them backwards
    assert ratio > 1 > found.row("age: >35 instead of 25-29")[0]
    p = found.look.predictions["poisson"]
    deviance = metrics.mean_poisson_deviance(frame.claims, p)
    assert found.row("Poisson regression")[0] == pytest.approx(deviance, rel=1e-3)
    X, e, rate = found.look.problem.X, frame.holders, frame.claims / frame.holders
    train, test = next(SHUFFLED.split(X))
    Z = preprocessing.StandardScaler().fit(X[train]).transform(X)
    theirs = linear_model.PoissonRegressor(alpha=1 / e[train].sum(), tol=1e-10)
    theirs.fit(Z[train], rate[train], sample_weight=e[train])
    assert p[test] == pytest.approx(e[test] * theirs.predict(Z[test]), rel=1e-5)


@pytest.mark.slow
@pytest.mark.parametrize("least", [0, 1])
def test_no_count_is_predicted_below_zero_by_default(look, least):
    frame = table("insurance").eval(f"claims = claims + {least}")
    options = "--target claims --categories district group age"
    found = look(frame, options)
    assert min(p.min() for p in found.look.predictions.values()) > 0
    assert "The count grows with holders" in found.text and "--drop" not in found.text
    line = look(frame, f"{options} --kind quantity").look.predictions["least squares"]
    assert line.min() < 0


def test_whole_numbers_far_from_zero_stay_a_quantity(look):
    found = look(table("stackloss"), "--target air_flow")
    assert found.look.problem.kind == "quantity" and "--kind count" in found.text


@pytest.mark.parametrize(
    ("form", "size", "bent", "kind"),
    [
        ("{}", 10, False, "count"),
        ("${}", 10, False, "quantity"),
        ("{}", 300, False, "quantity"),
        ("{}", 300, True, "count"),
        ("{}", 200_000, True, "quantity"),
    ],
)
def test_a_price_is_not_taken_for_a_count(look, form, size, bent, kind):
    frame = noise(45, "x", "y")
    y = np.exp(frame.x + frame.y / 20) if bent else frame.x + frame.y / 20 + 1
    frame["y"] = (size * y.clip(0)).round().astype(int).map(form.format)
    found = look(frame, "--target y")
    assert found.look.problem.kind == kind
    assert ("predicts values below 0" in found.text) == (kind == "quantity")


def test_a_slip_that_wrecks_a_poisson_fit_is_named(look):
    frame = noise(45, "x")
    frame["y"] = np.random.default_rng(1).poisson(np.exp(frame.x))
    assert "on one row" not in look(frame, "--target y").text
    frame.loc[17, "x"] = 99
    assert "on one row.\n  Line 19 has" in look(frame, "--target y").text


def test_cases_that_one_group_holds_are_no_basis_for_a_score(look):
    frame = noise(48, "x").assign(g=np.arange(48) // 8, y=[1] * 6 + [0] * 42)
    assert "class 1: 6, in 1 of the folds" in look(frame, "--target y --group g").text


def test_a_target_that_several_columns_give_away_is_noticed(look):
    frame = noise(45, "a", "b")
    found = look(frame.assign(y=(frame.a + frame.b).round(2)), "--target y")
    assert "almost perfect" in found.text


def test_a_rare_class_is_judged_by_more_than_accuracy(look):
    frame = noise(1500, "a", "b")
    luck = np.random.default_rng(1).logistic(size=1500)
    y = (0.9 * frame.a + luck > 3.1).to_numpy()
    found = look(frame.assign(bought=np.where(y, "Bought", "No")), "--target bought")
    model = reference(linear_model.LogisticRegression(tol=1e-10))
    p = model_selection.cross_val_predict(
        model, frame, y, cv=STRATIFIED, method="predict_proba"
    )[:, 1]
    loss, _, _, accuracy, auc = found.row("logistic regression")
    assert accuracy == pytest.approx(1 - y.mean(), abs=0.004) and y.mean() < 0.07
    assert auc == pytest.approx(metrics.roc_auc_score(y, p), abs=0.01) and auc > 0.7
    assert loss == pytest.approx(metrics.log_loss(y, p), rel=1e-3)
    assert found.row("baseline (class shares)")[4] == 0.5
    flags = p >= y.mean()
    expected = [y.mean(), flags.sum()]
    expected += [metrics.precision_score(y, flags), metrics.recall_score(y, flags)]
    assert found.row("Bought", 1) == pytest.approx(expected, abs=1e-3)
    assert "The class Bought is rare" in found.text and not found.look.curved


@pytest.mark.slow
def test_boosting_finds_the_curves_in_concrete(look):
    X = table("concrete")
    found, y = look(X, "--target compressive_strength"), X.pop("compressive_strength")
    trees = ensemble.GradientBoostingRegressor(random_state=0)
    p = model_selection.cross_val_predict(trees, X, y, cv=SHUFFLED)
    assert found.row("boosting")[3] == pytest.approx(metrics.r2_score(y, p), abs=0.015)
    assert [round(found.row(m)[3], 2) for m in ("ridge", "boosting")] == [0.61, 0.91]
    assert "Curves or interactions matter" in found.text


@pytest.mark.slow
@pytest.mark.parametrize("bent", [False, True])
@pytest.mark.parametrize("kind", ["quantity", "count", "class"])
def test_curves_are_reported_only_where_they_are(look, kind, bent):
    frame, rng = noise(400, "a", "b"), np.random.default_rng(1)
    z = 2 * frame.a.abs() - 1.6 if bent else frame.a
    frame["y"] = {
        "quantity": z + rng.normal(size=400),
        "count": rng.poisson(np.exp(z / 2 + 1)),
        "class": 1 * (2 * z > rng.logistic(size=400)),
    }[kind]
    found = look(frame, "--target y" + " --kind count" * (kind == "count"))
    assert ("Curves or interactions" in found.text) == bent


def test_noise_is_not_called_a_finding(look):
    found = look(noise(45, "a", "b", "y"), "--target y")
    assert re.findall(r"(?m)^! (.*)", found.text) == [
        "No model does clearly better than the baseline."
    ]


@pytest.mark.parametrize("column", ["price", "area"])
def test_a_slip_of_the_decimal_point_is_named_by_its_line(look, column):
    frame = noise(45, "area", "price").eval("area = 90 + 20 * area")
    frame["price"] = 3 * frame.area + 20 * frame.price
    frame.loc[17, column] *= 10
    found = look(frame, "--target price")
    assert [row.line for row in found.look.odd] == [19] and "Line 19 has" in found.text


def test_the_four_giant_stars_do_not_hide_each_other(look):
    frame = table("stars")
    odd = look(frame, "--target log_light").look.odd
    assert sorted(row.line - 2 for row in odd) == list(frame.index[frame.log_te < 3.6])


def test_columns_that_give_the_target_away_are_named(look):
    frame = noise(45, "a", "b", "y").eval("y = exp(a + y)")
    leaky = frame.assign(fee=0.03 * frame.y, logged=np.log(frame.y))
    assert list(look(leaky, "--target y").look.telling) == ["fee", "logged"]
    left = frame.y > 1
    frame = frame.assign(y=np.where(left, "left", "stayed"), refund=frame.b.where(left))
    assert "refund alone explains 100.0%" in look(frame, "--target y").text


BASE = noise(20, "x", "y").assign(n=[0, 1, 2, 9] * 5, word=["a", "b"] * 10)
REFUSED = [
    (BASE[:8], "--target y", "at least 10"),
    (BASE[["y"]].assign(same=1), "--target y", "No column is left"),
    (
        BASE.assign(y=["lo", "hi"] * 9 + ["hi", "hihg"]),
        "--target y",
        "'hihg' (first on line 21)",
    ),
    (BASE, "--target y --time word", "--time needs dates or numbers"),
    (BASE, "--target y --time x --group x", "need different columns"),
    (BASE, "--target y --group y", "need different columns"),
    (BASE, "--target y --trend", "--trend needs a time"),
    (BASE.assign(g="a"), "--target y --group g", "two groups or more"),
    (BASE, "--target y --kind count", "A count cannot be negative"),
    (BASE, "--target word --kind count", "--kind needs a target"),
    (BASE, "--target n --exposure word", "must hold numbers"),
    (BASE.assign(e=[1, 0] * 10), "--target n --exposure e", "line 3 has 0 in 'e'"),
    (BASE.assign(e=2), "--target n --exposure e --kind quantity", "is for counts"),
    (BASE, "--target y --book javascript:1", "--book needs an address"),
    (
        pd.DataFrame(
            {f"c{j}": [f"k{i % 30}" for i in range(90)] for j in range(20)}
        ).join(noise(90, "y")),
        "--target y",
        "make 580 features",
    ),
]


@pytest.mark.parametrize(
    ("frame", "options", "message"), REFUSED, ids=[r[2] for r in REFUSED]
)
def test_other_requests_get_a_cause_and_a_cure(look, frame, options, message):
    with pytest.raises(SystemExit, match=re.escape(message)):
        look(frame, options)


@pytest.mark.slow
def test_what_the_page_says_of_its_examples(example):
    cars = example("your_table/diagnostics").look
    p, auto = cars.predictions["ridge"], table("auto")
    thirds = np.array_split((cars.problem.y - p)[p.argsort()], [40, 352])
    assert thirds[0].mean() > 0 > thirds[1].mean() and thirds[2].mean() > 0
    displacement = cars.effects[0].estimates[
        cars.problem.features.index("displacement")
    ]
    assert displacement > 0 > auto.displacement.corr(auto.mpg)
    assert "no sex: 11" in example("your_table/penguins").output
    worst = [row.line - 2 for row in example("your_table/concrete").look.odd[:5]]
    assert set(table("concrete").age[worst]) == {365}
