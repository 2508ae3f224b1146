"""In the training years: one radius for all houses, or one for each?"""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn import model_selection

from snippets.house_prices.blend import house_pipeline
from snippets.house_prices.sales import house_folds, houses_and_log_prices, read_sales
from snippets.house_prices.widths import (
    ERROR_FLOOR,
    WIDTH_FIELDS,
    width_features,
    width_limits,
)
from snippets.plain.conformal import conformal_radius, scaled_radius

sales = read_sales()
X, y = houses_and_log_prices(sales)
quick = house_pipeline(trees=100)
y_hat = model_selection.cross_val_predict(quick, X, y, cv=house_folds())
r, facts = y - y_hat, X[WIDTH_FIELDS].to_numpy(float)

# region check
fixed, scaled = np.empty(len(y)), np.empty(len(y))  # each house's radius
for fit, held in house_folds().split(X):
    fixed[held] = conformal_radius(r[fit])
    U = width_features(facts, width_limits(facts[fit]))
    q, w = scaled_radius(U[fit], r[fit], ERROR_FLOOR)
    scaled[held] = q * np.exp(U[held] @ w)
covered = np.column_stack([np.abs(r) <= fixed, np.abs(r) <= scaled])
# endregion

area, fifth = X["area"], pd.qcut(X["area"], 5, labels=False)
by_size = {f"size, fifth {k + 1}": fifth == k for k in range(5)} | {
    "largest 5%": area > area.quantile(0.95),
    "area above the cap": area > area.quantile(0.99),
}
groups = by_size | {
    "built before 1940": X["year_built"] < 1940,
    "low estimate": np.exp(y_hat) <= 125_000,
    "normal sale": sales["sale_condition"] == "Normal",
    "other sale": sales["sale_condition"] != "Normal",
    "all houses": np.full(len(y), True),
}
print("coverage            sales  fixed  scaled")
for name, rows in groups.items():
    before, after = covered[rows].mean(axis=0)
    print(f"{name:18}  {rows.sum():5,}  {before:5.0%}  {after:6.0%}")
print(f"{'mean radius':25}  {fixed.mean():.3f}  {scaled.mean():6.3f}")

limits = width_limits(facts)
q, w = scaled_radius(width_features(facts, limits), r, ERROR_FLOOR)
print(f"\nfrom all the sales: q = {q:.3f}\nw = {w.round(2)}")
plt.scatter(area, np.abs(r), s=6, alpha=0.3, rasterized=True)
plt.axhline(conformal_radius(r), color="C2", linestyle="--", label="fixed radius")
grid = np.geomspace(area.min(), area.max(), 100)
for year, style in [(1920, ":"), (2000, "-")]:
    U = width_features(np.column_stack([grid, np.full(100, year)]), limits)
    plt.plot(grid, q * np.exp(U @ w), "C1" + style, label=f"scaled, built in {year}")
plt.xscale("log")
plt.xticks([500, 1000, 2000, 4000], ["500", "1,000", "2,000", "4,000"])
plt.minorticks_off()
plt.xlabel("living area (square feet)")
plt.ylabel("absolute error in log price")
plt.legend(loc="upper right")
plt.show()

before, after = np.transpose([100 * covered[g].mean(axis=0) for g in by_size.values()])
places = ["1", "2", "3", "4", "5", "top 5%", "top 1%"]
plt.axhline(90, color="C7", linewidth=1)
plt.vlines(places, before, after, color="C7", linewidth=1)
plt.plot(places, before, "s", color="C2", markersize=8, label="fixed radius")
plt.plot(places, after, "o", color="C1", markersize=8, label="scaled radius")
plt.xlabel("fifths by living area, then the largest houses")
plt.ylabel("coverage (%)")
plt.ylim(30, 100)
plt.legend(loc="lower left")
plt.show()
