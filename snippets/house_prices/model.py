"""The model that is served: the fitted pipeline as plain arrays, with intervals."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from snippets.house_prices.checks import check_houses
from snippets.house_prices.features import HouseFeatures
from snippets.house_prices.fields import HOUSE_GRADES, HOUSE_NUMBERS
from snippets.house_prices.filling import consistent_rows
from snippets.house_prices.forest import PackedTrees
from snippets.house_prices.reading import Houses
from snippets.house_prices.widths import WIDTH_FIELDS, width_features

MOST_BLANKS = 2  # with more fields estimated than this, a house gets the wide interval
CAPPED_FIELDS = [*HOUSE_NUMBERS, *HOUSE_GRADES]  # the first columns of a row
WIDTH_COLUMNS = [HOUSE_NUMBERS.index(field) for field in WIDTH_FIELDS]


@dataclass(frozen=True)
class HousePriceModel:
    features: HouseFeatures
    intercept: float
    coef: np.ndarray
    trees: PackedTrees
    radius: float  # half the width of the reference house's 90% interval, in log price
    wide_radius: float  # the same when only the core numbers are known
    width_weights: np.ndarray  # two rows: the w of each radius
    width_limits: np.ndarray
    about: dict[str, Any]

    def log_prices(self, rows: np.ndarray) -> np.ndarray:
        X = self.features.encode(rows)
        return self.intercept + X @ self.coef + self.trees.predict(X)

    def radii(self, rows: np.ndarray) -> np.ndarray:
        """Each house's usual radius, and its wide one."""
        U = width_features(rows[:, WIDTH_COLUMNS], self.width_limits)
        return np.exp(U @ self.width_weights.T) * [self.radius, self.wide_radius]

    def predict(
        self, houses: Houses, *, strict: bool = False, language: str = "en"
    ) -> list[dict[str, Any]]:
        """For each house: dollars, a 90% interval, and what had to be assumed."""
        houses, givens, doubts = check_houses(houses, self.features, strict)
        rows, notes = self.features.reader_.read(houses)
        beyond = (rows < self.features.low_) | (rows > self.features.high_)
        for note in notes:
            note["capped"] = []
        for i, j in np.argwhere(beyond[:, : len(CAPPED_FIELDS)]).tolist():
            notes[i]["capped"].append(CAPPED_FIELDS[j])
        if self.about.get("consistent_fills"):  # a saved model keeps its own prices
            rows = consistent_rows(self.features, rows, givens, notes)

        warnings = ([doubt.told(language) for doubt in house] for house in doubts)
        answers, estimates = [], self.log_prices(rows).tolist()
        for y, radii, note in zip(estimates, self.radii(rows), notes, strict=True):
            blanks = note["missing"] + note["unknown"]
            wide = len(blanks) > MOST_BLANKS or "neighborhood" in blanks
            q = radii[1] if wide else radii[0]
            price, low, high = (round(math.exp(v)) for v in (y, y - q, y + q))
            answer = dict(price=price, low=low, high=high, warnings=next(warnings))
            answers.append(answer | dict(wide=wide, notes=note))
        return answers
