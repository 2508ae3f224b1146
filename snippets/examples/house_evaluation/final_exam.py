"""Train on 2006 to 2009, and score 2010."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from snippets.house_prices.fields import REQUIRED_FIELDS
from snippets.house_prices.sales import houses_and_log_prices, read_sales
from snippets.house_prices.stock import stock_boosting, stock_ridge
from snippets.house_prices.training import train_house_model

# region score
past, future = read_sales(), read_sales(2010, 2010)
model = train_house_model(past)
X, y = houses_and_log_prices(future)
answers = pd.DataFrame(model.predict(X))
r = y - np.log(answers["price"].to_numpy())

draws = np.random.default_rng(0).integers(len(y), size=(2000, len(y)))
resampled = np.sqrt(np.mean(r[draws] ** 2, axis=1))
low, high = np.quantile(resampled, [0.025, 0.975])
print(f"{len(y)} sales: RMSE {np.mean(r**2) ** 0.5:.3f} ({low:.3f} to {high:.3f})")
# endregion
for name, stock in [
    ("stock ridge", stock_ridge()),
    ("stock boosting", stock_boosting()),
]:
    other = y - stock.fit(*houses_and_log_prices(past)).predict(X)
    lead = np.sqrt(np.mean(other[draws] ** 2, axis=1)) - resampled  # the same draws
    least, most = np.quantile(lead, [0.025, 0.975])
    print(f"{name}: RMSE {np.mean(other**2) ** 0.5:.3f}")
    print(f"  our lead {least:+.3f} to {most:+.3f}")
print(f"largest area: {X['area'].max():,} sq ft")

price, estimate, worst = future["price"], answers["price"], np.abs(r).argmax()
print(f"\nworst: sold for ${price[worst]:,}, estimated ${estimate[worst]:,}")
print(f"its share of the squared error: {r[worst] ** 2 / np.sum(r**2):.0%}")
print(f"RMSE of the others: {np.mean(np.delete(r, worst) ** 2) ** 0.5:.3f}")
miss = (price - estimate).abs()
print(f"absolute error: median ${miss.median():,.0f}, mean ${miss.mean():,.0f}")
print(f"within 10% of the price: {np.mean(miss <= 0.1 * price):.0%}")
covered = price.between(answers["low"], answers["high"])
fixed = np.abs(r) <= model.about["cv_fixed_radius"]
large = X["area"] > past["area"].quantile(0.8)
print(f"fixed radius {model.about['cv_fixed_radius']:.3f}, coverage {fixed.mean():.1%}")
print(f"scaled radius, coverage {covered.mean():.1%}")
print(f"large houses: {large.sum()} sales")
print(f"large: fixed {fixed[large].mean():.1%}, scaled {covered[large].mean():.1%}")
brief = pd.DataFrame(model.predict(X[REQUIRED_FIELDS]))
held = price.between(brief["low"], brief["high"]).mean()
print(f"eight fields: coverage {held:.1%}\n")

results = pd.DataFrame({"r": r, "miss": miss, "covered": 100 * covered})
names = ["cheap", "middle", "expensive"]
bands = pd.cut(estimate, [0, 125e3, 200e3, np.inf], labels=names)
unusual = (future["sale_condition"] != "Normal").astype(int)
kind = pd.Categorical.from_codes(unusual, ["normal sale", "other sale"])
segments = pd.concat(
    results.groupby(by).agg(
        sales=("r", "size"),
        rmse=("r", lambda errors: np.mean(errors**2) ** 0.5),
        median_miss=("miss", "median"),
        covered=("covered", "mean"),
    )
    for by in (bands, kind)
)
print("segment     sales   RMSE  median  coverage")
for name, n, rmse, median, share in segments.itertuples():
    print(f"{name:12}{n:5} {rmse:6.3f} {median:7,.0f} {share:8.1f}%")

for inside, colour, marker in [(covered, "C0", "o"), (~covered, "C3", "x")]:
    plt.loglog(estimate[inside] / 1e3, price[inside] / 1e3, colour + marker, ms=3.5)
plt.plot([30, 600], [30, 600], color="C1", linewidth=1)
ticks = [10, 20, 50, 100, 200, 500]
plt.xticks(ticks[2:], [str(t) for t in ticks[2:]])
plt.yticks(ticks, [str(t) for t in ticks])
plt.minorticks_off()
plt.xlabel("estimate (thousand dollars)")
plt.ylabel("price (thousand dollars)")
plt.show()

plt.hist(resampled, bins=40, histtype="stepfilled", alpha=0.4)
plt.axvline(model.about["cv_rmse_log_price"], color="C1", label="cross-validation")
plt.axvline(np.mean(r**2) ** 0.5, color="C3", linestyle="--", label="2010")
plt.xlabel("RMSE of log price")
plt.ylabel("resamples out of 2,000")
plt.legend()
plt.show()

margin = 196 * np.sqrt(0.9 * 0.1 / segments["sales"])  # if the truth were 90%
names = list(segments.index)
plt.bar(names, 2 * margin, bottom=90 - margin, color="C7", alpha=0.25)
plt.axhline(90, color="C7", linewidth=1)
plt.plot(names, segments["covered"], "o", color="C1", markersize=9)
plt.ylabel("coverage (%)")
plt.ylim(50, 100)
plt.show()
