"""What each step of the preparation is worth to ridge regression."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn import model_selection, pipeline

from snippets.house_prices.features import HouseFeatures
from snippets.house_prices.sales import house_folds, houses_and_log_prices, read_sales
from snippets.models import RidgeCV

X, y = houses_and_log_prices(read_sales())
steps = {
    "fill, encode": HouseFeatures(log=False, totals=False, cap=1),
    "+ logarithms": HouseFeatures(totals=False, cap=1),
    "+ totals": HouseFeatures(cap=1),
    "+ caps": HouseFeatures(),
}
odd = (X["area"] > 4500).to_numpy()  # the three large, cheap houses
scores = {}
print("RMSE            all sales  no outliers")
for name, features in steps.items():
    model = pipeline.make_pipeline(features, RidgeCV(np.logspace(-1, 3, 17)))
    errors = y - model_selection.cross_val_predict(model, X, y, cv=house_folds())
    scores[name] = np.sqrt([np.mean(errors**2), np.mean(errors[~odd] ** 2)])
    print(f"{name:15} {scores[name][0]:9.4f} {scores[name][1]:12.4f}")
print("features:", HouseFeatures().fit_transform(X).shape[1])

everything, rest = np.transpose(list(scores.values()))
plt.plot(list(steps), everything, "o-", color="C1", label="all sales")
plt.plot(list(steps), rest, "s--", color="C2", label="not scoring the three outliers")
plt.ylabel("RMSE of log price")
plt.legend()
plt.show()
