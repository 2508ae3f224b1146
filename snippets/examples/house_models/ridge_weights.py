"""Train the ridge half, and check that what it learned makes sense."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from snippets.house_prices.features import HouseFeatures
from snippets.house_prices.sales import houses_and_log_prices, read_sales
from snippets.models import RidgeCV

houses, y = houses_and_log_prices(read_sales())
features = HouseFeatures()
ridge = RidgeCV(np.logspace(-1, 3, 17)).fit(features.fit_transform(houses), y)
print(f"alpha chosen by leave-one-out: {ridge.alpha_:.1f}")

weights = pd.Series(ridge.coef_, features.names_)
per_unit = weights / features.scale_  # undo the standardising
for field in ["overall_qual", "overall_cond"]:
    print(f"one more point of {field}: {np.expm1(per_unit[field]):+.1%}")

largest = weights[weights.abs().nlargest(12).index].sort_values()
plt.figure(figsize=(6, 4))
plt.barh(largest.index, largest, color="C1")
plt.axvline(0, color="C7", linewidth=1)
plt.xlabel("weight (log price)")
plt.show()
