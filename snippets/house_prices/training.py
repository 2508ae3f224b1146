"""Fit the pipeline, and measure its errors on houses that it has not seen."""

import numpy as np
import pandas as pd
from sklearn.pipeline import Pipeline

from snippets.house_prices.blend import HOUSE_TREES, house_pipeline
from snippets.house_prices.fields import CORE_NUMBERS
from snippets.house_prices.filling import consistent_rows
from snippets.house_prices.forest import pack_trees
from snippets.house_prices.model import HousePriceModel
from snippets.house_prices.reading import house_records
from snippets.house_prices.sales import house_folds, houses_and_log_prices
from snippets.house_prices.widths import (
    ERROR_FLOOR,
    WIDTH_FIELDS,
    width_features,
    width_limits,
)
from snippets.plain.conformal import conformal_radius, scaled_radius


def predict_as_served(fitted: Pipeline, houses: pd.DataFrame) -> np.ndarray:
    """Log prices, with the blanks filled as the service fills them."""
    features, blend = fitted
    rows, notes = features.reader_.read(records := house_records(houses))
    rows = consistent_rows(features, rows, records, notes)
    return blend.predict(features.encode(rows))


def train_house_model(table: pd.DataFrame, trees: int = HOUSE_TREES) -> HousePriceModel:
    """Five fits to measure the errors, and a sixth on all the sales to keep."""
    if len(table) < 100:
        raise ValueError(f"There are {len(table)} sales. Train on at least 100.")
    if not (table["price"] > 0).all():
        raise ValueError("A price is blank, zero or negative. Drop or mend that sale.")
    X, y = houses_and_log_prices(table)
    core_only = X[CORE_NUMBERS].assign(neighborhood=None)
    errors, core_errors = np.empty(len(y)), np.empty(len(y))
    for fit, held in house_folds().split(X):
        fitted = house_pipeline(trees).fit(X.iloc[fit], y[fit])
        errors[held] = y[held] - predict_as_served(fitted, X.iloc[held])
        core_errors[held] = y[held] - predict_as_served(fitted, core_only.iloc[held])

    facts = X[WIDTH_FIELDS].to_numpy(float, na_value=np.nan)
    U = width_features(facts, limits := width_limits(facts))
    q, w = scaled_radius(U, errors, ERROR_FLOOR)
    wide_q, wide_w = scaled_radius(U, core_errors, ERROR_FLOOR)

    features, blend = house_pipeline(trees).fit(X, y).named_steps.values()
    return HousePriceModel(
        features=features,
        intercept=float(blend.ridge_.intercept_ + blend.boosting_.baseline_) / 2,
        coef=blend.ridge_.coef_ / 2,
        trees=pack_trees(blend.boosting_, weight=1 / 2),
        radius=q,
        wide_radius=wide_q,
        width_weights=np.array([w, wide_w]),
        width_limits=limits,
        about={
            "sales": len(table),
            "years": [int(table["yr_sold"].min()), int(table["yr_sold"].max())],
            "trees": int(trees),
            "cv_rmse_log_price": round(float(np.sqrt(np.mean(errors**2))), 4),
            "cv_fixed_radius": round(conformal_radius(errors), 4),
            "consistent_fills": True,
        },
    )
