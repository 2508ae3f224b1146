import csv
import io
import os
import re
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn import linear_model, metrics, model_selection, pipeline, preprocessing
from sklearn.impute import SimpleImputer

from snippets.datasets import open_table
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


def numbers_before(label, output):
    line = next(line for line in output.splitlines() if line.endswith(f"  {label}"))
    found = re.findall(r"-?\d[\d,.]*(?:e[+-]\d+)?", line.removesuffix(label))
    return [float(number.replace(",", "")) for number in found]


def reference(model):
    fill = SimpleImputer(strategy="median")
    return pipeline.make_pipeline(fill, preprocessing.StandardScaler(), model)


def test_regression_matches_pandas_and_scikit_learn(run):
    frame = pd.read_csv(io.StringIO(CLEAN))
    X, y = np.c_[frame.area, frame.district == "北区", frame.rooms], frame.price
    folds = model_selection.KFold(5, shuffle=True, random_state=0)
    ridge = reference(linear_model.RidgeCV(np.logspace(-3, 5, 17)))
    output = run(CLEAN)
    for name, model in [
        ("least squares", reference(linear_model.LinearRegression())),
        ("ridge", ridge),
    ]:
        p = model_selection.cross_val_predict(model, X, y, cv=folds)
        rmse, _, _, r2 = numbers_before(name, output)
        assert rmse == pytest.approx(metrics.root_mean_squared_error(y, p), rel=1e-3)
        assert r2 == pytest.approx(metrics.r2_score(y, p), abs=1e-3)
    origin, one_more = ridge.fit(X, y).predict([[0, 0, 0], [1, 0, 0]])
    assert numbers_before("area", output)[0] == pytest.approx(one_more - origin, 1e-3)
    assert "number          5  rooms: 1 to 4" in output


@pytest.mark.parametrize("target", ["sex", "species"])
def test_classification_matches_scikit_learn(run, target):
    columns = ["bill_length_mm", "body_mass_g"]
    frame = pd.read_csv(open_table("penguins.csv"))[[*columns, target]].dropna()
    output = run(frame.to_csv(index=False), target=target)
    X, y = frame[columns].to_numpy(), frame[target].to_numpy()
    model = reference(linear_model.LogisticRegression(tol=1e-10))
    folds = model_selection.StratifiedKFold(5, shuffle=True, random_state=0)
    p = model_selection.cross_val_predict(model, X, y, cv=folds, method="predict_proba")
    loss = numbers_before("logistic regression", output)[0]
    assert loss == pytest.approx(metrics.log_loss(y, p), rel=1e-3)
    log_p = model.fit(X, y).predict_log_proba([[0, 0], [1, 0]])
    odds = log_p[:, 1] - log_p[:, 0]
    slope = numbers_before("bill_length_mm", output)[0]
    assert slope == pytest.approx(odds[1] - odds[0], rel=1e-3)
    assert numbers_before("(intercept)", output)[0] == pytest.approx(odds[0], rel=1e-3)


REFUSED = {
    "at least 10": as_csv(FLATS[:8]),
    "No column is left": as_csv([["id", "price"], *[[i, i] for i in range(20)]]),
    "'hihg' (first on line 42)": rewrite(3, lambda c: ["low", "high"][int(c) % 2])
    + "80,Old Town,2,hihg\n",
    "make 580 features": as_csv(
        [["price", *range(20)], *[[i, *[f"k{i % 30}"] * 20] for i in range(60)]]
    ),
}


@pytest.mark.parametrize("message", REFUSED)
def test_other_files_get_a_cause_and_a_cure(run, message):
    with pytest.raises(SystemExit, match=re.escape(message)):
        run(REFUSED[message])


@pytest.mark.parametrize("target", ["price", "district"])
def test_the_plot_is_written_even_with_chinese_names(run, tmp_path, target):
    run(CLEAN, "--plot", tmp_path / "plot.png", target=target)
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_the_plot_cannot_overwrite_the_table(run, tmp_path):
    with pytest.raises(SystemExit):
        run(CLEAN, "--plot", tmp_path / "table.csv")
    assert (tmp_path / "table.csv").read_text(encoding="utf-8") == CLEAN


def test_another_process_prints_the_same_even_to_an_ascii_terminal(run, tmp_path):
    expected = run(CLEAN).encode("ascii", "backslashreplace").decode()
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "snippets.your_table"]
    command += [tmp_path / "table.csv", "--target", "price"]
    done = subprocess.run(command, capture_output=True, encoding="ascii", env=env)
    assert (done.stdout, done.stderr) == (expected, "")


def test_the_pages_examples(example):
    cars = example("your_table/cars").output
    weight, displacement = (numbers_before(n, cars) for n in ("weight", "displacement"))
    auto = pd.read_csv(open_table("auto.csv"))
    assert weight[1] == pytest.approx(weight[0] * auto.weight.std(ddof=0), rel=1e-3)
    assert displacement[0] > 0 > auto.displacement.corr(auto.mpg)
    assert auto.displacement.corr(auto.weight) > 0.9
    assert "no sex: 11" in example("your_table/penguins").output
    assert example("your_table/messages").output.count("Error:") == 4
    drawn = example("your_table/diagnostics")
    p = drawn.predictions["ridge"]
    thirds = np.array_split((drawn.problem.y - p)[p.argsort()], [40, 352])
    assert thirds[0].mean() > 0 > thirds[1].mean() and thirds[2].mean() > 0
