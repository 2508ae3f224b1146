"""From houses to the matrix that the models see. Only fitting learns anything."""

from typing import Self

import numpy as np

from snippets.house_prices.fields import (
    CORE_NUMBERS,
    HOUSE_CATEGORIES,
    HOUSE_GRADES,
    HOUSE_NUMBERS,
)
from snippets.house_prices.reading import HouseReader, Houses, house_records, read_word
from snippets.models.core.base import Estimator

HOUSE_TOTALS: dict[str, dict[str, float]] = {
    "total_area": dict(area=1, total_bsmt_sf=1),
    "finished_area": dict(area=1, bsmtfin_sf_1=1, bsmtfin_sf_2=1),
    "baths": dict(full_bath=1, bsmt_full_bath=1, half_bath=0.5, bsmt_half_bath=0.5),
    "porches": dict(wood_deck_sf=1, open_porch_sf=1, enclosed_porch=1, screen_porch=1),
}
HOUSE_SIZES = "area total_area finished_area x1st_flr_sf lot_area lot_frontage".split()
CORE_COLUMNS = [HOUSE_NUMBERS.index(field) for field in CORE_NUMBERS]


class HouseFeatures(Estimator):
    """Read, cap, fill, add totals, take logarithms of sizes, and standardise."""

    def __init__(
        self, cap: float = 0.99, totals: bool = True, log: bool = True
    ) -> None:
        self.cap = cap
        self.totals = totals
        self.log = log

    def fit(self, houses: Houses, y: object = None) -> Self:
        self.fit_transform(houses)
        return self

    def fit_transform(self, houses: Houses, y: object = None) -> np.ndarray:
        houses = house_records(houses)
        seen = {f: {read_word(h, f) for h in houses} for f in HOUSE_CATEGORIES}
        self.set_categories({f: sorted(filter(None, seen[f])) for f in seen})
        rows, _ = self.reader_.read(houses)
        known, n = ~np.isnan(rows), len(HOUSE_NUMBERS)
        if not known.any(axis=0).all():
            empty = self.reader_.names[known.any(axis=0).argmin()]
            raise ValueError(f"No house has a value for {empty}. Fit on whole records.")
        self.low_, self.high_ = np.nanmin(rows, axis=0), np.nanmax(rows, axis=0)
        self.high_[:n] = np.nanquantile(rows[:, :n], self.cap, axis=0)
        rows = rows.clip(self.low_, self.high_)

        # One least-squares fit per column estimates its blanks from the core numbers.
        self.median_ = np.nanmedian(rows[:, CORE_COLUMNS], axis=0)
        core = self._core(rows)
        self.fill_ = np.linalg.lstsq(core, np.nan_to_num(rows))[0]
        for j in np.flatnonzero(~known.all(axis=0)):
            has = known[:, j]
            self.fill_[:, j] = np.linalg.lstsq(core[has], rows[has, j])[0]

        X = self._prepare(rows)
        self.mean_ = X.mean(axis=0)
        # The 0/1 columns stay as they are: scaling would magnify the rare ones.
        is_flag = np.array(["=" in name for name in self.names_])
        self.scale_ = np.where(is_flag | (np.ptp(X, axis=0) == 0), 1, X.std(axis=0))
        return (X - self.mean_) / self.scale_

    def _core(self, rows: np.ndarray) -> np.ndarray:
        centred = rows[:, CORE_COLUMNS] - self.median_
        centred[np.isnan(centred)] = 0
        return np.concatenate([np.ones((len(rows), 1)), centred], axis=1)

    def _prepare(self, rows: np.ndarray) -> np.ndarray:
        rows = rows.clip(self.low_, self.high_)
        # Rounded, or a tree would split 2.0 from 2.0000000000000004 on some machines.
        estimates = (self._core(rows) @ self.fill_).round(6)
        rows = np.where(np.isnan(rows), estimates.clip(self.low_, self.high_), rows)
        X = np.concatenate([rows, rows @ self._sums], axis=1)
        X[:, self._logged] = np.log1p(X[:, self._logged])
        return X

    def encode(self, rows: np.ndarray) -> np.ndarray:
        """The features of rows that ``reader_`` has read."""
        return (self._prepare(rows) - self.mean_) / self.scale_

    def transform(self, houses: Houses) -> np.ndarray:
        self._check_fitted()
        return self.encode(self.reader_.read(houses)[0])

    def set_categories(self, categories: dict[str, list[str]]) -> None:
        """Lay out the columns. A saved model is rebuilt with this too."""
        self.reader_ = HouseReader(categories)
        totals = HOUSE_TOTALS if self.totals else {}
        self.names_ = [*self.reader_.names, *totals]
        sums = [[t.get(f, 0) for t in totals.values()] for f in self.reader_.names]
        self._sums = np.array(sums, dtype=float)
        self._logged = np.flatnonzero(np.isin(self.names_, HOUSE_SIZES) & self.log)

    def known_words(self) -> dict[str, list[str]]:
        return HOUSE_GRADES | self.reader_.categories
