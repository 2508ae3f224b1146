"""The book's regression methods on the same four tables, and the same folds."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.dummy import DummyRegressor
from sklearn.pipeline import make_pipeline

from snippets.datasets import load_auto, load_concrete, load_wages
from snippets.models import (
    SVR,
    AdditiveRegression,
    BayesianRidge,
    DecisionTreeRegressor,
    ElasticNet,
    GammaRegressor,
    GaussianProcess,
    GradientBoostingRegressor,
    HuberRegressor,
    KernelRidge,
    KNeighborsRegressor,
    Lasso,
    LeastTrimmedSquares,
    LinearRegression,
    LocalRegression,
    PoissonRegressor,
    PolynomialRegression,
    QuantileRegressor,
    RandomForestRegressor,
    RidgeCV,
    SplineTransformer,
)

methods: dict = {
    "the mean": DummyRegressor(),
    "least squares": LinearRegression(),
    "ridge": RidgeCV(np.logspace(-2, 4, 13)),
    "lasso": Lasso(0.03),
    "elastic net": ElasticNet(0.03),
    "Bayesian ridge": BayesianRidge(),
    "Poisson": PoissonRegressor(alpha=0),
    "Gamma": GammaRegressor(alpha=0),
    "Huber": HuberRegressor(alpha=0),
    "median": QuantileRegressor(alpha=0),
    "trimmed squares": LeastTrimmedSquares(0, n_starts=20, reweight=True),
    "polynomial": PolynomialRegression(2),
    "splines": make_pipeline(SplineTransformer(4), RidgeCV()),
    "additive": AdditiveRegression(n_knots=6),
    "neighbours": KNeighborsRegressor(),
    "local": LocalRegression(0.5),
    "kernel ridge": KernelRidge(kernel="rbf"),
    "Gaussian process": GaussianProcess(length_scale=3),
    "SVR": SVR(),
    "tree": DecisionTreeRegressor(max_depth=4),
    "forest": RandomForestRegressor(20, min_samples_leaf=3, random_state=0),
    "boosting": GradientBoostingRegressor(n_estimators=30, learning_rate=0.2),
}

auto, pay, mixes = load_auto(), load_wages(), load_concrete()
cars = np.column_stack([auto["weight"], auto["horsepower"], auto["year"]])
flags = [pay["gender"] == "female", pay["union"] == "yes"]
workers = np.column_stack([pay["education"], pay["experience"], *flags])
*recipe, age, strength = mixes.values()
mixture = np.unique(np.column_stack(recipe), axis=0, return_inverse=True)[1].ravel()
tables = {  # features, target, and the groups that a fold must not split
    "wages": (workers, pay["wage"], np.arange(len(workers))),
    "cars": (cars, auto["mpg"], np.arange(len(cars))),
    "concrete": (np.column_stack([*recipe, age]), strength, mixture),
    "typos": (cars, auto["mpg"], np.arange(len(cars))),
}

rmse, log_age = np.zeros((len(methods), len(tables), 5)), []
for t, (table, (X, y, group)) in enumerate(tables.items()):
    rng = np.random.default_rng(0)
    rows = rng.choice(len(y), 200, replace=False)
    fold = rng.permutation(group.max() + 1)[group[rows]] % 5
    X, y = X[rows], y[rows]
    recorded = y.copy()
    if table == "typos":
        recorded[::20] *= 10  # we learn from these, but score against the true y
    for k in range(5):
        train, test = fold != k, fold == k
        Z = (X - X[train].mean(axis=0)) / X[train].std(axis=0)
        unit = recorded[train].std()  # so that one penalty suits every table
        for i, model in enumerate(methods.values()):
            predicted = unit * model.fit(Z[train], recorded[train] / unit).predict(
                Z[test]
            )
            rmse[i, t, k] = np.sqrt(np.mean((y[test] - predicted) ** 2))
        if table == "concrete":  # a control: the line, with one column transformed
            A = np.column_stack([X[:, :-1], np.log(X[:, -1])])
            predicted = LinearRegression().fit(A[train], y[train]).predict(A[test])
            log_age.append(np.sqrt(np.mean((y[test] - predicted) ** 2)))

print(f"{'RMSE':16}" + "".join(f"{table:>11}" for table in tables))
for name, scores in zip(methods, rmse, strict=True):
    print(
        f"{name:16}" + "".join(f"{s.mean():7.1f}±{s.std(ddof=1):.1f}" for s in scores)
    )

print(f"concrete, a line in log(age): {np.mean(log_age):.1f}")

concrete = dict(zip(methods, rmse[:, 2], strict=True))
print("gain on concrete, fold by fold:")
for new, old in [("additive", "least squares"), ("Gaussian process", "additive")]:
    gain = concrete[old] - concrete[new]
    print(f"  {new} against {old}: {gain.mean():.1f} ± {gain.std(ddof=1):.1f}")

ratios = rmse / rmse[1, [0, 1, 2, 1]]  # the typos are set against the clean cars
fig, axes = plt.subplots(1, 4, figsize=(5.6, 6.4), sharey=True)
places = np.arange(len(methods))
for t, (ax, table) in enumerate(zip(axes, tables, strict=True)):
    ax.axvline(1, color="C7", linewidth=1)
    ax.plot(ratios[:, t], places, "o", color="C0", ms=2.5, alpha=0.6)
    ax.plot(ratios[:, t].mean(axis=1), places, "|", color="C1", ms=10, mew=2)
    ticks = [1, 3, 9] if table == "typos" else [0.5, 1, 2]
    ax.set(title=table, xscale="log")
    ax.set_xticks(ticks, [str(tick) for tick in ticks])
    ax.minorticks_off()
axes[0].set_yticks(places, list(methods))
axes[0].invert_yaxis()
fig.supxlabel("RMSE relative to least squares")
plt.show()
