"""Which rows are held out together: a later period, whole groups, or any rows."""

import numpy as np
import pandas as pd
from sklearn import model_selection

from snippets.plain.groups import group_splits
from snippets.plain.time_series import forward_splits
from snippets.your_table.words import say

TABLE_FOLDS = 5
FEWEST_PAST_ROWS = 5
TableFolds = list[tuple[np.ndarray, np.ndarray]]


def shuffled_folds(y: np.ndarray, classes: bool) -> TableFolds:
    splitter = model_selection.StratifiedKFold if classes else model_selection.KFold
    return list(splitter(TABLE_FOLDS, shuffle=True, random_state=0).split(y, y))


def forward_folds(times: np.ndarray) -> TableFolds:
    """For sorted times. A block starts with the first row of its time, so that rows
    of one time are never on both sides."""
    m = len(times)
    wanted = times[[block[0] for _, block in forward_splits(m, TABLE_FOLDS)]]
    starts = np.searchsorted(times, wanted)
    early = starts < FEWEST_PAST_ROWS  # then start after that time instead
    starts[early] = np.searchsorted(times, wanted[early], side="right")
    starts = np.unique(starts[(starts >= FEWEST_PAST_ROWS) & (starts < m)])
    if not len(starts):
        raise ValueError(
            say(
                "Nearly all rows have the same time, so there is no past to learn "
                "from. Add --time none."
            )
        )
    ends = [*starts[1:], m]
    return [(np.arange(a), np.arange(a, b)) for a, b in zip(starts, ends, strict=True)]


def copied_rows(frame: pd.DataFrame) -> np.ndarray | None:
    """A number for each distinct row, if many rows are copies of others.

    A model would look a held-out row up in its copy. But rows also repeat by chance:
    if every column is as coarse as a rating, or if they still repeat when each column
    is shuffled by itself.
    """
    copies = frame.duplicated().sum()
    if copies < 0.05 * len(frame) or frame.nunique().max() <= 12:
        return None
    shuffle = np.random.default_rng(0).permutation
    shuffled = pd.DataFrame({name: shuffle(c.to_numpy()) for name, c in frame.items()})
    if copies < max(5 * shuffled.duplicated().sum(), 5):
        return None
    return frame.groupby(list(frame), dropna=False, sort=False).ngroup().to_numpy()


def grouped_folds(g: np.ndarray) -> TableFolds:
    return group_splits(g, min(TABLE_FOLDS, int(g.max()) + 1))
