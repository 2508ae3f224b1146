"""The coefficients' intervals: against statsmodels, and how often they hold the truth."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import signal, stats
from statsmodels.stats.outliers_influence import variance_inflation_factor

from snippets.datasets import open_table
from snippets.your_table.coefficients import estimate_effects
from snippets.your_table.columns import TypedTable
from snippets.your_table.counts import as_count_if_likely
from snippets.your_table.problem import frame_problem
from snippets.your_table.roles import ColumnRoles


def effects_of(columns, **roles):
    table = TypedTable(pd.DataFrame(columns).astype(float), "y")
    problem = frame_problem(table, ColumnRoles(**roles))
    return estimate_effects(as_count_if_likely(problem))


def series(rng, rows, rho):
    return signal.lfilter([1], [1, -rho], rng.normal(size=rows + 100))[100:]


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def frame(rng):
    a, b, e = rng.normal(size=(3, 45))
    return pd.DataFrame({"a": a, "b": b, "y": a + 2 * b + (0.2 + a**2 + b**2) * e})


def test_errors_are_the_larger_of_hc3_and_the_classical_ones():
    cars = pd.read_csv(open_table("auto.csv")).drop(columns="name")
    X = sm.add_constant(cars.drop(columns="mpg"))
    fit = sm.OLS(cars.mpg, X).fit()
    (found,) = effects_of(cars.rename(columns={"mpg": "y"}))
    assert found.errors == pytest.approx(np.maximum(fit.HC3_se, fit.bse)[1:])
    assert found.reach == pytest.approx(
        stats.t.ppf(0.975, 100) * found.errors, rel=0.03
    )
    factors = [variance_inflation_factor(X, j) for j in range(1, 8)]
    assert found.inflation == pytest.approx(factors)


def test_group_errors_are_those_of_leaving_out_each_state():
    frame = pd.read_csv(open_table("fatalities.csv")).eval("y = 10000 * fatal / pop")
    frame["g"] = pd.factorize(frame.state)[0]
    found = effects_of(frame[["beertax", "y", "g"]], group="g")
    within = frame[["beertax", "y"]] - frame.groupby("g")[["beertax", "y"]].transform(
        "mean"
    )
    for effects, rows in zip(found, [frame, within], strict=True):
        others = [rows[frame.g != g] for g in range(48)]
        slopes = [stats.linregress(o.beertax, o.y).slope for o in others]
        moves = slopes - effects.estimates
        assert effects.errors == pytest.approx([np.sqrt(47 / 48 * moves @ moves)])


def test_many_groups_get_clustered_errors(rng):
    g = np.arange(1800) // 3
    x, y = rng.normal(size=(2, 600))[:, g] + 0.3 * rng.normal(size=(2, 1800))
    fit = sm.OLS(y, sm.add_constant(x)).fit(cov_type="cluster", cov_kwds={"groups": g})
    found = effects_of({"x": x, "y": y, "g": g}, group="g")[0]
    assert found.errors == pytest.approx(fit.bse[1:])


def test_rows_that_share_their_times_get_driscoll_kraay_errors(rng):
    t = np.arange(800) // 8
    x, y = (series(rng, 100, 0.3)[t] + rng.normal(size=800) for _ in "xy")
    settings = {"time": t, "maxlags": 13, "use_correction": "hac"}
    fit = sm.OLS(y, sm.add_constant(x)).fit(cov_type="hac-groupsum", cov_kwds=settings)
    (found,) = effects_of({"x": x, "y": y, "t": t}, time="t")
    assert found.errors == pytest.approx(fit.bse[1:], rel=0.01)


def test_overdispersed_counts_get_sandwich_errors(rng):
    x = rng.normal(size=3000)
    y = rng.poisson(np.exp(1 + 0.5 * x) * rng.gamma(1, size=3000))
    model = sm.GLM(y, sm.add_constant(x), sm.families.Poisson())
    (found,) = effects_of({"x": x, "y": y})
    assert found.errors == pytest.approx(model.fit(cov_type="HC0").bse[1:], rel=0.02)
    assert found.errors > 2 * model.fit().bse[1]
    assert found.dispersion == pytest.approx(model.fit(scale="X2").scale)


UNEVEN = np.repeat(range(6), [60, 10, 10, 8, 6, 6])
NO_EFFECT = {
    "unequal variance": lambda rng: {"x": (x := rng.lognormal(size=80)), "y": x * rng.normal(size=80)},
    "three noisy rows": lambda rng: {"x": (x := np.arange(100) < 3), "y": (1 + 3 * x) * rng.normal(size=100)},
    "near repeats": lambda rng: {"x": (x := rng.normal(size=60)), "z": (z := x + 0.01 * rng.normal(size=60)), "y": z + rng.normal(size=60)},
    "six uneven groups": lambda rng: {"x": rng.normal(size=6)[UNEVEN], "y": rng.normal(size=6)[UNEVEN] + 0.3 * rng.normal(size=100), "group": UNEVEN},
    "long memory": lambda rng: {"x": series(rng, 300, 0.85), "y": series(rng, 300, 0.85), "time": range(300)},
    "overdispersion": lambda rng: {"x": rng.normal(size=150), "y": rng.poisson(4 * rng.gamma(0.7, size=150))},
    "rare class": lambda rng: {"x": rng.normal(size=300), "y": rng.random(300) < 0.07},
}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("case", NO_EFFECT)
def test_the_intervals_hold_the_truth(rng, case):
    held = []
    for _ in range(200):
        columns = NO_EFFECT[case](rng)
        found = effects_of(
            columns, **{r: r for r in ("time", "group") if r in columns}
        )[0]
        if np.isfinite(found.reach[0]):
            held.append(abs(found.estimates[0]) < found.reach[0])
    assert len(held) > 180 and np.mean(held) >= 0.92


def test_two_random_walks_get_no_intervals(look, rng):
    x, y = rng.normal(size=(2, 45)).cumsum(axis=1)
    found = look(pd.DataFrame({"x": x, "y": y, "t": range(45)}), "--target y --time t")
    assert len(found.row("x")) == 2 and "The residuals drift" in found.text


def test_columns_that_repeat_each_other_get_no_coefficient(look, frame):
    found = look(frame.assign(twice=2 * frame.a + 1), "--target y")
    fit = smf.ols("y ~ a + b", frame).fit()
    assert found.row("a") == found.row("twice") == []
    assert found.look.effects[0].errors[1] == pytest.approx(fit.HC3_se.b)
    assert "No coefficient for a; twice." in found.text


def test_a_category_of_one_row_loses_only_its_own_interval(look, frame):
    found = look(frame.assign(kind=["odd"] + ["usual"] * 44), "--target y")
    others = smf.ols("y ~ a + b", frame[1:]).fit()
    assert found.look.effects[0].errors[:2] == pytest.approx(others.HC3_se[1:])
    assert "No interval for kind: odd instead of usual." in found.text


def test_a_feature_of_one_group_gets_no_interval(frame):
    g = np.arange(45) // 5
    found = effects_of(frame.assign(law=g == 3, g=g), group="g")
    assert np.isnan(found[0].reach).tolist() == [False, False, True]
    assert np.isnan(found[1].estimates).tolist() == [False, False, True]


@pytest.mark.parametrize("kind", ["count", "class"])
def test_a_category_with_no_events_leaves_the_rest_estimable(look, frame, rng, kind):
    frame["y"] = rng.poisson(1.5, 45) if kind == "count" else rng.integers(2, size=45)
    frame["site"] = ["quiet"] * 8 + ["busy"] * 37
    frame.loc[:7, "y"] = 0
    family = sm.families.Poisson() if kind == "count" else sm.families.Binomial()
    fit = smf.glm("y ~ a + b", frame[8:], family=family).fit()
    found = look(frame, "--target y")
    assert found.look.effects[0].estimates[:2] == pytest.approx(fit.params[1:])
    assert np.isfinite(found.look.effects[0].reach).tolist() == [True, True, False]
    assert "never varies where site = quiet" in found.text


def test_one_slip_in_a_sum_of_columns_leaves_the_rest_estimable():
    """Age is education + experience + 6 for all workers but one."""
    frame = pd.read_csv(open_table("wages.csv")).eval("y = 1 * (union == 'yes')")
    usual = frame.query("age == education + experience + 6")
    fit = smf.logit("y ~ wage + education + age", usual).fit(disp=0)
    (found,) = effects_of(frame[["wage", "education", "experience", "age", "y"]])
    assert found.estimates[0] == pytest.approx(fit.params.wage)
    assert np.isfinite(found.reach).tolist() == [True, False, False, False]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda f: f.assign(y=1 * (f.a + f.b > 0)), "separate the outcomes"),
        (lambda f: f.assign(y=f.a - f.b), "The fit is exact"),
        (
            lambda f: f[:10].assign(**{f"c{k}": f.b**k for k in range(2, 10)}),
            "too few rows",
        ),
    ],
)
def test_where_no_interval_is_honest_none_is_given(look, frame, change, message):
    found = look(change(frame), "--target y")
    assert message in found.text and "The intervals" not in found.text
    assert len(found.row("a")) == 2
