"""What the width of a house's interval depends on: its size and its age."""

import numpy as np

WIDTH_FIELDS = ["area", "year_built"]
ERROR_FLOOR = 0.01  # the c that keeps the logarithm of a tiny error finite


def width_limits(facts: np.ndarray) -> np.ndarray:
    """The least and the greatest of each of WIDTH_FIELDS among the training houses."""
    return np.array([np.nanmin(facts, axis=0), np.nanmax(facts, axis=0)]).clip(min=1)


def width_features(facts: np.ndarray, limits: np.ndarray) -> np.ndarray:
    """All three are 0 for the reference house: 1,500 square feet, built in 1970."""
    area, year = facts.clip(*limits).T  # never follow the parabola beyond the data
    size, age = np.log(area / 1500), (1970 - year) / 100
    return np.nan_to_num(np.column_stack([size, size**2, age]))  # a blank counts as 0
